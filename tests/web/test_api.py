"""Who may read what, notices, bad input and the schema."""

import pytest
from jsonschema import Draft202012Validator

from blindplay.strategic.economy.purchase import ChoosePurchase
from tests.web.table import LOSSES, Player, Table, buy, call, respond

TRUTH = ["truth", "log", "teams/axis/view", "teams/allies/view"]


def test_the_moderator_sees_both_teams_and_a_team_only_its_own(table, buying):
    def powers(picture):
        return {unit["power"] for unit in picture["position"]["units"].values()}

    truth = table.moderator.get("truth")
    assert powers(table.axis.get("view")) == {"Germany", "Japan"}
    assert powers(truth) == {"Germany", "Japan", "Soviet Union", "United Kingdom", "United States"}
    assert truth["waiting"] == [{"team": "allies", "title": "Purchase Units"}]
    assert table.moderator.get("teams/axis/view") == table.axis.get("view") | {"unread": {}}
    assert respond("GET", table.moderator.root + "view", table.moderator.token).url == table.moderator.root + "truth"


def test_not_yours_reads_exactly_like_no_such_thing(table):
    other = Table.in_process()
    nothing = Player("nosuchgame", table.axis.token, call).call("GET", "view")
    assert nothing[0] == 404
    for token in (None, "wrong", "é", other.axis.token, other.moderator.token):
        for path in ("view", "facts", "notices", "truth"):
            assert Player(table.id, token, call).call("GET", path) == nothing
    for path in [*TRUTH, "nonsense"]:
        assert table.axis.call("GET", path) == nothing
    assert table.moderator.call("GET", "teams/nobody/view") == nothing


def test_the_moderator_gives_no_orders(table):
    assert table.moderator.call("POST", "orders", {"orders": [LOSSES]})[0] == 404
    assert table.moderator.call("GET", "draft")[0] == 404


def test_the_log_comes_in_pages(table):
    for _ in range(3):
        table.axis.post("orders", orders=[LOSSES])
    pages = [table.moderator.get(path) for path in ("log?limit=2", "log?limit=2&before=2")]
    assert [([entry["number"] for entry in page["entries"]], page["more"]) for page in pages] == [
        ([3, 2], True),
        ([1, 0], False),
    ]


@pytest.fixture
def told(table, buying, monkeypatch):
    """How many notices the Axis had, before being told of three more."""

    def tell(self, referee, plan):
        for kind, zone in [("good", "Alaska"), ("unreliable", "Brazil"), ("good", "China")]:
            referee.game.tell("axis", "report", zone, kind=kind, zone=zone)

    table.axis.post("notices/read", all=True)
    earlier = len(table.axis.get("notices")["notices"])
    monkeypatch.setattr(ChoosePurchase, "resolve", tell)
    buying.commit()
    return earlier


def test_notices_are_filtered_and_paged(table, told):
    def texts(query):
        return [notice["text"] for notice in table.axis.get(f"notices?after={told}&{query}")["notices"]]

    assert texts("kind=&zone=") == texts("round=1") == ["China", "Brazil", "Alaska"]
    assert texts("kind=good") == ["China", "Alaska"]
    assert texts("zone=Brazil") == texts(f"before={told + 3}&limit=1") == ["Brazil"]
    assert texts("round=2") == []
    assert [table.axis.get(f"notices?after={told}&limit={limit}")["more"] for limit in (2, 3)] == [True, False]
    assert table.allies.get("notices?zone=Brazil")["notices"] == []


def test_each_seat_reads_for_itself(table, told):
    teammate, phone = table.invite(table.axis), table.invite(table.axis, device=True)
    assert table.axis.post("notices/read", numbers=[told + 1, told + 2, 999]) == {"unread": {"good": 1}}
    assert [notice["read"] for notice in phone.get("notices?limit=3")["notices"]] == [False, True, True]
    assert phone.get("view")["unread"] == {"good": 1}
    assert teammate.get("view")["unread"]["unreliable"] == 1


