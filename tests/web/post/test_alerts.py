import json

import pytest
from django.core.exceptions import ImproperlyConfigured

from blindplay import environment
from moderator.models import Contact, Game, Seat
from moderator.post import courier, webhook
from tests.servers import Blindplay, free_port
from tests.web import stand_ins
from tests.web.table import Table

HOSTILE = "@everyone <!channel> [a](http://b.test) =?utf-8?q?x?=\r\nBcc: c@d.test"


def play_turn(player):
    while player.question:
        player.pass_()


def test_a_turn_is_announced_once_to_the_seats_that_play_its_power(table, buying, post):
    germany, japan = (table.invite(table.axis, powers=[power]) for power in ("Germany", "Japan"))
    post.listen(germany=germany, japan=japan, allies=table.allies)
    play_turn(table.allies)
    assert post.hooked() == [("germany", "Your turn")]
    while table.axis.question:
        assert post.hooked() == []
        table.axis.pass_()
    assert post.hooked() == [("allies", "Your turn")]
    table.axis.post("orders", orders=[{"kind": "resign"}])
    assert post.hooked() == [(path, "The game is over") for path in ("allies", "germany", "japan")]


def test_an_alert_says_who_and_where_and_nothing_else(table, buying, post):
    post.listen(axis=table.axis)
    post.subscribe(table.axis, "kim@example.test")
    play_turn(table.allies)
    [(recipients, message)], [(_, _, body)] = post.mailed(), post.hook.take()
    line, link = "Your turn: Axis 1, for the Axis in Test", f"http://games.test/games/{table.id}/axis/"
    assert json.loads(body)["content"] == json.loads(body)["text"] == f"{line}\n{link}"
    assert (recipients, stand_ins.parse(message)["Subject"]) == (["kim@example.test"], line)
    text = stand_ins.parse(message).get_content().splitlines()
    assert text == [line, link, "", "To stop these e-mails:", stand_ins.choices_link(message)]


def test_names_stay_text(table, buying, post):
    Game.objects.update(name=HOSTILE)
    post.listen(axis=table.axis)
    post.subscribe(table.axis, "kim@example.test")
    play_turn(table.allies)
    [(recipients, message)], [(_, _, body)] = post.mailed(), post.hook.take()
    sent, mail = json.loads(body), stand_ins.parse(message)
    assert sent["allowed_mentions"] == {"parse": []}
    assert r"\<!channel\> \[a\]" in sent["content"]
    assert "&lt;!channel&gt;" in sent["text"]
    assert not any(live in sent[field] for live in ("@everyone", "http://b") for field in ("content", "text"))
    assert (recipients, mail["Bcc"]) == (["kim@example.test"], None)
    assert mail["Subject"].endswith("utf-8?q?x?= Bcc: c@d.test")


def test_a_webhook_goes_only_to_an_allowed_origin(table, post, settings):
    with stand_ins.running(stand_ins.Hook) as other:
        allowed, barred = f"127.0.0.1:{post.hook.port}", f"127.0.0.1:{other.port}"
        for url in [
            *(f"http://{barred}/x", f"http://{allowed}@{barred}/x", f"http://{barred}#@{allowed}/x"),
            *(f"http://{allowed}\\@{barred}/x", f"https://{allowed}/x", f"http://{allowed}/x\r\nHost: {barred}"),
            *(f"//{allowed}/x", "a webhook"),
        ]:
            assert table.axis.call("POST", "alerts", {"webhook": url})[0] in (400, 422), url
        assert (post.hooked(), other.take()) == ([], [])
    table.axis.post("alerts", webhook=f" HTTP://{allowed}/Mixed?wait=1\u200b\n")
    assert post.hooked() == [("Mixed?wait=1", "Alerts will come here")]
    table.axis.post("alerts", webhook=post.url("later"))
    settings.WEBHOOK_ORIGINS = []
    assert post.hooked() == []
    assert table.axis.get("alerts")["webhook"]["failure"] == "This server sends no webhooks."


@pytest.mark.parametrize("status", [302, 307, 404])
def test_a_redirect_or_a_refusal_is_reported_and_neither_followed_nor_retried(table, post, later, status):
    post.hook.answers = [status]
    post.listen(axis=table.axis)
    later(days=1)
    assert post.hooked() == []
    assert str(status) in table.axis.get("alerts")["webhook"]["failure"]


@pytest.mark.parametrize(("answers", "attempts"), [([500, 429], 3), ([503] * 9, 5)])
def test_a_passing_failure_is_retried_later_and_not_for_ever(table, post, later, answers, attempts):
    post.hook.answers = list(answers)
    post.listen(axis=table.axis)
    assert post.hooked() == []
    assert 1 + sum(len(post.hooked()) for _ in range(9) if later(hours=5)) == attempts
    assert bool(table.axis.get("alerts")["webhook"]["failure"]) == (attempts == 5)


def test_a_turn_that_has_been_played_is_not_announced_by_a_retry(table, buying, post, later):
    post.listen(axis=table.axis)
    post.hook.answers = [500]
    play_turn(table.allies)
    assert post.hooked() == [("axis", "Your turn")]
    play_turn(table.axis)
    later(hours=1)
    assert post.hooked() == []


def test_a_host_that_does_not_answer_is_given_up_on(table, post, monkeypatch):
    monkeypatch.setattr(webhook, "PATIENCE_SECONDS", 0.05)
    post.hook.released.clear()
    table.axis.post("alerts", webhook=post.url("axis"))
    post.deliver()
    assert table.axis.get("alerts")["webhook"]["failure"] == "Its host did not answer."


