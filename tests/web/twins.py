"""Two games served side by side. In one a team has a secret, and the other team must get the same bytes from both."""

import re
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from unittest.mock import patch

import msgspec
from asgiref.sync import sync_to_async

from blindplay.engine.game import Game
from moderator import referee, seating
from spy.rules.subs.reactions import AskSubs
from tests.secrecy.secrets import is_planted
from tests.web.routes import API, IDLE_ORDER, NOTE, PROBES, Aim, Probe, Visitor
from tests.web.table import Table, buy
from tests.web.wires import Wire

# Invitations, API tokens, CSRF tokens (unlike a hash, not all hexadecimal), clock times, and the checksum
# of an export, which covers the times of its chat.
RANDOM = [
    r"\b\w{12}\.[\w-]{43}",
    r'(?<="token":")[\w-]{43}',
    r"\b[a-zA-Z0-9]{64}\b(?<![0-9a-f]{64})",
    r"\d{4}-\d\d-\d\dT[\d:.]+Z",
    r'(?<="sha256":")[0-9a-f]{64}',
]
OF_PLAY = [probe for probe in PROBES if str(probe) in [f"GET {API}{path}" for path in ("view", "notices")]]


class Leak(AssertionError):
    pass


class Twin:
    """One game, and what its observing team receives. That team is also the host, as is usual with two players."""

    idle = IDLE_ORDER

    def __init__(self, settings, saved, keeper, sealed):
        """With nothing `saved`, it is a new game."""
        with patch.object(Game, "new", lambda rules, seed: Game.load(rules, saved)) if saved else nullcontext():
            self.table = table = Table.in_process(sealed, **settings)
        self.keeper, self.observer = keeper, "allies" if keeper == "axis" else "axis"
        self.players = {"axis": table.axis, "allies": table.allies}
        self.browser = Visitor(table.browser(self.observer).become_host().cookies)
        self.token = {"Authorization": f"Bearer {self.players[self.observer].token}"}
        self.wire = Wire(table.id, authorization=self.token["Authorization"])
        self.enemy_seat, self.enemy_unit = "nosuchseat", "nosuchunit"
        self.ids, self.seen, self.looks = set(), [], 0

    def plant(self, secret):
        game = referee.load(self.table.game)
        planted = secret(game)
        self.table.game.entries.filter(number=self.table.game.entries.latest("number").number).update(state=game.save())
        return planted

    def bustle(self):
        """The keeper does all that it can without making a move. Twins that both did so would leak alike."""
        keeper = self.players[self.keeper]
        keeper.post("orders", orders=[IDLE_ORDER], key="same for both teams")
        keeper.post("orders", orders=[IDLE_ORDER])
        keeper.post("notices/read", all=True)
        self.enemy_seat = self.table.invite(keeper).get("seats")["seats"][-1]["id"]
        keeper.post("invitations")
        keeper.post("notices/read", all=True, read=False)
        keeper.post("notes", **NOTE)
        keeper.post("pieces", edition=keeper.get("pieces")["edition"], chores=[0])
        keeper.put("notes/1", revision=1, text="No, the real thing")
        keeper.post("odds", zone="West Russia")
        for channel in keeper.get("chat")["channels"]:
            if channel["id"] != "all":
                keeper.post(f"chat/{channel['id']}", text="Attack at dawn")
        if keeper.question:
            assert keeper.draft()[0] == 200
            assert keeper.commit(buy(99))[0] == 422

    def play(self, team, answers, orders):
        """Says whether the orders were accepted. The observer first drafts them, as a console would."""
        player, orders = self.players[team], msgspec.to_builtins(orders)
        number = (player.question or {"number": 0})["number"] if answers else None
        commit = {"question": number, "orders": orders}
        if team == self.keeper:
            status = player.call("POST", "orders", commit)[0]
        else:
            if answers:
                revision = self._ask("GET", "draft").json()["revision"]
                self._ask("PUT", "draft", {"question": number, "revision": revision, "entries": [orders]})
            status = self._ask("POST", "orders", commit).status_code
        assert status in (200, 409, 422)
        return status == 200

    def pass_planted_subs(self):
        """In a live window a planted sub is asked about too, and does as its standing order says."""
        while isinstance(step := next(iter(referee.load(self.table.game).questions()), None), AskSubs):
            if not (planted := list(filter(is_planted, step.subs))):
                return
            assert self.play(step.team, True, [{"kind": "react", "units": planted}])

    def glance(self):
        for probe in OF_PLAY:
            self._send(probe, Aim(self.table.id, self.observer))

    def look(self):
        """Every route, aimed at the observer's own team and then at the enemy."""
        self.looks += 1
        game, draft = self.table.game, self._ask("GET", "draft").json()
        spare = seating.accept(seating.invite(game, self.observer), "Spare").id
        self.ids.add(spare)
        invitation = seating.token_of(seating.invite(game, self.observer))
        own = Aim(game.id, self.observer, spare, invitation, draft["question"] or 0, draft["revision"], self.idle)
        enemy = replace(own, role=self.keeper, seat=self.enemy_seat)
        for probe in PROBES:
            self._send(probe, own)
            if probe.path(enemy) != probe.path(own) or (probe.body and probe.body(enemy) != probe.body(own)):
                self._send(probe, enemy)
        self._recall()
        if draft["question"]:
            self._pry(draft["question"], draft["preview"]["ready"])

    def _recall(self):
        """Searches its own past, and tries the channels that are not its own."""
        turn = self._ask("GET", "history").json()["turns"][-1]["turn"]
        paths = [f"history/{turn}", f"history/{turn + 1}", "notices?search=sub", "notices?search=dawn"]
        paths += ["notices/export?format=text", "notices/export?format=bbcode", f"pieces?since={turn}"]
        paths += ["chat/all", f"chat/moderator-{self.observer}", f"chat/moderator-{self.keeper}"]
        for path in paths:
            self._ask("GET", path)

    def _pry(self, question, ready):
        """Asks where its units can go and what they would find, and about units that only the enemy could have."""
        for unit in ready[:: len(ready) // 3 + 1]:
            ask = {"question": question, "units": [unit]}
            for zone in self._ask("POST", "hints", ask).json()["reachable"][:2]:
                self._ask("POST", "hints", {**ask, "via": [zone]})
                self._ask("POST", "odds", {"zone": zone, "defending": zone < "M"})
        self._ask("POST", "odds", {})
        self._ask("POST", "hints", {"question": question, "units": [self.enemy_unit]})
        self._ask("POST", "orders", {"question": question, "orders": [buy(99)]})

    def _ask(self, method, path, body=None):
        return self._send(Probe(method, API + path, set(), lambda aim: body), Aim(self.table.id, self.observer))

    def _send(self, probe, aim):
        """The API is called by token and by session in turn."""
        response = probe.send(self.browser, aim, self.token if probe.is_api and self.looks % 2 else None)
        assert response.status_code < 429, probe
        cookies = [(name, {**cookie, "expires": bool(cookie["expires"])}) for name, cookie in response.cookies.items()]
        self.seen.append((str(probe), f"{response.status_code} {response.headers} {cookies}\n{response.text}"))
        return response

    def take_seen(self, games):
        """Only the observer's own ids are masked, so one of the enemy's would show as a difference."""
        self.ids |= set(self.table.game.seats.filter(role=self.observer).values_list("id", flat=True))
        seen, self.seen = self.seen, []
        return seen, re.compile("|".join([*RANDOM, *self.ids, *games]))


class Twins:
    """`plain` and `secret` begin alike. Each method that compares them raises `Leak` at the first difference."""

    kind = Twin

    def __init__(self, settings, saved, keeper, sealed):
        self.plain, self.secret = self.both = [self.kind(settings, saved, keeper, sealed) for _ in range(2)]
        self.compared = 0

    @classmethod
    @asynccontextmanager
    async def serve(cls, settings, saved, keeper, sealed=False):
        twins = await sync_to_async(cls)(settings, saved, keeper, sealed)
        for twin in twins.both:
            twin.seen.append(("socket", await twin.wire.open()))
        try:
            yield twins
        finally:
            for twin in twins.both:
                await twin.wire.close()

    async def plant(self, secret):
        """Gives what `secret` returns."""
        planted = await sync_to_async(self.secret.plant)(secret)
        truth = await sync_to_async(referee.load)(self.secret.table.game)
        newest = [unit.id for unit in truth.world.units.values() if truth.referee.team_of(unit) == self.secret.keeper]
        self.plain.enemy_unit = self.secret.enemy_unit = newest[-1]
        presence = Wire(self.secret.table.id, authorization=f"Bearer {self.secret.players[self.secret.keeper].token}")
        await presence.open()
        await sync_to_async(self.secret.bustle)()
        await presence.close()
        return planted

    async def play(self, commit):
        """False if the keeper's recorded orders no longer fit its own position."""
        move = (commit.team, commit.question is not None, commit.orders)
        if not await sync_to_async(self.secret.play)(*move):
            assert commit.team == self.secret.keeper, "A secret made the other team's order illegal."
            return False
        await sync_to_async(self.secret.pass_planted_subs)()
        assert await sync_to_async(self.plain.play)(*move)
        return True

    async def compare(self, how=Twin.look):
        records = []
        for twin in self.both:
            twin.seen.append(("socket", str(await twin.wire.drain(twin.observer))))
            await sync_to_async(how)(twin)
            twin.seen.append(("socket", str(await twin.wire.drain(twin.observer))))
            records.append(await sync_to_async(twin.take_seen)([each.table.id for each in self.both]))
        (plain, plain_mask), (secret, secret_mask) = records
        for (channel, one), (_, other) in zip(plain, secret, strict=True):
            self.compared += 1
            if one != other and (one := plain_mask.sub("*", one)) != (other := secret_mask.sub("*", other)):
                at = max(0, next((i for i, a in enumerate(one) if a != other[i : i + 1]), len(one)) - 100)
                raise Leak(f"{channel} differs:\n  {one[at : at + 300]}\n  {other[at : at + 300]}")
