/** The people at the game, its papers, and ending it. */

import { config } from "../../blindplay/api.js";
import { Download } from "../../blindplay/download.js";
import { html } from "../../blindplay/ui.js";
import { Trouble, typed, useHand, useKept } from "./acts.js";

/** @import { Desk } from "./dashboard.js" */

/** @param {Desk} props */
export function Game({ facts, truth }) {
  const { seats, rules, slips } = config.links;
  return html`<section>
      <h2>Players</h2>
      <p><a href=${seats}>Invite or replace a player</a></p>
      <form class="choices" method="post" action=${seats} target="_blank">
        <input type="hidden" name="csrfmiddlewaretoken" value=${config.csrf} />
        <input type="hidden" name="action" value="stand-in" />
        ${Object.entries(facts.teams).map(
          ([id, name]) => html`<button name="target" value=${id} data-seat=${id}>Give orders for the ${name}</button>`,
        )}
      </form>
      <small>Their console opens in a new tab, with their notes and chat. They are told that you have taken a seat.</small>
    </section>
    <section>
      <h2>For the table</h2>
      <p><a href="${seats}#public-screen">The public screen's link</a></p>
      <p><a href=${slips}>Report slips to print</a></p>
      <p><a href="${rules}?brief">A sheet of this game's rules</a></p>
      <${Download} label="Export the game" />
    </section>
    ${!truth.result && html`<${End} facts=${facts} truth=${truth} />`}`;
}

/** @param {Pick<Desk, "facts" | "truth">} props */
function End({ facts, truth }) {
  const [{ verdict, reason }, keep] = useKept("end", { verdict: "", reason: "" });
  const { act, error } = useHand(truth);
  const verdicts = new Map(Object.entries(facts.teams).map(([id, name]) => [`The ${name} win`, [id]])).set(
    "A draw",
    [],
  );
  return html`<details>
    <summary class="danger">End the game…</summary>
    <label class="field">
      Result
      <select value=${verdict} onChange=${typed((verdict) => keep({ verdict }))}>
        <option value="">Choose</option>
        ${[...verdicts.keys()].map((name) => html`<option>${name}</option>`)}
      </select>
    </label>
    <label class="field">
      <span>Reason <small>Every team is told</small></span>
      <input maxlength="200" value=${reason} onInput=${typed((reason) => keep({ reason }))} />
    </label>
    <p class="alert warning">Everyone can then see the whole truth. This cannot be undone.</p>
    <${Trouble} text=${error} />
    <button class="danger" disabled=${!verdict || !reason.trim()} onClick=${() => act({ kind: "end", winners: verdicts.get(verdict), reason })}>
      End the game for good
    </button>
  </details>`;
}
