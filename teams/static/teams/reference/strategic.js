/** The board game's rules, with the tables that are read from its facts. */

import { Icon } from "../../blindplay/pieces.js";
import { hasTurn, teamName } from "../../blindplay/powers.js";
import { html } from "../../blindplay/ui.js";
import { capitalised } from "../../blindplay/wording.js";
import { open } from "./reference.js";

/** @import { Facts, Power } from "../../blindplay/types.js" */
/** @import { FactTable } from "./reference.js" */

/**
 * @param {Facts} facts
 * @returns {FactTable[]}
 */
function tablesOf(facts) {
  const cities = Object.entries(facts.zones).filter(([, zone]) => zone.city);
  const charts = facts.technologies.some(({ chart }) => chart > 1);
  const ownTurn = (/** @type {Power} */ power) =>
    power.name + (power.led_by ? `, with ${power.led_by}` : power.idle ? ", which has no turn" : "");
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
        cells: [ownTurn(power), teamName(facts, power.team), power.capital ?? "–", hasTurn(power) ? power.ipcs : "–"],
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

open({ tablesOf, briefTables: ["Settings", "Units"] });
