"""The nearest edition, and all that is left over when the rest of a game file has been read."""

from collections.abc import Collection
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from importlib import resources

import msgspec
from msgspec import Struct

from blindplay.scenarios.triplea.game import Game, Options

EDITIONS = ("revised", "anniversary", "classic")
ELEMENTS = {
    "": "info loader triplea dicesides variablelist map resourcelist playerlist unitlist relationshiptypes "
    "territoryeffectlist gameplay production technology attachmentlist initialize propertylist",
    "map": "territory connection",
    "playerlist": "player alliance",
    "gameplay": "delegate sequence offset",
    "production": "productionrule productionfrontier playerproduction repairrule repairfrontier playerrepair",
    "initialize": "ownerinitialize unitinitialize resourceinitialize relationshipinitialize",
}
"""Those that are known, by their parent."""


class Switch(Struct, forbid_unknown_fields=True):
    """A property that is true or false, beside the editions that play as if it were true."""

    name: str
    topic: str
    text: str
    editions: tuple[str, ...] = ()
    implied_by: tuple[str, ...] = ()
    needs: str | None = None
    """A trait or a stat, without which no unit is touched by it."""

    def differs(self, game: Game, edition: str) -> bool:
        return any(map(game.properties.is_on, (self.name, *self.implied_by))) != (edition in self.editions)


class Feature(Struct, forbid_unknown_fields=True):
    """Options that we do not play. With no text, they make no difference of their own."""

    of: str
    options: str
    """Patterns, with commas between."""
    topic: str = ""
    text: str = ""
    when: tuple[str, ...] = ()
    """TripleA too ignores them unless one of these properties is true."""
    usual: tuple[str, ...] = ()
    """Values that change nothing."""

    def matters(self, game: Game, value: str) -> bool:
        switched_on = not self.when or any(map(game.properties.is_on, self.when))
        return bool(self.text) and switched_on and value not in self.usual


class Known(Struct, forbid_unknown_fields=True):
    switch: list[Switch]
    feature: list[Feature]


@cache
def known() -> Known:
    files = (resources.files(__package__).joinpath(name) for name in ("switches.toml", "features.toml"))
    return msgspec.toml.decode("\n".join(file.read_text(encoding="utf-8") for file in files), type=Known)


@lru_cache(maxsize=1024)
def _feature(kind: str, option: str) -> Feature | None:
    return next((each for pattern, each in _patterns(kind) if fnmatchcase(option, pattern)), None)


@lru_cache(maxsize=64)
def _patterns(kind: str) -> list[tuple[str, Feature]]:
    features = (feature for feature in known().feature if feature.of.lower() == kind)
    return [(" ".join(pattern.lower().split()), each) for each in features for pattern in each.options.split(",")]


def nearest_edition(game: Game) -> str:
    if game.properties.flag("WW2V3"):
        return "anniversary"
    if game.properties.flag("WW2V2"):
        return "revised"
    return min(EDITIONS, key=lambda edition: sum(switch.differs(game, edition) for switch in known().switch))


def compare(game: Game, edition: str, in_play: Collection[str]) -> None:
    """`in_play` holds the traits and stats that some unit has."""
    for switch in known().switch:
        game.properties.text(switch.name)
        if switch.differs(game, edition) and (switch.needs is None or switch.needs in in_play):
            where = "here, but not in the map" if edition in switch.editions else "in the map, but not here"
            game.notes.add(switch.topic, f"{where}, {switch.text}", source=switch.name)


def list_the_rest(game: Game, idle_units: Collection[str]) -> None:
    for kind, subjects in game.attachments.items():
        for subject, named in subjects.items():
            if not (kind == "unit" and subject in idle_units):
                for name, options in named.items():
                    _list(game, _sort(kind, name), options)
    _list(game, "game", game.properties)
    for parent, tags in ELEMENTS.items():
        for node in game.root.all(parent) if parent else [game.root]:
            for tag in dict.fromkeys(child.tag for child in node.children if child.tag not in tags.split()):
                game.notes.add("Unknown", "parts of the file are not read", f"<{tag}>")


def _sort(kind: str, name: str) -> str:
    """TripleA keeps three things in one kind of attachment, and tells them by name."""
    if kind != "rules" or name.startswith("rules"):
        return kind
    return "objective" if name.startswith("objective") else "condition"


def _list(game: Game, kind: str, options: Options) -> None:
    for option in options.left():
        feature = _feature(kind, option.name.lower())
        if feature is None and not _patterns(kind):
            game.notes.add("Unknown", f"attachments of the kind “{kind[:80]}” have no effect", options.subject)
        elif feature is None:
            what = "map's own setting" if kind == "game" else f"{kind} option"
            game.notes.add("Unknown", f"the {what} “{option.name[:80]}” has no effect", options.subject)
        elif feature.matters(game, option.value):
            source = f"{feature.of}Attachment" if feature.options == "*" else option.name
            game.notes.add(feature.topic, feature.text, options.subject, source=source)
