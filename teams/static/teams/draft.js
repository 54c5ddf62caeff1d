/** The team's draft, and the buttons that make an answer final. */

import { html, useLayoutEffect, useRef } from "../blindplay/ui.js";

/** @import { Option, Order } from "../blindplay/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/** @param {{table: Table}} props */
export function DraftLines({ table }) {
  const lines = [...(table.preview?.lines ?? [])];
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.length]);
  if (!lines.length) return null;
  return html`<section class="draft" aria-label="Draft">
    <h3>Draft</h3>
    <ol ref=${list}>
      ${table.entries.map((entry) => {
        const texts = lines.splice(0, entry.length).map(({ text }) => text);
        return html`<li>
          <div>${texts.map((text) => html`<p>${text}</p>`)}</div>
          ${table.asked && html`<button class="quiet" aria-label="Undo: ${texts[0]}" title="Undo" onClick=${() => table.undo(entry)}>✕</button>`}
        </li>`;
      })}
    </ol>
  </section>`;
}

/** @param {{table: Table}} props */
export function Commit({ table }) {
  const { preview, entries } = table;
  const suggestion = preview?.suggestion;
  const count = entries.length;
  return html`<footer class="answer">
    ${preview?.warnings.map((warning) => html`<p class="alert warning">${warning}</p>`)}
    ${preview?.problem && html`<p class="alert">${preview.problem}</p>`}
    ${suggestion && html`<button class="suggestion" onClick=${once(() => table.add(suggestion.orders))}>${suggestion.label}</button>`}
    <div class="row">
      <button disabled=${!count} onClick=${() => undoLast(table)}>${isTally(table) ? "Clear" : "Undo"}</button>
      <button class=${count ? "commit primary" : "commit caps"} disabled=${!canCommit(table)} onClick=${once(() => table.commit())}>
        ${count ? `Commit ${count} order${count > 1 ? "s" : ""}` : "Commit no orders"}
      </button>
    </div>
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
    ${refusal && html`<p class="alert warning">${refusal}</p>`}
    ${offers.map((offer) => html`<button class="suggestion" onClick=${once(() => take(offer))}>${offer.label}</button>`)}
  </footer>`;
}

/**
 * Ready-made answers, each committed by one click.
 * @param {{table: Table, picked: string[]}} props
 */
export function Options({ table, picked }) {
  const count = table.prompt?.pick?.count ?? null;
  const complete = count === null ? picked.length > 0 : picked.length === count;
  /** @type {(order: Order) => boolean} */
  const takesUnits = (order) => order.units?.length === 0;
  /** @type {(option: Option) => void} */
  const answer = ({ orders }) =>
    table.commit(orders.map((order) => (takesUnits(order) ? { ...order, units: picked } : order)));
  return html`<footer class="answer options" role="group" aria-label="Answers">
    ${table.prompt?.options.map((option, i) => {
      const disabled = table.committing || (!complete && option.orders.some(takesUnits));
      return html`<button class=${i ? "" : "primary"} disabled=${disabled} onClick=${once(() => answer(option))}>
        ${option.label}
      </button>`;
    })}
  </footer>`;
}

/** @param {Table} table */
export function undoLast(table) {
  if (table.asked && table.entries.length) table.edit((entries) => (isTally(table) ? [] : entries.slice(0, -1)));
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
function once(action) {
  return (/** @type {MouseEvent} */ event) => event.detail > 1 || action();
}
