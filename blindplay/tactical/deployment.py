"""Secret deployment (MIN-SET-1, MIN-OBS-1)."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from blindplay.engine.agenda import Draft, Question, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Hints, Line, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.tactical import hexes, stacking
from blindplay.tactical.board import HOME_DEPTH, hexside
from blindplay.tactical.orders import Deploy
from blindplay.tactical.position import Obstacle, Piece, Situation
from blindplay.tactical.referee import Referee
from blindplay.tactical.rulebook import WEST, Rulebook
from blindplay.tactical.table import Table, listed


class Deployment(Draft):
    def __init__(self, rules: Rulebook, picture: Situation, team: str, whim: str) -> None:
        self.rules, self.team, self.whim = rules, team, whim
        self.picture = picture.to_draft_on()
        self.table = table = Table(rules, self.picture)
        ground = (unit for unit in table.units.values() if not table.is_aircraft(unit))
        things: list[Piece | Obstacle] = [*self.picture.obstacles, *ground]
        self.things = {each.id: each for each in things}
        self.home, board = set(rules.homes[team]), rules.board
        self.field = {name for name in rules.halves[team] if board.distance(name, board.objective) > 1}
        """Where obstacles may lie."""
        self._survey()

    def _survey(self) -> None:
        self.stacks: dict[str, list[Piece]] = defaultdict(list)
        for unit in filter(self.table.is_afoot, self.table.units.values()):
            self.stacks[unit.hex].append(unit)
        self.laid = {obstacle.place: obstacle for obstacle in self.picture.obstacles}

    def add(self, order: Order, /) -> Line:
        if not isinstance(order, Deploy):
            raise Illegal(f"An order of kind {order.kind!r} cannot be given while deploying.", "MIN-SET-1")
        if bar := self._bar(order):
            raise bar
        thing = self.things[order.unit]
        if isinstance(thing, Obstacle):
            thing.hex, thing.across = self._place(order)
            words = f"at {thing.place}"
        else:
            self.table.put(thing, order.hex)
            thing.aboard = order.aboard
            if self.table.is_vehicle(thing):
                thing.facing = order.facing or self._forward(order.hex)
            words = f"in {order.hex}" + (f", facing {thing.facing}" if thing.facing else "")
            words += f", aboard the {self.things[order.aboard].card}" if order.aboard else ""
        self._survey()
        return Line(f"{thing.card} {words}", [order.hex])

    def _forward(self, name: str) -> hexes.Facing:
        board = self.rules.board
        q, r = board.offset(name, board.objective)
        south = 2 * r + q >= 0
        return ("SE" if south else "NE") if self.team == WEST else ("SW" if south else "NW")

    def _place(self, order: Deploy) -> tuple[str, str | None]:
        across = self.rules.board.neighbours[order.hex].get(order.facing) if order.facing else None
        return hexside(order.hex, across) if across else (order.hex, None)

    def _bar(self, order: Deploy) -> Illegal | None:
        if order.unit not in self.things:
            return Illegal(f"You have no soldier, vehicle or obstacle {order.unit!r} to deploy.", "MIN-SET-1")
        thing, name = self.things[order.unit], self.table.check_hex(order.hex)
        if isinstance(thing, Obstacle):
            return self._bar_to_obstacle(thing, order)
        if name not in self.home:
            return Illegal(f"{name} is not in your half and within {HOME_DEPTH} hexes of your edge.", "MIN-SET-1")
        if order.facing and not self.table.is_vehicle(thing):
            return Illegal(f"The {thing.card} is no vehicle, and has no facing.", "MIN-FAC-1")
        if order.aboard is not None:
            transport = self.table.own(order.aboard)
            fits = transport.hex == name and self.table.has_seat(transport, thing)
            return None if fits else Illegal(f"No {transport.card} in {name} has a seat for it.", "MIN-TRN-1")
        if not self.table.can_stand(thing, name):
            return Illegal(f"The {thing.card} cannot stand in the {self.rules.board.ground[name]}.", "MIN-MOV-2")
        if stacking.excess(self.table, self.team, [thing, *(u for u in self.stacks[name] if u is not thing)]):
            return Illegal(f"{name} is full: a hex holds three of your units, and one vehicle.", "MIN-STK-1")
        return None

    def _bar_to_obstacle(self, obstacle: Obstacle, order: Deploy) -> Illegal | None:
        name, across = self._place(order)
        if order.aboard is not None or (not across if obstacle.kind == "wire" else order.facing):
            return Illegal("Wire lies on a side between two hexes, and other obstacles in a hex.", "MIN-OBS-2")
        if not self.field >= {name, across or name}:
            return Illegal("An obstacle lies in your half, and not on or next to the objective.", "MIN-OBS-1")
        if not (across or self.rules.board.terrain[name].soldier_cost):
            return Illegal(f"No obstacle can lie in the {self.rules.board.ground[name]}.", "MIN-OBS-1")
        if self.laid.get(place := f"{name}/{across}" if across else name, obstacle) is not obstacle:
            return Illegal(f"There is an obstacle at {place} already.", "MIN-OBS-1")
        return None

    def _options(self, thing: Piece | Obstacle, name: str) -> Iterator[Option]:
        """Legal or not."""
        if isinstance(thing, Obstacle) and thing.kind == "wire":
            for side, across in self.rules.board.neighbours[name].items():
                yield Option(f"Between {name} and {across}", [Deploy(thing.id, name, side)], name)
            return
        yield Option(f"Deploy in {name}", [Deploy(thing.id, name)], name)
        if isinstance(thing, Piece) and self.table.is_vehicle(thing):
            yield from (Option(f"Facing {side}", [Deploy(thing.id, name, side)], name) for side in hexes.SIDES)
        elif isinstance(thing, Piece):
            for vehicle in filter(self.table.is_vehicle, self.stacks[name]):
                yield Option(f"Aboard the {vehicle.card}", [Deploy(thing.id, name, aboard=vehicle.id)], name)

    def _legal(self, thing: Piece | Obstacle, name: str) -> Iterator[Option]:
        return (option for option in self._options(thing, name) if not self._bar(option.orders[0]))

    def _sites(self, thing: Piece | Obstacle) -> Iterator[str]:
        area = self.field if isinstance(thing, Obstacle) else self.home
        return (name for name in sorted(area) if any(self._legal(thing, name)))

    def review(self) -> None:
        """What finds no room at all stays out of the game."""
        left = [self.things[thing_id] for thing_id in self.ready()]
        if any(any(self._sites(thing)) for thing in {thing.card: thing for thing in left}.values()):
            raise Illegal(f"Still to be deployed: {listed(thing.card for thing in left)}.", "MIN-SET-1")

    def position(self) -> Situation:
        return self.picture

    def ready(self) -> list[str]:
        return [thing.id for thing in self.things.values() if not thing.hex]

    def reachable(self, units: list[str]) -> list[str]:
        return list(self._sites(self.things[units[0]])) if units and units[0] in self.things else []

    def hints(self, units: list[str], via: list[str]) -> Hints:
        if not (units and via):
            return Hints()
        thing, name = self.things.get(units[0]), self.table.check_hex(via[-1])
        if thing and (offers := list(self._legal(thing, name))):
            return Hints(offers)
        tried = next(self._options(thing, name)).orders[0] if thing else Deploy(units[0], name)
        return Hints(refusal=str(self._bar(tried)))

    def suggestion(self) -> Option | None:
        """Forward, spread out and in cover, with the transports loaded. The whim keeps the enemy from foreseeing it."""
        trial, board, whim = Deployment(self.rules, self.picture, self.team, ""), self.rules.board, Random(self.whim)
        cost = {name: board.distance(name, board.objective) + 3 * whim.random() for name in board.axial}
        orders: list[Deploy] = []
        for thing in sorted((trial.things[each] for each in self.ready()), key=self._precedence):
            if order := trial._best_site(thing, cost):
                trial.add(order)
                orders.append(order)
        return Option("Deploy the rest for me", orders) if orders else None

    def _precedence(self, thing: Piece | Obstacle) -> tuple[bool, bool, float]:
        """Vehicles, and then guns and the dearest soldiers, which get the seats."""
        card = self.table.card(thing)
        return card.type != "vehicle", not card.subtype, -card.cost

    def _best_site(self, thing: Piece | Obstacle, cost: dict[str, float]) -> Deploy | None:
        board, kind = self.rules.board, self.table.card(thing).type

        def badness(name: str) -> float:
            if isinstance(thing, Obstacle):
                return cost[name] + 9 * any(name in place.split("/") for place in self.laid if thing.kind == "wire")
            seat = any(self.table.card(unit).can_carry(self.table.card(thing)) for unit in self.stacks[name])
            if seat and any(self.table.has_seat(unit, thing) for unit in self.stacks[name]):
                return -1
            return cost[name] + 2 * len(self.stacks[name]) - (kind == "soldier" and kind in board.terrain[name].covers)

        for name in sorted(self.field if isinstance(thing, Obstacle) else self.home, key=lambda n: (badness(n), n)):
            orders: list[Deploy] = [option.orders[0] for option in self._legal(thing, name)]
            if orders:
                return next((order for order in orders if order.aboard), orders[0])
        return None


class ChooseDeployment(Question, tag="skirmish.choose_deployment"):
    together = True

    whim: str = ""
    """Known to this side alone. It varies the deployment that is suggested."""

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        text = f"Place your units within {HOME_DEPTH} hexes of your edge, and your obstacles in your half."
        return Prompt(shape="place", title="Deployment", text=text)

    def draft(self, rules: Rulebook, view: AnyView) -> Deployment:
        return Deployment(rules, view.position, self.team, self.whim)

    def resolve(self, referee: Referee, deployment: Deployment, /) -> Steps:
        world, placed = referee.world, {each.id: each for each in deployment.things.values() if each.hex}
        world.obstacles = [each for each in world.obstacles if each.team != self.team]
        for thing in deployment.things.values():
            if isinstance(thing, Obstacle):
                world.obstacles += [thing] * (thing.id in placed)
            elif thing.id in placed:
                world.units[thing.id] = thing
            else:
                del world.units[thing.id]
        if left_out := [thing.card for thing in deployment.things.values() if not thing.hex]:
            text = f"With no room to deploy, these stay out of the game: {listed(left_out)}."
            referee.game.tell(self.team, "left_out", text, rule="MIN-SET-1")
        return None
