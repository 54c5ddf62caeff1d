"""Consoles with no screen. They make the requests that `teams/table.js` and the dashboard make on a sound socket."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from time import perf_counter
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from blindplay.engine.orders import Order
from moderator.models import MODERATOR
from tests.bench import wire
from tests.bench.recording import Commit
from tests.bench.staging import Seat

CSRF = "benchmark".ljust(32, "0")
TURNS_IN_ROUND = 5


class Console:
    def __init__(self, port: int, seat: Seat) -> None:
        self.seat, self.cookies = seat, {"Cookie": f"{seat.cookie}; csrftoken={CSRF}"}
        self.http = wire.Http(port, self.cookies | {"X-CSRFToken": CSRF, "X-Seat": seat.role})
        self.known: dict[str, Any] = {}
        self._changed = asyncio.Condition()

    @property
    def revision(self) -> int:
        raise NotImplementedError

    async def fetch(self) -> dict[str, Any]:
        raise NotImplementedError

    async def catch_up(self, beat: dict[str, Any]) -> None:
        raise NotImplementedError

    async def call(self, method: str, path: str, body: object = None) -> Any:
        return await self.http.call(method, f"/api/v1/games/{self.seat.game}/{path}", body)

    async def until(self, shows: Callable[[], bool]) -> None:
        async with asyncio.timeout(wire.PATIENCE_SECONDS), self._changed:
            await self._changed.wait_for(shows)

    async def reaches(self, revision: int) -> None:
        await self.until(lambda: self.revision >= revision)

    async def follow(self, connection: ClientConnection) -> None:
        while True:
            await self.catch_up(msgspec.json.decode(await wire.hear(connection)))
            async with self._changed:
                self._changed.notify_all()


class TeamConsole(Console):
    @property
    def revision(self) -> int:
        return self.known["view"]["revision"]

    async def fetch(self) -> dict[str, Any]:
        view, draft, page = await asyncio.gather(*(self.call("GET", path) for path in ("view", "draft", "notices")))
        return {"view": view, "draft": draft, "notices": page["notices"]}

    async def catch_up(self, beat: dict[str, Any]) -> None:
        view, draft, notices = (self.known[part] for part in ("view", "draft", "notices"))
        moved, read = beat["revision"] > view["revision"], beat["unread"] != sum(view["unread"].values())
        behind = {
            "view": moved or read,
            "draft": moved or beat["draft"] > draft["revision"],
            "notices": read or beat["notices"] > (notices[0]["number"] if notices else 0),
        }
        self.known |= {part: beat["fresh"][part] for part in behind if behind[part]}

    async def edit(self, orders: Sequence[Order]) -> int:
        """Makes them the draft, and gives its revision."""
        draft = self.known["draft"]
        change = {"question": draft["question"], "revision": draft["revision"], "entries": [[one] for one in orders]}
        self.known["draft"] = await self.call("PUT", "draft", change)
        return self.known["draft"]["revision"]

    async def commit(self, question: int | None, orders: Sequence[Order]) -> None:
        view = self.known["view"]
        if question and view["question"]["prompt"]["shape"] == "route":
            lately = [
                each for each in self.known["notices"] if each["date"]["turn"] >= view["date"]["turn"] - TURNS_IN_ROUND
            ]
            if numbers := [notice["number"] for notice in lately if not notice["read"]]:
                await self.call("POST", "notices/read", {"numbers": numbers})
        await self.call("POST", "orders", {"question": question, "orders": orders, "key": secrets.token_hex(16)})


class Dashboard(Console):
    @property
    def revision(self) -> int:
        return self.known["truth"]["revision"]

    async def fetch(self) -> dict[str, Any]:
        paths = ("truth", "teams/axis/view", "teams/allies/view", "log?limit=40")
        truth, *views, log = await asyncio.gather(*(self.call("GET", path) for path in paths))
        return {"truth": truth, "views": {view["team"]: view for view in views}, "log": log["entries"]}

    async def catch_up(self, beat: dict[str, Any]) -> None:
        if beat["revision"] != self.revision:
            self.known = beat["fresh"]


class Table:
    """The consoles of one game. Of a team's, the first gives the orders."""

    def __init__(self, consoles: Sequence[Console]) -> None:
        self.consoles = consoles

    def of(self, team: str) -> list[TeamConsole]:
        return [each for each in self.consoles if isinstance(each, TeamConsole) and each.seat.role == team]

    async def commit(self, commit: Commit) -> float:
        """The seconds until every console that it changes has the new position."""
        awaited = [
            (each, each.revision + 1) for each in self.consoles if each.seat.role in (*commit.shown_to, MODERATOR)
        ]
        started = perf_counter()
        await self.of(commit.team)[0].commit(commit.question, commit.orders)
        for console, revision in awaited:
            await console.reaches(revision)
        return perf_counter() - started

    async def edit(self, team: str, orders: Sequence[Order]) -> float:
        """The seconds until a teammate's console has the new draft, with its preview."""
        author, teammate = self.of(team)
        started = perf_counter()
        revision = await author.edit(orders)
        await teammate.until(lambda: teammate.known["draft"]["revision"] >= revision)
        return perf_counter() - started


@asynccontextmanager
async def seated(port: int, games: Iterable[Sequence[Seat]]) -> AsyncIterator[list[Table]]:
    """A console that fails, or loses its socket, fails whatever is being measured."""
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        tables, following = [], []
        for seats in games:
            tables.append(Table([(Dashboard if s.role == MODERATOR else TeamConsole)(port, s) for s in seats]))
            for console in tables[-1].consoles:
                stack.callback(console.http.close)
                console.known = await console.fetch()
                path = f"/ws/games/{console.seat.game}/?seat={console.seat.role}"
                connection = await stack.enter_async_context(wire.socket(port, path, console.cookies))
                await wire.hear(connection)
                following.append(group.create_task(console.follow(connection)))
        yield tables
        for task in following:
            task.cancel()
