/** Stepping back through what the team knew: a slider over the map, and the panel that goes with it. */

import { api, ApiError } from "../blindplay/api.js";
import { html, useLayoutEffect, useRef, useState } from "../blindplay/ui.js";
import { Zone } from "./zone.js";

/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/** @typedef {{turn: number, label: string}} Turn */

/** @param {{table: Table, selection: Selection}} props */
export function Timeline({ table, selection }) {
  const { memory } = table;
  const [turns, setTurns] = useState(/** @type {Turn[]} */ ([]));
  const element = useRef(/** @type {HTMLElement | null} */ (null));

  async function open() {
    selection.select([]);
    try {
      const { turns } = await api.get("history");
      setTurns(turns);
      if (turns.length) await memory.recall(turns.at(-1).turn);
      else table.complain("The history begins with the next turn.");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      table.complain(error.message);
    }
  }

  const looking = memory.past !== null;
  useLayoutEffect(() => {
    if (!turns.length) return;
    /** @type {HTMLElement | null | undefined} */ (
      element.current?.querySelector(looking ? "input" : "button")
    )?.focus();
    if (!looking) return;
    /** @param {KeyboardEvent} event */
    function press(event) {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      memory.leave();
    }
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, [looking]);

  return html`<section class="timeline ${looking ? "open" : ""}" aria-label="History" ref=${element}>
    ${looking ? html`<${Slider} table=${table} turns=${turns} />` : html`<button aria-keyshortcuts="H" onClick=${open}>History</button>`}
  </section>`;
}

/** @param {{table: Table, turns: Turn[]}} props */
function Slider({ table: { memory }, turns }) {
  const last = turns.length - 1;
  const [at, setAt] = useState(last);

  /** @param {number} index */
  function go(index) {
    setAt(index);
    memory.recall(turns[index].turn);
  }

  return html`<p><b class="caps">The past</b> as of ${memory.past?.date.label}</p>
    <button class="primary" aria-keyshortcuts="H" onClick=${() => memory.leave()}>Back to now</button>
    <div class="slider">
      <button aria-label="A turn earlier" disabled=${at === 0} onClick=${() => go(at - 1)}>‹</button>
      <input
        type="range"
        aria-label="Turn"
        aria-valuetext=${turns[at].label}
        max=${last}
        value=${at}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => go(event.currentTarget.valueAsNumber)}
      />
      <button aria-label="A turn later" disabled=${at === last} onClick=${() => go(at + 1)}>›</button>
    </div>`;
}

/**
 * The panel, while the map shows the past.
 * @param {{table: Table, selection: Selection}} props
 */
export function Past({ table, selection }) {
  return html`<div class="scroll" tabindex="0">
    <section aria-label="The past">
      <h2>${table.memory.past?.date.label}</h2>
      <p class="muted">
        What your team knew as this turn began. Nothing can be ordered here. ${!selection.zone && "Click a zone to read it."}
      </p>
    </section>
    ${selection.zone && html`<${Zone} table=${table} selection=${selection} zone=${selection.zone} />`}
  </div>`;
}
