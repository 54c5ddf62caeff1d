"""A quick, seeded share of the twin test on random games."""

from itertools import islice

import pytest

from blindplay.strategic.rules import StrategicRules
from tests.secrecy.pairs import RULES, history, pairs
from tests.secrecy.secrets import SECRETS, purchase, secrets_of

ROUNDS = 3


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("game", range(len(RULES)))
def test_a_secret_changes_nothing_that_the_other_team_gets(secret, game):
    """KNOW-2"""
    assert [leak for leak, _ in islice(pairs(secret, game, ROUNDS), 12)] == [None] * 12


@pytest.mark.parametrize(
    ("scenario", "game", "secret"),
    [
        (scenario, game, secret)
        for scenario, game in [("anniversary-1941", 0), ("anniversary-1942", 1), ("classic", 1)]
        for secret in secrets_of(scenario)
    ],
)
def test_nor_does_one_in_another_edition(scenario, game, secret):
    """KNOW-2"""
    assert [leak for leak, _ in islice(pairs(secret, game, 2, scenario), 3)] == [None] * 3


def test_the_twin_test_catches_a_planted_leak(monkeypatch):
    honest = StrategicRules.picture

    def counts_the_enemy(rules, game, team):
        picture = honest(rules, game, team)
        picture.factories = picture.factories[: len(game.world.units) % 2]
        return picture

    monkeypatch.setattr(StrategicRules, "picture", counts_the_enemy)
    rules, played = history.__wrapped__(0, 1)
    monkeypatch.setattr("tests.secrecy.pairs.history", lambda *arguments: (rules, played))
    leak, _ = next(pairs(purchase, 0, 1))
    assert "factories" in leak
