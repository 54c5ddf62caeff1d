"""The console's map in Chromium: the longest task of the page's main thread, for each thing that a player does."""

import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec
from playwright.sync_api import Browser, Page, expect

from blindplay.engine.game import Game
from blindplay.strategic.movement.phases import CombatPlan
from tests.bench.recording import SCENARIO, SWITCHES, Commit, Recording
from tests.bench.rows import Row, ms
from tests.browser.launch import chromium, lan_server
from tests.browser.visitors import Player, Visitors

TARGET = 0.050
SCREEN = {"viewport": {"width": 1440, "height": 850}}
MIDDLE = (500, 400)
REST_MS = 300
"""Long enough for the map to come to rest and be painted."""


class Task(NamedTuple):
    seconds: float
    of_processor: float

    def __str__(self) -> str:
        return f"{ms(self.seconds)} ({ms(self.of_processor)} of processor)"


def measure(recording: Recording, quick: bool) -> list[Row]:
    moves = (commit for commit in recording.mid_game if _is_combat_move(recording, commit))
    commit = max(moves, key=lambda commit: len(_busiest(recording, commit)))
    times = 1 if quick else 7
    with _console(recording, commit) as (browser, page):
        zones = _busiest(recording, commit)[:times]
        far = _longest(browser, page, lambda: _pan(page, times))
        zooming = _longest(browser, page, lambda: _zoom(page, times))
        near = _longest(browser, page, lambda: _pan(page, times))
        selecting = _longest(browser, page, lambda: _select(Player(page), zones))
    panning = max(far, near)
    return [
        Row(
            "the map, panning and selecting, mid-game",
            f"no task over {TARGET * 1000:.0f} ms",
            f"longest in panning {panning}, in selecting {selecting}",
            max(panning, selecting).seconds <= TARGET,
        ),
        Row("the map, zooming", "", f"longest {zooming}", None),
    ]


def _is_combat_move(recording: Recording, commit: Commit) -> bool:
    return Game.load(recording.rules, commit.before).view(commit.team).position.phase == CombatPlan.title


def _busiest(recording: Recording, commit: Commit) -> list[str]:
    """The zones with most of the moving power's units."""
    referee = Game.load(recording.rules, commit.before).referee
    zones = [unit.zone for unit in referee.of(referee.power) if unit.zone]
    return sorted(dict.fromkeys(zones), key=zones.count, reverse=True)


@contextmanager
def _console(recording: Recording, commit: Commit) -> Iterator[tuple[Browser, Page]]:
    """That of the team which is about to make this commit, showing the whole world."""
    with tempfile.TemporaryDirectory() as folder, lan_server(folder) as server, chromium() as browser:
        game = server.new_game(SWITCHES, recording.seed, SCENARIO)
        for earlier in recording.commits[: recording.commits.index(commit)]:
            body = msgspec.json.encode({"question": earlier.question, "orders": earlier.orders})
            address = f"/api/v1/games/{game['game']}/orders"
            status, answer = server.call("POST", address, game["tokens"][earlier.team], body)
            assert status == 200, answer
        visitors = Visitors(browser, server)
        page = visitors.join(game, commit.team, SCREEN, fixed_dice=False)
        page.emulate_media(reduced_motion="no-preference")
        Player(page).asked(CombatPlan.title)
        page.locator(".map-surface").press("0")
        page.wait_for_timeout(3 * REST_MS)
        yield browser, page
        assert not visitors.leave(), visitors.errors


def _pan(page: Page, times: int) -> None:
    """Eastward round the world, with the middle button, which never picks units up."""
    x, y = MIDDLE
    for drag in range(times):
        page.mouse.move(x + 250, y)
        page.mouse.down(button="middle")
        page.mouse.move(x - 250, y + 60 * (-1) ** drag, steps=20)
        page.mouse.up(button="middle")
        page.wait_for_timeout(REST_MS)


def _zoom(page: Page, times: int) -> None:
    """In and out by turns, so an odd number ends zoomed in."""
    page.mouse.move(*MIDDLE)
    for turn in range(times):
        page.mouse.wheel(0, -500 * (-1) ** turn)
        page.wait_for_timeout(2 * REST_MS)


def _select(player: Player, zones: list[str]) -> None:
    """Clicks each zone, and takes up its units, which lights the zones that they can reach."""
    page = player.page
    for zone in zones:
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        player.marker(zone).focus()
        page.wait_for_timeout(2 * REST_MS)
        player.click(zone, position={"x": 2, "y": 2})
        expect(player.zone.get_by_role("heading", level=2)).to_have_text(zone)
        page.keyboard.press("a")
        page.wait_for_timeout(REST_MS)


def _longest(browser: Browser, page: Page, act: Callable[[], None]) -> Task:
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    act()
    events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
    main = {(each["pid"], each["tid"]) for each in events if each["args"].get("name") == "CrRendererMain"}
    tasks = (each for each in events if each["name"] == "RunTask" and (each["pid"], each["tid"]) in main)
    return max(Task(task.get("dur", 0) / 1e6, task.get("tdur", 0) / 1e6) for task in tasks)
