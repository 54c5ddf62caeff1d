from datetime import datetime, timedelta

from django.core.management import call_command

from blindplay.engine.game import Game as Play
from moderator.models import Game
from moderator.post import clock
from tests.web.table import LOSSES, Browser, Table, buy


def due(player):
    found = player.get("clock")["due"]
    return found and datetime.fromisoformat(found)


def test_a_game_has_no_deadline_unless_the_form_or_the_command_sets_one(db, later):
    host = Browser().become_host()
    assert host.post("/new/", {"deadline": "-1"}).status_code == 400
    host.post("/new/", {"name": "None"})
    host.post("/new/", {"name": "Form", "deadline": "48"})
    call_command("newgame", "--name", "Command", "--deadline", "5")
    assert {game.name: clock.read(game.id).due for game in Game.objects.all()} == {
        "None": None,
        "Form": later() + timedelta(hours=48),
        "Command": later() + timedelta(hours=5),
    }


def test_the_clock_starts_with_each_turn_and_shows_nothing_within_one(table, later):
    table.moderator.post("clock", hours=24)
    opening = due(table.allies)
    later(hours=1)
    table.asked().pass_()
    assert due(table.allies) == opening, "the slower team of the opening round gained time"
    table.pass_until("Germany", "Develop Weapons")
    seen = table.allies.get("clock"), clock.revision(table.id)
    assert due(table.allies) == later() + timedelta(hours=24)
    while table.axis.question:
        assert (table.allies.get("clock"), clock.revision(table.id)) == seen
        later(hours=1)
        table.axis.pass_()
    assert due(table.allies) == later() + timedelta(hours=24)


def test_a_pause_keeps_the_time_left_and_holds_back_reminders(table, buying, post, later):
    post.listen(allies=buying)
    table.moderator.post("clock", hours=24)
    later(hours=10)
    table.moderator.post("clock", paused=True)
    later(days=9)
    assert post.hooked() == []
    table.moderator.post("clock", paused=False)
    assert due(buying) == later() + timedelta(hours=14)
    assert post.hooked() == []
    said = [message["text"] for message in table.axis.get("chat/all")["messages"]]
    assert said == ["Resumed the clock.", "Paused the clock.", "Changed to 1 day a turn."]


def test_a_turn_that_begins_in_a_pause_has_all_its_time(table, later):
    table.moderator.post("clock", hours=24, paused=True)
    later(days=2)
    table.pass_until("Soviet Union")
    later(days=2)
    table.moderator.post("clock", paused=False)
    assert due(table.axis) == later() + timedelta(hours=24)


def test_a_late_team_is_reminded_twice_and_nothing_is_played_for_it(table, buying, post, later):
    post.listen(allies=table.allies, axis=table.axis)
    buying.draft([buy(1)])
    table.moderator.post("clock", hours=24)
    before = buying.get("view"), buying.get("draft")
    for hours, told in [(17, None), (1, "due soon"), (5, None), (1, "overdue"), (500, None)]:
        later(hours=hours)
        assert post.hooked() == ([("allies", f"Your turn is {told}")] if told else [])
    assert (buying.get("view"), buying.get("draft")) == before
    assert buying.commit(buy(1))[0] == 200


def test_a_server_that_was_down_sends_only_the_later_reminder(table, buying, post, later):
    post.listen(allies=buying)
    table.moderator.post("clock", hours=1)
    later(days=1)
    assert post.hooked() + post.hooked() == [("allies", "Your turn is overdue")]


def test_only_the_moderator_changes_the_clock_of_a_moderated_game(table):
    assert table.axis.call("POST", "clock", {"hours": 1})[0] == 422
    assert table.moderator.call("POST", "clock", {"paused": True})[0] == 422
    assert table.moderator.call("POST", "clock", {"hours": 721})[0] == 400
    table.moderator.post("clock", hours=720, paused=True)
    ended = table.moderator.post("clock", hours=0)
    assert (ended["due"], ended["paused_at"]) == (None, None)


def test_in_a_sealed_game_a_length_needs_both_teams_and_a_pause_one(db):
    table = Table.in_process(sealed=True)
    for player, hours in [(table.axis, 24), (table.axis, 24), (table.allies, 48)]:
        assert player.post("clock", hours=hours)["hours"] == 0
    assert table.axis.post("clock", hours=48)["hours"] == 48
    assert table.axis.post("clock", hours=1)["proposals"] == {"axis": 1}
    assert table.allies.post("clock", hours=48)["proposals"] == {}
    assert table.allies.post("clock", paused=True)["paused_at"]
    assert not table.axis.post("clock", paused=False)["paused_at"]


def test_the_clock_stops_while_nobody_can_play(table, monkeypatch):
    table.moderator.post("clock", hours=24)
    with monkeypatch.context() as broken:
        broken.delattr(Play, "submit")
        table.axis.call("POST", "orders", {"orders": [LOSSES]})
        stopped = clock.revision(table.id)
        table.axis.post("retry")
    assert table.allies.get("clock")["paused_at"]
    assert clock.revision(table.id) == stopped
    table.axis.post("retry")
    assert due(table.allies)
    assert not table.allies.get("clock")["paused_at"]
    table.axis.post("orders", orders=[{"kind": "resign"}])
    assert due(table.allies) is None
