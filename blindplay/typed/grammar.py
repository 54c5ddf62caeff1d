"""One line's units, zones and verbs. It knows no order: the verbs only choose among the offers for a click."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import Literal

from blindplay.engine.errors import Malformed
from blindplay.typed.names import JOINS, Names, Wanted, leading, tokens, unreadable
from blindplay.typed.remarks import BRACKETS, check_remark, check_signs, unclear
from blindplay.typed.spelling import EXACT, PREFIX, quoted

Role = Literal["from", "to", "via", "in", ""]
PREPOSITIONS: dict[Role, str] = {
    "from": "from",
    "to": "→ to into onto on then against for",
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
FILLERS = {*JOINS, ":", "moved", "the", "back", "units", "any", "fleet", "border", "a"}
ASIDES = ("by", "aboard", "purchase", "except")
"""What follows one of these describes the offer wanted: `by sub`, `purchase report on Japan`."""
WAYS = {"land": "land", "foot": "land", "sea": "sea", "ship": "sea", "air": "air"}
TANGLED = "It is not clear which units go with which zone. Give each move a line, as in '2 inf Karelia -> Archangel'."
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
    means: set[str] = field(default_factory=set)
    """What the order must use: a type of ship, or one of the `WAYS`. `back` is for a round trip."""


class Sentence:
    def __init__(self, names: Names, text: str) -> None:
        self.names = names
        self.verbs: set[str] = set()
        self.asides: set[str] = set()
        """Words that choose among offers, if any has them."""
        self.needed: set[str] = set()
        """Words that the offer must have."""
        self.power: str | None = None
        self._vocabulary = {word: kind for kind in names.rules.kinds for word in (kind, f"{kind}s")}
        self._vocabulary |= {word: row.split()[0] for row in VERBS for word in row.split()}
        self._head = Clause()
        """What is said before any units."""
        self.clauses: list[Clause] = []
        self._late_verbs: set[str] = set()
        """Those that follow some units, and may be meant for them alone."""
        check_signs(text := BRACKETS.sub(self._bracketed, text))
        self._read(tokens(text))
        self.verbs |= {self._vocabulary[word] for word in self._vocabulary.keys() & names.nicknames & set(tokens(text))}
        self.needed |= self.verbs - LOOSE
        self.clauses = self.clauses or [Clause()]
        self._settle()

    def _bracketed(self, found: re.Match[str]) -> str:
        """Brackets say where from, where next or how. Or else they hold a remark that changes nothing."""
        words, zones = tokens(found[1]), self.names.zones
        said = [word for word in words if word != "→"]
        onward = words[:1] == ["→"] and zones.candidates(" ".join(said))
        if onward or (said and (said[0] in ("via", "from", *ASIDES) or set(said) <= self._vocabulary.keys())):
            return f" {found[1] if onward else found[1].lstrip('→')} "
        if (
            "→" not in found.string[: found.start()]
            and not "".join(words).isdecimal()
            and zones.candidates(found[1], PREFIX)
        ):
            return f" from {found[1]} "
        if any(self._vocabulary.get(word, "move") not in LOOSE for word in said):
            raise unclear(found[1])
        check_remark(self.names, found[1])
        return " "

    def _read(self, words: list[str]) -> None:
        role: Role = ""
        listed = False  # whether a comma or the like has come since the last units or zone
        while words:
            word, clause = words[0], self.clauses[-1] if self.clauses else self._head
            zone = self._whole_zone(words)
            units, rest = leading(words, self.names.types) if word not in JOINS else ([], words)
            if owned := self._owned(words):
                words = owned
            elif role in ("to", "in") and clause.units and not zone and self._is_ship(units):  # `onto the transport`
                words = rest
            elif not zone and (units or word in ("all", "everything")):
                self.clauses.append(Clause(units, everything=not units))
                role, listed, words = "", False, rest if units else words[1:]
            elif not zone and word in {*ASIDES, *self._vocabulary, *ROLES, *FILLERS, "←"}:
                listed = word in JOINS or (listed and word != "then")
                role, words = self._link(clause, role, words)
            else:
                name, length = zone or self._short_zone(role, words)
                self._add_zone(clause, role, name, listed=listed)
                role, listed, words = "via" if role == "via" else "", False, words[length:]

    def _link(self, clause: Clause, role: Role, words: list[str]) -> tuple[Role, list[str]]:
        """Take a word that is neither units nor a zone. Returns the role of the next zone, and the words left."""
        word, *rest = words
        if word == "purchase":
            return role, self._purchase(rest)
        if word == "except":
            if rest not in (["transports"], ["lone", "transports"]):
                raise unclear(" ".join(words))
            self.needed.add(word)
            return role, []
        if word in ASIDES:
            return "", self._means(clause, rest)
        if word in ("on", "onto") and (ferry := self._ferry(rest)):
            clause.means.add(ferry)
        if word in self._vocabulary:
            self.verbs.add(self._vocabulary[word])
            self._late_verbs.update([self._vocabulary[word]] * bool(self.clauses))
            return "to", rest
        if word in ROLES:
            return "to" if (role, ROLES[word]) == ("to", "in") else ROLES[word], rest
        if word == "←":
            if len(clause.zones) != 1 or clause.zones[0][0] == "from":
                raise Malformed(TANGLED)
            clause.zones[0] = ("to", clause.zones[0][1])
            return "from", rest
        if word == ":" and clause.zones[1:] and clause.zones[-1][0] == "":  # `Balkans: Germany: 2 inf`
            raise Malformed(TANGLED)
        if word == "back" and (not rest or rest[0] in JOINS):
            clause.means.add(word)
        return role, rest

    def _add_zone(self, clause: Clause, role: Role, zone: str, *, listed: bool) -> None:
        """A list of zones is no route, and its next zone may belong to the units that follow."""
        if clause.zones[-1:] == [("to", zone)] and role == "to":
            return
        second_target = role == "to" and any(each == "to" for each, _ in clause.zones)
        if listed and (second_target or (role in ("", "in") and (clause.zones or self._head.zones))):
            raise Malformed(TANGLED)
        clause.zones.append((role, zone))

    def _is_stack(self, words: list[str]) -> bool:
        return words[0].isdecimal() and bool(leading(words[:2], self.names.types)[0])

    def _is_ship(self, units: list[Wanted]) -> bool:
        return len(units) == 1 and self.names.rules.types[units[0].type].domain == "sea"

    def _ferry(self, words: list[str]) -> str | None:
        """`on the sub`. A carrier is none: planes fly to it."""
        words = words[1:] if words[:1] == ["the"] else words
        units, _ = leading(words[:2], self.names.types)
        if self._whole_zone(words) or not self._is_ship(units) or self.names.rules.types[units[0].type].deck:
            return None
        return units[0].type

    def _owned(self, words: list[str]) -> list[str] | None:
        """`2 UK fighters` without its power, which matters where a team moves all its powers at once."""
        for end in (2, 3) if words[0].isdecimal() else ():
            power = self.names.powers.candidates(" ".join(words[1:end]), EXACT)
            if power and leading([words[0], *words[end:]], self.names.types)[0]:
                if self.power not in (None, power[0]):
                    raise Malformed("Give each power's units a line of their own.")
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

    def _short_zone(self, role: Role, words: list[str]) -> tuple[str, int]:
        stops = {*ROLES, *FILLERS, *ASIDES, *self._vocabulary, "←"} - {"a"}
        end = next((at for at in range(1, len(words)) if words[at] in stops or self._is_stack(words[at:])), len(words))
        phrase = " ".join(words[:end])
        if words[0].isdecimal() and not role and not self.names.zones.candidates(phrase):
            raise unreadable(words[:2], self.names.types)
        return self.names.zones.find(phrase), end

    def _means(self, clause: Clause, words: list[str]) -> list[str]:
        word, *rest = [*dropwhile(("a", "an", "the", "1").__contains__, words)] or [""]
        if not (found := [WAYS[word]] if word in WAYS else self.names.types.candidates(word, EXACT)):
            raise Malformed(f"They cannot go by {quoted(word)}. Write 'by land', 'by sea' or a ship, or 'via' a zone.")
        clause.means.add(found[0])
        return rest

    def _purchase(self, words: list[str]) -> list[str]:
        self.verbs.add("purchase")
        words = [*dropwhile(("report", "on", "of", "for", "the", ":").__contains__, words)]
        for end in (3, 2, 1):
            if all(map(str.isalpha, words[:end])) and (
                found := self.names.powers.candidates(" ".join(words[:end]), EXACT)
            ):
                self.needed.update(tokens(found[0]))
                return words[end:]
        return words

    def _settle(self) -> None:
        """Give each clause its source and route, from the head or a later clause where it names none."""
        head, clauses = self._head, self.clauses
        for clause in (head, *clauses):
            _route(clause)
        ends = [clause.via[-1] for clause in clauses if clause.via and not _only_passes(clause)]
        if len(ends) > 1 and len(self._late_verbs) > (self._late_verbs <= LOOSE):
            raise Malformed("It is not clear which units do what. Give each move a line.")
        if head.source and not head.via and head.zones[0][0] != "from" and set(ends) <= {head.source}:
            head.via, head.source = [head.source], None  # `Karelia: 2 inf from Russia`
        target = head.via
        for clause in reversed(clauses):
            if head.source and clause.source not in (None, head.source):
                raise Malformed(TANGLED)
            if _only_passes(clause):
                clause.via += target
            if head.via and clause.via[-1:] not in ([], head.via[-1:]):
                raise Malformed(TANGLED)
            clause.source = clause.source or head.source
            clause.via = clause.via or target
            clause.means |= head.means
            target = head.via or clause.via[-1:]


def _only_passes(clause: Clause) -> bool:
    """Whether it names the way, but not the target."""
    return bool(clause.via) and sum(role == "via" for role, _ in clause.zones) == len(clause.via)


def _route(clause: Clause) -> None:
    zones = list(clause.zones)
    roles = [role for role, _ in zones]
    if roles.count("from") + (roles[:1] in ([""], ["in"]) and "to" in roles) > 1:
        raise Malformed(TANGLED)
    if "from" in roles:
        clause.source = zones.pop(roles.index("from"))[1]
    elif roles and (roles[0] in ("", "in") or (not clause.units and roles[:2] == ["to", "to"])):
        clause.source = zones.pop(0)[1]
    last = max((at for at, (role, _) in enumerate(zones) if role != "via"), default=len(zones) - 1)
    clause.via = [zone for _, zone in zones[:last] + zones[last + 1 :] + zones[last : last + 1]]
