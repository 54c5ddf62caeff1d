"""Our own small maps, and ways to vary them."""

import io
import zipfile
from pathlib import Path

from blindplay import catalog
from blindplay.notation import adjudicate
from blindplay.scenarios import triplea

HERE = Path(__file__).parent
ISLES = HERE / "twin_isles"
XML = (ISLES / "map/games/twin_isles.xml").read_text("utf-8")
CROWNS = HERE / "three_crowns.toml"
MANUAL = (HERE.parents[1] / "docs/scenarios.md").read_text("utf-8")
EXAMPLE, UNIT_TYPES = (block.split("```")[0] for block in MANUAL.split("```toml\n")[1:])


def edited(text, *changes):
    """Each old text, which must be there, and then its new one."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def convert(data, name="map.xml", game=None):
    with triplea.within(io.BytesIO(data.encode() if isinstance(data, str) else data), name) as files:
        return triplea.convert(files, catalog.packs, game)


def isles(*changes):
    return convert(edited(XML, *changes))


def attaching(kind, subject, name=None, **options):
    """A change that adds an attachment."""
    given = "".join(f'<option name="{option}" value="{value}"/>' for option, value in options.items())
    name = name or f"{kind[0].lower()}{kind[1:]}Attachment"
    start = f'<attachment name="{name}" attachTo="{subject}" javaClass="a.b.{kind}Attachment">'
    return "</attachmentList>", f"{start}{given}</attachment></attachmentList>"


def setting(name, value="true"):
    return "</propertyList>", f'<property name="{name}" value="{value}"/></propertyList>'


def placing(unit, zone, count, owner):
    stack = f'<unitPlacement unitType="{unit}" territory="{zone}" quantity="{count}" owner="{owner}"/>'
    return "</unitInitialize>", f"{stack}</unitInitialize>"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def isles_zip(root="twin_isles-master/"):
    paths = sorted(path for path in ISLES.rglob("*") if path.is_file())
    return zipped({root + path.relative_to(ISLES).as_posix(): path.read_bytes() for path in paths})


def crowns(case):
    return f"scenario {CROWNS}\n{case}"


def play(case):
    games = []
    verdict = adjudicate(case, lambda game, outcome: games.append(game))
    assert not verdict.failures, "\n" + verdict.text()
    return games[-1]
