"""The real server, on each of its databases and channel layers."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests import servers
from tests.servers import Blindplay
from tests.web.live import close_code, hear, listen, sit
from tests.web.table import LOSSES, Player, Table, buy


def at_once(count, action):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(action, range(count)))


def test_the_demo_prints_a_link_to_each_seat(server):
    invitations = re.findall(rf"{server.url}/join/#(\S+)", server.greeting)
    joined = [server.call("POST", "/api/v1/join", body={"invitation": each})[1] for each in invitations]
    assert [seat["seat"] for seat in joined] == ["moderator", "axis", "allies"]
    assert server.host_link in server.greeting
    assert server.call("GET", "/healthz") == (200, {"status": "ok"})


@pytest.mark.slow
def test_a_killed_server_resumes_at_the_same_question(tmp_path):
    with Blindplay(tmp_path) as server:
        table = Table.on(server)
        allies = table.pass_until("Soviet Union")
        cookie = {"Cookie": sit(server, allies.post("invitations", device=True)["invitation"])}
        commit = {"orders": [LOSSES], "key": "k"}
        receipt = allies.post("orders", **commit)
        allies.draft([buy(2)])
        before = [allies.get(path) for path in ("view", "draft", "notices")], server.host_link

        server.stop()
        server.start()

        assert allies.post("orders", **commit) == receipt
        assert ([allies.get(path) for path in ("view", "draft", "notices")], server.host_link) == before
        assert server.call("GET", allies.root + "view", headers=cookie) == (200, before[0][0])
        assert allies.commit(buy(2))[0] == 200


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def each_database(request, tmp_path):
    if request.param == "SQLite":
        yield request.getfixturevalue("server")
    else:
        with servers.postgresql() as url, Blindplay(tmp_path, DATABASE_URL=url) as server:
            yield server
        assert not list(tmp_path.rglob("*.sqlite3"))


@pytest.mark.slow
def test_requests_that_race_are_taken_one_at_a_time(each_database):
    server, table = each_database, Table.on(each_database)
    allies = table.pass_until("Soviet Union")
    question, logged = allies.question["number"], table.moderator.get("log")["entries"][0]["number"]
    invitation = allies.post("invitations")["invitation"]

    def statuses(count, request):
        return sorted(status for status, _ in at_once(count, request))

    draft = {"question": question, "revision": 0, "entries": [[buy(1)]]}
    answer = {"question": question, "orders": [buy(1)]}
    one_wins = [200] + [409] * 7
    assert statuses(8, lambda _: allies.call("PUT", "draft", draft)) == one_wins
    assert statuses(8, lambda n: allies.call("POST", "orders", {**answer, "key": f"a{n}"})) == one_wins
    assert statuses(8, lambda _: server.call("POST", "/api/v1/join", body={"invitation": invitation})) == one_wins
    assert (
        statuses(24, lambda n: allies.call("POST", "orders", {"orders": [LOSSES], "key": f"s{n % 12}"})) == [200] * 24
    )
    assert table.moderator.get("log")["entries"][0]["number"] == logged + 1 + 12
    assert table.moderator.get("truth")["position"]["treasuries"]["Soviet Union"]["ipcs"] == 24 - 3

    table.axis.post("orders", orders=[{"kind": "resign"}])
    assert at_once(4, lambda _: allies.post("notices/read", all=True)) == [{"unread": {}}] * 4
    assert allies.get("notices?limit=1")["notices"][0]["read"]


@pytest.mark.slow
def test_redis_joins_two_servers_and_its_loss_costs_no_order(tmp_path):
    with (
        servers.redis(tmp_path) as (url, redis),
        Blindplay(tmp_path, REDIS_URL=url) as first,
        Blindplay(tmp_path, REDIS_URL=url) as second,
    ):
        axis = Table.on(first).axis
        with listen(second, axis) as connection:
            start = hear(connection)
            revision = axis.post("orders", orders=[LOSSES])["revision"]
            assert hear(connection, start)["revision"] == revision
        redis.kill()
        redis.wait()
        assert axis.post("orders", orders=[{**LOSSES, "clear": True}])["revision"] == revision + 1
        for _ in range(3):
            axis.post("notices/read", all=True)
            with listen(first, axis) as connection:
                assert close_code(connection) == 4503
        log = first.errors.read_text()
        assert [log.count(words) for words in ("were not told", "was refused", "Traceback")] == [1, 1, 0], log


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused_by_the_server_itself(server, chunked):
    pieces = [b"x" * 1024] * 1025
    status, error = server.call("POST", "/healthz", body=iter(pieces) if chunked else b"".join(pieces))
    assert (status, error["code"]) == (413, "too_large")


def test_lan_answers_to_the_addresses_that_it_prints_and_no_others(tmp_path):
    with Blindplay(tmp_path, "--lan") as lan:
        address = re.search(r"Blindplay is at http://(\S+)/", lan.greeting)[1]
        assert lan.call("GET", "/healthz", headers={"Host": address})[0] == 200
        assert lan.call("GET", "/healthz", headers={"Host": "elsewhere.test"})[0] == 400
        made = lan.new_game()
        link = Player(made["game"], made["tokens"]["axis"], lan.call).post("invitations")["link"]
        assert link.startswith(f"http://{address}/join/#")


def test_commands_that_start_together_on_a_new_database_all_succeed(tmp_path):
    assert [done.stderr for done in at_once(3, lambda _: Blindplay(tmp_path).run("newgame"))] == [""] * 3


def test_a_port_in_use_is_reported(server):
    done = server.run("serve", "--port", str(server.port))
    assert (done.returncode, done.stdout) == (1, "")
    assert f"port {server.port}" in done.stderr
    assert "Traceback" not in done.stderr
