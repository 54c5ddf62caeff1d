"""Choosing a scenario, and sharing out its powers."""

import pytest

from blindplay import catalog
from moderator.games import rules_of
from moderator.models import Game
from tests.web.table import Browser

AXIS, ALLIES = ["Germany", "Japan", "Italy"], ["Soviet Union", "United Kingdom", "United States"]


@pytest.mark.parametrize("scenario", catalog.SCENARIOS)
def test_the_form_creates_each_scenario_in_open_play(db, scenario):
    assert Browser().become_host().post(f"/new/?scenario={scenario}", {"fog": "off", "blind.opening": "on"}).url
    facts = rules_of(Game.objects.get().id).describe()
    assert (facts.name, facts.fog) == (catalog.scenario(scenario).name, False)


def test_each_scenario_has_its_own_settings(db):
    host = Browser().become_host()
    assert "victory.cities" not in host.text("/new/?scenario=classic")
    assert host.post("/new/?scenario=anniversary-1942", {"victory.cities": "9"}).status_code == 400
    assert host.post("/new/?scenario=anniversary-1942", {"victory.cities": "13"}).status_code == 302


def test_only_a_bundled_scenario_can_be_named(db):
    assert Browser().become_host().get("/new/?scenario=blindplay/scenarios/boards/classic.toml").status_code == 404


def seated(scenario="anniversary-1941", **form):
    """The first seat of a new game: the moderator's, or in a sealed game that of the Axis."""
    host = Browser().become_host()
    lobby = host.post(f"/new/?scenario={scenario}", form).url
    return host, host.join(host.invitations(lobby)[0]).url + "seats/"


def invited(team):
    return sorted(invitation.powers for invitation in Game.objects.get().invitations.filter(role=team, used=False))


@pytest.mark.parametrize(
    ("players", "axis", "allies"),
    [
        (2, [AXIS], [ALLIES]),
        (3, [["Germany", "Italy"], ["Japan"]], [ALLIES]),
        (4, [["Germany", "Italy"], ["Japan"]], [["Soviet Union", "United States"], ["United Kingdom"]]),
        (5, [["Germany"], ["Italy"], ["Japan"]], [["Soviet Union", "United States"], ["United Kingdom"]]),
        (6, [["Germany"], ["Italy"], ["Japan"]], [["Soviet Union"], ["United Kingdom"], ["United States"]]),
    ],
)
def test_one_click_invites_the_usual_split_in_which_all_six_powers_play(db, players, axis, allies):
    """ERR-5"""
    moderator, page = seated()
    for count in (6, players):
        assert moderator.post(page, {"action": "split", "target": count}).status_code == 302
    assert (invited("axis"), invited("allies")) == (axis, allies)


def test_a_team_shares_out_only_its_own_powers_and_those_seated_come_first(db):
    player, page = seated(referee="sealed")
    player.post(page, {"action": "split", "target": 6})
    assert Game.objects.get().seats.get().powers == ["Germany"]
    assert (invited("axis"), invited("allies")) == ([["Italy"], ["Japan"]], [ALLIES])


def test_five_powers_are_not_split_among_six(db):
    moderator, page = seated("classic")
    refusal = moderator.post(page, {"action": "split", "target": 6})
    assert (refusal.status_code, b"2 to 5 players" in refusal.content) == (400, True)
