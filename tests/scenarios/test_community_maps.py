"""TripleA's own files, where a copy lies beside the project. `sweep.py` plays them."""

import csv

import pytest
from msgspec.structs import replace

from blindplay import catalog
from tests.scenarios.sweep import imported
from tests.servers import ROOT

SHARED = ROOT.parent / "shared" / "triplea"
CENSUS = SHARED / "games" / "census.tsv"
ROWS = list(csv.DictReader(CENSUS.read_text("utf-8").splitlines(), delimiter="\t")) if CENSUS.exists() else []

pytestmark = [pytest.mark.outside_files, pytest.mark.skipif(not ROWS, reason="TripleA's files are not here")]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
@pytest.mark.slow
def test_a_game_has_the_counts_of_the_census(row):
    scenario = imported(SHARED / "games" / row["file"])
    zones = scenario.zones.values()
    assert len(zones) == int(row["zones"])
    assert sum(len(zone.borders) for zone in zones) == 2 * int(row["borders"])
    assert sum(sum(counts.values()) for zone in zones for counts in zone.units.values()) == int(row["units"])
    if row["scripted"] == "yes":
        assert any(word in " ".join(scenario.unsupported) for word in ("triggers", "politics", "extra resource"))
    elif int(row["alliances"]):  # one whose members never move is on the neutral side
        idlers = any(power.idle and power.name != "Neutral" for power in scenario.powers)
        assert len(scenario.teams) + idlers == int(row["alliances"])


@pytest.mark.parametrize(
    ("folder", "game", "board"),
    [
        ("world_war_ii_revised", "World War II Revised", "revised"),
        ("world_war_ii_revised", "lhtr", "revised"),
        ("world_war_ii_v3", "WW2v3-1941", "anniversary-1941"),
        ("world_war_ii_v3", "WW2v3-1942", "anniversary-1942"),
        ("world_war_ii_classic", "classic", "classic"),
    ],
)
def test_a_printed_game_equals_our_own(folder, game, board):
    """Only its title and its way to win are the map's."""
    scenario, ours = imported(SHARED / "maps" / folder, game), catalog.scenario(board)
    assert replace(scenario, name=ours.name, victory=(), settings={}, unsupported=()) == ours
