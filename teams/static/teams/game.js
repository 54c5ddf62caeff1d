/** The game itself: its settings, its dice, this seat, and resigning. */

import { Alerts } from "../blindplay/alerts.js";
import { config } from "../blindplay/api.js";
import { DeadlineSettings } from "../blindplay/deadline.js";
import { Download } from "../blindplay/download.js";
import { html, useRef } from "../blindplay/ui.js";

/** @import { Table } from "./table.js" */

/** @param {{table: Table}} props */
export function Game({ table }) {
  const { facts, view } = table;
  return html`<div class="scroll about">
    <section>
      <h2>${config.name}</h2>
      <p>${facts.name}. This seat plays ${new Intl.ListFormat("en").format(config.powers) || `for the ${facts.teams[view.team]}`}.</p>
      <p><a href=${config.links.seats}>Invite a teammate or another device</a></p>
      ${config.links.pieces && html`<a href=${config.links.pieces}>Pieces to move on a real board</a>`}
    </section>
    <${Alerts} />
    <${DeadlineSettings} facts=${facts} beat=${table.beat} />
    <section aria-label="Settings">
      <h2>Settings</h2>
      <p><a href=${config.links.rules}>The rules in force</a></p>
      <dl>
        ${facts.settings.map(({ label, value, meaning }) => html`<dt>${label}: <b>${value}</b></dt><dd class="muted">${meaning}</dd>`)}
      </dl>
    </section>
    <section>
      <h2>Dice</h2>
      <p class="muted">Every roll follows from a secret seed and what each team adds to it. The seed is shown at the end. Its SHA-256 hash:</p>
      <p><code>${view.dice_fingerprint}</code></p>
      ${view.stir && html`<p>Your team added: <code>${view.stir}</code></p>`}
      ${view.result && html`<p>The seed: <code>${view.result.seed}</code></p>`}
    </section>
    <section>
      <h2>Keep a copy</h2>
      <${Download} label=${view.result ? "Download the whole game" : "Download your team's history"} />
    </section>
    ${!view.result && html`<${Resign} table=${table} />`}
  </div>`;
}

/** @param {{table: Table}} props */
function Resign({ table }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  return html`<section>
    <button class="danger" onClick=${() => dialog.current?.showModal()}>Resign…</button>
    <dialog ref=${dialog} aria-label="Resign">
      <h2>Resign for the ${table.facts.teams[table.view.team]}?</h2>
      <p>This ends the game for your whole team, and cannot be undone.</p>
      <form method="dialog" class="row">
        <button autofocus>Play on</button>
        <button class="danger" onClick=${() => table.direct({ kind: "resign" })}>Resign</button>
      </form>
    </dialog>
  </section>`;
}
