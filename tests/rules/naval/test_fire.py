"""Gunnery, picked targets and artillery."""

import pytest

from tests.kit import final, play, twins
from tests.rules.works.fronts import CLASSIC, fog_or_not, last_account, shown

GUNNERY = "nav.fleet=full, nav.gunnery"
TARGETS = "nav.fleet=full, nav.targets"
ARTILLERY = "nav.gunnery, nav.targets, nav.artillery"


def at_sea(rules, attack, defend, dice, then):
    home = "West Europe" if "fighter" in attack or "bomber" in attack else "SEA_ZONE"
    lines = f"""
        in {home}: Germany {attack}
        in North Sea: UK {defend}
        dice {dice}
        axis: move {attack}: {home} > North Sea
        {then}
    """
    return CLASSIC.case(rules, lines)


@fog_or_not
def test_a_gun_ships_picked_victim_never_fires(fog):
    """NAV-GUN-1, NAV-TGT-1, worked case 6."""
    then = """
        expect axis asked "Pick a Victim"
        refused NAV-TGT-2 axis: pick (type=battleship)
        axis: pass
        expect North Sea: Germany 1 heavy cruiser, UK 1 destroyer
    """
    case = at_sea(f"{GUNNERY}, nav.targets, {fog}", "1 heavy cruiser", "1 light cruiser, 1 destroyer", "1 2", then)
    play(case)


def test_the_order_of_a_round():
    """NAV-GUN-1, NAV-GUN-2."""
    fleet = "1 sub, 1 destroyer, 1 battleship"
    case = at_sea(f"{GUNNERY}, fog=off", fleet, fleet, "then 6", "axis: retreat: SEA_ZONE")
    assert [(volley["name"], volley["shots"][0]["type"]) for volley in last_account(case, "axis")["volleys"]] == [
        ("Attacking subs strike", "submarine"),
        ("Attacker's guns fire", "battleship"),
        ("Defender's guns fire", "battleship"),
        ("Attacker fires", "destroyer"),
        ("Defender fires", "destroyer"),
        ("Defender fires", "submarine"),
    ]


@pytest.mark.parametrize(
    ("rules", "attack", "dice", "left"),
    [
        (GUNNERY, "1 heavy cruiser", "3", "Germany 1 heavy cruiser"),
        (GUNNERY, "1 light cruiser", "4", "UK 1 battleship"),
        (f"{GUNNERY}, fog=off", "1 sub", "2", "Germany 1 sub"),
        ("nav.fleet=full", "1 heavy cruiser", "3 4", "nothing"),
    ],
)
def test_who_fires_before_a_defending_battleship(rules, attack, dice, left):
    """NAV-GUN-1, NAV-GUN-2."""
    play(at_sea(rules, attack, "1 battleship", dice, f"expect North Sea: {left}"))


def test_guns_fire_first_in_every_round():
    """NAV-GUN-1."""
    then = "dice 3\naxis: fight on\nexpect North Sea: Germany 1 heavy cruiser"
    play(at_sea(GUNNERY, "1 heavy cruiser", "1 light cruiser", "6 6", then))


@pytest.mark.parametrize(("rules", "dice", "owner"), [(GUNNERY, "3", "Germany"), ("nav.fleet=full", "3 1", "Soviet")])
def test_the_victims_of_a_bombardment_never_fire(rules, dice, owner):
    """NAV-GUN-1, NAV-GUN-2, NAV-FLT-3: a light cruiser does not bombard."""
    lines = f"""
        in SEA_ZONE: Germany 1 transport [1 infantry], 1 heavy cruiser, 1 light cruiser
        in Karelia: 1 infantry
        dice {dice}
        axis: unload 1 infantry: SEA_ZONE > Karelia
        expect owner Karelia: {owner}
    """
    play(CLASSIC.case(rules, lines))


@pytest.mark.parametrize(("carrier", "left"), [("large", "fighter"), ("regular", "fighter"), ("escort", "bomber")])
def test_the_larger_carriers_pick(carrier, left):
    """NAV-TGT-1, worked case 7."""
    lose = "axis: pass\n" * (carrier == "escort")
    then = f"{lose}expect North Sea: Germany 1 {left}, UK 1 {carrier} carrier"
    play(at_sea(TARGETS, "1 fighter, 1 bomber", f"1 {carrier} carrier", "5 6 1", then))


@pytest.mark.parametrize(
    ("attack", "die", "picks"),
    [
        ("1 fighter", 1, True),
        ("1 bomber", 1, True),
        ("1 light cruiser", 1, True),
        ("1 light cruiser", 2, False),
        ("1 destroyer", 1, False),
    ],
)
def test_who_picks(attack, die, picks):
    """NAV-TGT-1, NAV-TGT-2."""
    then = f'expect axis {"" if picks else "not "}asked "Pick a Victim"'
    play(at_sea(TARGETS, attack, "1 transport, 1 escort carrier", f"{die} then 6", then))


