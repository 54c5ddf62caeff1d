"""A fleet searching its own zone for subs (SUB-9)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.plan import Command, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Unit
from spy.rules.missions.plan import Missions, SpyingPlan
from spy.rules.subs.detection import hunt, subs_among


class Search(Command, frozen=True, tag="search"):
    """It comes before any ship sails, so `zone` is where the fleet began the phase."""

    stages = ("spying",)
    zone: Name

    def enter(self, plan: SpyingPlan) -> Line:
        plan.check_zone(self.zone)
        ships = (unit for unit in plan.start.units.values() if unit.zone == self.zone and unit.power == plan.power)
        if not any(map(plan.is_surface_ship, ships)):
            raise Illegal(f"{plan.power} has no fleet to search {self.zone}.", "SUB-9")
        if self.zone in plan.searches:
            raise Illegal(f"{self.zone} is already being searched this turn.", "SUB-9")
        plan.searches.append(self.zone)
        return Line(f"Search {self.zone} for subs", [self.zone])


class RunSearches(Step, tag="blind.run_searches"):
    def run(self, referee: Referee, /) -> Steps:
        team = referee.team
        for zone in sorted(referee.game.record(Missions).searches):
            fleet = [ship for ship in referee.forces(zone, team) if referee.is_surface_ship(ship)]
            if not hunt(referee, fleet, subs_among(referee, referee.enemies(zone, team))):
                referee.game.tell(
                    team, "search", f"The search of {zone} found nothing.", kind="sub", zone=zone, rule="SUB-9"
                )
        return None


def propose(plan: SpyingPlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    if not via and (ship := next((unit for unit in units if plan.is_surface_ship(unit)), None)):
        zone = plan.start.units[ship.id].zone
        yield Option(f"Search {zone} for subs", [Search(zone)], zone)
