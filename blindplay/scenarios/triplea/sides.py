"""Who plays: teams from alliances or relationships, and the order of turns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from blindplay.engine.errors import Malformed
from blindplay.scenarios.sense import NO_TEAM_IDS
from blindplay.scenarios.triplea.document import Node
from blindplay.scenarios.triplea.game import Game
from blindplay.strategic.scenario import LONGEST_NAME, NEUTRAL
from blindplay.typed.spelling import folded

USUAL_TURN = ["purchase", "move", "battle", "move", "place"]
ALIASES = {"nopupurchase": "purchase", "noaircheckplace": "place"}
ROUTINE = {"initialization", "init", "endround", "bidplace", "bidpurchase", "technology", "techactivation"}
NO_INCOME = ("Money", "powers that earn nothing in the map collect their income like any other")
UNPLAYED = {
    "politics": ("Politics", "there is no phase for politics"),
    "useraction": ("Scripts", "there is no phase for special actions"),
    "specialmove": ("Turns", "there is no phase for airborne moves"),
    "randomstart": ("Set-up", "territories are not picked or dealt out at the start"),
    "nopuendturn": NO_INCOME,
}
FOLLOWS_THE = re.compile(
    r"(?i)(s|ese|ish|french|dutch|entente|alliance|league|empire|union|coalition|pact|horde|republic|kingdom|"
    r"federation|confederacy|commonwealth|north|south|east|west)$"
)
CONSCRIPTION = "Production Per Valued Territory Restricted"
FORUM_PROPERTIES = ("skipposting", "turnsummaryplayers")


class Sides(NamedTuple):
    teams: dict[str, str]
    alliances: dict[str, str]
    """What the file calls each team."""
    team_of: dict[str, str]
    """Every player: those with a turn first, in its order."""
    phases: dict[str, list[str]]
    """Of the players with a turn."""


def read(game: Game) -> Sides:
    phases = _phases(game)
    order = [*phases, *(player for player in game.players if player not in phases)]
    alliance_of = _alliances(game, order)
    ids: dict[str, str] = {}
    for alliance in dict.fromkeys(alliance_of[player] for player in phases):
        ids[alliance] = _id(alliance, [*ids.values(), *NO_TEAM_IDS])
    if len(ids) < 2:
        raise Malformed("It does not have two sides that take turns against each other.")
    team_of = {player: ids.get(alliance_of[player], NEUTRAL) for player in order}
    names = {team: _title(alliance.replace("_", " ").strip() or team) for alliance, team in ids.items()}
    return Sides(names, {team: alliance for alliance, team in ids.items()}, team_of, phases)


def _title(name: str) -> str:
    """To follow "the", as a team's name does in every message."""
    name = re.sub(r"(?i)^the +", "", name)[: LONGEST_NAME - 5].strip()
    return name if FOLLOWS_THE.search(name) else f"{name} side"


def _id(name: str, taken: list[str]) -> str:
    stem = re.sub("[^a-z0-9]", "", folded(name)).lstrip("0123456789")[:18] or "team"
    return next(each for number in range(1, 100) if (each := stem + str(number) * (number > 1)) not in taken)


def _steps(game: Game) -> Iterator[tuple[Node, str, str]]:
    """Each with the class that plays it, and its kind."""
    classes = {node["name"]: node["javaclass"].rpartition(".")[2] for node in game.root.all("gameplay/delegate")}
    for step in game.root.all("gameplay/sequence/step"):
        delegate = classes.get(step["delegate"], step["delegate"])
        yield step, delegate, delegate.lower().removesuffix("delegate")


def having(game: Game, phase: str) -> set[str]:
    return {step["player"] for step, _, kind in _steps(game) if kind == phase}


