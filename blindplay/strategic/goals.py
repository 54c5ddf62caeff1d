"""What the teams play for, as data that consoles can show: the ways to win, and objectives that pay."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from blindplay.engine.packs import Slot
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table

CITIES_TO_WIN = "victory.cities"


class Goal(Struct, frozen=True, kw_only=True):
    """A team must hold `need` of the `zones`."""

    team: str
    title: str
    text: str
    rule: str
    zones: tuple[str, ...]
    need: int
    by_value: bool = False
    """Each zone counts for its value."""
    proviso: bool = False
    """The text has a further condition."""
    power: str | None = None
    """Whom it pays `ipcs` each turn; none for a way to win."""
    ipcs: int = 0

    def held(self, table: Table) -> int:
        zones = (table.board.zones[zone] for zone in self.zones if table.is_friendly(zone, self.team))
        return sum(zone.value if self.by_value else 1 for zone in zones)


GOALS = Slot[Callable[[Rulebook], Iterable[Goal]]]("goals")


def cities(rules: Rulebook) -> Iterator[Goal]:
    zones = tuple(name for name, zone in rules.board.zones.items() if zone.city)
    for team in rules.teams if CITIES_TO_WIN in rules.settings else ():
        need = int(rules.settings[CITIES_TO_WIN])
        text = f"Hold {need} of the {len(zones)} when a round ends."
        yield Goal(team=team, title="Victory cities", text=text, rule="CORE-WIN-1", zones=zones, need=need)


def of(rules: Rulebook) -> list[Goal]:
    return [goal for listed in (cities, *rules.added(GOALS)) for goal in listed(rules)]
