"""The worker process, when it works, hangs or dies."""

import signal

import msgspec
import pytest

from blindplay import catalog
from blindplay.engine import advice
from blindplay.engine.game import Game
from teams.computer import thinker
from teams.computer.thinker import Thinker
from teams.computer.worker import Job

SETUP = catalog.setup(catalog.scenario("revised"), {})


@pytest.fixture
def job():
    game = Game.new(catalog.rules(SETUP), "test")
    game.advance()
    return Job(SETUP.decode(), msgspec.json.encode(game.view("axis")).decode(), 1, "answer")


@pytest.fixture
def think():
    think = Thinker()
    yield think
    think.stop()


def is_legal(job, reply):
    rules = catalog.rules(SETUP)
    view = rules.read_view(job.view)
    return not reply.failure and advice.check(rules, view, view.question.number, rules.read_orders(reply.orders))


def test_one_process_answers_job_after_job_and_is_replaced_if_it_dies(think, job):
    assert is_legal(job, think(job))
    first = think.process
    failed = think(msgspec.structs.replace(job, view="{}"))
    assert ("Traceback" in failed.failure, failed.lost, think.process) == (True, False, first)
    first.kill()
    first.wait()
    assert is_legal(job, think(job))


def test_a_process_that_overruns_is_ended(think, job, monkeypatch):
    assert is_legal(job, think(job))
    stuck = think.process
    stuck.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as hurried:
        hurried.setattr(thinker, "MOST_SECONDS", 0.2)
        assert think(job).lost
    assert stuck.poll() == -signal.SIGKILL
    assert is_legal(job, think(job))


def test_the_process_ends_when_its_server_does(think, job):
    think(job)
    think.process.stdin.close()
    assert think.process.wait(60) == 0
