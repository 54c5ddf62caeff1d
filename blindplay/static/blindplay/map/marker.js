/** The ways to draw one zone's name and forces, from a bare total to every counter. map.css holds the same sizes. */

import { groupBy } from "../group.js";
import { MIXED, PIN } from "../icons.js";
import { emblem, icon, make } from "./dom.js";
import { band } from "./survey.js";

/** @import { Facts } from "../types.js" */
/** @import { Counter, Slip, Survey } from "./survey.js" */

/**
 * Something whose size is known before it is built, so that most are never built at all.
 * @typedef {{width: number, height: number, build: () => HTMLElement}} Part
 * @typedef {{type: string, low: number, high: number | null, power: string | null}} Amount
 */

export const NAME_FONT = "500 11px Oswald";
const CELL = { width: 26, height: 28 };
const GAP = 1;
const LINE = 13;
const STAMP = 11;
const TAG = 15;
const DIGIT = 5.6;
const EMBLEM = 9;
/** The stamp's letters, against those of a name. */
const STAMP_SCALE = 8.5 / 11;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {string} text */
function measure(text) {
  if (ruler.font !== NAME_FONT) ruler.font = NAME_FONT;
  return ruler.measureText(text.toUpperCase()).width + 2;
}

/**
 * @param {"row" | "column"} direction
 * @param {Part[]} parts
 * @returns {Part}
 */
function join(direction, parts) {
  parts = parts.filter((part) => part.width > 0);
  /** @type {(side: "width" | "height", along: boolean) => number} */
  const extent = (side, along) =>
    parts.reduce((sum, part, n) => (along ? sum + part[side] + (n && GAP) : Math.max(sum, part[side])), 0);
  return {
    width: extent("width", direction === "row"),
    height: extent("height", direction === "column"),
    build: () => make("span", direction, ...parts.map((part) => part.build())),
  };
}

/**
 * @param {Part[]} cells
 * @param {number} columns at most: the rows are evened out
 */
function grid(cells, columns) {
  const rows = Math.ceil(cells.length / columns);
  const across = Math.ceil(cells.length / rows);
  const row = (/** @type {number} */ n) => join("row", cells.slice(n * across, (n + 1) * across));
  return join("column", [...Array(rows).keys()].map(row));
}

/**
 * The same parts in a row, a square and a column.
 * @param {Part[]} parts
 */
const shapes = (parts) => [...new Set([parts.length || 1, 2, 1])].map((columns) => grid(parts, columns));

/**
 * @param {string} className
 * @param {string} text
 * @returns {Part}
 */
function tag(className, text) {
  const width = Math.max(TAG, text.length * DIGIT + 6);
  return { width, height: TAG, build: () => make("span", `tag ${className}`, text) };
}

/**
 * A tag with an icon before its text.
 * @param {string} className
 * @param {string} type
 * @param {Facts} [facts]
 * @returns {Part}
 */
function badge(className, type, text = "", facts = undefined) {
  return {
    width: 25 + (text ? text.length * DIGIT + 4 : 0),
    height: TAG,
    build: () => make("span", `tag ${className}`, icon(type, facts), text),
  };
}

/**
 * Counters under a heading.
 * @param {string} className
 * @param {string} stamp
 * @param {Part} cells
 * @returns {Part}
 */
function stamped(className, stamp, cells) {
  return {
    width: Math.max(cells.width, measure(stamp) * STAMP_SCALE) + 2,
    height: cells.height + STAMP + 2,
    build: () => make("span", `column ${className}`, make("span", "stamp", stamp), cells.build()),
  };
}

/** @param {Pick<Slip, "date">} slip */
const when = ({ date }) => (date.turn ? `R${date.round}` : "start");

/**
 * The newest guess, as amounts.
 * @param {Survey} found
 */
function guessIn({ notes }) {
  const note = notes.findLast(({ units }) => Object.keys(units).length > 0);
  if (!note) return null;
  const amounts = Object.entries(note.units).map(([type, low]) => ({ type, low, high: low, power: null }));
  return { stamp: `guess ${when(note)}`, amounts };
}

/** @param {Slip} slip */
const paper = ({ grade, stale }) => `slip grade-${grade}${stale ? " stale" : ""}`;

