"""The twin test on random games: plant a secret, replay the same orders, and compare all that the other team gets.

The long run is `python -m tests.secrecy.pairs 10000 [SCENARIO]`.
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, takewhile
from random import Random

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine.errors import Refusal
from blindplay.engine.game import Game
from spy.rules.subs.reactions import AskSubs
from tests.kit.eyes import Eyes, difference, glance
from tests.secrecy.secrets import bid, is_planted, secrets_of

RULES = [
    "bid.axis=9,bid.allies=6",
    "bid.allies=9,blind.reactions=live,blind.casualties=ask,blind.overflights=all,blind.flight_reports=path",
]
COMMITS = 12
PAIRS_A_GAME = 270
MOST_TRIES = 1000


@dataclass
class Played:
    before: bytes
    team: str
    question: int | None
    orders: list
    log: str
    seen: dict

    def rolls_in_battle(self, zone):
        return bool(re.search(rf"{zone}[^|:]*: (Attack|Defend|Bombardment|AA fire)", self.log))

    def takes(self, zone):
        return f"{zone} has fallen" in self.log


@lru_cache(maxsize=2)
def history(number, rounds, scenario="revised", switches=""):
    board = catalog.scenario(scenario)
    first, second, *_ = board.teams
    usual = RULES[number % len(RULES)].replace("axis", first).replace("allies", second)
    rules = catalog.rules(catalog.setup(board, catalog.read_switches(f"{usual},{switches}")))
    game = Game.new(rules, f"twins {number}")
    game.advance()
    played, before = [], game.save()
    for commit in selfplay.play(game, {t: RandomPlayer(rules, Random(f"{number} {t}")) for t in rules.teams}, rounds):
        log = " | ".join(event.text for event in commit.outcome.events)
        seen = {team: glance(commit.game, commit.outcome, team) for team in rules.teams}
        played.append(Played(before, commit.team, commit.question, commit.orders, log, seen))
        before = commit.game.save()
    return rules, played


def compare(secret, rules, played, chance):
    """Returns any difference, and over how many commits the twins were compared."""
    start = chance.randrange(10 if secret is bid else len(played) - COMMITS)
    power = chance.choice([name for name, power in rules.powers.items() if power.has_turn])
    keeper = rules.team_of[power]
    observers = rules.enemies_of(keeper)
    observer = chance.choice(observers) if len(observers) > 1 else observers[0]
    twin = Game.load(rules, played[start].before)
    may_reveal = secret(twin, power, chance)
    eyes, twin_eyes, compared = Eyes(observer), Eyes(observer), 0
    for commit in played[start : start + COMMITS] if may_reveal else ():
        if may_reveal(commit):
            break
        try:
            _submit(twin, commit, twin_eyes)
        except Refusal as refusal:
            if commit.team == observer:
                return f"A secret made the other team's order illegal: {refusal}", compared
            break  # the keeper's recorded order no longer fits its own position
        eyes.take(commit.seen[observer])
        compared += 1
    return difference(eyes, twin_eyes), compared


def _submit(twin, commit, eyes):
    """In a live window a planted sub is asked about too, and does as its standing order says."""
    asked = twin.view(commit.team).question
    eyes(twin, twin.submit(commit.team, commit.question and (asked.number if asked else 0), commit.orders))
    while isinstance(step := next(iter(twin.questions()), None), AskSubs) and any(map(is_planted, step.subs)):
        planted = twin.rules.read_orders([{"kind": "react", "units": list(filter(is_planted, step.subs))}])
        eyes(twin, twin.submit(step.team, twin.view(step.team).question.number, planted))


def pairs(secret, number, rounds, scenario="revised", switches="", tries=MOST_TRIES):
    """Pairs from one game. One that never got as far as a commit does not count."""
    rules, played = history(number, rounds, scenario, switches)
    for seed in range(tries):
        leak, compared = compare(secret, rules, played, Random(f"{number} {seed}"))
        if leak or compared:
            yield leak and f"{secret.__name__}, game {number}, pair {seed}: {leak}", compared


def main(wanted, scenario="revised"):
    secrets = secrets_of(scenario)
    made, commits, leaks = Counter(), Counter(), []
    for number in takewhile(lambda _: made.total() < wanted, count()):
        for secret in secrets:
            share = range(PAIRS_A_GAME // len(secrets))
            for _, (leak, compared) in zip(share, pairs(secret, number, 5, scenario), strict=False):
                made[secret.__name__] += 1
                commits[secret.__name__] += compared
                if leak:
                    leaks.append(leak)
                    print(leak, flush=True)
    for name in made:
        print(f"{name}: {made[name]} pairs, {commits[name]} commits compared")
    print(f"{made.total()} pairs, {commits.total()} commits, {number + 1} games, {len(leaks)} differences")
    return bool(leaks)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), *sys.argv[2:]))
