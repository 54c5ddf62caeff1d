"""Our own format: what `scenario check` accepts, and what it says of the rest."""

import msgspec
import pytest

from blindplay import catalog, scenarios
from blindplay.bots import selfplay
from blindplay.engine.errors import Malformed
from blindplay.scenarios import limits
from tests.scenarios.kit import CROWNS, EXAMPLE, MANUAL, UNIT_TYPES, edited

OWN_TYPES = edited(
    EXAMPLE + UNIT_TYPES,
    *("infantry = 3, factory = 1", "pikeman = 3, keep = 1", "tank = 2, factory = 1", "keep = 1"),
    *("infantry = 1", "pikeman = 1", "units.Red = { transport = 1 }", "", "tank = 4", "pikeman = 3"),
)


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "board.toml").write_bytes(text.encode(encoding))
    return catalog.scenario(str(tmp_path / "board.toml"))


def problems(text):
    with pytest.raises(scenarios.Faulty) as faulty:
        catalog.parse(text)
    return faulty.value.problems


def test_an_empty_file_is_called_so(tmp_path):
    with pytest.raises(Malformed, match=r"board\.toml is empty\."):
        read(tmp_path, " \n")


def test_the_revised_board_has_the_printed_counts():
    zones = catalog.scenario("revised").zones
    assert len(zones) == 143
    assert sum(zone.kind == "sea" for zone in zones.values()) == 64
    assert sum(len(zone.borders) for zone in zones.values()) == 2 * 348


@pytest.mark.parametrize("name", [*catalog.SCENARIOS, str(CROWNS)])
def test_a_scenario_passes_its_checks_and_reads_back_as_written(name):
    scenario = catalog.scenario(name)
    assert catalog.parse(scenarios.write(scenario)) == scenario


@pytest.mark.parametrize("text", [EXAMPLE, OWN_TYPES], ids=["example", "own types"])
def test_the_manual_s_example_plays(text):
    tally = selfplay.run(catalog.setup(catalog.parse(text), {}), {}, games=1, rounds=4, seed=1)
    assert (tally.finished, tally.failures) == (1, [])


def test_the_manual_shows_what_the_check_prints():
    with pytest.raises(scenarios.Faulty) as faulty:
        catalog.parse(
            edited(EXAMPLE, '"Red"\nborders', '"Rde"\nborders', "South]\nvalue", "South]\nworth"), "shores.toml"
        )
    assert str(faulty.value) in MANUAL


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_as_windows_editors_save_it(tmp_path, encoding):
    text = EXAMPLE.replace("zones.Strait", 'zones."Strait"').replace("Strait", "Détroit")
    assert read(tmp_path, text.replace("\n", "\r\n") + "\x1a", encoding) == read(tmp_path, text)
    assert "Détroit" in read(tmp_path, text, encoding).zones


