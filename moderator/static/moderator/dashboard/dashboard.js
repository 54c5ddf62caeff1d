/** The moderator's dashboard: the true board beside a team's view, and the log of all that was hidden. */

import { api, config } from "../../blindplay/api.js";
import { Chat } from "../../blindplay/chat.js";
import { Download } from "../../blindplay/download.js";
import { Connection, useLive } from "../../blindplay/live.js";
import { loadBoard, MapView } from "../../blindplay/map/view.js";
import { html, render, useEffect, useRef, useState } from "../../blindplay/ui.js";
import { Log } from "./log.js";
import { Powers } from "./powers.js";
import { Status } from "./status.js";
import { Zone } from "./zone.js";

/** @import { Beat } from "../../blindplay/live.js" */
/** @import { Shot } from "../../blindplay/map/camera.js" */
/** @import { WorldMap } from "../../blindplay/map/map.js" */
/** @import { Board } from "../../blindplay/map/view.js" */
/** @import { Truth, View } from "../../blindplay/types.js" */

/** @typedef {{board: Board, truth: Truth, views: View[], beat: Beat | null}} Loaded */

function Page() {
  const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
  const status = useLive(async (beat) => {
    if (loaded && beat && beat.revision === loaded.beat?.revision) return setLoaded({ ...loaded, beat });
    const board = loaded?.board ?? (await loadBoard());
    const asked = Object.keys(board.facts.teams).map((team) => api.get(`teams/${team}/view`));
    const [truth, ...views] = await Promise.all([api.get("truth"), ...asked]);
    setLoaded({ board, truth, views, beat: beat ?? loaded?.beat ?? null });
  });
  return html`<${Connection} status=${status} /> ${loaded && status !== "revoked" && html`<${Dashboard} ...${loaded} />`}`;
}

/** @param {Loaded} props */
function Dashboard({ board, truth, views, beat }) {
  const { facts } = board;
  const [team, setTeam] = useState(views[0].team);
  const [zone, setZone] = useState(/** @type {string | null} */ (null));
  const [talking, setTalking] = useState(false);
  const unread = beat?.messages ?? 0;
  const trueMap = useRef(/** @type {WorldMap | null} */ (null));
  const teamMap = useRef(/** @type {WorldMap | null} */ (null));
  const { battle } = truth.position;

  useEffect(() => {
    document.title = `${unread ? `(${unread}) ` : ""}${truth.date.label} · Moderator · ${config.name}`;
  }, [truth, unread]);

  /** @type {(scene: Truth | View | undefined, own: typeof trueMap, other: typeof trueMap) => unknown} */
  const map = (scene, own, other) =>
    html`<${MapView}
      board=${board}
      scene=${scene}
      selected=${zone}
      handle=${own}
      onZone=${(/** @type {string} */ clicked) => setZone(clicked)}
      onMove=${(/** @type {Shot} */ shot) => other.current?.look(shot)}
    />`;

  return html`<header class="topbar">
      <h1>Moderator</h1>
      <span class="muted game-name">${config.name}</span>
      <nav>
        <button aria-expanded=${talking} onClick=${() => setTalking(!talking)}>
          Chat ${unread > 0 && html`<span class="badge">${unread}</span>`}
        </button>
        <${Download} label="Export" />
        <a href=${config.links.seats}>Seats</a>
        <a href=${config.links.home}>Games</a>
      </nav>
    </header>
    ${talking && html`<aside class="drawer" aria-label="Chat"><${Chat} facts=${facts} beat=${beat} /></aside>`}
    <${Status} facts=${facts} truth=${truth} beat=${beat} />
    <main>
      <section class="board" aria-label="True board">
        <header><h2>True board</h2><small>Keep this screen from the players</small></header>
        ${map(truth, trueMap, teamMap)}
      </section>
      <section class="board" aria-label="Team's view" data-seat=${team}>
        <header>
          <h2>As seen by</h2>
          ${Object.entries(facts.teams).map(
            ([id, name]) =>
              html`<button data-seat=${id} aria-pressed=${id === team} onClick=${() => setTeam(id)}>${name}</button>`,
          )}
        </header>
        ${map(
          views.find((view) => view.team === team),
          teamMap,
          trueMap,
        )}
      </section>
      <div class="desk">
        <${Zone} facts=${facts} truth=${truth} views=${views} zone=${zone ?? battle?.zone} />
        <${Log} facts=${facts} truth=${truth} />
        <${Powers} facts=${facts} position=${truth.position} />
      </div>
    </main>`;
}

render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("dashboard")));
