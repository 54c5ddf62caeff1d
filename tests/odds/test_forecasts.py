"""Odds under fog: who is counted on each side, and what the team is warned of."""

import itertools
from contextlib import ExitStack

import msgspec
import pytest

from blindplay.engine import advice
from blindplay.engine.knowledge import Date, Seen, Sighting
from blindplay.notation.orders import OrderReader
from blindplay.strategic.odds.methods import odds
from blindplay.web import rations
from spy.rules.estimates import GUESS, Intelligence
from spy.rules.forecasts import TOO_MANY, Forecaster
from tests.kit import final
from tests.odds.fights import fight
from tests.web.table import Table

KARELIA = "Karelia S.S.R."
FLIGHT = "axis: fly 1 spy plane: Norway > Karelia > Norway"


def forecaster(case, drafted="pass", guesses=()):
    """The Axis's. A guess is a zone with counts by type."""
    game = final(f"{case}\naxis: submerging")  # a case is played only as far as its last order
    view = game.view("axis")
    draft, _ = advice.draft(game.rules, view, OrderReader(game.rules, view).read(drafted))
    pinned = [
        Sighting(zone, GUESS, GUESS, view.date, tuple(Seen(name, n, n) for name, n in units.items()), "")
        for zone, units in guesses
    ]
    return Forecaster(game.rules, view, draft, pinned)


def bands(party):
    return {seen.type: (seen.low, seen.high) for seen in party.units}


def counts(party):
    return {name: low for name, (low, _) in bands(party).items()}


def spied(karelia, how=FLIGHT):
    return f"""
        turn Germany, Spying Movement
        in Norway: 1 spy plane, 1 infantry
        in Eastern Europe: 4 infantry, 3 tank
        in Karelia: {karelia}
        dice then 6
        {how}
    """


ATTACK = "move 4 infantry, 3 tank: Eastern Europe > Karelia"


def test_the_ends_of_a_good_reports_bands_give_the_best_and_worst_case():
    """REPORT-1."""
    [found] = forecaster(spied("4 infantry, 1 tank, 1 factory"), ATTACK).under_way()
    assert (found.zone, bands(found.enemy)) == (KARELIA, {"infantry": (3, 5), "tank": (1, 2)})
    assert found.best == odds(fight("4 infantry, 3 tank", "3 infantry, 1 tank"))
    assert found.worst == odds(fight("4 infantry, 3 tank", "5 infantry, 2 tank"))
    assert found.warnings == []


def test_an_unreliable_report_and_an_open_band_are_warned_of():
    """REPORT-2."""
    [found] = forecaster(spied("11 infantry", "axis: look 1 infantry: Norway > Karelia"), ATTACK).under_way()
    assert bands(found.enemy) == {"infantry": (10, 15)}
    assert found.warnings == [
        "An Unreliable report may lack a whole type of unit, even in the worst case (REPORT-2).",
        "“10+ infantry” is taken as 15 at worst, but could be more.",
    ]


def test_a_type_seen_before_and_missing_from_an_unreliable_report_is_named():
    """REPORT-2. The dice leave out the second type, the artillery."""
    case = """
        printed set-up
        turn Germany, Spying Movement
        dice 1 2
        axis: look 1 infantry: Ukraine > Caucasus
    """
    assert "Seen here before, and not in this report: artillery." in forecaster(case).forecast("Caucasus").warnings


def test_a_vague_report_yields_to_a_good_one_of_its_turn_and_that_to_a_guess():
    """REPORT-4."""
    case = spied("4 infantry", FLIGHT + "; look 1 infantry: Norway > Karelia")
    assert bands(forecaster(case).forecast(KARELIA).enemy) == {"infantry": (3, 5)}
    guessed = forecaster(case, guesses=[(KARELIA, {"tank": 9}), (KARELIA, {"infantry": 4, "spy": 1})]).forecast(KARELIA)
    assert (bands(guessed.enemy), guessed.enemy.basis) == ({"infantry": (4, 4)}, "Your team's guess, round 1, Germany.")


def test_forces_that_read_the_same_get_the_same_odds():
    one, other = (forecaster(spied(there), ATTACK).under_way() for there in ("3 infantry", "5 infantry, 1 spy"))
    assert msgspec.json.encode(one) == msgspec.json.encode(other)


def test_an_old_sighting_is_warned_of_and_an_unseen_zone_has_no_odds():
    case = "printed set-up\nturn Germany, Combat Movement"
    found = forecaster(case, "move 1 tank: Eastern Europe > Karelia").forecast(KARELIA)
    assert found.warnings == ["This is 1 turn old: the enemy may have moved."]
    [unseen] = forecaster(spied("1 infantry", "axis: pass"), ATTACK).under_way()
    assert (unseen.worst, unseen.problem) == (None, "There are no odds without some idea of the enemy.")


LANDING = """
    turn Germany, Combat Movement
    in Germany: 1 infantry, 1 tank, 1 fighter, 2 bomber
    in sz5: Germany 1 transport, 1 battleship, 1 destroyer
"""
ASSAULT = """load 1 infantry, 1 tank: Germany > sz5; unload 1 infantry, 1 tank: sz5 > Karelia;
    move 1 bomber: Germany > sz5 > Karelia; raid 1 bomber: Germany > sz5 > Karelia"""


