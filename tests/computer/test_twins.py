"""The twin test, both ways: the computer learns none of its enemy's secrets, and gives away none of its own."""

from random import Random

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from moderator import referee
from teams.computer import runner, worker
from tests.computer.kit import commits, germany_to_move, give, play, take_back
from tests.secrecy import secrets
from tests.web.test_twins import saved_at
from tests.web.twins import Twin, Twins


def hoard(game, power):
    for secret in (secrets.stack, secrets.new_factory, secrets.cargo, secrets.treasury, secrets.purchase):
        assert secret(game, power, Random(1))


def fortify(game):
    """So strongly that whoever knew would attack nowhere."""
    for zone, owner in game.world.owners.items():
        for _ in range(15 if owner in game.rules.powers_of("allies") else 0):
            game.referee.create("infantry", owner, zone)


def answer(saved, secret, fog):
    """What the computer is given for one question, and what it orders."""
    twin, jobs = Twin({"blind.opening": "off", "fog": fog}, saved, "allies", sealed=True), []
    twin.plant(secret)
    twin.table.allies.post("orders", orders=[twin.idle])  # so that the views are made afresh from the truth
    give(twin.table.axis, "axis")
    assert runner.Runner(lambda job: jobs.append(job) or worker.think(job)).step()
    take_back(twin.table.axis, "axis")
    return jobs, commits(twin.table.id)


def until_it_has_attacked(fog):
    """The saved game at each question of the general's turn."""
    table, states = germany_to_move(fog=fog), []
    while True:
        states.append((game := referee.load(table.game)).save())
        if game.state.phase == "Combat Movement":
            take_back(table.axis, "axis")
            return states
        assert runner.Runner(worker.think).step()


@pytest.fixture
def same_chance(monkeypatch, db):
    monkeypatch.setattr(runner, "chance", lambda: 1)


def test_its_orders_are_the_same_whatever_the_enemys_secrets(same_chance):
    """KNOW-2"""
    for saved in until_it_has_attacked("on"):
        jobs, orders = answer(saved, lambda game: (hoard(game, "United States"), fortify(game)), "on")
        assert (jobs, orders) == answer(saved, lambda game: None, "on")
    assert orders[-1], "It attacked nowhere, so this shows nothing."


def test_in_open_play_the_same_secret_changes_its_attacks(same_chance):
    saved = until_it_has_attacked("off")[-1]
    assert answer(saved, fortify, "off")[1] != answer(saved, lambda game: None, "off")[1]


@pytest.mark.slow
def test_its_secrets_change_nothing_that_its_enemy_gets(echo):
    """KNOW-2. Through every route and the socket, while it is handed the team, plays a turn and hands it back."""

    async def compare(saved):
        async with Twins.serve({}, saved, "axis", sealed=True) as twins:
            await twins.plant(lambda game: hoard(game, "Japan"))
            for deed in (lambda table: give(table.axis, "axis"), lambda table: play(), hand_back):
                for twin in twins.both:
                    await sync_to_async(deed)(twin.table)
                await twins.compare()

    def hand_back(table):
        assert table.allies.question["prompt"]["power"] == "United States"
        take_back(table.axis, "axis")

    async_to_sync(compare)(saved_at("Japan", "Develop Weapons"))
