/** The open question, in whichever shape it comes. The server supplies every order; this only puts them together. */

import { Battle } from "../blindplay/battle.js";
import { Cited } from "../blindplay/cited.js";
import { html, useLayoutEffect, useRef, useState } from "../blindplay/ui.js";
import { Commit, DraftLines, Options, Steering } from "./draft.js";
import { Guide } from "./guide.js";
import { News } from "./news.js";
import { AttackOdds } from "./odds.js";
import { Quantities } from "./quantities.js";
import { RESERVE } from "./selection.js";
import { Stacks } from "./stacks.js";
import { Typed } from "./typed.js";
import { Forces, Zone } from "./zone.js";

/** @import { Pick, Prompt } from "../blindplay/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/**
 * Give it the question's number as its key, so that each question starts afresh.
 * @param {{table: Table, selection: Selection, locate: (zone: string) => void}} props
 */
export function Orders({ table, selection, locate }) {
  const { prompt, asked, facts } = table;
  const { battle } = table.view.position;
  const [picked, setPicked] = useState(prompt?.pick?.chosen ?? []);
  const drafted = prompt?.shape === "route" || prompt?.shape === "place";
  const outright = prompt?.shape === "choose" || prompt?.shape === "pick";
  const attacking = prompt && (battle || /(^| )Combat Movement$/.test(table.view.position.phase ?? ""));
  const Answer = outright ? Options : selection.steps.length ? Steering : Commit;

  const news = html`<${News} table=${table} locate=${locate} />`;
  const unasked = facts.settings.some(({ name, value }) => name === "optional.research" && value === "off");
  const turnBegins = prompt && table.view.position.phase === facts.phases[Number(unasked)] && !selection.zone;

  return html`<div class="scroll">
      ${turnBegins && news}
      ${prompt && html`<${Question} table=${table} prompt=${prompt} brief=${prompt.shape === "route" && selection.zone !== null} locate=${locate} />`}
      <${Guide} table=${table} />
      ${prompt?.shape === "quantities" && html`<${Quantities} table=${table} prompt=${prompt} />`}
      ${prompt?.shape === "place" && html`<${Forces} table=${table} selection=${selection} zone=${RESERVE} />`}
      ${asked && prompt?.pick && html`<${Picker} table=${table} pick=${prompt.pick} picked=${picked} setPicked=${setPicked} />`}
      ${
        battle &&
        html`<section class="live-battle" aria-label="Battle">
          <h2>${battle.zone} <small>${battle.title}</small></h2>
          <${Battle} account=${battle} facts=${facts} brief />
        </section>`
      }
      ${selection.zone && html`<${Zone} table=${table} selection=${selection} zone=${selection.zone} />`}
      ${!selection.zone && !prompt && !battle && !table.news.length && html`<p class="muted">Click a zone to see what your team knows of it.</p>`}
      ${!turnBegins && news}
    </div>
    ${asked && !outright && html`<${Typed} table=${table} />`}
    ${attacking && html`<${AttackOdds} table=${table} locate=${locate} />`}
    ${drafted && html`<${DraftLines} table=${table} selection=${selection} />`}
    ${asked && html`<${Answer} table=${table} selection=${selection} picked=${picked} />`}`;
}

/** @param {{table: Table, prompt: Prompt, brief: boolean, locate: (zone: string) => void}} props */
function Question({ table, prompt, brief, locate }) {
  const { title, text, power, zone, shape, options } = prompt;
  const readyMade = table.asked && shape !== "choose" && shape !== "pick" ? options : [];
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that answered the last question is gone, and the focus with it.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return html`<section class="question" aria-label="Question" data-number=${table.view.question?.number}>
    <header>
      <h2 ref=${heading} tabindex="-1">${title}</h2>
      ${zone && html`<button class="quiet" onClick=${() => locate(zone)}>Show</button>`}
    </header>
    ${table.asked ? text && !brief && html`<p class="muted"><${Cited} text=${text} /></p>` : html`<p class="alert warning">A teammate decides for ${power}.</p>`}
    ${readyMade.map(({ label, orders }) => html`<button class="offer" onClick=${() => table.add(orders)}>${label}</button>`)}
  </section>`;
}

/** @param {{table: Table, pick: Pick, picked: string[], setPicked: (ids: string[]) => void}} props */
function Picker({ table, pick, picked, setPicked }) {
  // Cargo is shown too, since it goes down with its ship.
  const units = Object.values(table.view.position.units).filter(
    ({ id, aboard }) => pick.units.includes(id) || (aboard && pick.units.includes(aboard)),
  );
  // Choosing one too many lets go of the earliest, so a swap is one click.
  /** @type {(ids: string[]) => void} */
  const choose = (ids) => setPicked(ids.slice(Math.max(0, ids.length - (pick.count ?? ids.length))));
  return html`<section aria-label="Pick">
    ${pick.count !== null && html`<p class="budget"><b>${picked.length}</b> of ${pick.count} chosen</p>`}
    <${Stacks} table=${table} units=${units} choice=${{ available: pick.units, chosen: picked, choose }} />
  </section>`;
}
