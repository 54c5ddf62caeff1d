"""What a moderator can do to a game in play. Each is logged, and listed for everyone once the game is over."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blindplay.engine.agenda import Halt
from blindplay.engine.errors import Illegal

Name = Annotated[str, Meta(max_length=200)]
Reason = Annotated[str, Meta(max_length=200)]

PAUSED = "Paused"


class Intervention(Struct, tag_field="kind", forbid_unknown_fields=True, frozen=True):
    """Its tag and fields are part of the API, and a storage format."""

    def apply(self, game: Any) -> str | None:
        """Raise `Illegal`, or act and say what was done. Routine that decides nothing goes unlisted."""
        raise NotImplementedError


def check_team(game: Any, team: str) -> str:
    """Gives the team's name."""
    if team not in game.rules.teams:
        raise Illegal(f"There is no team {team!r}. The teams are: {', '.join(game.rules.teams)}.")
    return str(game.rules.teams[team])


def check_reason(reason: str) -> str:
    if not reason.strip():
        raise Illegal("Give a reason. The players will see it when the game is over.")
    return reason.strip()


class Message(Intervention, frozen=True, tag="message"):
    """A notice in the moderator's own words, for one team's inbox."""

    team: Name
    text: Annotated[str, Meta(max_length=2000)]
    zone: Name | None = None

    def apply(self, game: Any) -> str:
        name = check_team(game, self.team)
        if not self.text.strip():
            raise Illegal("The message is empty.")
        if self.zone is not None and self.zone not in game.rules.describe().zones:
            raise Illegal(f"There is no zone {self.zone!r} on this board.")
        game.tell(self.team, "moderator", f"From the moderator: {self.text.strip()}", zone=self.zone)
        return f"Wrote to the {name}: {self.text.strip()}"


class Pause(Intervention, frozen=True, tag="pause"):
    """Nobody is asked anything until a `release`. Drafts are kept."""

    def apply(self, game: Any) -> str:
        if game.halt and game.halt.title == PAUSED:
            raise Illegal("The game is paused already.")
        game.state.agenda.append(Halt(PAUSED))
        return "Paused the game."


class Release(Intervention, frozen=True, tag="release"):
    """Let a halted game go on. If it waits for real dice, give their faces in order, or none to have them rolled."""

    dice: Annotated[tuple[int, ...], Meta(max_length=1000)] = ()

    def apply(self, game: Any) -> str | None:
        halt: Halt | None = game.halt
        if halt is None:
            raise Illegal("The game is not waiting for the moderator.")
        if halt.lifted_by != "release":
            raise Illegal(f"{halt.title} is ended by {halt.lifted_by!r}, and not by a release.")
        sides = [throw.sides for throw in halt.throws for _ in range(throw.count)]
        if self.dice and len(self.dice) != len(sides):
            raise Illegal(f"This takes {len(sides)} dice, not {len(self.dice)}.")
        for face, most in zip(self.dice, sides, strict=False):
            if not 1 <= face <= most:
                raise Illegal(f"A die shows 1 to {most}, not {face}.")
        game.go_on(self.dice)
        return "Resumed the game." if halt.title == PAUSED else None


class Modes(Intervention, frozen=True, tag="modes"):
    """`stepping` halts the game before each automatic phase; `real_dice` halts it for the dice of each battle."""

    stepping: bool
    real_dice: bool

    def apply(self, game: Any) -> str:
        state = game.state
        changes = {
            "step mode": (state.stepping, self.stepping),
            "real dice": (state.real_dice, self.real_dice),
        }
        turned = [f"{name} {'on' if new else 'off'}" for name, (old, new) in changes.items() if old != new]
        if not turned:
            raise Illegal("That changes nothing.")
        state.stepping, state.real_dice = self.stepping, self.real_dice
        game.announce("moderator", f"The moderator turned {' and '.join(turned)}.")
        return f"Turned {' and '.join(turned)}."


class End(Intervention, frozen=True, tag="end"):
    """With no winners, it is a draw."""

    winners: Annotated[tuple[Name, ...], Meta(max_length=100)]
    reason: Reason

    def apply(self, game: Any) -> str:
        winners = list(dict.fromkeys(self.winners))
        names = " and the ".join(check_team(game, team) for team in winners)
        verdict = f"{f'for the {names}' if names else 'as a draw'}: {check_reason(self.reason)}"
        game.finish(winners, f"The moderator ended the game {verdict}")
        return f"Ended the game {verdict}"


INTERVENTIONS: list[type[Intervention]] = [Message, Pause, Release, Modes, End]
