/** The board game's console: a map, and beside it a panel that puts the referee's questions. */

import { config } from "../blindplay/api.js";
import { Cited } from "../blindplay/cited.js";
import { loadBoard } from "../blindplay/map/view.js";
import { html, useState } from "../blindplay/ui.js";
import { Board, Offers } from "./board.js";
import { useChange } from "./change.js";
import { Bar, Complaint, open, Side, Tabs, Talk } from "./frame.js";
import { Game } from "./game.js";
import { Help } from "./guide.js";
import { Past } from "./history.js";
import { KEYS, useKeys } from "./keys.js";
import { Memory } from "./memory.js";
import { Odds } from "./odds.js";
import { Orders } from "./orders.js";
import { Powers } from "./powers.js";
import { useSelection } from "./selection.js";
import { Standing } from "./standing.js";
import { fetchKnown, Table } from "./table.js";
import { Turn } from "./turn.js";
import { Zone } from "./zone.js";

/** @import { Drawing } from "../blindplay/map/drawing.js" */
/** @import { Selection } from "./selection.js" */

const TABS = { Orders, Odds, Powers, Standing, Chat: Talk, Game };

async function load() {
  const [{ facts, drawing }, known] = await Promise.all([loadBoard(), fetchKnown()]);
  return { table: new Table(facts, known, Memory), drawing };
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
  const question = table.watching ? undefined : view.question?.number;

  /** @param {string} zone */
  function locate(zone) {
    selection.inspect(zone);
    setFocus({ zone });
    setTall(false);
  }

  useKeys(selection);
  useChange(`${question} ${tab}`, () => setTall(null));
  // The odds follow the selected zone, and a new question must not take away what is half written.
  useChange(selection.zone, () => tab === "Odds" || setTab("Orders"));
  useChange(question, () => tab === "Standing" || tab === "Chat" || setTab("Orders"));
  // The map goes to the capital when one of the seat's powers begins its turn, and to whatever a question is about.
  useChange(mover?.capital, (zone) => setFocus({ zone }));
  useChange(prompt?.zone, (zone) => setFocus({ zone }));

  const present = html`<${Turn} table=${table} />
    <${Tabs} table=${table} names=${Object.keys(TABS)} tab=${tab} setTab=${setTab} />
    <${TABS[tab]} key=${tab === "Orders" ? question : tab} table=${table} selection=${selection} locate=${locate} />`;

  return html`<${Bar} table=${table}><${Help} lessons=${facts.guide} keys=${KEYS} /><//>
    <main class="stage">
      <${Board} table=${table} selection=${selection} drawing=${drawing} focus=${focus} />
      <div class="cues" hidden=${Boolean(past)}>
        <${Offers} selection=${selection} />
        <${Cue} table=${table} selection=${selection} />
      </div>
    </main>
    <${Side} tall=${tall} setTall=${setTall}>
      ${past ? html`<${Past} table=${table}>${selection.zone && html`<${Zone} table=${table} selection=${selection} zone=${selection.zone} />`}<//>` : present}
    <//>`;
}

/**
 * One line over the map: what went wrong, or else what to click next.
 * @param {{table: Table, selection: Selection}} props
 */
function Cue({ table, selection }) {
  if (table.error) return html`<${Complaint} table=${table} />`;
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

open(load, Console);
