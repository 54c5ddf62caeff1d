"""Typing into the first question of a case."""

from functools import cache

from blindplay.engine import advice
from blindplay.notation import adjudicate
from blindplay.typed.orders import read


@cache
def asked(case):
    """The rules, and the view of the team that is asked."""
    games = []
    verdict = adjudicate(case + "\nexpect winner: none", lambda game, outcome: games.append(game))
    assert not verdict.failures, verdict.text()
    return games[-1].rules, games[-1].view(games[-1].questions()[0].team)


def typed(case, text):
    """The reading, and the preview of what it drafts."""
    rules, view = asked(case)
    reading = read(rules, view, [], text)
    return reading, advice.preview(rules, view, [order for entry in reading.entries for order in entry])


def preview(case, text):
    reading, found = typed(case, text)
    assert (reading.problems, reading.rest) == ([], "")
    return found


def drafted(case, text):
    return [line.text for line in preview(case, text).lines]


def printed(turn):
    return f"printed set-up\nturn {turn}"
