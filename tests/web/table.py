"""A game played through HTTP, by Django's test client or against a real server."""

import json
import re
from html import unescape

from django.test import Client

from blindplay import catalog
from moderator import links, referee, seating
from moderator.games import roles

LOSSES = {"kind": "losses", "first": ["tank"]}


def buy(count, type="infantry"):
    return {"kind": "buy", "type": type, "count": count}


class Player:
    """One seat's API. `send` takes a method, a path and a body, and gives a status and JSON."""

    def __init__(self, game, token, send):
        self.token, self.root, self._send = token, f"/api/v1/games/{game}/", send

    def call(self, method, path, body=None):
        return self._send(method, self.root + path, self.token, body)

    def get(self, path):
        return self._succeed("GET", path, None)

    def post(self, path, **body):
        return self._succeed("POST", path, body)

    def put(self, path, **body):
        return self._succeed("PUT", path, body)

    @property
    def question(self):
        return self.get("view")["question"]

    def commit(self, *orders, key=None):
        return self.call("POST", "orders", {"question": self.question["number"], "orders": list(orders), "key": key})

    def draft(self, *entries):
        draft = self.get("draft")
        change = {"question": draft["question"], "revision": draft["revision"], "entries": list(entries)}
        return self.call("PUT", "draft", change)

    def pass_(self):
        """Give the least that the open question allows."""
        suggestion = self.get("draft")["preview"]["suggestion"]
        status, answer = self.commit(*(suggestion["orders"] if suggestion else []))
        assert status == 200, answer

    def _succeed(self, method, path, body):
        status, answer = self.call(method, path, body)
        assert status == 200, answer
        return answer


class Table:
    def __init__(self, game, tokens, send):
        self.id, self.send = game, send
        self.moderator = Player(game, tokens.get("moderator"), send)
        self.axis, self.allies = Player(game, tokens["axis"], send), Player(game, tokens["allies"], send)

    @classmethod
    def in_process(cls, sealed=False, scenario="revised", **settings):
        """`scenario` is one, or the name of one."""
        scenario = catalog.scenario(scenario) if isinstance(scenario, str) else scenario
        game = referee.open_game("Test", catalog.setup(scenario, settings), sealed=sealed, seed="test")
        tokens = {role: seating.issue_token(seating.accept(seating.invite(game, role), "")) for role in roles(game)}
        table = cls(game.id, tokens, call)
        table.game = game
        return table

    @classmethod
    def on(cls, server):
        made = server.new_game()
        return cls(made["game"], made["tokens"], server.call)

    def asked(self):
        return next(player for player in (self.axis, self.allies) if player.question)

    def pass_until(self, power, title="Purchase Units"):
        for _ in range(100):
            player = self.asked()
            prompt = player.question["prompt"]
            if (prompt["power"], prompt["title"]) == (power, title):
                return player
            player.pass_()
        raise AssertionError(f"{power} was never asked to {title}.")

    def invite(self, player, **request):
        """A new player, seated by an invitation from this one."""
        invitation = player.post("invitations", **request)["invitation"]
        status, joined = self.send("POST", "/api/v1/join", None, {"invitation": invitation})
        assert status == 200, joined
        return Player(self.id, joined["token"], self.send)

    def link(self, role):
        return links.invitation_link("", seating.invite(self.game, role)).url

    def browser(self, *roles):
        browser = Browser()
        for role in roles:
            assert browser.join(self.link(role)).status_code == 302
        return browser


def respond(method, path, token=None, body=None):
    content = json.dumps(body) if isinstance(body, dict | list) else body or ""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return Client(enforce_csrf_checks=True).generic(method, path, content, "application/json", headers=headers)


def call(method, path, token=None, body=None):
    response = respond(method, path, token, body)
    return response.status_code, response.json() if response.content else None


class Browser(Client):
    def join(self, link, name=""):
        return self.post("/join/", {"token": link.partition("#")[2], "name": name})

    def become_host(self):
        assert self.post("/host/", {"token": links.host_link("").partition("#")[2]}).status_code == 302
        return self

    def text(self, path):
        response = self.get(path)
        assert response.status_code == 200
        return response.text

    def invitations(self, path):
        return [unescape(link) for link in re.findall(r'value="(http[^"]+/join/#[^"]+)"', self.text(path))]

    def config(self, path):
        return json.loads(re.search(r'<script id="config"[^>]*>(.*?)</script>', self.text(path))[1])
