/** What the side has been told and this seat has not yet read, the newest first. The inbox keeps it all. */

import { Cited } from "../../blindplay/cited.js";
import { Volley } from "../../blindplay/hexes/parts.js";
import { html } from "../../blindplay/ui.js";

/** @param {import("./field.js").Props} props */
export function News({ table, hand }) {
  const { news } = table;
  if (!news.length) return null;
  return html`<section class="news" aria-label="News">
    <header>
      <h2>News</h2>
      <button class="quiet" onClick=${() => table.markRead(news)}>Mark read</button>
    </header>
    <ol class="cards" aria-live="polite">
      ${news.map(
        ({ number, kind, zone, text, rule, detail }) => html`<li key=${number}>
          <p>${zone && html`<button class="link caps" onClick=${() => hand.locate(zone)}>${zone}</button> `}<${Cited} text=${text} rule=${rule} /></p>
          ${kind === "battle" && detail && html`<${Volley} fire=${detail} />`}
        </li>`,
      )}
    </ol>
  </section>`;
}
