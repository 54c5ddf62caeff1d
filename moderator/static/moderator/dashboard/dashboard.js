/** The moderator's dashboard: the true board beside the teams' views, the log of all that was hidden, and the desk. */

import { api, config } from "../../blindplay/api.js";
import { Chat } from "../../blindplay/chat.js";
import { Connection, useLive } from "../../blindplay/live.js";
import { html, render, useEffect, useState } from "../../blindplay/ui.js";
import { useKeys } from "../../teams/keys.js";
import { Boards } from "./boards.js";
import { Changes } from "./changes.js";
import { Halted, isSettingUp } from "./halt.js";
import { Log } from "./log.js";
import { Status } from "./status.js";

/** @import { Beat } from "../../blindplay/live.js" */
/** @import { Board } from "../../blindplay/map/view.js" */
/** @import { Facts, LogEntry, Truth, View } from "../../blindplay/types.js" */
/** @import { Change } from "./changes.js" */

/**
 * @typedef {object} Family What a family of games brings to the dashboard.
 * @property {() => Promise<any>} loadBoard
 * @property {Function} MapView
 * @property {Function} MistakeKey
 * @property {Record<string, Function>} tools by the names of their tabs
 * @property {Function} Standings
 *
 * @typedef {{board: Board, truth: Truth, views: Record<string, View>, log?: LogEntry[], beat: Beat | null}} Loaded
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

const ONLY_IN_PLAY = ["Correct", "Write", "Rewind"];
const RECEIPT_MS = 4000;

/**
 * @param {Facts} facts
 * @returns {Promise<Pick<Loaded, "truth" | "views" | "log">>}
 */
async function fetchOverview(facts) {
  const asked = Object.keys(facts.teams).map((team) => api.get(`teams/${team}/view`));
  const [truth, ...seen] = await Promise.all([api.get("truth"), ...asked]);
  return { truth, views: Object.fromEntries(seen.map((view) => [view.team, view])) };
}

/** @param {{family: Family}} props */
function Page({ family }) {
  const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
  const status = useLive(async (beat) => {
    if (loaded && beat && beat.revision === loaded.beat?.revision) return setLoaded({ ...loaded, beat });
    const board = loaded?.board ?? (await family.loadBoard());
    const { truth, views, log } = beat?.fresh ?? (await fetchOverview(board.facts));
    setLoaded({ board, truth, views, log, beat: beat ?? loaded?.beat ?? null });
  });
  return html`<${Connection} status=${status} /> ${loaded && status !== "revoked" && html`<${Dashboard} family=${family} ...${loaded} />`}`;
}

/** @param {Loaded & {family: Family}} props */
function Dashboard({ family, board, truth, views, log, beat }) {
  const { facts } = board;
  const [team, setTeam] = useState(Object.keys(views)[0]);
  const [zone, select] = useState(/** @type {string | null} */ (null));
  const [gathered, gather] = useState(/** @type {Change[]} */ ([]));
  const [receipt, done] = useState("");
  const [talking, setTalking] = useState(false);
  const unread = beat?.messages ?? 0;
  const changes = new Changes(facts, truth.position, gathered, gather);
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
      <${Boards} family=${family} board=${board} ...${desk} />
      <div class="desk">
        <${Halted} ...${desk} />
        <${Tools} tools=${family.tools} desk=${desk} receipt=${receipt} />
      </div>
      <${Log} facts=${facts} truth=${truth} latest=${log} />
      <${family.Standings} facts=${facts} position=${truth.position} />
    </main>`;
}

/** @param {{tools: Family["tools"], desk: Desk, receipt: string}} props */
function Tools({ tools, desk, receipt }) {
  const { truth, changes } = desk;
  const [chosen, choose] = useState(isSettingUp(truth) ? "Correct" : "");
  const names = Object.keys(tools).filter((name) => !(truth.result && ONLY_IN_PLAY.includes(name)));
  const tab = names.includes(chosen) ? chosen : names[0];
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
    <div class="tool" key=${tab} tabindex="0"><${tools[tab]} ...${desk} /></div>
  </section>`;
}

/** @param {Family} family */
export function open(family) {
  render(html`<${Page} family=${family} />`, /** @type {HTMLElement} */ (document.getElementById("dashboard")));
}
