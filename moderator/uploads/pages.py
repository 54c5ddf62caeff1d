"""The page that takes a map. Its script posts the file back to it, as the bare body."""

import subprocess
from threading import BoundedSemaphore

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from blindplay.engine.errors import Malformed
from blindplay.scenarios import limits
from blindplay.scenarios.triplea import files
from blindplay.web import children
from blindplay.web.errors import Error
from moderator.pages.hosting import get_or_post, require_creator
from moderator.uploads import parcels, reading
from moderator.uploads.reading import Outcome, Upload

MOST_SECONDS = 60
readers = BoundedSemaphore(2)


@get_or_post
def own_map(request: HttpRequest) -> HttpResponse:
    require_creator(request)
    most = settings.MAP_UPLOAD_BYTES
    if request.method != "POST":
        stated = {"bytes": most, "files": files.MOST_FILES, "depth": files.DEEPEST_FOLDER, "seconds": MOST_SECONDS}
        stated |= {"unpacked": files.MOST_READ_BYTES, "zones": limits.MOST["zones"], "teams": limits.MOST["teams"]}
        return render(request, "moderator/own_map.html", {"most": stated})
    data = request.read(most + 1)
    if len(data) > most:
        return _refuse(413, "too_large", f"An upload is at most {most:,} bytes.")
    if not readers.acquire(blocking=False):
        return _refuse(429, "throttled", "The server is reading other maps. Try again in a minute.")
    try:
        outcome = _read_in_child(Upload(request.GET.get("name", "")[:200] or "The map", request.GET.get("game"), data))
        if outcome.refusal:
            raise Malformed(outcome.refusal)
        return JsonResponse({"games": outcome.games} if outcome.games else {"map": parcels.seal(outcome.packed)})
    except Malformed as refusal:
        return _refuse(400, refusal.code, str(refusal))
    finally:
        readers.release()


def _read_in_child(upload: Upload) -> Outcome:
    try:
        done = subprocess.run(
            children.command(reading.__name__),
            input=msgspec.msgpack.encode(upload),
            stdout=subprocess.PIPE,
            env=children.environment(),
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired as error:
        raise Malformed(f"{upload.name} took longer to read than the limit of {MOST_SECONDS} seconds.") from error
    return msgspec.msgpack.decode(done.stdout, type=Outcome)


def _refuse(status: int, code: str, message: str) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(Error(code, message)), "application/json", status)
