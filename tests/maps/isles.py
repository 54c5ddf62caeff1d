"""A small TripleA map of our own: three sides, twelve-sided dice, units that no edition has, a lake and a ferry."""

import io
import zipfile
from random import Random
from xml.sax.saxutils import quoteattr

MARKUP = "<img src=x onerror=alert(1)>"
BOXES = {
    "Amberhold": [(0, 0, 200, 200)],
    "Marches": [(202, 0, 400, 200)],
    "Mere": [(260, 130, 340, 180)],
    "Tealhold": [(402, 0, 600, 200)],
    "Sea Zone 1": [(0, 202, 600, 400)],
    "Plum Isle": [(300, 260, 380, 340), (420, 260, 500, 345)],
}
SEAS = ("Mere", "Sea Zone 1")
BORDERS = [
    *[("Marches", other) for other in ("Amberhold", "Mere", "Tealhold")],
    *[("Sea Zone 1", other) for other in ("Amberhold", "Marches", "Tealhold", "Plum Isle")],
    ("Plum Isle", "Tealhold"),
]
CAPITALS = {"Amber": "Amberhold", "Teal": "Tealhold", "Plum": "Plum Isle"}
UNITS = {
    "spearman": (3, {"movement": 1, "attack": 2, "defense": 4, "transportCost": 1}),
    "knight": (5, {"movement": 2, "attack": 11, "defense": 5, "transportCost": 2}),
    "war_galley": (8, {"movement": 2, "attack": 4, "defense": 4, "isSea": "true", "transportCapacity": 2}),
    "castle": (15, {"isFactory": "true"}),
}
STEPS = {"Purchase": "purchase", "CombatMove": "move", "Battle": "battle", "NonCombatMove": "move", "Place": "place"}
PROPERTIES = "color.Amber=E0A030\ncolor.Teal=003838\ncolor.Plum=A060B0\nmap.scrollWrapX=false\n"
CENTERS = "Plum Isle  (340,300)\n"


def polygons(boxes=BOXES):
    def ring(left, top, right, bottom):
        return f"<  ({left},{top}) ({right},{top}) ({right},{bottom}) ({left},{bottom}) >"

    return "".join(f"{name}  {' '.join(ring(*box) for box in some)}\n" for name, some in boxes.items())


def _tag(tag, /, *inner, **attributes):
    written = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{tag}{written}>{''.join(inner)}</{tag}>\n"


def _attached(kind, subject, options):
    options = (_tag("option", name=name, value=value) for name, value in options.items())
    known = f"games.strategy.triplea.attachments.{kind.capitalize()}Attachment"
    to = "unitType" if kind == "unit" else kind
    return _tag("attachment", *options, name=f"{kind}Attachment", attachTo=subject, javaClass=known, type=to)


def game(name="Three Isles", oddity="isKamikaze"):
    """`oddity` is an option of the knight's that is not supported."""
    owners = {zone: power for power, zone in CAPITALS.items()} | {"Marches": "Teal"}
    stacks = [
        (power, zone, unit, count)
        for power, zone in CAPITALS.items()
        for unit, count in (("castle", 1), ("spearman", 3), ("knight", 4))
    ]
    stacks += [("Teal", "Marches", "spearman", 1), ("Plum", "Sea Zone 1", "war_galley", 1)]
    seats = {zone: {"capital": power} for power, zone in CAPITALS.items()}
    oddities = {"knight": {oddity: "true"}}
    return '<?xml version="1.0"?>\n' + _tag(
        "game",
        _tag("info", name=name),
        _tag("diceSides", value=12),
        _tag(
            "map",
            *(_tag("territory", name=zone, water=str(zone in SEAS).lower()) for zone in BOXES),
            *(_tag("connection", t1=one, t2=other) for one, other in BORDERS),
        ),
        _tag("resourceList", _tag("resource", name="PUs")),
        _tag("playerList", *(_tag("player", name=power) for power in CAPITALS)),
        _tag("unitList", *(_tag("unit", name=unit) for unit in UNITS)),
        _tag(
            "gamePlay",
            _tag(
                "sequence",
                *(
                    _tag("step", name=power + step, delegate=delegate, player=power)
                    for power in CAPITALS
                    for step, delegate in STEPS.items()
                ),
            ),
        ),
        _tag(
            "production",
            *(
                _tag(
                    "productionRule",
                    _tag("cost", resource="PUs", quantity=cost),
                    _tag("result", resourceOrUnit=unit, quantity=1),
                    name=unit,
                )
                for unit, (cost, _) in UNITS.items()
            ),
            _tag("productionFrontier", *(_tag("frontierRules", name=unit) for unit in UNITS), name="all"),
            *(_tag("playerProduction", player=power, frontier="all") for power in CAPITALS),
        ),
        _tag(
            "attachmentList",
            *(_attached("unit", unit, options | oddities.get(unit, {})) for unit, (_, options) in UNITS.items()),
            *(_attached("territory", zone, {"production": 5} | seats.get(zone, {})) for zone in owners),
        ),
        _tag(
            "initialize",
            _tag("ownerInitialize", *(_tag("territoryOwner", territory=zone, owner=by) for zone, by in owners.items())),
            _tag(
                "unitInitialize",
                *(
                    _tag("unitPlacement", owner=power, territory=zone, unitType=unit, quantity=count)
                    for power, zone, unit, count in stacks
                ),
            ),
            _tag(
                "resourceInitialize",
                *(_tag("resourceGiven", player=power, resource="PUs", quantity=10) for power in CAPITALS),
            ),
        ),
    )


def files(*games):
    texts = {"polygons.txt": polygons(), "centers.txt": CENTERS, "map.properties": PROPERTIES}
    texts |= {f"games/game{n}.xml": text for n, text in enumerate(games or [game()])}
    return {f"isles-master/map/{path}": text for path, text in texts.items()}


def zipped(*games, picture_bytes=0):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("isles-master/map/baseTiles/0_0.png", Random(0).randbytes(picture_bytes), zipfile.ZIP_STORED)
        for path, text in files(*games).items():
            archive.writestr(path, text)
    return packed.getvalue()