@pytest.mark.parametrize(
    ("garrison", "lost"), [("1 tank", "infantry"), ("1 infantry", "infantry"), ("1 bomber", "tank")]
)
def test_on_land_only_planes_pick_even_at_one(garrison, lost):
    """NAV-TGT-1, NAV-TGT-2."""
    lines = f"""
        in HOME: 1 infantry, 1 tank
        in Karelia: {garrison}
        dice 6 6 1
        axis: move 1 infantry, 1 tank: HOME > Karelia
        {"axis: pass" * (lost == "infantry")}
        axis: retreat: HOME
        expect axis told "the Axis lost 1 {lost} and"
    """
    play(CLASSIC.case("nav.targets", lines))


def test_a_sub_cannot_pick_a_plane():
    """NAV-TGT-2."""
    lines = """
        in West Europe: 1 fighter
        in SEA_ZONE: Germany 1 destroyer
        in North Sea: UK 1 sub
        dice 6 6 1
        axis: move 1 fighter: West Europe > North Sea; move 1 destroyer: SEA_ZONE > North Sea
        expect North Sea: Germany 1 fighter, UK 1 sub
    """
    play(CLASSIC.case(f"{TARGETS}, fog=off", lines))


def test_picks_come_before_the_owners_choices():
    """NAV-TGT-2: the owner would have lost the transport, and must now lose something else."""
    then = """
        dice 6 6
        axis: pick (type=transport)
        expect North Sea: Germany 2 fighter, UK 1 battleship
        axis: retreat
    """
    case = at_sea(TARGETS, "2 fighter", "1 transport, 1 destroyer, 1 battleship", "2 1", then)
    assert shown(last_account(case, "allies")["volleys"][0]["losses"]) == [("transport", 1, 0), ("destroyer", 1, 0)]


def test_each_one_of_a_heavy_bomber_picks():
    """NAV-TGT-1."""
    then = "axis: pass\ndice 6 6 6\naxis: pass\nexpect North Sea: Germany 1 bomber, UK 1 destroyer"
    case = at_sea(TARGETS, "1 bomber", "1 destroyer, 1 light cruiser, 1 battleship", "1 6 1", then)
    play("technology Germany: heavy bombers\n" + case)


def defence(orders, fleet, lost, rules=TARGETS):
    ships = fleet.replace(" [1 tank]", "").replace(" [1 spy]", "")
    lines = f"""
        in SEA_ZONE: Germany {fleet}
        in North Sea: UK 1 battleship
        {orders}
        dice 6 1
        axis: move {ships}: SEA_ZONE > North Sea
        axis: retreat: SEA_ZONE
        expect allies told "the Axis lost 1 {lost} and"
    """
    return CLASSIC.case(rules, lines)


@pytest.mark.parametrize(
    ("orders", "cargo", "lost"),
    [
        ("", "", "destroyer"),
        ("", " [1 spy]", "destroyer"),
        ("", " [1 tank]", "transport"),
        ("allies: victims (first=destroyer)", " [1 tank]", "destroyer"),
        ("allies: victims (first=bomber+transport)", "", "transport"),
        ("allies: victims (first=transport); victims: North Sea (first=destroyer)", "", "destroyer"),
        ("allies: victims: SEA_ZONE (first=transport)", "", "destroyer"),
        ("allies: victims (first=transport, power=US)", "", "destroyer"),
        ("allies: victims (first=transport, power=UK)", "", "transport"),
    ],
)
def test_the_standing_order_picks_for_the_defender(orders, cargo, lost):
    """NAV-FOG-1, NAV-FOG-2: the listed types, and then the dearest with its cargo."""
    rules = "nav.fleet=intermediate, nav.transports=B, nav.targets"
    play(defence(orders, f"1 destroyer, 1 transport{cargo}", lost, rules))


def test_the_standing_order_is_secret_until_a_one_is_rolled():
    """NAV-FOG-1."""
    lines = """
        in SEA_ZONE: Germany 1 destroyer, 1 transport
        in North Sea: UK 1 battleship
        allies: victims (first={destroyer|transport})
        dice 6 2
        axis: move 1 destroyer, 1 transport: SEA_ZONE > North Sea
        axis: pass
    """
    twins("axis", CLASSIC.case(TARGETS, lines))


def test_the_choice_of_victims_shows_no_cargo():
    """NAV-FOG-7."""
    case = at_sea(
        TARGETS, "1 fighter", "1 destroyer, 1 transport{ [1 tank]|}", "1", 'expect axis asked "Pick a Victim"'
    )
    twins("axis", case)


def test_a_defender_that_chooses_its_casualties_picks_too():
    """REACT-4."""
    then = "allies: pick (type=fighter)\nexpect North Sea: Germany 1 bomber, UK 1 battleship"
    play(at_sea(f"{TARGETS}, blind.casualties=ask", "1 fighter, 1 bomber", "1 battleship", "6 6 1", then))


def test_subs_in_ambush_pick_in_the_live_window():
    """NAV-FOG-1, REACT-3."""
    lines = """
        in SEA_ZONE: Germany 1 transport, 1 battleship
        in North Sea: UK 1 sub
        axis: move 1 transport, 1 battleship: SEA_ZONE > North Sea
        dice 1 then 6
        allies: react 1 sub (stance=attack)
        expect axis not asked
        allies: pick (type=transport)
        expect allies told "the Axis lost 1 transport"
    """
    play(CLASSIC.case(f"{TARGETS}, blind.reactions=live", lines, "Germany, Non-Combat Movement"))


