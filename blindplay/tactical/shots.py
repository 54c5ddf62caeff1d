"""Who may attack whom, with which dice, and to what effect (MIN-ATK). The chances shown come from the same sums."""

from math import comb
from typing import Literal

from blindplay.engine.errors import Illegal
from blindplay.tactical import hexes
from blindplay.tactical.facts import Aim, Chances
from blindplay.tactical.position import Contact
from blindplay.tactical.table import Table, named

SIDES = 6
SUCCESS = 4
BANDS: dict[Literal["short", "medium", "long"], int] = {"short": 1, "medium": 4, "long": 8}
COVER_ROLL = {"soldier": 4, "vehicle": 5}
MOST_HITS = 3

Fate = Literal["unharmed", "disrupted", "damaged", "destroyed"]


def aim(table: Table, attacker: Contact, target: Contact) -> Aim:
    """Raises `Illegal`, with the reason, if there is no such attack."""
    board, weapon, kind = table.board, table.card(attacker), table.card(target).type
    distance = board.distance(attacker.hex, target.hex)
    band = next((band for band, most in BANDS.items() if distance <= most), None)
    if band is None:
        raise Illegal(f"{target.hex} is {distance} hexes from {attacker.hex}, and long range ends at 8.", "MIN-ATK-1")
    in_the_air = "aircraft" in (weapon.type, kind)
    if not in_the_air and target.hex not in board.sight(attacker.hex):
        raise Illegal(f"There is no line of sight from {attacker.hex} to {target.hex}.", "MIN-LOS-1")
    if kind == "aircraft" and weapon.subtype == "artillery" and not weapon.has("antiair"):
        raise Illegal(f"The {attacker.card} is artillery, and cannot attack aircraft.", "MIN-AIR-3")
    if kind == "vehicle" and weapon.has("no_turret") and not _faces(table, attacker, target):
        raise Illegal(f"The {named(attacker)} has no turret, and attacks vehicles only to its front.", "MIN-CRD-3")
    assault = weapon.level("close_assault") if kind == "vehicle" and not distance else 0
    dice = assault or (weapon.vs_vehicle if kind == "vehicle" else weapon.vs_soldier)[list(BANDS).index(band)]
    if not dice:
        raise Illegal(f"The {attacker.card} has no dice against the {target.card} at {band} range.", "MIN-ATK-2")
    bonus = -(not weapon.has("antiair")) if kind == "aircraft" else int(weapon.has("crack_shot"))
    needs = min(SIDES, SUCCESS - bonus + _is_hurt(attacker))
    rear = kind == "vehicle" and not _faces(table, target, attacker)
    defence = max(1, (table.card(target).rear if rear else table.card(target).front) - _is_hurt(target))
    return Aim(distance, band, dice, needs, defence, rear, None if assault else _cover(table, attacker, target))


def possible(table: Table, attacker: Contact, target: Contact) -> Aim | None:
    try:
        return aim(table, attacker, target)
    except Illegal:
        return None


def may_fire_defensively(table: Table, firer: Contact, mover: Contact) -> bool:
    """At a soldier or vehicle that steps beside it (MIN-DEF-1, MIN-DMG-1)."""
    weapon, at_vehicle = table.card(firer), table.is_vehicle(mover)
    armed = (weapon.vs_vehicle[0] or weapon.level("close_assault")) if at_vehicle else weapon.vs_soldier[0]
    return bool(armed) and not firer.disrupted and (weapon.type == "soldier" or (weapon.is_ground and at_vehicle))


def _faces(table: Table, vehicle: Contact, other: Contact) -> bool:
    return bool(vehicle.facing and hexes.is_ahead(table.board.offset(vehicle.hex, other.hex), vehicle.facing))


def _is_hurt(unit: Contact) -> bool:
    """Disrupted and Damaged share their penalties, which apply once (MIN-DMG-2)."""
    return unit.disrupted or unit.damaged


def _cover(table: Table, attacker: Contact, target: Contact) -> int | None:
    kind, board = table.card(target).type, table.board
    if kind not in COVER_ROLL:
        return None
    hedged = not table.is_aircraft(attacker) and board.is_behind_hedge(attacker.hex, target.hex)
    if not (hedged or target.sheltered or kind in board.terrain[target.hex].covers):
        return None
    return COVER_ROLL[kind] + (attacker.hex == target.hex) - target.sheltered


def hits(successes: int, defence: int) -> int:
    """MIN-ATK-3."""
    return 3 if successes >= 2 * defence else 2 if successes > defence else int(successes == defence)


def counters(before: int, scored: int, *, covered: bool) -> int:
    """Face down, after an attack (MIN-ATK-4, MIN-ATK-5)."""
    return max(before, 1) if covered else min(MOST_HITS, before + scored)


def fate(table: Table, unit: Contact, face_down: int) -> Fate:
    """What so many counters mean once they are turned up."""
    if face_down < 2:
        return "disrupted" if face_down else "unharmed"
    return "damaged" if face_down == 2 and table.is_vehicle(unit) and not unit.damaged else "destroyed"


def chances(table: Table, shot: Aim, target: Contact) -> Chances:
    each, saved = _at_least(shot.needs), _at_least(shot.cover) if shot.cover else 0
    hit, fates = 0.0, dict.fromkeys(("unharmed", "disrupted", "damaged", "destroyed"), 0.0)
    for successes in range(shot.dice + 1):
        chance = comb(shot.dice, successes) * each**successes * (1 - each) ** (shot.dice - successes)
        scored = hits(successes, shot.defence)
        hit += chance * bool(scored)
        for covered, share in ((bool(scored), saved), (False, 1 - saved)):
            fates[fate(table, target, counters(target.hits, scored, covered=covered))] += chance * share
    return Chances(*(round(value, 4) for value in (hit, fates["disrupted"], fates["damaged"], fates["destroyed"])))


def expected_successes(shot: Aim) -> float:
    return shot.dice * _at_least(shot.needs)


def _at_least(face: int) -> float:
    return (SIDES + 1 - face) / SIDES


def terms(shot: Aim) -> str:
    defence = f"{'rear ' * shot.rear}defence {shot.defence}" + (f", cover on {shot.cover}+" if shot.cover else "")
    return f"{shot.dice} {'die' if shot.dice == 1 else 'dice'} at {shot.needs}+ against {defence}"
