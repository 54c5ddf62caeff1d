/** Acting on the game. Every request quotes the revision that the moderator saw, so it acts once or not at all. */

import { api, ApiError } from "../../blindplay/api.js";
import { html, useEffect, useState } from "../../blindplay/ui.js";

/** @import { Facts, Truth } from "../../blindplay/types.js" */

/**
 * @typedef {{act: (body: object) => Promise<boolean>, busy: boolean, error: string}} Hand
 * @typedef {{teams: Record<string, {told: string[], view_changes: boolean, learned: string[]}>}} Effects
 */

const TYPING_MS = 200;

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * State that outlasts its component, so that a look at another tab loses nothing.
 * @template {object} T
 * @param {string} name
 * @param {T} blank
 * @returns {[T, (change: Partial<T>) => void]}
 */
export function useKept(name, blank) {
  const latest = () => /** @type {T} */ (kept.get(name) ?? blank);
  const [value, setValue] = useState(latest);
  return [value, (change) => setValue(/** @type {T} */ (kept.set(name, { ...latest(), ...change }).get(name)))];
}

/**
 * It is busy until the page shows what came of the last act.
 * @param {Truth} truth
 * @returns {Hand}
 */
export function useHand({ revision }, path = "interventions") {
  const [sent, setSent] = useState(-1);
  const [error, setError] = useState("");
  const busy = sent === revision;
  /** @param {object} body */
  async function act(body) {
    if (busy) return false;
    setSent(revision);
    setError("");
    try {
      await api.post(`${path}?revision=${revision}`, body);
      return true;
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      setError(failure.message + (failure.uncertain ? " It may have been done: look at the log." : ""));
      setSent(-1);
      return false;
    }
  }
  return { act, busy, error };
}

/** @param {{text: string | undefined}} props */
export const Trouble = ({ text }) => text && html`<p class="alert" role="alert">${text}</p>`;

/**
 * @typedef {object} ProposalProps
 * @property {Facts} facts
 * @property {Truth} truth
 * @property {string} [path]
 * @property {object | null} body null while it is incomplete
 * @property {{text: string, set: (text: string) => void}} [reason] if one is needed
 * @property {boolean} [quiet] nobody is told, so there is nothing to show
 * @property {string} verb
 * @property {() => void} onDone
 */

/**
 * Shows who would be told what, and a button that does it. The button works only while the preview is up to date.
 * @param {ProposalProps} props
 */
export function Proposal({ facts, truth, path = "interventions", body, reason, quiet, verb, onDone }) {
  const { act, busy, error } = useHand(truth, path);
  const preview = usePreview(
    `${path}?revision=${truth.revision}&preview=true`,
    body && !busy ? { ...body, ...(reason && { reason: "…" }) } : null,
  );
  const ready = preview.fresh && preview.effects && (!reason || reason.text.trim());
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (ready && (await act({ ...body, ...(reason && { reason: reason.text }) }))) onDone();
  }
  return html`<form class="proposal" onSubmit=${submit}>
    ${body && preview.effects && !quiet && html`<${Preview} facts=${facts} effects=${preview.effects} rewinds=${path === "rewind"} />`}
    <${Trouble} text=${(body && preview.error) || error} />
    ${body && preview.retry && html`<button type="button" onClick=${preview.retry}>Try again</button>`}
    ${
      reason &&
      html`<label class="field">
        <span>Reason <small>The players see it when the game is over</small></span>
        <input maxlength="200" value=${reason.text} onInput=${typed(reason.set)} />
      </label>`
    }
    <button class="primary" disabled=${!ready}>${verb}</button>
  </form>`;
}

/** @type {(take: (text: string) => void) => (event: Event) => void} */
export const typed = (take) => (event) => take(/** @type {HTMLInputElement} */ (event.currentTarget).value);

/**
 * @param {string} address
 * @param {object | null} body
 */
function usePreview(address, body) {
  const [tries, setTries] = useState(0);
  const wanted = body && JSON.stringify([address, body, tries]);
  const [last, setLast] = useState(/** @type {{wanted?: string, effects?: Effects, failure?: ApiError}} */ ({}));
  useEffect(() => {
    if (!body || !wanted) return setLast({});
    let current = true;
    const timer = setTimeout(async () => {
      try {
        const effects = await api.post(address, body);
        if (current) setLast({ wanted, effects });
      } catch (failure) {
        if (!(failure instanceof ApiError)) throw failure;
        if (current) setLast({ wanted, failure });
      }
    }, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted]);
  const retry = last.failure?.uncertain && (() => setTries(tries + 1));
  return { effects: last.effects, error: last.failure?.message, fresh: last.wanted === wanted, retry };
}

/**
 * A rewind is always announced in the same words, so what matters is what it cannot take back.
 * @param {{facts: Facts, effects: Effects, rewinds: boolean}} props
 */
function Preview({ facts, effects, rewinds }) {
  return html`<section class="preview" aria-label="Preview">
    ${Object.entries(effects.teams).map(([team, { told, view_changes, learned }]) => {
      const name = facts.teams[team];
      const lines = rewinds ? learned : told;
      const nothing = lines.length ? "" : " nothing";
      return html`<div class="belief" role="group" aria-label=${name} data-seat=${team}>
        <h3>The ${name} ${rewinds ? `have learned${nothing} since` : `will be told${nothing}`}</h3>
        ${lines.length > 0 && html`<ul tabindex="0">${lines.map((text) => html`<li>${text}</li>`)}</ul>`}
        ${!told.length && view_changes && html`<p>Their screen will change.</p>`}
      </div>`;
    })}
  </section>`;
}
