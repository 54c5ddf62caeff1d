"""Taking and liberating territories (CORE-CAP)."""

from blindplay.strategic.economy.siting import IN_PLACE
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait


def capture(referee: Referee, zone: str) -> None:
    """The moving power has a land unit in a hostile or neutral territory that nothing defends."""
    world, rules, power = referee.world, referee.rules, referee.power
    loser, rightful = world.owners.get(zone), _original_owner(referee, zone) or power
    freed = zone in rules.powers[rightful].capitals
    # A led power keeps nothing for an ally, since it could not use it (ANN-CHINA-5).
    returned = freed or referee.holds_capital(rightful) or rules.powers[power].led_by
    owner = rightful if rules.team_of[rightful] == referee.team and returned else power
    _hand_over(referee, zone, owner)
    _take_pieces(referee, zone, owner)
    referee.sight_exactly(referee.team, zone, [], "capture")
    text = f"{power} took {zone}." if owner == power else f"{zone} was liberated for {owner}."
    referee.game.tell(referee.team, "captured", text, zone=zone, rule="CORE-CAP-1" if owner == power else "CORE-CAP-2")
    for team in [rules.team_of[loser]] if loser else rules.enemies_of(referee.team):
        referee.game.tell(team, "territory_lost", f"{zone} has fallen to {owner}.", zone=zone, rule="KNOW-5")
    if loser and zone in rules.powers[loser].capitals and not referee.holds_capital(loser):
        _seize_treasury(referee, loser, zone)
    if freed and owner == rightful:
        _restore(referee, rightful)


def _original_owner(referee: Referee, zone: str) -> str | None:
    """A former neutral has none, and so is never liberated."""
    printed = referee.board.zones[zone]
    return printed.original_owner or printed.owner


def _hand_over(referee: Referee, zone: str, owner: str) -> None:
    referee.world.taken.setdefault(zone, referee.world.owners.get(zone, ""))
    referee.world.owners[zone] = owner


def _take_pieces(referee: Referee, zone: str, owner: str) -> None:
    for unit in referee.enemies(zone, referee.team):
        team = referee.team_of(unit)
        if referee.has(unit, Trait.PASSENGER):
            text = f"A {unit.type} was lost when {zone} fell."
            referee.game.tell(team, "passenger_lost", text, zone=zone, rule="TURN-4")
            referee.destroy(unit)
            continue
        if referee.has(unit, Trait.FIELD_WORK):
            text = f"The {referee.kind(unit).label} in {zone} was destroyed when the territory fell."
            referee.game.tell(team, "works_lost", text, zone=zone, rule="CORE-CAP-1")
            referee.destroy(unit)
            continue
        if referee.has(unit, Trait.FACTORY):
            referee.sight_factory(team, zone)
        referee.seize(unit, owner).mark(Mark.DONE, Mark.CAPTURED)
        referee.game.note(f"{owner} captures 1 {unit.type} ({unit.id}) in {zone}")


def _seize_treasury(referee: Referee, loser: str, zone: str) -> None:
    ipcs = referee.world.treasuries[loser].ipcs
    referee.pay(loser, ipcs, "the fall of its capital")
    referee.collect(referee.power, ipcs, f"taking {zone}")
    for team in (referee.team, referee.rules.team_of[loser]):
        text = f"{loser} has lost its capital, and its treasury of {ipcs} IPCs."
        referee.game.tell(team, "capital_taken", text, zone=zone, rule="CORE-CAP-3")


def _restore(referee: Referee, power: str) -> None:
    """What allies held for a power while its capital was lost goes back to it (CORE-CAP-2)."""
    for zone, owner in referee.world.owners.items():
        if owner != power and referee.is_friendly(zone, referee.team) and _original_owner(referee, zone) == power:
            _hand_over(referee, zone, power)
            text = f"{zone} has gone back to {power}."
            referee.game.tell(referee.team, "captured", text, zone=zone, rule="CORE-CAP-2")
            for unit in referee.at(zone):
                if referee.has(unit, Trait.FACTORY) or referee.has(unit, IN_PLACE):
                    unit.power = power
