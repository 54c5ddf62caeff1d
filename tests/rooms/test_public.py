"""The public screen: its link, what it shows, and that twins with a secret show the same bytes (KNOW-1)."""

import re
from random import Random
from unittest.mock import patch

import msgspec
import pytest

from blindplay import catalog
from blindplay.engine.game import Game as Play
from moderator import public, referee, seating
from moderator.models import Game
from tests.desk.kit import units
from tests.secrecy import pairs
from tests.secrecy.secrets import SECRETS
from tests.web.table import Table, buy, call, respond
from tests.web.test_desk import do, rewind
from tests.web.twins import Leak

pytestmark = pytest.mark.django_db

SCREEN = "/api/v1/screen"


def token_of(table):
    seat = table.game.seats.filter(role="axis").earliest("taken")
    seating.open_screen(seat)
    seat.refresh_from_db()
    return seating.screen_token(seat)


def shown(table):
    status, bulletin = call("GET", SCREEN, token_of(table))
    assert status == 200
    return bulletin


def received(table):
    answers = [respond("GET", path, token_of(table)) for path in (SCREEN, f"{SCREEN}/board", "/screen/")]
    assert [answer.status_code for answer in answers] == [200] * 3
    return [(dict(answer.headers), answer.content) for answer in answers]


def compare(one, other):
    if received(one) != received(other):
        raise Leak(f"{shown(one)}\n{shown(other)}")


def resumed(play, **settings):
    saved = play.save()
    with patch.object(Play, "new", lambda rules, seed: Play.load(rules, saved)):
        return Table.in_process(**settings)


def twins(**settings):
    both = [Table.in_process(**{"blind.opening": "off"}, **settings) for _ in range(2)]
    for table in both:
        table.pass_until("Soviet Union")
    return both


def test_it_shows_the_public_facts_and_nothing_else(table):
    bulletin = shown(table)
    assert bulletin.pop("owners")["Norway"] == "Germany"
    powers = bulletin.pop("powers")
    assert [power["income"] for power in powers.values()] == [24, 40, 30, 30, 42]
    assert powers["Soviet Union"] == {"income": 24, "cities": ["Leningrad", "Moscow"]}
    assert bulletin == {
        "name": "Test",
        "date": {"round": 1, "turn": 1, "label": "round 1, Soviet Union"},
        "phase": None,
        "moving": "Soviet Union",
        "halted": False,
        "due": None,
        "clock_paused": False,
        "result": None,
        "replay": None,
    }
    table.moderator.post("clock", hours=2)
    assert shown(table)["due"] == table.axis.get("clock")["due"] is not None
    do(table, kind="pause")
    assert shown(table)["halted"]
    do(table, kind="end", winners=["axis"], reason="It is late")
    assert shown(table)["result"] == {"winners": ["axis"], "text": table.axis.get("view")["result"]["text"]}
    assert shown(table)["replay"] is None
    assert table.allies.post("reveal/link")["link"].endswith(shown(table)["replay"])


def test_a_link_opens_nothing_else_and_ends_with_its_withdrawal_or_its_seat(table):
    def link(browser, role, action="open-screen"):
        page = f"/games/{table.id}/{role}/seats/"
        assert browser.post(page, {"action": action}).status_code == 302
        found = re.search(r'value="http://testserver/screen/#([^"]+)"', browser.text(page))
        return found and found[1]

    def works(token):
        return call("GET", SCREEN, token)[0] == 200

    axis, allies = table.browser("axis"), table.browser("allies")
    ours, theirs = link(axis, "axis"), link(allies, "allies")
    assert (works(ours), works(theirs), link(axis, "axis")) == (True, True, ours)
    assert [works(wrong) for wrong in (None, ours[:-2], table.axis.token, "é.é")] == [False] * 4
    assert call("GET", table.axis.root + "facts", ours)[0] == 404
    assert call("POST", "/api/v1/join", None, {"invitation": ours})[0] == 409
    assert not works(table.axis.post("invitations")["invitation"])
    assert link(axis, "axis", "close-screen") is None
    renewed = link(axis, "axis")
    assert (works(ours), works(renewed), works(theirs)) == (False, True, True)
    link(axis, "axis", "sign-out-others")
    table.allies.call("DELETE", f"seats/{table.allies.get('seats')['seats'][-1]['id']}")
    assert (works(renewed), works(theirs)) == (False, False)


