"""`game export`, `game import` and `game verify`."""

import base64
import hashlib
import json
import re
import zlib
from pathlib import Path

import pytest
from django.core.management import CommandError

from blindplay.engine.game import Game as Play
from moderator import archive
from moderator.models import Game
from tests.commands import run
from tests.servers import Blindplay
from tests.web.table import LOSSES, Browser, Table, buy, call

MID_BATTLE = Path(__file__).parent.parent / "saves" / "0.1" / "choose_losses.json"
RESEARCH = {"kind": "research", "technology": "rockets", "count": 4}


def game(*arguments):
    return run("game", *arguments)


def imported(file):
    made = game("import", file, "--json")
    return Table(made["game"], made["tokens"], call)


def seen(table):
    teams = [player.get(path) for player in (table.axis, table.allies) for path in ("view", "notices", "draft")]
    return [*teams, table.moderator.get("truth"), table.moderator.get("log")]


def edited(data, change):
    """The file after a change to its content, with the checksum that docs/durability.md describes."""
    parsed = json.loads(data)
    change(parsed["content"])
    compact = json.dumps(parsed["content"], separators=(",", ":"), ensure_ascii=False)
    return json.dumps(parsed | {"sha256": hashlib.sha256(compact.encode()).hexdigest()}).encode()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_a_game_moved_in_mid_battle_looks_the_same_and_rolls_the_same(db, file):
    old = imported(MID_BATTLE)
    old.axis.post("orders", orders=[LOSSES])
    game("export", old.id, file)
    new = imported(file)
    assert new.moderator.get("truth")["position"]["battle"]
    assert seen(new) == seen(old)
    assert new.moderator.get("export") == old.moderator.get("export") == json.loads(file.read_bytes())
    for table in (old, new):
        while table.moderator.get("truth")["position"]["battle"]:
            table.asked().pass_()
    assert seen(new)[:-1] == seen(old)[:-1]


def test_a_moved_game_keeps_its_draft_its_keys_and_its_seal_but_not_its_seats(db, file):
    old = Table.in_process(sealed=True)
    allies = old.pass_until("Soviet Union")
    receipt = allies.post("orders", orders=[LOSSES], key="k")
    _, draft = allies.draft([buy(2)], [buy(1, "tank")])
    game("export", old.id, file)
    new = imported(file)
    assert new.allies.post("orders", orders=[LOSSES], key="k") == receipt
    assert new.allies.get("draft") == draft
    assert call("GET", new.allies.root + "view", allies.token)[0] == 404
    links = re.findall(r"http\S+", game("import", file))
    assert [Browser().join(link).url.split("/")[3] for link in links] == ["axis", "allies"]


def test_a_moved_game_keeps_each_teams_notes_and_earlier_views(db, file):
    def remembered(player):
        turns = player.get("history")["turns"]
        return [player.get("notes"), turns, *(player.get(f"history/{turn['turn']}") for turn in turns)]

    old = Table.in_process()
    old.axis.post("notes", zone="Russia", text="Thin", units={"infantry": 2})
    old.pass_until("Germany")
    game("export", old.id, file)
    new = imported(file)
    assert len(new.axis.get("history")["turns"]) == 3
    assert (remembered(new.axis), remembered(new.allies)) == (remembered(old.axis), remembered(old.allies))
    assert [note["number"] for note in new.axis.post("notes", zone="India", text="Next")["notes"]] == [1, 2]


def test_a_paused_game_moves_with_the_order_that_paused_it(db, file, monkeypatch):
    old = Table.in_process()
    allies = old.pass_until("Soviet Union")
    with monkeypatch.context() as broken:
        broken.setattr(Play, "save", None)
        assert allies.commit(buy(2))[0] == 202
    game("export", old.id, file)
    new = imported(file)
    assert seen(new) == seen(old)
    assert not new.axis.post("retry")["paused"]
    assert new.allies.get("view")["position"]["treasuries"]["Soviet Union"]["ipcs"] == 24 - 2 * 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_read(db, file, encoding):
    file.write_text(json.dumps(json.loads(MID_BATTLE.read_bytes()), indent=2), encoding, newline="\r\n")
    assert seen(imported(file)) == seen(imported(MID_BATTLE))


def with_state(state):
    packed = base64.b64encode(zlib.compress(state)).decode()
    return lambda data: edited(data, lambda content: content["entries"][-1].update(state=packed))


