"""The ways in which the referee says no. None of them changes a game."""

from collections.abc import Container

from blindplay.engine.wording import tidy


class Refusal(Exception):
    """Input that cannot be taken, with a message fit to show to whoever gave it."""

    code = "refused"

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(f"{message} ({rule})" if rule else message)
        self.rule = rule


class Malformed(Refusal):
    """Not readable as orders, settings, a scenario or a save."""

    code = "malformed"


class Illegal(Refusal):
    """Readable, but against the rules as far as its giver knows the position."""

    code = "illegal"

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(tidy(message), rule)


class Stale(Refusal):
    """An answer to a question that is not open."""

    code = "stale"


def check_name(name: str, known: Container[str], what: str, rule: str | None = None) -> None:
    if name not in known:
        raise Illegal(f"There is no {what} {name!r} in this game.", rule)
