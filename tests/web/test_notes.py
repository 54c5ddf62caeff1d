"""The guesses and notes that a team pins to zones."""

import pytest

from teams import notes

GUESS = {"zone": "Germany", "text": "They built tanks.", "units": {"infantry": 3, "tank": 4}}
EMPTY = {"revision": 0, "notes": []}


def texts(player):
    return [note["text"] for note in player.get("notes")["notes"]]


def test_a_note_is_dated_and_shared_by_the_team_alone(table, buying, pinged):
    teammate, truth, view = table.invite(buying), table.moderator.get("truth"), buying.get("view")
    pinned = buying.post("notes", **GUESS)
    assert pinned == {"revision": 1, "notes": [{"number": 1, "revision": 1, "date": view["date"], **GUESS}]}
    assert teammate.get("notes") == pinned
    assert (table.axis.get("notes"), table.moderator.get("truth"), pinged) == (EMPTY, truth, ["allies"])
    assert table.axis.call("DELETE", "notes/1?revision=1")[0] == 409
    assert table.axis.post("notes", zone="Russia", text="Ours")["notes"][0]["number"] == 1
    assert buying.get("notes") == pinned


def test_a_changed_note_is_dated_afresh_and_a_removed_one_leaves_its_number_unused(table):
    table.allies.post("notes", **GUESS)
    table.allies.post("notes", zone="Japan", text="Second")
    table.pass_until("Soviet Union")
    _, changed = table.allies.put("notes/1", revision=1, units={"tank": 6})["notes"]
    assert (changed["number"], changed["zone"], changed["text"], changed["units"]) == (1, "Germany", "", {"tank": 6})
    assert changed["date"]["label"] == "round 1, Soviet Union"
    assert table.allies.call("DELETE", "notes/2?revision=2") == (200, {"revision": 4, "notes": [changed]})
    assert table.allies.post("notes", **GUESS)["notes"][-1]["number"] > 2


def test_nobody_overwrites_or_removes_words_that_they_have_not_seen(table):
    teammate = table.invite(table.allies)
    table.allies.post("notes", **GUESS)
    teammate.put("notes/1", revision=1, text="And a bomber.")
    for late in (("PUT", "notes/1", {"revision": 1, "text": "No."}), ("DELETE", "notes/1?revision=1")):
        status, error = table.allies.call(*late)
        assert (status, error["message"]) == (409, "A teammate changed that note first.")
    assert texts(table.allies) == ["And a bomber."]


def test_pasted_text_reads_as_if_it_were_typed(table):
    pasted = {"text": " Cafe\N{COMBINING ACUTE ACCENT}\r\n<b>now</b>\r\n", "units": {"tank": 0}}
    [note] = table.axis.post("notes", zone="Russia", **pasted)["notes"]
    assert (note["text"], note["units"]) == ("Café\n<b>now</b>", {})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"zone": "Atlantis"}, "no zone called 'Atlantis'"),
        ({"units": {"dragon": 1}}, "no unit type called 'dragon'"),
        ({"units": {"tank": -1}}, ">= 0"),
        ({"units": {"tank": 1000}}, "<= 999"),
        ({"text": " \n", "units": {"tank": 0}}, "needs some text"),
        ({"text": "x" * 1001}, "<= 1000"),
    ],
)
def test_a_bad_note_is_refused_by_its_cause_and_changes_nothing(table, change, cause):
    pinned = table.allies.post("notes", **GUESS)
    status, error = table.allies.call("POST", "notes", GUESS | change)
    assert (status, cause in error["message"]) == (400, True)
    assert table.allies.get("notes") == pinned


def test_a_full_board_takes_no_new_note_but_can_be_changed(table, monkeypatch):
    monkeypatch.setattr(notes, "MOST_NOTES", 1)
    table.allies.post("notes", **GUESS)
    status, refusal = table.allies.call("POST", "notes", GUESS)
    assert status == 422
    assert "at most 1 notes" in refusal["message"]
    table.allies.put("notes/1", revision=1, text="Changed")
    assert texts(table.allies) == ["Changed"]


def test_only_its_own_team_can_export_a_note_even_after_the_end(table):
    pinned = table.allies.post("notes", **GUESS)
    assert table.allies.get("export")["content"]["notes"] == pinned["notes"]
    assert table.axis.get("export")["content"]["notes"] == []
    table.axis.post("orders", orders=[{"kind": "resign"}])
    for reader, expected in ((table.allies, pinned), (table.axis, EMPTY), (table.moderator, EMPTY)):
        assert reader.get("export")["content"]["teams"]["allies"]["pinboard"] == expected