def test_a_landing_counts_its_troops_planes_and_bombardment_but_no_raider():
    """CORE-AMPH-3, CORE-SBR-1."""
    [found] = forecaster(LANDING, ASSAULT, [(KARELIA, {"infantry": 3, "aa gun": 1})]).under_way()
    assert found.worst == found.best == odds(fight("1 inf, 1 tank, 1 bomber, 1 battleship", "3 inf, 1 aa gun"))


def test_a_fleet_in_the_way_means_a_sea_battle_and_no_bombardment():
    """CORE-AMPH-1, CORE-AMPH-3, REACT-2: loaded, the transport would be dearer than the destroyer."""
    guesses = [(KARELIA, {"infantry": 1}), ("Sea Zone 5", {"destroyer": 2})]
    land, sea = forecaster(LANDING, ASSAULT, guesses).under_way()
    assert counts(land.own) == {"infantry": 1, "tank": 1, "bomber": 1}
    assert land.warnings == ["Some of ours may not arrive: the enemy was last in Sea Zone 5 (CONTACT-2)."]
    assert sea.worst == odds(fight("1 destroyer, 1 transport, 1 battleship", "2 destroyer"))
    assert sea.warnings == ["Subs are hidden, and any that are there may join the battle (SUB-12)."]


def test_a_blitz_through_land_thought_to_be_held_is_warned_of():
    """CONTACT-1."""
    case, drafted = "turn Germany, Combat Movement\nin Norway: 1 tank", "move 1 tank: Norway > Karelia > Archangel"
    [found] = forecaster(case, drafted, [(KARELIA, {"aa gun": 1})]).under_way()
    assert found.warnings == [f"Some of ours may not arrive: the enemy was last in {KARELIA} (CONTACT-1)."]
    assert forecaster(case, drafted, [(KARELIA, {"spy": 1})]).under_way()[0].warnings == []


@pytest.mark.parametrize(("stance", "subs"), [("report", {"submarine": 1}), ("lie low", {})])
def test_own_subs_join_an_attack_unless_they_lie_low(stance, subs):
    """SUB-12, CORE-MULTI-1."""
    case = f"""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: Germany 1 sub, Japan 1 sub
        axis: subs (stance={stance})
    """
    [found] = forecaster(case, "move 1 destroyer: sz5 > sz6", [("Sea Zone 6", {"transport": 1})]).under_way()
    assert counts(found.own) == {"destroyer": 1, **subs}


def test_the_teams_order_of_loss_and_technology_count():
    case = """
        turn Germany, Combat Movement
        technology Germany: heavy bombers
        in Eastern Europe: 2 infantry, 1 bomber
        axis: losses (first=bomber)
    """
    drafted = "move 2 infantry, 1 bomber: Eastern Europe > Karelia"
    [found] = forecaster(case, drafted, [(KARELIA, {"infantry": 2})]).under_way()
    assert found.worst == odds(fight("1 bomber, 2 infantry", "2 infantry", germany=["heavy bombers"]))


def test_a_territory_of_ones_own_is_weighed_against_all_that_could_reach_it():
    case = "turn Germany, Combat Movement\nin Norway: 3 infantry, 1 aa gun, 1 factory, Japan 1 fighter"
    guesses = [
        (KARELIA, {"infantry": 2, "aa gun": 1}),
        ("Archangel", {"infantry": 5, "tank": 1}),
        ("Russia", {"tank": 4, "fighter": 1}),
        ("Novosibirsk", {"fighter": 1}),
    ]
    found = forecaster(case, guesses=guesses).forecast("Norway")
    assert found.defending
    assert found.worst == odds(fight("2 infantry, 1 tank, 1 fighter", "3 infantry, 1 fighter, 1 aa gun"))


def test_between_rounds_the_odds_are_those_of_fighting_on():
    """ED-BB-1, CORE-SUB-4. The enemy's battleship is damaged, and our sub has submerged."""
    case = """
        turn Germany, Combat Movement
        in sz5: Germany 1 battleship, 1 sub
        in sz6: UK 1 battleship
        dice 6 1 1
        axis: move 1 battleship, 1 sub: sz5 > sz6
        axis: lose 1 battleship
        dice 6 6
        axis: submerge 1 sub
    """
    [found] = forecaster(case).under_way()
    assert counts(found.own) == {"battleship": 1}
    assert (found.worst.win, found.worst.loss, found.warnings) == (0.25, 0.25, [])


# Through the API


def test_a_guess_from_a_rewound_turn_yields_to_any_report_and_has_no_age():
    found = forecaster(spied("11 infantry"))
    undone = Date(2, found.view.date.turn + 2, "later")
    guesses = [Sighting(zone, GUESS, GUESS, undone, (Seen("tank", 1, 1),), "") for zone in (KARELIA, "Russia")]
    known = Intelligence(found.rules, found.view, guesses)
    assert known.at(KARELIA).basis.startswith("Good report")
    assert known.at("Russia").doubts == ["This was guessed in a turn that the moderator has since taken back."]


