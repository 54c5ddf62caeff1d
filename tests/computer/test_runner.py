"""The queue and its runner: what the computer is given, and what comes of all that can happen while it thinks."""

from datetime import timedelta

import msgspec
import pytest
from django.utils import timezone

from blindplay.engine.game import Game as Play
from moderator.computer import errands, summons
from moderator.models import Clock, Contact, Summons
from moderator.post import clock
from moderator.uploads import pages, reading
from teams.computer import worker
from teams.computer.runner import Runner
from teams.computer.worker import Reply
from tests.computer.kit import commits, germany_to_move, give, plainly, play, take_back, turn
from tests.desk.kit import units
from tests.maps import isles
from tests.web.table import LOSSES, Browser, Table, buy
from tests.web.test_desk import do, rewind
from tests.web.test_uploads import create, upload

pytestmark = pytest.mark.django_db

GERMANY, BRITAIN = "round 1, Germany", "round 1, United Kingdom"


def meanwhile(deed):
    """Thinks as ever, but during its first thought something else is done."""
    deeds = [deed]

    def think(job):
        while deeds:
            deeds.pop()()
        return plainly(job)

    return think


def failing(reply):
    """Gives `reply` in place of the player's. Its `asked` counts how often."""

    def think(job):
        think.asked += job.wanted != "plain answer"
        return plainly(job) if job.wanted == "plain answer" else reply

    think.asked = 0
    return think


def due(table):
    return Summons.objects.get(game=table.id).due


def test_the_general_plays_a_turn_from_its_teams_view_and_the_enemy_hears_of_it_as_ever(caplog):
    table = germany_to_move(sealed=True)
    heard = len(table.allies.get("notices")["notices"])

    def think(job):
        given = msgspec.json.decode(job.view)
        assert given.items() <= table.axis.get("view").items()
        assert job.setup == table.game.setup
        return worker.think(job)

    play(think)
    assert turn(table) == BRITAIN
    assert {"buy", "place"} <= {order["kind"] for orders in commits(table.id) for order in orders}
    assert len(table.allies.get("notices")["notices"]) > heard
    assert (caplog.messages, due(table)) == ([], None)


def test_it_adds_nothing_to_the_dice(monkeypatch):
    monkeypatch.setattr(worker, "PLAYER", "random")  # which would, if it were let
    table = Table.in_process()
    give(table.axis, "axis")
    assert play(worker.think) > 0
    assert table.axis.get("view")["stir"] == ""


@pytest.mark.parametrize(
    ("reply", "logged"),
    [
        (Reply([buy(99)]), "Its orders were refused"),
        (Reply([{"kind": "cheat"}]), "Its orders were refused"),
        (Reply(failure="ZeroDivisionError"), "ZeroDivisionError"),
    ],
)
def test_a_question_that_the_player_fails_gets_a_plain_answer(reply, logged, caplog):
    table, think = germany_to_move(), failing(reply)
    questions = play(think)
    assert (turn(table), commits(table.id), think.asked) == (BRITAIN, [[]] * questions, questions)
    assert logged in caplog.text


def test_a_player_that_hangs_is_not_waited_for_again_until_its_next_turn():
    table, think = germany_to_move(), failing(Reply(failure="No answer", lost=True))
    runner = Runner(think)
    while runner.step():
        assert think.asked == 1
    table.pass_until("Japan", "Develop Weapons")
    runner.step()
    assert think.asked == 2


def test_endless_standing_orders_do_not_hold_up_the_game():
    table = germany_to_move()
    play(lambda job: Reply([LOSSES], standing=True) if job.wanted == "anything" else plainly(job))
    assert turn(table) == BRITAIN
    assert [order["kind"] for order in commits(table.id)[0]] == ["losses"]


def test_a_question_with_no_answer_at_all_is_tried_again_when_its_lease_ends(monkeypatch):
    table = germany_to_move()
    assert play(lambda job: Reply(failure="Out of memory")) == 1
    assert play() == 0
    later = timezone.now() + errands.LEASE
    monkeypatch.setattr(timezone, "now", lambda: later)
    play()
    assert turn(table) == BRITAIN


def test_a_game_that_one_process_has_taken_is_left_alone_by_the_next():
    table, others = germany_to_move(), []
    Runner(meanwhile(lambda: others.append(play()))).step()
    assert (others, len(commits(table.id))) == ([0], 1)


def test_of_two_processes_that_answer_one_question_only_the_first_is_heard(caplog):
    table = germany_to_move()
    Runner(meanwhile(lambda: (errands.resume(), Runner(plainly).step()))).step()
    assert (len(commits(table.id)), caplog.messages) == (1, [])
    play()
    assert turn(table) == BRITAIN


def test_games_take_turns_question_by_question():
    tables, runner = [germany_to_move(), germany_to_move()], Runner(plainly)
    answered = []
    for _ in range(4):
        runner.step()
        answered.append([len(commits(table.id)) for table in tables])
    assert answered == [[1, 0], [1, 1], [2, 1], [2, 2]]


def test_a_team_taken_back_in_mid_thought_gets_no_orders():
    table = germany_to_move()
    play(meanwhile(lambda: take_back(table.axis, "axis")))
    assert commits(table.id) == []


