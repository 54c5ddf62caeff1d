"""The rules in words: complete, true to the settings, and open to later packs."""

import ast
import re
from functools import cache
from itertools import pairwise
from random import Random

import msgspec
import pytest

from blindplay import catalog, reference
from blindplay.bots import selfplay
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine.game import Game
from spy.rules import tables
from tests.house import combinations
from tests.servers import ROOT

RULE_ID = re.compile(r"\b(?!UTF-|SHA-)[A-Z]{2,}(?:-[A-Z]+)?-\d+\b")
SCENARIO = catalog.scenario("revised")
OPENING = {f"OPEN-{number}" for number in range(1, 6)}
SOURCE = [path for top in ("blindplay", "moderator", "teams", "spy") for path in (ROOT / top).rglob("*.py")]
BOARD_GAME = [path for path in SOURCE if not {"tactical", "house"} & set(path.relative_to(ROOT).parts)]


def variants(scenario):
    return [{}, *({each.name: list(each.values)[-1]} for each in catalog.settings(scenario) if not each.help)]


def house_variants(name):
    """Each switch alone, each preset and all presets at once: blind, with live reactions, and in the open."""
    presets = combinations.presets(name)
    choices = [*combinations.alone(name), *presets, {key: value for each in presets for key, value in each.items()}]
    return [switches | manner for switches in choices for manner in ({}, {"blind.reactions": "live"}, {"fog": "off"})]


VARIANTS = [settings for settings in variants(SCENARIO) if "fog" not in settings]


def rules_of(settings, scenario=SCENARIO):
    return catalog.rules(catalog.setup(scenario, settings))


@cache
def games(name):
    scenario = catalog.scenario(name)
    return [rules_of(settings, scenario) for settings in [*variants(scenario), *house_variants(name)]]


def texts(book):
    return {rule.id: rule.text for section in book.sections for rule in section.rules}


def in_force(**settings):
    return texts(reference.of(rules_of(settings)))


