"""The link that opens one game's replay, and nothing else. Its token goes in the fragment."""

import secrets

from django.urls import reverse
from django.utils.crypto import constant_time_compare

from blindplay.web.bearer import token_in
from moderator.models import Reveal
from moderator.reveal import replays


def share(game_id: str) -> str:
    """Gives the link's path, which is the same whoever asks. The game must be over."""
    replays.packed(game_id)
    Reveal.objects.filter(game=game_id, secret=None).update(secret=secrets.token_urlsafe(18))
    return str(shared_path(game_id))


def shared_path(game_id: str) -> str | None:
    token = _token(game_id)
    return token and f"{reverse('shared-reveal')}#{token}"


def opens(game_id: str, authorization: str) -> bool:
    token = _token(game_id)
    return token is not None and constant_time_compare(token_in(authorization), token)


def _token(game_id: str) -> str | None:
    secret = Reveal.objects.filter(game=game_id).values_list("secret", flat=True).first()
    return secret and f"{game_id}.{secret}"
