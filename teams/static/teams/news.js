/** Reports and battles that have just arrived. The inbox keeps them all. */

import { Battle } from "../blindplay/battle.js";
import { html } from "../blindplay/ui.js";
import { Report } from "./zone.js";

/** @import { Notice } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/** @param {{table: Table, locate: (zone: string) => void}} props */
export function News({ table, locate }) {
  const { news } = table;
  if (!news.length) return null;
  const battle = table.view.position.battle ? undefined : news.find(({ kind }) => kind === "battle");
  return html`<section class="news" aria-label="News">
    <header>
      <h2>News</h2>
      <button class="quiet" onClick=${() => table.markRead(news)}>Mark read</button>
    </header>
    <ol aria-live="polite">
      ${news.map((notice) => html`<${Card} key=${notice.number} table=${table} notice=${notice} open=${notice === battle} locate=${locate} />`)}
    </ol>
  </section>`;
}

/** @param {{table: Table, notice: Notice, open: boolean, locate: (zone: string) => void}} props */
function Card({ table: { facts }, notice, open, locate }) {
  const { zone, text, sighting, kind, detail, date } = notice;
  const counts = kind !== "battle" && sighting?.grade !== "contact" && sighting?.units.length ? sighting : null;
  return html`<li>
    <header>
      ${zone && html`<button class="link caps" onClick=${() => locate(zone)}>${zone}</button>`}
      ${!counts && html`<small>${date.label}</small>`}
    </header>
    ${counts ? html`<${Report} facts=${facts} sighting=${counts} />` : html`<p>${text}</p>`}
    ${
      kind === "battle" &&
      detail &&
      html`<details open=${open}>
        <summary class="muted">Forces and dice</summary>
        <${Battle} account=${{ ...detail, outcome: null }} facts=${facts} brief />
      </details>`
    }
  </li>`;
}
