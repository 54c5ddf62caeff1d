"""Self-play and the twin test under house rules.

`python -m tests.house.combinations SCENARIO SWITCHES [GAMES]` tries one combination. The long runs are
`python -m tests.house.combinations alone`, `presets` and `random 100`.
"""

import sys
from collections import Counter
from contextlib import nullcontext
from importlib import import_module
from itertools import islice
from pathlib import Path
from random import Random

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine.errors import Malformed
from blindplay.engine.packs import possible
from blindplay.strategic.house.presets import PRESETS
from tests.house.crowds import crowded
from tests.secrecy.pairs import RULES, pairs
from tests.secrecy.secrets import secrets_of

BOARDS = ("revised", "anniversary-1941", "classic")
ROUNDS = 2
PAIRS_OF_A_HOUSE_SECRET = 4
TRIES = 30


def switches_of(scenario):
    return {setting.name: setting for setting in catalog.settings(catalog.scenario(scenario)) if setting.help}


def is_legal(scenario, switches):
    try:
        catalog.setup(catalog.scenario(scenario), switches)
    except Malformed:
        return False
    return True


def spelt(switches):
    return ",".join(name if value == "on" else f"{name}={value}" for name, value in switches.items())


def alone(scenario):
    """Each value of each switch, with no more than it needs."""
    packs = {pack.name: pack for pack in possible(catalog.packs(catalog.scenario(scenario)))}
    switches = switches_of(scenario)

    def with_needs(pack):
        found = dict(pack.when)
        for need in pack.needs:
            others = [packs[name] for name in need.packs if name in packs]
            found |= with_needs(min(others, key=lambda other: len(other.when)))
        return found

    return [with_needs(pack) for pack in packs.values() if len(pack.when) == 1 and pack.when.keys() <= switches.keys()]


def presets(scenario):
    return [preset.within(switches_of(scenario)).switches for preset in PRESETS]


def at_random(scenario, chance):
    """From a few switches to nearly all."""
    share = chance.uniform(0.2, 0.9)
    while True:
        picked = [setting for setting in switches_of(scenario).values() if chance.random() < share]
        switches = {setting.name: chance.choice(list(setting.values)[1:]) for setting in picked}
        if switches and is_legal(scenario, switches):
            return switches


def house_secrets(switches):
    modules = (import_module(f"tests.house.{path.stem}") for path in sorted(Path(__file__).parent.glob("secrets_*.py")))
    found = (secret for module in modules for name in switches for secret in module.SECRETS.get(name, ()))
    return list(dict.fromkeys(found))


def try_out(scenario, switches, number, counts, rounds=ROUNDS):
    """Yields every fault of game `number`, in its books and as one of twins. Three games in four are crowded."""
    with crowded() if number % 4 else nullcontext():
        yield from _faults(scenario, switches, number, counts, rounds)


def _faults(scenario, switches, number, counts, rounds):
    words = spelt(switches)
    manner = (*RULES, "fog=off")[number % (len(RULES) + 1)]
    setup = catalog.setup(catalog.scenario(scenario), catalog.read_switches(f"{manner},{words}"))
    tally = selfplay.run(setup, {}, 1, rounds, number)
    counts.update(games=1, orders=tally.orders)
    counts.update(f"order {kind}" for kind in catalog.rules(setup).kinds if kind not in tally.untried)
    yield from (f"--scenario {scenario} --rules {manner},{words}: {failure}" for failure in tally.failures)
    shares = dict.fromkeys(secrets_of(scenario), 1) | dict.fromkeys(house_secrets(switches), PAIRS_OF_A_HOUSE_SECRET)
    for secret, share in shares.items():
        for leak, compared in islice(pairs(secret, number, rounds, scenario, words, TRIES), share):
            counts.update({"pairs": 1, "commits": compared, f"secret {secret.__name__}": 1})
            if leak:
                yield f"{scenario} {words}: {leak}"


def _trials(what, *more):
    if what == "random":
        boards = [(*BOARDS, "anniversary-1942", "classic")[number % 5] for number in range(int(more[0]))]
        return [(board, at_random(board, Random(number))) for number, board in enumerate(boards)]
    if listed := {"alone": alone, "presets": presets}.get(what):
        return [(board, switches) for board in more or BOARDS for switches in listed(board)]
    return [(what, catalog.read_switches(more[0]))] * int(more[1] if more[1:] else 2)


def main(*arguments):
    counts, faults, kinds = Counter(), 0, set()
    for number, (scenario, switches) in enumerate(_trials(*arguments)):
        kinds.update(catalog.rules(catalog.setup(catalog.scenario(scenario), switches)).kinds)
        try:
            found = list(try_out(scenario, switches, number, counts))
        except Exception as error:
            found = [f"{scenario} {spelt(switches)}, game {number}: {error!r}"]
            sys.excepthook(*sys.exc_info())
        faults += len(found)
        print(*found, sep="\n", end="\n" * bool(found), flush=True)
    print("Pairs:", ", ".join(f"{key[7:]} {count}" for key, count in counts.items() if key.startswith("secret ")))
    print("Orders never given:", ", ".join(sorted(kind for kind in kinds if not counts[f"order {kind}"])))
    print(", ".join(f"{counts[key]} {key}" for key in ("games", "orders", "pairs", "commits")) + f", {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
