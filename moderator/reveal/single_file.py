"""The replay as one HTML file, which asks no host for anything.

Its modules, styles and typeface are the site's own, each as a `data:` URL. The game goes in gzipped and in base64,
so no text of a player's is ever read as markup.
"""

import gzip
import hashlib
import json
import posixpath
import re
from base64 import b64encode
from functools import cache
from pathlib import PurePosixPath

import msgspec
from django.template.loader import render_to_string
from msgspec import Struct

from blindplay.web import assets
from moderator.families import BY_NAME, Family

MAIN = "moderator/reveal/saved.js"
ICON = "moderator/pages/icon.svg"
STYLES = ["blindplay/theme.css", "blindplay/map/map.css", "moderator/reveal/reveal.css"]
LICENCES = {
    "Preact": "blindplay/vendor/preact.LICENSE.txt",
    "htm": "blindplay/vendor/htm.LICENSE.txt",
    "Oswald": "blindplay/fonts/LICENSE",
}

IMPORT = re.compile(r'^((?:import|export)\b[^;"=(]*)"(\.\.?/[^"]+)"', re.MULTILINE)
URL = re.compile(r'url\("(?!data:|#)([^"]+)"\)')


class _Played(Struct):
    family: str


def page(name: str, packed: bytes) -> str:
    family = BY_NAME[msgspec.json.decode(gzip.decompress(packed), type=_Played).family]
    return render_to_string("moderator/reveal_file.html", {**_frame(family), "name": name, "replay": _base64(packed)})


@cache
def _frame(family: Family) -> dict[str, object]:
    modules: dict[str, str] = {}
    _gather(MAIN, modules)
    _gather(f"moderator/reveal/{family.name}.js", modules)
    imports = json.dumps({"imports": modules})
    policy = [
        "default-src 'none'",
        f"script-src data: 'sha256-{_base64(hashlib.sha256(imports.encode()).digest())}'",
        *(f"{kind}-src data:" for kind in ("style", "font", "img")),
        "form-action 'none'",
        "base-uri 'none'",
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    ]
    return {
        "policy": "; ".join(policy),
        "imports": imports,
        "main": _data_url(MAIN, f'import "{MAIN}";'.encode()),
        "icon": _data_url(ICON, _read(ICON)),
        "styles": [_style(path) for path in (*STYLES, *family.styles)],
        "licences": {name: _read(path).decode() for name, path in LICENCES.items()},
    }


def _gather(path: str, modules: dict[str, str]) -> None:
    """A `data:` URL has no folder, so each relative import becomes a name in the import map."""

    def by_name(statement: re.Match[str]) -> str:
        _gather(imported := _beside(path, statement[2]), modules)
        return f'{statement[1]}"{imported}"'

    if path not in modules:
        modules[path] = ""  # imports may run in a circle
        modules[path] = _data_url(path, IMPORT.sub(by_name, _read(path).decode()).encode())


def _style(path: str) -> str:
    def inlined(url: re.Match[str]) -> str:
        return f'url("{_data_url(url[1], _read(_beside(path, url[1])))}")'

    return _data_url(path, URL.sub(inlined, _read(path).decode()).encode())


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _read(path: str) -> bytes:
    content = assets.read(path)
    assert content is not None, f"there is no static file {path}"
    return content


def _data_url(path: str, content: bytes) -> str:
    return f"data:{assets.TYPES[PurePosixPath(path).suffix].replace(' ', '')};base64,{_base64(content)}"


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
