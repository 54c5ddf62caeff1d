"""Bids: IPCs that the teams agree to give one side, which it spends in secret before play."""

from collections.abc import Iterable

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Setting
from blindplay.engine.prompts import Item, Line, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.economy.placement import PlacementPlan
from blindplay.strategic.economy.purchase import PurchasePlan
from blindplay.strategic.plan import Command, Count, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Unit

HIGHEST_BID = 30


def setting(team: str, name: str) -> Setting:
    values = {str(ipcs): f"{ipcs} IPCs" if ipcs else "none" for ipcs in range(HIGHEST_BID + 1)}
    return Setting(f"bid.{team}", f"Bid for the {name}", values)


def _bid(rules: Rulebook, team: str) -> int:
    return int(rules.settings[f"bid.{team}"])


class BidPlan(PurchasePlan):
    stage = "bid"
    title = "Bid"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.left = _bid(rules, self.team)
        self.kept: list[Keep] = []

    def warnings(self) -> list[str]:
        return []


class Keep(Command, frozen=True, tag="keep"):
    """Put `count` IPCs of a bid into a power's treasury."""

    stages = ("bid",)
    power: Name
    count: Count

    def enter(self, plan: BidPlan) -> Line:
        plan.spend(self.power, self.count, f"Cash for {self.power}")
        plan.kept.append(self)
        return Line(f"{self.power} keeps {self.count} IPCs")


class BidPlacementPlan(PlacementPlan):
    stage = "bid_placement"
    title = "Place the Bid"

    def supply(self, unit: Unit, zone: str, named: str | None) -> str:
        if zone not in self._sites(unit):
            where = "a sea zone with a ship" if self.is_ship(unit) else "a territory"
            raise self.refuse(unit, f"cannot go in {zone}: it needs {where} of {unit.power}", "BID-1")
        return zone

    def _sites(self, unit: Unit) -> list[str]:
        if self.is_ship(unit):
            return [ship.zone for ship in self.of(unit.power) if ship.zone and self.is_ship(ship)]
        return [zone for zone, owner in self.picture.owners.items() if owner == unit.power]

    def targets(self, units: list[Unit]) -> Iterable[str]:
        return dict.fromkeys(self._sites(units[0]))

    def _factories_for(self, zone: str) -> list[str]:
        return []

    def suggestion(self) -> Option | None:
        return None

    def review(self) -> None:
        for unit in self.alive(self.ready()):
            if self.reachable([unit.id]):
                raise Illegal(f"The {self.kind(unit).label} that {unit.power} bought has yet to be placed.", "BID-1")

    def warnings(self) -> list[str]:
        return []


class Bids(Step, tag="bids"):
    def run(self, referee: Referee, /) -> Steps:
        return [SpendBid(team) for team in referee.rules.teams if _bid(referee.rules, team)]


class SpendBid(Question, tag="spend_bid"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        plan = self.draft(rules, view)
        items = [item for power in plan.powers for item in plan.items(power) if item.most]
        items += [Item(f"Cash for {power}", Keep(power, 0), 1, plan.left, power=power) for power in plan.powers]
        text = f"Buy units to add to the set-up, unseen by the enemy. What is left goes to {plan.power}."
        return Prompt(shape="quantities", title=plan.title, text=text, items=items, budget=plan.left)

    def draft(self, rules: Rulebook, view: AnyView) -> BidPlan:
        return BidPlan(rules, view)

    def resolve(self, referee: Referee, plan: BidPlan, /) -> Steps:
        for keep in [*plan.kept, Keep(plan.power, plan.left)]:
            referee.collect(keep.power, keep.count, "the bid")
        plan.deliver(referee)
        return [PlaceBid(self.team)] if plan.bought else None


class PlaceBid(Question, tag="place_bid"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        text = "Each unit goes in a territory of its power; a ship goes beside another of that power's ships."
        return Prompt(shape="place", title=BidPlacementPlan.title, text=text)

    def draft(self, rules: Rulebook, view: AnyView) -> BidPlacementPlan:
        return BidPlacementPlan(rules, view)

    def resolve(self, referee: Referee, plan: BidPlacementPlan, /) -> Steps:
        for unit in plan.commanded():
            referee.units[unit.id].zone = unit.zone
        return None
