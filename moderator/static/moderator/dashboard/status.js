/** Where the game stands, and who is being waited for. */

import { api, ApiError } from "../../blindplay/api.js";
import { Deadline } from "../../blindplay/deadline.js";
import { html, useState } from "../../blindplay/ui.js";

/** @import { Beat } from "../../blindplay/live.js" */
/** @import { Facts, Truth } from "../../blindplay/types.js" */

/** @param {{facts: Facts, truth: Truth, beat: Beat | null}} props */
export function Status({ facts, truth, beat }) {
  const { date, phase, waiting, result, paused } = truth;
  return html`<section class="status" aria-label="Status" aria-live="polite">
    <h2>${date.label}</h2>
    ${
      result
        ? html`<p class="alert good">${result.text}</p>`
        : html`<span class="caps phase">${phase}</span>
            ${paused ? html`<${Paused} />` : waiting.map((asked) => html`<${Waiting} facts=${facts} ...${asked} />`)}`
    }
    ${!result && html`<${Deadline} facts=${facts} beat=${beat} />`}
  </section>`;
}

/** @param {{facts: Facts, team: string, title: string}} props */
function Waiting({ facts, team, title }) {
  return html`<p class="waiting" data-seat=${team}>Waiting for the <b>${facts.teams[team]}</b>: ${title}</p>`;
}

function Paused() {
  const [outcome, setOutcome] = useState("");
  async function retry() {
    try {
      const { paused } = await api.post("retry", {});
      setOutcome(paused ? "It failed again." : "");
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      setOutcome(failure.message);
    }
  }
  return html`<p class="alert">Paused: the referee failed on an order, which is kept. The log gives the cause. ${outcome}</p>
    <button onClick=${retry}>Try the order again</button>`;
}
