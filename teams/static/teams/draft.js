/** The team's draft, and the buttons that make an answer final. */

import { Cited } from "../blindplay/cited.js";
import { html, useLayoutEffect, useRef } from "../blindplay/ui.js";
import { Key } from "./keys.js";

/** @import { Line, Option, Order } from "../blindplay/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

const MANY_OPTIONS = 8;

/** @param {{table: Table, selection: Selection}} props */
export function DraftLines({ table, selection }) {
  const lines = [...(table.preview?.lines ?? [])];
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.length]);
  if (!lines.length) return null;
  return html`<section class="draft" aria-label="Draft">
    <h3>Draft</h3>
    <ol ref=${list} tabindex="0">
      ${table.entries.map((entry) => html`<${Entry} table=${table} selection=${selection} entry=${entry} lines=${lines.splice(0, entry.length)} />`)}
    </ol>
  </section>`;
}

/** @param {{table: Table, selection: Selection, entry: Order[], lines: Line[]}} props */
function Entry({ table, selection, entry, lines }) {
  const [{ text, path }] = lines;
  const steerable = entry.length === 1 && entry[0].units && path.length > 2;
  const reroute = html`<button class="quiet" aria-label="Steer: ${text}" onClick=${() => selection.reroute(entry[0], path[0])}>Steer</button>`;
  const undo = html`<button class="quiet" aria-label="Undo: ${text}" title="Undo" onClick=${() => table.undo(entry)}>✕</button>`;
  return html`<li>
    <div>
      ${lines.map((line) => html`<p>${line.text}</p>${line.risks.map((risk) => html`<p class="risk"><${Cited} text=${risk} /></p>`)}`)}
    </div>
    ${table.asked && [steerable && reroute, undo]}
  </li>`;
}

/** @param {{table: Table, selection: Selection}} props */
export function Commit({ table, selection }) {
  const { preview, entries } = table;
  const suggestion = preview?.suggestion;
  const count = entries.length;
  // Each key does one thing, so that one pressed too often cannot throw a phase away. Nor can a click.
  const key = count ? "Control+Enter" : "N";
  const unplaced = !count && selection.placing && selection.available.length > 0;
  const commit = once(() => table.commit());
  const buttons = unplaced
    ? html`<button disabled=${!canCommit(table)} onClick=${commit}>Commit no orders</button>
        <button class="primary" onClick=${() => selection.select(selection.available)}>Take all</button>`
    : html`<button disabled=${!count} aria-keyshortcuts="Control+Z" onClick=${() => undoLast(table)}>${isTally(table) ? "Clear" : "Undo"}</button>
        <button class=${count ? "commit primary" : "commit caps"} disabled=${!canCommit(table)} aria-keyshortcuts=${key} onClick=${commit}>
          ${count ? `Commit ${count} order${count > 1 ? "s" : ""}` : "Commit no orders"}<${Key} name=${key} />
        </button>`;
  return html`<footer class="answer">
    ${preview?.warnings.map((warning) => html`<p class="alert warning"><${Cited} text=${warning} /></p>`)}
    ${preview?.problem && html`<p class="alert"><${Cited} text=${preview.problem} /></p>`}
    ${suggestion && html`<button class="suggestion" onClick=${once(() => table.add(suggestion.orders))}>${suggestion.label}</button>`}
    <div class="row">${buttons}</div>
  </footer>`;
}

/**
 * Stands in for the commit while a route is being steered, and leaves the map clear.
 * @param {{selection: Selection}} props
 */
export function Steering({ selection }) {
  const { zone, via, steps, take, stepBack } = selection;
  const { offers, refusal } = steps[steps.length - 1];
  return html`<footer class="answer" role="group" aria-label="Route">
    <div class="row route">
      <b>${[zone, ...via].join(" → ")}</b>
      <button onClick=${stepBack}>Back</button>
    </div>
    ${refusal && html`<p class="alert warning"><${Cited} text=${refusal} /></p>`}
    ${offers.map((offer) => html`<button class="suggestion" onClick=${once(() => take(offer))}>${offer.label}</button>`)}
  </footer>`;
}

/**
 * Ready-made answers, each committed by one click. A click on the map narrows a long list to the default and that zone's.
 * @param {{table: Table, selection?: Selection, picked: string[]}} props
 */
export function Options({ table, selection, picked }) {
  const all = table.prompt?.options ?? [];
  /** @type {(option: Option) => boolean} */
  const isHere = ({ zone }) => zone !== null && zone === selection?.zone;
  const options = all.length > MANY_OPTIONS && all.some(isHere) ? all.filter((each, i) => !i || isHere(each)) : all;
  const count = table.prompt?.pick?.count ?? null;
  const complete = count === null ? picked.length > 0 : picked.length === count;
  /** @type {(order: Order) => boolean} */
  const takesUnits = (order) => order.units?.length === 0;
  /** @type {(option: Option) => void} */
  const answer = ({ orders }) =>
    table.commit(orders.map((order) => (takesUnits(order) ? { ...order, units: picked } : order)));
  return html`<footer class="answer options" role="group" aria-label="Answers">
    ${options.map((option, i) => {
      const disabled = table.committing || (!complete && option.orders.every(takesUnits));
      const key = i ? undefined : "F";
      return html`<button class=${i ? "" : "primary"} disabled=${disabled} aria-keyshortcuts=${key} onClick=${once(() => answer(option))}>
        ${option.label}<${Key} name=${key} />
      </button>`;
    })}
  </footer>`;
}

/** @param {Table} table */
function undoLast(table) {
  table.edit((entries) => (isTally(table) ? [] : entries.slice(0, -1)));
}

/** @type {(table: Table) => boolean} A draft of quantities keeps totals, and so has no last click to undo. */
const isTally = (table) => table.prompt?.shape === "quantities";

/** @param {Table} table */
function canCommit({ preview, committing }) {
  return preview !== null && !preview.problem && !committing;
}

/**
 * Ignores the second click of a double click, which would answer the next question unseen.
 * @param {() => void} action
 */
export function once(action) {
  return (/** @type {MouseEvent} */ event) => event.detail > 1 || action();
}
