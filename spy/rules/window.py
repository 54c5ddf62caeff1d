"""Live reactions: a window that opens after every move, so that its opening tells nothing (REACT-3).

Without them, the enemy's news of a move waits until all of it has been carried out.
"""

from blindplay.engine.agenda import Choice, Question, Step, Steps
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from spy.rules.subs.detection import subs_among


def is_open(referee: Referee) -> bool:
    return referee.game.is_held(referee.team)


class OpenWindow(Step, tag="blind.open_window"):
    def run(self, referee: Referee, /) -> Steps:
        if referee.rules.settings["blind.reactions"] == "live":
            referee.game.hold(referee.team, waiting=referee.rules.enemies_of(referee.team))
        return None


class CloseWindow(Step, tag="blind.close_window"):
    def run(self, referee: Referee, /) -> Steps:
        if not is_open(referee):
            return None
        return [*(ConfirmWindow(team) for team in referee.rules.enemies_of(referee.team)), ReleaseMover()]


class ReleaseMover(Step, tag="blind.release_mover"):
    def run(self, referee: Referee, /) -> Steps:
        referee.game.release(referee.team)
        return None


class KeepBackNews(Step, tag="blind.keep_back_news"):
    """With no window, a battle can pause the voyages, and what the enemy had learned by then would date each fleet.

    So would the order of the battles, which only a team that picks its own losses has to see.
    """

    def run(self, referee: Referee, /) -> Steps:
        for team in referee.rules.enemies_of(referee.team) if not is_open(referee) else ():
            if referee.rules.settings["blind.casualties"] == "standing":
                referee.game.hold(team, waiting=[referee.team])
            else:
                _show_only_battles(referee, team)
        return None


def _show_only_battles(referee: Referee, team: str) -> None:
    referee.game.keep_back_news(team)
    referee.turn.contacts[team] = referee.contacts(team)
    subs = subs_among(referee, [unit for power in referee.rules.powers_of(team) for unit in referee.of(power)])
    referee.turn.subs |= {sub.id: sub.copy() for sub in subs}


class BreakNews(Step, tag="blind.break_news"):
    def run(self, referee: Referee, /) -> Steps:
        for team in referee.rules.enemies_of(referee.team):
            referee.game.release(team)
        referee.turn.contacts, referee.turn.subs = {}, {}
        return None


class Confirm(Order, frozen=True, tag="confirm"):
    """Close a reaction window."""


class ConfirmWindow(Question, tag="blind.confirm_window"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        text = "The enemy has committed, and waits after every move so that a wait tells them nothing."
        return Prompt(shape="choose", title="Reaction Window", text=text, options=[Option("Carry on", [Confirm()])])

    def draft(self, rules: Rulebook, view: AnyView) -> Choice:
        return Choice(self.prompt(rules, view), "REACT-3")

    def resolve(self, referee: Referee, choice: Choice, /) -> Steps:
        return None