/** @param {boolean} enemy */
const side = (enemy) => (enemy ? "foe" : "own");

export class Designer {
  /** @param {Facts} facts */
  constructor(facts) {
    this.facts = facts;
    this.colours = new Map(facts.powers.map((power) => [power.name, power.colour]));
    this.capitals = new Set(facts.powers.flatMap((power) => [power.capital, ...power.other_capitals]));
    this.types = new Map(facts.unit_types.map((type) => [type.name, type]));
  }

  /**
   * A zone's designs in ranks of rising detail. Those of one rank differ only in shape.
   * @param {string} zone
   * @param {string} label
   * @param {Survey} found
   * @returns {Part[][]}
   */
  designs(zone, label, found) {
    const names = this.#names(zone, label, found.owner);
    const named = (/** @type {Part} */ forces) => names.map((name) => join("column", [name, forces]));
    const least = this.#least(found);
    const summed = this.#summed(found);
    const full = [4, 3, 5, 2, 7, 1].map((columns) => this.#full(found, columns));
    const manned = found.counters.length > 0 || found.slips.some((slip) => slip.units.length > 0) || guessIn(found);
    if (!manned) return [least, least.flatMap(named), [], [], full.flatMap(named)];
    return [least, summed, summed.flatMap(named), full, full.flatMap(named)];
  }

  /**
   * The name on one line, and on two.
   * @param {string} zone
   * @param {string} label
   * @param {string | undefined} owner
   * @returns {Part[]}
   */
  #names(zone, label, owner) {
    const { value, city } = this.facts.zones[zone];
    const capital = this.capitals.has(zone);
    const coin = `coin${capital ? " capital" : city ? " city" : ""}`;
    const worth = { width: LINE + 1, height: LINE, build: () => make("span", coin, String(value)) };
    /** @type {(text: string) => Part} */
    const line = (text) => ({ width: text ? measure(text) : 0, height: LINE, build: () => make("span", "name", text) });
    const flag = owner
      ? [{ width: EMBLEM, height: LINE, build: () => make("span", "name", emblem(this.facts, owner)) }]
      : [];
    const words = label.split(/(?<=[ -])/);
    const half = Math.ceil(words.length / 2);
    return [0, half].map((cut) => {
      const [first, second] = [words.slice(0, cut), words.slice(cut)].map((part) => line(part.join("").trim()));
      return join("column", [first, join("row", [...flag, second, ...(value ? [worth] : [])])]);
    });
  }

