"""The opening round: half a non-combat move for every power, both teams at once (OPEN-1 to 5)."""

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.board import Path
from blindplay.strategic.movement.phases import NonCombatPlan
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Unit
from spy.rules import tables
from spy.rules.meetings import Standoff, Standoffs, fleets
from spy.rules.reports import marker


class FirstSpies(Step, tag="blind.first_spies"):
    def run(self, referee: Referee, /) -> Steps:
        for power in referee.rules.powers.values():
            at_home = power.has_turn and power.capital and referee.is_friendly(power.capital, power.team)
            for kind in (tables.SPY, tables.SPY_PLANE) if at_home else ():  # TURN-3
                referee.create(kind.name, power.name, str(power.capital))
        return None


def front_line(table: Table) -> list[str]:
    """The territories that border enemy territory."""
    return [
        zone
        for zone, owner in table.pieces.owners.items()
        if any(table.is_hostile(other, table.rules.team_of[owner]) for other in table.board.lands(zone))
    ]


class OpeningPlan(NonCombatPlan):
    stage = "opening"
    title = "Opening Round"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.closed = front_line(self)

    def moves_left(self, unit: Unit) -> int:
        return (self.kind(unit).move + 1) // 2 - unit.moved  # OPEN-1

    def allows(self, unit: Unit, zone: str) -> bool:
        return self._is_own(unit, zone) and (self.is_plane(unit) or zone not in self.closed)

    def _is_own(self, unit: Unit, zone: str) -> bool:
        """Neither another power's land, nor a zone where an ally stands when this power's turn comes."""
        if self.picture.owners.get(zone, unit.power) != unit.power:
            return False
        order = self.powers.index(unit.power)
        earlier = (other for other in self.units.values() if other.power in self.powers[:order])
        later = (other for other in self.start.units.values() if other.power in self.powers[order + 1 :])
        return not any(other.zone == zone for other in (*earlier, *later))

    def _check_entry(self, unit: Unit, zones: Path) -> None:
        start = self.start.units[unit.id]
        for zone in zones:
            if not self._is_own(unit, zone):
                raise self.refuse(start, f"cannot enter {zone}, which another power holds or occupies", "OPEN-2")
        for zone in zones[-1:] if self.is_plane(unit) else zones:
            if zone in self.closed:
                raise self.refuse(start, f"cannot enter {zone}, which borders the enemy", "OPEN-3")

    def move(self, unit: Unit, path: Path) -> None:
        self.check_path(self.setting_out(unit), path)
        if len(path) - 1 > (left := self.moves_left(self.setting_out(unit))):
            raise self.refuse(unit, f"can move {left} more in this round of half moves", "OPEN-1")
        self._check_entry(unit, path[1:])
        super().move(unit, path)
        # Powers move in turn order, so this move may bar one that a later power has already drafted.
        for other in self.alive(self.routes):
            if other.power != unit.power and unit.zone in self.routes[other.id]:
                self._check_entry(other, self.routes[other.id][1:])

    def load(self, unit: Unit, ship: Unit) -> None:
        if ship.power != unit.power:
            raise self.refuse(unit, f"cannot board an ally's {ship.type} in the opening round", "OPEN-2")
        super().load(unit, ship)

    def unload(self, unit: Unit, coast: str) -> None:
        self._check_entry(unit, (coast,))
        super().unload(unit, coast)

    def suggestion(self) -> Option | None:
        return None

    def warnings(self) -> list[str]:
        return []


class OpeningRound(Step, tag="blind.opening_round"):
    def opens(self, referee: Referee, /) -> str | None:
        return OpeningPlan.title if referee.rules.settings["blind.opening"] == "on" else None

    def run(self, referee: Referee, /) -> Steps:
        if not self.opens(referee):
            return None
        referee.game.start_turn(0, "opening round")
        referee.game.start_phase(OpeningPlan.title)
        return [*(ChooseOpening(team) for team in referee.rules.teams), EndOpening()]


class ChooseOpening(Question, tag="blind.choose_opening"):
    together = True

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        closed = front_line(Table(rules, view.position))
        text = (
            "Make non-combat moves for all your powers, at half movement rounded up. Stay out of other powers' land "
            f"and allies' sea zones. The {len(closed)} territories that border an enemy are closed: units may stay "
            "in them or leave, and planes may cross their own."
        )
        return Prompt(shape="route", title=OpeningPlan.title, text=text, closed=closed)

    def draft(self, rules: Rulebook, view: AnyView) -> OpeningPlan:
        return OpeningPlan(rules, view)

    def resolve(self, referee: Referee, plan: OpeningPlan, /) -> Steps:
        # Nothing stops, rolls or is announced (OPEN-4), so the draft is what happens.
        referee.units.update((unit.id, unit.copy()) for unit in plan.commanded())
        referee.board_carriers()
        return None


class EndOpening(Step, tag="blind.end_opening"):
    def run(self, referee: Referee, /) -> Steps:
        order = list(referee.rules.powers)
        for zone in fleets(referee):
            ships = [ship for ship in referee.at(zone) if referee.is_surface_ship(ship)]
            first = min(ships, key=lambda ship: (ship.moved > 0, order.index(ship.power)))  # OPEN-5
            referee.game.record(Standoffs).zones[zone] = Standoff(referee.team_of(first))
        for zone in sorted({unit.zone for unit in referee.units.values() if unit.zone and referee.is_ship(unit)}):
            teams = referee.teams_of(referee.at(zone))
            for team in teams if len(teams) > 1 else ():
                marker(referee, team, zone, "shared_zone", f"Enemy ships share {zone} with yours.", "OPEN-4")
        for unit in referee.units.values():
            unit.refresh()  # subs start the first round with both their points (SUB-1)
        return None
