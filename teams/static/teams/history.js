/** Stepping back through what the team knew: a slider over the map, and the panel that goes with it. */

import { api, ApiError, messageOf } from "../blindplay/api.js";
import { html, useLayoutEffect, useRef, useState } from "../blindplay/ui.js";

/** @import { Beat } from "../blindplay/live.js" */
/** @import { Selection } from "./selection.js" */
/** @import { AnyTable, Table } from "./table.js" */

/** @typedef {{turn: number, label: string}} Turn */

/** @template Moment the view as a turn began */
export class Recall {
  /** @type {Moment | null} The one being looked at. Meanwhile nothing can be ordered. */
  past = null;
  turnsInRound = 1;

  #table;
  /** @type {Map<number, Moment>} By turn. */
  #moments = new Map();
  /** Counts steps through time, so that a slow answer cannot undo a later step. */
  #steps = 0;

  /** @param {AnyTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** @type {(beat: Beat | null) => Promise<void>} Fetches what else a game's console remembers. */
  async sync() {}

  /** @type {(moment: Moment) => Promise<void>} Fetches what else is shown with a moment. */
  async prepare() {}

  /**
   * A moment never changes, so each is fetched once.
   * @param {number} turn
   * @returns {Promise<Moment>}
   */
  async moment(turn) {
    const moment = this.#moments.get(turn) ?? (await api.get(`history/${turn}`));
    this.#moments.set(turn, moment);
    return moment;
  }

  /** @param {number} turn */
  async recall(turn) {
    const step = ++this.#steps;
    try {
      const moment = await this.moment(turn);
      await this.prepare(moment);
      if (step === this.#steps) this.past = moment;
      this.#table.onChange();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.leave();
      this.#table.complain(error.message);
    }
  }

  /** Returns to the present. */
  leave() {
    this.#steps++;
    this.past = null;
    this.#table.onChange();
  }
}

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
      table.complain(messageOf(error));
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
 * @param {{table: AnyTable, children: unknown}} props
 */
export function Past({ table, children }) {
  return html`<div class="scroll" tabindex="0">
    <section aria-label="The past">
      <h2>${table.memory.past?.date.label}</h2>
      <p class="muted">
        What your team knew as this turn began. Nothing can be ordered here. ${!children && "Click the map to read it."}
      </p>
    </section>
    ${children}
  </div>`;
}
