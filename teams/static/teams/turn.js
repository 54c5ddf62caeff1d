/** Where the game stands: whose turn it is, the phase, and whether it is paused or over. */

import { config } from "../blindplay/api.js";
import { Deadline } from "../blindplay/deadline.js";
import { Emblem } from "../blindplay/pieces.js";
import { html } from "../blindplay/ui.js";

/** @import { AnyTable, Table } from "./table.js" */

/** @param {{table: Table}} props */
export function Turn({ table }) {
  const { facts, view } = table;
  const { moving, acting, phase } = view.position;
  const purse = moving ? table.position.treasuries[moving] : undefined;
  return html`<section class="turn" aria-label="Turn">
    <header>
      <h2>${moving && html`<${Emblem} facts=${facts} power=${moving} />`}${view.date.label}</h2>
      ${purse && html`<span class="purse"><b>${purse.ipcs}</b> IPCs</span>`}
    </header>
    ${phase && facts.phases.includes(phase) && html`<${Track} phases=${facts.phases} phase=${phase} />`}
    ${acting && html`<p class="acting caps"><${Emblem} facts=${facts} power=${acting} />${acting} attacks</p>`}
    <${Status} table=${table} />
    ${table.watching && !view.result && html`<p>The computer plays your team. <button class="link" onClick=${() => table.takeBack()}>Take it back</button></p>`}
    <${Deadline} facts=${facts} beat=${table.beat} />
  </section>`;
}

/** @param {{phases: string[], phase: string}} props */
export function Track({ phases, phase }) {
  const now = phases.indexOf(phase);
  return html`<ol class="track" aria-label="Phases">
    ${phases.map(
      (name, i) =>
        html`<li class=${i < now ? "past" : ""} aria-current=${i === now ? "step" : undefined} title=${name}>
          ${i + 1} <span class=${i === now ? "" : "visually-hidden"}>${name}</span>
        </li>`,
    )}
  </ol>`;
}

/** @param {{table: Table}} props */
export function Status({ table }) {
  const { facts, view } = table;
  if (view.result) {
    return html`<div class="result" role="status">
      <h2>${verdict(table)}</h2>
      <p>${view.result.text}</p>
      <a class="button primary" href="/reveal/${config.game}/">See what really happened</a>
    </div>`;
  }
  if (view.paused) {
    return html`<div class="alert warning" role="status">
      <p>The game is paused: the referee failed to carry out an order. The order is kept, and nothing is lost.</p>
      <button onClick=${() => table.resume()}>Try it again</button>
    </div>`;
  }
  if (table.prompt) return null;
  if (view.halted) return html`<p class="waiting" role="status">${view.halted}: waiting for the moderator</p>`;
  const teams = new Intl.ListFormat("en-GB").format(view.waiting.map((team) => `the ${facts.teams[team]}`));
  const thinking = teams && view.waiting.every((team) => view.computers.includes(team));
  return html`<p class="waiting" role="status">${thinking ? "The computer is thinking for" : "Waiting for"} ${teams}</p>`;
}

/** @param {AnyTable} table */
export function verdict({ view }) {
  if (!view.result) return "";
  if (view.result.winners.includes(view.team)) return "Victory";
  return view.result.winners.length ? "Defeat" : "Draw";
}
