"""Taking a game back to the start of a phase. What the teams have learned since cannot be taken back."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from blindplay.engine.agenda import Halt
from blindplay.engine.errors import Illegal
from blindplay.engine.game import Game
from blindplay.engine.log import Event, Outcome
from blindplay.engine.orders import StandingOrder

REWOUND = "Rewound"


class Logged(NamedTuple):
    entry: int
    event: Event


def standing(log: Iterable[Logged]) -> list[Logged]:
    """The events that no rewind has undone."""
    kept: list[Logged] = []
    for logged in log:
        if logged.event.kind == "rewind":
            del kept[start_of(kept, logged.event.date.turn, logged.event.phase) :]
        kept.append(logged)
    return kept


def start_of(log: list[Logged], turn: int, phase: str) -> int:
    """Where that phase begins, or the length of the log if it does not. A phase may itself begin the next turn."""
    begins = (at for at, (_, e) in enumerate(log) if e.kind == "phase" and e.text == phase and e.date.turn >= turn)
    return next(begins, len(log))


def rewind(present: Game[Any, Any], past: Game[Any, Any], reason: str) -> Outcome:
    """Make `past`, which has been replayed up to its `stop_before`, the game that goes on from `present`."""
    state, now = past.state, present.state
    if not past.halt or past.halt.title != past.stop_before:
        raise Illegal("That phase cannot be reached again, because a rule has been mended since. Choose another.")
    state.agenda[-1] = Halt(REWOUND)
    state.dice = msgspec.structs.replace(now.dice)
    state.dice.start_afresh()
    state.stepping, state.real_dice = now.stepping, now.real_dice
    for team, known in state.teams.items():
        # No number is used twice, so that neither a draft nor a late commit can answer the new question.
        known.told, known.answered = now.teams[team].told, now.teams[team].answered + 1
        latest = {order.scope: order for order in now.teams[team].standing if _holds(order, past, team)}
        # One that lapsed when its unit was lost comes back with the unit.
        lapsed = [order for order in known.standing if order.scope not in latest and not _holds(order, present, team)]
        known.standing = [*lapsed, *latest.values()]
    past.log("rewind", f"Rewound from {now.date.label}, {now.phase} to {state.date.label}, {state.phase}: {reason}")
    # Not the phase, which is the mover's secret, nor the reason, which may be anyone's.
    text = f"The moderator took the game back to {state.date.label}. Later reports show what is no longer so."
    past.announce("rewind", text)
    return past.advance()


def _holds(order: StandingOrder, game: Game[Any, Any], team: str) -> bool:
    """A standing order outlasts a rewind, unless it names a unit that is not in the game."""
    try:
        order.check(game.rules, game.view(team))
    except Illegal:
        return False
    return True
