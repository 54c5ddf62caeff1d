"""Orders in words, turned into the API's by picking units from the team's own view."""

import re
from typing import Any

from blindplay.engine import advice
from blindplay.engine.errors import Malformed, Refusal
from blindplay.engine.orders import Directive, Order
from blindplay.engine.rules import AnyView
from blindplay.notation.names import Names, Some, number, split
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import RESERVE, Trait, Unit
from blindplay.typed.spelling import match

ORDER = re.compile(
    r"(?P<verb>fight on|repair works|\w+)\s*(?P<what>[^:(]*)(:(?P<where>[^(]*))?(\((?P<options>.*)\))?", re.IGNORECASE
)
IMPLIED = {"spy": "1 spy", "lay": "1 naval mine"}


class OrderReader:
    """Reads one batch. Each order picks its units from the board as the orders before it have left it."""

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        self.rules, self.view, self.names = rules, view, Names(rules)
        self.draft = advice.draft(rules, view, [])[0] if view.question else None
        self.used: set[str] = set()

    def read(self, text: str) -> list[Order]:
        batch: list[Order] = []
        for part in split(text, ";") if text.strip().casefold() != "pass" else ():
            for order in self._read_one(part):
                batch.append(order)
                try:
                    if self.draft and not isinstance(order, Directive):
                        self.draft.add(order)
                except Refusal:
                    return batch  # the referee gives the refusal, when the batch is submitted
        return batch

    def _read_one(self, text: str) -> list[Order]:
        parsed = ORDER.fullmatch(text)
        if not parsed:
            raise Malformed(f"{text!r} is not an order such as 'move 2 infantry: Germany > Balkans'.")
        if parsed["verb"].casefold() == "suggested":
            suggestion = self.draft.suggestion() if self.draft else None
            return suggestion.orders if suggestion else []
        kind = match(parsed["verb"].replace(" ", "_"), self.rules.kinds, "order")
        what, path = parsed["what"].strip() or self._implied(kind), self.names.path(parsed["where"] or "")
        options = dict(map(_option, split(parsed["options"] or "", ",")))
        if kind == "buy":
            bought = self.names.units(what)
            return self.rules.read_orders(
                [{"kind": kind, "type": s.type, "count": s.count, "power": s.power} for s in bought]
            )
        return self.rules.read_orders([{"kind": kind, **self._fields(kind, what, path, options)}])

    def _implied(self, kind: str) -> str:
        if kind == "rocket":
            changes = (change for each in self.rules.technologies.values() for change in each.changes)
            armed = (change.type for change in changes if Trait.ROCKETS in change.traits)
            return next((f"1 {name}" for name in armed if name in self.rules.types), "")
        return IMPLIED.get(kind, "")

    def _fields(self, kind: str, what: str, path: list[str], options: dict[str, str]) -> dict[str, Any]:
        has = self.rules.kinds[kind].__struct_fields__
        ships = options.pop("by", "")
        fields: dict[str, Any] = {}
        if "count" in has:
            count, _, name = what.partition(" ")
            fields["count"] = number(count)
            if name:
                other = next(each for each in has if each != "count")
                fields[other] = self._value(other, name)
        if "units" in has or (what and "unit" in has):
            picked = self._pick(kind, self.names.units(what), path)
            fields |= {"units": picked} if "units" in has else {"unit": picked[0] if picked else None}
        if path and "path" in has:
            fields["path"] = path
        for name in ("zone", "target"):
            if path and name in has and not (name == "zone" and "unit" in fields):
                fields[name] = path[len(path) // 2 if "path" in has else -1]
        if "transport" in has and path and fields["units"]:
            fields["transport"] = self._ship(ships, path[-1], fields["units"])
        if "ships" in has and fields.get("unit"):
            fields["ships"] = self._ferries(ships.split("+"), path, fields["unit"])
        return fields | {name: self._value(name, value) for name, value in options.items()}

    def _value(self, name: str, text: str) -> Any:
        if name in ("zone", "target", "factory", "to", "instead_of", "site", "neighbour"):
            return self.names.zone(text)
        if name in ("power", "purchase"):
            return self.names.power(text)
        if name in ("first", "follow"):
            return [self.names.type(each) for each in text.split("+")]
        if name in ("type", "facility"):
            return self.names.type(text)
        if name == "havens":
            return [self.names.zone(each) for each in text.split("+")]
        if name == "counts":
            return {some.type: some.count for some in self.names.units(text.replace("+", ","))}
        if name == "technology":
            return match(text, self.rules.technologies, "technology")
        return True if name == "clear" else int(text) if text.isdecimal() else text

    def _units(self) -> dict[str, Unit]:
        units: dict[str, Unit] = ((self.draft and self.draft.position()) or self.view.position).units
        return units

    def _pick(self, kind: str, wanted: list[Some], path: list[str]) -> list[str]:
        units, start, prompt = self._units(), self.view.position.units, self.view.question and self.view.question.prompt
        ready = set(self.draft.ready() if self.draft else ())
        zone = RESERVE if kind in ("place", "lay") else path[0] if path else None
        # An order with a path wants fresh units, and one without wants those just moved.
        fresh = len(path) > 1

        def is_there(unit: Unit) -> bool:
            return zone in (None, unit.zone) or bool(unit.aboard and start[unit.id].zone == zone and fresh)

        pool = [units[each] for each in prompt.pick.units] if prompt and prompt.pick else []
        pool += sorted(
            (unit for unit in units.values() if is_there(unit) and unit not in pool),
            key=lambda unit: (
                unit.power != (self.view.position.acting or self.view.position.moving),
                unit.id not in ready,
                (unit.id in self.used) == fresh,
            ),
        )
        picked: list[str] = []
        for some in wanted:
            found = [unit for unit in pool if unit.type == some.type and some.power in (None, unit.power)]
            if len(found) < some.nth + some.count:
                raise Malformed(
                    f"The team has no {some.nth + some.count} of type {some.type} in {zone or 'that place'}."
                )
            for unit in found[some.nth : some.nth + some.count]:
                pool.remove(unit)
                picked.append(unit.id)
        self.used.update(picked)
        return picked

    def _ships(self, text: str, zone: str) -> list[Unit]:
        """`text` is like `transport#2` or `UK transport`, or empty for any ship."""
        ships = [
            unit for unit in self._units().values() if unit.zone == zone and self.rules.types[unit.type].domain == "sea"
        ]
        if text:
            [some] = self.names.units(re.sub(r"(\S+)$", r"1 \1", text.strip()))
            ships = [ship for ship in ships if ship.type == some.type and some.power in (None, ship.power)][some.nth :]
        if not ships:
            raise Malformed(f"The team has no such ship in {zone}.")
        return ships

    def _ship(self, text: str, zone: str, cargo: list[str]) -> str:
        ships, plan = self._ships(text, zone), self.draft
        if text or not isinstance(plan, MovePlan):
            return ships[0].id
        return min(ships, key=lambda ship: (not plan.fits(plan.units[cargo[0]], ship), not plan.kind(ship).hold)).id

    def _ferries(self, wanted: list[str], path: list[str], spy: str) -> list[str]:
        """One ship for each passage by sea. If only one is named, or none, the same ship makes them all."""
        is_sea = self.rules.board.is_sea
        starts = [zone for i, zone in enumerate(path) if is_sea(zone) and not (i and is_sea(path[i - 1]))]
        if len(wanted) > 1:
            return [self._ships(text, zone)[0].id for text, zone in zip(wanted, starts, strict=False)]
        return [self._units()[spy].aboard or self._ships(wanted[0], starts[0])[0].id for _ in starts]


def _option(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    return name.strip().casefold().replace(" ", "_"), value.strip()
