"""Between the database and an archive. Papers are the teams' own, so whoever calls brings them and puts them back."""

from collections.abc import Mapping

import msgspec
from django.db import transaction

from blindplay.engine import knowledge
from blindplay.engine.log import Event
from moderator import archive, moments, referee
from moderator.archive import History, OwnCommit, Papers, SavedEntry, SavedTeam, WholeGame
from moderator.computer import handing
from moderator.games import lock
from moderator.models import Entry, Game, Notice, Publication
from moderator.post import chat, clock
from moderator.referee import as_text


@transaction.atomic
def history(game_id: str, team: str, papers: Papers) -> History:
    """Made only of what the team sent and what was published to it."""
    game = lock(game_id)
    view = msgspec.json.decode(game.publications.get(team=team).view)
    own = game.entries.filter(team=team).order_by("number").values_list("question", "orders")
    commits = [OwnCommit(question, msgspec.json.decode(orders)) for question, orders in own]
    return History(
        game.name, team, view, commits, _notices(game, team), papers.pinboard.notes, chat.saved(game.id, team)
    )


@transaction.atomic
def whole_game(game_id: str, papers: Mapping[str, Papers], reader: str | None = None) -> WholeGame:
    """With the messages that `reader`, a role, can read. With none, it is the operator's copy and has them all."""
    game = lock(game_id)  # or a commit could fall between the log and the notices
    teams = {
        team: SavedTeam(revision, _notices(game, team), **msgspec.structs.asdict(papers.get(team, Papers())))
        for team, revision in game.publications.order_by("team").values_list("team", "revision")
    }
    entries = [
        SavedEntry(
            at=entry.at,
            team=entry.team,
            question=entry.question,
            orders=msgspec.json.decode(entry.orders),
            key=entry.key,
            receipt=entry.receipt,
            events=msgspec.json.decode(entry.events, type=list[Event]),
            state=None if entry.state is None else bytes(entry.state),
        )
        for entry in game.entries.order_by("number")
    ]
    setup, messages = msgspec.json.decode(game.setup), chat.saved(game.id, reader)
    deadline = clock.saved(game.id)
    return WholeGame(game.name, game.sealed, setup, game.revision, teams, entries, messages, deadline, game.computers)


@transaction.atomic
def restore(whole: WholeGame, play: referee.Play) -> Game:
    """A new game with no seats, which goes on from where that one stood."""
    paused = whole.entries[-1].state is None
    game = Game.objects.create(
        name=whole.name, sealed=whole.sealed, setup=as_text(whole.setup), revision=whole.revision, paused=paused
    )
    for team, saved in whole.teams.items():
        Publication.objects.create(game=game, team=team, revision=saved.revision, view=as_text(play.view(team)))
        Notice.objects.bulk_create(referee.notice_row(game, team, notice) for notice in saved.notices)
    for earlier in archive.turns(whole, play.rules):
        for team in whole.teams:
            view = earlier.view(team)
            moments.keep(game, team, as_text(view), view.date)
    for number, entry in enumerate(whole.entries):
        fields = msgspec.structs.asdict(entry) | {"orders": as_text(entry.orders), "events": as_text(entry.events)}
        row = Entry.objects.create(game=game, number=number, **fields)
        Entry.objects.filter(id=row.id).update(at=entry.at)  # a new row is stamped with the present time
    chat.restore(game.id, whole.messages)
    clock.restore(game.id, whole.clock)
    # The seats from which people watched the computer play every team stay behind, so those teams need people again.
    if not (whole.sealed and whole.teams.keys() <= set(whole.computers)):
        handing.start(game, whole.computers)
    return game


def _notices(game: Game, team: str) -> list[knowledge.Notice]:
    bodies = game.notices.filter(team=team).order_by("number").values_list("body", flat=True)
    return [msgspec.json.decode(body, type=knowledge.Notice) for body in bodies]
