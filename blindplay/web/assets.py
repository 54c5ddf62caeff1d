"""Static files, straight from the packages, so that there is no step that collects them."""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

# Not `mimetypes`: that asks the system, and some call a script plain text, which browsers refuse to run.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


def read(path: str) -> bytes | None:
    found = finders.find(path)
    return Path(found).read_bytes() if found else None


@require_safe
@gzip_page
@conditional_page
def asset(request: HttpRequest, path: str) -> HttpResponse:
    content_type = TYPES.get(Path(path).suffix)
    content = read(path) if content_type else None
    if content is None:
        raise Http404
    # Browsers keep the file but ask whether it changed, so an upgrade never mixes old modules with new.
    return HttpResponse(content, content_type, headers={"Cache-Control": "no-cache"})
