/** The side's units with their standing orders, what it knows of the enemy's, and the losses of both. */

import { Download } from "../../blindplay/download.js";
import { counted, UnitLine } from "../../blindplay/hexes/parts.js";
import { stateOf } from "../../blindplay/hexes/words.js";
import { html } from "../../blindplay/ui.js";

/** @import { Contact } from "../../blindplay/hexes/types.js" */
/** @import { Props } from "./field.js" */

/** @param {Props} props */
export function Forces({ table, hand }) {
  const { facts, position, view } = table;
  const [form] = facts.forms;
  /** @type {(unit: Contact, choose: () => void, more?: string | false) => unknown} */
  const row = (unit, choose, more) =>
    html`<li><button class="unit-line" onClick=${choose}>
      <${UnitLine} facts=${facts} position=${position} unit=${unit} note=${[unit.hex || "off the map", stateOf(unit), more].filter(Boolean).join(" · ")} />
    </button></li>`;
  /** @param {string} id */
  const ownOrder = (id) => view.standing.some(({ unit }) => unit === id) && "its own fire order";
  const known = [...position.enemies, ...position.markers];
  const losses = Object.entries(position.lost).filter(([, cards]) => cards.length);
  return html`<div class="scroll about forces">
    <section aria-label=${form.title}>
      <h2>${form.title}</h2>
      <p class="muted">${form.help}</p>
      <${FireOrders} table=${table} unit=${null} />
    </section>
    <section aria-label="Your units">
      <h2>Your units</h2>
      <ul>${Object.values(position.units).map((unit) => row(unit, () => hand.hold(unit.id, true), ownOrder(unit.id)))}</ul>
    </section>
    ${known.length > 0 && html`<section aria-label="The enemy"><h2>The enemy</h2><ul>${known.map((unit) => row(unit, () => hand.locate(unit.hex)))}</ul></section>`}
    ${losses.length > 0 && html`<section aria-label="Losses"><h2>Known losses</h2>${losses.map(([team, cards]) => html`<p><b>${facts.teams[team]}:</b> ${counted(cards)}</p>`)}</section>`}
    <section><${Download} path="army/units" label="Download the army" /></section>
  </div>`;
}

/**
 * A standing order, given as soon as it is changed. With no unit it is for all that have none of their own.
 * @param {{table: Props["table"], unit: string | null}} props
 */
export function FireOrders({ table, unit }) {
  const [{ kind, title, fields }] = table.facts.forms;
  const choices = fields.filter(({ shape }) => shape === "choice");
  const [own, common] = [unit, null].map((id) =>
    table.view.standing.find((order) => order.kind === kind && order.unit === id),
  );
  const order = {
    kind,
    ...Object.fromEntries(choices.map((field) => [field.name, (own ?? common)?.[field.name] ?? field.default])),
    unit,
  };
  return html`<fieldset class="fire-orders" disabled=${Boolean(table.view.result)}>
    <legend>${unit ? title : "For all units"}</legend>
    ${choices.map(
      ({ name, label, choices }) => html`<select aria-label=${label} value=${/** @type {any} */ (order)[name]}
        onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => table.direct({ ...order, [name]: event.currentTarget.value })}>
        ${Object.entries(choices).map(([value, words]) => html`<option value=${value}>${words}</option>`)}
      </select>`,
    )}
    ${unit && own && html`<button class="quiet" onClick=${() => table.direct({ ...order, clear: true })}>Do as the others</button>`}
  </fieldset>`;
}
