"""Inviting people, seating them and putting them out."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from blindplay.engine.errors import Illegal, Stale
from moderator import log
from moderator.games import lock, powers_of, role_name, roles
from moderator.models import MODERATOR, Device, Game, Invitation, Seat, random_id
from moderator.pings import ping

INVITATION_LIFE = timedelta(days=14)
MOST_INVITATIONS = 50
MOST_IN_A_ROOM = 30
DEAD_INVITATION = "This invitation has been used, withdrawn or mistyped, or has expired. Ask for a new one."


def managed_roles(seat: Seat) -> list[str]:
    """The roles whose seats this one may see, fill and revoke."""
    return roles(seat.game) if seat.role == MODERATOR else [seat.role]


def staffed_teams(seat: Seat) -> list[str]:
    """Those for which this seat brings people in by the roomful. Nobody is sent to the computer's side unasked."""
    return [role for role in open_roles(seat.game) if role != MODERATOR] if seat.role == MODERATOR else [seat.role]


def managed_seats(seat: Seat) -> QuerySet[Seat]:
    return seat.game.seats.filter(role__in=managed_roles(seat)).order_by("taken")


def is_vacant(game: Game, role: str) -> bool:
    """Neither a person nor the computer plays it, so whoever set the game up may fill it."""
    return role not in game.computers and not game.seats.filter(role=role).exists()


def open_roles(game: Game) -> list[str]:
    """Those that need people."""
    return [role for role in roles(game) if role not in game.computers]


def pending(game: Game) -> QuerySet[Invitation]:
    return game.invitations.filter(used=False, expires__gt=timezone.now()).order_by("expires")


def invite(game: Game, role: str, powers: Sequence[str] | None = None) -> Invitation:
    """An invitation to a new seat, which plays all its team's powers unless some are named."""
    if role not in roles(game):
        raise Illegal(f"This game has no seat {role!r}. Its seats are: {', '.join(roles(game))}.")
    powers = powers_of(game.id, role) if powers is None else _checked_powers(game, role, powers)
    return _invitation(game, role, powers=powers)


@transaction.atomic
def invite_first(game: Game, role: str) -> Invitation:
    """Replaces any earlier one, so that whoever set the game up cannot keep a spare way into a team."""
    if not is_vacant(lock(game.id), role):
        raise Illegal("That seat has been taken. Whoever holds it can invite others.")
    game.invitations.filter(role=role).delete()
    return invite(game, role)


@transaction.atomic
def invite_rooms(seat: Seat) -> None:
    """Gives a code to the room of each team that the seat manages, unless it has one."""
    game = seat.game
    lock(game.id)
    for team in staffed_teams(seat):
        if not pending(game).filter(role=team, for_room=True).exists():
            _invitation(game, team, powers=powers_of(game.id, team), for_room=True)


def invite_device(seat: Seat) -> Invitation:
    return _invitation(seat.game, seat.role, seat=seat)


@transaction.atomic
def invite_substitute(seat: Seat, by: Seat) -> Invitation:
    """The seat plays on until it is accepted. All that a team knows is the team's, so nothing needs handing over."""
    lock(seat.game_id)
    pending(seat.game).filter(replaces=seat).delete()
    _list(by, seat, "Invited a substitute for")
    return _invitation(seat.game, seat.role, powers=seat.powers, replaces=seat)


def token_of(invitation: Invitation) -> str:
    return _signer("invitation").sign(invitation.id)


def find_invitation(token: str) -> Invitation:
    """It may be used or expired."""
    try:
        return Invitation.objects.select_related("game").get(id=_signer("invitation").unsign(token))
    except (signing.BadSignature, Invitation.DoesNotExist):
        raise Stale(DEAD_INVITATION) from None


def check(invitation: Invitation, held: Iterable[Seat]) -> None:
    """Raise a `Refusal` unless a browser that holds these seats may accept it."""
    game = invitation.game
    if not pending(game).filter(id=invitation.id).exists():
        raise Stale(DEAD_INVITATION)
    if game.sealed and any(seat.game_id == game.id and seat.role != invitation.role for seat in held):
        raise Illegal("This game is sealed, and this browser holds the other team. Send the link to your opponent.")
    if invitation.for_room and game.seats.filter(role=invitation.role).count() >= MOST_IN_A_ROOM:
        raise Illegal(f"A room's code seats at most {MOST_IN_A_ROOM}. Ask a teammate to revoke a seat that is unused.")


