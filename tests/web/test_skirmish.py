"""A skirmish through the service: creating it, its armies and files, and the screens that it shares."""

import gzip
import json
import re
from base64 import b64decode
from random import Random

import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from blindplay import catalog
from blindplay.bots.selfplay import player
from moderator import archive, links, seating, transfer
from moderator.games import rules_of
from moderator.models import Game
from tests.web.routes import CARDS
from tests.web.skirmishes import DONE, PANTHER, WOODS, WOODS_TEXT, army, attack, deploy
from tests.web.table import Browser, Table, call, respond


@pytest.fixture
def table(db):
    return Table.in_process(scenario=WOODS)


def file_of(player, path):
    return respond("GET", player.root + path, player.token).content.decode("utf-8-sig")


def meet(table):
    """An Axis Tank in E3 and Allied Rifles in G3, as the Axis assault begins."""
    for side, places in ((table.axis, {"Tank": "E3"}), (table.allies, {"Rifles": "G3"})):
        assert side.commit(army(places))[0] == 200
    for side, places in ((table.axis, {"Tank": "E3"}), (table.allies, {"Rifles": "G3"})):
        [unit] = side.get("view")["position"]["units"]
        assert side.commit(*deploy(dict.fromkeys(places, unit), places))[0] == 200
    while (table.axis.question or {}).get("prompt", {}).get("title") != "Assault":
        table.asked().pass_()
    return next(iter(table.axis.get("view")["position"]["units"]))


# Creating


def create(**form):
    host = Browser().become_host()
    return host.post("/new/?scenario=skirmish", form)


def facts_of_the_game():
    return rules_of(Game.objects.get().id).describe()


