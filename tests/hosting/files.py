"""The files of docs/hosting, as a host would adapt them."""

from tests.servers import ROOT

FOLDER = ROOT / "docs" / "hosting"


def adapted(name, changes):
    text = (FOLDER / name).read_text("utf-8")
    for old, new in changes.items():
        assert old in text, f"{name} no longer says {old!r}"
        text = text.replace(old, str(new))
    return text