def cited_in(paths):
    """The ids in the source's strings, but for docstrings."""
    found = set()
    for path in paths:
        nodes = list(ast.walk(ast.parse(path.read_text())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        strings = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
        found.update(id for text in strings if isinstance(text, str) for id in RULE_ID.findall(text))
    return found


@pytest.fixture(scope="module")
def cited():
    """By all but the other editions and open play."""
    found = cited_in(p for p in BOARD_GAME if p.parent.parent.name != "editions" and p.stem != "plain_sight")
    return {id for id in found if not id.startswith(("NAV-", "FW-"))}


def test_every_rule_that_a_house_rule_cites_has_an_entry():
    cited = cited_in(path for path in SOURCE if "tactical" not in path.parts)
    assert {"NAV-SEQ-3", "FW-LMN-1"} < cited
    assert cited <= {id for name in combinations.BOARDS for rules in games(name) for id in texts(reference.of(rules))}


@pytest.mark.parametrize("name", combinations.BOARDS)
def test_every_rule_that_an_edition_cites_has_an_entry(name):
    edition = catalog.scenario(name).edition
    own = cited_in(path for path in SOURCE if path.parent.name == edition or path.stem == "plain_sight")
    assert "ED-SUB-1" in own
    assert own <= {id for rules in games(name) for id in texts(reference.of(rules))}


@pytest.mark.parametrize("fog", ["on", "off"])
@pytest.mark.parametrize("name", ["anniversary-1941", "classic"])
def test_a_round_of_play_cites_only_rules_in_force(name, fog):
    rules = rules_of({"fog": fog}, catalog.scenario(name))
    game = Game.new(rules, "reference")
    game.advance()
    commits = selfplay.play(game, {team: RandomPlayer(rules, Random(team)) for team in rules.teams}, 1)
    told = {notice.rule for commit in commits for notices in commit.outcome.notices.values() for notice in notices}
    assert "CONTACT-4" in told
    assert told - {None} <= texts(reference.of(rules)).keys()


@pytest.mark.parametrize("settings", VARIANTS, ids=str)
def test_every_rule_that_a_game_can_cite_has_an_entry(cited, settings):
    out_of_play = OPENING if settings.get("blind.opening") == "off" else set()
    out_of_play = out_of_play | {"BID-1", "REACT-3"}
    if settings.keys() & {"bid.axis", "bid.allies"}:
        out_of_play.remove("BID-1")
    if settings.get("blind.reactions") == "live":
        out_of_play.remove("REACT-3")
    entries = in_force(**settings).keys()
    assert {"SUB-3", "CORE-TRN-1"} < cited
    assert cited - entries <= out_of_play
    assert not entries & out_of_play


@pytest.mark.parametrize("name", combinations.BOARDS)
def test_entries_point_only_to_rules_in_force(name):
    dangling = {}
    for rules in games(name):
        entries = texts(reference.of(rules))
        pointers = ((rule, id) for rule, text in entries.items() for id in RULE_ID.findall(text))
        dangling = {(rule, id): rules.settings for rule, id in pointers if id not in entries} | dangling
    assert dangling == {}


def test_every_entry_is_for_a_tested_rule_and_can_be_in_force():
    tested = {id for path in (ROOT / "tests" / "rules").rglob("*.py") for id in RULE_ID.findall(path.read_text())}
    every = [rules for name in combinations.BOARDS for rules in games(name)]
    packs = {pack.name for rules in every for pack in rules.packs}
    entries = [entry for pack in sorted(packs) for chapter in reference.written(pack) for entry in chapter.entries]
    ids = {entry.id for entry in entries}
    assert [entry.id for entry in entries if entry.id not in tested] == []
    assert [entry.id for entry in entries if not any(entry.holds(rules.settings) for rules in every)] == []
    assert [entry.id for entry in entries if entry.beside not in {None, *ids}] == []


@pytest.mark.parametrize(
    ("setting", "value", "rule", "usual", "changed"),
    [
        ("blind.free_looks", "power", "BORDER-1", "from each territory is free", "of your turn is free"),
        ("blind.flight_reports", "path", "PLANE-3", "on one enemy territory", "on every enemy territory"),
        ("blind.overflights", "all", "SCOUT-4", "the enemy scouts", "all the enemy fighters"),
        ("blind.good_reports", "all", "REPORT-3", "leave out subs, spies", "count everything"),
        ("blind.casualties", "ask", "REACT-4", "defender is not asked", "defender chooses"),
        ("victory.cities", "12", "REV-WIN-1", "holding 9 victory", "holding 12 victory"),
    ],
)
def test_a_setting_changes_its_rule_and_no_other(setting, value, rule, usual, changed):
    before, after = in_force(), in_force(**{setting: value})
    assert usual in before.pop(rule)
    assert changed in after.pop(rule)
    assert before == after


def test_the_figures_in_the_text_are_those_that_are_played():
    def bands(lows):
        closed = [f"{low}-{above - 1}" for low, above in pairwise(lows)]
        return f"{', '.join(closed)} or {lows[-1]}+"

    destroyer, capital = tables.DESTROYER, tables.CAPITAL_SHIP
    figures = {
        "REPORT-1": bands(tables.GOOD_BANDS),
        "REPORT-2": bands(tables.UNRELIABLE_BANDS),
        "SPY-2": f"killed on {tables.SPY_KILLED_ON}",
        "SPY-7": f"seen on {tables.FERRY_SEEN_ON}",
        "PLANE-2": f"hits on {tables.FLAK_HITS_ON}",
        "SCOUT-2": f"{tables.SCOUT_EXTRA_RANGE} spaces more",
        "BORDER-1": f"costs {tables.LOOK_FEE} IPC",
        "SUB-2": f"a destroyer on {destroyer.spots_on}, a battleship or a carrier on {capital.spots_on}",
        "SUB-3": f"sinks it on {destroyer.sinks_on}, a battleship or a carrier on {capital.sinks_on}",
        "YARD-1": f"only {tables.SHIPYARD_ATTACK}, or {tables.SHIPYARD_ATTACK_BY_TYPE['battleship']} for a battleship",
        "TURN-1": ", ".join(f"{n} {phase}" for n, phase in enumerate(rules_of({}).describe().phases, start=1)),
    }
    entries = in_force()
    assert [rule for rule, figure in figures.items() if figure not in entries[rule]] == []


EDITION = """
[[section]]
title = "Moving"
rule = [{id = "A-1", title = "", text = "one"}, {id = "A-2", title = "", text = "two"}]
[[section]]
title = "Fighting"
rule = [{id = "A-3", title = "", text = "three"}]
"""
HOUSE_RULE = '''
[[section]]
title = "Digging"
before = "Fighting"
rule = [{id = "B-1", title = "", text = """
Dig {depth}
deep.

Rest."""}]
[[section]]
title = "Moving"
rule = [{id = "B-2", title = "", text = "new"}, {id = "A-1", title = "", text = "changed"}]
[[section]]
title = "Fighting"
rule = [{id = "A-3", title = "", text = "", when = {depth = "9"}}]
'''


def test_a_later_pack_adds_replaces_and_withdraws():
    def book(depth):
        sections = reference.compose([*reference.read(EDITION), *reference.read(HOUSE_RULE)], {"depth": depth}).sections
        return [(section.title, [rule.text for rule in section.rules]) for section in sections]

    moving = ("Moving", ["changed", "two", "new"])
    assert book("1") == [moving, ("Digging", ["Dig 1 deep.\nRest."]), ("Fighting", ["three"])]
    assert book("9") == [moving, ("Digging", ["Dig 9 deep.\nRest."])]


def test_an_entry_can_depend_on_another_rule_and_continue_an_earlier_one():
    later = """
        [[section]]
        title = "Moving"
        rule = [{id = "A-1", text = "more", continues = true, beside = "A-3"}, {id = "A-2", text = "", beside = "Z-1"}]
    """
    book = reference.compose([*reference.read(EDITION), *reference.read(later)], {})
    assert texts(book) == {"A-1": "one\nmore", "A-2": "two", "A-3": "three"}


def test_a_misspelt_field_is_refused():
    with pytest.raises(msgspec.ValidationError, match="wen"):
        reference.read(HOUSE_RULE.replace("when", "wen"))
