"""Cards, armies and maps as people save them, and the commands that take them."""

import json

import pytest
from django.core.management import CommandError, call_command

from blindplay import catalog
from blindplay.engine.errors import Malformed
from blindplay.tactical import armies, card_files, map_file
from blindplay.tactical.board import Map
from blindplay.tactical.cards import Card
from tests.rules.skirmish.kit import card

HEADER = "name,nation,type,subtype,year,cost,front,rear,speed,vs_soldier,vs_vehicle,abilities\n"
CLEAN = HEADER + "Flak à 37,USSR,soldier,artillery,1939,7.5,3,3,0,8/8/6,5/4/0,antiair;relocate:1\n"
FLAK = Card(
    **{"name": "Flak à 37", "nation": "USSR", "type": "soldier", "subtype": "artillery", "year": 1939, "cost": 7.5},
    **{"front": 3, "rear": 3, "vs_soldier": (8, 8, 6), "vs_vehicle": (5, 4, 0), "abilities": ("antiair", "relocate:1")},
)
SEMICOLONS = CLEAN.replace(",", ";").replace("7.5", "7,5")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert card_files.read_cards(CLEAN.replace("\n", line_end).encode(encoding)) == [FLAK]


@pytest.mark.parametrize(
    "text",
    [
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS.replace("antiair;relocate:1", '"antiair;relocate:1"'),
        CLEAN.replace(",", "\t").replace("7.5", "7,50"),
        CLEAN.replace("7.5", '"7,5"'),
        "Our cards; by name, nation\n,,,\n\n" + CLEAN.replace("\n", ",,\n\n") + "Total,,,,,7.5\n",
        "\n".join(",".join(reversed(line.split(","))) for line in CLEAN.splitlines()),
        "\n".join(f"{extra},{line}" for extra, line in zip(("Notes", "new"), CLEAN.splitlines(), strict=True)),
        CLEAN.replace(HEADER, HEADER.title().replace("Vs_", "vs. ")).replace("soldier,art", "SOLDIER,Art"),
        CLEAN.replace("USSR", "soviet union").replace(",", " , ").replace("1939", "1939.0"),
        CLEAN.replace("8/8/6", "'8 / 8 / 6").replace("5/4/0", '"=""05/04/-"""'),
        CLEAN.replace("antiair;relocate:1", "Anti-Air; Relocate 1").replace("à", "a\N{COMBINING GRAVE ACCENT}"),
        CLEAN.replace("3,3,0", "3,,0") + HEADER,
    ],
)
def test_a_spreadsheets_file_reads_as_a_clean_one(text):
    assert card_files.read_cards(text.encode()) == [FLAK]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "no header row"),
        (b"PK\x03\x04", "Save the sheet as CSV"),
        (HEADER.encode(), "no cards"),
        (CLEAN.replace("abilities", "abilites").encode(), "Row 1, the header, lacks the column abilities"),
        (CLEAN.replace("name,", "name,cost,").encode(), "column cost twice"),
        (("Title\n\n" + CLEAN.replace("5/4/0", "5/4/2000")).encode(), "Row 4, column vs_vehicle: .* like a date"),
        (CLEAN.replace("7.5", "7,5").encode(), "Row 2, column vs_soldier"),
        (CLEAN.replace("1939", "x").replace("7.5", "y").encode(), "column year.*\n.*column cost"),
        (CLEAN.replace("Flak", '"Flak').encode() + b"x" * 200_000, "quote left open"),
        (b" " * 2_000_001, "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_cause(data, words):
    with pytest.raises(Malformed, match=words):
        card_files.read_cards(data)


def test_an_army_file():
    text = "My army\nQty;Unit\n2;Rifles\n1,0;AT gun\n0;Tank\n\n3;RIFLES\n6;Total\n"
    assert card_files.read_army(text.encode()) == {"Rifles": 5, "AT gun": 1}
    for row, words in [("Rifles,1.5", "count"), ("Rifles,", "count"), ("Rifles,1.000", "count"), (",2", "name")]:
        with pytest.raises(Malformed, match=f"Row 2, column {words}"):
            card_files.read_army(f"name,count\n{row}".encode())
    with pytest.raises(Malformed, match="Row 2, column 3"):
        card_files.read_army(b"name,count\nRifles,1,5")


def test_what_is_written_reads_back_and_holds_no_formula():
    cards = [*armies.standard_cards(), FLAK, card("=1+1"), card("'t Kanon"), card('Long "Tom", the gun')]
    cards += [card("x;=1+1;"), card("x;'y")]
    text, units = card_files.write_cards(cards), {each.name: 2 for each in cards}
    assert card_files.read_cards(text.encode()) == cards
    assert card_files.read_army(card_files.write_army(units).encode()) == units
    assert "\n=" not in text + card_files.write_army(units)
    assert ";=" not in text + card_files.write_army(units)


def test_army_check(tmp_path, capsys):
    army, cards = tmp_path / "army.csv", tmp_path / "cards.csv"
    army.write_text("name,count\nflak à 37,3\nRifles,1\n", "cp1252")
    cards.write_text(SEMICOLONS, "utf-16")
    call_command("army", "check", str(army), "--cards", str(cards), "--json")
    assert json.loads(capsys.readouterr().out) == {"legal": True, "cost": 25.5, "problems": []}
    with pytest.raises(CommandError, match="not legal"):
        call_command("army", "check", str(army), "--cards", str(cards), "--limit", "25", "--json")
    assert json.loads(capsys.readouterr().out)["problems"] == [
        "The army costs 25.5, which is 0.5 over the limit of 25 (MIN-ARM-1)."
    ]
    for path, words in ((cards, "cards.csv: Row 1"), (tmp_path / "none.csv", "Cannot read")):
        with pytest.raises(CommandError, match=words):
            call_command("army", "check", str(path))
    call_command("army", "cards")
    assert card_files.read_cards(capsys.readouterr().out.encode()) == list(armies.standard_cards())


MAP = """\
name: Hill #7
terrain:
  A B C D E
1 . F . . .
2 . . H . W  # a pond
3 . . . T M
road: A2 B2 C2
stream: A1/A2
hedge: D1/E1 D1/E2
"""
DRAWN = Map(
    "Hill #7",
    (".F...", "..H.W", "...TM"),
    "C2",
    (("A2", "B2"), ("B2", "C2")),
    (("A1", "A2"),),
    (("D1", "E1"), ("D1", "E2")),
)


@pytest.mark.parametrize(
    "text",
    [
        MAP,
        MAP.replace(" ", "\t").replace("\n", " \r\n\r\n"),
        "NAME: Hill #7\nObjective: c2\nRoads: a2, b2\n b2-c2\nStreams: A2 A1\nhedges: D1/E1\n E2/D1\n"
        "Terrain:\n.f…\n..h.w\n…tm",
    ],
)
def test_a_map_file_is_a_scenario(tmp_path, text):
    (tmp_path / "map.txt").write_bytes(text.encode("utf-16"))
    assert catalog.scenario(str(tmp_path / "map.txt")) == DRAWN
    rules = catalog.rules(catalog.setup(DRAWN, {}))
    assert rules.homes["allies"] == ["D1", "D2", "D3", "E1", "E2", "E3"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (". F .", ". X .", "Line 4: hex 2 is 'X'"),
        ("T M", "T", "Line 6: this row has 4 hexes"),
        ("A2 B2 C2", "A2 C2", "Line 7: C2 is not next to A2"),
        ("A1/A2", "A1/A9", "Line 8: there is no hex 'A9'"),
        ("D1/E2", "D1", "Line 9: .* pairs"),
        ("stream", "river", "Line 8: 'river' is not one of"),
        ("road: A2 B2 C2", "objective: Z1", "Line 7: there is no hex"),
        ("3 . . . T M\n", "", "3 to 26 rows"),
        (". .\n2 . . H . W  # a pond\n3 . . . T", "W W\n2 . . H W W\n3 . . . W", "east edge has no ground"),
    ],
)
def test_a_faulty_map_is_refused_by_its_line(old, new, words):
    with pytest.raises(Malformed, match=words):
        map_file.parse(MAP.replace(old, new))


