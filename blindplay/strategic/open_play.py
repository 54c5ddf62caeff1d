"""Open play: the edition's own rules, with everything on the table."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Sighting
from blindplay.engine.packs import Pack, Setting, after, before
from blindplay.strategic.battle.combat import FindContacts
from blindplay.strategic.economy.purchase import PurchaseUnits
from blindplay.strategic.movement import plain_sight
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import RESERVE, Unit

FOG = Setting("fog", "Fog of war", {"on": "Played blind, with spies", "off": "Open play: both teams see everything"})


def sightings(referee: Referee, team: str) -> list[Sighting]:
    """The enemy as it stands, in the form that the odds and the piece lists read."""
    enemies: dict[str, list[Unit]] = {}
    for unit in referee.units.values():
        if referee.team_of(unit) != team:
            enemies.setdefault(unit.zone, []).append(unit)
    return [
        _sighting(referee, zone, enemies.get(zone, []))
        for zone in sorted(referee.board.zones)
        if zone in enemies or referee.is_hostile(zone, team) or referee.board.is_sea(zone)
    ]


def _sighting(referee: Referee, zone: str, units: list[Unit]) -> Sighting:
    seen = referee.seen_exactly(units)
    return Sighting(zone, "exact", "in the open", referee.game.state.date, seen, referee.named(units) or "nothing")


class ShowPurchase(Step, tag="open.show_purchase"):
    def run(self, referee: Referee, /) -> Steps:
        waiting = referee.named(unit for unit in referee.at(RESERVE) if unit.power in referee.movers)
        for team in referee.rules.enemies_of(referee.team) if waiting else ():
            text = f"{referee.power} will place {waiting}."
            referee.game.tell(team, "purchase", text, kind="purchase", rule="CORE-BUY-1")
        return None


PACK = Pack(
    "open",
    when={FOG.name: "off"},
    settings=[FOG],
    edits=[after("turn", PurchaseUnits, ShowPurchase), before("combat", FindContacts, plain_sight.FightWhereTheyLie)],
    adds=plain_sight.ADDS,
)
