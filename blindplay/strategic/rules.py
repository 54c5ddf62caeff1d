"""The board game as the kernel meets it: its world, and the pictures drawn of that."""

import copy
from collections.abc import Callable, Iterable
from typing import Any

from blindplay.engine.game import Game
from blindplay.engine.knowledge import Sighting
from blindplay.engine.packs import Slot
from blindplay.engine.rules import AnyView
from blindplay.engine.stories import Gauge, Topic
from blindplay.strategic import beliefs, changes, chronicle, goals, open_play
from blindplay.strategic.battle.account import account
from blindplay.strategic.facts import LESSONS, Facts, SettingFacts, ZoneFacts
from blindplay.strategic.position import Fixture, Picture, Treasury, World
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.turn import Phase, phase_title

FIXTURES = Slot[Callable[[Referee, str | None], Iterable[Fixture]]]("the fixtures that a team knows, or with none all")


class StrategicRules(Rulebook):
    world_type = World
    picture_type = Picture

    @property
    def fog(self) -> bool:
        return self.settings.get(open_play.FOG.name) != "off"

    def new_world(self) -> World:
        return World(
            owners={name: zone.owner for name, zone in self.board.zones.items() if zone.owner and zone.kind == "land"},
            treasuries={name: Treasury(power.ipcs) for name, power in self.powers.items()},
            units={},
        )

    def referee(self, game: Game[Any, World]) -> Referee:
        return Referee(game)

    def picture(self, game: Game[Any, World], team: str) -> Picture:
        referee, world = game.referee, game.world
        picture = _picture(world, self.powers_of(team))
        picture.factories = list(world.factories_seen.get(team, ()))
        picture.enemy_technologies = copy.deepcopy(world.technologies_seen.get(team, {}))
        picture.fixtures = self.fixtures(referee, team if self.fog else None)
        if not self.fog:
            picture.treasuries = {power: copy.copy(treasury) for power, treasury in world.treasuries.items()}
            picture.enemies = {unit.id: unit.copy() for unit in world.units.values() if unit.id not in picture.units}
        if world.moving is None or referee.team == team or not self.fog:
            picture.phase, picture.acting = phase_title(game.state.phase), world.acting
        if world.moving is not None:  # before the first turn, ships pass each other unseen (OPEN-4)
            kept = world.turn.contacts
            picture.contacts = list(kept[team]) if team in kept else referee.contacts(team)
        fighting = [*world.battle.attacker.units, *world.battle.defender.units] if world.battle else []
        for sub in world.turn.subs.values():
            if sub.id in picture.units and sub.id not in fighting:
                picture.units[sub.id] = sub.copy()
        if world.battle and team in (world.battle.attacker.team, world.battle.defender.team):
            picture.battle = account(referee, world.battle)
        return picture

    def sightings(self, game: Game[Any, World], team: str) -> list[Sighting]:
        return super().sightings(game, team) if self.fog else open_play.sightings(game.referee, team)

    def truth(self, game: Game[Any, World]) -> Picture:
        picture = _picture(game.world, self.powers)
        picture.phase, picture.acting = phase_title(game.state.phase), game.world.acting
        picture.battle = account(game.referee, game.world.battle) if game.world.battle else None
        picture.fixtures = self.fixtures(game.referee, None)
        return picture

    def fixtures(self, referee: Referee, team: str | None) -> list[Fixture]:
        return [fixture for known in self.added(FIXTURES) for fixture in known(referee, team)]

    def describe(self) -> Facts:
        settings = [(setting, self.settings[setting.name]) for setting in self.choices]
        return Facts(
            name=self.scenario.name,
            drawing=self.scenario.drawing,
            teams=self.teams,
            powers=self.scenario.powers,
            zones={name: ZoneFacts(z.kind, z.value, z.city, z.borders) for name, z in self.board.zones.items()},
            canals=self.scenario.canals,
            unit_types=list(self.types.values()),
            technologies=list(self.technologies.values()),
            phases=[step.title for step in self.flows["turn"] if issubclass(step, Phase)],
            goals=goals.of(self),
            fog=self.fog,
            fixture_types={fitting.type: fitting.on_border for fitting in self.added(changes.FITTINGS)},
            lasting_damage=bool(self.added(changes.MOST_DAMAGE)),
            settings=[SettingFacts(each.name, each.label, value, each.values[value]) for each, value in settings],
            forms=self.forms(),
            guide=self.added(LESSONS),
            dice=self.dice,
            unsupported=self.scenario.unsupported,
        )

    def topics(self) -> list[Topic]:
        return [*super().topics(), *chronicle.TOPICS]

    def gauges(self) -> list[Gauge]:
        return chronicle.GAUGES

    def mistakes(self, truth: Picture, view: AnyView) -> dict[str, beliefs.Mistake]:
        return beliefs.mistakes(self, truth, view) if self.fog else {}


War = Game[StrategicRules, World]


def _picture(world: World, powers: Iterable[str]) -> Picture:
    treasuries = {power: copy.copy(world.treasuries[power]) for power in powers}
    return Picture(
        moving=world.moving,
        owners=dict(world.owners),
        taken=dict(sorted(world.taken.items())),  # not in the order of capture, which is the order of moves
        treasuries=treasuries,
        units={unit.id: unit.copy() for unit in world.units.values() if unit.power in treasuries},
    )
