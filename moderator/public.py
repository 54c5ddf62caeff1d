"""What a projector or a spectator may see (KNOW-1). Made from the teams' published views, and never from the truth."""

from collections.abc import Sequence
from datetime import datetime

import msgspec
from msgspec import Struct

from blindplay.engine.knowledge import Date
from blindplay.strategic.facts import Facts
from blindplay.strategic.scenario import Power
from moderator.games import all_powers, family_of, rules_of
from moderator.models import Game
from moderator.post import clock
from moderator.reveal.sharing import shared_path


class Verdict(Struct):
    winners: list[str]
    text: str


class PowerStanding(Struct):
    income: int
    cities: list[str]


class Bulletin(Struct):
    """It has no revision and no time of change, which would count hidden things."""

    name: str
    date: Date
    phase: str | None
    """Only where the rules tell it to both teams."""
    moving: str | None
    """A power; with a phase, the team whose part of it is being played."""
    owners: dict[str, str]
    powers: dict[str, PowerStanding]
    halted: bool
    """Every team has been told that the game stands still."""
    due: datetime | None
    clock_paused: bool
    result: Verdict | None
    replay: str | None
    """Its address, once it has been shared."""


class _Position(Struct):
    moving: str | None = None
    acting: str | None = None
    phase: str | None = None
    owners: dict[str, str] = {}


class _Shown(Struct):
    """All that is read of a view."""

    date: Date
    position: _Position
    result: Verdict | None
    halted: str | None = None


def bulletin(game: Game) -> Bulletin:
    facts, powers = rules_of(game.id).describe(), all_powers(game.id)
    published = game.publications.order_by("team").values_list("team", "view")
    views = {team: msgspec.json.decode(view, type=_Shown) for team, view in published}
    shown, deadline = _hindmost(powers, views), clock.read(game.id)
    position, open_phases = shown.position, family_of(game.id).open_phases
    owners = dict(sorted(position.owners.items()))
    return Bulletin(
        name=game.name,
        date=shown.date,
        phase=position.phase if open_phases else None,
        moving=position.acting if open_phases else position.moving,
        owners=owners,
        powers={power.name: _standing(facts, owners, power.name) for power in powers},
        halted=game.paused or all(view.halted for view in views.values()),
        due=deadline.due,
        clock_paused=deadline.paused_at is not None,
        result=shown.result,
        replay=shared_path(game.id) if shown.result else None,
    )


def _hindmost(powers: Sequence[Power], views: dict[str, _Shown]) -> _Shown:
    """The mover's, which a live window holds back (REACT-3). No land changes hands while any view is held."""
    earliest = min(views.values(), key=lambda view: view.date.turn)
    return next((views[power.team] for power in powers if power.name == earliest.position.moving), earliest)


def _standing(facts: Facts, owners: dict[str, str], power: str) -> PowerStanding:
    held = [facts.zones[zone] for zone, owner in owners.items() if owner == power]
    earns = not any(each.name == power and not each.has_turn for each in facts.powers)
    return PowerStanding(sum(zone.value for zone in held if earns), sorted(zone.city for zone in held if zone.city))
