/** The parts of the reference that are read from a game's facts. */

import { Icon } from "../../blindplay/pieces.js";
import { html } from "../../blindplay/ui.js";

/** @import { Facts, Power } from "../../blindplay/types.js" */

/** @typedef {{title: string, columns: string[], rows: {cells: (string | number)[], icon?: unknown}[]}} FactTable */

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {Facts} facts
 * @returns {FactTable[]}
 */
export function tablesOf(facts) {
  const cities = Object.entries(facts.zones).filter(([, zone]) => zone.city);
  const charts = facts.technologies.some(({ chart }) => chart > 1);
  const ownTurn = (/** @type {Power} */ power) => (power.led_by ? `${power.name}, with ${power.led_by}` : power.name);
  /** @type {FactTable[]} */
  const tables = [
    {
      title: "Settings",
      columns: ["Setting", "In this game"],
      rows: facts.settings.map(({ label, meaning }) => ({ cells: [label, capitalised(meaning)] })),
    },
    {
      title: "Units",
      columns: ["Unit", "Cost", "Attack", "Defence", "Move", "At most"],
      rows: facts.unit_types.map(({ name, spelling, cost, attack, defence, move, hits, limit }) => ({
        icon: html`<${Icon} facts=${facts} type=${name} />`,
        cells: [
          capitalised(spelling || name),
          cost,
          hits ? attack : "–",
          hits ? defence : "–",
          move || "–",
          limit ?? "",
        ],
      })),
    },
    {
      title: "Technologies",
      columns: ["Technology", charts ? "Chart and die" : "Die", "Effect"],
      rows: facts.technologies.map(({ name, chart, number, effect }) => ({
        cells: [capitalised(name), charts ? `${chart}.${number}` : number, effect],
      })),
    },
    {
      title: "Turn order",
      columns: ["Power", "Team", "Capital", "IPCs at the start"],
      rows: facts.powers.map((power) => ({
        cells: [ownTurn(power), facts.teams[power.team], power.capital ?? "–", power.led_by ? "–" : power.ipcs],
      })),
    },
    {
      title: "Victory cities",
      columns: ["City", "Territory"],
      rows: cities.map(([name, { city }]) => ({ cells: [String(city), name] })),
    },
    {
      title: "Canals",
      columns: ["Canal", "Joins", "Banks"],
      rows: facts.canals.map(({ name, between, banks }) => ({
        cells: [name, between.join(" and "), banks.join(", ")],
      })),
    },
  ];
  return tables.filter(({ rows }) => rows.length);
}

/** @param {{table: FactTable}} props */
export function Table({ table: { columns, rows } }) {
  return html`<table>
    <thead>
      <tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ icon, cells: [name, ...cells] }) => html`<tr>
          <th scope="row">${icon} ${name}</th>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}
