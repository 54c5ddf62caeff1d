"""Cards, armies and deployment."""

import pytest

from blindplay.engine.errors import Malformed
from blindplay.tactical import armies, card_files
from blindplay.tactical.orders import Deploy, Muster
from tests.rules.skirmish.kit import Field, card, refused

STARTERS = b"""name,nation,type,subtype,year,cost,front,rear,speed,vs_soldier,vs_vehicle,abilities
Rifles,any,soldier,,1939,3,4,4,1,8/5/0,2/0/0,close_assault:6
Officer,any,soldier,,1939,6,4,4,1,6/4/0,1/0/0,commander:2
Sniper,any,soldier,,1939,8,3,3,1,5/5/5,0/0/0,crack_shot
AT gun,any,soldier,artillery,1940,9,3,3,0,4/3/3,12/10/8,relocate:2
Flak,any,soldier,artillery,1939,8,3,3,0,8/8/6,5/4/3,antiair;relocate:1
Truck,any,vehicle,,1939,4,2,1,4,0/0/0,0/0/0,transport
Tank,any,vehicle,,1942,21,5,4,4,8/7/5,12/10/8,
Plane,any,aircraft,,1941,15,4,4,0,8/5/0,6/4/0,
Mines,any,obstacle,,1939,2,,,,,,minefield
"""


def check(units, limit=100):
    return armies.check(units, armies.standard_cards(), limit)


def test_the_starter_cards_are_among_the_standard_ones():
    """MIN-CRD-1"""
    cards = card_files.read_cards(STARTERS)
    assert set(cards) < set(armies.standard_cards())
    flak = cards[4]
    assert (flak.subtype, flak.cost, flak.speed, flak.vs_vehicle, flak.level("relocate")) == (
        "artillery",
        8,
        0,
        (5, 4, 3),
        1,
    )


@pytest.mark.parametrize(
    ("column", "value"),
    [
        *[("name", "rifles"), ("name", ""), ("nation", ""), ("type", "ship"), ("subtype", "mortar")],
        *[("year", "1935"), ("year", "1946"), ("cost", "0"), ("cost", "100.5"), ("cost", "2.25"), ("cost", "nan")],
        *[("front", "0"), ("front", "11"), ("front", ""), ("rear", "2.5"), ("speed", "7"), ("speed", "-1")],
        *[("vs_soldier", "21/0/0"), ("vs_soldier", "8/5"), ("vs_vehicle", "8/5/2000")],
        *[("abilities", name) for name in ("stealth", "commander", "antiair:2", "wire", "transport")],
    ],
)
def test_a_bad_value_refuses_the_file_by_row_and_column(column, value):
    """MIN-CRD-1"""
    rows = [line.split(",") for line in STARTERS.decode().splitlines()]
    rows[3][rows[0].index(column)] = value
    with pytest.raises(Malformed, match=f"^Row 4, column {column}: "):
        card_files.read_cards("\n".join(map(",".join, rows)).encode())


def test_an_obstacle_leaves_its_values_empty():
    """MIN-CRD-1"""
    with pytest.raises(Malformed, match=r"Row 10, column speed: '2' must be empty"):
        card_files.read_cards(STARTERS.replace(b"2,,,,,,mine", b"2,,,2,,,mine"))


def test_case_1_the_limit_and_the_share_of_obstacles():
    """MIN-ARM-1, MIN-ARM-2"""
    assert check({"Rifles": 30, "Mines": 5}) == armies.Verdict(True, 100, [])
    assert ["MIN-ARM-2" in each for each in check({"Rifles": 10, "Mines": 6}).problems] == [True]
    assert ["MIN-ARM-1" in each for each in check({"Rifles": 30, "Mines": 5, "Wire": 0, "Militia": 1}).problems] == [
        True
    ]
    assert check({"Rifles": 10, "Mines": 6}, limit=120).legal


