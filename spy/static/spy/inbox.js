/** The spy report inbox: everything that a team has been told, beside its map. */

import { api, ApiError, config } from "../blindplay/api.js";
import { Older, useFeed } from "../blindplay/feed.js";
import { groupBy } from "../blindplay/group.js";
import { Connection, useLive } from "../blindplay/live.js";
import { loadBoard, MapView } from "../blindplay/map/view.js";
import { html, render, useEffect, useRef, useState } from "../blindplay/ui.js";
import { Filters, Folders, useFilter } from "./filters.js";
import { Letter } from "./letter.js";

/** @import { Feed } from "../blindplay/feed.js" */
/** @import { WorldMap } from "../blindplay/map/map.js" */
/** @import { Board } from "../blindplay/map/view.js" */
/** @import { Notice, View } from "../blindplay/types.js" */

function Page() {
  const [loaded, setLoaded] = useState(/** @type {{board: Board, view: View} | null} */ (null));
  const status = useLive(async () => {
    const [board, view] = await Promise.all([loaded?.board ?? loadBoard(), api.get("view")]);
    setLoaded({ board, view });
  });
  return html`<${Connection} status=${status} /> ${loaded && status !== "revoked" && html`<${Inbox} ...${loaded} />`}`;
}

/** @param {{board: Board, view: View}} props */
function Inbox({ board, view }) {
  const { facts } = board;
  const [filter, setFilter] = useFilter(facts);
  const [selected, setSelected] = useState(filter.zone || null);
  const [error, setError] = useState("");
  const map = useRef(/** @type {WorldMap | null} */ (null));
  /** @type {Feed<Notice>} */
  const feed = useFeed("notices", "notices", filter, view);
  const unread = Object.values(view.unread).reduce((sum, count) => sum + count, 0);
  const unreadHere = feed.items?.filter((notice) => !notice.read) ?? [];
  const filtered = Object.values(filter).some(Boolean);
  const team = facts.teams[view.team];

  /**
   * The socket reports the change, as it does to this seat's other windows.
   * @param {{numbers: number[]} | {all: true}} which
   */
  async function markRead(which) {
    try {
      await api.post("notices/read", which);
      setError("");
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      setError(failure.message);
    }
  }

  /** @param {string} zone */
  function toggleZone(zone) {
    setFilter({ zone: zone === filter.zone || facts.zones[zone].kind === "impassable" ? "" : zone });
  }

  /** @param {string | null} zone */
  function locate(zone) {
    setSelected(zone);
    if (zone) map.current?.focus(zone);
  }

  useEffect(() => locate(filter.zone || null), [filter.zone]);
  useEffect(() => {
    document.title = `${unread ? `(${unread}) ` : ""}Inbox · ${team} · ${config.name}`;
  }, [unread]);

  const numbers = unreadHere.map(({ number }) => number);
  const turns = [...groupBy(feed.items ?? [], ({ date }) => date.label)];
  return html`<header class="topbar">
      <h1>${team} inbox</h1>
      <span class="muted game-name">${config.name}</span>
      <nav>
        <a href=${config.links.console}>Console ${view.question && html`<span class="badge">Your turn</span>`}</a>
        <a href=${config.links.seats}>Seats</a>
        <a href=${config.links.home}>Games</a>
      </nav>
    </header>
    <${Folders} unread=${view.unread} filter=${filter} setFilter=${setFilter} />
    <main>
      <${Filters} facts=${facts} round=${view.date.round} filter=${filter} setFilter=${setFilter}>
        <button disabled=${filtered ? !numbers.length : !unread} onClick=${() => markRead(filtered ? { numbers } : { all: true })}>
          ${filtered ? "Mark these read" : "Mark all read"}
        </button>
      <//>
      ${error && html`<p class="alert" role="alert">${error}</p>`}
      <p class="visually-hidden" role="status">${unread} unread</p>
      <div class="letters">
        ${turns.map(
          ([label, notices]) => html`<section key=${label}>
            <h2>${label}</h2>
            ${notices.map(
              (notice) => html`<${Letter}
                key=${notice.number}
                facts=${facts}
                notice=${notice}
                onPick=${() => locate(notice.zone)}
                onRead=${() => markRead({ numbers: [notice.number] })}
              />`,
            )}
          </section>`,
        )}
        ${feed.items?.length === 0 && html`<p class="nothing">${filtered ? "No report matches." : "No reports yet. Send out a spy."}</p>`}
        <${Older} feed=${feed} />
      </div>
    </main>
    <aside aria-label="Map">
      <${MapView}
        board=${board}
        scene=${view}
        selected=${selected}
        handle=${map}
        onZone=${toggleZone}
      />
    </aside>`;
}

render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("inbox")));
