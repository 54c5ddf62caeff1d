/** What the console of any game has: its link to the server, the bar, and a panel with tabs beside the map. */

import { useYourTurn } from "../blindplay/alerts.js";
import { config } from "../blindplay/api.js";
import { Chat } from "../blindplay/chat.js";
import { Cited } from "../blindplay/cited.js";
import { Connection, useLive } from "../blindplay/live.js";
import { html, render, useEffect, useRedraw, useState } from "../blindplay/ui.js";
import { verdict } from "./turn.js";

/** @import { AnyTable } from "./table.js" */

/**
 * @template {{table: AnyTable}} Loaded
 * @param {() => Promise<Loaded>} load
 * @param {(props: Loaded) => unknown} Console
 */
export function open(load, Console) {
  function Page() {
    const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
    const redraw = useRedraw();
    const status = useLive(async (beat) => {
      if (loaded) return loaded.table.sync(beat);
      const fresh = await load();
      fresh.table.onChange = redraw;
      setLoaded(fresh);
    });
    // A revoked seat keeps nothing on the screen.
    return html`<${Connection} status=${status} /> ${loaded && status !== "revoked" && html`<${Console} ...${loaded} />`}`;
  }
  render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("console")));
}

/** @param {{table: AnyTable, children: unknown}} props */
export function Bar({ table, children }) {
  const team = table.facts.teams[table.view.team];
  const { inbox, pieces, rules, seats, home } = config.links;
  useYourTurn(table.asked, table.view.date.label);
  useEffect(() => {
    document.title = [table.asked ? "● Your turn" : verdict(table), team, config.name].filter(Boolean).join(" · ");
  });
  return html`<header class="topbar">
    <h1>${team}</h1>
    <span class="muted game-name">${config.name}</span>
    <nav>
      <a href=${inbox}>Inbox ${table.unread > 0 && html`<span class="badge">${table.unread}</span>`}</a>
      ${pieces && html`<a class="roomy" href=${pieces}>Pieces</a>`}
      <a class="roomy" href=${rules}>Rules</a>
      <a href=${seats}>Seats</a>
      <a href=${home}>Games</a>
      ${children}
    </nav>
  </header>`;
}

/** @param {{tall: boolean, setTall: (tall: boolean) => void, children: unknown}} props */
export function Side({ tall, setTall, children }) {
  return html`<aside class="side ${tall ? "tall" : ""}" aria-label="Console">
    <button class="handle" aria-label="Enlarge the panel" aria-pressed=${tall} onClick=${() => setTall(!tall)}></button>
    ${children}
  </aside>`;
}

/** @param {{table: AnyTable, names: string[], tab: string, setTab: (name: string) => void}} props */
export function Tabs({ table, names, tab, setTab }) {
  const messages = table.beat?.messages ?? 0;
  return html`<nav class="tabs" aria-label="Panels">
    ${names.map(
      (name) =>
        html`<button aria-current=${name === tab} onClick=${() => setTab(name)}>
          ${name}${name === "Chat" && messages > 0 && html` <span class="badge">${messages}</span>`}
        </button>`,
    )}
  </nav>`;
}

/** @param {{table: AnyTable}} props */
export const Talk = ({ table }) => html`<${Chat} facts=${table.facts} beat=${table.beat} />`;

/**
 * Why the last action failed.
 * @param {{table: AnyTable}} props
 */
export function Complaint({ table }) {
  return html`<p class="cue alert" role="alert">
    <span><${Cited} text=${table.error} /></span> <button class="quiet" aria-label="Close" onClick=${() => table.complain("")}>✕</button>
  </p>`;
}