def test_artillery_has_its_figures_and_replaces_the_aa_gun():
    """NAV-ART-1."""
    lines = """
        in HOME: 2 artillery, 1 infantry
        in Germany: 1 artillery
        in SEA_ZONE: Germany 1 transport
        refused ED-TRN-1 axis: load 1 artillery, 1 infantry: HOME > SEA_ZONE
        axis: move 1 artillery: HOME > Germany; load 1 artillery: HOME > SEA_ZONE
        expect Germany: 2 artillery
    """
    types = final(CLASSIC.case(ARTILLERY, lines, "Germany, Non-Combat Movement")).rules.types
    assert "aa gun" not in types
    assert [getattr(types["artillery"], stat) for stat in ("cost", "attack", "defence", "move")] == [5, 2, 2, 1]


@pytest.mark.parametrize(
    ("attack", "dice", "left"), [("1 artillery", "2", "Germany 1 artillery"), ("1 tank", "2", "1 artillery")]
)
def test_artillery_fires_first_on_land(attack, dice, left):
    """NAV-ART-1, NAV-GUN-1."""
    lines = f"in HOME: {attack}\nin Karelia: 1 artillery\ndice {dice}\naxis: move {attack}: HOME > Karelia"
    play(CLASSIC.case(ARTILLERY, f"{lines}\nexpect Karelia: {left}"))


def test_artillery_never_fires_at_overflights():
    """NAV-ART-1."""
    lines = """
        in HOME: 1 bomber, 1 spy plane, 1 fighter
        {in Karelia: 2 artillery|}
        axis: fly 1 spy plane: HOME > Karelia > BEYOND > Karelia > HOME
        axis: move 1 bomber: HOME > Karelia > BEYOND
        expect BEYOND: Germany 1 bomber
    """
    twins("axis", CLASSIC.case(ARTILLERY, lines, "Germany, Spying Movement"))


@pytest.mark.parametrize(("dice", "left", "ipcs"), [("2 3 3  4", ", Germany 1 bomber", 5), ("1 2 2", "", 9)])
def test_each_gun_rolls_once_against_a_raid(dice, left, ipcs):
    """NAV-ART-1."""
    lines = f"""
        in HOME: 2 bomber
        in Karelia: 3 artillery, 1 factory
        ipcs Soviet Union: 9
        dice {dice}
        axis: raid 2 bomber: HOME > Karelia
        expect Karelia: 3 artillery, 1 factory{left}
        expect ipcs Soviet Union: {ipcs}
    """
    play(CLASSIC.case(ARTILLERY, lines))


def test_artillery_fires_a_rocket_or_attacks():
    """NAV-ART-1, CORE-ROCKET-1."""
    lines = """
        technology Germany: rockets
        in HOME: 1 artillery
        in Russia: 1 factory
        ipcs Soviet Union: 9
        refused NAV-ART-1 axis: rocket: HOME > Russia; move 1 artillery: HOME > Karelia
        refused NAV-ART-1 axis: move 1 artillery: HOME > Karelia; rocket: Karelia > Russia
        dice 4
        axis: rocket: HOME > Russia
        expect ipcs Soviet Union: 5
    """
    play(CLASSIC.case(ARTILLERY, lines))


def landing(aboard, dice, then, ships=""):
    lines = f"""
        in SEA_ZONE: Germany 1 transport [{aboard}]{ships}
        in Karelia: 1 artillery
        dice {dice}
        axis: unload {aboard}: SEA_ZONE > Karelia
        {then}
    """
    return CLASSIC.case(ARTILLERY, lines)


def test_artillery_can_sink_a_transport_with_its_troops():
    """NAV-ART-2, worked case 11."""
    then = 'expect SEA_ZONE: nothing\nexpect Karelia: 1 artillery\nexpect allies told "lost 1 infantry, 1 transport"'
    play(landing("1 infantry", "1", then))


def test_it_can_pick_a_ship_that_bombarded():
    """NAV-ART-2."""
    play(
        landing(
            "1 infantry",
            "6 1 1",
            "expect SEA_ZONE: Germany 1 transport\nexpect owner Karelia: Germany",
            ", 1 battleship",
        )
    )


@pytest.mark.parametrize(("dice", "then"), [("2", ""), ("6 6", "dice 1\naxis: fight on")])
def test_only_a_picked_hit_in_the_first_round_falls_on_a_ship(dice, then):
    """NAV-ART-2."""
    play(landing("1 infantry", dice, f"{then}\nexpect SEA_ZONE: Germany 1 transport\nexpect Karelia: 1 artillery"))


def test_landed_artillery_holds_fire_in_the_first_round():
    """NAV-ART-2."""
    play(landing("1 artillery", "6", "dice 2\naxis: fight on\nexpect Karelia: Germany 1 artillery"))
