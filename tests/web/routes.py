"""One row for each route and method: who may use it, and a request that tries it.

The twin test and the test of callers both walk this table, and it is checked against the URL configuration.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from django.test import Client
from django.urls import URLResolver, get_resolver

from moderator import access
from tests.web.table import LOSSES

API, PAGE = "/api/v1/games/{game}/", "/games/{game}/"
SOCKET = "/ws/games/{game}/"

# Who is admitted. OWN is the team that the address names, or whose seat it names.
OWN, OTHER, MODERATOR, HOST = {"own team"}, {"other team"}, {"moderator"}, {"host"}
TEAMS = OWN | OTHER
SEATS = TEAMS | MODERATOR
ANYONE = SEATS | HOST | {"nobody", "revoked seat", "another game's team", "another game's moderator"}
NOBODY = set()
"""What only the public screen's token opens, and what opens only when the game is over."""

IDLE_ORDER = {**LOSSES, "zone": "Sahara", "clear": True}
"""Accepted at any time, and changes nothing in play."""
IDLE_FIRE = {"kind": "skirmish.defensive_fire", "unit": "nobody", "clear": True}
"""The same for a skirmish."""
CARDS = (
    b"name,nation,type,subtype,year,cost,front,rear,speed,vs_soldier,vs_vehicle,abilities\n"
    b"Panther,Germany,vehicle,,1943,30,6,4,4,7/6/5,15/13/11,\n"
)
TYPED = "all Karelia -> Archangel\n2 ftr -> sz5\nlook Ukraine\nbuy 1 inf\nspy -> West Russia"
REWIND = {"turn": 1, "phase": "Opening Round", "reason": "A false start"}
NOTE = {"zone": "West Russia", "text": "A feint?", "units": {"tank": 2}}


@dataclass
class Aim:
    """What a request is about."""

    game: str
    role: str
    seat: str = "nosuchseat"
    invitation: str = ""
    question: int = 0
    draft: int = 0
    idle: dict = field(default_factory=lambda: IDLE_ORDER)


@dataclass
class Probe:
    method: str
    route: str
    admits: set
    body: Callable[[Aim], dict] | None = None
    answers: tuple = (200,)
    """To a caller that it admits."""
    query: str = ""
    family: str | None = None
    """A game of any other family answers 404 to everyone."""
    file: bytes | None = None
    """Sent in place of a body."""

    def __str__(self):
        return f"{self.method} {self.route}"

    @property
    def is_api(self):
        return self.route.startswith("/api/")

    def path(self, aim):
        own = {"game": aim.game, "role": aim.role, "team": aim.role, "id": aim.seat, "channel": f"team-{aim.role}"}
        return self.route.format(**own, turn=1, number=1, hex="C3", path="blindplay/api.js") + self.query

    def send(self, client, aim, headers=None, method=None):
        if self.file:
            return client.generic(method or self.method, self.path(aim), self.file, "text/csv", headers=headers)
        body, encode = self.body(aim) if self.body else {}, json.dumps if self.is_api else urlencode
        kind = "application/json" if self.is_api else "application/x-www-form-urlencoded"
        return client.generic(
            method or self.method, self.path(aim), encode(body) if body else "", kind, headers=headers
        )


def _draft(aim):
    return {"question": aim.question, "revision": aim.draft, "entries": []}


