"""The `expect` lines: each is read as what was expected and what was found."""

import re
from collections import Counter
from collections.abc import Mapping

from blindplay.engine.errors import Malformed
from blindplay.engine.knowledge import Notice
from blindplay.notation.names import Names, number, split
from blindplay.notation.position import damaged
from blindplay.strategic.rules import War
from blindplay.typed.spelling import match

ABOUT_A_TEAM = re.compile(r"(?P<team>\w+) (?P<no>not )?(?P<verb>told|asked|sees|shown)\b\s*(?P<rest>.*)", re.IGNORECASE)


def failure(game: War, told: Mapping[str, list[Notice]], text: str) -> str | None:
    """What was found instead, if the expectation does not hold."""
    names = Names(game.rules)
    if about := ABOUT_A_TEAM.fullmatch(text):
        team, rest = names.team(about["team"]), about["rest"].strip('"“”')
        if about["verb"].casefold() == "sees":
            holds, found = _sees(game, team, rest)
        elif about["verb"].casefold() == "shown":
            found = " | ".join(fixture.text for fixture in game.view(team).position.fixtures) or "nothing"
            holds = rest in found
        elif about["verb"].casefold() == "asked":
            question = game.view(team).question
            found = question.prompt.title if question else "no question"
            holds = question is not None and rest.casefold() in found.casefold()
        else:
            found = " | ".join(notice.text for notice in told[team]) or "nothing"
            holds = not told[team] if rest == "nothing" else any(rest in notice.text for notice in told[team])
        return None if holds != bool(about["no"]) else found
    expected, actual = _fact(game, names, text)
    return None if expected == actual else str(actual)


def _sees(game: War, team: str, text: str) -> tuple[bool, str]:
    """`ZONE: GRADE TEXT` for a sighting on the team's map, `ZONE: nothing` for none, or just `ZONE` for any."""
    zone_name, _, wanted = text.partition(":")
    zone = Names(game.rules).zone(zone_name)
    seen = [f"{each.grade} {each.text}" for each in game.view(team).sightings if each.zone == zone]
    return (wanted.strip() in (seen or ["nothing"]) if wanted else bool(seen)), " | ".join(seen) or "nothing"


def _fact(game: War, names: Names, text: str) -> tuple[object, object]:
    subject, _, value = text.partition(":")
    word, _, name = subject.strip().partition(" ")
    world, none = game.world, value.strip().casefold() == "none"
    match word.casefold():
        case "winner":
            return [] if none else [names.team(value)], game.state.result.winners if game.state.result else []
        case "owner":
            return None if none else names.power(value), world.owners.get(names.zone(name))
        case "damage":
            unit, damage = damaged(game, name, value)
            return damage, unit.damage
        case "ipcs":
            return number(value), world.treasuries[names.power(name)].ipcs
        case "technology":
            wanted = [] if none else [match(each, game.rules.technologies, "technology") for each in split(value, ",")]
            return sorted(wanted), sorted(world.treasuries[names.power(name)].technologies)
    zone = names.zone(subject)
    expected: Counter[tuple[str | None, str]] = Counter()
    for some in names.units(value, world.owners.get(zone)):
        expected[some.power, some.type] += some.count
        for cargo in some.cargo:
            expected[cargo.power, cargo.type] += some.count * cargo.count
    if any(power is None for power, _ in expected):
        raise Malformed(f"Say whose the units in {zone or 'the reserve'} are.")
    return _listed(+expected), _listed(Counter((unit.power, unit.type) for unit in game.referee.at(zone)))


def _listed(counts: Mapping[tuple[str | None, str], int]) -> str:
    return ", ".join(sorted(f"{power} {count} {name}" for (power, name), count in counts.items())) or "nothing"
