/** The log by phase, the newest on top: orders, dice, and who was told what. */

import { Older, useFeed } from "../../blindplay/feed.js";
import { groupBy } from "../../blindplay/group.js";
import { html, useState } from "../../blindplay/ui.js";

/** @import { Feed } from "../../blindplay/feed.js" */
/** @import { Facts, LogEntry, LogEvent, Truth } from "../../blindplay/types.js" */

/** @typedef {LogEvent & {key: string}} Line */

/** @type {Record<string, (event: LogEvent) => boolean>} */
const FILTERS = {
  Everything: () => true,
  Orders: ({ kind }) => kind === "order",
  "Hidden dice": ({ hidden }) => !!hidden,
  Told: ({ kind }) => kind === "told",
};

/** @param {{facts: Facts, truth: Truth}} props */
export function Log({ facts, truth }) {
  const [filter, setFilter] = useState("Everything");
  /** @type {Feed<LogEntry>} */
  const feed = useFeed("log", "entries", {}, truth);
  const all = filter === "Everything";
  const phases = byPhase(feed.items ?? [])
    .map((lines) => ({ ...lines[0], lines: lines.filter((line) => line.kind !== "phase" && FILTERS[filter](line)) }))
    .filter(({ lines }) => all || lines.length)
    .reverse();
  return html`<section class="log" aria-label="Log">
    <header>
      <h2>Log</h2>
      ${Object.keys(FILTERS).map(
        (name) => html`<button aria-pressed=${name === filter} onClick=${() => setFilter(name)}>${name}</button>`,
      )}
    </header>
    <div class="turns" tabindex="0">
      ${[...groupBy(phases, ({ date }) => date.label)].map(
        ([label, turn]) => html`<section key=${label}>
          <h3>${label}</h3>
          ${turn.map(({ key, phase, lines }) => html`<${Phase} key=${key} facts=${facts} name=${phase} lines=${lines} />`)}
        </section>`,
      )}
      ${feed.items && !phases.length && html`<p class="muted">Nothing of this kind in these commits.</p>`}
      <${Older} feed=${feed} />
    </div>
  </section>`;
}

/**
 * A commit can run through many phases, and a phase can take many commits.
 * @param {LogEntry[]} entries newest first
 */
function byPhase(entries) {
  /** @type {Line[][]} */
  const phases = [];
  for (const { number, events } of entries.toReversed()) {
    for (const [n, event] of events.entries()) {
      if (event.kind === "phase" || !phases.length) phases.push([]);
      phases.at(-1)?.push({ ...event, key: `${number}.${n}` });
    }
  }
  return phases;
}

/** @param {{facts: Facts, name: string, lines: Line[]}} props */
function Phase({ facts, name, lines }) {
  if (!lines.length) return html`<p class="quiet-phase">${name}</p>`;
  return html`<details open>
    <summary>${name || "Set-up"}</summary>
    <ol>
      ${lines.map((line) => html`<${Happening} key=${line.key} facts=${facts} event=${line} />`)}
    </ol>
  </details>`;
}

/** @param {{facts: Facts, event: LogEvent}} props */
function Happening({ facts, event: { kind, team, text, dice = [], hidden } }) {
  const name = team && facts.teams[team];
  const roll = hidden ? "Hidden dice" : "Dice";
  const label = { order: `${name} order`, told: `${name} told`, roll, note: "Note", phase: "" }[kind];
  return html`<li class="event-${kind} ${hidden ? "secret" : ""}" data-seat=${team}>
    <span class="caps">${label}</span>
    <span>${text} ${dice.map((face) => html`<b class="face">${face}</b> `)}</span>
  </li>`;
}
