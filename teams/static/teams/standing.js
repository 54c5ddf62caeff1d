/** Standing orders, edited through the forms that the rules describe. */

import { zoneNames } from "../blindplay/map/controls.js";
import { html, useState } from "../blindplay/ui.js";
import { Stepper } from "./stacks.js";

/** @import { Field, Form, Order } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

const MOST_BUTTONS = 18;

/** @param {{table: Table}} props */
export function Standing({ table }) {
  return html`<div class="scroll">
    <p class="muted">These decide for you in the enemy's turn, so that no pause gives you away.</p>
    ${table.facts.forms.map((form) => html`<${Kind} key=${form.kind} table=${table} form=${form} />`)}
  </div>`;
}

/** @param {{table: Table, form: Form}} props */
function Kind({ table, form }) {
  const [editing, setEditing] = useState(/** @type {Order | null} */ (null));
  const given = table.view.standing.filter(({ kind }) => kind === form.kind);
  const blank = { kind: form.kind, ...Object.fromEntries(form.fields.map((field) => [field.name, field.default])) };

  /** @param {SubmitEvent} event */
  async function save(event) {
    event.preventDefault();
    if (editing && (await table.direct(editing))) setEditing(null);
  }

  /** @param {Field} field */
  const input = (field) =>
    html`<${Input}
      table=${table}
      field=${field}
      value=${editing?.[field.name]}
      set=${(/** @type {unknown} */ value) => setEditing((order) => order && { ...order, [field.name]: value })}
    />`;

  /** @param {Order} order */
  const entry = (order) =>
    html`<li>
      <dl>
        ${form.fields.map((field) => html`<dt>${field.label}</dt><dd>${inWords(table, field, order[field.name])}</dd>`)}
      </dl>
      <div class="row">
        <button onClick=${() => setEditing({ ...blank, ...order })}>Change</button>
        <button onClick=${() => table.direct({ ...order, clear: true })}>Withdraw</button>
      </div>
    </li>`;

  return html`<section class="standing" aria-label=${form.title}>
    <h2>${form.title}</h2>
    <p class="muted">${form.help}</p>
    ${
      editing
        ? html`<form onSubmit=${save}>
            ${form.fields.map(input)}
            <div class="row">
              <button type="button" onClick=${() => setEditing(null)}>Cancel</button>
              <button class="primary">Save</button>
            </div>
          </form>`
        : html`<ul>${given.map(entry)}</ul>
            ${!table.view.result && html`<button onClick=${() => setEditing(blank)}>New order</button>`}`
    }
  </section>`;
}

/** @param {{table: Table, field: Field, value: any, set: (value: unknown) => void}} props */
function Input({ table, field, value, set }) {
  if (field.shape === "ranking") return html`<${Ranking} field=${field} ranked=${value ?? []} set=${set} />`;
  if (field.shape === "counts") return html`<${Counts} field=${field} counts=${value ?? {}} set=${set} />`;
  /** @type {(event: {currentTarget: HTMLInputElement}) => void} */
  const change = ({ currentTarget: { value } }) =>
    set(value === "" ? null : field.shape === "number" ? Number(value) : value);
  const control =
    field.shape === "number"
      ? html`<input type="number" min="0" value=${value ?? ""} required=${field.default !== null} onInput=${change} />`
      : html`<select value=${value ?? ""} onChange=${change}>
          ${choices(table, field).map(([choice, label]) => html`<option value=${choice}>${label}</option>`)}
        </select>`;
  return html`<label class="field">${field.label} ${control}</label>`;
}

/** @param {{field: Field, ranked: string[], set: (value: string[]) => void}} props */
function Ranking({ field, ranked, set }) {
  const { label, choices } = field;
  /** @type {(i: number) => void} */
  const raise = (i) => set(ranked.toSpliced(i - 1, 2, ranked[i], ranked[i - 1]));
  /** @type {(event: {currentTarget: HTMLSelectElement}) => void} */
  const add = ({ currentTarget }) => set([...ranked, currentTarget.value]);
  const unranked = Object.keys(choices).filter((choice) => !ranked.includes(choice));
  return html`<fieldset class="ranking">
    <legend>${label}</legend>
    <ol>
      ${ranked.map(
        (choice, i) =>
          html`<li key=${choice}>
            <span>${i + 1}. ${choices[choice]}</span>
            <button type="button" class="quiet" aria-label="Raise ${choices[choice]}" disabled=${!i} onClick=${() => raise(i)}>↑</button>
            <button type="button" class="quiet" aria-label="Remove ${choices[choice]}" onClick=${() => set(ranked.toSpliced(i, 1))}>✕</button>
          </li>`,
      )}
    </ol>
    ${
      Object.keys(choices).length > MOST_BUTTONS
        ? html`<select aria-label="Add to ${label}" value="" onChange=${add}>
            <option value="">Add…</option>
            ${unranked.map((choice) => html`<option key=${choice} value=${choice}>${choices[choice]}</option>`)}
          </select>`
        : unranked.map(
            (choice) =>
              html`<button type="button" onClick=${() => set([...ranked, choice])}>+ ${choices[choice]}</button>`,
          )
    }
  </fieldset>`;
}

/** @param {{field: Field, counts: Record<string, number>, set: (value: Record<string, number>) => void}} props */
function Counts({ field, counts, set }) {
  /** @type {(choice: string, by: number) => void} */
  const step = (choice, by) =>
    set(
      Object.fromEntries(Object.entries({ ...counts, [choice]: (counts[choice] ?? 0) + by }).filter(([, n]) => n > 0)),
    );
  return html`<fieldset class="ranking counts">
    <legend>${field.label} <small class="muted">${!Object.keys(counts).length && `· ${field.blank || "All"}`}</small></legend>
    ${Object.entries(field.choices).map(
      ([choice, label]) =>
        html`<div class="stack">
          <span>${label}</span>
          <${Stepper} name=${label} count=${counts[choice] ?? 0} more=${true} step=${(/** @type {number} */ by) => step(choice, by)} />
        </div>`,
    )}
  </fieldset>`;
}

/**
 * @param {Table} table
 * @param {Field} field
 * @returns {string[][]} values with their labels
 */
function choices({ facts, view }, field) {
  if (field.shape === "zone") return [["", field.blank || "Anywhere"], ...zoneNames(facts).map((zone) => [zone, zone])];
  if (field.shape === "power") {
    const own = facts.powers.filter(({ name, team }) => team === view.team && name in field.choices);
    return [["", field.blank || "All our powers"], ...own.map(({ name }) => [name, name])];
  }
  if (field.shape === "unit") {
    const units = Object.values(view.position.units).filter(({ type, zone }) => zone && type in field.choices);
    return [
      ["", field.blank || "All"],
      ...units.map(({ id, power, type, zone }) => [id, `${power} ${type} in ${zone} (${id})`]),
    ];
  }
  return Object.entries(field.choices);
}

/**
 * @param {Table} table
 * @param {Field} field
 * @param {any} value
 */
function inWords(table, field, value) {
  const labels = Object.fromEntries(choices(table, field));
  if (field.shape === "counts") {
    const counted = Object.entries(value ?? {}).map(([choice, count]) => `${count} ${labels[choice]}`);
    return counted.join(", ") || field.blank || "All";
  }
  const words = [value ?? ""].flat().map((each) => labels[each] ?? each);
  return words.join(", ") || field.blank || "—";
}
