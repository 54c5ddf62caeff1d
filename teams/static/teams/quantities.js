/** A question of how many: research dice, a purchase, a bid. */

import { groupBy } from "../blindplay/group.js";
import { Icon } from "../blindplay/pieces.js";
import { html } from "../blindplay/ui.js";
import { Stepper } from "./stacks.js";

/** @import { Item, Order, Prompt } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/** A longer list is divided by domain. */
const LONG = 16;
const DOMAINS = { land: "Land", sea: "Sea", air: "Air" };

/**
 * The counts live in the shared draft, so teammates see them change.
 * @param {{table: Table, prompt: Prompt}} props
 */
export function Quantities({ table, prompt }) {
  const { items, budget } = prompt;
  /** @type {(order: Order, item: Item) => boolean} */
  const isFor = (order, item) =>
    Object.entries(item.order).every(([name, value]) => name === "count" || order[name] === value);
  /** @type {(entries: Order[][], item: Item) => number} */
  const count = (entries, item) =>
    entries.flat().reduce((sum, order) => sum + (isFor(order, item) ? order.count : 0), 0);
  /** @type {(entries: Order[][]) => number} */
  const spent = (entries) => items.reduce((sum, item) => sum + item.cost * count(entries, item), 0);
  /** @type {(entries: Order[][], item: Item, gone?: number) => number} How many more can be had. */
  const room = (entries, item, gone = spent(entries)) =>
    Math.min(item.most - count(entries, item), Math.floor(((budget ?? Infinity) - gone) / item.cost));

  /** @type {(item: Item, by: number) => void} */
  const step = (item, by) =>
    table.edit((entries) => {
      const change = Math.min(by, room(entries, item));
      return items
        .map((each) => [{ ...each.order, count: count(entries, each) + (each === item ? change : 0) }])
        .filter(([order]) => order.count > 0);
    });

  const { entries, asked, facts } = table;
  const gone = spent(entries);
  const severalPowers = items.some(({ power }) => power !== items[0].power);
  const domains = new Map(facts.unit_types.map(({ name, domain }) => [name, DOMAINS[domain]]));
  /** @type {(item: Item) => string | null} */
  const heading = (item) =>
    severalPowers ? item.power : items.length > LONG ? (domains.get(item.type ?? "") ?? "Other") : null;
  const listed = [...groupBy(items, heading).values()].flat();
  return html`<section class="quantities" aria-label="Quantities">
    ${budget !== null && html`<p class="budget"><b>${Math.floor(budget - gone)}</b> of ${budget} left</p>`}
    <ul class="stacks">
      ${listed.map((item, i) => {
        const title = (!i || heading(item) !== heading(listed[i - 1])) && heading(item);
        const more = asked && room(entries, item, gone) > 0;
        const have = count(entries, item);
        return html`${title && html`<li><h3>${title}</h3></li>`}
        <li class="stack">
          <button class="label" aria-pressed=${have > 0} aria-disabled=${!more} onClick=${() => more && step(item, 1)}>
            ${item.type && html`<${Icon} facts=${facts} type=${item.type} power=${item.power ?? prompt.power} />`}
            <span class="name">${item.label} <small>${item.note}</small></span>
            <b class="cost" title="Cost">${item.cost}</b>
          </button>
          <${Stepper} name=${item.label} count=${have} more=${more} less=${asked && have > 0} step=${(/** @type {number} */ by) => step(item, by)} />
          <button class="most" aria-label="Max ${item.label}" disabled=${!more} onClick=${() => step(item, Infinity)}>Max</button>
        </li>`;
      })}
    </ul>
  </section>`;
}
