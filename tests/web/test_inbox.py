"""Searching, marking and exporting notices, and the rule reference's routes."""

import csv
import io
from urllib.parse import quote

import msgspec
import pytest

from blindplay.engine.knowledge import Date, Notice, Seen, Sighting
from blindplay.strategic.position import Account, Shot, SideAccount, Stack, Volley
from moderator import models, notices
from moderator.referee import notice_row
from tests.web.table import Table, respond

SOVIET, GERMAN = Date(1, 1, "round 1, Soviet Union"), Date(2, 7, "round 2, Germany")


def report(grade, zone, source, content, *units):
    sighting = Sighting(zone, grade, source, SOVIET, units, content)
    text = f"{grade.capitalize()} report on {zone}: {content}."
    return Notice(date=SOVIET, kind=grade, topic=grade, zone=zone, text=text, rule="REPORT-1", sighting=sighting)


def plain(text, zone=None):
    return Notice(date=GERMAN, kind="notice", topic="passenger_lost", zone=zone, text=text)


def battle():
    bomber, infantry = Stack("Germany", "bomber", 1), Stack("Soviet Union", "infantry", 2)
    volley = Volley(1, "Attacker fires", "axis", [Shot("bomber", 4, (6,), 0)], 0)
    sides = SideAccount("axis", [bomber], []), SideAccount("allies", [infantry], [infantry])
    detail = msgspec.to_builtins(Account("Karelia S.S.R.", "Battle", *sides, [volley]))
    text = "The defender holds."
    return Notice(date=GERMAN, kind="battle", topic="battle", zone="Karelia S.S.R.", text=text, detail=detail)


def tell(table, team, *told):
    numbered = (msgspec.structs.replace(notice, number=number) for number, notice in enumerate(told, start=1))
    models.Notice.objects.bulk_create(notice_row(table.game, team, notice) for notice in numbered)


@pytest.fixture
def allies(table):
    tell(
        table,
        "allies",
        report("good", "Anglo-Egypt", "spy", "3-5 tanks, 16+ infantry", Seen("tank", 3, 5), Seen("infantry", 16, None)),
        report("good", "Sea Zone 15", "scouts", "3-5 destroyers", Seen("destroyer", 3, 5)),
        report("unreliable", "Sea Zone 5", "border look", "no surface ships"),
        plain("A spy was lost when Großköln fell."),
        battle(),
    )
    tell(table, "axis", plain("Brazil has fallen.", "Brazil"))
    return table.allies


def numbers(player, query):
    return sorted(notice["number"] for notice in player.get(f"notices?{query}")["notices"])


def export(player, query):
    response = respond("GET", f"{player.root}notices/export?{query}", player.token)
    assert response.status_code == 200
    return response


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("TANK egypt", [1]),
        ("tank destroyer", []),
        ("3\N{EN DASH}5", [1, 2]),
        ("sea zone 5", [3]),
        ("SZ5", [3]),
        ("zone 1", []),
        ("round 2", [4, 5]),
        ("scouts", [2]),
        ("missed", [3]),
        ("report-1 good", [1, 2]),
        ("GROSSKOLN", [4]),
        ("großko\N{COMBINING DIAERESIS}ln", [4]),
        ("\N{NO-BREAK SPACE}kare\N{ZERO WIDTH SPACE}lia ssr ", [5]),
        ("bomber", [5]),
        ("lost spy", [4]),
        ('"lost spy"', []),
        ("\N{LEFT DOUBLE QUOTATION MARK}spy was lost\N{RIGHT DOUBLE QUOTATION MARK}", [4]),
        ("100% _", []),
        *((unseen, []) for unseen in ["topic", "sighting", "null", "passenger", "volleys", "Brazil"]),
    ],
)
def test_search_finds_the_words_that_the_team_sees(allies, search, found):
    assert numbers(allies, f"search={quote(search)}") == found


def test_search_is_paged_and_goes_with_the_other_filters(allies, monkeypatch):
    monkeypatch.setattr(notices, "CHUNK", 2)
    assert allies.get("notices?search=good&limit=1")["more"]
    assert not allies.get("notices?search=good&limit=1&before=2")["more"]
    assert numbers(allies, "search=infantry") == [1, 5]
    assert numbers(allies, "search=infantry&turn=7") == numbers(allies, "search=infantry&kind=battle") == [5]


@pytest.mark.parametrize("path", [f"notices?search={'a' * 201}", "notices/export?format=pdf"])
def test_a_bad_query_names_its_field(allies, path):
    status, error = allies.call("GET", path)
    assert status == 400
    assert path.partition("?")[2].partition("=")[0] in error["message"]


