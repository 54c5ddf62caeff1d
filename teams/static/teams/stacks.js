/** Own units as rows of like stacks, from which some can be chosen. */

import { counted, Icon } from "../blindplay/pieces.js";
import { html } from "../blindplay/ui.js";

/** @import { Unit } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Row Units that the player has no reason to tell apart.
 * @property {Unit} unit the first of them
 * @property {string[]} ids
 * @property {string[]} notes
 * @property {Row[]} cargo
 */

/**
 * @typedef {object} Choice
 * @property {string[]} available a unit that can be chosen twice is listed twice
 * @property {string[]} chosen
 * @property {(chosen: string[]) => void} choose
 */

/** @param {{table: Table, units: Unit[], choice: Choice}} props */
export function Stacks({ table, units, choice }) {
  const shown = new Set(units.map(({ id }) => id));
  const outermost = units.filter(({ aboard }) => !aboard || !shown.has(aboard));
  const rows = group(table, outermost, units, choice.available);
  return html`<${Rows} table=${table} rows=${rows} choice=${choice} />`;
}

/**
 * The power whose units come first, and go without its name.
 * @param {Table} table
 */
const inHand = ({ position, prompt }) => prompt && (position.acting ?? prompt.power);

/**
 * A loaded ship gets a row to itself, with its cargo beneath.
 * @param {Table} table
 * @param {Unit[]} units
 * @param {Unit[]} all
 * @param {string[]} available
 * @returns {Row[]}
 */
function group(table, units, all, available) {
  const { powers, unit_types: types } = table.facts;
  /** @type {(unit: Unit) => number} */
  const rank = ({ power, type }) =>
    (power === inHand(table) ? -1 : powers.findIndex(({ name }) => name === power)) * types.length +
    types.findIndex(({ name }) => name === type);

  /** @type {Map<string, Row>} */
  const rows = new Map();
  /** @type {(unit: Unit) => number} What can still act comes first, where it needs no scrolling. */
  const spent = ({ id }) => Number(!available.includes(id));
  for (const unit of units.toSorted((a, b) => spent(a) - spent(b) || rank(a) - rank(b))) {
    const aboard = all.filter((other) => other.aboard === unit.id);
    const notes = describe(table, unit, all, available.includes(unit.id));
    const key = aboard.length ? unit.id : [unit.power, unit.type, available.includes(unit.id), ...notes].join();
    const row = rows.get(key) ?? { unit, ids: [], notes, cargo: group(table, aboard, all, available) };
    row.ids.push(unit.id);
    rows.set(key, row);
  }
  return [...rows.values()];
}

/**
 * @param {Table} table
 * @param {Unit} unit
 * @param {Unit[]} all
 * @param {boolean} available
 */
function describe(table, unit, all, available) {
  const notes = table.prompt?.pick && available ? inBattle(table, unit) : onTheMove(table, unit, available);
  if (unit.damage) notes.push(`${unit.damage} damage`);
  const ship = unit.aboard && table.position.units[unit.aboard];
  if (ship && !all.includes(ship)) notes.push(`on a ${ship.type}`);
  if (all.some(({ power }) => power !== unit.power) && unit.power !== inHand(table)) notes.unshift(unit.power);
  return notes;
}

/**
 * @param {Table} table
 * @param {Unit} unit
 * @param {boolean} available
 */
function onTheMove(table, { id, moved, marks = [] }, available) {
  const left = available ? table.preview?.moves[id] : undefined;
  if (left !== undefined) return [left === 1 ? "1 move" : `${left} moves`, ...marks];
  return moved ? [`moved ${moved}`, ...marks] : [...marks];
}

/**
 * Only what could sway a choice of casualties: how far a plane has flown, and which troops came by sea.
 * @param {Table} table
 * @param {Unit} unit
 */
function inBattle({ facts, position }, { type, power, moved, came_from }) {
  const domain = facts.unit_types.find(({ name }) => name === type)?.domain;
  if (domain === "air" && moved) return [`flew ${moved}`];
  return domain === "land" && power === (position.acting ?? position.moving) && !came_from ? ["landed"] : [];
}

/**
 * @param {{table: Table, rows: Row[], choice: Choice}} props
 * @returns {ReturnType<typeof html>}
 */
function Rows({ table, rows, choice }) {
  return html`<ul class="stacks">
    ${rows.map(
      (row) =>
        html`<li key=${row.unit.id}>
          <${Stack} table=${table} row=${row} choice=${choice} />
          ${row.cargo.length > 0 && html`<${Rows} table=${table} rows=${row.cargo} choice=${choice} />`}
        </li>`,
    )}
  </ul>`;
}

/** @param {{table: Table, row: Row, choice: Choice}} props */
function Stack({ table, row, choice }) {
  const { type, power } = row.unit;
  const available = eachOnceFirst(choice.available.filter((id) => row.ids.includes(id)));
  const others = choice.chosen.filter((id) => !row.ids.includes(id));
  const count = choice.chosen.length - others.length;
  /** @type {(count: number) => void} */
  const set = (count) => choice.choose([...others, ...available.slice(0, count)]);
  const label = html`<${Icon} facts=${table.facts} type=${type} power=${power} />
    <span class="name">${counted(table.facts, type, row.ids.length)} <small>${row.notes.join(" · ")}</small></span>`;

  if (!available.length) {
    return html`<div class="stack ${choice.available.length ? "spent" : ""}"><span class="label">${label}</span></div>`;
  }
  return html`<div class="stack" role="group" aria-label=${type}>
    <button class="label" aria-pressed=${count > 0} onClick=${() => set(count ? 0 : available.length)}>${label}</button>
    <${Stepper} name=${type} count=${count} more=${count < available.length} step=${(/** @type {number} */ by) => set(count + by)} />
  </div>`;
}

/**
 * So that two hits on two battleships damage both before either sinks.
 * @param {string[]} ids
 * @returns {string[]}
 */
function eachOnceFirst(ids) {
  const repeats = ids.filter((id, i) => ids.indexOf(id) < i);
  return [...new Set(ids), ...repeats];
}

/** @param {{name: string, count: number, more: boolean, less?: boolean, step: (by: number) => void}} props */
export function Stepper({ name, count, more, less = count > 0, step }) {
  return html`<span class="stepper">
    <button aria-label="One ${name} fewer" disabled=${!less} onClick=${() => step(-1)}>−</button>
    <output class=${count ? "" : "muted"}>${count}</output>
    <button aria-label="One ${name} more" disabled=${!more} onClick=${() => step(1)}>+</button>
  </span>`;
}
