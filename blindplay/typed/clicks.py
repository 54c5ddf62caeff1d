"""A sentence as the clicks that it stands for: it picks units from the draft's picture, and takes their offers."""

from collections.abc import Iterable

import msgspec

from blindplay.engine.errors import Illegal, Malformed
from blindplay.engine.prompts import Hints, Option
from blindplay.strategic.plan import Plan, ids
from blindplay.strategic.units import RESERVE, Unit
from blindplay.typed.grammar import LOOSE, TANGLED, Clause, Sentence
from blindplay.typed.names import Wanted, tokens

MOST_CHOICES = 8
MOST_TRIALS = 300
"""Of units against a target, in one reading."""


class Clicks:
    def __init__(self) -> None:
        self.trials = 0

    def options(self, plan: Plan, sentence: Sentence) -> list[Option]:
        """Each way to carry out the whole line. There is at least one."""
        ways = [Option("", [])]
        for written in sentence.clauses:
            for clause in self._located(plan.after(ways[0].orders), sentence, written):
                onward = []
                for way in ways:
                    offers = self._offers(plan.after(way.orders), sentence, clause)
                    for offer in offers:
                        label = "; ".join(filter(None, [way.label, offer.label if len(offers) > 1 else ""]))
                        onward.append(Option(label, way.orders + offer.orders, offer.zone))
                if len(onward) > MOST_CHOICES:
                    raise Malformed(
                        "This could be done in many ways. Name the units and their zone, a stack to a line."
                    )
                ways = onward
        return ways

    def _hints(self, plan: Plan, units: list[Unit], via: list[str]) -> Hints:
        self.trials += 1
        if self.trials > MOST_TRIALS:
            raise Malformed("That is all that can be read at once. Enter the rest again.")
        return plan.hints(list(ids(units)), via)

    def _located(self, plan: Plan, sentence: Sentence, clause: Clause) -> list[Clause]:
        """Fill in where the units are, if the line does not say and only one answer fits."""
        if clause.units and all(wanted.amount == 0 for wanted in clause.units):
            return []
        if _is_placing(plan):
            if clause.via[1:] or (clause.source and clause.via and not plan.board.is_sea(clause.via[0])):
                raise Malformed(TANGLED)
            if clause.source and clause.via:
                sentence.asides.update(tokens(clause.source))  # the factory
            if not (zone := clause.via[-1] if clause.via else clause.source):
                raise Malformed("Say where to place them, as in '3 inf in Germany'.")
            if not (clause.units or clause.everything):
                raise Malformed("Name the units, as in '3 inf in Germany', or write 'all'.")
            return [Clause(clause.units, not clause.units, source=RESERVE, via=[zone])]
        if clause.source is None and not clause.via:
            raise Malformed("Name a zone, as in '2 inf Russia -> Caucasus'.")
        if clause.source is None and clause.everything:
            raise Malformed("Say where they all come from.")
        if clause.source or not clause.units:
            return [clause]
        by_source: dict[str, list[Wanted]] = {}
        for wanted in (each for each in clause.units if each.amount != 0):
            for zone, amount in self._sources(plan, sentence, wanted, clause.via).items():
                by_source.setdefault(zone, []).append(Wanted(wanted.type, amount))
        return [Clause(units, source=zone, via=clause.via, means=clause.means) for zone, units in by_source.items()]

    def _sources(self, plan: Plan, sentence: Sentence, wanted: Wanted, via: list[str]) -> dict[str, int]:
        stacks = _stacks(unit for unit in _ready(plan, sentence) if unit.type == wanted.type and unit.zone != via[-1])
        able = [unit for stack in stacks if self._hints(plan, stack[:1], via).offers for unit in stack]
        under_way = [unit for unit in able if unit.moved and plan.is_plane(unit)]
        if len(under_way) == wanted.amount:
            able = under_way
        zones = [unit.zone for unit in able]
        kind = plan.rules.types[wanted.type]
        if len(stacks) == 1 and not able:
            return {stacks[0][0].zone: wanted.amount or 1}  # its refusal will say why
        if len(able) < (wanted.amount or 1):
            how_many = f"Only {kind.counted(len(able))}" if able else f"No {kind.label}"
            raise Illegal(f"{how_many} can be sent to {via[-1]} in {plan.title}.")
        if wanted.amount in (None, len(able)):
            return {zone: zones.count(zone) for zone in zones}
        if len(set(zones)) > 1:
            raise Malformed(f"Say where the {kind.label} comes from: {', '.join(dict.fromkeys(zones))}.")
        return {zones[0]: wanted.amount or 1}

    def _offers(self, plan: Plan, sentence: Sentence, clause: Clause) -> list[Option]:
        if not clause.units and not clause.everything:
            return self._by_verb(plan, sentence, clause)
        refusal = None
        for units in _pickings(plan, sentence, clause):
            hints = self._hints(plan, units, [] if clause.via == [clause.source] else clause.via)
            if offers := _named(_going(plan, hints.offers, clause), sentence) if clause.via or sentence.verbs else []:
                return offers
            if hints.offers and clause.via:
                labels = "; ".join(offer.label for offer in hints.offers)
                refusal = refusal or f"That is no order for {plan.named(units)} there. On offer: {labels}."
            refusal = refusal or hints.refusal
        raise Illegal(refusal or f"Say where they go from {clause.source}, after '->' or 'to'.")

    def _by_verb(self, plan: Plan, sentence: Sentence, clause: Clause) -> list[Option]:
        """`look into Karelia`: whichever units can. The choices are labelled as their draft lines would be."""
        if not sentence.verbs - LOOSE:
            raise Malformed("Name the units, as in '2 inf Russia -> Caucasus', or write 'all'.")
        zone = clause.via[-1] if clause.via else clause.source
        found: dict[str, Option] = {}
        for unit, *_ in _stacks(unit for unit in _ready(plan, sentence) if clause.source in (None, unit.zone)):
            offers = self._hints(plan, [unit], [] if unit.zone == zone else clause.via).offers
            for offer in _named(_going(plan, offers, clause), sentence):
                trial = plan.fork()
                label = "; ".join(trial.add(order).text for order in offer.orders)
                found.setdefault(label, Option(label, offer.orders, offer.zone))
        if not found:
            raise Illegal(f"No unit can {' and '.join(sorted(sentence.verbs))} at {zone} in {plan.title}.")
        return list(found.values())


