"""The flight phase: the players take turns to place their aircraft (MIN-AIR-1)."""

from blindplay.engine.agenda import Draft, Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Hints, Line, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.tactical import fire, fog
from blindplay.tactical.orders import Sortie
from blindplay.tactical.phases import Phase, hand_over
from blindplay.tactical.position import Piece, Situation
from blindplay.tactical.referee import Referee
from blindplay.tactical.rulebook import Rulebook
from blindplay.tactical.table import Table, named


def waiting(table: Table, team: str) -> list[Piece]:
    """Its aircraft that are still to be placed. A disrupted one stays away (MIN-AIR-2)."""
    return [unit for unit in table.of(team) if table.is_aircraft(unit) and not (unit.hex or unit.disrupted)]


class Flight(Phase, tag="skirmish.flight"):
    title = "Flight"

    def begin(self, referee: Referee) -> Steps:
        assert referee.world.first, "initiative comes first"
        return [NextSortie(referee.world.first, unasked=list(referee.rules.teams))]


class NextSortie(Step, tag="skirmish.next_sortie"):
    team: str
    unasked: list[str]
    """Each side is asked once, with aircraft or without (MIN-FOG-8)."""

    def run(self, referee: Referee, /) -> Steps:
        enemy_of = referee.rules.enemy_of
        aloft = sum(referee.is_aircraft(unit) for unit in referee.units.values() if unit.hex)
        for team in (self.team, enemy_of(self.team)):
            if team in self.unasked or (waiting(referee, team) and aloft < len(referee.board.axial)):
                hand_over(referee, team)
                return [ChooseFlight(team), NextSortie(enemy_of(team), [t for t in self.unasked if t != team])]
        return None


class Airspace(Draft):
    def __init__(self, rules: Rulebook, picture: Situation, team: str) -> None:
        self.picture = picture.to_draft_on()
        self.table = table = Table(rules, self.picture)
        taken = {unit.hex for unit in [*table.units.values(), *picture.enemies] if table.is_aircraft(unit)}
        self.free = [name for name in rules.board.axial if name not in taken]
        self.planes = [unit.id for unit in waiting(table, team)]
        self.order: Sortie | None = None

    def add(self, order: Order, /) -> Line:
        if not isinstance(order, Sortie):
            raise Illegal(f"An order of kind {order.kind!r} cannot be given in the flight phase.", "MIN-AIR-1")
        self._check(order)
        self.order, plane = order, self.table.own(order.unit)
        plane.hex = order.hex
        return Line(f"{plane.card} flies to {order.hex}", [order.hex])

    def _check(self, order: Sortie) -> None:
        unit = self.table.own(order.unit)
        if self.order:
            raise Illegal("Aircraft are placed one at a time.", "MIN-AIR-1")
        if unit.id not in self.planes:
            raise Illegal(f"The {named(unit)} is not an undisrupted aircraft that waits to be placed.", "MIN-AIR-2")
        if self.table.check_hex(order.hex) not in self.free:
            raise Illegal(f"There is an aircraft in {order.hex} already.", "MIN-STK-2")

    def review(self) -> None:
        if self.ready():
            raise Illegal("Place one of your aircraft.", "MIN-AIR-1")

    def position(self) -> Situation:
        return self.picture

    def ready(self) -> list[str]:
        return [] if self.order else self.planes

    def reachable(self, units: list[str]) -> list[str]:
        return self.free if len(units) == 1 and units[0] in self.ready() else []

    def hints(self, units: list[str], via: list[str]) -> Hints:
        if not (units and via):
            return Hints()
        try:
            self._check(order := Sortie(units[0], via[-1]))
        except Illegal as refusal:
            return Hints(refusal=str(refusal))
        return Hints([Option(f"Fly to {order.hex}", [order], order.hex)])

    def risks(self, order: Order, /) -> list[str]:
        assert isinstance(order, Sortie)
        near = (enemy for enemy in self.picture.enemies if self.table.board.distance(enemy.hex, order.hex) <= 1)
        guns = (enemy for enemy in near if self.table.card(enemy).has("antiair") and not enemy.disrupted)
        return [f"The {named(enemy)} may fire defensively." for enemy in guns]

    def suggestion(self) -> Option | None:
        if not self.ready():
            return None
        board = self.table.board
        name = min(self.free, key=lambda name: board.distance(name, board.objective))
        return Option(f"Fly to {name}, to watch the objective", [Sortie(self.planes[0], name)], name)


class ChooseFlight(Question, tag="skirmish.choose_flight"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        any_waiting = waiting(Table(rules, view.position), self.team)
        text = "Place one aircraft. Everyone will see it." if any_waiting else "You have no aircraft to place."
        return Prompt(shape="place", title="Flight", text=text)

    def draft(self, rules: Rulebook, view: AnyView) -> Airspace:
        return Airspace(rules, view.position, self.team)

    def resolve(self, referee: Referee, airspace: Airspace, /) -> Steps:
        referee.game.fix_standing_orders(self.team)
        if order := airspace.order:
            plane = referee.units[order.unit]
            plane.hex = order.hex
            fog.look(referee)
            fire.fire_at_aircraft(referee, plane)
            fog.look(referee)
        return None
