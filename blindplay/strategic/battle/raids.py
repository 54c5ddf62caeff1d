"""AA fire along flight paths, bombing raids and rockets."""

import msgspec

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Seen, Sighting
from blindplay.engine.packs import Slot
from blindplay.strategic import facilities
from blindplay.strategic.battle.fire import best_gun
from blindplay.strategic.position import Account, Shot, SideAccount, Stack, Volley
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit

UNOBSERVED_ROCKETS = Slot[str]("rules by which whoever fires a rocket learns nothing of its target")


def hidden_flak(referee: Referee, planes: list[Unit], zone: str) -> None:
    """One gun fires at each plane, with the moderator's dice."""
    guns = referee.enemy_guns(zone, referee.team)
    for plane in sorted(planes, key=lambda each: list(referee.rules.types).index(each.type)) if guns else ():
        [die] = referee.game.roll(f"{zone}: AA fire at a passing {plane.type}", sides=referee.rules.dice, hidden=True)
        if die <= referee.kind(best_gun(referee, guns)).flak:
            referee.destroy(plane)
            referee.turn.shot_down.append((plane.type, zone))


class ReportFlak(Step, tag="report_flak"):
    """The owner learns the type lost, the gunners the zone too (KNOW-7). By type, since time would place the guns."""

    def run(self, referee: Referee, /) -> Steps:
        for type_name, zone in sorted(referee.turn.shot_down):
            referee.game.tell(referee.team, "shot_down", f"A {type_name} was shot down on its way.", rule="KNOW-7")
            text = f"Your AA gun in {zone} shot down a {type_name}."
            for team in referee.teams_of(referee.enemy_guns(zone, referee.team)):
                referee.game.tell(team, "shot_down", text, zone=zone, rule="ED-AA-1")
        referee.turn.shot_down.clear()
        return None


class FlakOnTheWay(Step, tag="flak_on_the_way"):
    """Guns fire at the planes that crossed them in the combat move (ED-AA-1)."""

    def run(self, referee: Referee, /) -> Steps:
        flights = referee.turn.moves.flights
        crossed = {flight.unit: list(dict.fromkeys(flight.path[1:-1])) for flight in flights}
        for leg in range(max(map(len, crossed.values()), default=0)):
            for zone in sorted({zones[leg] for zones in crossed.values() if leg < len(zones)}):
                planes = referee.alive(plane for plane, zones in crossed.items() if zones[leg : leg + 1] == [zone])
                hidden_flak(referee, [plane for plane in planes if plane.zone != zone], zone)
        return None


class Raids(Step, tag="raids"):
    def run(self, referee: Referee, /) -> Steps:
        raids: dict[tuple[str, str], list[Unit]] = {}
        for bomber in referee.of(referee.power):
            if Mark.RAIDING in bomber.marks:
                raids.setdefault((bomber.zone, facilities.aimed_at(bomber) or ""), []).append(bomber)
        for zone, facility in sorted(raids):
            _raid(referee, zone, facility, raids[zone, facility])
        for zone, gun in sorted(referee.turn.rockets.items()):
            _rocket(referee, zone, referee.units[gun])
        referee.turn.rockets.clear()  # a turn may have a second Combat
        return None


def _target(referee: Referee, zone: str, facility: str | None) -> Unit | None:
    return facilities.target_among(referee, referee.enemies(zone, referee.team), facility)


def _not_found(referee: Referee, zone: str, what: str, facility: str | None) -> None:
    text = f"The {what} found no {facility or 'factory'} in {zone}."
    referee.game.tell(referee.team, "no_factory", text, zone=zone, rule="CONTACT-5")


def _raid(referee: Referee, zone: str, facility: str, bombers: list[Unit]) -> None:
    target = _target(referee, zone, facility)
    if target is None:
        hidden_flak(referee, bombers, zone)
        if referee.alive(bomber.id for bomber in bombers):
            _not_found(referee, zone, "raid", facility)
        return
    volleys, survivors = [], bombers
    if gun := _raid_defence(referee, target, len(bombers)):
        flak = _flak(referee, *gun, "raider")
        referee.show_technology(gun[0], referee.team, "flak")
        by_range = sorted(bombers, key=referee.moves_left)
        flak.losses, survivors = referee.stacks(by_range[: flak.hits]), by_range[flak.hits :]
        for bomber in by_range[: flak.hits]:
            referee.destroy(bomber)
        volleys.append(flak)
    bombs = [_bomb(referee, bomber, referee.team_of(target)) for bomber in survivors]
    attacker = SideAccount(referee.team, referee.stacks(bombers), referee.stacks(survivors))
    _do_damage(referee, target, sum(volley.hits for volley in bombs), "Raid", "CORE-SBR-1", attacker, volleys + bombs)


