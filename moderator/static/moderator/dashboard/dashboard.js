/** The moderator's dashboard: the true board beside the teams' views, the log of all that was hidden, and the desk. */

import { api, config } from "../../blindplay/api.js";
import { Chat } from "../../blindplay/chat.js";
import { Connection, useLive } from "../../blindplay/live.js";
import { loadBoard } from "../../blindplay/map/view.js";
import { html, render, useEffect, useState } from "../../blindplay/ui.js";
import { useKeys } from "../../teams/keys.js";
import { Boards } from "./boards.js";
import { Changes } from "./changes.js";
import { Correct } from "./correct.js";
import { Game } from "./game.js";
import { Halted, isSettingUp } from "./halt.js";
import { Log } from "./log.js";
import { Powers } from "./powers.js";
import { Rewind } from "./rewind.js";
import { ViewAs } from "./seen.js";
import { Status } from "./status.js";
import { Write } from "./write.js";
import { Zone } from "./zone.js";

/** @import { Beat } from "../../blindplay/live.js" */
/** @import { Board } from "../../blindplay/map/view.js" */
/** @import { Facts, Truth, View } from "../../blindplay/types.js" */
/** @import { Change } from "./changes.js" */

/**
 * @typedef {{board: Board, truth: Truth, views: Record<string, View>, beat: Beat | null}} Loaded
 *
 * @typedef {object} Desk What every part of the dashboard is given.
 * @property {Facts} facts
 * @property {Truth} truth
 * @property {Record<string, View>} views
 * @property {string} team the one whose view is being looked at
 * @property {(team: string) => void} setTeam
 * @property {string | null} zone
 * @property {(zone: string | null) => void} select
 * @property {Changes} changes
 * @property {(receipt: string) => void} done
 */

const TABS = { Zone, "View as": ViewAs, Correct, Write, Rewind, Game };
/** @type {(keyof typeof TABS)[]} */
const WHEN_OVER = ["Zone", "View as", "Game"];
const RECEIPT_MS = 4000;

function Page() {
  const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
  const status = useLive(async (beat) => {
    if (loaded && beat && beat.revision === loaded.beat?.revision) return setLoaded({ ...loaded, beat });
    const board = loaded?.board ?? (await loadBoard());
    const asked = Object.keys(board.facts.teams).map((team) => api.get(`teams/${team}/view`));
    const [truth, ...seen] = await Promise.all([api.get("truth"), ...asked]);
    const views = Object.fromEntries(seen.map((view) => [view.team, view]));
    setLoaded({ board, truth, views, beat: beat ?? loaded?.beat ?? null });
  });
  return html`<${Connection} status=${status} /> ${loaded && status !== "revoked" && html`<${Dashboard} ...${loaded} />`}`;
}

/** @param {Loaded} props */
function Dashboard({ board, truth, views, beat }) {
  const { facts } = board;
  const [team, setTeam] = useState(Object.keys(views)[0]);
  const [zone, select] = useState(/** @type {string | null} */ (null));
  const [gathered, gather] = useState(/** @type {Change[]} */ ([]));
  const [receipt, done] = useState("");
  const [talking, setTalking] = useState(false);
  const unread = beat?.messages ?? 0;
  const changes = new Changes(truth.position, gathered, gather);
  /** @type {Desk} */
  const desk = { facts, truth, views, team, setTeam, zone, select, changes, done };

  useKeys({ letGo: () => select(null) });
  useEffect(() => {
    const news = `${unread ? `(${unread}) ` : ""}${truth.halt ? "● " : ""}`;
    document.title = `${news}${truth.date.label} · Moderator · ${config.name}`;
  }, [truth, unread]);
  // Gathered changes live only in this page.
  useEffect(
    () => void (window.onbeforeunload = gathered.length ? (event) => event.preventDefault() : null),
    [gathered],
  );
  useEffect(() => {
    const timer = setTimeout(() => done(""), RECEIPT_MS);
    return () => clearTimeout(timer);
  }, [receipt]);

  return html`<header class="topbar">
      <h1>Moderator</h1>
      <span class="muted game-name">${config.name}</span>
      <nav>
        <button aria-expanded=${talking} onClick=${() => setTalking(!talking)}>
          Chat ${unread > 0 && html`<span class="badge">${unread}</span>`}
        </button>
        <a href=${config.links.rules}>Rules</a>
        <a href=${config.links.seats}>Seats</a>
        <a href=${config.links.home}>Games</a>
      </nav>
    </header>
    ${talking && html`<aside class="drawer" aria-label="Chat"><${Chat} facts=${facts} beat=${beat} /></aside>`}
    <${Status} facts=${facts} truth=${truth} beat=${beat} />
    <main>
      <${Boards} board=${board} ...${desk} />
      <div class="desk">
        <${Halted} ...${desk} />
        <${Tools} desk=${desk} receipt=${receipt} />
      </div>
      <${Log} facts=${facts} truth=${truth} />
      <${Powers} facts=${facts} position=${truth.position} />
    </main>`;
}

/** @param {{desk: Desk, receipt: string}} props */
function Tools({ desk, receipt }) {
  const { truth, changes } = desk;
  const [chosen, choose] = useState(/** @type {keyof typeof TABS} */ (isSettingUp(truth) ? "Correct" : "Zone"));
  const names = truth.result ? WHEN_OVER : /** @type {typeof WHEN_OVER} */ (Object.keys(TABS));
  const tab = names.includes(chosen) ? chosen : "Zone";
  const gathered = changes.list.length;
  return html`<section class="tools-panel" aria-label="Desk">
    <nav class="tabs" aria-label="Tools">
      ${names.map(
        (name) =>
          html`<button aria-current=${name === tab} onClick=${() => choose(name)}>
            ${name}${name === "Correct" && gathered > 0 && html` <span class="badge">${gathered}</span>`}
          </button>`,
      )}
    </nav>
    <div class="receipt" role="status">${receipt && html`<p class="alert good">${receipt}</p>`}</div>
    <div class="tool" key=${tab} tabindex="0"><${TABS[tab]} ...${desk} /></div>
  </section>`;
}

render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("dashboard")));
