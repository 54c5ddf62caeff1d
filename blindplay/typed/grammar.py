"""One line's units, zones and verbs. It knows no order: the verbs only choose among the offers for a click."""

import re
from dataclasses import dataclass, field
from typing import Literal

from blindplay.typed.names import JOINS, Names, Wanted, leading, tokens, unreadable
from blindplay.typed.spelling import EXACT, PREFIX

Role = Literal["from", "to", "via", "in", ""]
PREPOSITIONS: dict[Role, str] = {
    "from": "from",
    "to": "→ to into onto on then against",
    "via": "via through thru over",
    "in": "in at",
}
ROLES = {word: role for role, words in PREPOSITIONS.items() for word in words.split()}

VERBS = (
    "move moves go goes send sends sail sails",
    "attack attacks assault assaults invade invades hit hits",
    "blitz blitzes",
    "land lands landed unload unloads offload offloads",
    "board boards load loads loaded",
    "raid raids sbr bomb bombs",
    "rocket rockets fire fires",
    "drop drops paradrop airdrop parachute paratroop paratrooper paratroopers para paras",
    "scout scouts",
    "look looks",
    "leave leaves exit exits",
    "place places placed deploy mobilize mobilise build",
    "good",
)
"""The first of each row is the word that offers use. Every kind of order is a verb too."""
LOOSE = {"move", "attack", "blitz", "land", "board", "place", "fly"}
"""Players say these of any move, so an offer need not."""
FILLERS = {*JOINS, ":", "moved", "the", "back", "units", "any", "fleet", "border"}
ASIDES = ("by", "for", "purchase", "aboard", "except")
"""What follows one of these describes the offer wanted: `by sub`, `purchase report on Japan`."""
LONGEST_ZONE = 7
"""In words."""


@dataclass
class Clause:
    """Units that set out together."""

    units: list[Wanted] = field(default_factory=list)
    everything: bool = False
    zones: list[tuple[Role, str]] = field(default_factory=list)
    source: str | None = None
    via: list[str] = field(default_factory=list)
    """Ends with the target."""


