"""Unit types: TripleA's options as our stats and traits."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import structs

from blindplay.scenarios.forces import TRAITS
from blindplay.scenarios.triplea.game import Game, Options
from blindplay.scenarios.triplea.rules import nearest_edition
from blindplay.strategic.scenario import FARTHEST_MOVE, LONGEST_NAME, TALLEST_STACK, Design
from blindplay.strategic.units import Trait

OUR_WORDS = {"armour": "tank", "armor": "tank", "aagun": "aa gun"}
FLAGS = {
    "canBlitz": Trait.BLITZES,
    "artillery": Trait.SUPPORTS,
    "artillerySupportable": Trait.SUPPORTED,
    "isStrategicBomber": Trait.RAIDS,
    "canBombard": Trait.BOMBARDS,
    "isDestroyer": Trait.ANTI_SUB,
    "isSub": Trait.SUBMERGES,
    "isFactory": Trait.FACTORY,
    "canProduceUnits": Trait.FACTORY,
}
AA_FLAGS = ("isAA", "isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")
SUB_FLAGS = ("canEvade", "isFirstStrike", "canMoveThroughEnemies", "canBeMovedThroughByEnemies", "canNotTarget")
"""Newer maps spell `isSub` out."""


def names(units: Iterable[str], taken: Collection[str]) -> dict[str, str]:
    """As they are written in a sentence: `aaGun` is `aa gun`. None is one of those `taken`, or like another."""
    found: dict[str, str] = {}
    for unit in units:
        words = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", unit).lower().split()) or "unit"
        stem = OUR_WORDS.get(words, words)[: LONGEST_NAME - 10].strip()
        choices = (stem if n == 0 else f"{stem} unit" if n == 1 else f"{stem} unit {n}" for n in range(1000))
        found[unit] = next(each for each in choices if each not in taken and each not in found.values())
    return found


def plural(name: str) -> str | None:
    if re.search("(fantry|valry|tillery|men|s|inf|[^a-z])$", name):
        return name + "es" if name.endswith("ss") else name
    for ending, many in ((r"(?<!hu)(?<!sha)man", "men"), ("(?<=[^aeiou])y", "ies"), ("(?<=[cs]h)|(?<=x)", "es")):
        if re.search(f"(?:{ending})$", name):
            return re.sub(f"(?:{ending})$", many, name, count=1)
    return None


def designs(game: Game, units: list[str], price_lists: Iterable[Mapping[str, int]], dice: int) -> dict[str, Design]:
    """Each costs what most of its buyers pay."""
    prices: dict[str, Counter[int]] = {unit: Counter() for unit in units}
    for price_list in price_lists:
        for unit, price in price_list.items():
            prices[unit][price] += 1
    options = {unit: game.attached("unit", unit) for unit in units}
    deck_space = {unit: space for unit in units if (space := options[unit].number("carrierCost", -1, -1)) >= 0}
    smallest = max(min(deck_space.values(), default=1), 1)
    if odd := [unit for unit, space in deck_space.items() if space != smallest]:
        game.notes.add("Units", "every plane takes the same room on a carrier", *odd, source="carrierCost")
    found = {}
    for unit in units:
        design = _design(game, options[unit], dice, carrier_based=unit in deck_space)
        worth = max(options[unit].number("tuv", 0, -1), 0) or max(design.attack + design.defence, 1)
        cost = prices[unit].most_common(1)[0][0] if prices[unit] else worth
        found[unit] = structs.replace(design, cost=cost, deck=design.deck // smallest)
    if any(Trait.RAIDS in design.traits for design in found.values()):
        for unit, design in found.items():
            if Trait.FACTORY in design.traits and not any(map(options[unit].is_on, ("isFactory", "canBeDamaged"))):
                game.notes.add("Battles", "every unit that builds others can be raided", unit, source="canBeDamaged")
    return found


def _design(game: Game, options: Options, dice: int, *, carrier_based: bool) -> Design:
    domain: Literal["land", "sea", "air"]
    domain = "sea" if options.flag("isSea") else "air" if options.flag("isAir") else "land"
    if beached := domain == "sea" and not game.seas:
        game.notes.add("Units", "the map has no sea, so its ships are land units that never move", options.subject)
        domain = "land"
    attack, defence = (options.number(name, high=dice) for name in ("attack", "defense"))
    rolls = options.number("attackRolls", 1, high=20)
    attack, defence = attack * bool(rolls), defence * (options.peek("defenseRolls") != "0")
    if options.peek("defenseRolls") in ("0", "1") or not defence:
        options.text("defenseRolls")
    traits = _traits(game, options, domain, armed=bool(attack), carrier_based=carrier_based)
    flak = _flak(game, options, dice) if domain == "land" and not (attack or defence or Trait.FACTORY in traits) else 0
    move = options.number("movement", high=FARTHEST_MOVE) * (not beached)
    if Trait.FACTORY in traits and move:
        game.notes.add("Building", "units that build others never move", options.subject)
    hits = _hits(game, options, passive=domain == "land" and not (attack or defence), gun=bool(flak))
    hold, deck = (options.number(name, 0, -1, TALLEST_STACK) for name in ("transportCapacity", "carrierCapacity"))
    if domain != "sea" and (deck > 0 or (hold > 0 and domain == "land")):
        game.notes.add("Movement", "only ships carry other units", options.subject)
    size = options.number("transportCost", -1, -1, TALLEST_STACK)
    if size == 0 and domain == "land" and move:
        game.notes.add("Movement", "every unit takes some room on a transport", options.subject, source="transportCost")
    output = options.number("canProduceXUnits", -1, -1, TALLEST_STACK)
    limit = (
        options.number("maxBuiltPerPlayer", -1, -1, TALLEST_STACK) if options.peek("maxBuiltPerPlayer") != "0" else 0
    )
    if options.peek("bombard") in ("-1", str(attack)) or Trait.BOMBARDS not in traits:
        options.text("bombard")
    return Design(
        domain=domain,
        cost=1,
        attack=attack,
        defence=defence,
        move=0 if Trait.FACTORY in traits else move,
        traits=tuple(map(str, [*traits, *[Trait.ANTI_AIR] * bool(flak)])),
        hits=hits,
        shots=max(rolls, 1),
        flak=flak or 1,
        supports=max(options.number("unitSupportCount", 1, -1, 20), 1),
        size=1 if domain != "land" else 0 if size < 0 or not move else max(size, 1),
        hold=max(hold, 0) if domain == "sea" else 0,
        deck=max(deck, 0) if domain == "sea" else 0,
        output=output if output >= 0 and Trait.FACTORY in traits else None,
        limit=limit if limit > 0 else None,
    )


def _traits(game: Game, options: Options, domain: str, *, armed: bool, carrier_based: bool) -> list[Trait]:
    traits = []
    for flag, trait in FLAGS.items():
        if options.flag(flag) and TRAITS[trait] in (None, domain):
            traits.append(trait)
        elif options.flag(flag) and trait != Trait.BLITZES:  # ships and planes have no use for it
            game.notes.add("Units", f"only {TRAITS[trait]} units can be “{trait}”", options.subject, source=flag)
    if domain == "sea" and options.is_on("canEvade") and options.is_on("isFirstStrike"):
        traits.append(Trait.SUBMERGES)
    if Trait.SUBMERGES in traits:
        options.taken.update(flag.lower() for flag in SUB_FLAGS)
        planes, spared_by = _planes(game), set(options.names("canNotBeTargetedBy"))
        spares = planes if options.is_on("isSub") else set(options.names("canNotTarget"))
        if spares != planes or (spared_by and spared_by != planes):
            text = "subs hit every ship and no plane, and are safe from no ship and from all planes or none"
            game.notes.add(
                "Battles", text, options.subject, source="canNotTarget" if spares != planes else "canNotBeTargetedBy"
            )
        if spared_by & planes or game.properties.flag("Air Attack Sub Restricted"):
            traits.append(Trait.EVASIVE)
    carries = domain == "sea" and options.peek("transportCapacity") not in ("", "-1")
    if carries and not options.flag("isCombatTransport") and game.properties.flag("Transport Casualties Restricted"):
        if armed or options.peek("defense") not in ("", "0"):
            game.notes.add("Battles", "armed transports can be taken as casualties at any time", options.subject)
        else:
            traits.append(Trait.DEFENCELESS)
    if carrier_based and domain == "air":
        traits.append(Trait.CARRIER_BASED)
    return list(dict.fromkeys(traits))


def _planes(game: Game) -> set[str]:
    return {unit for unit in game.units if game.attached("unit", unit).is_on("isAir")}


def _flak(game: Game, options: Options, dice: int) -> int:
    """What a gun hits planes on, or 0 if it is not one."""
    targets = [game.attached("unit", each) for each in options.peek("targetsAA").split(":")[:500] if each]
    if not any(map(options.is_on, AA_FLAGS[:2])) or not all(each.is_on("isAir") for each in targets):
        return 0
    options.taken.update(flag.lower() for flag in (*AA_FLAGS, "typeAA", "mayOverStackAA", "isAAmovement", "isRocket"))
    if not (options.is_on("isAA") or options.is_on("isAAforBombingThisUnitOnly")):
        game.notes.add("Battles", "anti-aircraft guns fire at raids as well as at attacks", options.subject)
    overflights = not game.properties.is_on("AA Territory Restricted") and nearest_edition(game) != "anniversary"
    if overflights and not (options.is_on("isAA") or options.is_on("isAAforFlyOverOnly")):
        game.notes.add("Battles", "anti-aircraft guns also fire at planes that pass over", options.subject)
    if {each.subject for each in targets} >= _planes(game):
        options.text("targetsAA")
    needs, sides = options.number("attackAA", 1), options.number("attackAAmaxDieSides", dice, -1)
    sides = sides if sides > 0 else dice
    if needs * dice % sides:
        game.notes.add("Battles", "anti-aircraft fire is rounded to the game's dice", options.subject)
    for name, usual in (("maxAAattacks", "-1"), ("maxRoundsAA", "1")):
        if options.peek(name) == usual:
            options.text(name)
    return needs and min(max(round(needs * dice / sides), 1), dice)


def _hits(game: Game, options: Options, *, passive: bool, gun: bool) -> int:
    hits = max(options.number("hitPoints", 2 if options.flag("isTwoHit") else 1, high=20), 1)
    if options.subject == "battleship" and (hits > 1) != game.properties.flag("Two hit battleship"):
        hits = 1 if hits > 1 else 2
    captured = options.flag("isInfrastructure") or options.is_on("isFactory") or options.is_on("isAA")
    if gun and not captured:
        game.notes.add("Battles", "anti-aircraft guns are captured, and never taken as casualties", options.subject)
    if captured and not passive:
        text = "ships, planes and armed units that the map has captured are casualties like any other"
        game.notes.add("Battles", text, options.subject, source="isInfrastructure")
    return 0 if gun or (captured and passive) else hits
