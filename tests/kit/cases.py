"""Running cases, each of them also as a twin test."""

import re

from blindplay.engine import advice
from blindplay.notation import adjudicate
from blindplay.notation.names import Names
from tests.kit.eyes import Eyes, difference

# For each team, enemy forces far from where any case is fought. They come first, so they also shift the enemy's ids.
FAR_AWAY = {
    "axis": "in Greenland: United States 3 tank, 1 aa gun\nin sz26: United States 1 submarine\n",
    "allies": "in Caroline Islands: Japan 3 tank, 1 aa gun\nin sz29: Japan 1 submarine\n",
}
FAR_AWAY_IN_CLASSIC = {
    "axis": "in Brazil: United States 3 tank, 1 fighter\nin South Compass Sea Zone: United States 1 submarine\n",
    "allies": "in Caroline Islands: Japan 3 tank, 1 fighter\nin Antarctic Sea Zone: Japan 1 submarine\n",
}


def _run(case, *watchers):
    return adjudicate(case, lambda game, outcome: [watch(game, outcome) for watch in watchers])


def _check(verdict):
    assert not verdict.failures, "\n" + verdict.text()


def play(case):
    """Every expectation must hold, and under fog neither team may be able to tell the case from its far-away twin."""
    eyes = [Eyes(team) for team in FAR_AWAY]
    verdict = _run(case, *eyes)
    _check(verdict)
    far_away = FAR_AWAY_IN_CLASSIC if "scenario classic" in case else FAR_AWAY
    for original in eyes if "fog=off" not in case else ():
        twin = Eyes(original.team)
        _run(far_away[twin.team] + case, twin)
        assert not (leak := difference(original, twin)), leak
    return verdict


def final(case):
    """Play a case, and return the game as it leaves it."""
    case += "\nexpect winner: none" * (not play(case).happenings)  # only a line of play starts the game
    games = []
    _run(case, lambda game, outcome: games.append(game))
    return games[-1]


def offers(case, click):
    """The labels of what the console offers after a case for `UNITS: ZONE`, or `UNITS: ZONE > ZONE` with a click."""
    game = final(case)
    view, names = game.view(game.questions()[0].team), Names(game.rules)
    what, _, where = click.partition(":")
    start, *via = names.path(where)
    there = [unit for unit in view.position.units.values() if unit.zone == start]
    picked = [u.id for some in names.units(what) for u in [u for u in there if u.type == some.type][: some.count]]
    assert not via or via[-1] in advice.hints(game.rules, view, [], picked, []).reachable, "the zone is not lit"
    return [offer.label for offer in advice.hints(game.rules, view, [], picked, via).offers]


def twins(team, case, *, differ=False):
    """Each `{one|other}` makes two games of a case, which `team` must be unable to tell apart."""
    observed = []
    for side in (1, 2):
        eyes = Eyes(team)
        verdict = _run(re.sub(r"\{([^{}|]*)\|([^{}|]*)\}", rf"\{side}", case), eyes)
        _check(verdict)
        refusals = [event.text for each in verdict.happenings for event in each.events if event.team == team]
        eyes.seen += [text.encode() for text in refusals if text.startswith("Refused")]
        observed.append(eyes)
    assert re.search(r"\{.*\|.*\}", case, re.DOTALL), "the twins do not differ"
    leak = difference(*observed)
    assert leak if differ else not leak, leak or "the team saw no difference"
