"""Maps that are too large, or that ask for more than a map needs."""

import zipfile

import pytest

from blindplay import catalog
from blindplay.engine.errors import Malformed
from blindplay.scenarios import triplea
from blindplay.scenarios.triplea import files
from tests.scenarios.kit import XML, convert, edited, isles_zip, zipped

DOCTYPE = '<!DOCTYPE game SYSTEM "game.dtd">'
GAME = {"map/games/a.xml": XML}


def doubling(times):
    names = (
        f'<variable name="v{n + 1}"><element name="$v{n}$"/><element name="$v{n}$"/></variable>' for n in range(times)
    )
    return edited(XML, "</variableList>", "".join(names) + "</variableList>")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: edited(XML, DOCTYPE, '<!DOCTYPE game [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'), "never expanded"),
        (lambda: edited(XML, DOCTYPE, '<!DOCTYPE game [<!ENTITY a SYSTEM "notes.txt">]>'), "never expanded"),
        (lambda: edited(XML, "</game>", "<a>" * 40 + "</a>" * 40 + "</game>"), "deeper than the limit of 32"),
        (
            lambda: edited(XML, "</map>", "".join(f'<territory name="z{n}"/>' for n in range(2000)) + "</map>"),
            "2,007 zones",
        ),
        (lambda: edited(XML, 'quantity="3" owner', 'quantity="30000" owner'), "units, and the limit is 10,000"),
        (lambda: edited(XML, '"Crag"', f'"{"g" * 81}"'), "a name of 1 to 80 characters"),
        (lambda: doubling(60), "variables come to more than the limit"),
        (lambda: edited(XML, "$Homes$:$Rulers$", "^".join(["$Homes$"] * 60)), "variables come to more than the limit"),
        (lambda: zipped({"map/games/a.xml": XML + " " * files.MOST_FILE_BYTES}), "for one file"),
        (lambda: zipped(GAME | {"../polygons.txt": ""}), "leaves its folder"),
        (lambda: zipped(GAME | {"/map/polygons.txt": ""}), "leaves its folder"),
        (lambda: zipped(GAME | {"C:\\map\\polygons.txt": ""}), "leaves its folder"),
        (lambda: zipped(GAME | {"a/" * 20 + "b": ""}), "nested deeper than the limit of 16"),
        (lambda: zipped(GAME, zipfile.ZIP_BZIP2), "packed in an unusual way"),
        (lambda: zipped({"inner.zip": isles_zip()}), "holds no TripleA game"),
        (lambda: isles_zip()[:-40], "not a whole zip file"),
    ],
)
def test_it_is_refused_with_its_cause(make, cause):
    with pytest.raises(Malformed, match=cause):
        convert(make())


@pytest.mark.parametrize("limit", ["MOST_ZIP_BYTES", "MOST_UNPACKED_BYTES", "MOST_READ_BYTES", "MOST_FILES"])
def test_each_limit_of_a_zip_holds(monkeypatch, limit):
    monkeypatch.setattr(files, limit, 2)
    with pytest.raises(Malformed, match="limit of 2 "):
        convert(isles_zip())


def test_a_link_that_leaves_the_folder_is_not_followed(tmp_path):
    (tmp_path / "outside.xml").write_text(XML, "utf-8")
    (tmp_path / "map").mkdir()
    (tmp_path / "map/game.xml").symlink_to(tmp_path / "outside.xml")
    (tmp_path / "map/games").symlink_to(tmp_path)
    with pytest.raises(Malformed, match="holds no TripleA game"), triplea.at(tmp_path / "map") as found:
        triplea.convert(found, catalog.packs)


def test_what_a_mac_or_windows_adds_to_a_zip_does_no_harm():
    littered = zipped({"Isles\\Map\\Games\\A.XML": XML, "__MACOSX/Isles/Map/Games/._A.XML": "\0\5", "pom.xml": "<a/>"})
    assert convert(littered) == convert(XML)
