import json

import pytest
from django.core.management import call_command

from blindplay.engine.errors import Malformed
from moderator.post import chat
from tests.web.table import Table, call


def texts(player, channel, query=""):
    return [message["text"] for message in player.get(f"chat/{channel}{query}")["messages"]]


def unread(player):
    return {channel["id"]: channel["unread"] for channel in player.get("chat")["channels"]}


def test_each_role_has_its_own_channels_and_the_rest_do_not_exist(table):
    own = {
        table.axis: ["team-axis", "moderator-axis", "all"],
        table.allies: ["team-allies", "moderator-allies", "all"],
        table.moderator: ["moderator-axis", "moderator-allies", "all"],
    }
    missing = table.axis.call("GET", "chat/nowhere")
    assert missing[0] == 404
    for player, channels in own.items():
        assert list(unread(player)) == channels
        for other in {*own[table.axis], *own[table.allies]} - set(channels):
            assert player.call("GET", f"chat/{other}") == missing
            assert player.call("POST", f"chat/{other}", {"text": "Hello"}) == missing
            assert player.call("POST", f"chat/{other}/read", {"number": 1}) == missing


def test_a_sealed_game_has_no_channel_to_a_moderator(db):
    table = Table.in_process(sealed=True)
    assert [channel["seats"] for channel in table.axis.get("chat")["channels"]] == [["axis"], ["axis", "allies"]]


def test_a_private_message_shows_in_no_number_and_no_ping_of_the_other_team(table, pinged):
    before = table.allies.get("chat")
    table.axis.post("chat/team-axis", text="Sea Lion")
    assert pinged == ["axis"]
    table.axis.post("chat/moderator-axis", text="May we?")
    table.moderator.post("chat/moderator-axis", text="You may")
    assert "allies" not in pinged
    assert table.allies.get("chat") == before
    assert table.axis.post("chat/all", text="Good luck")["number"] == 1
    assert "allies" in pinged


def test_each_seat_has_its_own_unread_count(table):
    mate = table.invite(table.axis)
    for text in "abc":
        table.axis.post("chat/team-axis", text=text)
    assert [unread(player)["team-axis"] for player in (table.axis, mate)] == [0, 3]
    for number, left in [(2, 1), (1, 1), (99, 0)]:
        assert mate.call("POST", "chat/team-axis/read", {"number": number})[0] == 204
        assert unread(mate)["team-axis"] == left
    mate.post("chat/team-axis", text="d")
    table.axis.post("chat/team-axis", text="e")
    assert unread(mate)["team-axis"] == 1
    assert unread(table.axis)["team-axis"] > 0, "writing passed over a message that was never read"


def test_messages_are_paged_newest_first(table):
    for text in "abcde":
        table.axis.post("chat/all", text=text)
    assert texts(table.allies, "all", "?limit=2") == ["e", "d"]
    assert texts(table.allies, "all", "?before=4") == ["c", "b", "a"]
    assert [table.allies.get(f"chat/all?limit={limit}")["more"] for limit in (4, 5)] == [True, False]


def test_a_message_sent_again_with_its_key_is_posted_once(table):
    first = table.axis.post("chat/all", text="Hello", key="k")
    assert table.axis.post("chat/all", text="Hello", key="k") == first
    assert table.axis.call("POST", "chat/all", {"text": "Other", "key": "k"})[0] == 409
    assert table.allies.post("chat/all", text="Hello", key="k")["number"] == 2


def test_pasted_text_reads_as_clean_text(table):
    pasted = "\ufeff  Cafe\u0301\r\n\x1b\u202e<b>bold</b>\n"
    assert table.axis.post("chat/all", text=pasted)["text"] == "Café\n<b>bold</b>"


def test_a_message_past_a_limit_is_refused(table, monkeypatch):
    monkeypatch.setattr(chat, "MOST_MESSAGES", 1)
    for text, status in [(" \n", 400), ("x" * 2001, 400), ("x" * 2000, 200), ("one too many", 422)]:
        assert table.axis.call("POST", "chat/all", {"text": text})[0] == status
    assert table.allies.post("chat/all", text="Ours are not used up")["number"] == 2


def talk(table):
    for player, channels in [(table.axis, ["team-axis", "moderator-axis", "all"]), (table.allies, ["team-allies"])]:
        for channel in channels:
            player.post(f"chat/{channel}", text=channel)


def test_an_export_holds_what_its_seat_can_read_even_after_the_end(table):
    def exported(player):
        return [message["text"] for message in player.get("export")["content"]["messages"]]

    talk(table)
    assert exported(table.allies) == ["all", "team-allies"]
    assert exported(table.moderator) == ["all", "moderator-axis"]
    table.axis.post("orders", orders=[{"kind": "resign"}])
    assert table.allies.get("export")["content"]["kind"] == "game"
    assert exported(table.allies) == ["all", "team-allies"]


def test_a_game_moves_with_all_its_chat_and_its_clock(table, tmp_path):
    talk(table)
    table.moderator.post("clock", hours=24, paused=True)
    call_command("game", "export", table.id, str(tmp_path / "game.json"))
    made = json.loads(call_command("game", "import", str(tmp_path / "game.json"), "--json"))
    moved = Table(made["game"], made["tokens"], call)
    for role, path in [
        ("axis", "chat/team-axis"),
        ("allies", "chat/team-allies"),
        ("axis", "chat/all"),
        ("axis", "clock"),
    ]:
        assert getattr(moved, role).get(path) == getattr(table, role).get(path)
    assert texts(moved.moderator, "moderator-axis") == ["moderator-axis"]


def test_a_file_with_a_message_in_the_wrong_channel_is_refused(table):
    table.axis.post("chat/all", text="Hello")
    [message] = chat.saved(table.id, None)
    message.channel = "team-allies"
    with pytest.raises(Malformed, match="team-allies"):
        chat.restore(table.id, [message])