def test_orders_thought_out_before_a_correction_are_thought_out_again():
    table, views = germany_to_move(), []
    think = meanwhile(
        lambda: do(table, kind="correct", reason="Slip", changes=[units("Germany", "Germany", "tank", 9)])
    )
    Runner(lambda job: views.append(job.view) or think(job)).step()
    assert commits(table.id) == []
    play(lambda job: views.append(job.view) or plainly(job))
    assert views[0] != views[1]
    assert turn(table) == BRITAIN


def test_it_waits_out_the_moderators_pause():
    table = germany_to_move()
    play(meanwhile(lambda: do(table, kind="pause")))
    assert (commits(table.id), due(table)) == ([], None)
    do(table, kind="release")
    play()
    assert turn(table) == BRITAIN


def test_in_step_mode_it_goes_on_after_each_release():
    table = germany_to_move()
    do(table, kind="modes", stepping=True, real_dice=False)
    play()
    assert (turn(table), due(table)) == (GERMANY, None)
    for _ in range(30):
        if turn(table) == GERMANY:
            do(table, kind="release")
            play()
    assert turn(table) == BRITAIN


def test_after_a_rewind_it_plays_the_turn_again():
    table = germany_to_move()
    questions = play()
    rewind(table, 2, "Develop Weapons")
    assert (play(), turn(table)) == (0, GERMANY)
    do(table, kind="release")
    assert (play(), turn(table)) == (questions, BRITAIN)


def test_when_the_referee_fails_on_its_orders_it_waits_for_the_retry(monkeypatch):
    table = germany_to_move()
    with monkeypatch.context() as broken:
        broken.setattr(Play, "submit", lambda *commit: 1 / 0)
        assert play() == 1
    assert (table.allies.get("view")["paused"], due(table)) == (True, None)
    table.allies.post("retry")
    play()
    assert turn(table) == BRITAIN


def test_it_rests_when_the_game_is_over():
    table = germany_to_move()
    play(meanwhile(lambda: do(table, kind="end", winners=["allies"], reason="It is late")))
    assert (commits(table.id), due(table)) == ([], None)


def test_only_people_are_alerted_and_their_deadline_starts_when_the_computer_has_moved():
    table = germany_to_move()
    for seat in table.game.seats.exclude(role="moderator"):
        Contact.objects.create(seat=seat, means="webhook", address="http://127.0.0.1/", confirmed=True)

    def alerted():
        found = list(Contact.objects.exclude(send_at=None).values_list("seat__role", flat=True))
        Contact.objects.update(send_at=None)
        return found

    table.moderator.post("clock", hours=24)
    Clock.objects.update(due=timezone.now(), remind_at=timezone.now())
    clock.remind()
    assert alerted() == []
    play()
    assert alerted() == ["allies"]
    assert clock.read(table.id).due > timezone.now() + timedelta(hours=23)
    table.pass_until("Japan", "Develop Weapons")
    assert alerted() == []
    take_back(table.moderator, "axis")
    assert alerted() == ["axis"]


def test_taking_a_team_back_alerts_no_other():
    table = Table.in_process()
    assert table.allies.get("view")["waiting"] == ["allies", "axis"]
    for seat in table.game.seats.exclude(role="moderator"):
        Contact.objects.create(seat=seat, means="webhook", address="http://127.0.0.1/", confirmed=True)
    give(table.axis, "axis")
    take_back(table.axis, "axis")
    assert [contact.seat.role for contact in Contact.objects.exclude(send_at=None)] == ["axis"]


def test_against_itself_it_rests_between_turns(monkeypatch):
    monkeypatch.setattr(summons, "BETWEEN_TURNS_SECONDS", 3600)
    table = germany_to_move()
    give(table.allies, "allies")
    play()
    assert turn(table) == BRITAIN
    assert due(table) > timezone.now() + timedelta(minutes=59)


def test_against_itself_it_stops_in_the_end_and_says_why(monkeypatch):
    monkeypatch.setattr(errands, "MOST_ROUNDS_ALONE", 1)
    table = germany_to_move(sealed=True)
    give(table.allies, "allies")
    play()
    view = table.allies.get("view")
    assert (view["date"]["label"], view["computers"]) == ("round 3, Soviet Union", [])
    assert "No person has played" in table.allies.get("chat/all")["messages"][0]["text"]
    give(table.allies, "allies")
    play()
    assert turn(table) == "round 3, Germany"


def test_against_people_it_never_tires(monkeypatch):
    monkeypatch.setattr(errands, "MOST_ROUNDS_ALONE", 0)
    table = germany_to_move()
    while turn(table) != "round 2, United Kingdom":
        if not play():
            table.allies.pass_()
    assert table.allies.get("view")["computers"] == ["axis"]


def test_on_an_uploaded_map_it_plays_two_teams_of_three_and_stops_once_the_third_is_long_out(monkeypatch, caplog):
    monkeypatch.setattr(pages, "_read_in_child", reading.read)
    monkeypatch.setattr(errands, "MOST_ROUNDS_ALONE", 1)
    host = Browser().become_host()
    _, lobby = create(host, upload(host, isles.zipped()).json()["map"], referee="sealed", computers=["teal", "plum"])
    [link] = host.invitations(lobby)
    host.join(link)
    api = f"/api/v1{lobby}"
    assert host.post(api + "orders", {"orders": [{"kind": "resign"}]}, "application/json").status_code == 200
    play(worker.think)
    view = host.get(api + "view").json()
    assert (view["computers"], view["result"], caplog.messages) == ([], None, [])
    assert view["date"]["round"] > 1