def test_a_player_marks_unread_for_their_own_seat(table, allies):
    teammate = table.invite(allies)
    for player in (allies, teammate, table.axis):
        player.post("notices/read", all=True)
    assert allies.post("notices/read", numbers=[1, 5], read=False) == {"unread": {"battle": 1, "good": 1}}
    assert (numbers(allies, "read=false"), numbers(allies, "read=true")) == ([1, 5], [2, 3, 4])
    assert teammate.get("view")["unread"] == table.axis.get("view")["unread"] == {}


def test_a_turn_as_plain_text(table, allies):
    response = export(allies, "turn=7")
    assert response["Content-Disposition"] == f'attachment; filename="blindplay-{table.id}-allies-reports-4-5.txt"'
    assert response.text.splitlines() == [
        "Test: reports to the Allies",
        "",
        "Round 2, Germany",
        "----------------",
        "* A spy was lost when Großköln fell.",
        "* The defender holds.",
        "  Axis attack with 1 bomber (Germany). Left: nothing.",
        "  Allies defend with 2 infantry (Soviet Union). Left: 2 infantry (Soviet Union).",
        "  Round 1, Axis: Attacker fires (bomber on 4: 6), no hits.",
    ]


def test_one_report_as_bbcode(allies):
    assert export(allies, "format=bbcode&after=1&before=3").text.splitlines() == [
        "[b]Test: reports to the Allies[/b]",
        "",
        "[u]Round 1, Soviet Union[/u]",
        "[list]",
        "[*]Good report on Sea Zone 15: 3-5 destroyers. (REPORT-1)",
        "[i]Source: scouts.[/i]",
        "[/list]",
    ]


def test_bbcode_in_names_stays_text(table):
    name = "[/b][img]x[/img]"
    models.Game.objects.filter(id=table.id).update(name=name)
    tell(table, "axis", msgspec.structs.replace(report("good", name, name, "no units"), date=Date(1, 1, name)))
    text = export(table.axis, "format=bbcode").text
    assert (text.count("img"), text.count("img]"), text.count("[/b]")) == (8, 0, 1)


def rows(response):
    assert response.content.startswith(b"\xef\xbb\xbfNumber,")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_csv_gives_each_band_as_two_numbers(allies):
    table = rows(export(allies, "format=csv"))
    assert [(row["Number"], row["Unit"], row["At least"], row["At most"]) for row in table] == [
        ("1", "tank", "3", "5"),
        ("1", "infantry", "16", ""),
        ("2", "destroyer", "3", "5"),
        *((number, "", "", "") for number in "345"),
    ]
    assert table[4]["Text"] == "A spy was lost when Großköln fell."


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\r=1", " =1", "3-5", '",=1'])
def test_no_name_becomes_a_formula_or_a_date(table, name):
    tell(table, "axis", plain(name, name))
    [row] = rows(export(table.axis, "format=csv"))
    assert row["Zone"] == row["Text"] == f"'{name}"


@pytest.mark.parametrize("separator", ";\t")
@pytest.mark.parametrize("name", ["\t=1", "x;=1+1;", "x; @SUM(A1)", 'x;"=1', "x\t-1"])
def test_no_name_becomes_a_formula_where_a_spreadsheet_expects_another_separator(table, name, separator):
    tell(table, "axis", plain(name, name))
    cells = export(table.axis, "format=csv").text.split(separator)
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("format", ["text", "bbcode", "csv"])
def test_an_export_holds_the_teams_own_notices_alone(table, allies, format):
    assert "Brazil" in export(table.axis, f"format={format}").text
    assert "Brazil" not in export(allies, f"format={format}").text
    assert "Egypt" not in export(allies, f"format={format}&search=Brazil").text


def test_every_seat_has_the_same_rules_and_they_are_this_games(db):
    table = Table.in_process(**{"blind.opening": "off", "blind.reactions": "live"})
    book = table.axis.get("rules")
    ids = {rule["id"] for section in book["sections"] for rule in section["rules"]}
    assert ids & {"REACT-3", "OPEN-1"} == {"REACT-3"}
    assert book == table.allies.get("rules") == table.moderator.get("rules")
    browser = table.browser("moderator")
    assert browser.config(f"/games/{table.id}/moderator/rules/")["seat"] == "moderator"
    assert browser.get(f"/games/{table.id}/axis/rules/").status_code == 404
