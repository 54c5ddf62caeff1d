"""An uploaded map is not kept. It goes back to the browser as a signed parcel, and returns with the new-game form."""

import zlib

import msgspec
from django.core import signing
from django.core.exceptions import BadRequest

from blindplay.engine.errors import Malformed
from blindplay.strategic.scenario import Scenario

MOST_BYTES = 700_000
"""Once encoded, this leaves room for the rest of the form in an ordinary request."""
SALT = "uploaded map"


def seal(packed: bytes) -> str:
    if len(packed) > MOST_BYTES:
        raise Malformed(
            f"Compressed, that scenario is larger than the limit of {MOST_BYTES:,} bytes. "
            "Start it on the server, with `blindplay newgame --scenario FILE`."
        )
    return signing.Signer(salt=SALT).sign(signing.b64_encode(packed).decode())


def unseal(parcel: str) -> Scenario:
    try:
        packed = signing.b64_decode(signing.Signer(salt=SALT).unsign(parcel).encode())
        return msgspec.json.decode(zlib.decompress(packed), type=Scenario)
    except (signing.BadSignature, msgspec.ValidationError) as error:
        raise BadRequest from error
