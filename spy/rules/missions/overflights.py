"""Fighters and bombers as they are seen from below (SCOUT-4)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.board import Path
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit


class Sky:
    """Gathers a phase's flights by what is seen of them, so that no base, target or grouping shows."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.crossings: dict[Path, dict[str, Unit]] = {}
        self.wrecks: dict[str, list[Unit]] = {}

    def crossed(self, planes: list[Unit], path: Path, index: int) -> None:
        """Those in `path[index]` see the zones before and after their own."""
        for plane in planes:
            self.crossings.setdefault(path[index - 1 : index + 2], {})[plane.id] = plane

    def fell(self, planes: list[Unit], zone: str) -> None:
        for plane in planes:
            self.wrecks.setdefault(zone, []).append(plane)

    def tell(self) -> None:
        referee = self.referee
        for crossing, planes in sorted(self.crossings.items()):
            before, zone, *onward = crossing
            below = referee.enemies(zone, referee.team)
            watchers = [unit for unit in below if referee.is_combatant(unit) and not referee.has(unit, Trait.HIDDEN)]
            text = f"Seen over {zone}: {referee.named(planes.values())}, from {before}"
            text += f" towards {onward[0]}." if onward else "."
            for team in referee.teams_of(watchers):
                referee.game.tell(team, "overflight", text, zone=zone, rule="SCOUT-4", detail={"path": list(crossing)})
        for zone, wrecks in self.wrecks.items():
            text = f"Shot down over {zone}: {referee.named(wrecks)}."
            for team in referee.teams_of(referee.enemies(zone, referee.team)):
                referee.game.tell(team, "shot_down", text, zone=zone, rule="SCOUT-4")


class ShowAllOverflights(Step, tag="blind.show_all_overflights"):
    def run(self, referee: Referee, /) -> Steps:
        if referee.rules.settings["blind.overflights"] != "all":
            return None
        sky = Sky(referee)
        for flight in referee.turn.moves.flights:
            plane = referee.units[flight.unit]
            for index in range(1, len(flight.path) - 1) if not referee.has(plane, Trait.PASSENGER) else ():
                sky.crossed([plane], flight.path, index)
        sky.tell()
        return None
