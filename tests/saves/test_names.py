"""No name that a release has promised may go, and nothing that it could leave out may become needed."""

from pathlib import Path

import pytest

from blindplay import cli
from blindplay.urls import game_api
from tests.saves import names

RELEASES = sorted(saves.parent for saves in Path(__file__).parent.glob("*/blindplay.sqlite3.xz"))


@pytest.fixture(scope="module")
def now():
    return names.current()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_the_names_of_a_release_are_kept(release, now):
    assert list(names.broken((release / "names.txt").read_text("utf-8"), now)) == []


def test_only_a_base_for_others_goes_without_a_tag():
    """Any other would be saved under the name of its class."""
    assert [kind for kind in names.saved_kinds() if not (names.has_own_tag(kind) or kind.__subclasses__())] == []


def test_a_command_or_a_route_that_goes_is_noticed(now, monkeypatch):
    monkeypatch.setattr(cli, "COMMANDS", [name for name in cli.COMMANDS if name != "odds"])
    [hints] = [route for route in game_api if str(route.pattern) == "hints"]
    monkeypatch.delattr(hints.callback.view_class, "post")
    assert {"blindplay has lost odds", "/api/v1/games/{game}/hints is gone"} <= set(names.broken(now, names.current()))


@pytest.mark.parametrize(
    ("later", "faults"),
    [
        ("order move: path!, units!, via\norder fly:", []),
        ("order move: path, units!", []),
        ("order move: path!", ["order move has lost units"]),
        ("order move: path!, units!, via!", ["order move now needs via"]),
        ("order march: path!, units!", ["order move is gone"]),
    ],
)
def test_a_later_release_may_only_add_what_is_optional(later, faults):
    assert list(names.broken("order move: path!, units!", later)) == faults
