/** What the moderator did, and the dice. */

import { html } from "../../blindplay/ui.js";

/** @import { Replay } from "./scenes.js" */

/** @param {{replay: Replay}} props */
export function Record({ replay: { facts, interventions, dice, result } }) {
  const stirs = Object.entries(result.stirs).filter(([, text]) => text);
  return html`<h3>The moderator's interventions</h3>
    ${!interventions.length && html`<p>There were none.</p>`}
    <ol class="deeds">
      ${interventions.map(
        ({ date, phase, text, undone }) => html`<li>
          <small>${date.label} · ${phase}${undone && " · in play that was later rewound"}</small>
          <p>${text}</p>
        </li>`,
      )}
    </ol>
    <h3>The dice</h3>
    <dl class="seed">
      <dt>Rolled from the seed</dt>
      <dd>${dice.seeded.toLocaleString("en")}</dd>
      <dt>Real dice, typed in</dt>
      <dd>${dice.real.toLocaleString("en")}</dd>
      <dt>Seed</dt>
      <dd><code>${result.seed}</code></dd>
      <dt>Its fingerprint</dt>
      <dd><code>${dice.fingerprint}</code></dd>
      ${stirs.map(([team, text]) => html`<dt>Added by the ${facts.teams[team]}</dt><dd><code>${text}</code></dd>`)}
    </dl>
    <p class="muted">Made with Blindplay. <code>blindplay game verify</code> checks an export's dice against the seed.</p>`;
}
