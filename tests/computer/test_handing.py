"""Giving a team to the computer, at the start or later, and taking it back."""

import pytest
from django.core.management import CommandError

from blindplay import catalog
from blindplay.web import rations
from moderator import gateway
from moderator.models import Game
from teams import beats
from tests.commands import run
from tests.computer.kit import commits, germany_to_move, give, play, take_back, turn
from tests.web.table import Browser, Table, call
from tests.web.test_desk import do, listed

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    return Browser().become_host()


def said(player):
    return [(message["name"], message["text"]) for message in player.get("chat/all")["messages"]]


@pytest.mark.parametrize("scenario", catalog.SCENARIOS)
@pytest.mark.parametrize(("side", "enemy"), [("allies", "axis"), ("axis", "allies")])
def test_the_start_page_seats_a_newcomer_against_the_computer(host, scenario, side, enemy):
    assert "Play against the computer" in host.text("/")
    console = host.post("/new/solo/", {"scenario": scenario, "side": side}).url
    game = Game.objects.get()
    assert console == f"/games/{game.id}/{side}/"
    assert (game.sealed, game.computers) == (True, [enemy])
    assert host.get(f"/api/v1/games/{game.id}/view").json()["team"] == side
    assert host.get(f"/games/{game.id}/{enemy}/").status_code == 404
    assert host.invitations(f"/games/{game.id}/") == []


def test_only_whoever_may_create_games_is_offered_one():
    assert "<form" not in Browser().text("/")
    assert Browser().post("/new/solo/", {"scenario": "revised", "side": "axis"}).status_code == 403
    assert not Game.objects.exists()


def test_a_new_game_invites_nobody_to_the_computers_team(host):
    lobby = host.post("/new/", {"computers": "axis"}).url
    assert [Browser().join(link).url.split("/")[3] for link in host.invitations(lobby)] == ["moderator", "allies"]
    assert "The computer plays this team." in host.text(lobby)
    assert play() > 0


