/** What this seat has not yet read: the last few results in full, and the rest summed up. The inbox keeps it all. */

import { config } from "../blindplay/api.js";
import { Battle } from "../blindplay/battle.js";
import { Cited } from "../blindplay/cited.js";
import { groupBy } from "../blindplay/group.js";
import { counted } from "../blindplay/pieces.js";
import { html } from "../blindplay/ui.js";
import { Report } from "./reports.js";

/** @import { Account, Facts, Notice, SideAccount } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/** @typedef {{table: Table, locate: (zone: string) => void}} Props */

/** So many notices of the present turn are shown in full. */
const MOST_CARDS = 4;
const AWAY = "Since you were away";

/** @type {Record<string, (notice: Notice) => unknown>} The digest's rows. A notice goes in the first that takes it. */
const ROWS = {
  Lost: ({ topic }) => topic === "territory_lost",
  Gained: ({ topic }) => topic === "captured",
  Battles: ({ kind }) => kind === "battle",
  Contacts: ({ sighting }) => sighting?.grade === "contact",
  Reports: ({ sighting }) => sighting,
  Overflights: ({ topic }) => topic === "overflight",
};

/** @param {Props} props */
export function News({ table, locate }) {
  const { news, view } = table;
  if (!news.length) return null;
  const recent = news.filter(({ date }) => date.turn === view.date.turn);
  const cards = recent.length <= MOST_CARDS ? recent : [];
  const battle = view.position.battle ? undefined : cards.find(({ kind }) => kind === "battle");
  const away = recent.length < news.length;
  const more = table.unread - news.length;
  return html`<section class="news" aria-label="News">
    <header>
      <h2>${away && !cards.length ? AWAY : "News"}</h2>
      <button class="quiet" onClick=${() => table.markRead(news)}>Mark read</button>
    </header>
    <div aria-live="polite">
      <ol class="cards">
        ${cards.map((notice) => html`<${Card} key=${notice.number} table=${table} notice=${notice} open=${notice === battle} locate=${locate} />`)}
      </ol>
      ${away && cards.length > 0 && html`<h3>${AWAY}</h3>`}
      <${Digest} table=${table} notices=${news.filter((notice) => !cards.includes(notice))} locate=${locate} />
    </div>
    ${more > 0 && html`<a href=${config.links.inbox}>${more} older in the inbox</a>`}
  </section>`;
}

/** @param {Props & {notices: Notice[]}} props */
function Digest({ table, notices, locate }) {
  if (!notices.length) return null;
  const names = Object.keys(ROWS);
  const rows = groupBy(notices, (notice) => notice.zone && names.find((name) => ROWS[name](notice)));
  const summed = new Set(names.flatMap((name) => rows.get(name) ?? []));
  // The list of battles to fight is stale by now, and they have their own row.
  const others = notices.filter((notice) => !summed.has(notice) && notice.topic !== "contacts");
  /** @param {string} zone */
  const link = (zone) => html`<button class="link" onClick=${() => locate(zone)}>${zone}</button>`;

  /** @param {string} name */
  function row(name) {
    const found = rows.get(name) ?? [];
    const zones = new Set(found.flatMap(({ zone }) => zone ?? []).reverse());
    const losses = name === "Battles" && toll(table, found);
    return html`<dt class="caps ${name.toLowerCase()}">${name}</dt>
      <dd>${[...zones].map(link)} ${losses && html`<small>${losses}</small>`}</dd>`;
  }

  return html`<dl class="digest">
    ${others.length > 0 && html`<dt class="caps">Notices</dt>`}
    ${others.map(({ zone, text, rule }) => html`<dd>${zone && link(zone)}<span><${Cited} text=${text} rule=${rule} /></span></dd>`)}
    ${names.filter((name) => rows.has(name)).map(row)}
  </dl>`;
}

/**
 * Such as "You lost 3 infantry. They lost 1 tank."
 * @param {Table} table
 * @param {Notice[]} battles
 */
function toll({ facts, view }, battles) {
  /** @type {Account[]} */
  const accounts = battles.map(({ detail }) => detail).filter((detail) => detail?.attacker);
  const sides = accounts.flatMap(({ attacker, defender }) => [attacker, defender]);
  const [ours, theirs] = [true, false].map((own) =>
    lost(
      facts,
      sides.filter(({ team }) => (team === view.team) === own),
    ),
  );
  return `You lost ${ours}. They lost ${theirs}.`;
}

/**
 * @param {Facts} facts
 * @param {SideAccount[]} sides
 */
function lost(facts, sides) {
  /** @type {(when: "began" | "left", type: string) => number} */
  const total = (when, type) =>
    sides.flatMap((side) => side[when]).reduce((sum, stack) => sum + (stack.type === type ? stack.count : 0), 0);
  const losses = facts.unit_types.flatMap(({ name }) => {
    const count = total("began", name) - total("left", name);
    return count > 0 ? counted(facts, name, count) : [];
  });
  return losses.join(", ") || "no units";
}

/** @param {Props & {notice: Notice, open: boolean}} props */
function Card({ table: { facts }, notice, open, locate }) {
  const { zone, text, rule, sighting, kind, detail } = notice;
  const counts = sighting?.grade !== "contact" && sighting?.units.length ? sighting : null;
  return html`<li>
    ${zone && html`<button class="link caps" onClick=${() => locate(zone)}>${zone}</button>`}
    ${counts ? html`<${Report} facts=${facts} sighting=${counts} />` : html`<p><${Cited} text=${text} rule=${rule} /></p>`}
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
