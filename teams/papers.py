"""Drafts and notes on their way into an export, and out of one."""

from collections import defaultdict
from collections.abc import Mapping

import msgspec

from moderator.gateway import Papers, SavedDraft
from teams import notes
from teams.models import Draft, Pinboard


def of(game: str, reader: str | None = None) -> dict[str, Papers]:
    """Notes stay a team's own, even after the end. With no `reader`, a role, it is the operator who asks."""
    papers: dict[str, Papers] = defaultdict(Papers)
    for draft in Draft.objects.filter(game=game):
        papers[draft.team].draft = SavedDraft(draft.question, draft.revision, draft.entries)
    for row in Pinboard.objects.filter(game=game):
        if reader in (None, row.team):
            papers[row.team].pinboard = notes.pinboard(row)
    return papers


def restore(game: str, papers: Mapping[str, Papers]) -> None:
    for team, own in papers.items():
        Draft.objects.create(game=game, team=team, **msgspec.structs.asdict(own.draft))
        notes.save(game, team, own.pinboard)
