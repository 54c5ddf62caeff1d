"""Points Schemathesis at a real game. With made-up names alone, no request would get as far as the rules."""

import json
import os
from random import Random

import schemathesis

GAME = json.loads(os.environ["GAME"])
NAMES = {
    **dict.fromkeys(["zone", "via", "path", "to", "target", "factory"], GAME["zones"]),
    **dict.fromkeys(["unit", "units", "transport", "ships"], GAME["units"]),
    **dict.fromkeys(["type", "first", "follow"], GAME["types"]),
    **dict.fromkeys(["power", "powers"], GAME["powers"]),
}
chance = Random(1)


def with_real_names(value, field=None):
    if isinstance(value, dict):
        return {name: with_real_names(part, name) for name, part in value.items()}
    if isinstance(value, list):
        return [with_real_names(part, field) for part in value]
    if value == "resign":  # after which every answer would be that the game is over
        return "losses"
    if chance.random() < 0.2:
        return value
    if field == "question" and isinstance(value, int):
        return GAME["question"]
    return chance.choice(NAMES[field]) if field in NAMES and isinstance(value, str) else value


@schemathesis.hook
def before_call(context, case, kwargs):
    if "game" in (case.path_parameters or {}):
        case.path_parameters["game"] = GAME["id"]
    case.body = with_real_names(case.body)
