"""The page "add your own house rule" is true to the code, and its cases play."""

import re

from tests.kit import play, twins
from tests.servers import ROOT

PAGE = (ROOT / "docs" / "own-house-rule.md").read_text(encoding="utf-8")
FILES = {"python": "strategic/house/works/land_mines.py", "toml": "reference/fw.land_mines.toml"}


def blocks(kind):
    found = re.findall(rf"^```{kind}\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE)
    assert found
    return found


def test_its_excerpts_are_from_the_files():
    for language, path in FILES.items():
        source = (ROOT / "blindplay" / path).read_text(encoding="utf-8")
        assert [block for block in blocks(language) if block not in source] == []


def test_its_cases_hold():
    for case in blocks("case"):
        play(case)
    for case in blocks("twins axis"):
        twins("axis", case)