BAD_REQUESTS = [
    ("POST", "orders", "{"),
    ("POST", "orders", b"\xff"),
    ("POST", "orders", "[" * 100_000),
    ("POST", "orders", '{"orders": [], "key": "\\ud800"}'),
    ("POST", "orders", []),
    ("POST", "orders", None),
    ("POST", "orders", {"orders": {}}),
    ("POST", "orders", {"orders": [], "question": "1"}),
    ("POST", "orders", {"orders": [], "question": 2**70}),
    ("POST", "orders", {"orders": [], "key": "\0"}),
    ("POST", "orders", {"orders": [], "team": "axis"}),
    ("POST", "orders", {"orders": [{"kind": "teleport"}]}),
    ("POST", "orders", {"orders": [buy(-1)]}),
    ("POST", "orders", {"orders": [LOSSES] * 1001}),
    ("PUT", "draft", {"question": 1, "revision": 0, "entries": [buy(1)]}),
    ("POST", "hints", {"question": 1, "units": [1]}),
    ("POST", "notices/read", {"numbers": [2**70]}),
    ("GET", "notices?limit=0", None),
    ("GET", "notices?after=soon", None),
    ("GET", "notices?zone=%00", None),
    ("GET", "notices?team=axis", None),
]


def test_bad_input_is_called_malformed(table):
    for method, path, body in BAD_REQUESTS:
        status, error = table.allies.call(method, path, body)
        assert (status, error["code"]) == (400, "malformed"), (path, body)
    assert len(table.moderator.get("log")["entries"]) == 1


def test_hints_about_an_enemy_unit_read_like_hints_about_no_unit(table):
    player = table.pass_until("Soviet Union", "Combat Movement")
    enemy = next(iter(table.axis.get("view")["position"]["units"]))
    for via in ([], ["Russia"], ["Atlantis"]):
        ask = {"question": player.question["number"], "via": via}
        real, unreal = (str(player.call("POST", "hints", {**ask, "units": [id]})) for id in (enemy, "nobody"))
        assert real.replace(enemy, "nobody") == unreal


def test_a_session_names_its_seat_and_needs_its_csrf_token(table):
    browser = table.browser("axis", "allies")
    config = browser.config(f"/games/{table.id}/axis/")
    browser.handler.enforce_csrf_checks = True

    def order(**headers):
        return browser.post(config["api"] + "orders", {"orders": [LOSSES]}, "application/json", headers=headers)

    assert order(x_csrftoken=config["csrf"]).status_code == 400
    assert order(x_seat="moderator", x_csrftoken=config["csrf"]).status_code == 404
    assert order(x_seat="axis").status_code == 403
    assert order(x_seat="axis", x_csrftoken=config["csrf"], origin="http://elsewhere.test").status_code == 403
    assert table.axis.get("view")["standing"] == []
    assert order(x_seat="axis", x_csrftoken=config["csrf"]).status_code == 200
    assert [len(player.get("view")["standing"]) for player in (table.axis, table.allies)] == [1, 0]


def test_the_schema_describes_what_is_really_sent(table, buying):
    status, document = call("GET", "/api/v1/schema")
    assert status == 200

    def validator(method, path, part):
        operation = document["paths"]["/api/v1/games/{game}/" + path][method]
        described = operation["requestBody"] if part == "request" else operation["responses"][part]
        return Draft202012Validator({**document, **described["content"]["application/json"]["schema"]})

    buying.draft([buy(1)])
    buying.post("orders", orders=[LOSSES])
    for path in ("facts", "view", "draft", "seats"):
        validator("get", path, "2XX").validate(buying.get(path))
    view = buying.get("view")
    del view["position"]["owners"]
    assert not validator("get", "view", "2XX").is_valid(view)

    orders = validator("post", "orders", "request")
    assert orders.is_valid({"question": 1, "orders": [buy(1), LOSSES]})
    assert not orders.is_valid({"question": 1, "orders": [buy("one")]})
    validator("post", "orders", "default").validate(buying.commit(buy(9))[1])
    validator("post", "orders", "2XX").validate(buying.post("orders", orders=[{"kind": "resign"}]))
    validator("get", "notices", "2XX").validate(buying.get("notices"))
    for path in ("truth", "log"):
        validator("get", path, "2XX").validate(table.moderator.get(path))
