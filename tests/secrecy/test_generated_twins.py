"""The twin test on random games: plant a secret, replay the same orders, and compare all that the other team gets."""

from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine.errors import Refusal
from blindplay.engine.game import Game
from blindplay.strategic.rules import StrategicRules
from blindplay.strategic.standing import Losses
from blindplay.strategic.units import RESERVE
from spy.rules.subs.reactions import AskSubs
from spy.rules.subs.standing import SubOrders
from tests.kit.eyes import Eyes, difference

RULES = ["bid.axis=9", "blind.reactions=live,blind.casualties=ask,blind.overflights=all,blind.flight_reports=path"]
PAIRS = 12
COMMITS = 25
PLANTED = 9000


@dataclass
class Played:
    before: bytes
    team: str
    question: int | None
    orders: list
    log: str


@cache
def history(switches):
    rules = catalog.rules(catalog.setup(catalog.scenario("revised"), catalog.read_switches(switches)))
    game = Game.new(rules, switches)
    game.advance()
    played, before = [], game.save()
    for commit in selfplay.play(game, {team: RandomPlayer(rules, Random(team)) for team in rules.teams}, rounds=3):
        log = " | ".join(event.text for event in commit.outcome.events)
        played.append(Played(before, commit.team, commit.question, commit.orders, log))
        before = commit.game.save()
    return rules, played


# Each secret is planted in a game for one power. It returns the test of whether a commit may rightly reveal it.


def treasury(game, power, chance):
    game.world.treasuries[power].ipcs += 7
    return lambda played: "has lost its capital" in played.log


def purchase(game, power, chance):
    _plant(game, "tank", power, RESERVE)
    return lambda played: False


def technology(game, power, chance):
    game.world.treasuries[power].technologies += ("jet fighters",)
    return lambda played: "Defender fires, fighter" in played.log


def stack(game, power, chance):
    zone = chance.choice([zone for zone, owner in game.world.owners.items() if owner == power])
    for name in ("tank", "aa gun", "spy plane"):
        _plant(game, name, power, zone)
    pending = game.state.phase in ("Spy Combat", "Combat Movement", "Combat")  # orders given, and yet to bite
    return lambda played: pending or (played.team != game.rules.team_of[power] and zone in played.log)


def silent_sub(game, power, chance):
    """Right under one of the other team's fleets."""
    team = game.rules.team_of[power]
    fleets = [u for u in game.world.units.values() if u.zone and game.referee.is_surface_ship(u)]
    zone = chance.choice([ship.zone for ship in fleets if game.referee.team_of(ship) != team])
    game.file(team, SubOrders(unit=_plant(game, "submarine", power, zone).id, stance="lie low"))
    known = game.state.teams[team]
    known.in_force = None if known.in_force is None else [*known.in_force, known.standing[-1]]
    return lambda played: f"Search {zone}" in played.log or ("Spy: " in played.log and zone in played.log)


def standing_order(game, power, chance):
    game.file(game.rules.team_of[power], Losses(first=("bomber", "battleship", "tank")))
    return lambda played: "fires" in played.log or "strike" in played.log or "Bombardment" in played.log


def _plant(game, type_name, power, zone):
    """With an id outside the usual run, so that the recorded orders still name the same units."""
    team = game.rules.team_of[power]
    numbered = game.world.numbered[team]
    game.world.numbered[team] = PLANTED + len(game.world.units)
    unit = game.referee.create(type_name, power, zone)
    game.world.numbered[team] = numbered
    return unit


def compare(secret, switches, seed):
    """Returns any difference, and over how many commits the twins were compared."""
    (rules, played), chance = history(switches), Random(seed)
    start, power = chance.randrange(len(played) - COMMITS), chance.choice(list(rules.powers))
    keeper = rules.team_of[power]
    [observer] = rules.enemies_of(keeper)
    game, twin = (Game.load(rules, played[start].before) for _ in range(2))
    may_reveal = secret(twin, power, chance)
    eyes, twin_eyes, compared = Eyes(observer), Eyes(observer), 0
    for commit in played[start : start + COMMITS]:
        if may_reveal(commit):
            break
        try:
            _submit(twin, commit, twin_eyes)
        except Refusal:
            assert commit.team == keeper, "a secret made the other team's order illegal"
            break  # the keeper's own order no longer fits its own position
        eyes(game, game.submit(commit.team, commit.question, commit.orders))
        compared += 1
    return difference(eyes, twin_eyes), compared


def _submit(twin, commit, eyes):
    """In a live window a planted sub is asked about too, and does as its standing order says."""
    number = twin.view(commit.team).question.number if commit.question else None
    eyes(twin, twin.submit(commit.team, number, commit.orders))
    while isinstance(asked := twin.questions()[0], AskSubs) and all(map(_is_planted, asked.subs)):
        eyes(twin, twin.submit(asked.team, twin.view(asked.team).question.number, []))


def _is_planted(unit_id):
    return int(unit_id.partition("-")[2]) > PLANTED


@pytest.mark.parametrize("switches", RULES)
@pytest.mark.parametrize("secret", [treasury, purchase, technology, stack, silent_sub, standing_order])
def test_a_secret_changes_nothing_that_the_other_team_gets(secret, switches):
    """KNOW-2"""
    results = [compare(secret, switches, seed) for seed in range(PAIRS)]
    assert [leak for leak, _ in results if leak] == []
    assert sum(compared for _, compared in results) > PAIRS * 3, "the twins hardly ran"


def test_the_twin_test_catches_a_planted_leak(monkeypatch):
    history(RULES[0])
    honest = StrategicRules.picture

    def counts_the_enemy(rules, game, team):
        picture = honest(rules, game, team)
        picture.factories = picture.factories[: len(game.world.units) % 2]
        return picture

    monkeypatch.setattr(StrategicRules, "picture", counts_the_enemy)
    assert compare(purchase, RULES[0], 0)[0]
