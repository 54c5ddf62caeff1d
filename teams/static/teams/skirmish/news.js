/** What the side has been told and this seat has not yet read, the newest first. The inbox keeps it all. */

import { Cited } from "../../blindplay/cited.js";
import { Volley } from "../../blindplay/hexes/parts.js";
import { html } from "../../blindplay/ui.js";

/** @import { Notice } from "../../blindplay/types.js" */
/** @import { Props } from "./field.js" */

/**
 * What was told before a rewind may no longer be so, and is left to the inbox.
 * @param {Props["table"]} table
 */
export const newsOf = ({ news, lastRewind }) => news.filter(({ number }) => number >= lastRewind);

/** @param {Props} props */
export function News({ table, hand }) {
  const news = newsOf(table);
  if (!news.length) return null;
  // The map shows what was seen, so those notices go last and small.
  const seen = news.filter(({ kind, zone }) => kind === "report" && zone);
  /** @type {(hex: string | null, words: unknown) => unknown} */
  const link = (hex, words) => hex && html`<button class="link" onClick=${() => hand.locate(hex)}>${words}</button>`;
  /** @param {Notice} notice */
  const card = ({ number, kind, topic, zone, text, rule, detail }) =>
    html`<li key=${number}>
      ${
        kind === "battle" && detail
          ? html`<${Attack} table=${table} fire=${detail} defensive=${topic === "defensive_fire"} link=${link} />`
          : html`<p>${link(zone, zone)} <${Cited} text=${text} rule=${rule} /></p>`
      }
    </li>`;
  return html`<section class="news" aria-label="News">
    <header>
      <h2>News</h2>
      <button class="quiet" onClick=${() => table.markRead(news)}>Mark read</button>
    </header>
    <div aria-live="polite">
      <ol class="cards">${news.filter((notice) => !seen.includes(notice)).map(card)}</ol>
      <ol class="seen">${seen.map(({ number, zone, text }) => html`<li key=${number}>${link(zone, text)}</li>`)}</ol>
    </div>
  </section>`;
}

/** @param {{table: Props["table"], fire: import("../../blindplay/hexes/types.js").Fire, defensive: boolean, link: Function}} props */
function Attack({ table: { view }, fire, defensive, link }) {
  const { attacker, target, hits, result } = fire;
  /** @param {typeof target} unit */
  const named = ({ team, card, hex }) => html`${team === view.team ? "your" : "enemy"} ${card} in ${link(hex, hex)}`;
  return html`<p class="fired" data-seat=${attacker.team}>
      <span>${defensive ? "Defensive fire by" : "Attack by"} ${named(attacker)} on ${named(target)}</span>
      <b>${hits ? `${hits} hit${hits > 1 ? "s" : ""}` : "Miss"}</b>
    </p>
    ${hits > 0 && html`<p>${result}</p>`}
    <${Volley} fire=${fire} />`;
}
