"""The skirmish as the kernel meets it: its world, and the pictures drawn of that."""

from collections.abc import Collection
from copy import copy
from typing import Any

import msgspec

from blindplay.engine.game import Game
from blindplay.engine.rules import AnyView
from blindplay.engine.stories import Gauge, Topic
from blindplay.tactical import armies, chronicle, fog
from blindplay.tactical.cards import ABILITIES
from blindplay.tactical.facts import Briefing, ChosenSetting, HexFacts
from blindplay.tactical.phases import Phase
from blindplay.tactical.position import Intelligence, Situation, World
from blindplay.tactical.referee import Referee
from blindplay.tactical.rulebook import Rulebook


class SkirmishRules(Rulebook):
    world_type = World
    picture_type = Situation

    def new_world(self) -> World:
        return World(
            cards={team: {} for team in self.teams},
            intelligence={team: Intelligence() for team in self.teams},
            lost={team: [] for team in self.teams},
        )

    def referee(self, game: Game[Any, World]) -> Referee:
        return Referee(game)

    def picture(self, game: Game[Any, World], team: str) -> Situation:
        """Whatever is of the enemy is sorted by how it looks, since its true order would tell of ids and of time."""
        world, enemy = game.world, self.enemy_of(team)
        picture, known = _forces(world, [team]), world.intelligence[team]
        found = (msgspec.structs.replace(each, id="") for each in world.obstacles if each.id in known.obstacles)
        picture.obstacles += sorted(found, key=lambda each: each.place)
        picture.cards[enemy] = {name: world.cards[enemy][name] for name in known.cards}
        picture.enemies = list(fog.contacts(known).values())
        picture.markers = sorted(map(copy, known.markers), key=lambda each: (each.looks, each.date.turn))
        picture.tracks = sorted(msgspec.structs.replace(each, path=list(each.path)) for each in known.tracks)
        picture.visible, picture.lost[enemy] = list(known.visible), sorted(known.kills)
        return picture

    def truth(self, game: Game[Any, World]) -> Situation:
        picture = _forces(game.world, self.teams)
        picture.visible = sorted(self.board.axial)
        return picture

    def describe(self) -> Briefing:
        board, drawn = self.board, self.map
        settings = [(setting, self.settings[setting.name]) for setting in self.choices]
        return Briefing(
            name=drawn.name,
            teams=self.teams,
            zones={name: HexFacts(q, r, board.ground[name]) for name, (q, r) in board.axial.items()},
            roads=drawn.roads,
            streams=drawn.streams,
            hedges=drawn.hedges,
            objective=drawn.objective,
            homes=self.homes,
            limit=self.limit,
            aircraft=self.aircraft,
            own_cards=self.own_cards,
            cards=list(armies.standard_cards()),
            abilities={name: ability.meaning for name, ability in ABILITIES.items()},
            armies=self.ready_made,
            phases=[step.title for step in self.flows["turn"] if issubclass(step, Phase)],
            settings=[ChosenSetting(each.name, each.label, value, each.values[value]) for each, value in settings],
            forms=self.forms(),
        )

    def topics(self) -> list[Topic]:
        return chronicle.TOPICS

    def gauges(self) -> list[Gauge]:
        return chronicle.GAUGES

    def mistakes(self, truth: Situation, view: AnyView) -> dict[str, chronicle.Misreading]:
        return chronicle.mistakes(truth, view.position, view.team)


Skirmish = Game[SkirmishRules, World]


def _forces(world: World, teams: Collection[str]) -> Situation:
    return Situation(
        phase=world.phase,
        first=world.first,
        acting=world.acting,
        cards={team: dict(world.cards[team]) for team in teams},
        units={unit.id: unit.copy() for unit in world.units.values() if unit.team in teams},
        obstacles=[copy(obstacle) for obstacle in world.obstacles if obstacle.team in teams],
        lost={team: sorted(world.lost[team]) for team in teams},
    )
