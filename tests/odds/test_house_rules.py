"""Odds under the house rules that change battles. Each expected chance is worked out from the rule."""

import pytest

from blindplay import catalog
from blindplay.engine import advice
from blindplay.engine.errors import Malformed
from blindplay.notation.orders import OrderReader
from blindplay.strategic.odds.methods import odds
from spy.rules.forecasts import Forecaster
from tests.kit import final
from tests.odds.fights import fight
from tests.rules.works.fronts import CLASSIC, REVISED

WORKS = "fw.pillbox, fw.fortress, fw.shore_battery, fw.land_mines"
NAVY = "nav.fleet=full, nav.gunnery, nav.targets, nav.artillery"
KARELIA = "Karelia S.S.R."


def rules_of(switches):
    board = "classic" if "nav." in switches else "revised"
    return catalog.rules(catalog.setup(catalog.scenario(board), catalog.read_switches(switches)))


def near(found, chance):
    """Within three standard errors."""
    return found.sampled > 200 and abs(found.win - chance) <= 3 * (chance * (1 - chance) / found.sampled) ** 0.5


@pytest.mark.parametrize(
    ("switches", "attack", "defend", "chance"),
    [
        (WORKS, "1 tank", "1 land mine", 5 / 6),
        (WORKS, "1 tank", "1 infantry, 1 pillbox", 1 / 2**3),
        (WORKS, "1 tank", "1 fortress", 1 / 3**3),
        (WORKS, "1 tank, 1 transport", "1 shore battery", 5 / 6),
        (NAVY, "1 heavy cruiser", "1 light cruiser", 3 / 4),
        (NAVY, "1 artillery", "1 infantry", 3 / 5),
        (NAVY, "1 artillery, 1 transport", "1 infantry", 2 / 3 * 3 / 5),
    ],
)
def test_works_and_guns_count(switches, attack, defend, chance):
    """FW-LMN-4, FW-PIL-1, FW-FOR-3, FW-BAT-3, NAV-GUN-1, NAV-ART-2."""
    assert near(odds(fight(attack, defend, rules=rules_of(switches)), share=0.1), chance)


def test_a_sunk_transport_counts_among_the_losses():
    found = odds(fight("1 tank, 1 transport", "1 shore battery", rules=rules_of(WORKS)), share=0.02)
    assert found.attacker_loses == pytest.approx((5 + 8) * (1 - found.win))


@pytest.mark.parametrize("switches", [WORKS, NAVY])
def test_a_battle_that_they_do_not_touch_is_still_exact(switches):
    found = odds(fight("1 tank", "1 infantry", rules=rules_of(switches)))
    assert (found.win, found.sampled) == (pytest.approx(1 / 2), None)


@pytest.mark.parametrize("works", ["2 land mine", "1 pillbox, 1 fortress"])
def test_works_that_cannot_stand_together_are_refused(works):
    with pytest.raises(Malformed, match="One territory cannot hold"):
        fight("1 tank", works, rules=rules_of(WORKS))


def forecast(case, drafted="pass", zone=KARELIA):
    game = final(f"{case}\naxis: losses")
    view = game.view("axis")
    draft, _ = advice.draft(game.rules, view, OrderReader(game.rules, view).read(drafted))
    found = Forecaster(game.rules, view, draft, ()).forecast(zone, share=0.2)
    assert found.problem is None
    return found


def test_a_reported_work_is_one_and_undamaged_and_mines_may_be_missing():
    """FW-FOG-2."""
    lines = """
        in HOME: 1 tank, 1 spy plane
        in Karelia: 1 fortress, 1 land mine
        damage Karelia: 3 fortress
        axis: fly 1 spy plane: HOME > Karelia > HOME
    """
    case = REVISED.case(WORKS, lines, "Germany, Spying Movement")
    found = forecast(case, "move 1 tank: Eastern Europe > Karelia")
    assert [(seen.type, seen.low, seen.high) for seen in found.enemy.units] == [("fortress", 1, 1)]
    assert near(found.worst, 1 / 27)
    assert found.warnings == [
        "The fortress is taken to be undamaged.",
        "Only a spy would have reported any land mines (FW-FOG-2).",
    ]


@pytest.mark.parametrize(
    ("fog", "then", "drafted"),
    [
        ("fog=off", "", "move 1 tank: Eastern Europe > Karelia"),
        ("fog=on", "in Karelia: 1 land mine\ndice 6 6 6\naxis: move 1 tank: HOME > Karelia", "pass"),
    ],
)
def test_damage_counts_where_it_is_known(fog, then, drafted):
    """FW-FOG-3: in open play, and between rounds, when the mines have had their roll."""
    lines = f"in HOME: 1 tank\nin Karelia: 1 fortress\ndamage Karelia: 2 fortress\n{then}"
    assert near(forecast(REVISED.case(f"{WORKS}, {fog}", lines), drafted).worst, 1 / 3)


def test_a_teams_own_works_defend_it():
    lines = "in HOME: 1 infantry, 1 pillbox\ndamage HOME: 1 pillbox\nin Karelia: 1 tank"
    assert near(forecast(REVISED.case(f"{WORKS}, fog=off", lines), zone="Eastern Europe").worst, 1 / 4)


@pytest.mark.parametrize(
    ("rules", "pair", "chance"),
    [("", "", 5 / 6), (", nav.combat_loading", "pair 1 tank: Baltic Sea (by=transport#2);", 25 / 36)],
)
def test_a_drafted_landing_brings_its_transports(rules, pair, chance):
    """FW-BAT-3, NAV-LOD-2."""
    lines = "in SEA_ZONE: Germany 1 transport [1 tank], 1 transport\nin Karelia: 1 shore battery"
    case = CLASSIC.case(f"fw.shore_battery, fog=off{rules}", lines)
    assert near(forecast(case, f"{pair} unload 1 tank: Baltic Sea > Karelia").worst, chance)


@pytest.mark.parametrize(("cargo", "chance"), [("", 5 / 11), ("[1 tank]", 0)])
def test_a_loaded_transport_has_no_attack(cargo, chance):
    """NAV-FLT-2."""
    lines = f"in SEA_ZONE: Germany 1 transport {cargo}\nin North Sea: UK 1 transport"
    case = CLASSIC.case("nav.fleet=basic, fog=off", lines)
    found = forecast(case, "move 1 transport: Baltic Sea > North Sea", "North Sea Zone").worst
    assert (found.win, found.sampled) == (pytest.approx(chance), None)


def test_the_teams_picks_count():
    """NAV-FOG-2: a fighter that takes the transport first leaves the battleship to fire."""
    lines = "in West Europe: 1 fighter\nin North Sea: UK 1 transport, 1 battleship\naxis: victims (first={})"
    cases = (CLASSIC.case("nav.fleet=full, nav.targets, fog=off", lines.format(each)) for each in ("battle", "transp"))
    drafted = "move 1 fighter: West Europe > North Sea"
    dearest, cheapest = (forecast(case, drafted, "North Sea Zone").worst for case in cases)
    assert near(dearest, 1 / 15 + 2 / 15 * 1 / 5)
    assert near(cheapest, 1 / 5 * 1 / 5)


def test_an_air_strike_lasts_one_round():
    """NAV-AIR-1."""
    case = CLASSIC.case(
        "nav.phases, fog=off", "in HOME: 1 fighter\nin Karelia: 1 infantry", "Germany, Air Combat Movement"
    )
    found = forecast(case, "move 1 fighter: East Europe > Karelia")
    assert near(found.worst, 1 / 2 * 2 / 3)
    assert found.warnings == ["These are the odds of 1 round, after which the attack ends."]
