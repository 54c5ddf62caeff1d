"""The rules of one game: a family with its packs and settings. They hold nothing secret."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, TypeVar, Union

import msgspec

from blindplay.engine.agenda import Question, Step
from blindplay.engine.errors import Malformed
from blindplay.engine.forms import Form
from blindplay.engine.interventions import INTERVENTIONS, Intervention
from blindplay.engine.knowledge import Record, Sighting
from blindplay.engine.orders import Order, Resign, StandingOrder, Stir
from blindplay.engine.packs import Pack, Slot, choose_settings, compose_flows, in_force
from blindplay.engine.state import State
from blindplay.engine.stories import TOPICS, Gauge, Topic
from blindplay.engine.view import View

T = TypeVar("T")
AnyView = View[Any, Question, StandingOrder, Record]

MOST_ORDERS = 1000


class Rules:
    """A family subclasses this, and gives the packs a flow called `game` to start from."""

    world_type: ClassVar[type]
    picture_type: ClassVar[type]

    def __init__(self, teams: Mapping[str, str], packs: Sequence[Pack], settings: Mapping[str, str]) -> None:
        self.teams = dict(teams)
        """Ids with their names."""
        self.sides = dict(teams)
        """The teams, and any that nobody plays."""
        self.caveats: Sequence[str] = ()
        """How play differs from the game that it was taken from."""
        chosen = choose_settings(packs, settings)
        self.packs, self.choices = in_force(packs, chosen)
        self.settings = {setting.name: chosen[setting.name] for setting in self.choices}
        self.flows = compose_flows(self.packs)
        brought = (order for pack in self.packs for order in pack.orders)
        self.orders: list[type[Order]] = list(dict.fromkeys([Stir, Resign, *brought]))
        self.kinds = {str(order.__struct_config__.tag): order for order in self.orders}
        self.interventions = [*INTERVENTIONS, *(each for pack in self.packs for each in pack.interventions)]
        self._slots: dict[Slot[Any], list[Any]] = {}
        for pack in self.packs:
            for slot, values in pack.adds:
                self._slots.setdefault(slot, []).extend(values)

        # The types of a save depend on the packs, so they are put together at run time.
        state: Any = State
        view: Any = View
        self.order_type: Any = _union(self.orders)
        steps, questions, records = (_union(_family_tree(root)) for root in (Step, Question, Record))
        self.state_decoder = msgspec.json.Decoder(state[self.world_type, steps, self.order_type, records])
        self._view_decoder = msgspec.json.Decoder(view[self.picture_type, questions, self.order_type, records])

    def added(self, slot: Slot[T]) -> list[T]:
        return self._slots.get(slot, [])

    def forms(self) -> list[Form]:
        return [order.form(self) for order in self.orders if issubclass(order, StandingOrder)]

    def read_view(self, encoded: bytes | str) -> AnyView:
        view: AnyView = self._view_decoder.decode(encoded)
        return view

    def read_orders(self, batch: object) -> list[Order]:
        """Turn parsed JSON into orders."""
        if isinstance(batch, list) and len(batch) > MOST_ORDERS:
            raise Malformed(f"A batch holds at most {MOST_ORDERS} orders.")
        try:
            return msgspec.convert(batch, list[self.order_type])  # type: ignore[name-defined]
        except msgspec.ValidationError as error:
            raise Malformed(f"These orders cannot be read: {error}.") from error

    def read_intervention(self, parsed: object) -> Intervention:
        try:
            found: Intervention = msgspec.convert(parsed, _union(self.interventions))
        except msgspec.ValidationError as error:
            raise Malformed(f"This intervention cannot be read: {error}.") from error
        return found

    def new_world(self) -> Any:
        raise NotImplementedError

    def referee(self, game: Any) -> Any:
        """What steps are handed: the game, with the family's own means of reading and changing its world."""
        raise NotImplementedError

    def picture(self, game: Any, team: str) -> Any:
        """Build up a team's own forces and the public facts, sharing nothing mutable with the truth."""
        raise NotImplementedError

    def sightings(self, game: Any, team: str) -> list[Sighting]:
        """What a team knows of the enemy's forces: by zone, newest first."""
        by_zone = game.state.teams[team].sightings
        return [sighting for zone in sorted(by_zone) for sighting in by_zone[zone]]

    def shown_waiting(self, game: Any, team: str, asked: list[str]) -> list[str]:
        """Whom a team sees the game wait for, while these teams are asked."""
        return asked

    def truth(self, game: Any) -> Any:
        """The moderator's picture, in the same shape as a team's."""
        raise NotImplementedError

    def describe(self) -> Any:
        """The public facts that never change during a game, for consoles."""
        raise NotImplementedError

    # For the reveal

    def topics(self) -> list[Topic]:
        """The kinds of story, the most telling first."""
        return self.added(TOPICS)

    def gauges(self) -> list[Gauge]:
        return []

    def mistakes(self, truth: Any, view: AnyView) -> Mapping[str, Any]:
        """Where a team's belief is wrong, by zone."""
        return {}


def _family_tree(root: type[object]) -> Iterator[type]:
    yield root
    for child in root.__subclasses__():
        yield from _family_tree(child)


def _union(types: Any) -> Any:
    return Union[tuple(types)]  # noqa: UP007
