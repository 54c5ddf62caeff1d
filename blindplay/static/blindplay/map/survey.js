/** Sorts a position and a team's sightings into what each zone is to show. */

import { groupBy } from "../group.js";
import { counted } from "../pieces.js";
import { turnsInRound } from "../powers.js";

/** @import { Facts, GameDate, Notice, Picture, Seen, Sighting, Unit } from "../types.js" */

/**
 * A team's view can be passed as it is. With no `team`, the position is the truth.
 * @typedef {object} Scene
 * @property {Picture} position
 * @property {Sighting[]} [sightings]
 * @property {string | null} [team]
 * @property {GameDate} [date]
 * @property {Note[]} [notes] oldest first
 * @property {Notice[]} [overflights]
 * @property {Record<string, Mistake>} [mistakes] by zone; only the moderator and the replay have them
 *
 * @typedef {{kind: "unknown" | "phantom" | "miscounted", text: string}} Mistake Where a team's belief is wrong.
 *
 * @typedef {object} Note A team's own words on a zone, and its guess at the enemy's units there.
 * @property {number} number
 * @property {number} revision
 * @property {string} zone
 * @property {GameDate} date
 * @property {string} text
 * @property {Record<string, number>} units
 *
 * @typedef {{power: string, type: string, units: string[], cargo: boolean, damage: number, enemy: boolean}} Counter
 * @typedef {Sighting & {stale: boolean}} Slip
 *
 * @typedef {object} Survey
 * @property {string} [owner]
 * @property {string} [colour] the owner's, dimmed if fogged
 * @property {Counter[]} counters
 * @property {Slip[]} slips newest first
 * @property {Slip} [contact]
 * @property {Note[]} notes oldest first
 * @property {Notice[]} overflights
 * @property {string[]} fixtures those on its borders, in words
 * @property {boolean} hidden land that the team does not hold, or sea where it has nothing
 * @property {boolean} unseen hidden, with no sighting at all
 * @property {boolean} fogged hidden, with no fresh sighting
 * @property {boolean} beside an own ship lies beside an enemy fleet
 * @property {boolean} factory one is known of, and no counter or slip shows it
 * @property {boolean} battle
 * @property {Mistake} [mistake]
 */

/** @type {Record<string, string | undefined>} */
const GRADES = { exact: "Exact", good: "Good", unreliable: "Unreliable", sub: "Sub report", contact: "Contact" };

/** @type {Record<string, string | undefined>} By the kind of zone. */
export const UNOWNED = { impassable: "Impassable", neutral: "Neutral" };

/** How many characters of a note a zone's description quotes. */
const BRIEF = 120;

/** @param {string} grade */
export const gradeName = (grade) => GRADES[grade] ?? grade;

/**
 * Such as "round 2, Germany · spy".
 * @param {Pick<Sighting, "date" | "source">} sighting
 */
export const provenance = ({ date, source }) => [...new Set([date.label, source])].join(" · ");

/** @param {Pick<Seen, "low" | "high">} seen */
export function band({ low, high }) {
  if (high === null) return `${low}+`;
  return low === high ? `${low}` : `${low}–${high}`;
}

/**
 * @param {Scene} scene
 * @param {Facts} facts
 * @returns {Map<string, Survey>}
 */
export function survey({ position, sightings = [], team, date, notes = [], overflights = [], mistakes }, facts) {
  const open = Boolean(position.enemies);
  const units = groupBy(Object.values({ ...position.units, ...position.enemies }), (unit) => unit.zone);
  const seen = groupBy(open ? [] : sightings, (sighting) => sighting.zone);
  const pinned = groupBy(notes, (note) => note.zone);
  const flown = groupBy(overflights, (notice) => notice.zone);
  const friends = facts.powers.filter((power) => power.team === team).map((power) => power.name);
  const factories = facts.unit_types.filter((type) => type.traits.includes("factory")).map((type) => type.name);
  const aRoundAgo = (date?.turn ?? 0) - turnsInRound(facts);
  // The sighting that a capture leaves is drawn only when the land is lost again, so it is always out of date.
  /** @type {(sighting: Sighting) => Slip} */
  const dated = (sighting) => ({ ...sighting, stale: sighting.date.turn < aRoundAgo || sighting.source === "capture" });

  return new Map(
    Object.entries(facts.zones).map(([zone, { kind }]) => {
      const owner = position.owners[zone];
      const held = friends.includes(owner);
      const known = held ? [] : (seen.get(zone) ?? []).map(dated);
      const counters = count(units.get(zone) ?? [], facts, position);
      const slips = current(known.filter((slip) => slip.grade !== "contact"));
      const shown = [...counters, ...slips.flatMap((slip) => slip.units)];
      const hidden = !!team && !open && (kind === "sea" ? !counters.length : !!owner && !held);
      const colour = facts.powers.find(({ name }) => name === owner)?.colour;
      const fogged = hidden && slips.every((slip) => slip.stale);
      const found = {
        owner,
        colour: fogged && colour ? `color-mix(in srgb, ${colour} 76%, #39444c)` : colour,
        counters,
        slips,
        contact: known.find((slip, n) => slip.grade === "contact" && (n === 0 || !slip.stale)),
        notes: pinned.get(zone) ?? [],
        overflights: flown.get(zone) ?? [],
        fixtures: (position.fixtures ?? []).filter(({ between }) => between?.includes(zone)).map(({ text }) => text),
        hidden,
        unseen: hidden && !known.length,
        fogged,
        beside: !open && position.contacts.includes(zone),
        factory: !open && position.factories.includes(zone) && !shown.some(({ type }) => factories.includes(type)),
        battle: position.battle?.zone === zone,
        mistake: mistakes?.[zone],
      };
      return [zone, found];
    }),
  );
}

