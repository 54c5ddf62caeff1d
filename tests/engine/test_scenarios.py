from pathlib import Path

import pytest

from blindplay import catalog
from blindplay.engine.errors import Malformed

EXAMPLE = (Path(__file__).parents[2] / "docs/scenarios.md").read_text("utf-8").split("```toml\n")[1].split("```")[0]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "board.toml").write_bytes(text.encode(encoding))
    return catalog.scenario(str(tmp_path / "board.toml"))


def test_the_revised_board_has_the_printed_counts():
    zones = catalog.scenario("revised").zones
    assert len(zones) == 143
    assert sum(zone.kind == "sea" for zone in zones.values()) == 64
    assert sum(len(zone.borders) for zone in zones.values()) == 2 * 348


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_as_windows_editors_save_it(tmp_path, encoding):
    text = EXAMPLE.replace("zones.Strait", 'zones."Strait"').replace("Strait", "Détroit")
    assert read(tmp_path, text.replace("\n", "\r\n"), encoding) == read(tmp_path, text)
    assert "Détroit" in read(tmp_path, text, encoding).zones


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "in format 2"),
        ('edition = "revised"', 'edition = "global"', "no edition 'global'"),
        (
            'borders = ["North", "South"]',
            'borders = ["North"]',
            "South borders Strait, but Strait does not border South",
        ),
        ('owner = "Red"', 'owner = "Green"', "North names 'Green', which is not a power"),
        ("infantry = 3", "cavalry = 3", "North has a unit 'cavalry'"),
        ("infantry = 3", "destroyer = 3", "cannot start in North"),
        ("value = 5", "worth = 5", "unknown field `worth`"),
        ('name = "Red"', 'name = "Red', "line 7"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, cause):
    assert old in EXAMPLE
    with pytest.raises(Malformed, match=cause):
        read(tmp_path, EXAMPLE.replace(old, new, 1))


def test_a_file_past_the_limit_is_refused(tmp_path):
    with pytest.raises(Malformed, match="larger than the limit"):
        read(tmp_path, EXAMPLE + "#" * 2_000_000)
