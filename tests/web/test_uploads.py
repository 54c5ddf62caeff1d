"""Bringing a map to the new-game page."""

import http.client
import io
import re
import zipfile

import pytest
from msgspec import structs

from blindplay import scenarios
from moderator.games import rules_of
from moderator.models import Game
from moderator.uploads import pages, parcels, reading
from tests.maps import isles
from tests.maps.isles import MARKUP
from tests.web.table import Browser


@pytest.fixture
def host(db):
    return Browser().become_host()


@pytest.fixture
def in_process(monkeypatch):
    """A new process for every upload would make these tests slow."""
    monkeypatch.setattr(pages, "_read_in_child", reading.read)


def upload(browser, data, name="isles.zip", **query):
    return browser.post("/new/map/", data, "application/octet-stream", query_params={"name": name, **query})


def create(host, parcel, **fields):
    lobby = host.post("/new/", {"map": parcel, **fields}).url
    return rules_of(lobby.split("/")[2]).describe(), lobby


def test_a_zip_is_read_and_listed_before_any_game_is_made(host):
    parcel = upload(host, isles.zipped()).json()["map"]
    form = host.post("/new/", {"upload": parcel})
    assert form.status_code == 200
    assert "isKamikaze" in form.text
    assert not Game.objects.exists()

    facts, _ = create(host, parcel)
    assert list(facts.teams) == ["amber", "teal", "plum"]
    assert facts.drawing.zones.keys() == isles.BOXES.keys()
    assert [link.between for link in facts.drawing.links] == [("Plum Isle", "Tealhold")]
    assert any("isKamikaze" in line for line in facts.unsupported)


def test_a_zip_of_several_games_asks_which(host, in_process):
    data = isles.zipped(isles.game("Spring"), isles.game("Autumn"))
    assert upload(host, data).json() == {"games": ["Spring", "Autumn"]}
    assert parcels.unseal(upload(host, data, game="Autumn").json()["map"]).name == "Autumn"


def test_an_xml_alone_is_laid_out(host, in_process):
    facts, _ = create(host, upload(host, isles.game().encode("utf-16"), "isles.xml").json()["map"])
    assert facts.drawing.zones.keys() == isles.BOXES.keys()


def test_a_scenario_fills_in_the_form_and_the_form_has_the_last_word(host, in_process):
    scenario = structs.replace(scenarios.bundled("revised"), settings={"blind.opening": "off", "fw.pillbox": "on"})
    parcel = upload(host, scenarios.write(scenario).encode("utf-8-sig"), "ours.toml.txt").json()["map"]
    form = host.post("/new/", {"upload": parcel}).text
    assert re.search(r'name="blind.opening"((?!</select>).)*value="off" selected', form, re.DOTALL)
    assert re.search(r'name="fw.pillbox"[^>]* checked', form)
    facts, _ = create(host, parcel)
    assert "pillbox" not in [kind.name for kind in facts.unit_types]


def test_a_refused_form_keeps_its_map(host, in_process):
    parcel = upload(host, isles.zipped()).json()["map"]
    refused = host.post("/new/", {"map": parcel, "referee": "nobody"})
    assert refused.status_code == 400
    assert f'name="map" value="{parcel}"' in refused.text


def test_a_parcel_that_the_server_did_not_sign_is_refused(host, in_process):
    parcel = upload(host, isles.zipped()).json()["map"]
    for forged in ("", "A" + parcel, parcel.partition(":")[0]):
        assert host.post("/new/", {"map": forged}).status_code == 400
    assert not Game.objects.exists()


def test_markup_in_a_map_stays_text(host, in_process):
    game = isles.game(MARKUP, oddity=MARKUP).replace("Plum", MARKUP.replace("<", "&lt;"))
    parcel = upload(host, game.encode(), "isles.xml").json()["map"]
    for page in (host.post("/new/", {"upload": parcel}).text, host.text(create(host, parcel)[1])):
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page


def escaping_zip():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("../games/isles.xml", isles.game())
    return packed.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("half.zip", isles.zipped()[:900], "not a whole zip"),
        ("out.zip", escaping_zip(), "leaves its folder"),
        ("ours.toml", b"format = 1\nname = ", "ine 2"),
        ("empty.xml", b"", "empty.xml"),
    ],
    ids=["cut short", "escaping", "faulty scenario", "empty"],
)
def test_a_bad_file_is_refused_with_its_cause(host, in_process, name, data, cause):
    refused = upload(host, data, name)
    assert refused.status_code == 400
    assert cause in refused.json()["message"]


def test_each_limit_is_named_when_it_is_passed(host, monkeypatch, settings):
    monkeypatch.setattr(pages, "MOST_SECONDS", 0)
    assert "limit of 0 seconds" in upload(host, isles.zipped()).json()["message"]
    monkeypatch.setattr(pages, "_read_in_child", reading.read)
    monkeypatch.setattr(parcels, "MOST_BYTES", 100)
    assert "limit of 100 bytes" in upload(host, isles.zipped()).json()["message"]
    with pages.readers, pages.readers:
        assert upload(host, isles.zipped()).status_code == 429
    settings.MAP_UPLOAD_BYTES = 100
    assert upload(host, isles.zipped()).status_code == 413


def test_the_server_lets_a_larger_body_reach_this_route_alone(server, settings):
    def status(path, length, body=None):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request("POST", path, body, {"Content-Length": str(length)})
        with connection.getresponse() as response:
            connection.close()
            return response.status

    large = 2 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    assert status("/new/map/?name=a.zip", large, bytes(large)) == 403
    assert status("/new/map/", settings.MAP_UPLOAD_BYTES + 1) == 413
    assert [status(path, large) for path in ("/new/", "/new/map/x", "/join/?/new/map/")] == [413] * 3
