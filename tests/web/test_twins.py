"""The twin test, through every HTTP route and the socket.

BLINDPLAY_TWINS=N makes the long run: N pairs for each secret, with every route tried after every commit.
"""

import os
from itertools import count
from random import Random

import msgspec
import pytest
from asgiref.sync import async_to_sync, sync_to_async
from rest_framework.exceptions import PermissionDenied

from blindplay import catalog
from moderator import gateway, pings, referee, screens, seats_api
from moderator.models import Game, Seat
from teams import beats, drafts
from teams.socket import SeatSocket
from tests.secrecy import pairs
from tests.secrecy.secrets import SECRETS, bid
from tests.web.table import Table, buy
from tests.web.twins import Leak, Twin, Twins

LONG_RUN = int(os.environ.get("BLINDPLAY_TWINS", "0"))
COMMITS, ROUNDS = (12, 4) if LONG_RUN else (3, 1)

pytestmark = pytest.mark.usefixtures("echo")


async def compare_generated(secret, number, chance):
    """Gives how many commits and answers were compared; no commits if the position had no room for the secret."""
    rules, played = pairs.history(number, ROUNDS)
    start, power = chance.randrange(10 if secret is bid else len(played) - COMMITS), chance.choice(list(rules.powers))
    luck = chance.random()
    may_reveal = secret(referee.Play.load(rules, played[start].before), power, Random(luck))
    if not may_reveal or may_reveal(played[start]):
        return 0, 0
    settings, commits = catalog.read_switches(pairs.RULES[number % len(pairs.RULES)]), 0
    async with Twins.serve(settings, played[start].before, rules.team_of[power], sealed=luck < 0.5) as twins:
        await twins.plant(lambda game: secret(game, power, Random(luck)))
        for commit in played[start : start + COMMITS]:
            if may_reveal(commit) or commit is played[-1] or not await twins.play(commit):
                break
            commits += 1
            await twins.compare(Twin.look if LONG_RUN else Twin.glance)
        await twins.compare()
    return commits, twins.compared


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.slow
def test_a_secret_in_a_generated_game_changes_nothing_that_the_other_team_gets(secret):
    """KNOW-2"""
    made, seeds = [], count()
    while len(made) < (LONG_RUN or 1):
        seed = next(seeds)
        assert seed < 100 * (LONG_RUN or 1), "the twins hardly ran"
        commits, answers = async_to_sync(compare_generated)(secret, len(made) % 2, Random(f"{secret.__name__} {seed}"))
        made += [(commits, answers)] if commits else []
    print(f"{secret.__name__}: {len(made)} pairs, %d commits, %d answers" % tuple(map(sum, zip(*made, strict=True))))


def saved_at(power, title):
    table = Table.in_process()
    table.pass_until(power, title)
    return referee.load(table.game).save()


def test_the_allies_cannot_tell_a_busy_japanese_turn_from_an_idle_one():
    """Here the secrets are made by orders. Japan's home island is out of the Allies' sight."""

    def japans_turn(twin, busy):
        axis = twin.table.axis
        while question := axis.question:
            match busy and question["prompt"]["title"]:
                case "Develop Weapons":
                    assert axis.commit({"kind": "research", "technology": "rockets", "count": 2})[0] == 200
                case "Purchase Units":
                    assert axis.commit(buy(2, "tank"))[0] == 200
                case "Place New Units":
                    ask = {"question": question["number"], "units": axis.get("draft")["preview"]["ready"]}
                    assert axis.commit(*axis.post("hints", **ask, via=["Japan"])["offers"][0]["orders"])[0] == 200
                case _:
                    axis.pass_()
            yield
        units = twin.table.moderator.get("truth")["position"]["units"].values()
        tanks[busy] = sum((unit["type"], unit["zone"]) == ("tank", "Japan") for unit in units)

    async def play(saved):
        async with Twins.serve({}, saved, "axis") as twins:
            idle, busy = japans_turn(twins.plain, False), japans_turn(twins.secret, True)
            await sync_to_async(next)(idle)
            for _ in range(2):
                await sync_to_async(next)(busy)
                await twins.compare(Twin.glance)
            await sync_to_async(list)(idle)
            await sync_to_async(list)(busy)
            await twins.compare()

    tanks = {}
    async_to_sync(play)(saved_at("Japan", "Develop Weapons"))
    assert tanks[True] == tanks[False] + 2


# Six leaks, each in a different way. Each is harmless until there is something to hide.


def truth_of(game):
    return referee.load(Game.objects.get(id=game))


def hints_avoid_hidden_guns(monkeypatch):
    honest = drafts.hints

    def hints(caller, *question):
        found, truth = honest(caller, *question), truth_of(caller.game)
        guarded = {unit.zone for unit in truth.world.units.values() if unit.type == "aa gun"}
        found.reachable = [zone for zone in found.reachable if zone not in guarded]
        return found

    monkeypatch.setattr(drafts, "hints", hints)


def the_socket_stirs_at_every_commit(monkeypatch):
    monkeypatch.setattr(referee, "ping", lambda game, role: [pings.ping(game, team) for team in ("axis", "allies")])
    monkeypatch.setattr(SeatSocket, "changed", lambda socket, message: socket.report(even_if_same=True))


def the_socket_brings_the_truth_with_a_change(monkeypatch):
    honest = beats._fresh

    def fresh(caller, *counters):
        return (found := honest(caller, *counters)) and found | {"units": truth_of(caller.game).world.units}

    monkeypatch.setattr(beats, "_fresh", fresh)


def an_enemy_seat_is_forbidden_and_not_unknown(monkeypatch):
    honest = seats_api.get_object_or_404

    def find(seats, id):
        if seats is not Seat and Seat.objects.filter(id=id).exists() and not seats.filter(id=id).exists():
            raise PermissionDenied
        return honest(seats, id=id)

    monkeypatch.setattr(seats_api, "get_object_or_404", find)


def the_page_carries_the_truth_unseen(monkeypatch):
    honest = screens.render

    def render(request, template, context):
        context["config"]["units"] = msgspec.to_builtins(truth_of(context["config"]["game"]).world.units)
        return honest(request, template, context)

    monkeypatch.setattr(screens, "render", render)


def the_export_holds_the_saved_state(monkeypatch):
    monkeypatch.setattr(gateway, "export", lambda caller, drafts: msgspec.json.encode(truth_of(caller.game).state))


@pytest.mark.parametrize(
    ("leak", "channel"),
    [
        (hints_avoid_hidden_guns, "POST .*/hints"),
        (the_socket_stirs_at_every_commit, "socket"),
        (the_socket_brings_the_truth_with_a_change, "socket"),
        (an_enemy_seat_is_forbidden_and_not_unknown, "PATCH .*/seats/{id}"),
        (the_page_carries_the_truth_unseen, "GET /games/{game}/{role}/"),
        (the_export_holds_the_saved_state, "GET .*/export"),
    ],
)
@pytest.mark.slow
def test_a_planted_leak_is_caught_in_its_own_channel(leak, channel, monkeypatch):
    def guns(game):
        for zone in ("West Russia", "Ukraine S.S.R.", "Belorussia", "Manchuria"):
            game.referee.create("aa gun", game.world.owners[zone], zone)

    async def play(saved):
        async with Twins.serve({}, saved, "axis") as twins:
            await twins.compare()
            await twins.plant(guns)
            with pytest.raises(Leak, match=f"^{channel} differs"):
                await twins.compare()

    saved = saved_at("Soviet Union", "Combat Movement")
    leak(monkeypatch)
    async_to_sync(play)(saved)
