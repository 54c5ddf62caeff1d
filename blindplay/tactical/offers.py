"""What a console offers when units are picked. Like the plan that it extends, it knows only the side's picture."""

from collections.abc import Iterable, Iterator
from functools import cache

from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Hints, Option
from blindplay.tactical import hexes, shots, ways
from blindplay.tactical.facts import Shot
from blindplay.tactical.orders import Advance, Dismount, Mount, Shoot
from blindplay.tactical.plan import Plan
from blindplay.tactical.position import Contact, Piece
from blindplay.tactical.table import listed, named

MOST_WAYPOINTS = 8


class Offers(Plan):
    def reachable(self, units: list[str]) -> list[str]:
        return self.onward(units, [])

    def onward(self, units: list[str], via: list[str]) -> list[str]:
        """By all of them."""
        picked = self._picked(units)
        each = [set() if self.bar_to_moving(unit) else ways.reach(self.table, unit, via) for unit in picked]
        return sorted(set.intersection(*each)) if each else []

    def hints(self, units: list[str], via: list[str]) -> Hints:
        picked = self._picked(units)
        if not picked:
            return Hints()
        if len(via) > MOST_WAYPOINTS:
            raise Illegal(f"A route has at most {MOST_WAYPOINTS} waypoints.")
        *waypoints, goal = [self.table.check_hex(name) for name in via] or [""]
        targets = [enemy for enemy in self.enemies.values() if goal in ("", enemy.hex) and not waypoints]
        offers = list(self._attacks(picked, targets))
        if goal:
            offers += self._moves(picked, waypoints, goal)
        if len(picked) == 1 and goal in ("", picked[0].hex) and not waypoints:
            offers += self._on_the_spot(picked[0])
        return Hints(offers, refusal=None if offers or not goal else self._refusal(picked, targets, via))

    def _picked(self, units: list[str]) -> list[Piece]:
        return [] if self.done else [self.table.own(unit_id) for unit_id in dict.fromkeys(units)]

    def _way(self, unit: Piece, via: list[str]) -> ways.Way | None:
        @cache
        def danger(here: str, there: str) -> int:
            return len([*self.risks_of_step(unit, here, there)]) + bool(self.table.obstacle("minefield", there))

        return None if self.bar_to_moving(unit) else ways.best(self.table, unit, via, danger)

    def _attacks(self, picked: list[Piece], targets: Iterable[Contact]) -> Iterator[Option]:
        """One unit's attack comes with its chances. Several fire together."""
        for target in targets if not any(map(self.bar_to_attacking, picked)) else ():
            aims = [aim for unit in picked if (aim := shots.possible(self.table, unit, target))]
            orders = [Shoot(unit.id, target.id) for unit in picked]
            if len(aims) == len(picked) == 1:
                chances = shots.chances(self.table, aims[0], target)
                label = f"Attack {named(target)}: {chances.hit:.0%} to hit"
                yield Shot(label, orders, target.hex, aim=aims[0], chances=chances)
            elif len(aims) == len(picked):
                yield Option(f"Attack {named(target)} with {listed(unit.card for unit in picked)}", orders, target.hex)

    def _moves(self, picked: list[Piece], waypoints: list[str], goal: str) -> list[Option]:
        found = {unit.id: self._way(unit, [*waypoints, goal]) for unit in picked if waypoints or unit.hex != goal}
        orders = [Advance(unit_id, way.path[1:]) for unit_id, way in found.items() if way]
        if not orders or len(orders) < len(found):
            return []
        offers = [Option(f"Move to {goal}", orders, goal)]
        passengers = filter(None, (self.table.passenger(self.table.own(unit_id)) for unit_id in found))
        if unloading := [Dismount(unit.id) for unit in passengers if not self.bar_to_dismounting(unit)]:
            offers.append(Option(f"Move to {goal} and unload", [*orders, *unloading], goal))
        return offers

    def _on_the_spot(self, unit: Piece) -> Iterator[Option]:
        for transport in self.table.stack(unit.hex):
            if not self.bar_to_mounting(unit, transport):
                yield Option(f"Board the {transport.card}", [Mount(unit.id, transport.id)])
        if not self.bar_to_dismounting(unit):
            yield Option("Dismount", [Dismount(unit.id)])
        if (passenger := self.table.passenger(unit)) and not self.bar_to_dismounting(passenger):
            yield Option(f"Unload the {passenger.card}", [Dismount(passenger.id)])
        if unit.facing and not self.bar_to_moving(unit):
            yield from (Option(f"Face {s}", [Advance(unit.id, facing=s)]) for s in hexes.SIDES if s != unit.facing)

    def _refusal(self, picked: list[Piece], targets: list[Contact], via: list[str]) -> str:
        """A click on an enemy in a phase of attacks is taken for an attack, and any other for a move."""
        for unit in picked:
            if targets and self.picture.phase != "Movement":
                try:
                    if bar := self.bar_to_attacking(unit):
                        raise bar
                    shots.aim(self.table, unit, targets[0])
                except Illegal as refusal:
                    return str(refusal)
            elif bar := self.bar_to_moving(unit):
                return str(bar)
            elif unit.hex != via[-1] and not self._way(unit, via):
                if not self.table.can_stand(unit, via[-1]):
                    return f"The {unit.card} cannot enter the {self.table.board.ground[via[-1]]} in {via[-1]}."
                detour = f" by way of {', '.join(via[:-1])}" if via[:-1] else ""
                return f"The {named(unit)}, with speed {self.table.speed(unit)}, cannot reach {via[-1]}{detour}."
        return f"There is nothing to be done in {via[-1]}."
