"""What a team can make of the enemy's strength from its sightings and guesses, and the reasons to doubt it."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, structs

from blindplay.engine.knowledge import Seen, Sighting
from blindplay.engine.rules import AnyView
from blindplay.strategic.board import paths
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait, UnitType

GUESS = "guess"
"""The grade of a team's own guess, which is handed in as a sighting."""
OPEN_BAND = 1.5
"""A band with no upper end is taken to end at this many times its lower."""


class Estimate(Struct):
    units: list[Seen] | None
    """Every band has both its ends. None if nothing is known."""
    basis: str
    doubts: list[str] = []


class Intelligence:
    def __init__(self, rules: Rulebook, view: AnyView, guesses: Iterable[Sighting] = ()) -> None:
        """`guesses` are oldest first."""
        self.rules, self.view = rules, view
        counted = [sighting for sighting in reversed(view.sightings) if sighting.grade != "contact"]
        self.latest = {each.zone: each for each in sorted([*counted, *guesses], key=self._authority)}

    def occupied(self) -> set[str]:
        """Where the enemy has, or was last thought to have, anything that an attack would meet."""
        elusive = {Trait.HIDDEN, Trait.PASSENGER, Trait.UNREPORTED}
        return set(self.view.position.contacts) | {
            zone
            for zone, sighting in self.latest.items()
            if any(elusive.isdisjoint(self.rules.types[seen.type].traits) for seen in sighting.units)
        }

    def obstacles(self) -> set[str]:
        """Those of the occupied zones that would stop a tank or a ship (ED-MOVE-1, ED-SEA-1)."""
        customs = self.rules.customs

        def stops(zone: str, kind: UnitType) -> bool:
            if not self.rules.board.is_sea(zone):
                is_in_the_way = {Trait.PASSENGER, Trait.INERT}.isdisjoint(kind.traits)
                return kind.silenced_at > 0 or (is_in_the_way and customs.stops_blitz(kind))
            return kind.domain == "sea" and Trait.HIDDEN not in kind.traits and customs.blocks_sea(kind)

        seen = {zone: [self.rules.types[each.type] for each in found.units] for zone, found in self.latest.items()}
        return {zone for zone in self.occupied() if not seen.get(zone) or any(stops(zone, kind) for kind in seen[zone])}

    def at(self, zone: str) -> Estimate:
        sighting = self.latest.get(zone)
        if zone in self.view.position.contacts and not (sighting and sighting.units):
            return Estimate(None, "A fleet is here, of which nothing is known.")
        if not sighting:
            return Estimate(None, "Nothing has been reported here.")
        units, doubts = self._closed(sighting)
        date = sighting.date.label
        if sighting.grade == GUESS:
            return Estimate(units, f"Your team's guess, {date}.", self._doubts([sighting]))
        basis = "Seen exactly" if sighting.grade == "exact" else f"{sighting.grade.capitalize()} report"
        return Estimate(units, f"{basis}, {date}.", self._doubts([sighting]) + self._missing(sighting) + doubts)

    def doubts_of_works(self, zone: str) -> list[str]:
        """Reports give no damage, and most leave out what is buried (FW-FOG-2)."""
        sighting, types = self.latest.get(zone), self.rules.types
        if not sighting or self.view.position.enemies is not None or not self.rules.board.is_land(zone):
            return []
        seen = [types[each.type] for each in sighting.units]
        doubts = [f"The {kind.label} is taken to be undamaged." for kind in seen if kind.shelter]
        unseen = (kind for kind in types.values() if Trait.BURIED in kind.traits and kind not in seen)
        unsure = sighting.source != "spy" and sighting.grade != GUESS
        return doubts + [
            f"Only a spy would have reported {kind.counted('any')} (FW-FOG-2)." for kind in unseen if unsure
        ]

    def overlooked(self, zone: str) -> list[Seen]:
        """What an Unreliable report is likeliest to have left out: types that were there before, as last seen."""
        report = self.latest.get(zone)
        if not report or report.grade != "unreliable":
            return []
        earlier = (each for each in reversed(self.view.sightings) if each.zone == zone and each.grade != "contact")
        by_type = {seen.type: each for each in earlier for seen in each.units}
        gone = by_type.keys() - {seen.type for seen in report.units}
        return [seen for name in sorted(gone) for seen in self._closed(by_type[name])[0] if seen.type == name]

    def threats_to(self, zone: str) -> Estimate:
        """All that was last seen within a move of a zone, as one force."""
        position, team_of = self.view.position, self.rules.team_of
        low, high, used, doubts = Counter[str](), Counter[str](), [], []
        for origin, sighting in sorted(self.latest.items()):
            if origin in position.owners and (origin == zone or team_of[position.owners[origin]] == self.view.team):
                continue
            near = tuple(seen for seen in sighting.units if self._reaches(self.rules.types[seen.type], origin, zone))
            units, open_ended = self._closed(sighting, near)
            for seen in units:
                low[seen.type] += seen.low
                high[seen.type] += seen.high or 0
            used += [sighting] if near else []
            doubts += open_ended
        basis = f"Last seen within reach: {', '.join(each.zone for each in used) or 'nothing'}."
        caveat = "Enemy powers are added up, though each attacks alone (CORE-MULTI-1). Landings are left out."
        units = [Seen(name, low[name], high[name]) for name in self.rules.types if name in low]
        return Estimate(units, basis, [caveat, *self._doubts(used), *dict.fromkeys(doubts)])

    def _reaches(self, kind: UnitType, origin: str, zone: str) -> bool:
        board = self.rules.board
        if not kind.hits:
            return False
        if kind.domain == "air":  # it needs a move left to land, unless a carrier comes to it
            spare = not (board.is_sea(zone) and Trait.CARRIER_BASED in kind.traits)
            return board.distances(zone).get(origin, kind.move + 1) + spare <= kind.move
        element = board.is_sea if kind.domain == "sea" else board.is_land
        onward = board.seas if kind.domain == "sea" else board.lands
        return element(zone) and element(origin) and zone in paths(origin, kind.move, onward)

    def _closed(self, sighting: Sighting, part: tuple[Seen, ...] | None = None) -> tuple[list[Seen], list[str]]:
        """Some or all of a sighting's bands, each with an upper end, and a doubt for each end that is made up."""
        types, units, doubts = self.rules.types, [], []
        decks = sum(types[seen.type].deck * (seen.high or seen.low) for seen in sighting.units)
        for seen in sighting.units if part is None else part:
            kind, high = types[seen.type], seen.high
            if Trait.FIELD_WORK in kind.traits and sighting.grade != GUESS:  # a territory has room for one
                high = 1
            elif high is None and sighting.grade == "sub":  # the carriers were counted (SUB-4)
                high = decks
            elif high is None:
                high = int(seen.low * OPEN_BAND)
                doubts.append(f"“{kind.counted(seen.amount)}” is taken as {high} at worst, but could be more.")
            units.append(structs.replace(seen, high=high))
        return units, doubts

    def _missing(self, report: Sighting) -> list[str]:
        gone = {seen.type for seen in self.overlooked(report.zone)}
        kinds = [kind for name, kind in self.rules.types.items() if name in gone and Trait.PASSENGER not in kind.traits]
        return [f"Seen here before, and not in this report: {', '.join(kind.label for kind in kinds)}."] * bool(kinds)

    def _doubts(self, sightings: list[Sighting]) -> list[str]:
        doubts = []
        if any(sighting.grade == "unreliable" for sighting in sightings):
            doubts.append("An Unreliable report may lack a whole type of unit, even in the worst case (REPORT-2).")
        ages = [self.view.date.turn - sighting.date.turn for sighting in sightings]
        if min(ages, default=0) < 0:
            doubts.append("This was guessed in a turn that the moderator has since taken back.")
        if (age := max(ages, default=0)) > 0:
            turns = "1 turn" if age == 1 else f"{age} turns"
            doubts.append(f"This is {turns} old: the enemy may have moved.")
        return doubts

    def _authority(self, sighting: Sighting) -> tuple[int, int]:
        """The newest counts. Within a turn a vague report yields to a good one (REPORT-4), and that to a guess.

        A guess from a turn that was rewound counts before the set-up alone.
        """
        turn = sighting.date.turn if sighting.date.turn <= self.view.date.turn else 0
        return turn, {"unreliable": 0, GUESS: 2}.get(sighting.grade, 1)