TOP = 'edition = "revised"'


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format = 1", "format = 2", "in format 2"),
        (TOP, 'edition = "global"', "no edition 'global'"),
        (TOP, f"dice = 12\n{TOP}", "six-sided"),
        (TOP, f'drawing = "revized"\n{TOP}', "Did you mean 'revised'?"),
        (TOP, f'drawing = "revised"\n{TOP}', "no shape for North, South"),
        (TOP, f'settings = {{ fog = "thick" }}\n{TOP}', "Use one of: on, off"),
        ('["North", "South", "Gull Rock"]', '["North", "Gull Rock"]', "South borders Strait, but Strait does not"),
        ('["North", "South", "Gull Rock"]', '["North", "Suoth", "Gull Rock"]', "Did you mean 'South'?"),
        ('["North", "South", "Gull Rock"]', '["North", "South", "Gull Rock"', "close the brackets"),
        ('borders = ["Strait"]', 'borders = "Strait"', "a list in [brackets]"),
        ('owner = "Red"', 'owner = "Green"', "'Green' is not a power"),
        ('owner = "Red"', 'onwer = "Red"', "Did you mean 'owner'?"),
        ('owner = "Red"', "owner = Red", "Put text in quotes"),
        ('owner = "Red"', "owner = “Red”", "straight quotes"),
        ('capital = "North"', 'capital = "Strait"', "'Strait' is not a land zone"),
        ('kind = "sea"', 'kind = "ocean"', "Use one of: "),
        ('team = "blue"', 'team = "bleu"', "Did you mean 'blue'?"),
        ("value = 5", 'value = "5"', "a whole number from 0 to 1,000,000, without quotes"),
        ("value = 5", "value = -5", "a whole number from 0"),
        ("value = 5", "dice = 6", "Move it above"),
        ('colour = "#b86b59"', 'colour = "red"', 'such as "#b86b59"'),
        ("infantry = 3", "infantery = 3", "Did you mean 'infantry'?"),
        ("infantry = 3", "destroyer = 3", "cannot start in North"),
        ("{ transport = 1 }", "{ transport = 1, tank = 3 }", "without transports"),
        ("{ transport = 1 }", "{ transport = 1, tank = 2 }", "without transports"),
        ("units.Blue", "units.Red", "which is an enemy's"),
        ("tank = 4", "tnak = 4", "Did you mean 'tank'?"),
        ('name = "Two Shores"', 'name = "Two\\u0007Shores"', "cannot be printed"),
        ('name = "Red"', 'name = "Red', "Close the quotes"),
    ],
)
def test_one_mistake_is_one_problem_on_its_line(old, new, said):
    [problem] = problems(edited(EXAMPLE, old, new))
    assert said in str(problem)
    assert problem.line == EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("attack = 1", "attack = 7", "unit_types.pikeman.attack: It is more than the 6 sides"),
        ('["factory"]', '["factory", "raids"]', "'raids' is not a trait of land units"),
        ('domain = "land"\n', "", "pikeman.domain: It is missing"),
        ('by = "capitals"', 'by = "capitols"', "Did you mean 'capitals'?"),
        ('by = "capitals"', 'by = "income"\n[[victory]]\nby = "income"', "can already win by income"),
        ("move = 1", "hold = 1", "Only a ship has a hold"),
        ("hits = 0", "hits = 0\ndefence = 1", "out of reach of hits"),
        ("[unit_types.keep]", '[unit_types.spy]\ndomain = "air"\ncost = 1\n[unit_types.keep]', "has already: spy"),
        ('by = "capitals"', 'by = "income"\nneed = 13', "there are only 12 to be had"),
    ],
)
def test_unit_types_and_goals_must_make_sense(old, new, said):
    [problem] = problems(edited(OWN_TYPES, old, new))
    assert said in str(problem)


def test_problems_of_every_sort_are_reported_together():
    text = edited(EXAMPLE, "ipcs = 10", "ipcs = ten", "value = 2", "value = 2.5", "tank = 2", "tonk = 2")
    text = edited(text, 'capital = "South"', 'capital = "Sooth"', 'colour = "#cdba96"\n', "")
    assert [(problem.line, problem.place) for problem in problems(text)] == [
        (13, ("powers", 0, "ipcs")),
        (19, ("powers", 1, "capital")),
        (24, ("powers", 2, "colour")),
        (38, ("zones", "South", "units", "Blue", "tonk")),
        (41, ("zones", "Gull Rock", "value")),
    ]


def test_a_file_past_the_limit_is_refused(tmp_path):
    with pytest.raises(Malformed, match="larger than the limit"):
        read(tmp_path, EXAMPLE + "#" * limits.MOST_BYTES)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("".join(f'[zones.z{n}]\nkind = "sea"\nborders = []\n' for n in range(2000)), "2,004 zones, and the limit is"),
        ("a." * 100_000 + "a = 1", "nested deeper"),
        ("a = " + "[" * 100_000, "nested deeper"),
        ("a = " + "9" * 10_000, "thousands of digits"),
    ],
    ids=["zones", "keys", "lists", "digits"],
)
def test_the_limits_hold(more, said):
    assert said in str(problems(EXAMPLE + more)[0])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b'"owner":"Red"', b'"owner":"Mauve"', "'Mauve' is not a power"),
        (b'"infantry":3', b'"submarine":3', "cannot start"),
    ],
)
def test_a_stored_scenario_is_held_to_the_same_checks(old, new, said):
    setup = catalog.setup(catalog.parse(EXAMPLE), {})
    catalog.check(setup)
    with pytest.raises(Malformed, match=said):
        catalog.check(edited(setup, old, new))


def test_a_scenario_s_settings_are_where_a_game_starts_from():
    scenario = msgspec.structs.replace(catalog.parse(EXAMPLE), settings={"fog": "off"})
    assert not catalog.rules(catalog.setup(scenario, {})).fog
    assert catalog.rules(catalog.setup(scenario, {"fog": "on"})).fog
