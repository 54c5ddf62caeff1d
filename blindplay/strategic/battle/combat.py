"""The Combat phase: finding the contacts, and fighting them in order (CORE-BAT-1)."""

from typing import ClassVar

from blindplay.engine.agenda import Choice, Question, Step, Steps
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.capture import capture
from blindplay.strategic.battle.course import defenders, engage, is_way_out
from blindplay.strategic.battle.fire import best_gun
from blindplay.strategic.battle.tactics import bombarders
from blindplay.strategic.battle.works import is_perilous
from blindplay.strategic.movement.sailing import cancel_landing, put_ashore
from blindplay.strategic.plan import Name, ids
from blindplay.strategic.position import Battle, Call
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.turn import Phase, current_phase
from blindplay.strategic.units import Mark, Trait, Unit

BOMBARDED = "bombarded"
HELD = "held"
"""The mark of a unit that takes no part in the battles of this phase."""


def fought_in(zone: str) -> str:
    """The mark of a ship that has been in a battle there, and so does not bombard from there."""
    return f"fought in {zone}"


def sits_out(unit: Unit) -> bool:
    return Mark.IDLE in unit.marks or HELD in unit.marks


def _attacking_power(table: Table) -> str | None:
    return table.pieces.acting or table.pieces.moving


def attackers(table: Table, zone: str) -> list[Unit]:
    """All the moving power's combatants there; an ally's sit out (CORE-SEA-2, CORE-MULTI-1)."""

    def joins(unit: Unit) -> bool:
        if unit.power != _attacking_power(table) or not table.is_combatant(unit):
            return False
        if sits_out(unit) or Mark.RAIDING in unit.marks:
            return False
        ship = table.units[unit.aboard] if unit.aboard else None
        stands_by = table.has(unit, Trait.HIDDEN) or (ship and (ship.power != unit.power or HELD in ship.marks))
        return Mark.ATTACKING in unit.marks or not stands_by

    return [unit for unit in table.at(zone) if joins(unit)]


def _is_opposed(referee: Referee, zone: str) -> bool:
    if referee.board.is_sea(zone):
        return bool(referee.enemy_fleet(zone, referee.team))
    if defenders(referee, zone, referee.team):
        return True
    return bool(referee.enemy_guns(zone, referee.team)) and any(map(referee.is_plane, attackers(referee, zone)))


def _draws_fire(referee: Referee, zone: str) -> bool:
    """That is not being opposed, so that no prompt changes before the dice."""
    return referee.board.is_land(zone) and is_perilous(referee, zone, attackers(referee, zone))


def _has_retreated(referee: Referee, unit: Unit) -> bool:
    """Itself or on its ship, from a battle that a house rule has had fought ahead of the others."""
    return Mark.RETREATED in referee.units[unit.aboard or unit.id].marks


class Combat(Phase, tag="combat"):
    title = "Combat"
    fights = True
    rounds: ClassVar[int | None] = None
    """The most that its battles last, by the rule `limited_by`."""
    limited_by: ClassVar[str] = "CORE-BAT-2"

    def begin(self, referee: Referee) -> Steps:
        return referee.game.flow("combat")


class FindContacts(Step, tag="find_contacts"):
    """Attacks that meet nothing are settled at once, and the rest are shown together (CONTACT-3, CONTACT-4)."""

    def run(self, referee: Referee, /) -> Steps:
        turn = referee.turn
        zones = {
            unit.zone
            for unit in referee.of(referee.power)
            if Mark.RAIDING not in unit.marks and not sits_out(unit) and not _has_retreated(referee, unit)
            if referee.is_hostile(unit.zone, referee.team)
            or (Mark.ATTACKING in unit.marks and referee.board.is_sea(unit.zone))
        }
        coasts = {call.coast for call in turn.landings}
        unopposed = []
        for zone in sorted(zones - {*turn.attacks, *turn.moves.settled}):
            if _is_opposed(referee, zone):
                turn.attacks.append(zone)
            elif zone not in coasts:
                unopposed.append(zone)
        if battles := _certain_battles(referee):
            text = f"Battles to fight: {', '.join(battles)}."
            referee.game.tell(referee.team, "contacts", text, zone=battles[0], rule="CONTACT-4")
        return [Assault(zone) if _draws_fire(referee, zone) else Unopposed(zone) for zone in unopposed]


