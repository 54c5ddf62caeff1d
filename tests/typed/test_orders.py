import re
from pathlib import Path
from random import Random

import pytest

from blindplay.engine.errors import Illegal, Malformed
from blindplay.typed.names import Names
from tests.typed.reading import asked, drafted, printed, typed

MANUAL = (Path(__file__).parents[2] / "docs/typing.md").read_text("utf-8")
ATTACKING = printed("Soviet Union, Combat Movement")
BOUGHT = "\nin reserve: Germany 10 infantry, 2 tanks"


@pytest.mark.parametrize(("phase", "text", "lines"), re.findall(r"^\| (.+?) \| `(.+?)` \| (.+) \|$", MANUAL, re.M))
def test_the_manuals_examples(phase, text, lines):
    assert "; ".join(drafted(printed(f"Germany, {phase}") + BOUGHT, text)) == lines


def test_the_manuals_names():
    rules, _ = asked(ATTACKING)
    rows = re.findall(r"^\| ([^|]+) \| (`[^|]+`) \|$", MANUAL, re.M)
    assert len(rows) == 6
    for meant, spellings in rows:
        for text in re.findall("`(.+?)`", spellings):
            if meant[0].isdigit():
                assert Names(rules).counts(text) == [(meant[2:], int(meant[0]))]
            else:
                assert Names(rules).zones.find(text) == meant


def test_the_manuals_turn_is_taken_a_phase_at_a_time():
    text, taken = MANUAL.split("```\n")[1], []
    for phase in ("Develop Weapons", "Purchase", "Spying", "Combat Movement", "Non-Combat", "Place"):
        reading, _ = typed(printed(f"Germany, {phase}") + BOUGHT, text)
        assert reading.problems == []
        text = reading.rest
        taken.append((len(reading.entries), reading.waiting))
    assert (taken, text) == ([(0, 6), (1, 5), (0, 5), (1, 4), (2, 2), (2, 0)], "")


@pytest.mark.parametrize(
    "text",
    [
        "3 inf, 1 arm Archangel -> West Russia",
        "3 INF 1 ARM ARCH→WRUS",
        "3 inf + 1 arm: Archangel => W. Russia",
        "move 3 inf and a tank from Archangel to West Russia.",
        "3 infantry and 1 armour moved from Archangel to West Russia",
        "3 inf, 1 arm to WRus from Arch",
        "Archangel --> West Russia: 3 inf, 1 arm",
        "Archangel: 3 inf, 1 arm > West Russia",
        "West Russia: 3 inf, 1 arm (Archangel)",
        "Attack West Russia:\n- 3 inf, 1 arm from Archangel",
        "all Archangel -> West Russia",
        "\ufeff1) 3\u00a0inf, 1\u202farm Archangel \u2013 West Russia\r\n\r\n",
        "[list][*][color=#ff0000]3 inf, 1 arm[/color] Archangel -&gt; West Russia[/list]",
        "> • **3 inf, 1 arm** `Archangel` \u2014> West Russia // 2 more; later",
        "3 inf, 1 arm Archangel -> West Russia (the main blow)",
        "3 inf, 1 arm Archangel -> West Russia - should do",
        "Russia 1\n## Combat Move - Russians\n\t3 inf, 1 arm Archangel -> West Russia;",
        "Combat: 3 inf, 1 arm Archangel -> West Russia",
        "6. Combat Movement Phase\n3 inf, 1 arm Archangel -> West Russia",
    ],
)
def test_however_a_move_is_written_it_reads_the_same(text):
    assert drafted(ATTACKING, text) == ["3 infantry, 1 tank: Archangel → West Russia"]


@pytest.mark.parametrize(
    "text",
    [
        "Germans buy 8 infantry and 1 carrier; Remaining resources: 0 PUs;",
        "Purchase (40): 8 inf (24), 1 AC (16)",
        "8 inf = 24\n1 cv - 16",
        "buy 8 inf, 1 ac for 40 IPCs, save 0",
    ],
)
def test_a_purchase_may_show_its_sums(text):
    assert drafted(printed("Germany, Purchase"), text) == ["Germany buys 8 infantry", "Germany buys 1 carrier"]


