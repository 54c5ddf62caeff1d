"""Where what a team's map shows of the enemy is not so. For the moderator and the replay: it reads the truth."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from blindplay.engine.knowledge import Seen, Sighting
from blindplay.engine.rules import AnyView
from blindplay.strategic.position import Picture
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait


class Mistake(Struct, frozen=True):
    kind: Literal["unknown", "phantom", "miscounted"]
    """The first that applies: a type that the team does not know of, one that is not there, a count out of its band."""
    text: str


def mistakes(rules: Rulebook, truth: Picture, view: AnyView) -> dict[str, Mistake]:
    """By zone, leaving out those where the team is right."""
    enemy: dict[str, Counter[str]] = defaultdict(Counter)
    for unit in truth.units.values():
        # No report could tell of what is unreported, so not knowing of it is no mistake.
        if rules.team_of[unit.power] != view.team and Trait.UNREPORTED not in rules.types[unit.type].traits:
            enemy[unit.zone][unit.type] += 1
    sightings: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in view.sightings:
        if rules.team_of.get(view.position.owners.get(sighting.zone)) != view.team:
            sightings[sighting.zone].append(sighting)
    factories = [Seen(name, 1, 1) for name, kind in rules.types.items() if Trait.FACTORY in kind.traits]
    turns = sum(power.has_turn for power in rules.powers.values())
    battle, found = view.position.battle, {}
    of_note = {*enemy, *(each.zone for each in view.sightings if each.units), battle and battle.zone}
    for zone in filter(of_note.__contains__, rules.board.zones):
        believed = _believed(sightings[zone], enemy[zone], view.date.turn - turns)
        if battle and battle.zone == zone:
            side = battle.defender if battle.attacker.team == view.team else battle.attacker
            believed = _by_type(Seen(stack.type, stack.count, stack.count) for stack in side.left)
        if zone in view.position.factories:
            believed |= {seen.type: seen for seen in factories if seen.type in enemy[zone]}
        if mistake := _compare(rules, enemy[zone], believed):
            found[zone] = mistake
    return found


def _believed(sightings: list[Sighting], there: Counter[str], a_round_ago: int) -> dict[str, Seen]:
    """The newest report, and any contact that is fresh or the latest word."""
    reports = [sighting for sighting in sightings if sighting.grade != "contact"]
    believed = _by_type(reports[0].units) if reports else {}
    if reports[1:] and reports[0].grade == "unreliable":
        # It may lack a type, so one that the report before it had is neither unknown nor counted on.
        believed = {name: seen for name, seen in _by_type(reports[1].units).items() if name in there} | believed
    for n, sighting in enumerate(sightings):
        if sighting.grade == "contact" and (n == 0 or sighting.date.turn >= a_round_ago):
            believed = {seen.type: Seen(seen.type, seen.low, None) for seen in sighting.units} | believed
    return believed


def _by_type(units: Iterable[Seen]) -> dict[str, Seen]:
    """An exact sighting lists each power apart."""
    totals: dict[str, Seen] = {}
    for seen in units:
        if other := totals.get(seen.type):
            high = None if seen.high is None or other.high is None else seen.high + other.high
            totals[seen.type] = Seen(seen.type, seen.low + other.low, high)
        else:
            totals[seen.type] = seen
    return totals


def _compare(rules: Rulebook, there: Counter[str], believed: dict[str, Seen]) -> Mistake | None:
    unknown, phantom, miscounted = [], [], []
    for name, kind in rules.types.items():
        if name not in there and name not in believed:
            continue
        count, seen = there[name], believed.get(name)
        if seen is None:
            unknown += [kind.counted(count)] if count else []
        elif not count:
            phantom.append(kind.counted(seen.amount))
        elif not seen.low <= count <= (count if seen.high is None else seen.high):
            miscounted.append(f"{kind.counted(count)}, not {seen.amount}")
    parts = [
        f"Unknown: {', '.join(unknown)}." if unknown else "",
        f"Not there: {', '.join(phantom)}." if phantom else "",
        f"Miscounted: {'; '.join(miscounted)}." if miscounted else "",
    ]
    if not any(parts):
        return None
    return Mistake("unknown" if unknown else "phantom" if phantom else "miscounted", " ".join(filter(None, parts)))
