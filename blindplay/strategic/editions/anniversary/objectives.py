"""Anniversary's optional national objectives, judged on the truth (ANN-NO-0 to 17, KNOW-8)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Pack, Setting, after
from blindplay.strategic.economy.income import CollectIncome
from blindplay.strategic.goals import GOALS, Goal
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait

MEDITERRANEAN = ("Sea Zone 13", "Sea Zone 14", "Sea Zone 15")


class Proviso(NamedTuple):
    text: str
    holds: Callable[[Referee], bool]


def _is_sea_clear(referee: Referee) -> bool:
    ships = (ship for zone in MEDITERRANEAN for ship in referee.enemy_fleet(zone, referee.team))
    return not any(referee.kind(ship).attack and not referee.has(ship, Trait.SUBMERGES) for ship in ships)


def _stands_alone(referee: Referee) -> bool:
    owners, power = referee.world.owners, referee.power
    guests = (unit for unit in referee.units.values() if unit.power != power and owners.get(unit.zone) == power)
    return owners["Archangel"] == power and all(referee.has(unit, Trait.PASSENGER) for unit in guests)


CLEAR_SEA = Proviso(", with no enemy surface warship in Sea Zones 13, 14 and 15", _is_sea_clear)
ALONE = Proviso(" yourself, with no ally's unit on any land of yours", _stands_alone)


class Objective(NamedTuple):
    rule: str
    power: str
    title: str
    need: int
    zones: str
    ipcs: int = 5
    proviso: Proviso | None = None


GERMANY, JAPAN, ITALY = "Germany", "Japan", "Italy"
USSR, UK, US = "Soviet Union", "United Kingdom", "United States"

# fmt: off
OBJECTIVES = (
    Objective("ANN-NO-1", GERMANY, "The heart of Europe", 6,
              "France, Northwestern Europe, Germany, Czechoslovakia Hungary, Bulgaria Romania, Poland"),
    Objective("ANN-NO-2", GERMANY, "The eastern plains", 3,
              "Baltic States, East Poland, Ukraine, Eastern Ukraine, Belorussia"),
    Objective("ANN-NO-3", GERMANY, "A Soviet city", 1, "Karelia S.S.R., Caucasus"),
    Objective("ANN-NO-4", JAPAN, "The Asian coast", 3, "Manchuria, Kiangsu, French Indo-China Thailand"),
    Objective("ANN-NO-5", JAPAN, "The southern seas", 4,
              "Kwangtung, East Indies, Borneo, Philippine Islands, New Guinea, Solomon Islands"),
    Objective("ANN-NO-6", JAPAN, "An Allied bastion", 1, "Hawaiian Islands, Australia, India"),
    Objective("ANN-NO-7", ITALY, "The Mediterranean", 4, "Italy, Balkans, Morocco Algeria, Libya", proviso=CLEAR_SEA),
    Objective("ANN-NO-8", ITALY, "A wider empire", 3, "Egypt, Trans-Jordan, France, Gibraltar"),
    Objective("ANN-NO-9", USSR, "The drive west", 3,
              "Norway, Finland, Poland, Bulgaria Romania, Czechoslovakia Hungary, Balkans", ipcs=10),
    Objective("ANN-NO-10", USSR, "Supplies without soldiers", 1, "Archangel", proviso=ALONE),
    Objective("ANN-NO-11", UK, "The empire", 6,
              "Eastern Canada, Western Canada, Gibraltar, Egypt, Australia, Union of South Africa"),
    Objective("ANN-NO-12", UK, "Japanese soil", 1,
              "Japan, Okinawa, Iwo Jima, Formosa, Caroline Islands, French Indo-China Thailand"),
    Objective("ANN-NO-13", UK, "A second front", 1, "France, Balkans"),
    Objective("ANN-NO-14", US, "The home front", 3,
              "Western United States, Central United States, Eastern United States"),
    Objective("ANN-NO-15", US, "The far Pacific", 1, "Philippine Islands"),
    Objective("ANN-NO-16", US, "The island chain", 3, "Midway, Wake Island, Hawaiian Islands, Solomon Islands"),
    Objective("ANN-NO-17", US, "The liberation", 1, "France"),
)
# fmt: on


def _in_play(rules: Rulebook) -> Iterator[tuple[Goal, Proviso | None]]:
    """A scenario of somebody's own may lack a power or a territory."""
    for rule, power, title, need, listed, ipcs, proviso in OBJECTIVES:
        zones = tuple(listed.split(", "))
        if power in rules.powers and all(zone in rules.board.zones for zone in zones):
            share = "" if len(zones) == 1 else "all of " if need == len(zones) else f"{need} of "
            text = f"Hold {share}{listed}{proviso.text if proviso else ''}."
            goal = Goal(
                team=rules.team_of[power],
                title=title,
                text=text,
                rule=rule,
                zones=zones,
                need=need,
                proviso=proviso is not None,
                power=power,
                ipcs=ipcs,
            )
            yield goal, proviso


class PayObjectives(Step, tag="anniversary.pay_objectives"):
    def run(self, referee: Referee, /) -> Steps:
        power = referee.power
        for goal, proviso in _in_play(referee.rules) if referee.holds_capital(power) else ():
            if goal.power == power and goal.held(referee) >= goal.need and (not proviso or proviso.holds(referee)):
                referee.collect(power, goal.ipcs, f"the objective {goal.rule}")
                text = f"{power} collects {goal.ipcs} IPCs for its objective “{goal.title}”."
                referee.game.tell(referee.team, "objective", text, rule=goal.rule)
        return None


SWITCH = Setting("optional.objectives", "National objectives", {"on": "They pay bonuses", "off": "No objectives"})

PACK = Pack(
    "anniversary.objectives",
    [SWITCH],
    edits=[after("turn", CollectIncome, PayObjectives)],
    adds=[GOALS.add(lambda rules: [goal for goal, _ in _in_play(rules)])],
    when={SWITCH.name: "on"},
)
