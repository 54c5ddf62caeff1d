"""A small map, and a skirmish's orders as JSON."""

from blindplay.tactical import map_file

WOODS_TEXT = "name: Behind the woods\nobjective: F5\nterrain:\n" + ". . F F . . . . . . .\n" * 5
WOODS = map_file.parse(WOODS_TEXT)
"""Nothing in the east can see columns A and B."""

PANTHER = {
    **{"name": "Panther", "nation": "Germany", "type": "vehicle", "year": 1943, "cost": 30},
    **{"front": 6, "rear": 4, "speed": 4, "vs_soldier": [7, 6, 5], "vs_vehicle": [15, 13, 11]},
}
DONE = {"kind": "skirmish.done"}


def army(places, cards=()):
    return {"kind": "skirmish.army", "units": dict.fromkeys(places, 1), "cards": list(cards)}


def deploy(ids, places, **more):
    return [{"kind": "skirmish.deploy", "unit": ids[card], "hex": hex, **more} for card, hex in places.items()]


def move(unit, *path):
    return {"kind": "skirmish.move", "unit": unit, "path": list(path)}


def attack(unit, target):
    return {"kind": "skirmish.attack", "unit": unit, "target": target}
