from datetime import timedelta

from django.core import serializers
from django.utils import timezone

from moderator.models import Device, Invitation, Seat
from tests.web.table import Browser, Player, Table, buy, call
from tests.web.test_api import TRUTH


def seat_id(player):
    return next(seat["id"] for seat in player.get("seats")["seats"] if seat["you"])


def join(invitation):
    return call("POST", "/api/v1/join", None, {"invitation": invitation})[0]


def test_an_invitation_seats_one_browser(table):
    link, first, second = table.link("axis"), Browser(), Browser()
    console = f"/games/{table.id}/axis/"
    preview = second.post("/join/preview", {"token": link.partition("#")[2]}).json()
    assert (preview["title"], preview["powers"]) == ("Axis", ["Germany", "Japan"])
    assert first.join(link, "Kim").url == console
    assert second.join(link).status_code == 409
    assert [browser.get(console).status_code for browser in (first, second)] == [200, 404]
    assert first.join(link).url == console
    assert [seat["name"] for seat in table.axis.get("seats")["seats"]] == ["Axis 1", "Kim"]


def test_a_browser_that_holds_the_seat_does_not_spend_a_teammates_invitation(table):
    link = table.link("axis")
    table.browser("axis").join(link)
    assert Browser().join(link).status_code == 302


def test_an_expired_or_altered_invitation_opens_nothing(table):
    invitation = table.axis.post("invitations")["invitation"]
    for wrong in ("", invitation[:-1], invitation.partition(".")[0], "é"):
        assert join(wrong) == 409
    Invitation.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert join(invitation) == 409


def test_the_database_holds_no_token(table):
    invitation = table.axis.post("invitations")
    stored = serializers.serialize("json", [*Invitation.objects.all(), *Device.objects.all(), *Seat.objects.all()])
    assert invitation["link"] == f"http://testserver/join/#{invitation['invitation']}"
    assert invitation["invitation"].partition(".")[2] not in stored
    assert table.axis.token not in stored


def test_a_cookie_from_before_a_seat_was_taken_neither_gains_it_nor_loses_its_own(table):
    browser, copy = table.browser("axis"), Browser()
    copy.cookies.load({name: cookie.value for name, cookie in browser.cookies.items()})
    browser.join(table.link("allies"))
    assert [copy.get(f"/games/{table.id}/{role}/").status_code for role in ("axis", "allies")] == [200, 404]


def test_one_browser_may_hold_every_seat_of_a_moderated_game(table):
    browser = table.browser("moderator", "axis", "allies")
    for role in ("moderator", "axis", "allies"):
        assert browser.config(f"/games/{table.id}/{role}/")["seat"] == role
        assert f'href="/games/{table.id}/{role}/"' in browser.text("/")


def test_no_browser_holds_both_teams_of_a_sealed_game(db):
    table = Table.in_process(sealed=True)
    browser, link = table.browser("axis"), table.link("allies")
    assert "sealed" in browser.join(link).text
    assert browser.get(f"/games/{table.id}/allies/").status_code == 404
    assert Browser().join(link).status_code == 302


def test_nobody_sees_the_truth_of_a_sealed_game(db):
    table = Table.in_process(sealed=True)
    host = table.browser("axis").become_host()
    for path in TRUTH:
        assert table.axis.call("GET", path)[0] == 404
        assert host.get(table.axis.root + path).status_code == 404
    assert host.get(f"/games/{table.id}/moderator/").status_code == 404
    for role in ("moderator", "allies"):
        assert host.post(f"/games/{table.id}/", {"role": role}).status_code == 400


def test_a_team_manages_only_its_own_seats(table):
    assert [seat["seat"] for seat in table.axis.get("seats")["seats"]] == ["axis"]
    browser, page = table.browser("axis"), f"/games/{table.id}/axis/seats/"
    for role, player in [("allies", table.allies), ("moderator", table.moderator)]:
        assert table.axis.call("POST", "invitations", {"seat": role})[0] == 404
        assert table.axis.call("DELETE", f"seats/{seat_id(player)}")[0] == 404
        assert table.axis.call("PATCH", f"seats/{seat_id(player)}", {"powers": []})[0] == 404
        assert browser.post(page, {"action": "invite", "target": role}).status_code == 404
        assert browser.post(page, {"action": "revoke", "target": seat_id(player)}).status_code == 404
        player.post("invitations")
    table.axis.post("invitations", device=True)
    assert browser.invitations(page) == []


