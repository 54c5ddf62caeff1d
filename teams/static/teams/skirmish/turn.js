/** Where the skirmish stands. */

import { Deadline } from "../../blindplay/deadline.js";
import { html } from "../../blindplay/ui.js";
import { Status, Track } from "../turn.js";

/** @param {{table: import("./console.js").HexTable}} props */
export function Turn({ table }) {
  const { facts, view } = table;
  const { phase, first } = view.position;
  return html`<section class="turn" aria-label="Turn">
    <header>
      <h2>${view.date.label}</h2>
      ${first && !view.result && html`<small>${facts.teams[first]} first</small>`}
    </header>
    ${facts.phases.includes(phase) && !view.result && html`<${Track} phases=${facts.phases} phase=${phase} />`}
    <${Status} table=${table} />
    <${Deadline} facts=${facts} beat=${table.beat} />
  </section>`;
}
