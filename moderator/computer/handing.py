"""Giving a team to the computer, and taking it back. No seat is made or lost by either, so neither opens a view."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F
from django.http import Http404

from blindplay.engine.errors import Illegal, Stale
from blindplay.web import rations
from moderator import log, seating
from moderator.computer import summons
from moderator.games import family_of, lock, role_name, roles, rules_of
from moderator.models import MODERATOR, Game, Seat
from moderator.pings import ping
from moderator.post import alerts, chat, waits

NAME = "The computer"
TOLL = 200
"""The most requests that giving and taking back can cost the enemy, each of whose sockets is sent a view for both."""


def start(game: Game, teams: Sequence[str]) -> None:
    """For a new game, or an imported one."""
    if teams:
        _settle(game, _checked(game, teams))


@transaction.atomic
def fill(game_id: str, team: str) -> None:
    """For whoever set the game up, who has a say only in a team that nobody holds."""
    game = _in_play(game_id)
    if not seating.is_vacant(game, team):
        raise Illegal("That seat has been taken. Whoever holds it can give it to the computer.")
    _give(game, team)


@transaction.atomic
def give(by: Seat, team: str) -> None:
    game = _managed(by, team)
    if team not in game.computers:
        _give(game, team)
        rations.teams.charge((game.id, by.role), TOLL)
        _list(by, f"Gave the {role_name(game.id, team)} to the computer.")


@transaction.atomic
def take_back(by: Seat, team: str) -> None:
    game = _managed(by, team)
    if team in game.computers:
        _release(game, team, f"I no longer play the {role_name(game.id, team)}.")
        _list(by, f"Took the {role_name(game.id, team)} back from the computer.")


def stand_down(game: Game, rounds: int) -> None:
    """Hands back the teams that have people. If none has, every person's team is out, and no secret is left to keep."""
    for team in [team for team in game.computers if _is_attended(game, team)] or game.computers:
        text = f"No person has played for {rounds} rounds, so I have stopped playing the {role_name(game.id, team)}."
        _release(game, team, f"{text} Give them to me again, and I go on.")


def _managed(by: Seat, team: str) -> Game:
    if team == MODERATOR or team not in seating.managed_roles(by):
        raise Http404
    return _in_play(by.game_id)


def _in_play(game_id: str) -> Game:
    game = lock(game_id)
    if any(wait.over for wait in waits.read(game).values()):
        raise Stale("The game is over.")
    return game


def _give(game: Game, team: str) -> None:
    teams = _checked(game, [*game.computers, team])
    if seating.is_vacant(game, team):
        game.invitations.filter(role=team).delete()  # whoever set the game up has seen them
    _settle(game, teams)
    chat.announce(game, team, NAME, f"I play the {role_name(game.id, team)} from now on.")


def _release(game: Game, team: str, text: str) -> None:
    _settle(game, [other for other in game.computers if other != team])
    chat.announce(game, team, NAME, text)
    alerts.remind(game, alerts.Topic.TURN, only=team)


def _checked(game: Game, teams: Sequence[str]) -> list[str]:
    known = rules_of(game.id).teams
    if not family_of(game.id).has_computer:
        raise Illegal("The computer plays only the board game, and not a skirmish.")
    for team in teams:
        if team not in known:
            raise Illegal(f"There is no team {team!r}. The teams are: {', '.join(known)}.")
    if all(team in teams and not _is_attended(game, team) for team in known):
        raise Illegal("In a sealed game, nobody could watch the computer play every team. Leave one to people.")
    return [team for team in known if team in teams]


def _is_attended(game: Game, team: str) -> bool:
    """Someone could take it back."""
    return not game.sealed or game.seats.filter(role=team).exists()


def _settle(game: Game, teams: list[str]) -> None:
    """Every team's view shows who the computer plays, so every revision moves."""
    game.computers = teams
    game.revision += 1
    game.save(update_fields=["computers", "revision"])
    game.publications.update(revision=F("revision") + 1)
    summons.renew(game, waits.read(game))
    for role in roles(game):
        ping(game.id, role)


def _list(by: Seat, deed: str) -> None:
    if by.role == MODERATOR or by.lent_to_id:
        log.remark(by.game_id, deed)
