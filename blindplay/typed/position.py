"""A position as a moderator types or pastes it, a line for each zone or treasury, read as the changes that make it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from blindplay.engine.errors import Malformed
from blindplay.strategic.changes import Money, Owner, Technologies, Units
from blindplay.strategic.position import Picture
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import RESERVE, Trait
from blindplay.typed.grammar import LONGEST_ZONE
from blindplay.typed.names import JOINS, Names, leading, tokens, unreadable
from blindplay.typed.orders import LONGEST_LINE, MOST_LINES
from blindplay.typed.pasted import unescaped, unmarked
from blindplay.typed.spelling import EXACT, Glossary

COLONS = (":", "→")
MONEY = ("ipc", "ipcs", "pu", "pus")
TECHNOLOGY = ("tech", "techs", "technology", "technologies")
NOTHING = ("empty", "nothing", "none")
OWNING = ("owner", "owned", "held")
FILLERS = (*JOINS, *COLONS, *NOTHING, *OWNING, "by")
MOST_UNITS, MOST_IPCS = 200, 9999
LONGEST_POWER = 3
"""In words."""

Forces = list[tuple[str, str, int]]
"""Powers, types and numbers."""


class BadLine(Struct):
    line: int
    message: str


class TypedPosition(Struct):
    changes: list[Units | Owner | Money | Technologies]
    problems: list[BadLine]


def read(rules: Rulebook, truth: Picture, text: str) -> TypedPosition:
    lines = unescaped(text).splitlines()
    if len(lines) > MOST_LINES:
        raise Malformed(f"Give at most {MOST_LINES} lines at once.")
    reader, problems = _Reader(rules, truth), []
    for number, line in enumerate(lines, 1):
        try:
            reader.take(line)
        except Malformed as refusal:
            problems.append(BadLine(number, str(refusal)))
    return TypedPosition(list(reader.changes()), problems)


class _Reader:
    """A line that is refused leaves nothing behind."""

    def __init__(self, rules: Rulebook, truth: Picture) -> None:
        self.rules, self.truth, self.names = rules, truth, Names(rules)
        self.technologies = Glossary("technology", rules.technologies)
        self.heading: str | None = None
        self.owners: dict[str, str] = {}
        self.forces: dict[str, Counter[tuple[str, str]]] = {}
        self.treasuries: list[Money | Technologies] = []

    def take(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise Malformed(f"A line may have at most {LONGEST_LINE} characters.")
        words = tokens(unmarked(line.lstrip("# \t") if self._is_heading(line) else line))
        power, rest = self._power(words)
        rest = [word for word in rest if word not in COLONS]
        if not words:
            return
        if power and not rest:
            self.heading = power
        elif not (power and self._take_treasury(power, rest)):
            self._take_zone(*self._zone(words))

    def changes(self) -> Iterator[Units | Owner | Money | Technologies]:
        """What goes comes first, since a change of owner hands over the guns that are still there."""
        there = dict.fromkeys((unit.zone, unit.power, unit.type) for unit in self.truth.units.values())
        yield from (Units(*stack, 0) for stack in there if self._goes(*stack))
        yield from (Owner(zone, power) for zone, power in self.owners.items())
        for zone, forces in self.forces.items():
            yield from (Units(zone, power, name, count) for (power, name), count in forces.items() if count)
        yield from self.treasuries

    def _goes(self, zone: str, power: str, name: str) -> bool:
        if (forces := self.forces.get(zone)) is None or forces[power, name]:
            return False
        if zone == RESERVE:
            return any(named == power for named, _ in forces)
        # A factory is never lost, and lists often leave it out.
        return Trait.FACTORY not in self.rules.types[name].traits or any(named == name for _, named in forces)

    def _is_heading(self, line: str) -> bool:
        """Markdown's sign for one also begins a comment."""
        return bool(self.names.powers.candidates(line, EXACT))

    def _power(self, words: list[str]) -> tuple[str | None, list[str]]:
        for end in range(min(LONGEST_POWER, len(words)), 0, -1):
            name = words[:end]
            if all(map(str.isalpha, name)) and (found := self.names.powers.candidates(" ".join(name), EXACT)):
                return found[0], words[end:]
        return None, words

    def _take_treasury(self, power: str, words: list[str]) -> bool:
        """Whether it was one: some powers have the name of a zone."""
        amount = [word for word in words if word not in (*MONEY, "has")]
        if len(amount) == 1 and amount[0].isdecimal():
            if int(amount[0]) > MOST_IPCS:
                raise Malformed(f"A power can have at most {MOST_IPCS} IPCs.")
            self.treasuries.append(Money(power, int(amount[0])))
        elif any(word in MONEY for word in words):
            raise Malformed(f"Give money a line of its own, such as '{power}: 30 IPCs'.")
        elif words[0] in TECHNOLOGY or self.technologies.candidates(_listed(words)[0], EXACT):
            named = _listed([word for word in words if word not in (*TECHNOLOGY, *NOTHING)])
            self.treasuries.append(Technologies(power, tuple(self.technologies.find(name) for name in named if name)))
        else:
            return False
        return True

    def _zone(self, words: list[str]) -> tuple[str, list[str]]:
        colon = next((at for at, word in enumerate(words) if word in COLONS), len(words))
        if "reserve" in words[:colon]:
            return RESERVE, [word for word in words if word != "reserve"]
        # What follows the name is a power, a number or the colon.
        for end in range(min(colon, LONGEST_ZONE), 0, -1):
            after = words[end:]
            begins = end == colon or after[0].isdecimal() or after[0] in FILLERS or self._power(after)[0]
            if begins and len(found := self.names.zones.candidates(" ".join(words[:end]))) == 1:
                return found[0], after
        if colon == len(words):
            raise Malformed("Begin with a zone and a colon, such as 'Karelia: Germany 3 inf'.")
        return self.names.zones.find(" ".join(words[:colon])), words[colon:]

    def _take_zone(self, zone: str, words: list[str]) -> None:
        if zone and not (self.rules.board.is_sea(zone) or zone in self.truth.owners):
            raise Malformed(f"{zone} is impassable.")
        holder = self.owners.get(zone) or self.truth.owners.get(zone)
        forces, owner = self._forces(words, self.heading or holder)
        emptied = any(word in NOTHING for word in words)
        if zone == RESERVE and owner and emptied:
            forces, owner = [(owner, name, 0) for name in self.rules.types], None
        if not (forces or owner or emptied):
            raise Malformed(f"Say what is in {zone or 'the reserve'}, or write 'empty'.")
        if owner and not holder:
            raise Malformed(f"Say which units {owner} has in {zone or 'the reserve'}.")
        total = self.forces.get(zone, Counter()).copy()
        for power, name, count in forces:
            total[power, name] += count
        if any(count > MOST_UNITS for count in total.values()):
            raise Malformed(f"A power can have at most {MOST_UNITS} units of a type in one zone.")
        self.forces[zone] = total
        if holder and (owner := owner or self._captor(zone, holder, forces)):
            self.owners[zone] = owner

    def _forces(self, words: list[str], power: str | None) -> tuple[Forces, str | None]:
        """A power that is named with no units after it is the owner, if none is called so."""
        forces: Forces = []
        owner, owning = None, False
        while words:
            named, rest = self._power(words)
            if named:
                power = named
                owner = named if owning or not (owner or self._lists(rest)) else owner
                owning = False
            elif words[0] in FILLERS:
                owning, rest = owning or words[0] in OWNING, words[1:]
            elif words[0].isdecimal() and (adjective := self._power(words[1:]))[0]:  # as in `3 German inf`
                power, rest = adjective[0], [words[0], *adjective[1]]
            else:
                end = next((at for at in range(1, len(words)) if self._ends_list(words[at:])), len(words))
                wanted, unread = leading(words[:end], self.names.types, loosely=True)
                if unread:
                    raise unreadable(unread, self.names.types)
                if power is None:
                    raise Malformed("Name the power before its units, such as 'Germany 1 sub'.")
                if any(amount is None for _, amount in wanted):
                    raise Malformed("Give a number for each unit type.")
                forces += [(power, name, amount or 0) for name, amount in wanted]
                rest = words[end:]
            words = rest
        return forces, owner

    def _ends_list(self, words: list[str]) -> bool:
        """A number goes with the power after it only if a unit's name follows that."""
        power, rest = self._power(words[words[0].isdecimal() :])
        numbered = words[0].isdecimal() and not (rest and rest[0].isalpha())
        return words[0] in OWNING or bool(power and not numbered)

    def _lists(self, words: list[str]) -> bool:
        """Whether units come next, and not another power or nothing."""
        rest = [word for word in words if word not in FILLERS]
        return bool(rest) and not self._power(rest)[0]

    def _captor(self, zone: str, holder: str, forces: Forces) -> str | None:
        """Troops stand only on their team's land. What an ally began with goes back to it."""
        team_of, first = self.rules.team_of, self.rules.board.zones[zone].owner
        power = next((power for power, _, count in forces if count), holder)
        if team_of[power] == team_of[holder]:
            return None
        return first if first and team_of[first] == team_of[power] else power


def _listed(words: list[str]) -> list[str]:
    return [name.strip() for name in " ".join("," if word in JOINS else word for word in words).split(",")]
