"""The truth, with the means to change it. Only steps are given one."""

from typing import Any

from blindplay.engine.game import Game
from blindplay.tactical.cards import Card
from blindplay.tactical.position import Obstacle, Piece, World
from blindplay.tactical.table import Table


class Referee(Table):
    def __init__(self, game: Game[Any, World]) -> None:
        super().__init__(game.rules, game.world)
        self.game, self.world = game, game.world

    def enlist(self, team: str, card: Card) -> Piece | Obstacle:
        """Off the map. Ids are counted for each side alone."""
        number = self.world.numbered[team] = self.world.numbered.get(team, 0) + 1
        self.world.cards[team][card.name] = card
        if card.type == "obstacle":
            obstacle = Obstacle(id=f"{team}-{number}", team=team, card=card.name, kind=card.abilities[0])
            self.world.obstacles.append(obstacle)
            return obstacle
        unit = Piece(id=f"{team}-{number}", team=team, card=card.name)
        self.units[unit.id] = unit
        return unit

    def enter(self, unit: Piece, name: str) -> None:
        """Stacking looks at who came last (MIN-STK-4)."""
        self.put(unit, name)
        self.world.arrivals = [*(other for other in self.world.arrivals if other != unit.id), unit.id]

    def man_pillboxes(self) -> None:
        """The first soldier to come keeps the pillbox for as long as it stays, and then the next (MIN-OBS-2)."""
        for pillbox in self.world.obstacles:
            if pillbox.kind == "pillbox":
                soldiers = {unit.id: unit for unit in self.stack(pillbox.hex) if not self.is_vehicle(unit)}
                came = dict.fromkeys([*self.world.garrisons.get(pillbox.hex, ()), *soldiers])
                garrison = self.world.garrisons[pillbox.hex] = [each for each in came if each in soldiers]
                if soldiers and not any(unit.sheltered for unit in soldiers.values()):
                    soldiers[garrison[0]].sheltered = True

    def strength(self, team: str) -> float:
        """The cost of what survives, obstacles aside (MIN-WIN-2)."""
        return sum(self.card(unit).cost for unit in self.of(team))

    def holders(self, team: str) -> list[Piece]:
        """Its units on or next to the objective (MIN-WIN-1)."""
        afoot = filter(self.is_afoot, self.of(team))
        return [unit for unit in afoot if self.board.distance(unit.hex, self.board.objective) <= 1]

    def whose(self, unit: Piece) -> str:
        """For the log, and for the purpose of a roll, which must hold no id: its faces may be shown to the enemy."""
        return f"{self.rules.teams[unit.team]} {unit.card} in {unit.hex}"
