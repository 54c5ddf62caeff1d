/** The open question, in whichever shape it comes. The server supplies every order; this only puts them together. */

import { Battle } from "../blindplay/battle.js";
import { Icon } from "../blindplay/pieces.js";
import { html, useLayoutEffect, useRef, useState } from "../blindplay/ui.js";
import { Commit, DraftLines, Options, Steering } from "./draft.js";
import { Guide } from "./guide.js";
import { News } from "./news.js";
import { AttackOdds } from "./odds.js";
import { RESERVE } from "./selection.js";
import { Stacks, Stepper } from "./stacks.js";
import { Typed } from "./typed.js";
import { Forces, Zone } from "./zone.js";

/** @import { Item, Order, Pick, Prompt } from "../blindplay/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/**
 * Give it the question's number as its key, so that each question starts afresh.
 * @param {{table: Table, selection: Selection, locate: (zone: string) => void}} props
 */
export function Orders({ table, selection, locate }) {
  const { prompt, asked, facts } = table;
  const { battle } = table.view.position;
  const [picked, setPicked] = useState(prompt?.pick?.chosen ?? []);
  const drafted = prompt?.shape === "route" || prompt?.shape === "place";
  const outright = prompt?.shape === "choose" || prompt?.shape === "pick";
  const attacking = prompt && (battle || table.view.position.phase === "Combat Movement");
  const Answer = outright ? Options : selection.steps.length ? Steering : Commit;

  return html`<div class="scroll">
      ${prompt && html`<${Question} table=${table} prompt=${prompt} brief=${prompt.shape === "route" && selection.zone !== null} locate=${locate} />`}
      <${Guide} table=${table} />
      ${prompt?.shape === "quantities" && html`<${Quantities} table=${table} prompt=${prompt} />`}
      ${prompt?.shape === "place" && html`<${Forces} table=${table} selection=${selection} zone=${RESERVE} />`}
      ${asked && prompt?.pick && html`<${Picker} table=${table} pick=${prompt.pick} picked=${picked} setPicked=${setPicked} />`}
      ${
        battle &&
        html`<section class="live-battle" aria-label="Battle">
          <h2>${battle.zone} <small>${battle.title}</small></h2>
          <${Battle} account=${battle} facts=${facts} brief />
        </section>`
      }
      ${selection.zone && html`<${Zone} table=${table} selection=${selection} zone=${selection.zone} />`}
      ${!selection.zone && !prompt && !battle && !table.news.length && html`<p class="muted">Click a zone to see what your team knows of it.</p>`}
      <${News} table=${table} locate=${locate} />
    </div>
    ${asked && !outright && html`<${Typed} table=${table} />`}
    ${attacking && html`<${AttackOdds} table=${table} locate=${locate} />`}
    ${drafted && html`<${DraftLines} table=${table} selection=${selection} />`}
    ${asked && html`<${Answer} table=${table} selection=${selection} picked=${picked} />`}`;
}

/** @param {{table: Table, prompt: Prompt, brief: boolean, locate: (zone: string) => void}} props */
function Question({ table, prompt, brief, locate }) {
  const { title, text, power, zone, shape, options } = prompt;
  const readyMade = table.asked && shape !== "choose" && shape !== "pick" ? options : [];
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that answered the last question is gone, and the focus with it.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return html`<section class="question" aria-label="Question" data-number=${table.view.question?.number}>
    <header>
      <h2 ref=${heading} tabindex="-1">${title}</h2>
      ${zone && html`<button class="quiet" onClick=${() => locate(zone)}>Show</button>`}
    </header>
    ${table.asked ? text && !brief && html`<p class="muted">${text}</p>` : html`<p class="alert warning">A teammate decides for ${power}.</p>`}
    ${readyMade.map(({ label, orders }) => html`<button class="offer" onClick=${() => table.add(orders)}>${label}</button>`)}
  </section>`;
}

/**
 * The counts live in the shared draft, so teammates see them change.
 * @param {{table: Table, prompt: Prompt}} props
 */
function Quantities({ table, prompt }) {
  const { items, budget } = prompt;
  /** @type {(order: Order, item: Item) => boolean} */
  const isFor = (order, item) =>
    Object.entries(item.order).every(([name, value]) => name === "count" || order[name] === value);
  /** @type {(entries: Order[][], item: Item) => number} */
  const count = (entries, item) =>
    entries.flat().reduce((sum, order) => sum + (isFor(order, item) ? order.count : 0), 0);
  /** @type {(entries: Order[][]) => number} */
  const spent = (entries) => items.reduce((sum, item) => sum + item.cost * count(entries, item), 0);
  /** @type {(entries: Order[][], item: Item) => number} How many more can be had. */
  const room = (entries, item) =>
    Math.min(item.most - count(entries, item), Math.floor(((budget ?? Infinity) - spent(entries)) / item.cost));

  /** @type {(item: Item, by: number) => void} */
  const step = (item, by) =>
    table.edit((entries) => {
      const change = Math.min(by, room(entries, item));
      return items
        .map((each) => [{ ...each.order, count: count(entries, each) + (each === item ? change : 0) }])
        .filter(([order]) => order.count > 0);
    });

  const { entries, asked, facts } = table;
  const severalPowers = items.some(({ power }) => power !== items[0].power);
  return html`<section class="quantities" aria-label="Quantities">
    ${budget !== null && html`<p class="budget"><b>${budget - spent(entries)}</b> of ${budget} left</p>`}
    <ul class="stacks">
      ${items.map((item, i) => {
        const heading = severalPowers && item.power !== items[i - 1]?.power;
        const more = asked && room(entries, item) > 0;
        const have = count(entries, item);
        return html`${heading && html`<li><h3>${item.power}</h3></li>`}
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

/** @param {{table: Table, pick: Pick, picked: string[], setPicked: (ids: string[]) => void}} props */
function Picker({ table, pick, picked, setPicked }) {
  // Cargo is shown too, since it goes down with its ship.
  const units = Object.values(table.view.position.units).filter(
    ({ id, aboard }) => pick.units.includes(id) || (aboard && pick.units.includes(aboard)),
  );
  // Choosing one too many lets go of the earliest, so a swap is one click.
  /** @type {(ids: string[]) => void} */
  const choose = (ids) => setPicked(ids.slice(Math.max(0, ids.length - (pick.count ?? ids.length))));
  return html`<section aria-label="Pick">
    ${pick.count !== null && html`<p class="budget"><b>${picked.length}</b> of ${pick.count} chosen</p>`}
    <${Stacks} table=${table} units=${units} choice=${{ available: pick.units, chosen: picked, choose }} />
  </section>`;
}
