/** The turn's deadline on one line, and behind it the controls for whoever may change it. */

import { config } from "./api.js";
import { useResource } from "./resource.js";
import { countdown, duration } from "./time.js";
import { html, useEffect, useRedraw, useRef } from "./ui.js";

/** @import { Beat } from "./live.js" */
/** @import { Resource } from "./resource.js" */
/** @import { Facts } from "./types.js" */

/**
 * @typedef {object} Clock
 * @property {number} hours
 * @property {string | null} due
 * @property {string | null} paused_at
 * @property {Record<string, number>} proposals
 * @property {boolean} sealed
 */

const HOUR = 3_600_000;
const TICK_MS = 20_000;
const LENGTHS = [0, 1, 12, 24, 48, 72, 7 * 24, 14 * 24];

/** @param {{facts: Facts, beat: Beat | null}} props */
export function Deadline({ facts, beat }) {
  /** @type {Resource<Clock>} */
  const resource = useResource("clock", beat?.clock ?? 0);
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const tick = useRedraw();
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const clock = resource.value;
  if (!clock) return null;
  const moderates = config.seat === "moderator";
  const asked = Object.keys(clock.proposals).some((team) => team !== config.seat);
  if (!(clock.due || asked || moderates)) return null;
  const { text, mood } = describe(clock);
  return html`<div class="deadline">
    <span class=${mood}>${text}</span>
    ${
      (moderates || clock.sealed) &&
      html`<button class="quiet" aria-label=${asked ? undefined : "Change the deadline"} onClick=${() => dialog.current?.showModal()}>
          ${asked ? html`<span class="badge">Proposal</span>` : "Change"}
        </button>
        <dialog ref=${dialog} aria-label="Deadline">
          <${Controls} facts=${facts} resource=${resource} />
          <form method="dialog"><button>Close</button></form>
        </dialog>`
    }
  </div>`;
}

/**
 * For a sealed game, whose teams can bring in a deadline when it has none.
 * @param {{facts: Facts, beat: Beat | null}} props
 */
export function DeadlineSettings({ facts, beat }) {
  /** @type {Resource<Clock>} */
  const resource = useResource("clock", beat?.clock ?? 0);
  return (
    resource.value?.sealed &&
    html`<section aria-label="Deadline"><${Controls} facts=${facts} resource=${resource} /></section>`
  );
}

/** @param {{facts: Facts, resource: Resource<Clock>}} props */
function Controls({ facts, resource: { value: clock, error, change } }) {
  const select = useRef(/** @type {HTMLSelectElement | null} */ (null));
  if (!clock) return null;
  const { hours, proposals, paused_at, sealed } = clock;
  const lengths = [...new Set([...LENGTHS, hours])].sort((a, b) => a - b);
  return html`<div class="clock">
    <h2>Deadline</h2>
    <p class="muted">
      A late team is reminded, and nothing is played for it.${" "}
      ${sealed ? "Either team can pause the clock, and a new length needs both." : "A new length starts this turn's time afresh."}
    </p>
    ${Object.entries(proposals).map(
      ([team, wanted]) =>
        html`<p class="alert warning">
          <span>The ${facts.teams[team]} propose ${inWords(wanted).toLowerCase()}.</span>
          ${team !== config.seat && html`<button onClick=${() => change({ hours: wanted })}>Agree</button>`}
          <button onClick=${() => change({ hours })}>${team === config.seat ? "Withdraw" : "Decline"}</button>
        </p>`,
    )}
    <p>
      <select key=${hours} ref=${select} aria-label="Time for a turn">
        ${lengths.map((length) => html`<option value=${length} defaultSelected=${length === hours}>${inWords(length)}</option>`)}
      </select>
      <button onClick=${() => change({ hours: Number(select.current?.value) })}>${sealed ? "Propose" : "Set"}</button>
      ${hours > 0 && html`<button onClick=${() => change({ paused: !paused_at })}>${paused_at ? "Resume" : "Pause"}</button>`}
    </p>
    ${error && html`<p class="alert" role="alert">${error}</p>`}
  </div>`;
}

/** @param {Clock} clock */
function describe({ hours, due, paused_at }) {
  if (!due) return { text: inWords(hours), mood: "" };
  if (paused_at) {
    const left = Date.parse(due) - Date.parse(paused_at);
    return { text: `Clock paused · ${duration(left)} ${left < 0 ? "overdue" : "left"}`, mood: "" };
  }
  const { text, left } = countdown(due);
  return { text, mood: left < 0 ? "late" : left < (hours * HOUR) / 4 ? "soon" : "" };
}

/** @param {number} hours */
function inWords(hours) {
  const [count, unit] = hours % 24 ? [hours, "hour"] : [hours / 24, "day"];
  return hours ? `${count} ${unit}${count > 1 ? "s" : ""} a turn` : "No deadline";
}
