"""Running a case line by line."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from blindplay.engine import advice
from blindplay.engine.errors import Malformed, Refusal
from blindplay.engine.game import Game
from blindplay.engine.knowledge import Notice
from blindplay.engine.log import Event, Outcome
from blindplay.engine.orders import Directive, Order
from blindplay.notation import expectations, position
from blindplay.notation.names import Names, number
from blindplay.notation.orders import OrderReader
from blindplay.strategic.rules import War

MOST_LINES = 2000
MOST_SKIPPED = 400

Watcher = Callable[[War, Outcome], None]


class Happening(Struct):
    line: str
    events: list[Event] = []
    learned: dict[str, list[Notice]] = {}


class Verdict(Struct):
    happenings: list[Happening] = []
    failures: list[str] = []

    def text(self) -> str:
        return "\n".join([*(line for each in self.happenings for line in _account(each)), *self.failures])


def _account(happening: Happening) -> Iterator[str]:
    yield happening.line
    for event in happening.events:
        if event.kind == "phase":
            yield f"  [{event.date.label}: {event.text}]"
        elif event.kind == "roll":
            yield f"  {event.text} {list(event.dice)}{' (hidden)' * event.hidden}"
        elif event.kind != "told":
            yield f"  {event.text}"
    for team, notices in happening.learned.items():
        yield from (f"  {team} learned: {text}" for text in [notice.text for notice in notices] or ["nothing"])


def adjudicate(text: str, watcher: Watcher | None = None) -> Verdict:
    """Raises `Malformed` for a line that cannot be read. `watcher` is shown the game after every commit."""
    lines = [(index, re.sub(r"(^|\s)#.*", "", line).strip()) for index, line in enumerate(text.splitlines(), start=1)]
    if len(lines) > MOST_LINES:
        raise Malformed(f"A case has at most {MOST_LINES} lines.")
    words = [(index, line.split()[0].casefold(), "".join(line.split(None, 1)[1:])) for index, line in lines if line]
    if not words:
        raise Malformed("This case is empty.")
    headings = {word: rest for _, word, rest in words if word in position.HEADINGS}
    case = _Case(headings | {"rules": ",".join(rest for _, word, rest in words if word == "rules")}, watcher)
    for index, word, rest in words:
        try:
            failure = case.run(word, rest)
        except _Diverged as divergence:
            case.verdict.failures.append(f"Line {index}: {divergence}")
            return case.verdict
        except Refusal as refusal:
            raise Malformed(f"Line {index}: {refusal}") from refusal
        if failure:
            case.verdict.failures.append(f"Line {index}: {failure}")
    if case.dice:
        case.verdict.failures.append(f"Dice left over at the end: {case.dice}.")
    return case.verdict


class _Diverged(Exception):
    """Play has left the course that the case describes, so its later lines mean nothing."""


class _Case:
    def __init__(self, headings: dict[str, str], watcher: Watcher | None) -> None:
        self.turn, self.watcher = headings.get("turn"), watcher
        self.game = position.new_game(headings)
        self.names = Names(self.game.rules)
        self.verdict = Verdict()
        self.dice: list[int] = []
        self.ever_after: int | None = None

    def run(self, word: str, rest: str) -> str | None:
        started = bool(self.verdict.happenings)
        if word in position.EDITS:
            if started:
                raise Malformed("The position must be complete before play begins.")
            position.edit(self.game, word, rest)
        elif word == "dice":
            return self._load_dice(rest)
        elif word not in position.HEADINGS:
            if not started:
                self._start()
            return self._play(word, rest)
        return None

    def _play(self, word: str, rest: str) -> str | None:
        line = f"{word} {rest}".strip()
        if word == "expect":
            found = expectations.failure(self.game, self.verdict.happenings[-1].learned, rest)
            return found and f"expected {rest}, but found: {found}"
        if word == "refused":
            return self._refuse(*rest.partition(" ")[::2])
        self._begin(line)
        if word == "skip":
            self._skip(rest.removeprefix("to "))
        else:
            self._submit(*self._read(line))
        return None

    def _start(self) -> None:
        if self.turn:
            position.start_at(self.game, self.turn)
        self._begin("start")
        self.game.script = self._roll
        self._record(self.game.advance())

    def _load_dice(self, text: str) -> str | None:
        left, (faces, _, then) = self.dice, text.casefold().partition("then")
        self.dice = [number(face) for face in re.split(r"[\s,|]+", faces) if face]
        self.ever_after = number(then) if then else None
        return f"dice left over from before: {left}" if left else None

    def _roll(self, purpose: str, sides: int) -> int:
        face = self.dice.pop(0) if self.dice else self.ever_after and min(self.ever_after, sides)
        if not face or face > sides:
            raise _Diverged(f"no die of 1 to {sides} is given for “{purpose}”")
        return face

    def _read(self, line: str) -> tuple[str, list[Order]]:
        team_name, colon, text = line.partition(":")
        if not colon:
            raise Malformed(
                f"{line!r} is not a line of this notation; an order begins with a team, as in 'axis: pass'."
            )
        team = self.names.team(team_name)
        return team, OrderReader(self.game.rules, self.game.view(team)).read(text)

    def _number(self, team: str, orders: list[Order]) -> int | None:
        question = self.game.view(team).question
        return None if orders and isinstance(orders[0], Directive) else question.number if question else 0

    def _submit(self, team: str, orders: list[Order]) -> None:
        # Through a save, as in the service: so every case also shows that a restart can fall anywhere.
        self.game = Game.load(self.game.rules, self.game.save())
        self.game.script = self._roll
        try:
            self._record(self.game.submit(team, self._number(team, orders), orders))
        except Refusal as refusal:
            raise _Diverged(f"refused: {refusal}") from refusal

    def _refuse(self, rule: str, line: str) -> str | None:
        team, orders = self._read(line)
        try:
            advice.check(self.game.rules, self.game.view(team), self._number(team, orders), orders)
        except Refusal as refusal:
            self.verdict.happenings[-1].events.append(
                Event("note", self.game.state.date, "", f"Refused: {refusal}", team)
            )
            return (
                None if rule in (refusal.rule, refusal.code) else f"expected a refusal by {rule}, but found: {refusal}"
            )
        return f"expected a refusal by {rule}, but the orders are legal"

    def _skip(self, goal: str) -> None:
        """Give no orders, beyond landing planes, until `PHASE`, `POWER` or `POWER, PHASE` next comes."""
        first, _, second = goal.partition(",")
        try:
            power, phase_name = self.names.power(first), second
        except Malformed:
            power, phase_name = None, first
        phase = position.phase(self.game, phase_name) if phase_name else None
        began = self.game.state.date.turn if power == self.game.world.moving and not phase else None
        for skipped in range(MOST_SKIPPED):
            state, questions = self.game.state, self.game.questions()
            arrived = (
                power in (None, self.game.world.moving) and phase in (None, state.phase) and state.date.turn != began
            )
            if (arrived and skipped) or not questions:
                return
            team = questions[0].team
            preview = advice.preview(self.game.rules, self.game.view(team), [])
            self._submit(team, preview.suggestion.orders if preview.problem and preview.suggestion else [])
        raise _Diverged(f"nobody is ever asked anything in {goal}")

    def _begin(self, line: str) -> None:
        self.verdict.happenings.append(Happening(line, learned={team: [] for team in self.game.rules.teams}))

    def _record(self, outcome: Outcome) -> None:
        happening = self.verdict.happenings[-1]
        happening.events += outcome.events
        for team, notices in outcome.notices.items():
            happening.learned[team] += notices
        if self.watcher:
            self.watcher(self.game, outcome)
