"""One laptop, and a code for each room."""

import re

import ifaddr
import pytest

from blindplay.management.commands.serve import lan_addresses
from moderator import seating
from tests.web.table import Browser, Table


def sheets(table, browser, role):
    """The link on each room's sheet."""
    made = browser.post(f"/games/{table.id}/{role}/seats/", {"action": "invite-rooms"})
    return dict(re.findall(r'door" data-seat="(\w+)".*?<code>(.*?)</code>', browser.text(made.url), re.DOTALL))


def test_a_rooms_code_seats_every_phone_until_one_is_put_out(table):
    moderator = table.browser("moderator")
    codes = sheets(table, moderator, "moderator")
    assert list(codes) == ["allies", "axis"]
    assert sheets(table, moderator, "moderator") == codes
    alone = moderator.text(f"/games/{table.id}/moderator/doors/?team=axis")
    assert (codes["axis"] in alone, codes["allies"] in alone) == (True, False)
    phones = [Browser() for _ in range(3)]
    for phone, name in zip([*phones, phones[0]], ["Ann", "Bo", "Cy", "Ann again"], strict=True):
        assert phone.join(codes["axis"], name).url == f"/games/{table.id}/axis/"
    seats = table.axis.get("seats")["seats"][1:]
    assert [(seat["name"], seat["powers"]) for seat in seats] == [
        (n, ["Germany", "Japan"]) for n in ("Ann", "Bo", "Cy")
    ]
    assert sheets(table, phones[0], "axis") == {"axis": codes["axis"]}
    table.axis.call("DELETE", f"seats/{seats[1]['id']}")
    assert phones[1].join(codes["axis"]).status_code == 409


def test_a_room_fills_up(table, monkeypatch):
    monkeypatch.setattr(seating, "MOST_IN_A_ROOM", 3)
    code = sheets(table, table.browser("axis"), "axis")["axis"]
    assert Browser().join(code).status_code == 302
    assert "seats at most 3" in Browser().join(code).text


@pytest.mark.django_db
def test_in_a_sealed_game_neither_the_host_nor_the_enemy_gets_a_rooms_code():
    table = Table.in_process(sealed=True)
    code = sheets(table, table.browser("axis"), "axis")["axis"]
    host = table.browser("allies").become_host()
    for page in ("", "allies/seats/", "allies/doors/"):
        assert code.partition("#")[2] not in host.text(f"/games/{table.id}/{page}")
    assert host.join(code).status_code == 409


def test_a_sheet_made_at_localhost_carries_the_networks_address_or_else_a_warning(table, settings):
    browser = table.browser("axis")
    browser.defaults["HTTP_HOST"] = "localhost:8000"
    sheets(table, browser, "axis")
    assert "No phone can reach" in browser.text(f"/games/{table.id}/axis/doors/")
    settings.PUBLIC_URL = "http://192.168.1.5:8000"
    assert sheets(table, browser, "axis")["axis"].startswith("http://192.168.1.5:8000/join/#")
    assert "No phone can reach" not in browser.text(f"/games/{table.id}/axis/doors/")


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, []),
        ({"docker0": "172.17.0.1", "wlan0": "172.20.10.2"}, ["172.20.10.2", "172.17.0.1"]),
        ({"virbr0": "192.168.122.1", "wlp2s0": "10.42.0.1"}, ["10.42.0.1", "192.168.122.1"]),
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Wi-Fi 6": "192.168.1.5"}, ["192.168.1.5", "192.168.56.1"]),
        ({"utun3": "10.8.0.2", "en0": "172.20.10.2"}, ["172.20.10.2", "10.8.0.2"]),
        ({"eth0": "10.0.0.7", "bridge100": "192.168.2.1"}, ["192.168.2.1", "10.0.0.7"]),
    ],
)
def test_the_address_that_phones_can_reach_comes_first(adapters, expected, monkeypatch):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, 24, name)])
        for name, address in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert lan_addresses() == expected
