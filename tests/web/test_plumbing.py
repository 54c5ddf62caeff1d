"""The parts of `blindplay.web` that stand in for Django's and Channels' own, and must do as they do."""

import asyncio
import time
from threading import Event

from asgiref.testing import ApplicationCommunicator
from django.http import HttpResponse

from blindplay.web import layer, workers
from blindplay.web.handler import Handler
from blindplay.web.queries import prepared
from moderator.models import Game


def test_a_prepared_query_finds_what_the_queryset_does(db):
    def find(ids, name, least):
        found = Game.objects.filter(name=name, id__in=ids, revision__gte=least, paused=False)
        return found.order_by("id").values_list("id", "sealed", "computers", "created")

    for number, name in enumerate(["100%s", "100%s", "100%s", "other"]):
        Game.objects.create(id=f"g{number}", name=name, sealed=bool(number), revision=number, computers=["axis"])
    query = prepared(find)
    for arguments, count in [
        ((["g0", "g1", "g3"], "100%s", 0), 2),
        ((["g0", "g1", "g2"], "100%s", 2), 1),
        ((["g3"], "other", 0), 1),
        ((["g3"], "other' OR ''='", 0), 0),
    ]:
        assert [tuple(row) for row in query(*arguments)] == list(find(*arguments))
        assert len(query(*arguments)) == count


def test_the_local_layer_still_forgets_a_socket_that_no_longer_reads():
    async def abandon():
        local = layer.LocalLayer(expiry=0.01)
        await local.group_add("team", await local.new_channel())
        await local.group_send("team", {"type": "changed"})
        await asyncio.sleep(0.03)
        await local.group_send("nobody", {"type": "changed"})
        return local.channels, local.groups.get("team")

    assert asyncio.run(abandon()) == ({}, {})


def test_jobs_run_one_at_a_time_in_the_order_of_their_coming(db, monkeypatch):
    monkeypatch.setattr(workers, "_turn", asyncio.Lock())
    monkeypatch.setattr(workers, "TURN_SECONDS", 60)
    steps = []

    def job(number):
        steps.append(number)
        time.sleep(0.01)
        steps.append(number)

    async def crowd():
        await asyncio.gather(*(workers.run("game", job, number) for number in range(3)))

    asyncio.run(crowd())
    assert steps == [0, 0, 1, 1, 2, 2]


def test_a_slow_job_lets_the_next_one_pass(db, monkeypatch):
    monkeypatch.setattr(workers, "_turn", asyncio.Lock())
    passed = Event()

    async def both():
        return await asyncio.gather(workers.run("game", passed.wait, 30), workers.run("game", passed.set))

    assert asyncio.run(both()) == [True, None]


def test_a_crowd_of_requests_for_one_game_does_not_stand_before_another_games(db, monkeypatch):
    monkeypatch.setattr(workers, "_turn", asyncio.Lock())
    monkeypatch.setattr(workers, "TURN_SECONDS", 60)
    handler, served = Handler(), []

    def respond(scope, body):
        time.sleep(0.002)
        served.append(scope["path"])
        return HttpResponse()

    async def crowd(paths):
        requests = [ApplicationCommunicator(handler, {"path": path}) for path in paths]
        for request in requests:
            await request.send_input({"type": "http.request"})
        for request in requests:
            await request.wait(60)

    monkeypatch.setattr(handler, "_respond", respond)
    quiet = "/api/v1/games/quiet/view"
    asyncio.run(crowd([*["/api/v1/games/busy/orders", "/games/busy/axis/"] * 50, quiet]))
    assert len(served) == 101
    assert served.index(quiet) < 50