STRATEGIC = [
    Probe("POST", API + "typed", TEAMS, lambda aim: {"question": aim.question, "text": TYPED}, (200, 409, 422)),
    Probe("POST", API + "odds", TEAMS, lambda aim: {"zone": "West Russia"}),
    Probe("GET", API + "pieces", TEAMS),
    Probe("POST", API + "pieces", TEAMS, lambda aim: {"edition": "old", "chores": [0]}, (409,)),
    Probe("GET", API + "notes", TEAMS),
    Probe("POST", API + "notes", TEAMS, lambda aim: NOTE),
    Probe("PUT", API + "notes/{number}", TEAMS, lambda aim: {"revision": 1, "text": "Or not"}, (200, 409)),
    Probe("DELETE", API + "notes/{number}", TEAMS, answers=(200, 409), query="?revision=2"),
    Probe("POST", API + "changes", MODERATOR, lambda aim: {"text": "Karelia: Germany 3 inf"}),
    Probe("GET", PAGE + "{role}/pieces/", OWN),
]
SKIRMISH = [
    Probe("GET", API + "sight/{hex}", SEATS),
    Probe("GET", API + "army", TEAMS),
    Probe("GET", API + "army/units", TEAMS),
    Probe("POST", API + "army/units", TEAMS, file=b"name,count\nRifles,3"),
    Probe("GET", API + "army/cards", TEAMS),
    Probe("POST", API + "army/cards", TEAMS, file=CARDS),
]
PROBES = [
    Probe("GET", "/", ANYONE),
    Probe("GET", "/healthz", ANYONE),
    Probe("GET", "/static/{path}", ANYONE),
    Probe("GET", "/api/v1/schema", ANYONE),
    Probe("GET", "/host/", ANYONE),
    Probe("POST", "/host/", ANYONE, lambda aim: {"token": access.host_token()}, (302,)),
    Probe("GET", "/new/", HOST),
    Probe("POST", "/new/", HOST, lambda aim: {"referee": "nobody"}, (400,)),
    Probe("POST", "/new/solo/", HOST, lambda aim: {"scenario": "revised", "side": "nobody"}, (400,)),
    Probe("GET", "/new/map/", HOST),
    Probe("POST", "/new/map/", HOST, answers=(400,)),
    Probe("GET", "/join/", ANYONE),
    Probe("POST", "/join/preview", ANYONE, lambda aim: {"token": aim.invitation}),
    Probe("POST", "/join/", ANYONE, lambda aim: {"token": aim.invitation}, (302,)),
    Probe("POST", "/api/v1/join", ANYONE, lambda aim: {"invitation": aim.invitation}),
    Probe("GET", "/screen/", ANYONE),
    Probe("GET", "/api/v1/screen", NOBODY),
    Probe("GET", "/api/v1/screen/board", NOBODY),
    Probe("GET", "/reveal/", ANYONE),
    Probe("GET", "/reveal/{game}/", NOBODY),
    Probe("GET", "/reveal/{game}/file", NOBODY),
    Probe("GET", API + "reveal", NOBODY),
    Probe("POST", API + "reveal/link", NOBODY),
    Probe("GET", "/mail/", ANYONE),
    Probe("POST", "/mail/", ANYONE, lambda aim: {"token": "wrong", "action": "stop"}, (400,)),
    Probe("GET", API + "facts", SEATS),
    Probe("GET", API + "rules", SEATS),
    Probe("GET", API + "view", SEATS, answers=(200, 302)),
    Probe("GET", API + "draft", TEAMS),
    Probe("PUT", API + "draft", TEAMS, _draft, (200, 409)),
    Probe("POST", API + "hints", TEAMS, lambda aim: {"question": aim.question, "units": []}, (200, 409)),
    Probe("POST", API + "orders", TEAMS, lambda aim: {"orders": [aim.idle], "key": "same for both teams"}),
    Probe("POST", API + "retry", SEATS),
    Probe("GET", API + "notices", SEATS),
    Probe("POST", API + "notices/read", SEATS, lambda aim: {"all": True}),
    Probe("GET", API + "notices/export", TEAMS, query="?format=csv"),
    Probe("GET", API + "history", TEAMS),
    Probe("GET", API + "history/{turn}", TEAMS),
    Probe("GET", API + "chat", SEATS),
    Probe("GET", API + "chat/{channel}", OWN),
    Probe("POST", API + "chat/{channel}", OWN, lambda aim: {"text": "Hello"}),
    Probe("POST", API + "chat/{channel}/read", OWN, lambda aim: {"number": 1}, (204,)),
    Probe("GET", API + "clock", SEATS),
    Probe("POST", API + "clock", SEATS, lambda aim: {"paused": False}, (200, 422)),
    Probe("GET", API + "alerts", TEAMS),
    Probe("POST", API + "alerts", TEAMS, lambda aim: {"email": "", "webhook": ""}),
    Probe("GET", API + "export", SEATS),
    Probe("GET", API + "truth", MODERATOR),
    Probe("GET", API + "teams/{team}/view", MODERATOR),
    Probe("GET", API + "log", MODERATOR),
    Probe("POST", API + "interventions", MODERATOR, lambda aim: {"kind": "pause"}, (200, 409), "?revision=1"),
    Probe("GET", API + "phases", MODERATOR),
    Probe("POST", API + "rewind", MODERATOR, lambda aim: REWIND, (200, 409), "?revision=1"),
    Probe("GET", API + "seats", SEATS),
    Probe("POST", API + "invitations", OWN | MODERATOR, lambda aim: {"seat": aim.role}),
    Probe("PATCH", API + "seats/{id}", OWN | MODERATOR, lambda aim: {"powers": []}),
    Probe("DELETE", API + "seats/{id}", OWN | MODERATOR, answers=(204,)),
    Probe("PUT", API + "teams/{team}/computer", OWN | MODERATOR, answers=(204, 422)),
    Probe("DELETE", API + "teams/{team}/computer", OWN | MODERATOR, answers=(204,)),
    Probe("GET", PAGE, HOST),
    Probe("POST", PAGE, HOST, lambda aim: {"role": aim.role}, (400,)),
    Probe("GET", PAGE + "moderator/", MODERATOR),
    Probe("GET", PAGE + "{role}/", OWN),
    Probe("GET", PAGE + "{role}/inbox/", OWN),
    Probe("GET", PAGE + "{role}/rules/", OWN),
    Probe("GET", PAGE + "{role}/slips/", OWN),
    Probe("GET", PAGE + "{role}/doors/", OWN),
    Probe("GET", PAGE + "{role}/seats/", OWN),
    Probe("POST", PAGE + "{role}/seats/", OWN, lambda aim: {"action": "retry"}, (302,)),
    *(replace(probe, family="strategic") for probe in STRATEGIC),
    *(replace(probe, family="skirmish") for probe in SKIRMISH),
]


def routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(pattern.pattern))
        yield from routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def unprobed():
    """Each route is asked which methods it takes. HEAD is GET without the body, and OPTIONS is answered by none."""
    served = set()
    for route in routes(get_resolver().url_patterns):
        allowed = Client().trace(re.sub(r"{\w+}", "1", route)).get("Allow", "ANY").split(", ")
        served |= {f"{method} {route}" for method in allowed if method not in ("HEAD", "OPTIONS")}
    return served ^ set(map(str, PROBES))


class Visitor(Client):
    """A browser that does as our pages do: it sends the CSRF token and its origin."""

    def __init__(self, cookies=()):
        super().__init__(enforce_csrf_checks=True, headers={"Origin": "http://testserver", "X-CSRFToken": "c" * 32})
        self.cookies.load({name: cookies[name].value for name in cookies} | {"csrftoken": "c" * 32})

    @property
    def cookie(self):
        return "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