@pytest.mark.parametrize("power", ["Germany", "United Kingdom"])
def test_no_secret_of_either_team_shows(power):
    rules, played = pairs.history(0, 1)
    settings, before = catalog.read_switches(pairs.RULES[0]), played[len(played) // 2].before
    secretive = Play.load(rules, before)
    assert sum(bool(secret(secretive, power, Random(1))) for secret in SECRETS) >= 5
    compare(resumed(Play.load(rules, before), **settings), resumed(secretive, **settings))


def meddled():
    plain, secret = twins()
    changes = [units("Japan", "Japan", "tank", 9), units("India", "United Kingdom", "bomber", 2)]
    changes += [{"set": "ipcs", "power": power, "ipcs": 99} for power in ("Germany", "Soviet Union")]
    do(secret, kind="correct", reason="A secret", changes=changes)
    do(secret, kind="message", team="axis", text="A secret")
    do(secret, kind="report", team="allies", zone="Germany", source="spy", units={"tank": 1})
    assert secret.allies.commit(buy(3))[0] == 200
    return plain, secret


def test_corrections_orders_and_rewinds_show_only_if_they_change_a_public_fact():
    plain, secret = meddled()
    compare(plain, secret)
    rewind(secret, 1, "Develop Weapons")
    do(secret, kind="release")
    compare(plain, secret)
    do(secret, kind="correct", reason="Public", changes=[{"set": "owner", "zone": "Libya", "power": "Japan"}])
    with pytest.raises(Leak):
        compare(plain, secret)


def stepped():
    """One has reached a halt of step mode, of which only the mover knows."""
    plain, secret = twins()
    for table in (plain, secret):
        do(table, kind="modes", stepping=True, real_dice=False)
    while secret.allies.question:
        secret.allies.pass_()
    assert secret.allies.get("view")["halted"] == "Spy Combat"
    return plain, secret


def test_a_halt_of_step_mode_does_not_show():
    compare(*stepped())


def held():
    """A Soviet tank heads through West Russia. In one twin it has passed, and the land falls when the window closes."""
    both = twins(**{"blind.reactions": "live"})
    emptied = [units("West Russia", "Germany", name, 0) for name in ("infantry", "artillery", "tank")]
    do(both[1], kind="correct", reason="Deserted", changes=emptied)
    for table in both:
        own = table.pass_until("Soviet Union", "Combat Movement").get("view")["position"]["units"].values()
        tank = next(unit["id"] for unit in own if (unit["zone"], unit["type"]) == ("Russia", "tank"))
        ask = {"question": table.allies.question["number"], "units": [tank], "via": ["West Russia", "Belorussia"]}
        assert table.allies.commit(*table.allies.post("hints", **ask)["offers"][0]["orders"])[0] == 200
    assert [table.axis.get("view")["position"]["owners"]["West Russia"] for table in both] == ["Germany", "Germany"]
    return both


def test_a_capture_shows_only_once_the_held_mover_has_seen_it_too():
    """REACT-3"""
    plain, secret = held()
    compare(plain, secret)
    while secret.axis.question:
        secret.axis.pass_()
    assert shown(secret)["owners"]["West Russia"] == "Soviet Union"
    assert shown(secret)["powers"]["Soviet Union"]["income"] == 26


def owners_from_the_truth(game):
    world = referee.load(game).world
    return {"owners": dict(sorted((world.owners | dict.fromkeys(world.turn.moves.blitzed, world.moving)).items()))}


def halt_from_the_truth(game):
    return {"halted": referee.load(game).halt is not None}


def revision_in_the_name(game):
    return {"name": f"{game.name} {Game.objects.get(id=game.id).revision}"}


@pytest.mark.parametrize(
    ("pair", "leak"), [(held, owners_from_the_truth), (stepped, halt_from_the_truth), (meddled, revision_in_the_name)]
)
def test_the_twins_catch_a_planted_leak(pair, leak, monkeypatch):
    honest = public.bulletin
    monkeypatch.setattr(public, "bulletin", lambda game: msgspec.structs.replace(honest(game), **leak(game)))
    with pytest.raises(Leak):
        compare(*pair())
