"""What each side sees of the other, and remembers (MIN-FOG-1 to MIN-FOG-6). Nothing else writes its intelligence."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import msgspec

from blindplay.tactical.position import Contact, Intelligence, Marker, Obstacle, Piece, Track
from blindplay.tactical.referee import Referee
from blindplay.tactical.table import listed


def look(referee: Referee, mover: Piece | None = None) -> bool:
    """After any change on the map. Says whether the acting side has sighted a new enemy.

    The enemy hears of the `mover` from `report_move`, once for its whole path.
    """
    referee.man_pillboxes()
    news = {team: _look(referee, team, mover) for team in referee.rules.teams}
    return news.get(referee.world.acting or "", False)


def _look(referee: Referee, team: str, mover: Piece | None) -> bool:
    world, known = referee.world, referee.world.intelligence[team]
    visible = _field_of_view(referee, team)
    on_the_map = (unit for unit in referee.units.values() if unit.team != team and unit.hex and not unit.aboard)
    seen = {unit.id: Contact(**unit.shown()) for unit in on_the_map if unit.hex in visible or referee.is_aircraft(unit)}
    fresh = {unit_id: contact for unit_id, contact in seen.items() if unit_id not in known.seen}
    lost = [contact for unit_id, contact in known.seen.items() if unit_id not in seen]

    # A marker goes by what is seen in its hex, and never by which unit it was.
    uncovered, back = visible.difference(known.visible), {(each.hex, each.card) for each in fresh.values()}
    known.markers = [m for m in known.markers if m.hex not in uncovered and (m.hex, m.card) not in back]
    known.markers += [_marker(referee, contact) for contact in lost if not referee.is_aircraft(contact)]
    known.visible, known.seen = sorted(visible), seen
    _learn(known, seen.values())
    for obstacle in sorted(world.obstacles, key=lambda each: each.place):
        if obstacle.kind != "minefield" and (obstacle.hex in visible or obstacle.across in visible):
            show_obstacle(referee, team, obstacle)

    if team == world.acting:
        fresh = {unit_id: contact for unit_id, contact in fresh.items() if unit_id not in world.met}
        world.met += fresh
    _report_sighted(referee, team, [each for unit_id, each in fresh.items() if not mover or unit_id != mover.id])
    return bool(fresh)


def _field_of_view(referee: Referee, team: str) -> frozenset[str]:
    board, eyes = referee.board, [unit for unit in referee.of(team) if unit.hex and not unit.aboard]
    return frozenset[str]().union(*{(board.air_sight if referee.is_aircraft(u) else board.sight)(u.hex) for u in eyes})


def _marker(referee: Referee, contact: Contact) -> Marker:
    return Marker(**contact.shown(), date=referee.game.state.date)


def _learn(known: Intelligence, seen: Iterable[Contact | Obstacle]) -> None:
    known.cards = sorted({*known.cards, *(each.card for each in seen)})


def _report_sighted(referee: Referee, team: str, contacts: list[Contact]) -> None:
    for name, there in groupby(sorted(contacts, key=lambda each: each.looks), lambda each: each.hex):
        text = f"Sighted in {name}: {listed(each.card for each in there)}."
        referee.game.tell(team, "sighted", text, kind="report", zone=name, rule="MIN-FOG-1")


def show_obstacle(referee: Referee, team: str, obstacle: Obstacle) -> None:
    """It is remembered from now on (MIN-FOG-5)."""
    known = referee.world.intelligence[team]
    if obstacle.team != team and obstacle.id not in known.obstacles:
        known.obstacles.append(obstacle.id)
        _learn(known, [obstacle])
        text = (
            f"Found {'between' if obstacle.across else 'in'} {obstacle.place.replace('/', ' and ')}: {obstacle.card}."
        )
        referee.game.tell(team, "obstacle", text, kind="report", zone=obstacle.hex, rule="MIN-FOG-5")


def show_attacker(referee: Referee, attacker: Piece, team: str) -> None:
    """One that the target's side cannot see leaves a marker, in place of one of its card there (MIN-FOG-4)."""
    known = referee.world.intelligence[team]
    if attacker.id not in known.seen:
        marker = _marker(referee, attacker)
        if alike := [old for old in known.markers if (old.hex, old.card) == (marker.hex, marker.card)]:
            known.markers.remove(min(alike, key=lambda old: (old.date.turn, old.looks)))
        known.markers.append(marker)
        _learn(known, [attacker])


def report_move(referee: Referee, unit: Piece, path: Sequence[str]) -> None:
    """Each stretch in the enemy's sight is a report of its own, with nothing to say that they were one unit's."""
    team = referee.rules.enemy_of(unit.team)
    known = referee.world.intelligence[team]
    stretches = [(in_sight, list(names)) for in_sight, names in groupby(path, set(known.visible).__contains__)]
    for number, (in_sight, names) in enumerate(stretches if len(path) > 1 else ()):
        if in_sight:
            words = ["into sight"] * (number > 0) + names + ["out of sight"] * (number < len(stretches) - 1)
            known.tracks.append(track := Track(names, unit.card))
            text = f"Enemy {unit.card} moved: {' → '.join(words)}."
            referee.game.tell(team, "enemy_move", text, kind="report", zone=names[-1], rule="MIN-FOG-6", detail=track)


def forget(referee: Referee, unit: Piece) -> bool:
    """A unit that is taken off the map in the enemy's sight leaves no marker. Says whether it was."""
    return referee.world.intelligence[referee.rules.enemy_of(unit.team)].seen.pop(unit.id, None) is not None


def sweep_markers(referee: Referee) -> None:
    """A marker in a hex that is in sight shows where a unit slipped away, and lasts through the following turn."""
    last_turn = referee.game.state.date.turn - 1
    for known in referee.world.intelligence.values():
        known.markers = [m for m in known.markers if m.hex not in known.visible or m.date.turn >= last_turn]


def contacts(known: Intelligence) -> dict[str, Contact]:
    """By true id, each with the id that the side names it by."""
    in_order = sorted(known.seen.items(), key=lambda item: item[1].looks)
    return {
        unit_id: msgspec.structs.replace(contact, id=f"{name}/{number}")
        for name, there in groupby(in_order, lambda item: item[1].hex)
        for number, (unit_id, contact) in enumerate(there, start=1)
    }