def changing(change):
    return lambda data: edited(data, change)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b"\xff\x00 junk", "not a Blindplay export"),
        (lambda data: b"[1]", "not a Blindplay export"),
        (lambda data: b"[" * 100_000, "not a Blindplay export"),
        (lambda data: data[: len(data) // 2], "truncated"),
        (lambda data: data[:-2], "truncated"),
        (lambda data: data + data, "damaged: .*trailing"),
        (lambda data: data.replace(b"Germany", b"Germane", 1), "damaged: its checksum"),
        (lambda data: data.replace(b"sha256", b"sha257"), "damaged: .*missing"),
        (lambda data: data.ljust(1_000_001), "larger than the limit"),
        (lambda data: b'{"application": "blindplay", "format": 2}', "format 2, from a newer Blindplay"),
        (with_state(b'{"format": 2}'), "format 2, by a newer Blindplay"),
        (with_state(b'{"format": 1}'), "damaged: .*world"),
        (with_state(bytes(archive.MOST_STATE_BYTES + 1)), "state is larger than the limit"),
        (changing(lambda content: content.update(sealed="no")), "damaged: .*sealed"),
        (changing(lambda content: content.update(setup={})), "damaged: .*scenario"),
        (changing(lambda content: content["teams"].update(martians=content["teams"]["axis"])), "damaged: its teams"),
        (changing(lambda content: content["setup"]["scenario"]["teams"].update(moderator="M")), r"\n.*is kept for"),
        (changing(lambda content: content["teams"]["axis"]["notices"].pop()), "damaged: the notices of axis"),
        (changing(lambda content: content["entries"][0].update(state=None)), "damaged: an entry has no state"),
        (changing(lambda content: content["entries"][0].update(state="AAAA")), "damaged: .*cannot be opened"),
        (changing(lambda content: content["entries"][1].update(team="martians")), "damaged: .*no team"),
        (changing(lambda content: content["entries"].append(content["entries"][1])), "damaged: .*same key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(db, file, monkeypatch, spoil, cause):
    monkeypatch.setattr(archive, "MOST_BYTES", 1_000_000)
    file.write_bytes(spoil(MID_BATTLE.read_bytes()))
    for action in ("import", "verify"):
        with pytest.raises(CommandError, match=rf"game\.json\. .*{cause}"):
            game(action, file)
    assert not Game.objects.exists()


def test_a_teams_history_is_no_game(db, file):
    file.write_text(json.dumps(Table.in_process().axis.get("export")))
    with pytest.raises(CommandError, match="one team's history"):
        game("import", file)


def test_an_export_replaces_no_file(db, file):
    file.write_text("mine")
    with pytest.raises(CommandError, match="exists already"):
        game("export", Table.in_process().id, file)
    assert file.read_text() == "mine"


def test_a_game_too_large_to_import_is_not_exported(db, file, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 1000)
    with pytest.raises(CommandError, match="1,000 bytes"):
        game("export", Table.in_process().id, file)
    assert not file.exists()


@pytest.fixture
def finished(db, file):
    """What the Allies download after a game in which they rolled four dice."""
    table = Table.in_process(sealed=True, **{"blind.opening": "off"})
    table.allies.post("orders", orders=[{"kind": "stir", "text": "Red October"}])
    assert table.pass_until("Soviet Union", "Develop Weapons").commit(RESEARCH)[0] == 200
    table.axis.post("orders", orders=[{"kind": "resign"}])
    file.write_text(json.dumps(table.allies.get("export")))
    return table


def rolls(content):
    return [event for entry in content["entries"] for event in entry["events"] if event["kind"] == "roll"]


def test_a_player_verifies_the_dice_with_no_database(finished, file, tmp_path):
    fingerprint = finished.axis.get("view")["dice_fingerprint"]
    dice = sum(len(roll["dice"]) for roll in rolls(json.loads(file.read_bytes())["content"]))
    assert dice >= 4
    additions = {"axis": "", "allies": "Red October"}
    assert game("verify", file, "--json") == {"rolls": dice, "fingerprint": fingerprint, "additions": additions}

    printed = Blindplay(tmp_path, DATABASE_URL="").run("game", "verify", file).stdout
    assert fingerprint in printed
    assert "Red October" in printed
    assert not list(tmp_path.rglob("*.sqlite3"))


def test_a_changed_die_is_found_even_under_a_new_checksum(finished, file):
    def cheat(content):
        dice = rolls(content)[-1]["dice"]
        dice[0] = dice[0] % 6 + 1

    file.write_bytes(edited(file.read_bytes(), cheat))
    with pytest.raises(CommandError, match=r"was logged as .* and the seed gives"):
        game("verify", file)


def test_a_game_in_play_cannot_be_verified():
    with pytest.raises(CommandError, match="not over"):
        game("verify", MID_BATTLE)