class Unopposed(Step, tag="unopposed"):
    zone: str

    def run(self, referee: Referee, /) -> Steps:
        units = attackers(referee, self.zone)
        landing_ships = referee.alive(call.ship for call in referee.turn.landings)
        if any(map(referee.is_land_unit, units)):
            capture(referee, self.zone)
        elif units and not any(ship.zone == self.zone for ship in landing_ships):
            referee.sight_exactly(referee.team, self.zone, [], "no contact")
            text = f"No contact in {self.zone} for {referee.named(units)}."
            referee.game.tell(referee.team, "no_contact", text, zone=self.zone, rule="CONTACT-3")
        return None


class NextBattle(Step, tag="next_battle"):
    """Landings come before other battles. Within each group the attacker picks, unless it has said `in_order`."""

    in_order: bool = False

    def run(self, referee: Referee, /) -> Steps:
        turn = referee.turn
        coasts = sorted({call.coast for call in turn.landings})
        certain = _certain_battles(referee)
        # Landings that have fallen through go with the unopposed, or the choice would show that their coast is held.
        if walk_ons := [zone for zone in coasts if not _in_the_way(referee, zone) and zone not in certain]:
            return [*map(Assault, walk_ons), self]
        zones = coasts or sorted(turn.attacks)
        # The pause depends only on battles that the defender is bound to see, or it would betray a landing.
        if len(certain) > 1 and not self.in_order:
            return [ChooseBattle(referee.team, zones)]
        if zones and (seas := _in_the_way(referee, zones[0])):
            return [*_fight_at_sea(referee, seas), self]
        return [*fight_at(referee, zones[0]), self] if zones else None


def _in_the_way(referee: Referee, coast: str) -> list[str]:
    """The sea battles to be won before the landings on a coast."""
    ships = referee.alive(call.ship for call in referee.turn.landings if call.coast == coast)
    return sorted({ship.zone for ship in ships if ship.zone in referee.turn.attacks})


def _certain_battles(referee: Referee) -> list[str]:
    turn = referee.turn
    coasts = {call.coast for call in turn.landings if can_land(referee, call)}.difference(turn.attacks)
    return sorted({*turn.attacks, *(coast for coast in coasts if _is_opposed(referee, coast))})


def can_land(referee: Referee, call: Call) -> bool:
    ship, unit = referee.units.get(call.ship), referee.units.get(call.unit)
    if ship is None or unit is None or Mark.RETREATED in ship.marks:
        return False
    if unit.consort:
        second = referee.units.get(unit.consort)
        if second is None or second.zone != ship.zone or Mark.RETREATED in second.marks:
            return False
    return ship.zone not in referee.turn.attacks and not any(
        map(referee.blocks, referee.enemy_fleet(ship.zone, referee.team))
    )


def _fight_at_sea(referee: Referee, seas: list[str]) -> list[Step]:
    turn = referee.turn
    turn.attacks = [zone for zone in turn.attacks if zone not in seas]
    turn.fought += seas
    return [step for sea in seas for step in referee.game.flow("sea_battle", zone=sea)]


def fight_at(referee: Referee, zone: str) -> list[Step]:
    if referee.board.is_sea(zone):
        return _fight_at_sea(referee, [zone])
    return [*_fight_at_sea(referee, _in_the_way(referee, zone)), Assault(zone)]


class Fight(Order, frozen=True, tag="fight"):
    """Which battle to fight next; with no zone, all of them in the order listed."""

    zone: Name | None = None


class ChooseBattle(Question, tag="choose_battle"):
    zones: list[str]

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        options = [Option("All, in this order", [Fight()]), *(Option(zone, [Fight(zone)], zone) for zone in self.zones)]
        return Prompt(shape="choose", title="Which Battle First?", power=view.position.moving, options=options)

    def draft(self, rules: Rulebook, view: AnyView) -> Choice:
        return Choice(self.prompt(rules, view), "CORE-BAT-1")

    def resolve(self, referee: Referee, choice: Choice, /) -> Steps:
        assert isinstance(choice.order, Fight)
        zone = choice.order.zone
        return [*fight_at(referee, zone), NextBattle()] if zone else [NextBattle(in_order=True)]