def test_every_problem_is_listed_at_once():
    cards = [*armies.standard_cards(), card("T-34", nation="USSR"), card("Chi-Ha", nation="Japan")]
    units = {"Tank": 5, "Mines": 6, "T-34": 1, "Chi-Ha": 1, "Rifle": 1, "Plane": 1}
    verdict = armies.check(units, cards, 100, aircraft=False)
    words = ["Is it Rifles?", "42 over the limit", "Obstacles cost 12", "USSR (T-34); Japan (Chi-Ha)", "no aircraft"]
    assert [word in problem for word, problem in zip(words, verdict.problems, strict=True)] == [True] * 5


@pytest.mark.parametrize(
    ("nations", "legal"),
    [
        ("UK, Greece", True),
        ("US, Poland 1944", True),
        ("US, UK, Greece", False),
        ("US, Poland 1939", False),
        ("Germany, Hungary, Rumania, Slovakia, Italy, any", True),
        ("U.S.A., Great Britain, Australia, Canada, South Africa, Poland 1940, France 1941", True),
        ("France 1940, Belgium, UK", True),
        ("France 1940, US", False),
        ("France 1940, France 1944, Belgium", True),
        ("Poland 1939, Poland 1944", True),
        ("Poland 1939, Free Polish, UK", False),
        ("Nationalist China, US, UK", True),
        ("Nationalist China, Canada", False),
        ("USSR, Soviet Union", True),
        ("USSR, US", False),
        ("Japan, Germany", False),
        ("Finland, FINLAND, any", True),
        ("Finland, Germany", False),
        ("Finland, Sweden", False),
    ],
)
def test_case_2_the_whole_army_fits_one_group(nations, legal):
    """MIN-ARM-3, MIN-ARM-4, MIN-ARM-5"""
    cards = [
        card(each, nation=each.rstrip("0123456789 "), year=int(each[-4:]) if each[-1].isdigit() else 1942)
        for each in nations.split(", ")
    ]
    assert armies.check({each.name: 1 for each in cards}, cards, 100).legal == legal


@pytest.mark.parametrize("limit", ["50", "75", "100", "150", "200", "300"])
@pytest.mark.parametrize("aircraft", ["on", "off"])
def test_every_game_has_a_ready_made_army_that_can_be_deployed_at_a_click(limit, aircraft):
    field = Field(settings={"limit": limit, "aircraft": aircraft})
    field.give(*field.view().question.prompt.options[0].orders, team="axis")
    field.give(Muster({"Rifles": 1}), team="allies")
    field.give(*field.preview().suggestion.orders)
    assert int(limit) * 2 / 3 <= field.rules.check_army(next(iter(field.rules.ready_made.values()))).cost <= int(limit)
    assert not field.told("axis", "left_out")


def test_a_draft_takes_an_illegal_army_and_a_commit_does_not():
    """MIN-ARM-1, MIN-WIN-3"""
    field = Field()
    assert "over the limit" in field.preview(Muster({"Tank": 5})).problem
    for orders, words in [
        ([Muster({"Tank": 5})], "over the limit"),
        ([Muster({"Plane": 1})], "no soldier or vehicle"),
        ([], "Choose an army"),
        ([Muster({"Fort": 1}, (card("Fort", front=11),))], "front must be from 1 to 10"),
        ([Muster({"A": 1}, (card("A"), card("a")))], "Two cards"),
    ]:
        with refused(words):
            field.give(*orders)


def test_own_cards_replace_standard_ones_unless_the_game_forbids_them():
    order = Muster({"tank": 20}, (card("Tank", cost=5), card("Unused")))
    cards = Field().give(order).view("axis").position.cards
    assert cards == {"axis": {"Tank": order.cards[0]}, "allies": {}}
    with refused("standard cards"):
        Field(settings={"cards": "standard"}).give(order)


def mustered(units, cards=(), **more):
    return Field(**more).give(Muster(units, cards), team="axis").give(Muster({"Rifles": 1}), team="allies")


