"""One game in play: the loop that runs the agenda, and the means that steps have to roll and to tell."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, Self, TypeVar

import msgspec

from blindplay.engine import advice
from blindplay.engine.agenda import Draft, Halt, Question, Step, Steps
from blindplay.engine.dice import Dice, Script
from blindplay.engine.errors import Illegal
from blindplay.engine.interventions import Intervention
from blindplay.engine.knowledge import Date, Notice, R, Record, Sighting
from blindplay.engine.log import Event, Kind, Outcome
from blindplay.engine.orders import Directive, Order, StandingOrder
from blindplay.engine.prompts import Line
from blindplay.engine.rules import AnyView, Rules
from blindplay.engine.state import FORMAT, Knowledge, State, WorldT, read_save, write_save
from blindplay.engine.stories import Topic
from blindplay.engine.view import Asked, Result, View
from blindplay.engine.wording import tidy

RulesT = TypeVar("RulesT", bound=Rules)
S = TypeVar("S", bound=StandingOrder)


class Game(Generic[RulesT, WorldT]):
    """Owns a private copy of the state, so steps simply change it."""

    def __init__(self, rules: RulesT, state: State[WorldT, Step, StandingOrder, Record]) -> None:
        self.rules = rules
        self.state = state
        self.world = state.world
        self.script: Script | None = None
        self.stop_before: str | None = None
        """A phase before which to halt, as a rewind does."""
        self._real_dice: list[int] = []
        self._events: list[Event] = []

    @property
    def referee(self) -> Any:
        """Not kept, since it refers to the game, which would then outlive its use until the next garbage collection."""
        return self.rules.referee(self)

    # Life cycle

    @classmethod
    def new(cls, rules: RulesT, seed: str) -> Self:
        """A game on whose agenda nothing has run yet: call `advance` to reach the first question."""
        agenda = [step() for step in reversed(rules.flows["game"])]
        teams: dict[str, Knowledge[StandingOrder, Record]] = {team: Knowledge() for team in rules.sides}
        return cls(rules, State(format=FORMAT, world=rules.new_world(), agenda=agenda, dice=Dice(seed), teams=teams))

    @classmethod
    def load(cls, rules: RulesT, saved: bytes) -> Self:
        return cls(rules, read_save(saved, rules.state_decoder))

    def save(self) -> bytes:
        return write_save(self.state)

    def submit(self, team: str, number: int | None, orders: Sequence[Order]) -> Outcome:
        """Answer question `number`, or with no number give directives. A `Refusal` changes nothing."""
        view = self.view(team)
        answer = advice.check(self.rules, view, number, orders)
        if answer and view.question:
            self._answer(view.question, *answer)
        for order in orders:
            if isinstance(order, Directive):
                self.log("order", order.describe(), team)
                order.apply(self, team)
        return self.advance()

    def intervene(self, intervention: Intervention) -> Outcome:
        """After a `Refusal`, this copy of the game is spoilt."""
        if self.state.result:
            raise Illegal("The game is over.")
        if account := intervention.apply(self):
            self.log("intervention", account)
        return self.advance()

    def advance(self) -> Outcome:
        """Run steps until a team or the moderator must be asked, then deliver what the teams have been told."""
        agenda = self.state.agenda
        while agenda and not isinstance(step := agenda[-1], Halt):
            if isinstance(step, Question):
                if any(self._pass(each) for each in self.questions() if not self.plays(each.team)):
                    continue
                break
            phase = step.opens(self.referee)
            if halt := Halt(phase) if phase and phase == self.stop_before else step.halt(self.referee):
                self.state.phase = phase or self.state.phase
                agenda.append(halt)
            else:
                self._push(agenda.pop().run(self.referee))
        events, self._events = self._events, []
        return Outcome(events, {team: self._deliver(team) for team in self.rules.teams})

    @property
    def halt(self) -> Halt | None:
        return top if isinstance(top := next(reversed(self.state.agenda), None), Halt) else None

    def go_on(self, real_dice: Sequence[int]) -> None:
        """Lift the halt, and run the step that it stood before, which would otherwise raise it again."""
        agenda = self.state.agenda
        agenda.pop()
        step = agenda[-1]
        if not isinstance(step, Question | Halt) and not (
            self.stop_before and step.opens(self.referee) == self.stop_before
        ):
            self._real_dice = list(real_dice)
            self._push(agenda.pop().run(self.referee))
            assert not self._real_dice, "a step asked for more dice than it rolled"

    def questions(self) -> list[Question]:
        found: list[Question] = []
        for step in reversed(self.state.agenda):
            if not isinstance(step, Question) or (found and not (step.together and found[0].together)):
                break
            found.append(step)
        return found

    def view(self, team: str) -> AnyView:
        """Built up from nothing: there is no copy of the truth from which to forget to remove something."""
        known, halt = self.state.teams[team], self.halt
        halted = halt.title if halt and (halt.team == team or not halt.secret) else None
        if known.held is not None:
            held = self.rules.read_view(known.held)
            waiting = [] if halt and not halt.team else held.waiting
            return msgspec.structs.replace(held, standing=list(known.standing), waiting=waiting, halted=halted)
        questions = self.questions()
        asked = sorted({question.team for question in questions})
        view: AnyView = View(
            team=team,
            date=self.state.date,
            position=self.rules.picture(self, team),
            sightings=self.rules.sightings(self, team) if known.kept_to is None else list(known.kept_to),
            # A record that is still empty is left out, or the moment of its making would show.
            records=[_copy(record) for record in known.records if record != type(record)()],
            standing=list(known.standing),
            waiting=[halt.team] if halt and halt.team else self.rules.shown_waiting(self, team, asked),
            halted=halted,
            dice_fingerprint=self.state.dice.fingerprint,
            stir=self.state.dice.stirs.get(team),
            result=self.state.result,
        )
        if mine := next((question for question in questions if question.team == team), None):
            view.question = Asked(known.answered + 1, mine, mine.prompt(self.rules, view))
        return view

    def _answer(self, asked: Asked[Question], draft: Draft, lines: list[Line]) -> None:
        question = asked.step
        for line in lines or [Line(f"{asked.prompt.title}: no orders")]:
            self.log("order", line.text, question.team, path=tuple(line.path))
        self.state.agenda[:] = [step for step in self.state.agenda if step is not question]
        self.state.teams[question.team].answered += 1
        self.state.dice.stirs.setdefault(question.team, "")
        self._push(question.resolve(self.referee, draft))

    def _pass(self, question: Question) -> bool:
        """Answer for a side that nobody plays."""
        view = self.view(question.team)
        if view.question is None or (orders := advice.plain_answer(self.rules, view)) is None:
            return False
        answer = advice.check(self.rules, view, view.question.number, orders)
        assert answer
        self._answer(view.question, *answer)
        return True

    def _push(self, steps: Steps) -> None:
        if not self.state.result:
            self.state.agenda.extend(reversed(steps or ()))

    def _deliver(self, team: str) -> list[Notice]:
        known = self.state.teams[team]
        if known.held is not None or known.kept_to is not None:
            return []
        # Sorted by zone, because the order of events would show the order of the enemy's moves.
        notices = sorted(known.undelivered, key=lambda n: (n.date.turn, n.zone is None, n.zone or ""))
        known.undelivered = []
        for notice in notices:
            known.told += 1
            notice.number = known.told
        return notices

    # For steps

    def flow(self, name: str, **arguments: Any) -> list[Step]:
        return [step(**arguments) for step in self.rules.flows[name]]

    def start_turn(self, round: int, label: str) -> None:
        self.state.date = Date(round, self.state.date.turn + 1, label)

    def start_phase(self, name: str) -> None:
        self.state.phase = name
        self.log("phase", name)

    def plays(self, team: str) -> bool:
        return team in self.rules.teams and team not in self.state.resigned

    def resign(self, team: str, how: str = "resigned") -> None:
        """The others play on while two are left. Its forces stay where they are, and defend."""
        if not self.plays(team):
            return
        left = [other for other in self.rules.teams if other != team and self.plays(other)]
        text = f"The {self.rules.teams[team]} {how}."
        if len(left) < 2:
            self.finish(left, text)
        else:
            self.state.resigned.append(team)
            self.announce("resigned", text)

    def finish(self, winners: list[str], text: str, rule: str | None = None) -> None:
        if self.state.result:
            return
        self.state.result = Result(winners, text, self.state.dice.seed, dict(sorted(self.state.dice.stirs.items())))
        self.state.agenda.clear()
        for team in self.rules.teams:
            self.release(team)
        self.announce("game_over", text, rule)

    def roll(self, purpose: str, count: int = 1, *, sides: int = 6, hidden: bool = False) -> list[int]:
        """Rolling tells nobody. `hidden` marks in the log the dice that no team will be shown."""
        turn, dice, purpose = self.state.date.turn, self.state.dice, tidy(purpose)
        real, self._real_dice = self._real_dice[:count], self._real_dice[count:]
        faces = real or [(self.script or partial(dice.roll, turn))(purpose, sides) for _ in range(count)]
        if faces:
            self.log("roll", purpose, dice=tuple(faces), sides=sides, hidden=hidden, real=bool(real))
        return faces

    @property
    def has_real_dice(self) -> bool:
        """The next roll takes faces that the moderator typed in."""
        return bool(self._real_dice)

    def stir(self, team: str, text: str) -> None:
        if team not in self.state.dice.stirs:
            self.state.dice.stirs[team] = text
            self.log("note", f"The {self.rules.teams[team]} added “{text}” to the seed.", team, stir=text)

    def note(
        self,
        text: str,
        topic: Topic | None = None,
        hidden_from: str | None = None,
        zone: str | None = None,
        weight: int = 0,
    ) -> None:
        """For the moderator alone. With a topic, it is also a story for everyone once the game is over."""
        self.log("note", text, hidden_from, topic=topic.name if topic else None, zone=zone, weight=weight)

    def tell(self, team: str, topic: str, text: str, *, kind: str = "notice", once: bool = False, **more: Any) -> None:
        """`more` is any of a notice's `zone`, `rule`, `sighting` and `detail`.

        `once` drops a repeat within the commit, for notices whose number would count hidden things.
        """
        if team not in self.rules.teams:
            return
        more.setdefault("zone", None)
        notice = Notice(date=self.state.date, kind=kind, topic=topic, text=tidy(text), **more)
        undelivered = self.state.teams[team].undelivered
        if not (once and notice in undelivered):
            undelivered.append(notice)
            self.log("told", text, team, topic=topic, zone=notice.zone, detail=notice.detail)

    def announce(self, topic: str, text: str, rule: str | None = None) -> None:
        for team in self.rules.teams:
            self.tell(team, topic, text, rule=rule)

    def sight(self, team: str, sighting: Sighting) -> None:
        """Put a sighting on a team's map, in place of the last of its grade there and of no other."""
        if team not in self.rules.teams:
            return
        by_zone = self.state.teams[team].sightings
        others = [old for old in by_zone.get(sighting.zone, []) if old.grade != sighting.grade]
        by_zone[sighting.zone] = [sighting, *others]

    def record(self, kind: type[R], team: str | None = None) -> R:
        """A pack's record, made on first use: the referee's own, or one that shows in a team's view."""
        records = self.state.teams[team].records if team else self.state.records
        for record in records:
            if isinstance(record, kind):
                return record
        records.append(made := kind())
        return made

    def file(self, team: str, order: StandingOrder) -> None:
        known = self.state.teams[team]
        known.standing = [old for old in known.standing if old.scope != order.scope]
        if not order.clear:
            known.standing.append(order)

    def fix_standing_orders(self, committer: str) -> None:
        """The other teams' changes wait for the next commit, so they cannot be rewritten after seeing the dice."""
        for team, known in self.state.teams.items():
            known.in_force = None if team == committer else list(known.standing)

    def standing(self, team: str, kind: type[S]) -> list[S]:
        known = self.state.teams[team]
        orders = known.standing if known.in_force is None else known.in_force
        return [order for order in orders if isinstance(order, kind)]

    def hold(self, team: str, waiting: list[str]) -> None:
        """Freeze a team's view and keep back its notices until `release`."""
        view = msgspec.structs.replace(self.view(team), question=None, waiting=waiting)
        self.state.teams[team].held = msgspec.json.encode(view).decode()

    def keep_back_news(self, team: str) -> None:
        """No notice or new sighting reaches a team until `release`. Unlike one that is held, it can be asked."""
        self.state.teams[team].kept_to = self.rules.sightings(self, team)

    def is_held(self, team: str) -> bool:
        return self.state.teams[team].held is not None

    def release(self, team: str) -> None:
        known = self.state.teams[team]
        known.held = known.kept_to = None

    def log(self, kind: Kind, text: str, team: str | None = None, **more: Any) -> None:
        self._events.append(Event(kind, self.state.date, self.state.phase, tidy(text), team, **more))


def _copy(record: R) -> R:
    return msgspec.json.decode(msgspec.json.encode(record), type=type(record))
