"""Reports: dated, frozen, and holding nothing but what is delivered (REPORT-1 to 5)."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Record, Seen, Sighting
from blindplay.engine.packs import Slot
from blindplay.strategic.chronicle import worth
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit, tally
from spy.rules import stories, tables

SUNDRIES = Slot[Callable[[Referee], Iterable[str]]]("things bought besides units, as a Purchase report names them")


def _visible(referee: Referee, team: str, zone: str) -> list[Unit]:
    """The enemy units in a zone but for subs, spies and cargo (REPORT-3)."""
    return [
        unit
        for unit in referee.enemies(zone, team)
        if not referee.has(unit, Trait.HIDDEN)
        if not (referee.is_land_unit(unit) and (unit.aboard or referee.has(unit, Trait.PASSENGER)))
    ]


def reportable(referee: Referee, team: str, zone: str) -> list[Unit]:
    everything = referee.rules.settings["blind.good_reports"] == "all"
    units = referee.enemies(zone, team) if everything else _visible(referee, team, zone)
    return [unit for unit in units if not (referee.has(unit, Trait.BURIED) or referee.has(unit, Trait.UNREPORTED))]


def on_the_surface(referee: Referee, team: str, zone: str) -> list[Unit]:
    """What a Good report lists of an enemy fleet: no sub under any setting, nor a spy that rides one (MEET-1)."""
    fleet = {ship.id for ship in referee.enemy_fleet(zone, team)}
    return [u for u in reportable(referee, team, zone) if u.id in fleet or u.aboard in fleet or referee.is_plane(u)]


def good_report(referee: Referee, team: str, zone: str, units: list[Unit], source: str) -> None:
    banded_report(referee, team, zone, "good", source, tally([*units, *unearthed(referee, team, zone, source)]))


def unearthed(referee: Referee, team: str, zone: str, source: str) -> list[Unit]:
    """What only a spy on the ground finds (FW-FOG-2)."""
    return [unit for unit in referee.enemies(zone, team) if referee.has(unit, Trait.BURIED)] if source == "spy" else []


def left_out(referee: Referee, team: str, zone: str) -> str | None:
    """Roll for the type that an Unreliable report will lack; never a factory (REPORT-2)."""
    present = {unit.type for unit in reportable(referee, team, zone) if not referee.has(unit, Trait.FACTORY)}
    types = [name for name in referee.rules.types if name in present]
    [die] = referee.game.roll(f"{zone}: is a type left out of the report?", hidden=True)
    if die > tables.TYPE_LEFT_OUT_ON or not types:
        return None
    if len(types) > 1:
        [pick] = referee.game.roll(f"{zone}: which type is left out?", sides=len(types), hidden=True)
        return types[pick - 1]
    return types[0]


def unreliable_report(referee: Referee, team: str, zone: str, missing: str | None) -> None:
    counts = tally(reportable(referee, team, zone))
    if missing and missing in counts:
        omitted = {missing: counts.pop(missing)}
        text = f"The report on {zone} leaves out every {missing}. The look missed {referee.listed(omitted)}."
        referee.game.note(text, stories.LEFT_OUT, team, zone, worth(referee.rules, omitted))
    banded_report(referee, team, zone, "unreliable", "border look", counts)


def sub_report(referee: Referee, team: str, zone: str) -> None:
    """Exact numbers of surface ships, and whether a carrier holds fighters (SUB-4)."""
    fleet = referee.enemy_fleet(zone, team)
    counts = tally(fleet)
    seen = [Seen(name, counts[name], counts[name]) for name in referee.rules.types if name in counts]
    planes = {plane.type for ship in fleet for plane in referee.cargo(ship) if referee.needs_deck(plane)}
    _deliver(referee, team, zone, "sub", "sub", (*seen, *(Seen(name, 1, None) for name in sorted(planes))), "SUB-4")


def marker(referee: Referee, team: str, zone: str, topic: str, text: str, rule: str, *seen: Seen) -> None:
    """A notice that leaves a dated marker on the map."""
    sighting = Sighting(zone, "contact", topic.replace("_", " "), referee.game.state.date, seen, text)
    referee.game.sight(team, sighting)
    kind = "sub" if rule.startswith("SUB") else "notice"
    referee.game.tell(team, topic, text, kind=kind, once=True, zone=zone, rule=rule, sighting=sighting)


def fleet_marker(referee: Referee, team: str, zone: str, rule: str) -> None:
    """All that a team learns of a fleet that it runs into."""
    marker(referee, team, zone, "fleet_contact", f"An enemy fleet is in {zone}.", rule)


def banded(referee: Referee, grade: str, counts: Mapping[str, int]) -> tuple[Seen, ...]:
    bands = tables.GOOD_BANDS if grade == "good" else tables.UNRELIABLE_BANDS

    def band(name: str, count: int) -> Seen:
        above = [low - 1 for low in bands if low > count]
        return Seen(name, max(low for low in bands if low <= count), above[0] if above else None)

    return tuple(band(name, counts[name]) for name in referee.rules.types if name in counts)


def banded_report(referee: Referee, team: str, zone: str, grade: str, source: str, counts: Mapping[str, int]) -> None:
    rule = "REPORT-1" if grade == "good" else "REPORT-2"
    _deliver(referee, team, zone, grade, source, banded(referee, grade, counts), rule)


def _deliver(
    referee: Referee, team: str, zone: str, grade: str, source: str, seen: tuple[Seen, ...], rule: str
) -> None:
    types = referee.rules.types
    nothing = "no surface ships" if referee.board.is_sea(zone) else "no units"
    content = ", ".join(types[each.type].counted(each.amount) for each in seen) or nothing
    sighting = Sighting(zone, grade, source, referee.game.state.date, seen, content)
    referee.game.sight(team, sighting)
    if any(Trait.FACTORY in types[each.type].traits for each in seen):
        referee.sight_factory(team, zone)
    text = f"{grade.capitalize()} report on {zone}: {content}."
    referee.game.tell(team, grade, text, kind=grade, once=True, zone=zone, rule=rule, sighting=sighting)


class Informants(Record, tag="blind.informants"):
    watched: dict[str, list[str]] = {}
    """The teams that will hear of each power's next purchase."""