def test_both_deploy_at_once_within_five_hexes_and_see_nothing_until_both_have():
    """MIN-SET-1"""
    field = Field().give(Muster({"Truck": 1, "Rifles": 1, "Plane": 1}), team="axis")
    assert field.view("axis").waiting == ["allies", "axis"]
    assert {name[0] for name in field.hints("axis-1", team="axis").reachable} == set("ABCDE")
    for orders, words in [
        ([Deploy("axis-1", "F7")], "within 5"),
        ([Deploy("axis-1", "E7")], "Still to be deployed: Rifles"),
    ]:
        with refused(words):
            field.give(*orders, team="axis")
    with refused("no soldier, vehicle or obstacle"):
        field.give(Deploy("axis-3", "E7"), team="axis")
    field.give(Deploy("axis-1", "E7", "S"), Deploy("axis-2", "E7", aboard="axis-1"), team="axis")
    field.give(Muster({"Rifles": 1}), team="allies")
    assert field.seen("allies") == []
    with refused("within 5"):
        field.give(Deploy("allies-1", "L7"))
    field.give(Deploy("allies-1", "M7"))
    assert field.seen("allies") == ["Truck E7"]
    assert (field["axis-1"].facing, field["axis-2"].aboard, field["axis-3"].hex) == ("S", "axis-1", "")


def test_deployment_keeps_to_stacking_and_terrain_and_can_be_changed():
    """MIN-SET-1, MIN-STK-1"""
    field = mustered({"Truck": 2, "Rifles": 3, "AT gun": 1}, marsh="A1", water="A2")
    three = [Deploy(f"axis-{n}", "C3") for n in (1, 3, 4)]
    for orders, words in [
        ([*three, Deploy("axis-5", "C3")], "full"),
        ([three[0], Deploy("axis-2", "C3")], "full"),
        ([Deploy("axis-1", "A1")], "marsh"),
        ([Deploy("axis-3", "A2")], "water"),
        ([three[0], Deploy("axis-6", "C3", aboard="axis-1")], "seat"),
    ]:
        with refused(words):
            field.preview(*orders)
    units = field.preview(*three, Deploy("axis-5", "C3", aboard="axis-1"), Deploy("axis-1", "D4")).position.units
    assert [unit.hex for unit in units.values()] == ["D4", "", "C3", "C3", "D4", ""]


def test_what_finds_no_room_stays_out():
    """MIN-SET-1"""
    field = mustered({"Cart": 67}, (card("Cart", cost=1),))
    field.give(*field.preview().suggestion.orders)
    assert len(field.view("axis").position.units) == 5 * 13
    assert "2 \N{MULTIPLICATION SIGN} Cart" in field.told("axis", "left_out")[0]


def test_obstacles_lie_in_their_owners_half_away_from_the_objective_one_to_a_place():
    """MIN-OBS-1"""
    field = mustered({"Mines": 1, "Pillbox": 1, "Wire": 2, "Rifles": 1})
    for orders, words in [
        ([Deploy("axis-1", "H7")], "next to the objective"),
        ([Deploy("axis-1", "I2")], "your half"),
        ([Deploy("axis-3", "H2", "SE")], "your half"),
        ([Deploy("axis-3", "H2")], "Wire lies on a side"),
        ([Deploy("axis-1", "H2"), Deploy("axis-2", "H2")], "already"),
        ([Deploy("axis-3", "H2", "S"), Deploy("axis-4", "H3", "N")], "already"),
    ]:
        with refused(words):
            field.preview(*orders)
    laid = [Deploy("axis-1", "H2"), Deploy("axis-2", "G7"), Deploy("axis-3", "H2", "S"), Deploy("axis-4", "H2", "N")]
    field.give(*laid, Deploy("axis-5", "A1"))
    assert [each.place for each in field.game.world.obstacles] == ["H2", "G7", "H2/H3", "H1/H2"]
