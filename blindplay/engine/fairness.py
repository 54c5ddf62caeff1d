"""Checking a finished game's dice from its log alone."""

from collections.abc import Iterable

from blindplay.engine.dice import Dice
from blindplay.engine.errors import Malformed
from blindplay.engine.log import Event
from blindplay.engine.view import Result


def verify(events: Iterable[Event], result: Result, fingerprint: str) -> int:
    """Roll every logged die again, real ones aside, and count them. Raises `Malformed` at the first that differs."""
    dice, checked = Dice(result.seed), 0
    if dice.fingerprint != fingerprint:
        raise Malformed("The seed is not the one whose fingerprint was shown at the start.")
    for event in events:
        if event.stir is not None and event.team:
            if event.team in dice.stirs:
                raise Malformed(f"The team {event.team} added to the seed twice.")
            dice.stirs[event.team] = event.stir
        elif event.kind == "rewind":
            dice.start_afresh()
        elif event.kind == "roll" and not event.real:
            if event.date.turn < dice.turn or event.sides < 1:
                raise Malformed(f"The roll for “{event.text}” in {event.date.label} has no place in the log.")
            due = [dice.roll(event.date.turn, event.text, event.sides) for _ in event.dice]
            if due != list(event.dice):
                raise Malformed(
                    f"In {event.date.label}, “{event.text}” was logged as {list(event.dice)}, and the seed gives {due}."
                )
            checked += len(due)
    if any(dice.stirs.get(team, "") != result.stirs.get(team, "") for team in {*dice.stirs, *result.stirs}):
        raise Malformed("What the teams added to the seed differs between the log and the result.")
    return checked
