/** The spy report inbox: everything that a team has been told, beside its map. */

import { api, config, messageOf } from "../blindplay/api.js";
import { Older, useFeed } from "../blindplay/feed.js";
import { groupBy } from "../blindplay/group.js";
import { Connection, useLive } from "../blindplay/live.js";
import { html, render, useEffect, useRef, useState } from "../blindplay/ui.js";
import { Copier } from "./copier.js";
import { Filters, Folders, useFilter } from "./filters.js";
import { Keys, useKeys } from "./keys.js";
import { Letter } from "./letter.js";

/** @import { Feed } from "../blindplay/feed.js" */
/** @import { WorldMap } from "../blindplay/map/map.js" */
/** @import { Board } from "../blindplay/map/view.js" */
/** @import { Notice, View } from "../blindplay/types.js" */
/** @import { Excerpt } from "./copier.js" */

/**
 * @typedef {object} Family What a family of games brings to the inbox.
 * @property {() => Promise<any>} loadBoard
 * @property {Function} MapView
 * @property {Record<string, {folder: string, name: string} | undefined>} kinds of notice
 * @property {Function} Content the body of a letter
 * @property {(facts: any) => string[]} zoneNames
 * @property {Record<"round" | "opening" | "zone" | "nothing", string>} words
 */

/** @param {{family: Family}} props */
function Page({ family }) {
  const [loaded, setLoaded] = useState(/** @type {{board: Board, view: View} | null} */ (null));
  const status = useLive(async () => {
    const [board, view] = await Promise.all([loaded?.board ?? family.loadBoard(), api.get("view")]);
    setLoaded({ board, view });
  });
  return html`<${Connection} status=${status} /> ${loaded && status !== "revoked" && html`<${Inbox} family=${family} ...${loaded} />`}`;
}