def test_two_couriers_that_find_one_alert_send_it_once(table, post):
    table.axis.post("alerts", webhook=post.url("axis"))
    post.hook.answers = [500]
    for found in [Contact.objects.get(), Contact.objects.get()]:
        courier._attempt(found)
    assert len(post.hook.take()) == 1


def test_an_address_gets_one_fixed_question_until_it_answers(table, buying, post):
    Game.objects.update(name="Buy our pills")
    Seat.objects.update(name="Buy our pills")
    assert table.axis.post("alerts", email=" Kim Lee <Kim@Example.TEST> ")["email"]["address"] == "Kim@example.test"
    [(_, question)] = post.mailed()
    assert b"pills" not in question
    play_turn(table.allies)
    assert post.mailed() == []
    assert post.choose(stand_ins.choices_link(question)[:-1], "start") == 400
    assert not table.axis.get("alerts")["email"]["confirmed"]


def test_a_link_confirms_only_the_address_that_it_was_sent_to(table, post):
    link = post.subscribe(table.axis, "own@example.test")
    table.axis.post("alerts", email="stranger@example.test")
    assert post.choose(link, "start") == 400
    assert not table.axis.get("alerts")["email"]["confirmed"]


def test_only_a_plain_address_is_taken(table, post, settings):
    for address in [
        "kim",
        "kim@localhost",
        "kim@[127.0.0.1]",
        "a@b.test, c@d.test",
        "a@b.test\nBcc: c@d.test",
        "é@b.test",
    ]:
        assert table.axis.call("POST", "alerts", {"email": address, "webhook": post.url("x")})[0] == 400, address
    settings.SMTP = {}
    assert table.axis.call("POST", "alerts", {"email": "kim@example.test"})[0] == 422
    assert not Contact.objects.exists()


def test_a_mail_server_that_refuses_an_address_is_reported(table, post, later):
    post.smtp.answers = [451, 550]
    table.axis.post("alerts", email="kim@example.test")
    assert [post.mailed() for _ in range(3) if later(hours=5)] == [[], [], []]
    assert post.smtp.answers == []
    assert "refused" in table.axis.get("alerts")["email"]["failure"]


def test_the_owner_of_an_address_stops_one_game_or_the_whole_server(table, post):
    link = post.subscribe(table.axis, "kim.lee@example.test")
    assert post.choose(link, "stop") == 200
    assert table.axis.get("alerts")["email"] is None
    assert post.choose(link, "refuse") == 200
    table.allies.post("alerts", email="KimLee+again@example.test")
    assert post.mailed() == []
    assert table.allies.get("alerts")["email"]["failure"] is None
    post.choose(link, "start")
    post.subscribe(table.allies, "kim.lee@example.test")


def test_greetings_are_rationed_by_team_and_silently_by_mailbox(table, post, later):
    for number in range(10):
        answer = table.axis.post("alerts", email=f"kim+{number}@example.test")
        assert len(post.mailed()) == 1
    assert table.axis.call("POST", "alerts", {"email": "other@example.test"})[0] == 422
    assert table.allies.post("alerts", email="kim+9@example.test") == answer
    assert post.mailed() == []
    later(days=2)
    post.subscribe(table.axis, "kim@example.test")


@pytest.mark.slow
def test_a_real_server_takes_orders_while_a_webhook_hangs_and_sends_after_a_restart(tmp_path):
    port = free_port()
    with stand_ins.running(stand_ins.Hook) as hook:
        origin = f"http://127.0.0.1:{hook.port}"
        server = Blindplay(tmp_path, BLINDPLAY_WEBHOOKS=origin, BLINDPLAY_URL=f"http://127.0.0.1:{port}")
        server.port = port
        hook.released.clear()
        with server:
            table = Table.on(server)
            deadline = table.moderator.post("clock", hours=24, paused=True)
            table.axis.post("alerts", webhook=f"{origin}/axis")
            hook.wait()
            table.allies.post("orders", orders=[{"kind": "resign"}])
            assert table.axis.get("alerts")["webhook"]["failure"] is None, (
                "the order waited for the webhook to time out"
            )
        hook.released.set()
        with server:
            assert b"The game is over" in hook.wait()[2]
            assert table.axis.get("clock") == deadline | {"due": None}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("BLINDPLAY_SMTP", value) for value in ("mail.example.test", "smtp://", "smtp://mail.test:port")),
        *(("BLINDPLAY_WEBHOOKS", value) for value in ("*", "https://a.test/path", "a.test:99999", "ftp://a.test")),
        ("BLINDPLAY_MAIL_FROM", "Games <games@example.test>"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        environment.smtp("https://a.test"), environment.webhook_origins(), environment.mail_from("https://a.test")


def test_settings_are_read_as_they_are_written(monkeypatch):
    monkeypatch.setenv("BLINDPLAY_WEBHOOKS", "Chat.test, http://lan.test:8065/")
    monkeypatch.setenv("BLINDPLAY_SMTP", "smtp+starttls://kim%40a.test:p%2Fw@mail.test")
    assert environment.webhook_origins() == ["https://chat.test", "http://lan.test:8065"]
    assert list(environment.smtp("https://a.test").values()) == ["mail.test", 587, "kim@a.test", "p/w", True, False]
    with pytest.raises(ImproperlyConfigured, match="BLINDPLAY_URL"):
        environment.smtp("")