@pytest.mark.parametrize("name", catalog.SKIRMISHES)
def test_the_bundled_maps_are_of_the_usual_size_and_fair(name):
    def mirrored(hex):
        return chr(ord("Q") - ord(hex[0]) + ord("A")) + hex[1:]

    drawn = catalog.scenario(name)
    assert (len(drawn.rows[0]), len(drawn.rows), drawn.objective) == (17, 13, "I7")
    assert all(row == row[::-1] for row in drawn.rows)
    for sides in (drawn.roads, drawn.streams, drawn.hedges):
        assert {frozenset(side) for side in sides} == {frozenset(map(mirrored, side)) for side in sides}


def test_a_stored_map_is_checked_and_the_board_games_tools_refuse_one():
    setup = catalog.setup(DRAWN, {})
    with pytest.raises(Malformed, match="rectangle"):
        catalog.check(setup.replace(b".F...", b".F?.."))
    with pytest.raises(CommandError, match="is a skirmish"):
        call_command("odds", "--scenario", "skirmish", "--attack", "1 tank", "--defend", "1 tank")


@pytest.mark.parametrize(
    ("rows", "where"),
    [
        ('Rifles,3,"the best\nTank,9,\n', "Row 2, column notes"),
        ('Rifles,3\nTank,"9', "Row 3, column count"),
        ('Rifles,3\n"\n', "Row 3, column name"),
    ],
)
def test_a_quote_left_open_is_refused_and_swallows_no_rows(rows, where):
    with pytest.raises(Malformed, match=f"{where}: a quote is left open"):
        card_files.read_army(f"name,count,notes\n{rows}".encode())


