"""Damaged files, each of which must be refused or make a game: `python -m tests.scenarios.fuzz SECONDS`."""

import re
import sys
import time
import traceback
from collections import Counter
from itertools import count, takewhile
from random import Random

from blindplay import catalog, reference, scenarios
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.engine.text import decode
from blindplay.scenarios.triplea import rules
from tests.scenarios.kit import CROWNS, XML, attaching, convert, isles_zip

ODD = (
    *("", " ", "0", "-1", "1e9", "1e999", "nan", "0.5", "9" * 30, "true", "false", "neutral", "Neutral", "moderator"),
    *("spy", "China", "infantry", "__proto__", "é", "\u202e", "_", "x" * 81, "a:b:", "$Homes$", "@Homes@", "..", "\\"),
)
TOML_VALUES = (
    "0",
    "-1",
    "1000",
    "1.5",
    "nan",
    "true",
    '""',
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    '["a"]',
    "1979-05-27",
    "{ a = 1 }",
)
READ = "isSea isAir isSub isAA isFactory isInfrastructure canProduceUnits movement attack defense hitPoints carrierCost"
READ += " carrierCapacity transportCapacity transportCost attackRolls attackAA attackAAmaxDieSides canProduceXUnits"
READ += " production unitProduction capital originalOwner isImpassable victoryCity originalFactory maxBuiltPerPlayer"
VALUE = re.compile(r"(?<= = )(?:\d+|.*)")
QUOTED = re.compile(r'(?<=")[^"\n<>={}\[\],]*(?=")')


def swap(text, chance, pattern, choices):
    if not (found := list(pattern.finditer(text))):
        return text
    at = chance.choice(found)
    new = chance.choice(choices) if chance.random() < 0.4 else chance.choice(found)[0]
    if at[0].strip() and chance.random() < 0.3:  # everywhere, so that a name stays defined
        return text.replace(f'"{at[0]}"', f'"{new}"')
    return text[: at.start()] + new + text[at.end() :]


def shuffle(text, chance):
    lines = text.split("\n")
    line = lines[at := chance.randrange(len(lines))]
    if chance.random() < 0.7:
        del lines[at]
    if chance.random() < 0.5:
        lines.insert(chance.randrange(len(lines)), line)
    return "\n".join(lines)


def scramble(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randrange(3)) + data[at + chance.choice([0, 1, 1, 2, 40]) :]


def with_option(text, chance):
    value = chance.choice(["true", "1", "2", "0", "-1", "Seals"])
    option = f'<option name="{chance.choice(READ.split())}" value="{value}"/>'
    at = chance.choice([end.start() for end in re.finditer("</attachment>", text)] or [0])
    return text[:at] + option + text[at:]


def with_setting(text, chance):
    name = chance.choice(
        ["WW2V3", "Neutrals Are Impassable", "Economic Victory", *(s.name for s in rules.known().switch)]
    )
    text = text.replace("WW2V2", name) if chance.random() < 0.5 else text
    return text.replace(*attaching("Territory", chance.choice(["Moor", "West Sea", "Crag"]), production=3), 1)


def a_game_file(chance):
    text = XML
    for _ in range(chance.randint(1, 6)):
        text = chance.choice([shuffle, with_option, with_option, with_setting, lambda *a: swap(*a, QUOTED, ODD)])(
            text, chance
        )
    return convert(scramble(text.encode(), chance) if chance.random() < 0.1 else text)


def a_zip(chance):
    data = ZIP
    for _ in range(chance.randint(1, 3)):
        cut = chance.choice([0, len(data) - 320])  # its index is at its end
        data = data[:cut] + scramble(data[cut:], chance)
    return convert(data, "map.zip")


def a_scenario_file(chance):
    text = chance.choice(TOMLS)
    for _ in range(chance.randint(1, 3)):
        text = chance.choice([shuffle, lambda *a: swap(*a, QUOTED, ODD), lambda *a: swap(*a, VALUE, TOML_VALUES)])(
            text, chance
        )
    return catalog.parse(decode(scramble(text.encode(), chance)) if chance.random() < 0.2 else text)


ZIP = isles_zip()
TOMLS = [CROWNS.read_text("utf-8"), scenarios.write(convert(XML)), scenarios.write(convert(ZIP))]
READERS = [a_game_file, a_zip, a_scenario_file]


def trial(reader, seed):
    """Says whether the file was accepted. Any error but a refusal of the file is a fault."""
    try:
        scenario = reader(Random(seed))
    except scenarios.Faulty:
        assert reader is a_scenario_file, "the importer made a scenario that does not pass the checks"
        return False
    except Malformed:
        return False
    assert catalog.parse(scenarios.write(scenario)) == scenario
    game = Game.new(catalog.rules(catalog.setup(scenario, {})), "fuzz")
    game.advance()
    assert all(game.view(team).waiting for team in scenario.teams)
    assert reference.of(game.rules).sections and game.rules.describe()
    return True


def main(seconds, first=0):
    tally, deadline = Counter(), time.process_time() + float(seconds)
    for seed in takewhile(lambda _: time.process_time() < deadline, count(int(first))):
        for reader in READERS:
            try:
                tally["accepted" if trial(reader, seed) else "refused"] += 1
            except Exception:
                tally["faults"] += 1
                print(reader.__name__, seed, traceback.format_exc(), flush=True)
    print(dict(tally))
    return tally["faults"] > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
