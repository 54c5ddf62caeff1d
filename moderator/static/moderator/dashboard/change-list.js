/** The changes that have been gathered for a correction. */

import { html } from "../../blindplay/ui.js";

/**
 * @template Change
 * @param {{listed: {change: Change, text: string}[], drop: (change: Change) => void, clear: () => void}} props
 */
export function ChangeList({ listed, drop, clear }) {
  return html`<section class="changes" aria-label="Changes">
    <header><h3>Changes</h3><button class="quiet" onClick=${clear}>Discard all</button></header>
    <ul>
      ${listed.map(
        ({ change, text }) =>
          html`<li>${text}<button class="quiet" aria-label="Drop ${text}" onClick=${() => drop(change)}>✕</button></li>`,
      )}
    </ul>
  </section>`;
}
