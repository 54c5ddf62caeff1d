"""Drafts on their way into an export, and out of one."""

from collections.abc import Mapping

import msgspec

from moderator.gateway import SavedDraft
from teams.models import Draft


def of(game: str) -> dict[str, SavedDraft]:
    return {row.team: SavedDraft(row.question, row.revision, row.entries) for row in Draft.objects.filter(game=game)}


def restore(game: str, drafts: Mapping[str, SavedDraft]) -> None:
    for team, draft in drafts.items():
        Draft.objects.create(game=game, team=team, **msgspec.structs.asdict(draft))
