"""The moderator's interventions through the API, and what the teams see of them."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from blindplay.engine import fairness
from blindplay.engine.game import Game as Play
from moderator import archive, log, referee, seating, transfer
from moderator.models import Device, Game, Seat
from moderator.post import clock
from tests.desk.kit import units
from tests.web.table import LOSSES, Table, buy
from tests.web.test_twins import saved_at
from tests.web.twins import Leak, Twins

pytestmark = pytest.mark.django_db


def act(table, path="interventions", preview=False, **body):
    revision = table.moderator.get("truth")["revision"]
    return table.moderator.call("POST", f"{path}?revision={revision}&preview={str(preview).lower()}", body)


def do(table, path="interventions", **body):
    status, effects = act(table, path, **body)
    assert status == 200, effects
    return effects


def rewind(table, turn, phase, **more):
    return do(table, "rewind", turn=turn, phase=phase, reason="A slip", **more)


def listed(table):
    return [event.text for _, event in log.events(table.id) if event.kind in ("intervention", "rewind")]


def seen(player):
    return player.get("view"), player.get("notices")


@pytest.fixture
def table():
    """The Soviets, in turn 1, have bought 3 infantry."""
    table = Table.in_process(**{"blind.opening": "off"})
    assert table.pass_until("Soviet Union").commit(buy(3))[0] == 200
    return table


def look(table):
    own = table.allies.get("view")["position"]["units"].values()
    soldier = next(unit["id"] for unit in own if (unit["zone"], unit["type"]) == ("Russia", "infantry"))
    assert table.allies.commit({"kind": "look", "unit": soldier, "target": "West Russia"})[0] == 200


def test_a_preview_says_who_would_be_told_what_and_changes_nothing(table):
    correction = {"kind": "correct", "reason": "Miscounted", "changes": [units("Japan", "Japan", "tank", 3)]}
    before = [seen(table.axis), seen(table.allies), table.moderator.get("truth")]
    foreseen = do(table, preview=True, **correction)
    assert foreseen["teams"] == {
        "allies": {"told": [], "view_changes": False, "learned": []},
        "axis": {
            "told": ["The moderator made a correction. Japan gains 2 tanks in Japan."],
            "view_changes": True,
            "learned": [],
        },
    }
    assert [seen(table.axis), seen(table.allies), table.moderator.get("truth")] == before
    assert do(table, **correction) == foreseen
    assert table.axis.get("notices")["notices"][0]["text"] == foreseen["teams"]["axis"]["told"][0]
    assert listed(table) == ["Corrected the game: Miscounted. Japan gains 2 tanks in Japan."]


def test_a_request_sent_twice_releases_one_phase(table):
    do(table, kind="modes", stepping=True, real_dice=False)
    table.allies.pass_()
    path = f"interventions?revision={table.moderator.get('truth')['revision']}"
    assert [table.moderator.call("POST", path, {"kind": "release"})[0] for _ in range(2)] == [200, 409]
    assert table.allies.get("view")["halted"] == "Spy Reporting"
    assert act(table, preview=True, kind="release")[0] == 422


def test_a_draft_outlasts_a_pause(table):
    table.pass_until("Germany").draft([buy(2)])
    do(table, kind="pause")
    assert table.axis.question is None
    do(table, kind="release")
    assert table.axis.get("draft")["entries"] == [[{**buy(2), "power": None}]]


def test_a_correction_takes_from_a_draft_only_the_orders_that_it_spoils(table):
    allies = table.pass_until("Soviet Union", "Combat Movement")
    own = allies.get("view")["position"]["units"].values()
    tanks = [next(u for u in own if (u["zone"], u["type"]) == (zone, "tank")) for zone in ("Archangel", "Russia")]
    entries = [[{"kind": "move", "units": [tank["id"]], "path": [tank["zone"], "West Russia"]}] for tank in tanks]
    assert allies.draft(*entries)[0] == 200
    do(table, kind="correct", reason="Never there", changes=[units("Archangel", "Soviet Union", "tank", 0)])
    preview = allies.get("draft")["preview"]
    assert [line["text"] for line in preview["lines"]] == ["1 tank: Russia → West Russia"]
    assert preview["warnings"][0] == "The position has changed, and 1 of the orders had to go."


def test_a_pause_keeps_the_time_that_was_left(table, monkeypatch):
    def left():
        return datetime.fromisoformat(table.allies.get("clock")["due"]) - now

    monkeypatch.setattr(clock, "_now", lambda: now)
    now = datetime(2030, 1, 1, tzinfo=UTC)
    table.moderator.post("clock", hours=48)
    now += timedelta(hours=47)
    do(table, kind="pause")
    now += timedelta(days=9)
    do(table, kind="release")
    assert (left(), table.allies.get("clock")["paused_at"]) == (timedelta(hours=1), None)
    table.pass_until("Soviet Union", "Place New Units")
    rewind(table, 1, "Combat Movement")
    do(table, kind="release")
    assert left() == timedelta(hours=48)


def test_standing_orders_outlast_a_rewind(table):
    table.axis.post("orders", orders=[LOSSES])
    standing = table.axis.get("view")["standing"]
    rewind(table, 1, "Develop Weapons")
    assert table.axis.get("view")["standing"] == standing != []


def test_a_rewind_shows_what_was_learned_is_announced_and_stays_in_the_log(table):
    then = table.moderator.get("truth")["position"]
    look(table)
    report = table.allies.get("notices")["notices"][0]["text"]
    stale = table.pass_until("Germany").question["number"]
    entries = len(table.moderator.get("log")["entries"])

    effects = rewind(table, 1, "Spying Movement", preview=True)
    assert f"round 1, Soviet Union: {report}" in effects["teams"]["allies"]["learned"]
    assert effects["teams"]["axis"]["learned"] == []
    rewind(table, 1, "Spying Movement")
    assert table.moderator.get("truth")["position"] == then
    assert len(table.moderator.get("log")["entries"]) == entries + 1
    for player in (table.axis, table.allies):
        view, notices = seen(player)
        assert view["halted"] == "Rewound"
        assert notices["notices"][0]["text"].startswith("The moderator took the game back to round 1, Soviet Union.")
        assert [turn["turn"] for turn in player.get("history")["turns"]] == [1]
    assert "Spying" not in json.dumps(seen(table.axis))
    assert report in [notice["text"] for notice in table.allies.get("notices")["notices"]]

    do(table, kind="release")
    assert table.allies.question["prompt"]["title"] == "Spying Movement"
    assert [each["phase"] for each in table.moderator.get("phases")["phases"]] == [
        "Develop Weapons",
        "Purchase Units",
        "Spying Movement",
    ]
    table.pass_until("Germany", "Develop Weapons")
    assert table.axis.question["number"] > stale


def test_every_phase_can_be_gone_back_to():
    """TURN-1"""
    table = Table.in_process()
    table.pass_until("Germany")
    phases = table.moderator.get("phases")["phases"]
    assert len(phases) == 1 + 11 + 2
    for kept, each in reversed(list(enumerate(phases))):
        rewind(table, each["turn"], each["phase"])
        assert table.moderator.get("truth")["phase"] == each["phase"]
        assert table.moderator.get("phases")["phases"] == phases[:kept]
    do(table, kind="release")
    table.pass_until("Germany")
    assert table.moderator.get("phases")["phases"] == phases
    assert act(table, "rewind", turn=1, phase="Combat", reason="Not in the opening")[0] == 422
    assert act(table, "rewind", turn=2, phase="Combat", reason="")[0] == 422


def test_no_die_is_used_again_after_a_rewind_and_all_can_still_be_checked():
    table = Table.in_process(**{"blind.opening": "off"})
    for _ in range(4):
        assert table.allies.commit({"kind": "research", "technology": "rockets", "count": 4})[0] == 200
        rewind(table, 1, "Develop Weapons")
        do(table, kind="release")
    events = [event for _, event in log.events(table.id)]
    assert len({event.dice for event in events if event.kind == "roll"}) == 4
    do(table, kind="end", winners=[], reason="Enough")
    state = referee.load(table.game).state
    assert fairness.verify(events, state.result, state.dice.fingerprint) == 16
    assert act(table, "rewind", turn=1, phase="Develop Weapons", reason="Too late")[0] == 422


def test_a_rewind_gets_past_an_order_that_the_referee_fails_on_and_the_game_can_be_moved(table, monkeypatch, tmp_path):
    table.pass_until("Germany")
    with monkeypatch.context() as broken:
        broken.setattr(Play, "submit", lambda *arguments: 1 / 0)
        assert table.axis.commit()[0] == 202
    assert act(table, kind="pause")[0] == 409
    rewind(table, 1, "Combat Movement")
    do(table, kind="release")
    table.pass_until("Germany")

    (file := tmp_path / "game.json").write_bytes(archive.encode(transfer.whole_game(table.id, {})))
    moved = transfer.restore(*archive.read(str(file)))
    for game in (table.game, moved):
        assert not Game.objects.get(id=game.id).paused
    kept = [list(game.moments.order_by("team", "turn").values_list("turn", "view")) for game in (table.game, moved)]
    assert [(turn, bytes(view)) for turn, view in kept[0]] == [(turn, bytes(view)) for turn, view in kept[1]]


def test_orders_for_an_absent_team_a_deadline_and_a_substitute_are_all_listed(table):
    browser, seats = table.browser("moderator"), f"/games/{table.id}/moderator/seats/"
    assert browser.post(seats, {"action": "stand-in", "target": "allies"}).url == f"/games/{table.id}/allies/"
    commit = {"question": table.allies.question["number"], "orders": []}
    sent = browser.post(table.allies.root + "orders", commit, "application/json", headers={"X-Seat": "allies"})
    assert sent.status_code == 200
    table.allies.pass_()
    assert [seat["name"] for seat in table.allies.get("seats")["seats"]] == ["Allies 1", "Moderator"]
    table.moderator.post("clock", hours=48)
    table.moderator.post("invitations", replaces=table.axis.get("seats")["seats"][0]["id"])
    assert listed(table) == [
        "Wrote to the Allies: I have taken a seat with your team, to give its orders. It shows your notes and chat.",
        "Gave orders for the Allies.",
        "Deadline: Changed to 2 days a turn.",
        "Invited a substitute for Axis 1, of the Axis.",
    ]
    player = table.browser("axis")
    assert player.post(f"/games/{table.id}/axis/seats/", {"action": "stand-in", "target": "allies"}).status_code == 404


def stand_in(table, browser, team):
    return browser.post(f"/games/{table.id}/moderator/seats/", {"action": "stand-in", "target": team})


@pytest.mark.parametrize("ending", ["revoked", "signed out"])
def test_a_stand_ins_seat_ends_with_the_moderators_hold_on_the_game(table, ending):
    browser = table.browser("moderator")
    own = Seat.objects.latest("taken")
    stand_in(table, browser, "axis")
    assert browser.get(f"/games/{table.id}/axis/").status_code == 200
    if ending == "revoked":
        assert table.moderator.call("DELETE", f"seats/{own.id}")[0] == 204
    else:
        seating.sign_out_others(Device.objects.create(seat=own))
    assert browser.get(f"/games/{table.id}/axis/").status_code == 404


def test_the_moderator_gets_no_seat_with_a_team_that_cannot_be_told(table):
    do(table, kind="end", winners=[], reason="Enough")
    assert stand_in(table, table.browser("moderator"), "axis").status_code == 400
    assert len(table.axis.get("seats")["seats"]) == 1


def test_a_stand_ins_orders_are_dated_by_the_phase_that_they_answer(table):
    referee.commit(table.id, "allies", table.allies.question["number"], [], stand_in=True)
    assert [event.phase for _, event in log.events(table.id) if event.kind == "intervention"] == ["Spying Movement"]


def test_a_clock_that_was_paused_by_hand_stays_paused_through_a_halt(table):
    table.moderator.post("clock", hours=48, paused=True)
    do(table, kind="pause")
    do(table, kind="release")
    assert table.allies.get("clock")["paused_at"]


@pytest.mark.parametrize("path", ["changes", "typed"])
def test_an_endless_character_reference_is_no_failure(table, path):
    player, more = (
        (table.allies, {"question": table.allies.question["number"]}) if path == "typed" else (table.moderator, {})
    )
    assert player.call("POST", path, {"text": f"&#{'1' * 5000};", **more})[0] == 200


def test_a_sealed_game_cannot_start_from_an_edited_position():
    with pytest.raises(referee.Illegal, match="no moderator"):
        Table.in_process(sealed=True, start="edited")
    assert not Game.objects.exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("echo")
def test_the_allies_cannot_tell_what_the_moderator_does_for_the_axis():
    """KNOW-2"""

    def meddle(table):
        changes = [units("Japan", "Japan", "tank", 9), {"set": "ipcs", "power": "Germany", "ipcs": 99}]
        changes += [units("Sea Zone 2", "Germany", "submarine", 2), units("", "Germany", "bomber", 1)]
        changes += [{"set": "technologies", "power": "Japan", "technologies": ["rockets"]}]
        do(table, kind="correct", reason="A secret", changes=changes)
        do(table, kind="message", team="axis", text="A secret")
        do(table, kind="report", team="axis", zone="Russia", source="spy", units={"tank": 1})
        rewind(table, 2, "Purchase Units", preview=True)
        table.browser("moderator").post(f"/games/{table.id}/moderator/seats/", {"action": "stand-in", "target": "axis"})

    def hand_over(table):
        do(table, kind="correct", reason="Public", changes=[{"set": "owner", "zone": "Libya", "power": "Japan"}])

    async def play(saved):
        async with Twins.serve({}, saved, "axis") as twins:
            for twin in twins.both:
                await sync_to_async(twin.table.pass_until)("Germany", "Purchase Units")
            await twins.compare()
            await sync_to_async(meddle)(twins.secret.table)
            await twins.compare()
            await sync_to_async(hand_over)(twins.secret.table)
            with pytest.raises(Leak):
                await twins.compare()

    async_to_sync(play)(saved_at("Soviet Union", "Develop Weapons"))
