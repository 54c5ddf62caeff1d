"""Cases that stop at each question of the house rules, which random play would be slow to reach."""

PHASES = "rules nav.phases, nav.second_armor\nprinted set-up\n"
SEAS = "rules nav.shared_seas, nav.interception, nav.invasion_interception, nav.coastal_air, nav.break_off\n"
LIVE, OPEN = "rules blind.reactions=live\n", "rules fog=off\n"
FLEETS = "in {0}: Germany 1 transport [1 infantry], 1 destroyer, UK 1 destroyer\n"
LANDING = f"{SEAS}turn Germany, Combat Movement\n{FLEETS.format('sz5')}in Germany: 1 fighter\n"
ASHORE = "axis: unload 1 infantry: sz5 > Karelia\n"

CASES = {
    "nav.choose_air_moves": f"{PHASES}turn Germany, Air Combat Movement\nexpect axis asked",
    "nav.choose_navy_moves": f"{PHASES}turn Germany, Navy Combat Movement\nexpect axis asked",
    "nav.choose_army_moves": f"{PHASES}turn Germany, Army Combat Movement\nexpect axis asked",
    "nav.choose_armor_moves": f"{PHASES}turn Germany, Second Armor Combat Movement\nexpect axis asked",
    "nav.land_planes": """
        rules nav.phases
        turn Germany, Air Combat Movement
        in Ukraine: Germany 1 fighter
        axis: move 1 fighter: Ukraine > Caucasus
    """,
    "nav.ask_ahead": LIVE + LANDING + ASHORE,
    "nav.ask_at_landing": OPEN + LANDING + ASHORE,
    "nav.ask_for_cover": f"{OPEN}{LANDING}{ASHORE}allies: intercept",
    "nav.ask_to_intercept": f"{LIVE}{SEAS}turn Germany, Non-Combat Movement\n{FLEETS.format('sz5')}"
    "axis: move 1 destroyer: sz5 > sz6",
    "nav.hold_on": f"{LANDING}dice then 6\n{ASHORE}",
    "nav.split_retreat": f"{SEAS}turn Germany, Combat Movement\n{FLEETS.format('sz6')}dice then 6\n"
    "axis: unload 1 infantry: sz6 > United Kingdom\naxis: split",
    "nav.pick_victim": """
        scenario classic
        rules nav.fleet=full, nav.targets
        turn Germany, Combat Movement
        in Baltic Sea: Germany 1 heavy cruiser
        in North Sea: UK 1 light cruiser, 1 destroyer
        dice 1
        axis: move 1 heavy cruiser: Baltic Sea > North Sea
    """,
    "fw.choose_sabotage": "rules fw.sabotage\nagent UK: saboteur\nturn UK, Spy Combat\nexpect allies asked",
    "fw.choose_infiltration": "rules fw.espionage\nagent UK: espionage\nturn UK, Spy Combat\nexpect allies asked",
    "fw.choose_crates": "rules fw.lend_lease\nin United Kingdom: 1 factory, 3 crates\nturn UK\nexpect allies asked",
    "fw.choose_special_move": """
        rules fw.espionage, fog=off
        agent Soviet Union: espionage
        turn Soviet Union, Purchase
        in Karelia: 3 infantry
        in Norway: 1 tank
        allies: pass
        dice 6 1
        allies: infiltrate (power=Germany)
        skip to Germany, Combat Movement
        axis: move 1 tank: Norway > Karelia
    """,
}
