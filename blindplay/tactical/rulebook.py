"""One skirmish's map and settings."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from blindplay.engine.packs import Pack, Setting
from blindplay.engine.rules import Rules
from blindplay.tactical import armies
from blindplay.tactical.board import Board, Map
from blindplay.tactical.cards import Card

TEAMS = {"axis": "Axis", "allies": "Allies"}
WEST = "axis"

LIMIT = Setting("limit", "Cost limit", {str(n): f"{n} points" for n in (armies.USUAL_LIMIT, 50, 75, 150, 200, 300)})
AIRCRAFT = Setting("aircraft", "Aircraft", {"on": "Allowed", "off": "Banned, with their two phases"})
CARDS = Setting("cards", "Cards", {"own": "A side may bring its own", "standard": "Only the standard cards"})

_board = lru_cache(maxsize=16)(Board)
"""Games on one map share its lines of sight."""


class Rulebook(Rules):
    def __init__(self, drawn: Map, packs: Sequence[Pack], settings: Mapping[str, str]) -> None:
        super().__init__(TEAMS, packs, settings)
        self.map, self.board = drawn, _board(drawn)
        self.limit = int(self.settings[LIMIT.name])
        self.aircraft = self.settings[AIRCRAFT.name] == "on"
        self.own_cards = self.settings[CARDS.name] == "own"
        self.homes = {team: self.board.home(west=team == WEST) for team in self.teams}
        self.halves = {team: self.board.half(west=team == WEST) for team in self.teams}

    def enemy_of(self, team: str) -> str:
        return next(other for other in self.teams if other != team)

    def check_army(self, units: Mapping[str, int], own: Sequence[Card] = ()) -> armies.Verdict:
        standard = armies.standard_cards()
        verdict = armies.check(units, [*standard, *own], self.limit, aircraft=self.aircraft)
        army, _ = armies.roster(units, [*standard, *own])
        if not self.own_cards and (strange := [card.name for card in army if card not in standard]):
            problem = f"This game is played with the standard cards, and these are your own: {', '.join(strange)}."
            return armies.Verdict(False, verdict.cost, [*verdict.problems, problem])
        return verdict

    @cached_property
    def ready_made(self) -> dict[str, dict[str, int]]:
        """Each is taken as many times over as the limit allows. The fullest come first."""
        scaled = {}
        for title, units in armies.ready_made().items():
            times = int(self.limit // self.check_army(units).cost)
            scaled[title] = {name: count * times for name, count in units.items()}
        verdicts = {title: self.check_army(units) for title, units in scaled.items()}
        fullest = sorted(scaled, key=lambda title: -verdicts[title].cost)
        return {title: scaled[title] for title in fullest if verdicts[title].legal}
