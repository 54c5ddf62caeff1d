"""Everything that one team can observe of a game, as bytes."""

import msgspec

from blindplay.engine import advice


class Eyes:
    """Watches commits. Like a console, it notices one only if the team's view changed or it was told something."""

    def __init__(self, team):
        self.team = team
        self.seen = []
        self._view = None

    def __call__(self, game, outcome):
        self.take(glance(game, outcome, self.team))

    def take(self, glanced):
        view, notices, preview = glanced
        if view != self._view or notices != b"[]":
            self.seen.append(view + notices + preview)
        self._view = view


def glance(game, outcome, team):
    view = game.view(team)
    preview = advice.preview(game.rules, view, []) if view.question else None
    return tuple(map(msgspec.json.encode, (view, outcome.notices[team], preview)))


def difference(one, other):
    """Where two observers' histories first part, in readable form; None if they never do."""
    for index, (a, b) in enumerate(zip(one.seen, other.seen, strict=False)):
        if a != b:
            at = next((i for i, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]), min(len(a), len(b)))
            return (
                f"update {index} to {one.team}:\n  {a[max(0, at - 120) : at + 160]}\n  {b[max(0, at - 120) : at + 160]}"
            )
    if len(one.seen) != len(other.seen):
        return f"{one.team} got {len(one.seen)} updates in one game and {len(other.seen)} in the other"
    return None
