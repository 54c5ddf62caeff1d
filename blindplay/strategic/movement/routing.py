"""The best way from here to there, as far as the team knows."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from blindplay.strategic.board import Path, paths
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.units import Trait, Unit

Onward = Callable[[str], Iterable[str]]
SEARCH_DEPTH = 12
"""Further than anything moves, so that a refusal can say how far away a zone is."""


def sea_lanes(plan: MovePlan) -> Onward:
    return lambda here: [there for there in plan.board.seas(here) if plan.can_sail(here, there, plan.team)]


def risk(plan: MovePlan) -> Callable[[str], int]:
    def of(zone: str) -> int:
        known = int(plan.is_hostile(zone, plan.team) or zone in plan.start.contacts)
        if enemies := plan.in_sight.get(zone):
            known += 1 + (zone in plan.hostile_seas) + any(plan.has(each, Trait.ANTI_SUB) for each in enemies)
        return known

    return of


def voyages(plan: MovePlan, start: str, limit: int) -> dict[str, Path]:
    return plan.settled(_chart, start, limit)


def _chart(plan: MovePlan, start: str, limit: int) -> dict[str, Path]:
    return paths(start, limit, sea_lanes(plan), risk(plan))


def route(plan: MovePlan, start: str, via: Iterable[str], onward: Onward, limit: int = SEARCH_DEPTH) -> Path | None:
    path: Path = (start,)
    for here, there in pairwise((start, *via)):
        leg = paths(here, limit, onward, risk(plan), goal=there).get(there)
        if leg is None:
            return None
        path += leg[1:]
    return path


def way(plan: MovePlan, unit: Unit, via: list[str]) -> Path:
    """The best path for a unit. Where there is none, one whose refusal will say why."""
    start = plan.setting_out(unit).zone
    # A neutral is violated only on purpose.
    board = plan.board_for(unit).without(frozenset(filter(plan.is_neutral, plan.board.neutrals)).difference(via))
    if len(via) == 1 and (best := plan.way_to(unit, via[0], board)):
        return best

    def safe(here: str) -> list[str]:
        onward = board.neighbours(here) if plan.is_plane(unit) else board.lands(here)
        return [there for there in onward if not plan.is_hostile(there, plan.team)]

    choices: list[Onward]
    if plan.is_ship(unit):
        choices = [sea_lanes(plan), board.seas]
    elif plan.is_plane(unit):
        choices = [safe] if plan.has(unit, Trait.PASSENGER) else []
    else:
        choices = [board.lands] if plan.combat else [safe, board.lands]
    choices.append(board.neighbours)

    def allowed(here: str) -> list[str]:
        return [there for there in choices[0](here) if plan.allows(unit, there)]

    searches = [(allowed, plan.range_of(unit)), *((onward, SEARCH_DEPTH) for onward in choices)]
    found = (route(plan, start, via, onward, limit) for onward, limit in searches) if start else ()
    return next((path for path in found if path), (start, *via))


def moves(plan: MovePlan, units: list[Unit], via: list[str]) -> list[Move]:
    by_path: dict[Path, list[Unit]] = {}
    known: dict[tuple[str, str], Path] = {}
    for unit in units:
        like = (unit.type, plan.setting_out(unit).zone)
        known[like] = known.get(like) or way(plan, unit, via)
        by_path.setdefault(known[like], []).append(unit)
    return [Move(ids(group), path) for path, group in by_path.items() if len(path) > 1 or plan.is_plane(group[0])]
