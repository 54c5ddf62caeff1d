"""Spotting subs and dropping depth charges (SUB-2, SUB-3). All these dice are the moderator's."""

from blindplay.engine.knowledge import Seen
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit
from spy.rules import tables
from spy.rules.reports import marker


def subs_among(referee: Referee, units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if referee.has(unit, Trait.HIDDEN)]


def announce(referee: Referee, team: str, subs: list[Unit], rule: str) -> None:
    referee.turn.detected += [sub.id for sub in subs if sub.id not in referee.turn.detected]
    sub = subs[0]
    marker(referee, team, sub.zone, "sub_contact", f"One or more subs in {sub.zone}.", rule, Seen(sub.type, 1, None))


def hunt(referee: Referee, fleet: list[Unit], subs: list[Unit]) -> bool:
    """A fleet tries to spot these subs, and attacks those that it does. Says whether it spotted any."""
    if not fleet or not subs:
        return False
    zone, team = fleet[0].zone, referee.team_of(fleet[0])
    order = list(referee.rules.types)
    ships = [tables.hunter(referee.kind(ship)) for ship in sorted(fleet, key=lambda each: order.index(each.type))]
    escorts = [ship for ship in ships if ship.sinks_on]
    lookouts = tables.lookouts(ships)

    def succeeds(purpose: str, needs: list[int]) -> bool:
        dice = referee.game.roll(f"{zone}: {purpose}", len(needs), hidden=True)
        return any(die <= need for die, need in zip(dice, needs, strict=True))

    spotted = [sub for sub in subs if succeeds("spotting a sub", [ship.spots_on for ship in lookouts])]
    if not spotted:
        return False
    announce(referee, team, spotted, "SUB-3")
    sunk = [sub for sub in spotted if succeeds("depth charges", [ship.sinks_on for ship in escorts])]
    for owner in referee.teams_of(spotted) if escorts else ():
        referee.game.tell(
            owner, "depth_charges", f"Depth charges fell in {zone}.", kind="sub", once=True, zone=zone, rule="SUB-3"
        )
    for sub in sunk:  # one notice each, or their grouping would count the subs' routes
        text = f"Depth charges sank {referee.named([sub])} in {zone}."
        for told in (team, referee.team_of(sub)):
            referee.game.tell(told, "sub_sunk", text, kind="sub", zone=zone, rule="SUB-3")
        referee.destroy(sub)
    return True


def slip_past(referee: Referee, subs: list[Unit]) -> list[Unit]:
    """Subs of one team enter or leave a zone, under the eyes of any fleet there. Returns the survivors."""
    ships = referee.enemy_fleet(subs[0].zone, referee.team_of(subs[0])) if subs else []
    for team in referee.teams_of(ships):
        hunt(referee, [ship for ship in ships if referee.team_of(ship) == team], referee.alive(sub.id for sub in subs))
    return referee.alive(sub.id for sub in subs)
