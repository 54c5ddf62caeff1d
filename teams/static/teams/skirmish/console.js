/** The skirmish's console: the army builder, and then the hex map with a panel beside it. */

import { loadBoard } from "../../blindplay/hexes/map.js";
import { linesOf } from "../../blindplay/hexes/words.js";
import { html, useState } from "../../blindplay/ui.js";
import { useChange } from "../change.js";
import { Bar, open, Side, Tabs, Talk } from "../frame.js";
import { Game } from "../game.js";
import { Help } from "../guide.js";
import { Past, Recall } from "../history.js";
import { useKeys } from "../keys.js";
import { fetchKnown, Table } from "../table.js";
import { Army, Catalogue } from "./army.js";
import { Field } from "./field.js";
import { Forces } from "./forces.js";
import { useHand } from "./hand.js";
import { KEYS, LESSONS } from "./help.js";
import { Orders } from "./orders.js";
import { Turn } from "./turn.js";

/** @import { Briefing, Scene, Situation } from "../../blindplay/hexes/types.js" */
/** @import { GameDate } from "../../blindplay/types.js" */

/** @typedef {Table<Briefing, Situation, Recall<Scene & {date: GameDate}>>} HexTable */

async function load() {
  const [{ facts }, known] = await Promise.all([loadBoard(), fetchKnown()]);
  return { table: /** @type {HexTable} */ (new Table(facts, known, Recall)) };
}

/** @param {{table: HexTable}} props */
function Console({ table }) {
  const { facts, view, prompt, memory } = table;
  const hand = useHand(table);
  const mustering = prompt?.shape === "quantities";
  /** @type {Record<string, Function>} */
  const tabs = mustering ? { Army, Chat: Talk, Game } : { Orders, Forces, Chat: Talk, Game };
  const [chosen, setTab] = useState("");
  const tab = chosen in tabs ? chosen : Object.keys(tabs)[0];
  const [resized, setTall] = useState(/** @type {boolean | null} */ (null));
  const [scouting, setScouting] = useState(false);
  const question = view.question?.number;

  useKeys(hand);
  useChange(`${question} ${tab}`, () => setTall(null));
  useChange(question, () => tab === "Chat" || setTab(""));
  useChange(hand.unit ?? hand.hex, () => tab === "Chat" || setTab(""));

  const shown = memory.past && hand.hex && linesOf(facts, memory.past, hand.hex);
  const present = html`<${Turn} table=${table} />
    <${Tabs} table=${table} names=${Object.keys(tabs)} tab=${tab} setTab=${setTab} />
    <${tabs[tab]} key=${tab === "Orders" ? question : tab} table=${table} hand=${hand} />`;

  return html`<${Bar} table=${table}><${Help} lessons=${LESSONS} keys=${KEYS} /><//>
    <main class="stage ${mustering ? "mustering" : ""}">
      ${mustering && !scouting ? html`<${Catalogue} table=${table} />` : html`<${Field} table=${table} hand=${hand} />`}
      ${mustering && html`<button class="scout" onClick=${() => setScouting(!scouting)}>${scouting ? "Cards" : "Map"}</button>`}
    </main>
    <${Side} tall=${resized ?? tab !== Object.keys(tabs)[0]} setTall=${setTall}>
      ${memory.past ? html`<${Past} table=${table}>${shown && html`<section><h2>${hand.hex}</h2>${shown.map((line) => html`<p>${line}</p>`)}</section>`}<//>` : present}
    <//>`;
}

open(load, Console);
