/** Reports and battles that have just arrived, as cards over the map. The inbox keeps them all. */

import { Battle } from "../blindplay/battle.js";
import { html, useState } from "../blindplay/ui.js";
import { Report } from "./zone.js";

/** @import { Notice } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/** @param {{table: Table, locate: (zone: string) => void}} props */
export function News({ table, locate }) {
  const [folded, setFolded] = useState(() => matchMedia("(max-width: 50rem)").matches);
  const aRoundAgo = table.view.date.turn - table.facts.powers.length;
  const news = table.notices.filter(
    ({ read, number, date }) => !read && number > table.actedOn && date.turn >= aRoundAgo,
  );
  if (!news.length) return null;
  return html`<aside class="news" aria-label="News">
    <header>
      <button class="caps" aria-expanded=${!folded} onClick=${() => setFolded(!folded)}>
        News <span class="badge">${news.length}</span>
      </button>
      <button onClick=${() => table.markRead(news)}>Mark read</button>
    </header>
    <ol hidden=${folded} aria-live="polite">
      ${news.map((notice, i) => html`<${Card} key=${notice.number} table=${table} notice=${notice} open=${i === 0} locate=${locate} />`)}
    </ol>
  </aside>`;
}

/** @param {{table: Table, notice: Notice, open: boolean, locate: (zone: string) => void}} props */
function Card({ table, notice, open, locate }) {
  const { facts } = table;
  const { zone, text, sighting, kind, detail, date } = notice;
  const counts = kind !== "battle" && sighting?.units.length ? sighting : null;
  return html`<li class="panel">
    <header>
      ${zone ? html`<button class="link caps" onClick=${() => locate(zone)}>${zone}</button>` : html`<small>${date.label}</small>`}
      <button class="quiet" aria-label="Dismiss" onClick=${() => table.markRead([notice])}>✕</button>
    </header>
    ${counts ? html`<${Report} facts=${facts} sighting=${counts} />` : html`<p>${text}</p>`}
    ${
      kind === "battle" &&
      html`<details open=${open}>
        <summary class="muted">Forces and dice</summary>
        <${Battle} account=${{ ...detail, outcome: null }} facts=${facts} brief />
      </details>`
    }
  </li>`;
}
