"""What the importer makes of a TripleA game, on a small map of our own."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from blindplay import catalog, reference
from blindplay.bots import selfplay
from blindplay.engine.errors import Malformed
from blindplay.strategic.scenario import Canal, Design, Victory
from tests.commands import run
from tests.scenarios.kit import EXAMPLE, ISLES, XML, attaching, convert, edited, isles, isles_zip, placing, setting

PLAIN = convert(XML)
RIDER = '<option name="canBlitz" value="true"/>'
ALLIANCES = '<alliance player="Gulls" alliance="North League"/>', '<alliance player="Seals" alliance="South"/>'


def rider(**options):
    return RIDER, "".join(f'<option name="{name}" value="{value}"/>' for name, value in options.items())


def test_the_board_is_read():
    zones = PLAIN.zones
    assert {name: (zone.kind, zone.value, zone.owner) for name, zone in zones.items()} == {
        "Norhaven": ("land", 6, "Gulls"),
        "Moor": ("land", 2, "Neutral"),
        "Südport": ("land", 6, "Seals"),
        "Reef": ("land", 1, "Seals"),
        "Crag": ("impassable", 0, None),
        "West Sea": ("sea", 0, None),
        "East Sea": ("sea", 0, None),
    }
    assert zones["Moor"].borders == ("Crag", "Norhaven", "Südport")
    assert zones["Moor"].units == {"Neutral": {"pike man": 2}}
    assert zones["East Sea"].units == {"Seals": {"cog": 1, "pike man": 3}}
    assert PLAIN.canals == (Canal("Moor Sound", ("East Sea", "West Sea"), ("Moor",)),)
    assert (PLAIN.name, PLAIN.edition, PLAIN.dice, PLAIN.unsupported) == ("Twin Isles", "revised", 8, ())
    assert PLAIN.victory == (Victory("cities", 3),)


def test_the_powers_come_in_the_order_of_their_turns_with_their_own_prices():
    assert PLAIN.teams == {"northleague": "North League", "south": "South"}
    assert [(each.name, each.team, each.ipcs, each.capital, each.prices, each.cannot_buy) for each in PLAIN.powers] == [
        ("Gulls", "northleague", 8, "Norhaven", {}, ("keep",)),
        ("Seals", "south", 9, "Südport", {"pike man": 3}, ("rider", "keep")),
        ("Neutral", "neutral", 0, None, {}, ()),
    ]


def test_unit_options_become_stats_and_traits():
    assert PLAIN.unit_types == {
        "pike man": Design("land", 2, 2, 3, 1, plural="pike men", size=2),
        "rider": Design("land", 5, 5, 2, 2, ("blitzes",), size=0),
        "cog": Design("sea", 6, 1, 2, 2, hold=6),
        "keep": Design("land", 1, traits=("factory",), hits=0, size=0),
    }


@pytest.mark.parametrize(
    ("options", "field", "value"),
    [
        ({"isTwoHit": "true"}, "hits", 2),
        ({"HitPoints": 3}, "hits", 3),
        ({"attackRolls": 2}, "shots", 2),
        ({"maxBuiltPerPlayer": 4}, "limit", 4),
        ({"isAir": "True", "carrierCost": 1, "isStrategicBomber": "true"}, "traits", ("raids", "carrier-based")),
        ({"isSea": "true", "canEvade": "true", "isFirstStrike": "true"}, "traits", ("submerges",)),
        ({"attack": 0, "defense": 0, "isAA": "true", "attackAA": 1, "attackAAmaxDieSides": 4}, "flak", 2),
        ({"movement": 0, "canProduceUnits": "true", "canProduceXUnits": 5}, "output", 5),
    ],
    ids=str,
)
def test_each_option_is_read(options, field, value):
    assert getattr(isles(*rider(**options)).unit_types["rider"], field) == value


@pytest.mark.parametrize("fog", ["on", "off"])
def test_it_plays(fog):
    tally = selfplay.run(catalog.setup(PLAIN, {"fog": fog}), {}, games=1, rounds=3, seed=1)
    assert (tally.finished, tally.failures) == (1, [])


@pytest.mark.parametrize(
    "variant",
    [
        XML.replace("ttach", "ttatch").replace("isImpassable", "isImpassible").replace("PUs", "IPCs"),
        XML.replace('"victoryCity" value="1"', '"victoryCity" value="true"'),
        "\n \n" + XML.replace("\n", "\r\n"),
        XML.encode("utf-8-sig"),
        XML.encode("utf-16"),
        XML.encode("cp1252"),
        XML.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        edited(XML, "</map>", '<connection t1="Moor" t2="Norhaven"/><connection t1="Moor" t2="Moor"/></map>'),
    ],
    ids=["1.2", "true", "blank lines", "mark", "utf-16", "misdeclared", "latin-1", "repeated borders"],
)
def test_old_spellings_and_other_ways_of_saving_read_the_same(variant):
    assert convert(variant) == PLAIN


def test_players_without_alliances_fight_a_free_for_all():
    scenario = isles(
        ALLIANCES[0], "", ALLIANCES[1], "", "North League Total", "Gulls Total", "South Total", "Seals Total"
    )
    assert scenario.teams == {"gulls": "Gulls", "seals": "Seals"}


def test_a_player_without_a_turn_is_idle_on_its_team_or_else_neutral():
    more = '<player name="Terns"/><player name="Crabs"/><alliance player="Terns" alliance="South"/></playerList>'
    powers = isles("</playerList>", more).powers
    assert [(each.name, each.team) for each in powers if each.idle][:2] == [("Terns", "south"), ("Crabs", "neutral")]


def test_a_power_may_have_several_capitals_and_its_first_is_one_that_it_holds():
    [_, seals, _] = isles(*attaching("Territory", "Moor", capital="Seals", victoryCity=1)).powers
    assert (seals.capital, seals.other_capitals) == ("Südport", ("Moor",))


@pytest.mark.parametrize(
    ("changes", "edition"),
    [
        (('"WW2V2"', '"WW2V3"'), "anniversary"),
        (('"WW2V2"', '"Choose AA Casualties"'), "classic"),
    ],
)
def test_the_nearest_edition_is_chosen(changes, edition):
    assert isles(*changes).edition == edition


@pytest.mark.parametrize("closing", [setting("Neutrals Are Impassable"), setting("neutralCharge", 9999999)])
def test_a_map_may_close_its_neutrals(closing):
    assert isles(*closing).zones["Moor"].kind == "impassable"


def test_bounds_on_a_power_are_kept():
    bounds = attaching("Rules", "Gulls", movementRestrictionTerritories="Reef", movementRestrictionType="disallowed")
    scenario = isles(*bounds, *setting("Movement By Territory Restricted"))
    assert (scenario.powers[0].cannot_enter, scenario.unsupported) == (("Reef",), ())


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (attaching("Trigger", "Gulls", "triggerAttachment1", placement="Moor:rider"), "Scripts: the map's triggers"),
        (attaching("PoliticalAction", "Gulls", relationshipChange="a:b:c"), "Politics: politics are not played"),
        (attaching("Weather", "Moor", rain="true"), "Unknown: attachments of the kind “weather” have no effect (Moor)"),
        (attaching("Tech", "Seals", jetPower="true"), "no power starts with a technology (Seals). [jetPower]"),
        (attaching("Player", "Seals", retainCapitalNumber=0), "when its last capital falls (Seals)"),
        (attaching("Territory", "West Sea", production=2), "nobody holds a sea zone"),
        (rider(isMarine=1), "Battles: marines get no bonus in a landing (rider). [isMarine]"),
        (rider(canTeleport="true"), "Unknown: the unit option “canTeleport” has no effect (rider)"),
        (rider(movement="1.5"), "movement is rounded"),
        ((*rider(canScramble="true"), *setting("Scramble Rules In Effect")), "planes do not scramble"),
        (setting("Low Luck"), "in the map, but not here, battles are fought by Low Luck"),
        (setting("Dragons Wake"), "setting “Dragons Wake” has no effect"),
        (setting("Gulls bid", 6), "bids are not given"),
        (setting("neutralCharge", 5), "costs nothing to invade, and not 5"),
        (setting("Tech Development"), "Research: there is none"),
        (setting("Land Battle Rounds", 3), "a battle goes on until"),
        (("</resourceList>", '<resource name="Oil"/></resourceList>'), "no extra resource is earned or spent (Oil)"),
        (("</sequence>", '<step name="tide" delegate="Tide"/></sequence>'), "a phase of the map's own is not played"),
        (('"rider" quantity="1"', '"rider" quantity="2"'), "sold singly"),
        (("</game>", "<weather/></game>"), "parts of the file are not read (<weather>)"),
        (("</map>", '<connection t1="Moor" t2="Atlantis"/></map>'), "does not define is left out (Atlantis)"),
        (('"Total Victory" value="true"', '"Total Victory" value="false"'), "a team wins with every enemy capital"),
    ],
)
def test_what_is_not_played_is_listed(changes, said):
    [note] = isles(*changes).unsupported
    assert said in note


@pytest.mark.parametrize("changes", [rider(canScramble="true"), rider(isMarine="false"), setting("Gulls bid", 0)])
def test_what_the_map_itself_does_not_play_is_not_listed(changes):
    assert isles(*changes).unsupported == ()


def test_the_list_is_in_the_game_s_rule_reference():
    book = reference.of(catalog.rules(catalog.setup(isles(*setting("Low Luck")), {})))
    assert "Low Luck" in book.sections[0].rules[0].text


@pytest.mark.parametrize(
    ("stack", "zone", "units"),
    [
        (("cog", "Norhaven", 2, "Gulls"), "West Sea", {"Gulls": {"cog": 3}}),
        (("pikeMan", "East Sea", 1, "Seals"), "Reef", {"Seals": {"pike man": 1}}),
        (("rider", "Südport", 2, "Gulls"), "Norhaven", {"Gulls": {"keep": 1, "rider": 5}}),
        (("rider", "Reef", 2, "Gulls"), "Reef", {"Gulls": {"rider": 2}}),
    ],
    ids=["aground", "overboard", "among enemies", "on empty enemy land"],
)
def test_a_unit_that_our_rules_do_not_allow_there_is_kept_and_listed(stack, zone, units):
    scenario = isles(*placing(*stack))
    assert scenario.zones[zone].units == units
    assert [note.partition(":")[0] for note in scenario.unsupported] == ["Set-up"]


def test_a_unit_with_the_name_of_one_of_ours_gets_another():
    assert "spy unit" in convert(XML.replace('"rider"', '"Spy"')).unit_types


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        (XML.replace('alliance="South"', 'alliance="North League"'), "does not have two sides"),
        (XML.replace("<unitPlacement", "<nothing"), "puts no units on the board"),
        (edited(XML, 'value="5"', 'value="five"'), "Line 78 gives attack of rider as 'five', which is not a number"),
        (edited(XML, "$Homes$:", "$Houses$:"), "'$Houses$', which is not a variable"),
        (edited(XML, "</map>", "</mop>"), "line 25: this is not well-formed XML (mismatched tag)"),
        ("<html><body>404</body></html>", "holds no TripleA game"),
        ("", "line 1: this is not well-formed XML"),
    ],
    ids=["one side", "no units", "number", "variable", "tag", "page", "empty"],
)
def test_a_refusal_names_its_cause(variant, cause):
    with pytest.raises(Malformed) as refusal:
        convert(variant)
    assert cause in str(refusal.value)


def test_the_command_takes_a_zip_a_folder_or_a_game_file(tmp_path):
    (tmp_path / "isles.zip").write_bytes(isles_zip())
    made = []
    for number, source in enumerate([tmp_path / "isles.zip", ISLES, ISLES / "map/games/twin_isles.xml"]):
        assert run("scenario", "import", source, "--out", tmp_path / f"{number}.toml", "--json") == {"unsupported": []}
        made.append(catalog.scenario(str(tmp_path / f"{number}.toml")))
    assert made[0] == made[1] == made[2]
    assert made[0].drawing.zones.keys() == PLAIN.zones.keys()
    assert [power.colour for power in made[0].powers[:2]] == ["#8fb4d9", "#c9a46b"]
    assert "No faults found" in run("scenario", "check", tmp_path / "0.toml")


def test_a_map_with_several_games_needs_one_named(tmp_path):
    (games := tmp_path / "map/games").mkdir(parents=True)
    (games / "a.xml").write_text(XML, "utf-8")
    (games / "late_war.xml").write_text(edited(XML, "Twin Isles", "Twin Isles 1944"), "utf-8")
    with pytest.raises(CommandError, match=r"Name one of: Twin Isles; Twin Isles 1944\. Give it with --game"):
        run("scenario", "import", tmp_path, "--out", tmp_path / "out.toml")
    for number, name in enumerate(["twin isles 1944", "late_war.xml"]):
        assert "Twin Isles 1944" in run(
            "scenario", "import", tmp_path, "--game", name, "--out", tmp_path / f"{number}.toml"
        )
    assert not (tmp_path / "out.toml").exists()


def test_an_import_replaces_an_earlier_one_unless_that_was_edited(tmp_path):
    out = tmp_path / "out.toml"
    for _ in range(2):
        run("scenario", "import", ISLES, "--out", out)
    out.write_bytes(mine := edited(out.read_bytes(), b"ipcs = 8", b"ipcs = 80"))
    with pytest.raises(CommandError, match="exists already"):
        run("scenario", "import", ISLES, "--out", out)
    assert out.read_bytes() == mine


def test_the_check_prints_its_problems_for_programs(tmp_path):
    (tmp_path / "bad.toml").write_text(edited(EXAMPLE, "value = 5", "value = -1"), "utf-8")
    with pytest.raises(CommandError, match="has 1 problem"):
        call_command("scenario", "check", str(tmp_path / "bad.toml"), "--json", stdout=(printed := StringIO()))
    [problem] = json.loads(printed.getvalue())["problems"]
    assert (problem["line"], problem["place"]) == (30, "zones.North.value")


@pytest.mark.parametrize(("alliance", "name"), [("Turkey", "Turkey side"), ("The_Horde", "Horde"), ("Danes", "Danes")])
def test_a_team_s_name_can_follow_the(alliance, name):
    assert name in convert(XML.replace('"South', f'"{alliance}')).teams.values()
