/** The guesses and notes that the team has pinned to one zone. */

import { ApiError, messageOf } from "../blindplay/api.js";
import { counted, Icon } from "../blindplay/pieces.js";
import { html, useLayoutEffect, useRef, useState } from "../blindplay/ui.js";

/** @import { Note } from "../blindplay/map/survey.js" */
/** @import { Writing } from "./memory.js" */
/** @import { Table } from "./table.js" */

const MOST_CHARACTERS = 1000;
const MOST_UNITS = 999;

/** @param {{table: Table, zone: string}} props */
export function Notes({ table, zone }) {
  const { memory } = table;
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const [removed, setRemoved] = useState(/** @type {Writing | null} */ (null));
  const opener = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const notes = memory.notes.filter((note) => note.zone === zone).reverse();
  const writing = memory.past ? undefined : memory.writing.get(zone);

  /** @param {Writing | null} next */
  function write(next) {
    if (next) memory.writing.set(zone, next);
    else memory.writing.delete(zone);
    if (!next) opener.current?.focus();
    table.onChange();
  }

  /** @param {() => Promise<void>} change */
  async function attempt(change) {
    if (busy) return;
    setError("");
    setBusy(true);
    try {
      await change();
    } catch (failure) {
      setError(messageOf(failure));
    } finally {
      setBusy(false);
    }
  }

  /** @param {Writing} mine */
  async function save(mine) {
    try {
      await memory.pin(zone, mine);
    } catch (failure) {
      if (!(failure instanceof ApiError && failure.status === 409)) throw failure;
      await memory.pin(zone, { text: mine.text, units: mine.units });
      setError(`${failure.message} Yours is pinned as a new note.`);
    }
    write(null);
  }

  /** @param {Note} note */
  async function remove(note) {
    await memory.unpin(note);
    setRemoved({ text: note.text, units: note.units });
    opener.current?.focus();
  }

  /** @param {Writing} note */
  async function putBack(note) {
    await memory.pin(zone, note);
    setRemoved(null);
    opener.current?.focus();
  }

  /** @param {Note} note */
  const actions = (note) =>
    html`<button class="quiet" onClick=${() => write(note)}>Edit</button>
      <button class="quiet" onClick=${() => attempt(() => remove(note))}>Remove</button>`;
  const begin = () => writing || write({ text: "", units: {} });
  return html`<div class="notes" role="group" aria-label="Notes">
    ${!memory.past && html`<button class="link" ref=${opener} aria-expanded=${Boolean(writing)} onClick=${begin}>Pin a guess or a note</button>`}
    ${removed && html`<p role="status">Removed. <button class="link" onClick=${() => attempt(() => putBack(removed))}>Put it back</button></p>`}
    ${error && html`<p class="alert warning" role="alert">${error}</p>`}
    ${writing && html`<${Editor} table=${table} zone=${zone} writing=${writing} write=${write} save=${() => attempt(() => save(writing))} />`}
    ${notes
      .filter(({ number, revision }) => number !== writing?.number || revision !== writing.revision)
      .map(
        (note) =>
          html`<${Pinned} key=${note.number} table=${table} note=${note} actions=${!memory.past && !writing && actions(note)} />`,
      )}
  </div>`;
}

/** @param {{table: Table, note: Note, actions: unknown}} props */
function Pinned({ table: { facts }, note, actions }) {
  const guessed = Object.entries(note.units).map(([type, count]) => counted(facts, type, count));
  return html`<article class="note">
    <header><small>Our ${guessed.length ? "guess" : "note"} · ${note.date.label}</small>${actions}</header>
    ${guessed.length > 0 && html`<p><i>About ${guessed.join(", ")}</i></p>`} ${note.text && html`<p>${note.text}</p>`}
  </article>`;
}

/** @param {{table: Table, zone: string, writing: Writing, write: (next: Writing | null) => void, save: () => void}} props */
function Editor({ table: { facts }, zone, writing, write, save }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useLayoutEffect(() => {
    // Coming back to half a note must not take the keys from the map.
    if (document.activeElement?.closest(".world-map")) return;
    field.current?.focus();
    field.current?.form?.scrollIntoView({ block: "end" });
  }, []);
  const elsewhere = facts.zones[zone].kind === "sea" ? "land" : "sea";
  const types = facts.unit_types.filter(({ domain }) => domain !== elsewhere);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    save();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) field.current?.form?.requestSubmit();
  }

  /** @type {(type: string) => (event: {currentTarget: HTMLInputElement}) => void} */
  const guess = (type) => (event) =>
    write({ ...writing, units: { ...writing.units, [type]: event.currentTarget.valueAsNumber || 0 } });
  return html`<form class="note" onSubmit=${submit} onKeyDown=${press}>
    <textarea
      ref=${field}
      aria-label="Note"
      placeholder="What do you think is here?"
      rows="2"
      maxlength=${MOST_CHARACTERS}
      value=${writing.text}
      onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => write({ ...writing, text: event.currentTarget.value })}
    ></textarea>
    <div class="guesses">
      ${types.map(
        ({ name, spelling }) =>
          html`<label>
            <${Icon} facts=${facts} type=${name} /><small>${spelling || name}</small>
            <input type="number" inputmode="numeric" min="0" max=${MOST_UNITS} placeholder="0" value=${writing.units[name] || ""} onInput=${guess(name)} />
          </label>`,
      )}
    </div>
    <div class="row">
      <button type="button" onClick=${() => write(null)}>Cancel</button>
      <button class="primary">Pin</button>
    </div>
  </form>`;
}
