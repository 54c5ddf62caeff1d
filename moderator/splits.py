"""The usual ways to share out the powers among players."""

from django.db import transaction

from blindplay.engine.errors import Illegal
from moderator import seating
from moderator.games import lock, powers_of, rules_of
from moderator.models import Seat

Split = dict[str, list[list[str]]]
"""For each team, the powers of each of its players."""

BREAKAWAYS = ("Japan", "United Kingdom", "Italy", "Soviet Union")
"""Each further player takes the next of these that is in the game, and after them any power."""


def usual(game: str) -> dict[int, Split]:
    """By the number of players, from one for each team to one for each power."""
    teams = {team: powers_of(game, team) for team in rules_of(game).teams}
    split = {team: [powers] for team, powers in teams.items()}
    found = {len(teams): split}
    team_of = {power: team for team, powers in teams.items() for power in powers}
    for power in dict.fromkeys([*(name for name in BREAKAWAYS if name in team_of), *team_of]):
        rest, *apart = split[team_of[power]]
        if len(rest) > 1:
            split = split | {team_of[power]: [[other for other in rest if other != power], *apart, [power]]}
            found[max(found) + 1] = split
    return found


@transaction.atomic
def arrange(by: Seat, players: str) -> None:
    """In the teams that a seat manages, those seated take the first shares and invitations are made for the rest."""
    game = by.game
    lock(game.id)
    splits = {str(count): split for count, split in usual(game.id).items()}
    if players not in splits:
        raise Illegal(f"The usual splits are for {min(splits)} to {max(splits)} players.")
    for team in seating.staffed_teams(by):
        shares = splits[players][team]
        seats = [seat for seat in seating.managed_seats(by).filter(role=team) if not seat.lent_to_id]
        seating.pending(game).filter(role=team, seat=None, replaces=None, for_room=False).delete()
        for seat, powers in zip(seats, shares, strict=False):
            seating.assign_powers(seat, powers)
        for powers in shares[len(seats) :]:
            seating.invite(game, team, powers)
