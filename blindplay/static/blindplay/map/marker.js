/** The ways to draw one zone's name and forces, from a bare total to every counter. map.css holds the same sizes. */

import { groupBy } from "../group.js";
import { MIXED } from "../icons.js";
import { icon, make } from "./dom.js";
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
 * @param {string} [colour]
 * @returns {Part}
 */
function tag(className, text, colour) {
  const width = Math.max(TAG, text.length * DIGIT + 6);
  return { width, height: TAG, build: () => coloured(make("span", `tag ${className}`, text), colour) };
}

/**
 * @param {HTMLElement} element
 * @param {string} [colour]
 */
function coloured(element, colour) {
  element.style.setProperty("--power", colour ?? null);
  return element;
}

/** @param {Slip} slip */
const when = ({ date }) => (date.turn ? `R${date.round}` : "start");

/** @param {Slip} slip */
const paper = ({ grade, stale }) => `slip grade-${grade}${stale ? " stale" : ""}`;

export class Designer {
  /** @param {Facts} facts */
  constructor(facts) {
    this.facts = facts;
    this.colours = new Map(facts.powers.map((power) => [power.name, power.colour]));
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
    const names = this.#names(zone, label);
    const named = (/** @type {Part} */ forces) => names.map((name) => join("column", [name, forces]));
    const least = this.#least(found);
    const summed = this.#summed(found);
    const full = [4, 3, 5, 2, 7, 1].map((columns) => this.#full(found, columns));
    const manned = found.counters.length > 0 || found.slips.some((slip) => slip.units.length > 0);
    if (!manned) return [least, least.flatMap(named), [], [], full.flatMap(named)];
    return [least, summed, summed.flatMap(named), full, full.flatMap(named)];
  }

  /**
   * The name on one line, and on two.
   * @param {string} zone
   * @param {string} label
   * @returns {Part[]}
   */
  #names(zone, label) {
    const { value, city } = this.facts.zones[zone];
    const capital = this.facts.powers.some((power) => power.capital === zone);
    const coin = `coin${capital ? " capital" : city ? " city" : ""}`;
    const worth = { width: LINE + 1, height: LINE, build: () => make("span", coin, String(value)) };
    /** @type {(text: string) => Part} */
    const line = (text) => ({ width: text ? measure(text) : 0, height: LINE, build: () => make("span", "name", text) });
    const words = label.split(/(?<=[ -])/);
    const half = Math.ceil(words.length / 2);
    return [0, half].map((cut) => {
      const [first, second] = [words.slice(0, cut), words.slice(cut)].map((part) => line(part.join("").trim()));
      return join("column", [first, join("row", value ? [second, worth] : [second])]);
    });
  }

  /** @param {Survey} found */
  #least(found) {
    const own = this.#totals(found.counters).map(({ power, low }) => tag("own", String(low), this.#colour(power)));
    const slip = found.slips.find(({ units }) => units.length > 0);
    const total = slip && this.#total(slip.units);
    const seen = total ? [tag(paper(slip), total.low + (total.low === total.high ? "" : "+"))] : [];
    return shapes([...own, ...seen, ...this.#alarms(found, false)]);
  }

  /** @param {Survey} found */
  #summed(found) {
    const own = this.#totals(found.counters).map((total) => this.#cell(total, "own"));
    const seen = found.slips.map((slip) => this.#slip(slip, slip.units.length ? [this.#total(slip.units)] : [], 1));
    return shapes([...own, ...seen, ...this.#alarms(found, false)]);
  }

  /**
   * @param {Survey} found
   * @param {number} columns
   */
  #full(found, columns) {
    const own = found.counters.map((counter) => this.#counter(counter));
    // Most of the sea was empty at the start, and under own ships an old "none" is only clutter.
    const idle = (/** @type {Slip} */ slip) => !slip.date.turn || (slip.stale && own.length > 0);
    const slips = found.slips.filter((slip) => slip.units.length || found.hostile || !idle(slip));
    const flags = this.#alarms(found, true);
    if (found.hostile && !slips.length) flags.push(tag("unseen", "?"));
    if (found.factory) flags.push({ width: 24, height: TAG, build: () => make("span", "tag slip", icon("factory")) });
    const seen = slips.map((slip) => this.#slip(slip, slip.units, columns));
    return join("column", [grid(own, columns), ...seen, join("row", flags)]);
  }

  /**
   * @param {Survey} found
   * @param {boolean} inWords
   */
  #alarms({ battle, beside, contact }, inWords) {
    const what = contact?.units[0]?.type === "submarine" ? "sub" : "contact";
    return [
      battle && inWords && tag("alarm", "battle"),
      beside && tag("alarm", inWords ? "enemy fleet" : "!"),
      contact &&
        (inWords || !beside) &&
        tag(`contact${contact.stale ? " stale" : ""}`, inWords ? `${what} ${when(contact)}` : "!"),
    ].filter((part) => !!part);
  }

  /** @param {Counter} counter */
  #counter({ power, type, units, cargo, damaged }) {
    const look = `own${cargo ? " cargo" : ""}${damaged ? " damaged" : ""}`;
    const cell = this.#cell({ power, type, low: units.length, high: units.length }, look);
    const build = () => {
      const element = cell.build();
      element.dataset.stack = JSON.stringify({ power, type, units });
      return element;
    };
    return { ...cell, build };
  }

  /**
   * @param {Slip} slip
   * @param {Amount[]} amounts
   * @param {number} columns
   * @returns {Part}
   */
  #slip(slip, amounts, columns) {
    const stamp = when(slip) + (slip.grade === "unreliable" ? "?" : "");
    if (!amounts.length) return tag(`${paper(slip)} empty`, `none ${slip.date.turn ? "" : "at "}${stamp}`);
    const cells = grid(
      amounts.map((amount) => this.#cell(amount, "seen")),
      columns,
    );
    return {
      width: cells.width + 2,
      height: cells.height + STAMP + 2,
      build: () => make("span", `column ${paper(slip)}`, make("span", "stamp", stamp), cells.build()),
    };
  }

  /**
   * @param {Amount} amount
   * @param {string} look
   * @returns {Part}
   */
  #cell(amount, look) {
    const build = () => make("span", `counter ${look}`, icon(amount.type), band(amount));
    return { ...CELL, build: () => coloured(build(), this.#colour(amount.power)) };
  }

  /** @param {string | null} power */
  #colour(power) {
    return this.colours.get(power ?? "");
  }

  /** @param {Counter[]} counters */
  #totals(counters) {
    const amounts = counters.map(({ power, type, units }) => ({ power, type, low: units.length, high: units.length }));
    return [...groupBy(amounts, ({ power }) => power).values()].map((alike) => this.#total(alike));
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