def _phases(game: Game) -> dict[str, list[str]]:
    steps = []
    for step, delegate, written in _steps(game):
        kind, player = ALIASES.get(written, written), step["player"]
        if kind in ROUTINE:
            continue
        if kind in UNPLAYED:
            game.notes.add(*UNPLAYED[kind], player, source=delegate)
        elif kind not in (*USUAL_TURN, "endturn"):
            game.notes.add("Unknown", "a phase of the map's own is not played", step["name"], source=delegate)
        elif game.knows(player, game.players):
            steps.append((player, kind))
            if step["maxruncount"] not in ("", "0", "-1"):
                game.notes.add("Turns", "phases that the map plays only a few times come every round", player)
        for each in step.all("stepproperty"):
            if each["name"].lower() not in FORUM_PROPERTIES:
                game.notes.add("Turns", "phases have no special settings", player, source=each["name"])
    movers = dict.fromkeys(player for player, kind in steps if kind == "move")
    for player in movers:
        _compare_income(game, player, [kind for whose, kind in steps if whose == player and kind != "place"])
    steps = [(player, kind) for player, kind in steps if kind != "endturn"]
    phases = {player: [kind for whose, kind in steps if whose == player] for player in movers}
    _compare(game, phases, Counter(player for player, _ in groupby(player for player, _ in steps)))
    return phases


def _compare_income(game: Game, player: str, phases: list[str]) -> None:
    if "endturn" not in phases:
        game.notes.add(*NO_INCOME, player)
    elif "endturn" in phases[:-1]:
        game.notes.add("Money", "a power collects its income once a round, at the end of its turn", player)


def _compare(game: Game, phases: dict[str, list[str]], stretches: Counter[str]) -> None:
    conscripts = having(game, "nopupurchase") if game.properties.is_on(CONSCRIPTION) else set()
    for player, node in game.players.items():
        if player in conscripts and not game.attached("rules", player).peek("productionPerXTerritories"):
            game.notes.add("Building", "no power gets free units for its territories", player, source=CONSCRIPTION)
        if player not in phases:
            if player in stretches:
                game.notes.add("Turns", "a power that never moves takes no turn, and so buys nothing", player)
            continue
        if [kind for kind in phases[player] if kind in ("move", "battle")] != USUAL_TURN[1:4]:
            game.notes.add(
                "Turns", "each power has one combat move, one combat and one non-combat move a round", player
            )
        elif "purchase" in phases[player] and phases[player] != USUAL_TURN:
            game.notes.add("Turns", "a power buys before it moves, and places its new units last", player)
        if stretches[player] > 1:
            game.notes.add("Turns", "powers that share a turn in the map take theirs one after the other", player)
        if node["defaulttype"].lower() not in ("", "human"):
            game.notes.add("Turns", "powers that the map leaves to the computer need a player", player)


def _alliances(game: Game, players: list[str]) -> dict[str, str]:
    """A player in no alliance is a side of its own."""
    members: dict[str, set[str]] = {}
    for node in game.root.all("playerlist/alliance"):
        if game.knows(node["player"], game.players):
            members.setdefault(node["alliance"], set()).add(node["player"])
    relationships = list(game.root.all("initialize/relationshipinitialize/relationship"))
    if relationships:
        game.notes.add(
            "Politics", "there are no relationships but ally and enemy, and every team is at war from the start"
        )
        members = members if len(members) > 1 else _friends(game, relationships)
    # An alliance that takes in everybody says nothing of who fights whom, if others divide them.
    ranked = sorted(members, key=lambda name: (len(members[name]) == len(players), -len(members[name])))
    alliance_of = {player: next((name for name in ranked if player in members[name]), player) for player in players}
    if any(len({alliance_of[player] for player in group}) > 1 for group in members.values()):
        game.notes.add("Politics", "each power is on one team, though the map has some in several alliances")
    return alliance_of


def _friends(game: Game, relationships: list[Node]) -> dict[str, set[str]]:
    """Each player with those that it starts allied to."""
    friends = {player: {player} for player in game.players}
    for node in relationships:
        pair = {node["player1"], node["player2"]}
        archetype = game.attached("relationshiptype", node["type"]).peek("archeType").lower()
        if pair <= friends.keys() and (archetype == "allied" or node["type"] == "default_allied_relation"):
            for player in pair:
                friends[player] |= pair
    return friends