@pytest.mark.parametrize("count", ["12", "1.2E+1", "\uff11\uff12", "\u200e1\u200b2\ufeff"])
def test_exponents_and_full_width_and_invisible_characters_read_as_plain_numbers(count):
    assert card_files.read_army(f"\uff2eame,count\nRif\u00adles,{count}".encode()) == {"Rifles": 12}


def test_only_plain_characters_part_cells_and_a_raised_digit_is_no_digit():
    text = "name,count\nChi-Ha\uff0c late,3\n\uff02Long Tom,1\nGun № 4,2"
    assert card_files.read_army(text.encode()) == {"Chi-Ha, late": 3, '"Long Tom': 1, "Gun № 4": 2}
    with pytest.raises(Malformed, match="Row 2, column count: '2¹' must be a number"):
        card_files.read_army("name,count\nRifles,2¹".encode())


def test_a_column_of_ones_own_may_have_a_heading_that_could_stand_for_one_of_ours():
    assert card_files.read_army(b"Unit,Name,Count,Qty\n1st platoon,Rifles,3,8") == {"Rifles": 3}
    assert card_files.read_cards(("Country," + CLEAN.replace("\nFlak", "\nSweden,Flak")).encode()) == [FLAK]
    with pytest.raises(Malformed, match="column name twice"):
        card_files.read_army(b"Unit,Card,Count\n1st platoon,Rifles,3")


def test_abilities_that_spill_into_an_empty_column_of_notes_are_refused_and_not_lost():
    header, row = SEMICOLONS.splitlines()
    with pytest.raises(Malformed, match=r"Row 2, column abilities: .* Put quotes around"):
        card_files.read_cards(f"{header};notes\n{row};".encode())
    quoted = row.replace("antiair;relocate:1", '"antiair;relocate:1"')
    assert card_files.read_cards(f"{header};notes\n{quoted};new".encode()) == [FLAK]


def test_army_check_lists_every_fault_of_both_files_and_still_prints_json(tmp_path, capsys):
    army, cards = tmp_path / "army.csv", tmp_path / "cards.csv"
    army.write_text("name,count\nRifles,many\n")
    rows = ["A,any,vehicle,,x,500,3,3,9,1/1/1,1/1/1,laser", "B,any,mines,,1950,2,,,,,,minefield"]
    cards.write_text(HEADER + "\n".join([*rows, "C,any,soldier,,1939,3,11,,1,1/1/1,1/1/1,"]))
    with pytest.raises(CommandError, match=r"army\.csv: Row 2, column count"):
        call_command("army", "check", str(army), "--cards", str(cards), "--json")
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["legal"], verdict["cost"]) == (False, None)
    assert [problem.split(": ")[1] for problem in verdict["problems"]] == [
        *(f"Row 2, column {column}" for column in ("year", "cost", "speed", "abilities")),
        *("Row 3, column type", "Row 3, column year", "Row 4, column front", "Row 2, column count"),
    ]
