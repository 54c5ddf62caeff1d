/** The team console: a map, and beside it a panel that puts the referee's questions. */

import { useYourTurn } from "../blindplay/alerts.js";
import { config } from "../blindplay/api.js";
import { Chat } from "../blindplay/chat.js";
import { Cited } from "../blindplay/cited.js";
import { Connection, useLive } from "../blindplay/live.js";
import { loadBoard } from "../blindplay/map/view.js";
import { html, render, useEffect, useReducer, useState } from "../blindplay/ui.js";
import { Board, Offers } from "./board.js";
import { useChange } from "./change.js";
import { Game } from "./game.js";
import { Help } from "./guide.js";
import { Past } from "./history.js";
import { useKeys } from "./keys.js";
import { Odds } from "./odds.js";
import { Orders } from "./orders.js";
import { Powers } from "./powers.js";
import { useSelection } from "./selection.js";
import { Standing } from "./standing.js";
import { fetchKnown, Table } from "./table.js";
import { Turn, verdict } from "./turn.js";

/** @import { Drawing } from "../blindplay/map/drawing.js" */
/** @import { Selection } from "./selection.js" */

/** @param {{table: Table}} props */
const Talk = ({ table }) => html`<${Chat} facts=${table.facts} beat=${table.beat} />`;

const TABS = { Orders, Odds, Powers, Standing, Chat: Talk, Game };

function Page() {
  const [loaded, setLoaded] = useState(/** @type {Awaited<ReturnType<typeof load>> | null} */ (null));
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const status = useLive(async (beat) => {
    if (loaded) return loaded.table.sync(beat);
    const { table, drawing } = await load();
    table.onChange = () => redraw(undefined);
    setLoaded({ table, drawing });
  });
  // A revoked seat keeps nothing on the screen.
  return html`<${Connection} status=${status} />
    ${loaded && status !== "revoked" && html`<${Console} ...${loaded} />`}`;
}

async function load() {
  const [{ facts, drawing }, known] = await Promise.all([loadBoard(), fetchKnown()]);
  return { table: new Table(facts, known), drawing };
}

/** @param {{table: Table, drawing: Drawing | null}} props */
function Console({ table, drawing }) {
  const { facts, view, prompt } = table;
  const { past } = table.memory;
  const asked = new URLSearchParams(location.search).get("zone") ?? "";
  const linked = Object.hasOwn(facts.zones, asked) ? asked : null;
  const selection = useSelection(table, linked);
  const mover = facts.powers.find(({ name }) => name === view.position.moving && config.powers.includes(name));
  const first = facts.powers.find(({ name }) => config.powers.includes(name));
  const [focus, setFocus] = useState({ zone: linked ?? prompt?.zone ?? (mover ?? first)?.capital });
  const [tab, setTab] = useState(/** @type {keyof typeof TABS} */ ("Orders"));
  const [resized, setTall] = useState(/** @type {boolean | null} */ (null));
  // On a phone the panel takes most of the screen unless the map is needed.
  const needsRoom = tab !== "Orders" || prompt?.shape === "quantities" || Boolean(view.position.battle);
  const tall = resized ?? (needsRoom && !past);
  const team = facts.teams[view.team];
  const question = view.question?.number;
  const messages = table.beat?.messages ?? 0;

  /** @param {string} zone */
  function locate(zone) {
    selection.inspect(zone);
    setFocus({ zone });
    setTall(false);
  }

  useKeys(selection);
  useYourTurn(table.asked, view.date.label);
  useChange(`${question} ${tab}`, () => setTall(null));
  // The odds follow the selected zone, and a new question must not take away what is half written.
  useChange(selection.zone, () => tab === "Odds" || setTab("Orders"));
  useChange(question, () => tab === "Standing" || tab === "Chat" || setTab("Orders"));
  // The map goes to the capital when one of the seat's powers begins its turn, and to whatever a question is about.
  useChange(mover?.capital, (zone) => setFocus({ zone }));
  useChange(prompt?.zone, (zone) => setFocus({ zone }));
  useEffect(() => {
    document.title = [table.asked ? "● Your turn" : verdict(table), team, config.name].filter(Boolean).join(" · ");
  });

  const present = html`<${Turn} table=${table} />
    <nav class="tabs" aria-label="Panels">
      ${Object.keys(TABS).map(
        (name) =>
          html`<button aria-current=${name === tab} onClick=${() => setTab(/** @type {typeof tab} */ (name))}>
            ${name}${name === "Chat" && messages > 0 && html` <span class="badge">${messages}</span>`}
          </button>`,
      )}
    </nav>
    <${TABS[tab]} key=${tab === "Orders" ? question : tab} table=${table} selection=${selection} locate=${locate} />`;

  return html`<header class="topbar">
      <h1>${team}</h1>
      <span class="muted game-name">${config.name}</span>
      <nav>
        <a href=${config.links.inbox}>Inbox ${table.unread > 0 && html`<span class="badge">${table.unread}</span>`}</a>
        ${config.links.dashboard && html`<a href=${config.links.dashboard}>Dashboard</a>`}
        <a class="roomy" href=${config.links.pieces}>Pieces</a>
        <a class="roomy" href=${config.links.rules}>Rules</a>
        <a href=${config.links.seats}>Seats</a>
        <a href=${config.links.home}>Games</a>
        <${Help} table=${table} />
      </nav>
    </header>
    <main class="stage">
      <${Board} table=${table} selection=${selection} drawing=${drawing} focus=${focus} />
      <div class="cues" hidden=${Boolean(past)}>
        <${Offers} selection=${selection} />
        <${Cue} table=${table} selection=${selection} />
      </div>
    </main>
    <aside class="side ${tall ? "tall" : ""}" aria-label="Console">
      <button class="handle" aria-label="Enlarge the panel" aria-pressed=${tall} onClick=${() => setTall(!tall)}></button>
      ${past ? html`<${Past} table=${table} selection=${selection} />` : present}
    </aside>`;
}

/**
 * One line over the map: what went wrong, or else what to click next.
 * @param {{table: Table, selection: Selection}} props
 */
function Cue({ table, selection }) {
  if (table.error) {
    return html`<p class="cue alert" role="alert">
      <span><${Cited} text=${table.error} /></span> <button class="quiet" aria-label="Close" onClick=${() => table.complain("")}>✕</button>
    </p>`;
  }
  const { ordering, placing, units, available, via, steering, hints, menu } = selection;
  if (!ordering || menu) return null;
  let text = placing ? "Choose units to place." : "Click a zone or a counter to choose units.";
  if (via.length) text = "Click the next zone, or choose an order.";
  else if (steering && units.length) text = "Click the zones of the route in order.";
  else if (units.length) text = hints.refusal ?? `${units.length} selected. Click a lit zone.`;
  else if (available.length && !placing) text = "Choose units, or click the zone again for all of them.";
  else if (placing && !available.length) return null;
  // By the second round a player knows how to begin, and would rather see the map.
  if (!units.length && table.view.date.round > 1) return null;
  return html`<p class="cue">
    <span><${Cited} text=${text} /></span> ${units.length > 0 && html`<button class="quiet" onClick=${() => selection.select([])}>Cancel</button>`}
  </p>`;
}

render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("console")));