def test_revoking_ends_sessions_tokens_and_the_invitations_that_the_seat_could_see(table):
    guest, browser = table.invite(table.axis), Browser()
    browser.join(guest.post("invitations", device=True)["link"])
    spares = [guest.post("invitations", device=device)["invitation"] for device in (False, True)]
    unseen = table.allies.post("invitations")["invitation"]
    assert table.axis.call("DELETE", f"seats/{seat_id(guest)}") == (204, None)
    assert guest.call("GET", "view")[0] == 404
    assert browser.get(f"/games/{table.id}/axis/").status_code == 404
    assert [join(invitation) for invitation in (*spares, unseen)] == [409, 409, 200]


def test_only_the_moderator_can_empty_a_team_and_can_fill_it_again(table):
    for player in (table.axis, table.moderator):
        assert player.call("DELETE", f"seats/{seat_id(player)}")[0] == 422
    assert table.moderator.call("DELETE", f"seats/{seat_id(table.axis)}")[0] == 204
    assert table.invite(table.moderator, seat="axis").get("view")["team"] == "axis"


def test_the_seats_page_adds_a_device_and_signs_it_out(table):
    laptop, phone, page = table.browser("axis"), Browser(), f"/games/{table.id}/axis/seats/"
    laptop.post(page, {"action": "invite-device"})
    assert "<svg" in laptop.text(page)
    phone.join(*laptop.invitations(page))
    assert "held by 2 " in phone.text(page)
    laptop.post(page, {"action": "sign-out-others"})
    assert [browser.get(page).status_code for browser in (laptop, phone)] == [200, 404]


def test_the_seats_page_invites_for_some_powers_and_withdraws(table):
    browser, guest, page = table.browser("axis"), Browser(), f"/games/{table.id}/axis/seats/"
    for _ in range(2):
        browser.post(page, {"action": "invite", "target": "axis", "powers": ["Japan"]})
    kept, withdrawn = browser.invitations(page)
    browser.post(page, {"action": "withdraw", "target": withdrawn.partition("#")[2].partition(".")[0]})
    assert [guest.join(link).status_code for link in (withdrawn, kept)] == [409, 302]
    assert guest.config(f"/games/{table.id}/axis/")["powers"] == ["Japan"]


def test_a_substitute_takes_over_a_seat_with_all_that_the_team_knows(table, buying):
    leaver, page = table.invite(buying, powers=["United Kingdom"]), f"/games/{table.id}/allies/seats/"
    buying.commit()
    look = {"question": buying.question["number"], "units": buying.get("draft")["preview"]["ready"][:1]}
    offers = (buying.post("hints", **look, via=[zone])["offers"] for zone in buying.post("hints", **look)["reachable"])
    assert buying.commit(*next(filter(None, offers))[0]["orders"])[0] == 200
    assert table.pass_until("United Kingdom").draft([buy(2)])[0] == 200
    leaver.post("notes", zone="Germany", text="Tanks?")
    leaver.post("chat/team-allies", text="Hold Karelia")
    known = {path: leaver.get(path) for path in ("view", "notices", "draft", "notes", "history", "chat/team-allies")}
    assert known["notices"]["notices"]

    browser = table.browser("allies")
    for _ in range(2):
        browser.post(page, {"action": "replace", "target": seat_id(leaver)})
    [link] = browser.invitations(page)
    leaver.get("view")
    _, joined = call("POST", "/api/v1/join", None, {"invitation": link.partition("#")[2], "name": "Sub"})
    substitute = Player(table.id, joined["token"], call)
    assert {path: substitute.get(path) for path in known} == known
    assert substitute.get("seats")["seats"][-1]["powers"] == ["United Kingdom"]
    assert leaver.call("GET", "view")[0] == 404
    assert substitute.commit(buy(2))[0] == 200


def test_a_teams_only_player_can_be_replaced_but_not_by_the_enemy(table):
    assert table.allies.call("POST", "invitations", {"replaces": seat_id(table.axis)})[0] == 404
    substitute = table.invite(table.axis, replaces=seat_id(table.axis))
    assert [seat["you"] for seat in substitute.get("seats")["seats"]] == [True]


def test_a_decision_belongs_to_the_seats_that_play_its_power(table, buying):
    british = table.invite(buying, powers=["United Kingdom"])
    for status, error in (british.draft([buy(1)]), british.commit(buy(1))):
        assert status == 422
        assert "Soviet Union" in error["message"]
    assert british.question == buying.question
    assert british.call("PATCH", f"seats/{seat_id(british)}", {"powers": ["Japan"]})[0] == 422
    assert british.call("PATCH", f"seats/{seat_id(british)}", {"powers": ["Soviet Union"]})[0] == 200
    assert british.commit(buy(1))[0] == 200
