"""Lend-lease: IPCs leave a factory as crates, and are IPCs again for the teammate who gets them (FW-LL)."""

from blindplay.engine.agenda import Question, Steps
from blindplay.engine.packs import Pack, Switch, before
from blindplay.engine.prompts import Line, Option, Pick, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.economy import purchase, siting
from blindplay.strategic.economy.research import DevelopWeapons
from blindplay.strategic.house.works import haulage
from blindplay.strategic.house.works.loads import FREIGHT
from blindplay.strategic.movement.plan import CHECKS, PROPOSERS, TARGETS
from blindplay.strategic.plan import Command, Ids, Plan, ids
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import TRAIT_CHANGES, UNIT_TYPES, Rulebook
from blindplay.strategic.table import LOADS, Table
from blindplay.strategic.turn import Phase
from blindplay.strategic.units import Trait, Unit, UnitType

CRATE = UnitType("crate", "land", 1, 0, 0, 1, (FREIGHT, Trait.INERT, Trait.UNREPORTED, siting.WAITS), hits=0)
CRATES_TO_A_PLACE = 3


def _on_the_ground(table: Table, power: str) -> list[Unit]:
    """Anybody's crates in a power's territories."""
    crates = (unit for unit in table.units.values() if table.has(unit, FREIGHT) and not unit.aboard)
    return [crate for crate in crates if table.pieces.owners.get(crate.zone) == power]


def _at_own_factories(table: Table, power: str) -> list[Unit]:
    sites = {unit.zone for unit in table.of(power) if table.has(unit, Trait.FACTORY)}
    return [crate for crate in _on_the_ground(table, power) if crate.power == power and crate.zone in sites]


def _cash(referee: Referee, crates: list[Unit]) -> None:
    for zone in sorted({crate.zone for crate in crates}):
        here = [crate for crate in crates if crate.zone == zone]
        text = f"{referee.power} turns {referee.named(here)} in {zone} into IPCs."
        referee.game.tell(referee.team, "lend_lease", text, zone=zone, rule="FW-LL-4")
    for crate in crates:
        referee.use_up(crate)
    referee.collect(referee.power, len(crates) * CRATE.cost, "crates")


class LendLease(Phase, tag="fw.lend_lease"):
    title = "Lend-Lease"

    def begin(self, referee: Referee) -> Steps:
        power = referee.power
        if not referee.holds_capital(power):
            return None
        _cash(referee, [crate for crate in _on_the_ground(referee, power) if crate.power != power])
        return [ChooseCrates(referee.team)] if _at_own_factories(referee, power) else None


class CashPlan(Plan):
    stage = "cashing"
    title = LendLease.title

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.left = list(ids(_at_own_factories(self, self.power)))
        self.cashed: list[str] = []


class Cash(Command, frozen=True, tag="cash"):
    """Turn a power's own crates back into IPCs. An empty batch keeps them all."""

    stages = ("cashing",)
    units: Ids

    def enter(self, plan: CashPlan) -> Line:
        for crate in map(plan.unit, self.units):
            if crate.id not in plan.left:
                raise plan.refuse(crate, f"is not a crate of {plan.power} on the ground at its own factory", "FW-LL-4")
            plan.left.remove(crate.id)
            plan.cashed.append(crate.id)
        return Line(f"Cash {plan.named(plan.alive(self.units)) or 'no crates'}")


class ChooseCrates(Question, tag="fw.choose_crates"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        plan = self.draft(rules, view)
        return Prompt(
            shape="pick",
            title="Cash Crates?",
            text="Pick any crates at your factories that are to become IPCs again. The rest stay, to be shipped.",
            power=plan.power,
            pick=Pick(plan.left, []),
            options=[
                Option("Cash those picked, and go on", [Cash(())]),
                Option("Cash them all", [Cash(tuple(plan.left))]),
            ],
        )

    def draft(self, rules: Rulebook, view: AnyView) -> CashPlan:
        return CashPlan(rules, view)

    def resolve(self, referee: Referee, plan: CashPlan, /) -> Steps:
        _cash(referee, referee.alive(plan.cashed))
        return None


PACK = Pack(
    "fw.lend_lease",
    switch=Switch("Lend-lease", "Factories turn IPCs into crates, which a teammate cashes when they reach its land."),
    orders=[haulage.Stow, haulage.Unstow, Cash],
    edits=[before("turn", DevelopWeapons, LendLease)],
    adds=[
        UNIT_TYPES.add(CRATE),
        TRAIT_CHANGES.add((Trait.BLITZES, Trait.HAULS)),
        purchase.NOTES.add((CRATE.name, f"1 IPC for the teammate who gets it; {CRATES_TO_A_PLACE} use one place")),
        siting.BATCHES.add((CRATE.name, CRATES_TO_A_PLACE)),
        LOADS.add(haulage.fits),
        CHECKS.add(haulage.check),
        PROPOSERS.add(haulage.propose),
        TARGETS.add(haulage.targets),
    ],
)