def attack(referee: Referee, zone: str, title: str, foe: str) -> Battle:
    units = attackers(referee, zone)
    battle = engage(referee, zone, title, units, defenders(referee, zone, referee.team, foe), foe)
    came_from = {unit.came_from for unit in units if unit.came_from and not referee.is_plane(unit)}
    battle.may_retreat = True
    battle.retreats = sorted(way for way in came_from if is_way_out(referee, way, referee.team))
    for plane in filter(referee.is_plane, units):  # those that fight from a carrier's deck have had no order
        plane.mark(Mark.ATTACKING)
    if (phase := current_phase(referee)) and issubclass(phase, Combat):
        battle.last_round, battle.limited_by = phase.rounds, phase.limited_by
        battle.attacker.partial = phase.rounds is not None  # such an attack is only passing
    return battle


class AttackFleet(Step, tag="attack_fleet"):
    """Several enemy teams are fought one at a time, so that none sees another's battle, until one is not beaten."""

    zone: str
    after: str | None = None
    """The team that has just been fought."""

    def run(self, referee: Referee, /) -> Steps:
        fleet = referee.enemy_fleet(self.zone, referee.team)
        units = attackers(referee, self.zone)
        # Ships that block nothing are attacked only by order, and not because an ambush was fought beside them.
        meant = any(map(referee.blocks, fleet)) or any(Mark.ATTACKING in unit.marks for unit in units)
        teams = referee.teams_of(fleet)
        if not (fleet and units and meant) or self.after in teams:
            return None
        # Ships that block nothing come last, since they cannot shield the rest.
        foe = (referee.teams_of(filter(referee.blocks, fleet)) or teams)[0]
        attack(referee, self.zone, "Sea battle", foe)
        return [*referee.game.flow("battle"), *[AttackFleet(self.zone, foe)] * (len(teams) > 1)]


def bombarding(table: Table, calm_beaches: set[str], landed: int) -> list[Unit]:
    """A ship fires for one landing, and only if it has had no sea battle, there or elsewhere (CORE-AMPH-3)."""
    ships = [
        ship
        for ship in table.units.values()
        if ship.power == _attacking_power(table) and ship.zone in calm_beaches and table.has(ship, Trait.BOMBARDS)
        if {Mark.IDLE, Mark.RETREATED, BOMBARDED, fought_in(ship.zone)}.isdisjoint(ship.marks)
    ]
    return bombarders(table, ships, landed)


class Assault(Step, tag="assault"):
    """The attack on a territory, with any troops whose ships have come through (CORE-AMPH)."""

    zone: str

    def run(self, referee: Referee, /) -> Steps:
        referee.turn.attacks = [zone for zone in referee.turn.attacks if zone != self.zone]
        landings = self._land(referee)
        beaches = [referee.units[call.ship].zone for call in landings]
        if not referee.is_hostile(self.zone, referee.team) or not attackers(referee, self.zone):
            return None
        if not (_is_opposed(referee, self.zone) or _draws_fire(referee, self.zone)):
            return [Unopposed(self.zone)]
        foe = referee.rules.team_of[referee.world.owners[self.zone]]
        battle = attack(referee, self.zone, "Battle", foe)
        battle.landed, battle.landings = bool(landings), landings
        guns = referee.enemy_guns(self.zone, referee.team)
        if guns and any(map(referee.is_plane, referee.alive(battle.attacker.units))):
            battle.gun = best_gun(referee, guns).id
        ships = (
            bombarding(referee, set(beaches) - set(referee.turn.fought), len(beaches)) if battle.defender.units else []
        )
        for ship in ships:
            ship.mark(BOMBARDED, Mark.DONE)
        battle.bombarding = list(ids(ships))
        return referee.game.flow("battle")

    def _land(self, referee: Referee) -> list[Call]:
        """Put ashore what can be."""
        turn = referee.turn
        calls = [call for call in turn.landings if call.coast == self.zone and call.unit in referee.units]
        turn.landings = [call for call in turn.landings if call.coast != self.zone]
        landed, held_back = [], []
        for call in calls:
            if can_land(referee, call):
                landed.append(call)
                for ship in filter(None, (call.ship, referee.units[call.unit].consort)):
                    put_ashore(referee, Call(call.leg, ship, call.unit, call.coast))
            else:
                held_back.append(referee.units[call.unit])
        if held_back:
            cancel_landing(referee, self.zone, held_back)
        return landed
