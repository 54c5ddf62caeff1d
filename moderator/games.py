"""What is public about a game, and never changes."""

from collections.abc import Sequence
from functools import lru_cache

from blindplay import catalog
from blindplay.engine.rules import Rules
from blindplay.strategic.scenario import Power
from blindplay.web.queries import prepared
from moderator import families
from moderator.models import MODERATOR, Game

_setup = prepared(lambda game: Game.objects.filter(id=game).values_list("setup"))


@lru_cache(maxsize=256)
def rules_of(game: str) -> Rules:
    """Games with the same set-up share one rule book, so a game that has dropped out costs only this query."""
    [[setup]] = _setup(game)
    return catalog.rules(setup.encode())


def family_of(game: str) -> families.Family:
    return families.of(rules_of(game))


def drawing_of(game: str) -> str | None:
    return family_of(game).drawing(rules_of(game).describe())


def lock(game_id: str) -> Game:
    """Holds off every other change to the game until the present transaction ends."""
    return Game.objects.select_for_update(no_key=True).defer("setup").get(id=game_id)


def roles(game: Game) -> list[str]:
    return [*([] if game.sealed else [MODERATOR]), *rules_of(game.id).teams]


def role_name(game: str, role: str) -> str:
    return "Moderator" if role == MODERATOR else rules_of(game).teams[role]


def all_powers(game: str) -> Sequence[Power]:
    return family_of(game).powers(rules_of(game).describe())


def powers_of(game: str, role: str) -> list[str]:
    return [power.name for power in all_powers(game) if power.team == role and power.has_turn]