class Sentence:
    def __init__(self, names: Names, text: str) -> None:
        self.names = names
        self.verbs: set[str] = set()
        self.asides: set[str] = set()
        self.power: str | None = None
        self._vocabulary = {word: kind for kind in names.rules.kinds for word in (kind, f"{kind}s")}
        self._vocabulary |= {word: row.split()[0] for row in VERBS for word in row.split()}
        self._head = Clause()
        """What is said before any units."""
        self.clauses: list[Clause] = []
        self._read(tokens(re.sub(r"[(\[]([^()\[\]]*)[)\]]", self._bracketed, text)))
        self.verbs |= {self._vocabulary[word] for word in self._vocabulary.keys() & names.nicknames & set(tokens(text))}
        self.clauses = self.clauses or [Clause()]
        self._settle()

    def _bracketed(self, found: re.Match[str]) -> str:
        """Brackets hold a comment, unless they say where from or how."""
        words = tokens(found[1])
        how = words and (words[0] in ("via", "from", *ASIDES) or all(word in self._vocabulary for word in words))
        source = "→" not in found.string[: found.start()] and self.names.zones.candidates(found[1], PREFIX)
        return f" {found[1]} " if how else f" from {found[1]} " if source else " "

    def _read(self, words: list[str]) -> None:
        role: Role = ""
        while words:
            word, clause = words[0], self.clauses[-1] if self.clauses else self._head
            zone = self._whole_zone(words)
            units, rest = leading(words, self.names.types) if word not in JOINS else ([], words)
            if owned := self._owned(words):
                words = owned
            elif units and role in ("to", "in") and clause.units and self._is_ship(units):  # `onto the transport`
                words = rest
            elif units and not zone:
                self.clauses.append(Clause(units))
                role, words = "", rest
            elif zone:
                clause.zones.append((role, zone[0]))
                role, words = "via" if role == "via" else "", words[zone[1] :]
            elif word in ("all", "everything"):
                self.clauses.append(Clause(everything=True))
                role, words = "", words[1:]
            elif word in ASIDES:
                words = self._aside(words)
            elif word in self._vocabulary:
                self.verbs.add(self._vocabulary[word])
                role, words = "to", words[1:]
            elif word in ROLES:
                role, words = "to" if (role, ROLES[word]) == ("to", "in") else ROLES[word], words[1:]
            elif word in FILLERS:
                words = words[1:]
            else:
                words = self._short_zone(clause, role, words)
                role = "via" if role == "via" else ""

    def _is_stack(self, words: list[str]) -> bool:
        return words[0].isdecimal() and bool(leading(words[:2], self.names.types)[0])

    def _is_ship(self, units: list[Wanted]) -> bool:
        return all(self.names.rules.types[each.type].domain == "sea" for each in units)

    def _owned(self, words: list[str]) -> list[str] | None:
        """`2 UK fighters` without its power, which matters where a team moves all its powers at once."""
        for end in (2, 3) if words[0].isdecimal() else ():
            power = self.names.powers.candidates(" ".join(words[1:end]), EXACT)
            if power and leading([words[0], *words[end:]], self.names.types)[0]:
                self.power = power[0]
                return [words[0], *words[end:]]
        return None

    def _whole_zone(self, words: list[str]) -> tuple[str, int] | None:
        """A name in full, which may hold any word: `Trinidad and Tobago`."""
        for end in range(min(len(words), LONGEST_ZONE), 0, -1):
            name = words[:end]
            if all(map(str.isalnum, name)) and (found := self.names.zones.candidates(" ".join(name), EXACT)):
                return found[0], end
        return None

    def _short_zone(self, clause: Clause, role: Role, words: list[str]) -> list[str]:
        stops = {*ROLES, *FILLERS, *ASIDES, *self._vocabulary}
        end = next((at for at in range(1, len(words)) if words[at] in stops or self._is_stack(words[at:])), len(words))
        phrase = " ".join(words[:end])
        if words[0].isdecimal() and not role and not self.names.zones.candidates(phrase):
            raise unreadable(words[:2], self.names.types)
        clause.zones.append((role, self.names.zones.find(phrase)))
        return words[end:]

    def _aside(self, words: list[str]) -> list[str]:
        end = next((at for at, word in enumerate(words) if word in ("→", "to", "from", "via")), len(words))
        if "purchase" in words[:end]:
            self.verbs.add("purchase")
        for word in words[1:end]:
            named = self.names.powers.candidates(word, EXACT) or self.names.types.candidates(word, EXACT)
            self.asides.update([word, *(tokens(named[0]) if named else ())])
        return words[end:]

    def _settle(self) -> None:
        """Give each clause its source and route, from the head or a later clause where it names none."""
        head = self._head
        _route(head)
        for clause in self.clauses:
            _route(clause)
        if head.source and not head.via and head.zones[0][0] != "from" and not any(each.via for each in self.clauses):
            head.via, head.source = [head.source], None  # `Karelia: 2 inf from Russia`
        target = head.via
        for clause in reversed(self.clauses):
            clause.source = clause.source or head.source
            clause.via = clause.via or target
            target = head.via or clause.via[-1:]


def _route(clause: Clause) -> None:
    zones = list(clause.zones)
    roles = [role for role, _ in zones]
    if "from" in roles:
        clause.source = zones.pop(roles.index("from"))[1]
    elif roles and (roles[0] in ("", "in") or (not clause.units and roles[:2] == ["to", "to"])):
        clause.source = zones.pop(0)[1]
    last = max((at for at, (role, _) in enumerate(zones) if role != "via"), default=len(zones) - 1)
    clause.via = [zone for _, zone in zones[:last] + zones[last + 1 :] + zones[last : last + 1]]