def _raid_defence(referee: Referee, target: Unit, raiders: int) -> tuple[Unit, int] | None:
    """What fires at a raid, with its number of dice (CORE-AA-1, FW-FOR-4, NAV-ART-1)."""
    if guns := referee.enemy_guns(target.zone, referee.team):
        return best_gun(referee, guns), raiders
    if referee.has(target, Trait.BOMBABLE):
        return target, raiders
    guards = [unit for unit in referee.enemies(target.zone, referee.team) if referee.has(unit, Trait.GUARDS_FACTORY)]
    return (best_gun(referee, guards), len(guards)) if guards else None


def _flak(referee: Referee, gun: Unit, count: int, at: str) -> Volley:
    needs = referee.kind(gun).flak
    dice = referee.game.roll(f"{gun.zone}: AA fire at each {at}", count, sides=referee.rules.dice)
    hits = sum(die <= needs for die in dice)
    return Volley(0, "AA fire", referee.team_of(gun), [Shot(gun.type, needs, tuple(dice), hits)], hits)


def _bomb(referee: Referee, bomber: Unit, victim: str) -> Volley:
    kind, sides = referee.kind(bomber), referee.rules.dice
    dice = referee.game.roll(f"{bomber.zone}: bombs", kind.shots * kind.dice, sides=sides)
    damage = sum(max(dice[start : start + kind.dice]) for start in range(0, len(dice), kind.dice)) + kind.raid_bonus
    referee.show_technology(bomber, victim, "dice", "shots", "raid_bonus")
    return Volley(1, "Bombs", referee.team, [Shot(kind.name, sides, tuple(dice), kind.shots, each=kind.dice)], damage)


def _rocket(referee: Referee, zone: str, gun: Unit) -> None:
    facility, unobserved = facilities.aimed_at(gun), next(iter(referee.rules.added(UNOBSERVED_ROCKETS)), None)
    target = _target(referee, zone, facility)
    if target is None and not unobserved:
        _not_found(referee, zone, "rocket", facility)
        return
    [damage] = referee.game.roll(f"{zone}: rocket", sides=referee.rules.dice)
    if unobserved:
        text = f"A rocket flew at any {facility or 'factory'} in {zone}, and rolled {damage}. Nobody saw it fall."
        referee.game.tell(referee.team, "rocket", text, zone=zone, rule=unobserved)
    if target is None:
        return
    referee.show_technology(gun, referee.team_of(target), Trait.ROCKETS)
    volleys = [_flak(referee, target, 1, "rocket")] if referee.has(target, Trait.BOMBABLE) else []
    if volleys and volleys[0].hits:
        damage = 0
    else:
        volleys.append(Volley(1, "Rocket", referee.team, [Shot(gun.type, referee.rules.dice, (damage,), 1)], damage))
    attacker = SideAccount(referee.team, referee.stacks([gun]), referee.stacks([gun]))
    _do_damage(referee, target, damage, "Rocket strike", "CORE-ROCKET-1", attacker, volleys, observed=not unobserved)


def _do_damage(
    referee: Referee,
    target: Unit,
    damage: int,
    title: str,
    rule: str,
    attacker: SideAccount,
    volleys: list[Volley],
    *,
    observed: bool = True,
) -> None:
    """The attacker learns the roll, and never what it came to (CONTACT-5)."""
    zone, team, game = target.zone, referee.team_of(target), referee.game
    harm = facilities.harm(referee, target, damage)
    stacks = [Stack(target.power, target.type, 1)]  # whether it was damaged already is secret
    outcome = f"{damage} damage rolled."
    account = Account(zone, title, attacker, SideAccount(team, stacks, stacks), volleys, outcome, rule)
    detail, text = msgspec.to_builtins(account), f"{title} on {zone}: {outcome}"
    if observed:
        _sight(referee, target)
        game.tell(referee.team, "raid", text, kind="battle", zone=zone, rule=rule, detail=detail)
    game.tell(team, "raid", f"{text} {harm}", kind="battle", zone=zone, rule=rule, detail=detail)


def _sight(referee: Referee, target: Unit) -> None:
    if referee.has(target, Trait.FACTORY):
        referee.sight_factory(referee.team, target.zone)
    else:
        seen, text = (Seen(target.type, 1, 1),), f"A raid found a {referee.kind(target).label}."
        referee.game.sight(referee.team, Sighting(target.zone, "contact", "raid", referee.game.state.date, seen, text))
