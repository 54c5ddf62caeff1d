import gzip
import json
import re

from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from blindplay import catalog
from blindplay.engine.game import Game as Play
from moderator.games import rules_of
from moderator.models import Game
from tests.web.table import LOSSES, Browser, Table


def test_only_the_host_creates_games(db):
    browser = Browser()
    assert browser.post("/host/", {"token": "wrong"}).status_code == 403
    assert browser.post("/new/", {"name": "Mine"}).status_code == 403
    assert not Game.objects.exists()
    assert browser.become_host().post("/new/", {"name": "Mine"}).status_code == 302


def test_a_setting_lets_anyone_create_games_and_see_only_their_own(db, settings):
    settings.OPEN_CREATION = True
    creator, stranger = Browser(), Browser()
    lobby = creator.post("/new/", {"name": "Mine"}).url
    assert len(creator.invitations(lobby)) == 3
    assert stranger.get(lobby).status_code == 404
    assert ["Mine" in browser.text("/") for browser in (creator, stranger)] == [True, False]


def test_the_form_needs_nothing_typed_and_warns_about_the_database(db):
    host = Browser().become_host()
    assert "can read its database" in host.text("/new/")
    host.post("/new/", {})
    game = Game.objects.get()
    assert (game.name, game.sealed) == ("Revised", False)
    assert game.setup.encode() == catalog.setup(catalog.scenario("revised"), {})


def test_the_form_takes_settings_and_refuses_bad_ones(db):
    host = Browser().become_host()
    for bad in ({"blind.reactions": "never"}, {"name": "x" * 81}, {"name": "\0"}, {"referee": "me"}):
        assert host.post("/new/", bad).status_code == 400
    lobby = host.post("/new/", {"referee": "sealed", "blind.reactions": "live"}).url
    assert rules_of(Game.objects.get(sealed=True).id).settings["blind.reactions"] == "live"
    assert len(host.invitations(lobby)) == 2


def test_the_host_keeps_no_way_into_a_team(db):
    host = Browser().become_host()
    lobby = host.post("/new/", {"referee": "sealed"}).url
    axis, spare = host.invitations(lobby)
    host.post(lobby, {"role": "allies"})
    opponent = Browser()
    console = opponent.join(host.invitations(lobby)[1]).url
    opponent.post(console + "seats/", {"action": "invite", "target": "allies"})
    assert Browser().join(spare).status_code == 409
    assert host.post(lobby, {"role": "allies"}).status_code == 400
    assert host.invitations(lobby) == [axis]


def test_links_use_the_public_address(table, settings):
    settings.PUBLIC_URL = "https://games.example.org"
    assert table.axis.post("invitations")["link"].startswith("https://games.example.org/join/#")


def test_names_stay_text_and_pages_have_no_inline_code(db):
    name, host = "</script><i>", Browser().become_host()
    lobby = host.post("/new/", {"name": name}).url
    pages = [host.text(lobby)]
    for link in host.invitations(lobby):
        host.join(link, name)
    paths = ["axis/", "axis/inbox/", "axis/seats/", "moderator/", "moderator/seats/"]
    pages += [host.text(path) for path in ("/", "/new/", "/join/", "/host/", *(lobby + path for path in paths))]
    for page in pages:
        assert name not in page
        assert not re.search(r'<script(?![^>]*(src=|"application/json"))|<style| style=| on\w+=|(src|href)="http', page)
        for asset in re.findall(r'"(/static/[^"]+)"', page):
            assert host.get(asset).status_code == 200, asset


def test_a_screen_is_only_for_its_seat(table):
    browser = table.browser("axis")
    for path in ("allies/", "allies/inbox/", "allies/seats/", "moderator/", "moderator/seats/", "nobody/", ""):
        assert browser.get(f"/games/{table.id}/{path}").status_code == 404
    assert table.browser("moderator").get(f"/games/{table.id}/moderator/inbox/").status_code == 404


def test_the_home_page_says_whose_move_it_is(table, buying):
    assert "Your turn" in table.browser("allies").text("/")
    assert "Waiting for the Allies" in table.browser("axis").text("/")


def test_the_home_page_puts_first_the_games_that_wait_for_you_by_deadline(db):
    browser, tables = Browser(), [Table.in_process() for _ in range(5)]
    soon, later, untimed, theirs, over = tables
    for table in tables:
        browser.join(table.link("axis"))
    soon.moderator.post("clock", hours=1)
    later.moderator.post("clock", hours=48)
    theirs.axis.pass_()
    over.axis.post("orders", orders=[{"kind": "resign"}])
    for text in "ab":
        untimed.allies.post("chat/all", text=text)
    page = browser.text("/")
    assert re.findall(r'href="/games/(\w+)/axis/"', page) == [table.id for table in tables]
    assert "Your turn in 3 games" in page
    assert "2 new messages" in page
    assert f'datetime="{soon.axis.get("clock")["due"]}"' in page


def test_the_seats_page_retries_a_paused_game(table, monkeypatch):
    browser, page = table.browser("allies"), f"/games/{table.id}/allies/seats/"
    with monkeypatch.context() as broken:
        broken.delattr(Play, "submit")
        table.axis.call("POST", "orders", {"orders": [LOSSES]})
    assert 'value="retry"' in browser.text(page)
    browser.post(page, {"action": "retry"})
    assert len(table.axis.get("view")["standing"]) == 1


def test_the_drawing_is_compressed_and_fetched_again_only_if_it_changed(table):
    browser = table.browser("axis")
    url = browser.config(f"/games/{table.id}/axis/")["drawing"]
    response = browser.get(url, headers={"Accept-Encoding": "gzip"})
    assert json.loads(gzip.decompress(response.content)) == browser.get(url).json()
    assert browser.get(url, headers={"If-None-Match": response["ETag"]}).status_code == 304


def test_only_static_files_are_served_as_such(client):
    for path in ("../settings.py", "../../package.json", "drawings/../boards/revised.toml", "blindplay", "%00.js"):
        assert client.get(f"/static/{path}").status_code in (400, 404)


def test_an_unknown_host_name_is_told_what_to_do(client):
    response = client.get("/", headers={"Host": "elsewhere.test"})
    assert (response.status_code, "BLINDPLAY_URL" in response.text) == (400, True)


def test_a_database_failure_is_reported_and_shows_no_detail(table, monkeypatch):
    def fail(*arguments, **more):
        raise OperationalError("a detail")

    browser = table.browser("axis")
    browser.raise_request_exception = False
    with monkeypatch.context() as broken:
        broken.setattr(CursorWrapper, "execute", fail)
        health, view, home = (browser.get(path) for path in ("/healthz", table.axis.root + "view", "/"))
    assert [response.status_code for response in (health, view, home)] == [503, 503, 503]
    assert view.json()["code"] == "unavailable"
    assert "a detail" not in health.text + view.text + home.text