def test_all_the_attacks_share_one_allowance_and_the_small_come_first():
    fronts = {"Libya": "Anglo-Egypt", "West Russia": "Archangel", "Ukraine": "Caucasus"}
    army = "60 infantry, 8 fighter, 3 bomber"
    case = "turn Germany, Combat Movement\nin Norway: 1 tank\n" + "\n".join(f"in {zone}: {army}" for zone in fronts)
    drafted = [f"move {army}: {zone} > {target}" for zone, target in fronts.items()] + ["move 1 tank: Norway > Karelia"]
    guesses = [(zone, {"infantry": 90, "aa gun": 1}) for zone in fronts.values()] + [(KARELIA, {"infantry": 1})]
    found = forecaster(case, "; ".join(drafted), guesses)
    problems = {each.zone: each.problem for each in found.under_way()}
    assert (problems[KARELIA], problems["Caucasus"]) == (None, TOO_MANY)
    assert found.forecast("Caucasus").problem is None


def test_both_cases_of_an_ordinary_battle_of_50_a_side_fit():
    own = [Seen("infantry", 30, 30), Seen("tank", 8, 8), Seen("fighter", 8, 8), Seen("bomber", 4, 4)]
    enemy = [Seen("infantry", 35, 45), Seen("fighter", 3, 5), Seen("aa gun", 1, 1)]
    found = forecaster(spied("1 infantry")).forecast(None, False, own, enemy)
    assert found.best.win > found.worst.win


@pytest.fixture
def allies(db):
    return Table.in_process(**{"blind.opening": "off"}).pass_until("Soviet Union", "Combat Movement")


def test_the_route_reads_the_shared_draft_and_the_teams_guesses(allies):
    assert allies.post("odds") == {"forecasts": []}
    units = allies.get("view")["position"]["units"].values()
    soldier = next(unit["id"] for unit in units if (unit["zone"], unit["type"]) == (KARELIA, "infantry"))
    allies.draft([{"kind": "move", "units": [soldier], "path": [KARELIA, "Belorussia"]}])
    [found] = allies.post("odds")["forecasts"]
    assert found["enemy"]["basis"] == "Seen exactly, set-up."
    allies.post("notes", zone="Belorussia", units={"infantry": 1})
    [found] = allies.post("odds")["forecasts"]
    assert found["worst"]["takes"] == 0.25
    [found] = allies.post("odds", zone="Belorussia", enemy=[{"type": "infantry", "low": 0, "high": 1}])["forecasts"]
    assert (found["worst"]["takes"], found["best"]["takes"]) == (0.25, 1)


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ({"zone": "Atlantis"}, "no zone 'Atlantis'"),
        ({"own": [{"type": "pikeman", "low": 1, "high": 1}]}, "no unit type 'pikeman'"),
        ({"own": [{"type": "tank", "low": 1, "high": 1, "power": "Rome"}]}, "no power 'Rome'"),
        ({"enemy": [{"type": "tank", "low": 2, "high": 1}]}, "a high that is no lower"),
        ({"enemy": [{"type": "tank", "low": -1, "high": None}]}, "a low of 0 or more"),
    ],
)
def test_a_bad_question_is_refused(allies, question, why):
    status, answer = allies.call("POST", "odds", question)
    assert status == 400
    assert why in answer["message"]


def test_a_force_past_the_limit_gets_no_odds(allies):
    [found] = allies.post("odds", own=[{"type": "tank", "low": 10**12, "high": 10**12}])["forecasts"]
    assert "at most 100 units a side" in found["problem"]


@pytest.mark.parametrize("route", ["odds", "typed"])
def test_processor_time_is_charged_to_the_teams_own_allowance(db, settings, monkeypatch, route):
    table = Table.in_process(**{"blind.opening": "off"})
    allies = table.pass_until("Soviet Union", "Combat Movement")
    body = {"question": allies.question["number"], "text": "pass"} if route == "typed" else {}
    settings.REQUESTS_A_MINUTE = 1200
    monkeypatch.setattr(rations, "teams", rations.Rations())
    monkeypatch.setattr(rations, "monotonic", lambda: 0)
    monkeypatch.setattr(rations, "thread_time", itertools.count(step=5).__next__)  # 500 requests' worth
    assert [allies.call("POST", route, body)[0] for _ in range(4)] == [200, 200, 200, 429]
    assert table.axis.call("GET", "view")[0] == 200


def test_work_under_way_holds_a_deposit_which_comes_back(settings, monkeypatch):
    settings.REQUESTS_A_MINUTE = 1200
    for clock in ("monotonic", "thread_time"):
        monkeypatch.setattr(rations, clock, lambda: 0)
    allowance = rations.Rations()
    with ExitStack() as crowd:
        for _ in range(rations.AT_ONCE):
            crowd.enter_context(allowance.working("team"))
        assert allowance.spend("team")
    assert not allowance.spend("team")