@transaction.atomic
def accept(invitation: Invitation, name: str, held: Iterable[Seat] = ()) -> Seat:
    game = invitation.game
    lock(game.id)
    check(invitation, held)
    game.invitations.filter(id=invitation.id, for_room=False).update(used=True)
    if invitation.seat:
        return invitation.seat
    name = (
        name.strip() or f"{role_name(game.id, invitation.role)} {game.seats.filter(role=invitation.role).count() + 1}"
    )
    replaced = Seat.objects.filter(id=invitation.replaces_id or "").first()
    seat = Seat.objects.create(game=game, role=invitation.role, name=name[:40], powers=(replaced or invitation).powers)
    if replaced:
        revoke(replaced, by=seat)
    return seat


def open_screen(seat: Seat) -> None:
    Seat.objects.filter(id=seat.id, screen=None).update(screen=random_id())


def close_screen(seat: Seat) -> None:
    Seat.objects.filter(id=seat.id).update(screen=None)


def screen_token(seat: Seat) -> str | None:
    return seat.screen and _signer("screen").sign(seat.screen)


def screened_game(token: str) -> Game | None:
    try:
        return Game.objects.defer("setup").filter(seats__screen=_signer("screen").unsign(token)).first()
    except signing.BadSignature:
        return None


def issue_token(seat: Seat) -> str:
    token = secrets.token_urlsafe(32)
    Device.objects.create(seat=seat, digest=digest(token))
    return token


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def assign_powers(seat: Seat, powers: Sequence[str]) -> None:
    seat.powers = _checked_powers(seat.game, seat.role, powers)
    seat.save(update_fields=["powers"])
    ping(seat.game_id, seat.role)


@transaction.atomic
def revoke(seat: Seat, by: Seat) -> None:
    game = seat.game
    lock(game.id)
    # In a moderated game the moderator can fill a team again; nobody else could.
    if seat.role == by.role and not game.seats.filter(role=seat.role).exclude(id=seat.id).exists():
        raise Illegal("This is the last seat of its kind. Invite someone to take over before giving it up.")
    _list(by, seat, "Revoked the seat of")
    _put_out(seat)


@transaction.atomic
def sign_out_others(device: Device) -> None:
    _withdraw_invitations_seen_by(device.seat)
    close_screen(device.seat)
    for stand_in in device.seat.stand_ins.all():
        _put_out(stand_in)
    device.seat.devices.exclude(id=device.id).delete()
    ping(device.seat.game_id, device.seat.role)


def invitations_seen_by(seat: Seat) -> QuerySet[Invitation]:
    return pending(seat.game).filter(Q(seat=seat) | Q(seat=None, role__in=managed_roles(seat)))


def _put_out(seat: Seat) -> None:
    for each in [*seat.stand_ins.all(), seat]:
        _withdraw_invitations_seen_by(each)
        ping(each.game_id, each.role)
    seat.delete()


def _list(by: Seat, seat: Seat, deed: str) -> None:
    if by.role == MODERATOR != seat.role and not seat.lent_to_id:
        log.remark(seat.game_id, f"{deed} {seat.name}, of the {role_name(seat.game_id, seat.role)}.")


def _invitation(game: Game, role: str, **terms: object) -> Invitation:
    """The seats page draws a QR code for each, so their number is held down."""
    if pending(game).filter(role=role).count() >= MOST_INVITATIONS:
        raise Illegal(f"A team has at most {MOST_INVITATIONS} unused invitations. Withdraw some on its seats page.")
    return Invitation.objects.create(game=game, role=role, expires=timezone.now() + INVITATION_LIFE, **terms)


def _withdraw_invitations_seen_by(seat: Seat) -> None:
    """Whoever is put out could have kept a copy of these."""
    invitations_seen_by(seat).delete()


def _checked_powers(game: Game, role: str, powers: Sequence[str]) -> list[str]:
    own = powers_of(game.id, role)
    for power in powers:
        if power not in own:
            raise Illegal(f"This seat cannot play {power!r}. Its team's powers are: {', '.join(own) or 'none'}.")
    return [power for power in own if power in powers]


def _signer(purpose: str) -> signing.Signer:
    return signing.Signer(salt=purpose, sep=".")