def test_newgame_gives_no_token_for_the_computers_team():
    made = run("newgame", "--computer", "allies", "--sealed", "--json")
    assert list(made["tokens"]) == ["axis"]
    assert Game.objects.get().computers == ["allies"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--computer", "italy"], "no team 'italy'. The teams are: a"),
        (["--computer", "moderator"], "no team 'moderator'"),
        (["--computer", "axis,allies", "--sealed"], "nobody could watch"),
        (["--computer", "axis", "--scenario", "skirmish"], "not a skirmish"),
    ],
)
def test_a_game_that_the_computer_cannot_play_is_not_created(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        run("newgame", *arguments)
    assert not Game.objects.exists()


def test_a_skirmish_is_neither_offered_to_the_computer_nor_given(host):
    table = Table.in_process(scenario="skirmish")
    pages = [host.text("/new/?scenario=skirmish"), table.browser("axis").text(f"/games/{table.id}/axis/seats/")]
    assert not any("computer" in page.lower() for page in pages)
    status, error = give(table.axis, "axis")
    assert (status, error["message"]) == (422, "The computer plays only the board game, and not a skirmish.")


def test_a_team_is_given_and_taken_back_and_everyone_is_told():
    table = germany_to_move(sealed=True)
    assert table.allies.get("view")["computers"] == table.allies.get("seats")["computers"] == ["axis"]
    assert give(table.axis, "axis")[0] == 204
    assert take_back(table.axis, "axis")[0] == take_back(table.axis, "axis")[0] == 204
    assert said(table.allies) == [
        ("The computer", "I no longer play the Axis."),
        ("The computer", "I play the Axis from now on."),
    ]
    assert (play(), commits(table.id), table.allies.get("view")["computers"]) == (0, [], [])
    table.axis.pass_()


def test_a_higher_allowance_pays_for_more_changes_of_hands(settings):
    table = Table.in_process(sealed=True)
    settings.REQUESTS_A_MINUTE = 10_000
    answers = [change(table.axis, "axis")[0] for change in [give, take_back] * 20]
    assert set(answers) == {204}


def test_changing_hands_again_and_again_does_not_use_up_the_enemys_allowance(settings, monkeypatch):
    """Each change is brought to each of the enemy's sockets, at the cost of one of the enemy's requests."""
    table = Table.in_process(sealed=True)
    settings.REQUESTS_A_MINUTE = 100
    monkeypatch.setattr(rations, "monotonic", lambda: 0)
    monkeypatch.setattr(rations, "teams", rations.Rations())
    enemy = gateway.identify(table.id, None, "allies", f"Bearer {table.allies.token}")
    sockets = [beats.take(enemy, None)[0]] * 3
    for change in [give, take_back] * 20:
        change(table.axis, "axis")
        sockets = [beats.take(enemy, last)[0] for last in sockets]
    assert table.allies.call("GET", "view")[0] == 200


def test_the_seats_page_gives_and_takes_back():
    table = Table.in_process()
    browser, page = table.browser("axis"), f"/games/{table.id}/axis/seats/"
    browser.post(page, {"action": "give-to-computer", "target": "axis"})
    assert "The computer plays the Axis." in table.browser("allies").text(f"/games/{table.id}/allies/seats/")
    assert "Your turn" not in browser.text("/")
    browser.post(page, {"action": "take-back", "target": "axis"})
    assert "Your turn" in browser.text("/")


def test_the_moderator_hands_over_any_team_and_it_is_listed():
    table = Table.in_process()
    assert give(table.moderator, "axis")[0] == take_back(table.moderator, "axis")[0] == 204
    assert give(table.moderator, "moderator")[0] == 404
    assert listed(table) == ["Gave the Axis to the computer.", "Took the Axis back from the computer."]


def test_a_finished_game_changes_hands_no_more():
    table = Table.in_process()
    do(table, kind="end", winners=["axis"], reason="It is late")
    assert give(table.axis, "axis")[0] == 409


def test_no_door_of_a_sealed_game_leads_its_host_to_the_computers_side(host):
    lobby = host.post("/new/", {"referee": "sealed"}).url
    game, links = Game.objects.get(), host.invitations(lobby)
    own, kept = sorted(links, key=lambda link: "Allies" not in preview(link))
    assert host.join(own).url.endswith("/allies/")
    assert host.post(lobby, {"computer": "axis"}).status_code == 302

    seats, api = f"/games/{game.id}/allies/seats/", f"/api/v1/games/{game.id}/"
    assert Browser().join(kept).status_code != 302
    assert host.post(lobby, {"role": "axis"}).status_code == 400
    for action in ("take-back", "invite", "stand-in"):
        assert host.post(seats, {"action": action, "target": "axis"}).status_code == 404
    assert host.delete(api + "teams/axis/computer").status_code == 404
    # Nor does giving up its own team, or calling in more players.
    for action, target in [("give-to-computer", "allies"), ("split", "5"), ("invite-rooms", "")]:
        assert host.post(seats, {"action": action, "target": target}).status_code == 302
    assert not game.invitations.filter(role="axis").exists()
    assert set(game.seats.values_list("role", flat=True)) == {"allies"}
    assert host.get(api + "view").json()["computers"] == list(host.get(api + "facts").json()["teams"])


def preview(link):
    return Browser().post("/join/preview", {"token": link.partition("#")[2]}).text


def test_the_host_cannot_give_away_a_team_that_someone_holds(host):
    table = Table.in_process(sealed=True)
    refused = host.post(f"/games/{table.id}/", {"computer": "axis"})
    assert (refused.status_code, Game.objects.get().computers) == (400, [])


def test_the_operator_can_seat_a_latecomer_who_then_takes_the_team():
    made = run("newgame", "--computer", "axis", "--sealed", "--json")
    friend = Browser()
    friend.join(run("invite", made["game"], "axis").strip())
    assert friend.delete(f"/api/v1/games/{made['game']}/teams/axis/computer").status_code == 204
    assert play() == 0


def moved(table, file):
    run("game", "export", table.id, file)
    return run("game", "import", file, "--json")


def test_the_computer_goes_on_in_an_imported_game(tmp_path):
    old = germany_to_move(sealed=True)
    made = moved(old, tmp_path / "game.json")
    assert list(made["tokens"]) == ["allies"]
    play()
    new = Table(made["game"], {"axis": None, **made["tokens"]}, call)
    assert turn(new) == turn(old) == "round 1, United Kingdom"


def test_a_sealed_game_that_nobody_could_watch_is_imported_for_people(tmp_path):
    old = germany_to_move(sealed=True)
    give(old.allies, "allies")
    made = moved(old, tmp_path / "game.json")
    assert (set(made["tokens"]), Game.objects.get(id=made["game"]).computers) == ({"axis", "allies"}, [])
