"""What the dashboard reads: typed changes, mistakes, and what rewinds undid."""

import pytest

from tests.web.table import Table
from tests.web.test_desk import do, rewind

pytestmark = pytest.mark.django_db


def undone(table, query=""):
    entries = reversed(table.moderator.get(f"log{query}")["entries"])
    events = [event for entry in entries for event in entry["events"][len(entry["events"]) - entry["undone"] :]]
    return [event["text"] for event in events if event["kind"] in ("phase", "rewind")]


def test_typed_lines_do_nothing_until_they_are_sent_as_a_correction_and_then_the_enemy_is_wrong():
    table = Table.in_process(**{"blind.opening": "off"})
    before = table.moderator.get("truth")
    found = table.moderator.post("changes", text="Norway: 3 inf\nNorway 1 zeppelin")
    assert [problem["line"] for problem in found["problems"]] == [2]
    assert table.moderator.get("truth") == before
    do(table, kind="correct", reason="A slip", changes=found["changes"])
    assert table.moderator.get("truth")["mistakes"] == {
        "allies": {"Norway": {"kind": "phantom", "text": "Not there: 1 fighter."}},
        "axis": {},
    }


def test_the_log_marks_what_rewinds_undid_on_every_page():
    table = Table.in_process(**{"blind.opening": "off"})
    table.pass_until("Soviet Union", "Spying Movement")
    assert undone(table) == []
    rewind(table, 1, "Spying Movement")
    assert undone(table) == ["Spying Movement"]
    rewind(table, 1, "Purchase Units")
    assert [text.split()[0] for text in undone(table)] == ["Purchase", "Spying", "Rewound"]
    assert undone(table, "?before=2&limit=1") == ["Purchase Units"]