/**
 * The newest sighting. An Unreliable one may have left something out, so the one before it stays too.
 * @param {Slip[]} slips
 */
function current(slips) {
  return slips.slice(0, slips[0]?.grade === "unreliable" ? 2 : 1);
}

/**
 * One counter for each power and type, in the order of the facts, with cargo last.
 * @param {Unit[]} units
 * @param {Facts} facts
 * @param {Picture} position
 * @returns {Counter[]}
 */
function count(units, facts, { enemies }) {
  /** @param {Unit} unit */
  const rank = (unit) =>
    (unit.aboard ? 1e6 : 0) +
    facts.powers.findIndex(({ name }) => name === unit.power) * 1e3 +
    facts.unit_types.findIndex(({ name }) => name === unit.type);
  return [...groupBy(units, rank)]
    .sort(([one], [other]) => one - other)
    .map(([, alike]) => ({
      power: alike[0].power,
      type: alike[0].type,
      units: alike.map((unit) => unit.id),
      cargo: !!alike[0].aboard,
      damage: alike.reduce((sum, unit) => sum + (unit.damage ?? 0), 0),
      enemy: Boolean(enemies?.[alike[0].id]),
    }));
}

/**
 * Such as "Germany · 10 IPCs · Berlin".
 * @param {string} zone
 * @param {string | undefined} owner
 * @param {Facts} facts
 */
export function ground(zone, owner, facts) {
  const { kind, value, city } = facts.zones[zone];
  const income = value && `${value} IPC${value > 1 ? "s" : ""}`;
  return [owner ?? UNOWNED[kind], income, city].filter(Boolean).join(" · ");
}

/**
 * A zone's survey as lines of text.
 * @param {string} zone
 * @param {Survey} found
 * @param {Facts} facts
 */
export function describe(zone, found, facts) {
  /** @param {Counter} counter */
  const stack = ({ type, units, cargo, damage }) =>
    counted(facts, type, units.length) + (cargo ? " aboard" : "") + (damage ? ` (${damage} damage)` : "");
  /** @param {Slip} slip */
  const report = ({ grade, source, date, units, text }) => {
    const listed = units.map((seen) => counted(facts, seen.type, band(seen))).join(", ");
    return `${gradeName(grade)}, ${provenance({ date, source })}: ${grade === "contact" ? text : listed || "nothing seen"}`;
  };
  /** @param {Note} note */
  const noted = ({ date, text, units }) => {
    const guessed = Object.entries(units).map(([type, count]) => counted(facts, type, count));
    const brief = text.length > BRIEF ? `${[...text].slice(0, BRIEF).join("")}…` : text;
    return `Our ${guessed.length ? "guess" : "note"}, ${date.label}: ${[guessed.join(", "), brief].filter(Boolean).join(". ")}`;
  };
  const byPower = [...groupBy(found.counters, (counter) => counter.power)];
  return [
    ground(zone, found.owner, facts),
    found.battle && "A battle is being fought here",
    ...byPower.map(([power, counters]) => `${power}: ${counters.map(stack).join(", ")}`),
    found.beside && "An enemy fleet is here",
    ...[...found.slips, ...(found.contact ? [found.contact] : [])].map(report),
    found.unseen && "Never seen",
    found.factory && "A factory has been seen here",
    ...found.fixtures,
    found.mistake?.text,
    ...found.overflights.map(({ text }) => text),
    ...found.notes.slice(-2).map(noted),
  ].flatMap((line) => line || []);
}