def watch_purchase(referee: Referee, team: str, power: str) -> None:
    referee.game.record(Informants).watched.setdefault(power, []).append(team)
    text = f"Your informant is in place, and will report the next purchase of {power}."
    referee.game.tell(team, "informant", text, once=True, rule="REPORT-5")


class ReportPurchase(Step, tag="blind.report_purchase"):
    def run(self, referee: Referee, /) -> Steps:
        power, turn = referee.power, referee.turn
        types = [name for name in referee.rules.types if name in turn.bought]
        types += dict.fromkeys(words for sundries in referee.rules.added(SUNDRIES) for words in sundries(referee))
        research = "spends on research" if turn.researched else "spends nothing on research"
        text = f"Purchase report: {power} buys {', '.join(types) or 'no units'}, and {research}."
        detail = {"power": power, "types": types, "research": turn.researched}
        informed = referee.game.record(Informants).watched.pop(power, [])
        for team in informed:
            referee.game.tell(team, "purchase", text, kind="purchase", once=True, rule="REPORT-5", detail=detail)
        for team in referee.rules.enemies_of(referee.team) if turn.bought else ():
            _note_purchase(referee, team, informed=team in informed)
        return None


def _note_purchase(referee: Referee, team: str, *, informed: bool) -> None:
    """Anyone may expect troops, so only ships, planes and factories give the story weight."""
    rules, bought = referee.rules, Counter(referee.turn.bought)
    notable = {
        name: count
        for name, count in bought.items()
        if rules.types[name].domain != "land" or Trait.FACTORY in rules.types[name].traits
    }
    sequel = f". An informant told the {rules.sides[team]} the types" if informed else ""
    text, capital = f"{referee.power} bought {referee.listed(bought)}{sequel}.", rules.powers[referee.power].capital
    referee.game.note(text, stories.PURCHASE, team, capital, 0 if informed else worth(rules, notable))
