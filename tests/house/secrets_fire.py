"""Works, their damage, the new ships and guns, and the order of picks, each as a change to one of two twins."""

from blindplay.strategic.house.naval.targets import Victims
from blindplay.strategic.units import RESERVE, Trait
from tests.secrecy.secrets import _plant, _planted_in


def _where_there_is_none(game, power, chance, name):
    taken = {unit.zone for unit in game.world.units.values() if game.referee.has(unit, Trait.FIELD_WORK)}
    zones = [zone for zone, owner in game.world.owners.items() if owner == power and zone not in taken]
    hidden = _planted_in(game, power, zones, chance, [name])
    if not hidden:
        return None
    zone = next(reversed(game.world.units.values())).zone
    # The other twin's orders may bring a work there, which this one would refuse.
    return lambda played: (
        hidden(played) or any(zone in line and _is_about_works(line) for line in played.log.split("\n"))
    )


def _is_about_works(line):
    return any(word in line for word in ("pillbox", "fortress", "shore batter", "land mine"))


def pillbox(game, power, chance):
    return _where_there_is_none(game, power, chance, "pillbox")


def fortress(game, power, chance):
    return _where_there_is_none(game, power, chance, "fortress")


def shore_battery(game, power, chance):
    return _where_there_is_none(game, power, chance, "shore battery")


def land_mines(game, power, chance):
    return _where_there_is_none(game, power, chance, "land mine")


def artillery(game, power, chance):
    return _where_there_is_none(game, power, chance, "artillery")


def damage_to_works(game, power, chance):
    """Reports and raids may find the work. Only a battle shows its damage, or a blitz that it is silenced."""
    works = [unit for unit in game.referee.of(power) if unit.zone and game.referee.kind(unit).shelter]
    if not (sound := [work for work in works if not work.damage]):
        return None
    work = chance.choice(sound)
    work.damage = chance.randint(1, 2)
    return lambda played: f"Battle in {work.zone}" in played.log or played.rolls_in_battle(work.zone)


def new_ship(game, power, chance):
    _plant(game, chance.choice([name for name, kind in game.rules.types.items() if kind.counts_as]), power, RESERVE)
    return lambda played: False


def order_of_picks(game, power, chance):
    game.file(game.rules.team_of[power], Victims(first=("infantry", "transport", "submarine")))
    return lambda played: played.rolls_in_battle("")


SECRETS = {
    "fw.pillbox": [pillbox, damage_to_works],
    "fw.fortress": [fortress, damage_to_works],
    "fw.shore_battery": [shore_battery],
    "fw.land_mines": [land_mines],
    "nav.fleet": [new_ship],
    "nav.targets": [order_of_picks],
    "nav.artillery": [artillery],
}