  /** @param {Survey} found */
  #least(found) {
    const own = this.#totals(found.counters).map(({ power, low, enemy }) => {
      const { width, build } = tag(side(enemy), String(low));
      return { width: width + EMBLEM, height: TAG, build: () => this.#owned(build(), power) };
    });
    const slip = found.slips.find(({ units }) => units.length > 0);
    const total = slip && this.#total(slip.units);
    const seen = total ? [tag(paper(slip), total.low + (total.low === total.high ? "" : "+"))] : [];
    const [newest] = found.slips;
    if (found.hidden && newest && !total) seen.push(tag(`${paper(newest)} empty`, "0"));
    return shapes([...own, ...seen, ...this.#flags(found, false)]);
  }

  /** @param {Survey} found */
  #summed(found) {
    const own = this.#totals(found.counters).map((total) => this.#cell(total, side(total.enemy)));
    const seen = found.slips.map((slip) => this.#slip(slip, slip.units.length ? [this.#total(slip.units)] : []));
    return shapes([...own, ...seen, ...this.#flags(found, false)]);
  }

  /**
   * @param {Survey} found
   * @param {number} columns
   */
  #full(found, columns) {
    const own = found.counters.map((counter) => this.#counter(counter));
    // Under own ships an old "none" is only clutter.
    const slips = found.slips.filter((slip) => slip.units.length || found.hidden || (slip.date.turn && !slip.stale));
    const flags = this.#flags(found, true);
    if (found.factory) flags.push(badge("slip", "factory"));
    const papers = slips.map((slip) => this.#slip(slip, slip.units, columns, slip.date.turn ? slip.source : ""));
    const guess = guessIn(found);
    if (guess) papers.push(stamped("guess", guess.stamp, this.#cells(guess.amounts, columns, "?")));
    return join("column", [grid(own, columns), ...papers, join("row", flags)]);
  }

  /**
   * @param {Survey} found
   * @param {boolean} inWords
   */
  #flags(found, inWords) {
    const { battle, beside, contact, notes } = found;
    const look = `contact${contact?.stale ? " stale" : ""}`;
    const spotted = contact?.units[0]?.type;
    const guess = !inWords && guessIn(found);
    return [
      battle && inWords && tag("alarm", "battle"),
      found.unseen && tag("unseen", "?"),
      beside && tag("alarm", inWords ? "enemy fleet" : "!"),
      spotted && badge(look, spotted, inWords ? when(contact) : "", this.facts),
      contact && !spotted && (inWords || !beside) && tag(look, inWords ? `contact ${when(contact)}` : "!"),
      guess
        ? tag("guess", `${this.#total(guess.amounts).low}?`)
        : notes.some(({ text }) => text) && badge("guess", PIN),
    ].filter((part) => !!part);
  }

  /** @param {Counter} counter */
  #counter({ power, type, units, cargo, damage, enemy }) {
    const look = `${side(enemy)}${cargo ? " cargo" : ""}`;
    const cell = this.#cell({ power, type, low: units.length, high: units.length }, look);
    const build = () => {
      const element = cell.build();
      if (!enemy) element.dataset.stack = JSON.stringify({ power, type, units });
      if (damage) element.append(make("span", "damage", String(damage)));
      return element;
    };
    return { ...cell, build };
  }

  /**
   * @param {Slip} slip
   * @param {Amount[]} amounts
   * @returns {Part}
   */
  #slip(slip, amounts, columns = 1, source = "") {
    const stamp = when(slip) + (slip.grade === "unreliable" ? "?" : "");
    // Half the world is empty at the set-up, and words would crowd it.
    const nothing = slip.date.turn ? `none ${stamp}${source && ` · ${source}`}` : "0";
    if (!amounts.length) return tag(`${paper(slip)} empty`, nothing);
    // The last word is enough: a border "look", a spy "plane".
    return stamped(paper(slip), `${stamp} ${source.split(" ").at(-1)}`.trim(), this.#cells(amounts, columns));
  }

  /**
   * @param {Amount[]} amounts
   * @param {number} columns
   */
  #cells(amounts, columns, doubt = "") {
    const cells = amounts.map((amount) => this.#cell(amount, "seen", doubt));
    return grid(cells, columns);
  }

  /**
   * @param {Amount} amount
   * @param {string} look
   * @returns {Part}
   */
  #cell(amount, look, doubt = "") {
    const build = () => make("span", `counter ${look}`, icon(amount.type, this.facts), band(amount) + doubt);
    return { ...CELL, build: () => this.#owned(build(), amount.power) };
  }

  /**
   * Gives it its power's emblem and colour, if the power is known.
   * @param {HTMLElement} element
   * @param {string | null} power
   */
  #owned(element, power) {
    if (power) element.prepend(emblem(this.facts, power));
    element.style.setProperty("--power", this.colours.get(power ?? "") ?? null);
    return element;
  }

  /** @param {Counter[]} counters */
  #totals(counters) {
    return [...groupBy(counters, ({ power }) => power).values()].map((alike) => ({
      ...this.#total(alike.map(({ power, type, units }) => ({ power, type, low: units.length, high: units.length }))),
      enemy: alike[0].enemy,
    }));
  }

  /**
   * The units that can fight, added up; or the others, if there are no more than those.
   * @param {Amount[]} amounts
   * @returns {Amount}
   */
  #total(amounts) {
    const fighting = amounts.filter(({ type }) => this.types.get(type)?.hits !== 0);
    const summed = fighting.length ? fighting : amounts;
    const high = summed.reduce((sum, amount) => sum + (amount.high ?? Infinity), 0);
    return {
      type: amounts.length > 1 ? MIXED : amounts[0].type,
      power: amounts.every(({ power }) => power === amounts[0].power) ? amounts[0].power : null,
      low: summed.reduce((sum, amount) => sum + amount.low, 0),
      high: high === Infinity ? null : high,
    };
  }
}
