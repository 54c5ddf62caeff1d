"""Money: what each player starts with, and what it can buy at what price."""

import math

from blindplay.scenarios.triplea.document import Node
from blindplay.scenarios.triplea.game import Game
from blindplay.strategic.scenario import MOST_IPCS

MONEY = ("pus", "ipcs")
TOKENS = "techtokens"
OTHER_RESOURCES = ("Money", "there is one currency, and no extra resource is earned or spent")


def treasuries(game: Game) -> dict[str, int]:
    for node in game.root.all("resourcelist/resource"):
        if node["name"].lower() not in (*MONEY, TOKENS):
            game.notes.add(*OTHER_RESOURCES, node["name"])
    ipcs = dict.fromkeys(game.players, 0)
    for node in game.root.all("initialize/resourceinitialize/resourcegiven"):
        player, resource = node["player"], node["resource"].lower()
        if resource in MONEY and game.knows(player, game.players):
            ipcs[player] = min(ipcs[player] + game.count(node, "quantity", player), MOST_IPCS)
        elif resource == TOKENS and game.count(node, "quantity", player):
            game.notes.add("Research", "no power starts with research tokens", player)
    return ipcs


def price_lists(game: Game, buyers: list[str]) -> dict[str, dict[str, int]]:
    """By player and unit."""
    rules = {node["name"]: node for node in game.root.all("production/productionrule")}
    frontiers = {
        node["name"]: [each["name"] for each in node.all("frontierrules")]
        for node in game.root.all("production/productionfrontier")
    }
    if game.properties.flag("Use Destroyers and Artillery") and not game.properties.is_on("WW2V2"):
        frontiers.get("production", []).extend(name for name in ("buyArtillery", "buyDestroyer") if name in rules)
    chosen = {node["player"]: node["frontier"] for node in game.root.all("production/playerproduction")}
    offers: dict[str, tuple[str, int] | None] = {}
    lists: dict[str, dict[str, int]] = {}
    for frontier in dict.fromkeys(chosen[player] for player in buyers if player in chosen):
        prices = lists[frontier] = {}
        for name in frontiers[frontier] if game.knows(frontier, frontiers) else ():
            if name not in offers:
                offers[name] = _offer(game, rules[name]) if game.knows(name, rules) else None
            if offer := offers[name]:
                unit, price = offer
                prices[unit] = min(price, prices.get(unit, price))
    if any(game.count(cost, "quantity", "repairs") != 1 for cost in game.root.all("production/repairrule/cost")):
        game.notes.add("Money", "repairs have the edition's price, and not the map's", source="repairRule")
    return {player: lists[chosen[player]] for player in buyers if player in chosen}


def _offer(game: Game, rule: Node) -> tuple[str, int] | None:
    name, results, costs = rule["name"], list(rule.all("result")), list(rule.all("cost"))
    if len(results) != 1 or results[0]["resourceorunit"] not in game.units:
        game.notes.add("Money", "only single units are for sale, and no resources or mixed lots", name)
        return None
    unit = results[0]["resourceorunit"]
    ipcs = min(
        sum(game.count(cost, "quantity", name) for cost in costs if cost["resource"].lower() in MONEY), MOST_IPCS
    )
    if not ipcs:
        game.notes.add("Money", "units that cost no money in the map are not for sale", unit)
        return None
    if any(cost["resource"].lower() not in MONEY for cost in costs):
        game.notes.add("Money", "units that also cost other resources are sold for their money alone", unit)
    if (lot := game.count(results[0], "quantity", name) or 1) > 1:
        game.notes.add("Money", "units that come in lots are sold singly, at a price rounded up", unit)
    return unit, math.ceil(ipcs / lot)
