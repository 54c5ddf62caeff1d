import pytest

from blindplay import catalog
from blindplay.engine.errors import Malformed
from blindplay.typed.names import Names
from blindplay.typed.spelling import match

NAMES = Names(catalog.rules(catalog.setup(catalog.scenario("revised"), {})))


@pytest.mark.parametrize(
    ("zone", "spellings"),
    [
        ("Sea Zone 5", "sz 5|sz5|5 sea zone|SZ05|5sz|Z5|sea\u00a0zone 5"),
        ("Karelia S.S.R.", "Karelia|karelia ssr|KAR|Leningrad|Karélia"),
        ("Western Europe", "W. Europe|WEur|WE|west europe"),
        ("Eastern Canada", "E Can|ecan"),
        ("United Kingdom", "UK|U.K.|the UK"),
        ("Ukraine S.S.R.", "Ukr"),
        ("Western United States", "WUS|W. USA|Western US"),
        ("French Indochina", "FIC|Indochina"),
        ("Philippine Islands", "Philippines"),
    ],
)
def test_a_zone_goes_by_many_names(zone, spellings):
    assert {NAMES.zones.find(text) for text in spellings.split("|")} == {zone}


def test_every_zone_is_found_by_its_name_in_any_case():
    for zone in NAMES.rules.board.zones:
        assert NAMES.zones.find(zone.upper()) == zone


def test_another_boards_names_are_read_the_same_way():
    board = ["5 Sea Zone", "51 Sea Zone", "São Tomé", "Côte d'Ivoire", "Москва"]
    found = [match(text, board, "zone") for text in ("sz5", "sao tome", "cote divoire", "моск")]
    assert found == ["5 Sea Zone", "São Tomé", "Côte d'Ivoire", "Москва"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Europe", "could be any of: Eastern Europe, Southern Europe, Western Europe."),
        ("US", "could be any of: Central United States, Eastern United States, Western United States."),
        ("sz", "Sea Zone 8 and 56 more."),
        ("Kareila", "Did you mean Karelia S.S.R.?"),
        ("sz 99", "There is no zone 'sz 99'."),
        ("9" * 9000, "There is no zone"),
    ],
    ids=lambda value: value[:12],
)
def test_a_name_that_is_not_clear_is_never_guessed(text, message):
    with pytest.raises(Malformed) as refusal:
        NAMES.zones.find(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    ["3 inf, 1 arm", "3inf+1tnk", "3x INF and a tank", "inf x3, armour", "three infantry 1 tank", "inf\u00d73 & tank"],
)
def test_a_list_of_units_keeps_its_order(text):
    assert NAMES.counts(text) == [("infantry", 3), ("tank", 1)]


def test_forum_abbreviations():
    found = NAMES.counts("rtl, 2 ftrs, fig, bmb, ap, trn, ss, dd, cv, ac, bb, ic, 1 aa gun, 2 spies, spy plane")
    assert ", ".join(name for name, _ in found) == (
        "artillery, fighter, fighter, bomber, transport, transport, submarine, destroyer, carrier, carrier, "
        "battleship, factory, aa gun, spy, spy plane"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [("2 tnaks", "Did you mean tank"), ("3 t", "tank, transport"), ("4", "not a number"), ("1001 inf", "too many")],
)
def test_a_bad_list_of_units_says_why(text, message):
    with pytest.raises(Malformed, match=message):
        NAMES.counts(text)