def _is_placing(plan: Plan) -> bool:
    return plan.view.question is not None and plan.view.question.prompt.shape == "place"


def _ready(plan: Plan, sentence: Sentence) -> list[Unit]:
    return [unit for unit in plan.alive(plan.ready()) if sentence.power in (None, unit.power)]


def _stacks(units: Iterable[Unit]) -> list[list[Unit]]:
    """Units that would get the same offers."""
    found: dict[object, list[Unit]] = {}
    for unit in units:
        found.setdefault((unit.type, unit.power, unit.zone, unit.moved, unit.aboard), []).append(unit)
    return list(found.values())


def _pickings(plan: Plan, sentence: Sentence, clause: Clause) -> list[list[Unit]]:
    """The units that a clause may mean: for choice those with no order yet, and the least range to spare."""
    ready = set(plan.ready())

    def is_there(unit: Unit) -> bool:
        took_off = unit.aboard and plan.is_plane(unit) and plan.start.units[unit.id].zone == clause.source
        return sentence.power in (None, unit.power) and (unit.zone == clause.source or bool(took_off))

    here = [unit for unit in plan.commanded() if is_there(unit)]
    if clause.everything:
        if able := [unit for unit in here if unit.id in ready]:
            return [able]
        raise Illegal(f"No unit in {clause.source or 'the reserve'} can be given an order in {plan.title}.")
    here.sort(key=lambda unit: (unit != plan.start.units[unit.id], -unit.moved))
    first, second = (_pick(plan, clause, pool, ready) for pool in (here, here[::-1]))
    return [first] if set(ids(first)) == set(ids(second)) else [first, second]


def _pick(plan: Plan, clause: Clause, pool: list[Unit], ready: set[str]) -> list[Unit]:
    """Ships come last, so that those are taken which carry the rest."""
    picked: list[Unit] = []
    for name, amount in sorted(clause.units, key=lambda wanted: plan.rules.types[wanted.type].domain == "sea"):
        taken, carriers = set(ids(picked)), {unit.aboard for unit in picked}
        found = [unit for unit in pool if unit.type == name and unit.id not in taken]
        found.sort(key=lambda unit: (unit.id not in ready, unit.id not in carriers))
        if amount is None:
            amount = max(1, sum(unit.id in ready for unit in found))
        if len(found) < amount:
            kind = plan.rules.types[name]
            have = f"only {kind.counted(len(found))}" if found else f"no {kind.label}"
            raise Illegal(f"You have {have} left in {clause.source or 'the reserve'}.")
        picked += found[:amount]
    return picked


def _going(plan: Plan, offers: list[Option], clause: Clause) -> list[Option]:
    return [offer for offer in offers if not clause.means or clause.means <= _means(plan, offer)]


def _means(plan: Plan, offer: Option) -> set[str]:
    """The types of the units that an offer names or that carry them, and the way that they go."""
    fields = [value for order in offer.orders for value in msgspec.structs.astuple(order)]
    named = {each for value in fields for each in (value if isinstance(value, tuple) else [value])}
    units, after = plan.alive(named & plan.units.keys()), plan.after(offer.orders)
    units += plan.alive(unit.aboard for unit in units if unit.aboard and not plan.is_plane(unit))
    domains = {plan.kind(unit).domain for unit in units}
    means = {unit.type for unit in units} | (domains - {"land"} if "sea" in domains else domains)
    return means | {"back"} if all(after.units[unit.id].zone == unit.zone for unit in units) else means


def _named(offers: list[Option], sentence: Sentence) -> list[Option]:
    """The offers that the words describe best, its zone last. Of two where one only adds to the other, the plainer."""

    def label(offer: Option) -> set[str]:
        return set(tokens(offer.label))

    def fit(offer: Option) -> tuple[int, bool]:
        return len(label(offer) & (sentence.verbs | sentence.asides)), bool(offer.zone and offer.zone in offer.label)

    offers = [offer for offer in offers if sentence.needed <= label(offer) | {order.kind for order in offer.orders}]
    best = [offer for offer in offers if fit(offer) == max(map(fit, offers))]
    return [offer for offer in best if not any(label(other) < label(offer) for other in best)]