/** @param {{family: Family, board: Board, view: View}} props */
function Inbox({ family, board, view }) {
  const { facts } = board;
  const [filter, setFilter] = useFilter(family, facts);
  const [selected, setSelected] = useState(filter.zone || null);
  // On a narrow screen the map is shut until a letter's button opens it.
  const [opener, setOpener] = useState(/** @type {HTMLElement | null} */ (null));
  const [excerpt, setExcerpt] = useState(/** @type {Excerpt | null} */ (null));
  const [error, setError] = useState("");
  const list = useKeys();
  const map = useRef(/** @type {WorldMap | null} */ (null));
  /** @type {Feed<Notice>} */
  const feed = useFeed("notices", "notices", filter, view);
  const unread = Object.values(view.unread).reduce((sum, count) => sum + count, 0);
  const unreadHere = feed.items?.filter((notice) => !notice.read) ?? [];
  const filtered = Object.values(filter).some(Boolean);
  const team = facts.teams[view.team];

  /**
   * The socket reports the change, as it does to this seat's other windows.
   * @param {{numbers: number[], read?: boolean} | {all: true}} which
   */
  async function mark(which) {
    try {
      await api.post("notices/read", which);
      setError("");
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  /** @param {string} zone */
  function toggleZone(zone) {
    setFilter({ zone: zone === filter.zone || !family.zoneNames(facts).includes(zone) ? "" : zone });
  }

  /** @param {string | null} zone */
  function locate(zone) {
    setSelected(zone);
    if (zone) map.current?.focus(zone);
  }

  /** @type {(zone: string | null, button: HTMLElement) => void} */
  function openMap(zone, button) {
    locate(zone);
    setOpener(button);
  }

  function closeMap() {
    opener?.focus();
    setOpener(null);
  }

  useEffect(() => void opener?.closest("article")?.scrollIntoView({ block: "nearest" }), [opener]);
  useEffect(() => locate(filter.zone || null), [filter.zone]);
  useEffect(() => {
    document.title = `${unread ? `(${unread}) ` : ""}Inbox · ${team} · ${config.name}`;
  }, [unread]);

  /** @param {Notice} notice */
  const letter = (notice) => {
    const { number, zone, read } = notice;
    return html`<${Letter}
      key=${number}
      family=${family}
      facts=${facts}
      notice=${notice}
      onFocus=${() => zone === selected || locate(zone)}
      onMap=${(/** @type {{currentTarget: HTMLElement}} */ event) => openMap(zone, event.currentTarget)}
      onCopy=${() => setExcerpt({ title: "This report", query: { after: number - 1, before: number + 1 } })}
      onMark=${() => mark({ numbers: [number], read: !read })}
    />`;
  };
  /** @param {[number, Notice[]]} turn */
  const section = ([turn, notices]) => {
    const title = notices[0].date.label;
    return html`<section key=${turn}>
      <header>
        <h2>${title}</h2>
        <button class="quiet screen-only" aria-haspopup="dialog" onClick=${() => setExcerpt({ title, query: { ...filter, turn } })}>
          Copy turn…
        </button>
        <a class="button quiet screen-only" href="${config.links.slips}?turn=${turn}">Slips</a>
      </header>
      ${notices.map(letter)}
    </section>`;
  };

  const numbers = unreadHere.map(({ number }) => number);
  const shown = { title: filtered ? "All that match" : "All reports", query: filter };
  const none = feed.items?.length === 0;
  const copyAll = html`<button disabled=${none} aria-haspopup="dialog" onClick=${() => setExcerpt(shown)}>Copy all…</button>`;
  const markAll = html`<button disabled=${filtered ? !numbers.length : !unread} onClick=${() => mark(filtered ? { numbers } : { all: true })}>
    ${filtered ? "Mark these read" : "Mark all read"}
  </button>`;
  return html`<header class="topbar">
      <h1>${team} inbox</h1>
      <span class="muted game-name">${config.name}</span>
      <nav aria-label="Pages">
        <a href=${config.links.console}>Console ${view.question && !view.computers.includes(view.team) && html`<span class="badge">Your turn</span>`}</a>
        <a href=${config.links.rules}>Rules</a>
        ${config.links.pieces && html`<a class="spare" href=${config.links.pieces}>Pieces</a>`}
        <a class="spare" href=${config.links.seats}>Seats</a>
        <a href=${config.links.home}>Games</a>
      </nav>
    </header>
    <${Folders} kinds=${family.kinds} unread=${view.unread} filter=${filter} setFilter=${setFilter}><${Keys} /><//>
    <main>
      <${Filters} family=${family} facts=${facts} round=${view.date.round} filter=${filter} setFilter=${setFilter} copyButton=${copyAll} markButton=${markAll} />
      ${error && html`<p class="alert" role="alert">${error}</p>`}
      <p class="visually-hidden" role="status">${unread} unread${filtered && feed.items ? `, ${feed.items.length} shown` : ""}</p>
      <div class="letters" ref=${list}>
        ${[...groupBy(feed.items ?? [], ({ date }) => date.turn)].map(section)}
        ${none && html`<p class="nothing">${filtered ? "No report matches." : family.words.nothing}</p>`}
        <${Older} feed=${feed} />
      </div>
    </main>
    <aside class="screen-only ${opener ? "open" : ""}" aria-label="Map">
      <header>
        <strong class="caps">${selected ?? "Map"}</strong>
        ${selected && html`<a href="${config.links.console}?${new URLSearchParams({ zone: selected })}">Open in the console</a>`}
        <button class="quiet" onClick=${closeMap}>Close</button>
      </header>
      <${family.MapView} board=${board} scene=${view} selected=${selected} handle=${map} onZone=${toggleZone} />
    </aside>
    <${Copier} excerpt=${excerpt} onClose=${() => setExcerpt(null)} />`;
}

/** @param {Family} family */
export function open(family) {
  render(html`<${Page} family=${family} />`, /** @type {HTMLElement} */ (document.getElementById("inbox")));
}
