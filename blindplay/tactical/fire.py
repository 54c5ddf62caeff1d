"""Attacks and defensive fire, rolled against the truth (MIN-ATK, MIN-DEF, MIN-AIR-4). Both sides see the dice."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from blindplay.engine.agenda import Halt, Step, Steps, Throw
from blindplay.tactical import fog, shots
from blindplay.tactical.facts import Aim
from blindplay.tactical.orders import DefensiveFire
from blindplay.tactical.position import Contact, Piece
from blindplay.tactical.referee import Referee
from blindplay.tactical.table import named


class Salvo(Struct):
    """An attack, with both units as they stood before it."""

    attacker: Contact
    target: Contact
    aim: Aim
    dice: list[int]
    successes: int
    hits: int
    cover_roll: int | None = None
    covered: bool = False
    result: str = ""
    """What it does to the target, in words."""
    real: bool = False
    """Its dice were rolled by hand, and typed in by the moderator."""


class Fire(Step, tag="skirmish.fire"):
    unit: str
    target: str

    def halt(self, referee: Referee, /) -> Halt | None:
        if not referee.game.state.real_dice:
            return None
        attacker, target = referee.units[self.unit], referee.units[self.target]
        aim = shots.aim(referee, attacker, target)
        label = f"{referee.whose(attacker)} attacks {named(target)}: {shots.terms(aim)}"
        return Halt("Dice for an attack", attacker.team, throws=[Throw(label, aim.dice)])

    def run(self, referee: Referee, /) -> Steps:
        attacker, target = referee.units[self.unit], referee.units[self.target]
        attacker.acted = True
        return [Strike(self.unit, self.target, _roll(referee, "Attack", attacker, target))]


class Strike(Step, tag="skirmish.strike"):
    """The cover roll, and the counters."""

    unit: str
    target: str
    salvo: Salvo

    def halt(self, referee: Referee, /) -> Halt | None:
        if not (referee.game.state.real_dice and self.salvo.hits and self.salvo.aim.cover):
            return None
        label = f"Cover for {named(self.salvo.target)}: {self.salvo.aim.cover}+"
        return Halt("Dice for an attack", self.salvo.attacker.team, throws=[Throw(label, 1)])

    def run(self, referee: Referee, /) -> Steps:
        salvo, target = self.salvo, referee.units[self.target]
        _roll_for_cover(referee, salvo)
        target.hits = shots.counters(target.hits, salvo.hits, covered=salvo.covered)
        result = f"It will be {shots.fate(referee, target, target.hits)}." if salvo.hits else "No effect."
        fog.show_attacker(referee, referee.units[self.unit], target.team)
        _report(referee, "attack", salvo, result, "MIN-ATK-4")
        fog.look(referee)
        return None


def fire_at_step(referee: Referee, mover: Piece, there: str) -> str | None:
    """Defensive fire at a step that is about to be made. Gives the hex in which it stops the mover, if it does."""
    vacant = referee.obstacle("pillbox", there) and not any(unit.sheltered for unit in referee.stack(there))
    entered = msgspec.structs.replace(mover, hex=there, sheltered=bool(vacant) and not referee.is_vehicle(mover))
    for firer, order in _firers(referee, mover, mover.hex, there):
        if not shots.may_fire_defensively(referee, firer, mover):
            continue
        aims = [(aim, target) for target in (mover, entered) if (aim := shots.possible(referee, firer, target))]
        if order.hex == "best":
            aims.sort(key=lambda each: (each[0].cover is not None, not each[0].rear))
        if aims and _fire_defensively(referee, firer, target := aims[-1 if order.hex == "entered" else 0][1]):
            return target.hex
    return None


def fire_at_aircraft(referee: Referee, plane: Piece) -> None:
    """At one just placed (MIN-AIR-4)."""
    for firer, _ in _firers(referee, plane, plane.hex):
        can_fire = referee.card(firer).has("antiair") and shots.possible(referee, firer, plane)
        if can_fire and _fire_defensively(referee, firer, plane):
            plane.disrupted = plane.shaken = True
            return


def _firers(referee: Referee, mover: Piece, *hexes: str) -> Iterator[tuple[Piece, DefensiveFire]]:
    """In the order of their ids. One that holds its fire makes no roll and no notice (MIN-FOG-7)."""
    team = referee.rules.enemy_of(mover.team)
    beside = set.intersection(*({name, *referee.board.neighbours[name].values()} for name in hexes))
    for unit in referee.of(team):
        if unit.hex in beside and not (unit.aboard or unit.disrupted or unit.fired):
            orders = {order.unit: order for order in referee.game.standing(team, DefensiveFire)}
            order = orders.get(unit.id) or orders.get(None) or DefensiveFire()
            if order.at in ("any", referee.card(mover).type):
                yield unit, order


def _fire_defensively(referee: Referee, firer: Piece, target: Piece) -> bool:
    firer.fired = True
    salvo = _roll(referee, "Defensive fire", firer, target)
    _roll_for_cover(referee, salvo)
    stopped = bool(salvo.hits) and not salvo.covered
    _report(referee, "defensive_fire", salvo, "It is disrupted at once." if stopped else "No effect.", "MIN-DEF-2")
    return stopped


def _roll(referee: Referee, what: str, attacker: Piece, target: Piece) -> Salvo:
    aim, real = shots.aim(referee, attacker, target), referee.game.has_real_dice
    dice = referee.game.roll(f"{what}: {referee.whose(attacker)} at {named(target)}", aim.dice)
    successes = sum(face >= aim.needs for face in dice)
    shown = Contact(**attacker.shown()), Contact(**target.shown())
    return Salvo(*shown, aim, dice, successes, shots.hits(successes, aim.defence), real=real)


def _roll_for_cover(referee: Referee, salvo: Salvo) -> None:
    if salvo.hits and salvo.aim.cover:
        [salvo.cover_roll] = referee.game.roll(f"Cover: {referee.rules.teams[salvo.target.team]} {named(salvo.target)}")
        salvo.covered = salvo.cover_roll >= salvo.aim.cover


def _report(referee: Referee, topic: str, salvo: Salvo, result: str, rule: str) -> None:
    attacker, target, teams = salvo.attacker, salvo.target, referee.rules.teams
    verb = "attacked" if topic == "attack" else "fired defensively at"
    cover = (
        f" Its cover roll of {salvo.cover_roll} {'held' if salvo.covered else 'failed'}." if salvo.cover_roll else ""
    )
    text = (
        f"{teams[attacker.team]} {named(attacker)} {verb} {named(target)}, with {shots.terms(salvo.aim)}. "
        f"Rolled {' '.join(map(str, salvo.dice))}: {salvo.successes} succeeded, "
        f"for {salvo.hits} hit{'s' * (salvo.hits != 1)}.{cover} {result}"
    )
    salvo.result = result
    for team in teams:
        referee.game.tell(team, topic, text, kind="battle", zone=target.hex, rule=rule, detail=salvo)