@pytest.mark.parametrize("name", catalog.SKIRMISHES)
def test_the_form_creates_each_bundled_map_with_its_settings(db, name):
    assert Browser().become_host().post(f"/new/?scenario={name}", {"limit": "50", "aircraft": "off"}).status_code == 302
    facts = facts_of_the_game()
    assert (facts.name, facts.limit, facts.aircraft) == (catalog.titles()[name], 50, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_map_file_takes_the_place_of_the_text(db, encoding):
    saved = WOODS_TEXT.replace("woods", "forêt").replace("\n", "\r\n").encode(encoding)
    assert create(map_text="terrain:", map_upload=SimpleUploadedFile("map.txt", saved)).status_code == 302
    facts = facts_of_the_game()
    assert (facts.name, len(facts.zones), facts.zones["C1"].terrain) == ("Behind the forêt", 55, "forest")


def test_a_faulty_map_file_comes_back_in_the_text_box_with_every_fault(db):
    faulty = b"name: </textarea><x-typed>\nterrain:\n. . X . .\n. . . .\n. . . . .\n"
    response = create(name="Friday", map_upload=SimpleUploadedFile("map.txt", faulty))
    assert response.status_code == 400
    assert re.findall(r"Map: Line (\d)", response.text) == ["3", "4"]
    assert ". . X . ." in response.text
    assert 'value="Friday"' in response.text
    assert "<x-typed" not in response.text
    assert not Game.objects.exists()


def test_a_map_can_be_drawn_without_creating_a_game(db):
    response = create(map_text=WOODS_TEXT, look="")
    assert len(json.loads(re.search(r'<script id="ground"[^>]*>(.*?)</script>', response.text)[1])["zones"]) == 55
    assert not Game.objects.exists()


# The army


def test_every_problem_of_the_drafted_army_is_listed_and_the_enemy_has_its_own_verdict(table):
    """MIN-ARM-1, MIN-ARM-2"""
    assert table.axis.draft([{"kind": "skirmish.army", "units": {"Rifles": 30, "Mines": 6, "Riffles": 1}}])[0] == 200
    verdict = table.axis.get("army")
    assert (verdict["legal"], verdict["cost"]) == (False, 102)
    assert [re.search(r"Riffles|MIN-ARM-\d", problem)[0] for problem in verdict["problems"]] == [
        "Riffles",
        "MIN-ARM-1",
        "MIN-ARM-2",
    ]
    assert table.allies.get("army")["cost"] == 0


def test_files_are_read_as_spreadsheets_save_them(table):
    saved = "My army\r\n\r\nCount;Name\r\n3;Rifles\r\n1;Panther\r\n".encode("utf-16")
    assert table.axis.call("POST", "army/units", saved) == (200, {"units": {"Rifles": 3, "Panther": 1}})
    assert table.axis.call("POST", "army/cards", CARDS) == (
        200,
        {"cards": [{**PANTHER, "subtype": "", "abilities": []}]},
    )


@pytest.mark.parametrize(
    ("saved", "words"), [(CARDS.replace(b"1943", b"1066"), "(?i)row 2.*year"), (b"", "(?i)empty|header")]
)
def test_a_faulty_file_is_refused_with_its_cause(table, saved, words):
    status, answer = table.axis.call("POST", "army/cards", saved)
    assert status == 400
    assert re.search(words, answer["message"])


def test_own_cards_are_refused_where_the_game_has_none(db):
    assert Table.in_process(scenario=WOODS, cards="standard").axis.call("POST", "army/cards", CARDS)[0] == 422


def test_the_files_of_an_army_read_back_alike_before_and_after_it_is_committed(table):
    order = {"kind": "skirmish.army", "units": {"Panther": 2, "Rifles": 3, "Wire": 1}, "cards": [PANTHER]}
    for give in (lambda: table.axis.draft([order]), lambda: table.axis.commit(order)):
        assert give()[0] == 200
        assert table.axis.call("POST", "army/units", file_of(table.axis, "army/units"))[1]["units"] == order["units"]
        cards = table.axis.call("POST", "army/cards", file_of(table.axis, "army/cards"))[1]["cards"]
        assert [card["name"] for card in cards] == [
            *(card["name"] for card in table.axis.get("facts")["cards"]),
            "Panther",
        ]


# The shared screens


def test_sight_gives_the_range_of_each_hex_that_is_seen(table):
    """MIN-LOS-1"""
    ranges = table.allies.get("sight/G3")["ranges"]
    assert [ranges.get(hex) for hex in ("G3", "G1", "K3", "D3", "C3", "B3")] == [0, 2, 4, 3, None, None]
    assert table.allies.call("GET", "sight/Z99")[0] == 404


def test_the_short_sheet_has_the_rules_of_the_fog(table):
    sections = table.axis.get("rules?brief=true")["sections"]
    assert sorted(rule["id"] for section in sections for rule in section["rules"]) == [
        f"MIN-FOG-{n}" for n in range(1, 9)
    ]


def test_no_page_links_to_what_the_family_lacks(table):
    browser = table.browser("axis", "moderator")
    for page in ("axis/", "axis/inbox/", "axis/rules/", "moderator/"):
        for link in browser.config(f"/games/{table.id}/{page}")["links"].values():
            assert browser.get(link).status_code == 200, link
    assert "Share out the powers" not in browser.text(f"/games/{table.id}/axis/seats/")


def test_an_attack_is_exported_with_its_dice(table):
    assert table.axis.commit(attack(meet(table), "G3/1"), DONE)[0] == 200
    [notice] = table.allies.get("notices?kind=battle")["notices"]
    faces = " ".join(map(str, notice["detail"]["dice"]))
    assert f"Range 2, on 4+ against defence 4: {faces}." in file_of(table.allies, "notices/export?format=text")
    assert ",Attack,G3," in file_of(table.allies, "notices/export?format=csv")


def test_the_public_screen_has_the_phase_and_no_unit(table):
    meet(table)
    seating.open_screen(table.game.seats.get(role="axis"))
    token = links.screen_link("", table.game.seats.get(role="axis")).url.partition("#")[2]
    _, bulletin = call("GET", "/api/v1/screen", token)
    assert (bulletin["phase"], bulletin["moving"], bulletin["date"]["round"]) == ("Assault", "axis", 1)
    assert not re.search("Tank|Rifles|E3|G3", json.dumps(bulletin))
    assert call("GET", "/api/v1/screen/board", token)[1]["family"] == "skirmish"


def test_a_game_is_played_to_its_end_revealed_and_moved_to_another_server(db, tmp_path):
    table = Table.in_process(scenario=WOODS, limit="50", aircraft="off")
    rules = rules_of(table.id)
    bots = {team: player(rules, Random(team)) for team in rules.teams}
    while not (view := table.axis.get("view"))["result"]:
        side = table.axis if view["question"] else table.allies
        seen = rules.read_view(json.dumps(side.get("view")))
        assert side.commit(*msgspec.to_builtins(bots[seen.team].answer(seen)))[0] == 200

    replay = table.allies.get("reveal")
    assert (replay["family"], replay["result"]) == ("skirmish", view["result"])
    page = table.browser("allies").text(f"/reveal/{table.id}/file")
    assert json.loads(gzip.decompress(b64decode(re.search(r'type="application/gzip">(.*?)<', page)[1]))) == replay
    assert '"moderator/reveal/skirmish.js"' in page
    assert '"moderator/reveal/strategic.js"' not in page

    (file := tmp_path / "game.json").write_bytes(respond("GET", table.axis.root + "export", table.axis.token).content)
    restored = transfer.restore(*archive.read(file))
    assert dict(restored.publications.values_list("team", "view")) == dict(
        table.game.publications.values_list("team", "view")
    )
