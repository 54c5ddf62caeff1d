"""AA fire along flight paths, bombing raids and rockets."""

import msgspec

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic import facilities
from blindplay.strategic.battle.fire import best_gun
from blindplay.strategic.position import Account, Shot, SideAccount, Stack, Volley
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit


def hidden_flak(referee: Referee, planes: list[Unit], zone: str) -> None:
    """One gun fires at each plane, with the moderator's dice."""
    guns = referee.enemy_guns(zone, referee.team)
    for plane in sorted(planes, key=lambda each: list(referee.rules.types).index(each.type)) if guns else ():
        [die] = referee.game.roll(f"{zone}: AA fire at a passing {plane.type}", hidden=True)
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
        raiders = [unit for unit in referee.of(referee.power) if Mark.RAIDING in unit.marks]
        for zone in sorted({unit.zone for unit in raiders}):
            _raid(referee, zone, [unit for unit in raiders if unit.zone == zone])
        for zone, gun in sorted(referee.turn.rockets.items()):
            _rocket(referee, zone, referee.units[gun])
        referee.turn.rockets.clear()  # a turn may have a second Combat
        return None


def _factory(referee: Referee, zone: str) -> Unit | None:
    return next((unit for unit in referee.enemies(zone, referee.team) if referee.has(unit, Trait.FACTORY)), None)


def _no_factory(referee: Referee, zone: str, what: str) -> None:
    referee.game.tell(
        referee.team, "no_factory", f"The {what} found no factory in {zone}.", zone=zone, rule="CONTACT-5"
    )


def _raid(referee: Referee, zone: str, bombers: list[Unit]) -> None:
    factory = _factory(referee, zone)
    if factory is None:
        hidden_flak(referee, bombers, zone)
        if referee.alive(bomber.id for bomber in bombers):
            _no_factory(referee, zone, "raid")
        return
    team, volleys, survivors = referee.team_of(factory), [], bombers
    if guns := referee.enemy_guns(zone, referee.team):
        gun = best_gun(referee, guns)
        dice = referee.game.roll(f"{zone}: AA fire at each raider", len(bombers))
        hits = sum(die <= referee.kind(gun).flak for die in dice)
        referee.show_technology(gun, referee.team, "flak")
        by_range = sorted(bombers, key=referee.moves_left)
        shot = Shot(gun.type, referee.kind(gun).flak, tuple(dice), hits)
        volleys.append(Volley(0, "AA fire", team, [shot], hits, referee.stacks(by_range[:hits])))
        survivors = by_range[hits:]
        for bomber in by_range[:hits]:
            referee.destroy(bomber)
    bombs = [_bomb(referee, bomber, team) for bomber in survivors]
    damage, volleys = sum(volley.hits for volley in bombs), volleys + bombs
    attacker = SideAccount(referee.team, referee.stacks(bombers), referee.stacks(survivors))
    _do_damage(referee, factory, damage, "Raid", "CORE-SBR-1", attacker, volleys)


def _bomb(referee: Referee, bomber: Unit, victim: str) -> Volley:
    kind = referee.kind(bomber)
    dice = referee.game.roll(f"{bomber.zone}: bombs", kind.shots * kind.dice)
    damage = sum(max(dice[start : start + kind.dice]) for start in range(0, len(dice), kind.dice)) + kind.raid_bonus
    referee.show_technology(bomber, victim, "dice", "shots", "raid_bonus")
    return Volley(1, "Bombs", referee.team, [Shot(kind.name, 6, tuple(dice), kind.shots, each=kind.dice)], damage)


def _rocket(referee: Referee, zone: str, gun: Unit) -> None:
    factory = _factory(referee, zone)
    if factory is None:
        _no_factory(referee, zone, "rocket")
        return
    [damage] = referee.game.roll(f"{zone}: rocket")
    referee.show_technology(gun, referee.team_of(factory), Trait.ROCKETS)
    attacker = SideAccount(referee.team, referee.stacks([gun]), referee.stacks([gun]))
    volley = Volley(1, "Rocket", referee.team, [Shot(gun.type, 6, (damage,), 1)], damage)
    _do_damage(referee, factory, damage, "Rocket strike", "CORE-ROCKET-1", attacker, [volley])


def _do_damage(
    referee: Referee, factory: Unit, damage: int, title: str, rule: str, attacker: SideAccount, volleys: list[Volley]
) -> None:
    """The attacker learns the roll, and never what it came to (CONTACT-5)."""
    zone, team = factory.zone, referee.team_of(factory)
    harm = facilities.harm(referee, factory, damage)
    referee.sight_factory(referee.team, zone)
    target = [Stack(factory.power, factory.type, 1)]  # whether it was damaged already is secret
    defender = SideAccount(team, target, target)
    outcome = f"{damage} damage rolled."
    detail = msgspec.to_builtins(Account(zone, title, attacker, defender, volleys, outcome, rule))
    text = f"{title} on {zone}: {outcome}"
    for told, words in ((referee.team, text), (team, f"{text} {harm}")):
        referee.game.tell(told, "raid", words, kind="battle", zone=zone, rule=rule, detail=detail)