def test_a_bid_is_spent_by_power():
    case = "rules bid.axis=9"
    assert drafted(case, "Japan: 2 inf\nGermany 3 cash") == ["Japan buys 2 infantry", "Germany keeps 3 IPCs"]
    assert typed(case, "2 inf")[0].problems[0].message == "Begin the line with the power that buys: Germany, Japan."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 inf Karelia -> West", "could be any of: West Indies, West Russia"),
        ("2 inf Kareila -> WRus", "Did you mean Karelia S.S.R.?"),
        ("2 tnaks Russia -> WRus", "Did you mean tank?"),
        ("4 inf Karelia -> WRus", "only 3 infantry left in Karelia"),
        ("2 inf -> WRus", "comes from: Archangel, Caucasus, Karelia S.S.R., Russia."),
        ("2 inf Karelia", "Say where they go"),
        ("Karelia -> WRus", "Name the units"),
        ("1 inf Karelia -> Germany", "(CORE-MOVE-2)"),
        ("1 ftr Karelia raid Germany", "On offer: Attack Germany."),
        ("1 inf Germany -> Karelia", "no infantry left in Germany"),
        ("1 inf " * 70, "at most 400 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_line_stays_with_its_cause_and_the_others_are_taken(text, cause):
    reading, _ = typed(ATTACKING, f"1 inf Cauc -> Ukr\n{text}\n1 art Cauc -> Ukr")
    [problem] = reading.problems
    assert cause in problem.message
    assert (len(reading.entries), reading.rest, problem.line) == (2, text.strip(), 1)


def test_a_problem_is_numbered_in_what_is_left():
    reading, _ = typed(
        ATTACKING, "Buy: 8 inf\nCombat Move\n1 inf Cauc -> Ukr\n1 inf Cauc -> Mars\nNCM\n1 aa Rus > Cauc"
    )
    assert reading.rest == "Buy:\n8 inf\nCombat Move:\n1 inf Cauc -> Mars\nNCM:\n1 aa Rus > Cauc"
    assert ([problem.line for problem in reading.problems], reading.waiting) == ([4], 2)


def test_choices_are_handed_back_and_leave_other_lines_their_units():
    case = "turn Germany, Combat Movement\nin Belorussia: 2 bombers"
    reading, _ = typed(case, "1 bmb Belo -> Russia\n1 bmb Belo raid Caucasus")
    [[raid]], [problem] = reading.entries, reading.problems
    assert [choice.label for choice in problem.choices] == ["Attack Russia", "Raid any factory in Russia"]
    assert all(choice.orders[0].units != raid.units for choice in problem.choices)


def test_a_spy_plane_sent_to_a_zone_reports_on_it_unless_a_purchase_is_named():
    case = printed("Germany, Spying Movement")
    assert drafted(case, "spy plane -> Karelia")[0].endswith("for a report on Karelia S.S.R.")
    assert drafted(case, "spy plane -> Karelia (purchase Soviet Union)")[0].endswith("Purchase report on Soviet Union")


def test_a_landing_in_three_lines_keeps_to_one_transport():
    case = "turn Germany, Combat Movement\nin Southern Europe: 1 infantry, 1 tank\nin sz14: Germany 2 transports"
    text = """1 armour and 1 infantry moved from Southern Europe to 14 Sea Zone
        1 armour, 1 infantry and 1 transport moved from 14 Sea Zone to 15 Sea Zone
        1 armour and 1 infantry moved from 15 Sea Zone to Anglo Egypt"""
    assert drafted(case, text) == [
        "1 infantry, 1 tank: board from Southern Europe in Sea Zone 14",
        "1 transport: Sea Zone 14 → Sea Zone 15",
        "1 infantry, 1 tank: land in Anglo-Egypt from Sea Zone 15",
    ]


def test_a_zone_that_begins_like_a_unit_is_still_a_zone():
    case = "turn UK, Non-Combat\nin Trans-Jordan: 2 infantry"
    assert drafted(case, "2 inf Trans-Jordan -> Egypt") == ["2 infantry: Trans-Jordan → Anglo-Egypt"]


def test_planes_in_the_air_are_the_ones_that_land():
    case = """turn Germany, Combat Movement
        in Germany: 3 fighters
        axis: move 1 fighter: Germany > sz5; move 1 fighter: Germany > Eastern Europe > Karelia"""
    assert sorted(drafted(case, "2 ftrs land in Norway")) == [
        "1 fighter: Karelia S.S.R. → Norway",
        "1 fighter: Sea Zone 5 → Norway",
    ]


def test_a_battle_is_not_typed():
    case = """turn Germany, Combat Movement
        in Belorussia: 1 tank
        in Karelia: 1 infantry
        dice 6 6
        axis: move 1 tank: Belorussia > Karelia"""
    with pytest.raises(Illegal, match="choosing"):
        typed(case, "retreat")


def test_a_paste_is_bounded():
    with pytest.raises(Malformed, match="at most 300 lines"):
        typed(ATTACKING, "x\n" * 301)
    reading, _ = typed(printed("Germany, Spying"), "look India\n" * 40)
    assert len(reading.rest.splitlines()) == 40
    assert "Enter the rest again" in reading.problems[-1].message


@pytest.mark.parametrize("phase", ["Develop", "Purchase", "Spying", "Combat Movement", "Non-Combat", "Place"])
def test_any_jumble_of_words_is_taken_or_handed_back(phase):
    words = "0 1 2 all inf arm ftr trn sub spy -> to from via in by Germany sz5 Karelia Norway , : ( ) look raid x é ²"
    chance = Random(phase)
    for _ in range(150):
        text = " ".join(chance.choices(words.split(), k=chance.randint(1, 7)))
        reading, _ = typed(printed(f"Germany, {phase}") + BOUGHT, text)
        assert len(reading.problems) == len(reading.rest.splitlines()), text
