/** The log by phase, the newest on top: orders, dice, who was told what, and what the moderator did. */

import { Older, useFeed } from "../../blindplay/feed.js";
import { html, useState } from "../../blindplay/ui.js";

/** @import { Feed } from "../../blindplay/feed.js" */
/** @import { Facts, LogEntry, LogEvent, Truth } from "../../blindplay/types.js" */

/** @typedef {LogEvent & {key: string, undone: boolean}} Line */

/** @type {Record<string, (event: LogEvent) => boolean>} */
const FILTERS = {
  All: () => true,
  Orders: ({ kind }) => kind === "order",
  "Hidden dice": ({ hidden }) => !!hidden,
  Told: ({ kind }) => kind === "told",
  Interventions: ({ kind }) => kind === "intervention" || kind === "rewind",
};

/** @param {{facts: Facts, truth: Truth, latest?: LogEntry[]}} props `latest` came over the socket with the truth */
export function Log({ facts, truth, latest }) {
  const [filter, setFilter] = useState("All");
  /** @type {Feed<LogEntry>} */
  const feed = useFeed("log", "entries", {}, truth, (entries) => (latest ? joined(latest, entries) : null));
  const all = filter === "All";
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
      ${byTurn(phases).map(
        (turn) => html`<section key=${turn.at(-1)?.key}>
          <h3>${turn[0].date.label}</h3>
          ${turn.map((phase) => html`<${Phase} key=${phase.key} facts=${facts} name=${phase.phase} undone=${phase.undone} lines=${phase.lines} />`)}
        </section>`,
      )}
      ${feed.items && !phases.length && html`<p class="muted">${all ? "Nothing has happened yet." : "Nothing of this kind in these commits."}</p>`}
      <${Older} feed=${feed} />
    </div>
  </section>`;
}

/**
 * Null if an entry that is not among the latest may be missing, or have changed. Any can by a rewind, and otherwise
 * only the last two: one by a retry, and the one before it by a remark.
 * @param {LogEntry[]} latest
 * @param {LogEntry[]} earlier
 */
function joined(latest, earlier) {
  const [last, reach] = [earlier[0].number, latest[latest.length - 1].number];
  const rewound = latest.some(({ events }) => events.some(({ kind }) => kind === "rewind"));
  if (rewound || reach > Math.max(last - 1, 0) || latest[0].number < last) return null;
  return [...latest, ...earlier.filter(({ number }) => number < reach)];
}

/**
 * A commit can run through many phases, and a phase can take many commits.
 * @param {LogEntry[]} entries newest first
 */
function byPhase(entries) {
  /** @type {Line[][]} */
  const phases = [];
  for (const { number, events, undone } of entries.toReversed()) {
    for (const [n, event] of events.entries()) {
      if (event.kind === "phase" || event.kind === "rewind" || !phases.length) phases.push([]);
      phases.at(-1)?.push({ ...event, key: `${number}.${n}`, undone: n >= events.length - undone });
    }
  }
  return phases;
}

/**
 * In runs, since after a rewind a turn comes twice.
 * @template {Line} T
 * @param {T[]} phases
 */
function byTurn(phases) {
  /** @type {T[][]} */
  const turns = [];
  for (const phase of phases) {
    if (phase.date.label !== turns.at(-1)?.[0].date.label) turns.push([]);
    turns.at(-1)?.push(phase);
  }
  return turns;
}

/** @param {{facts: Facts, name: string, undone: boolean, lines: Line[]}} props */
function Phase({ facts, name, undone, lines }) {
  const title = undone ? html`<del>${name}</del> <small>undone by a rewind</small>` : name || "Set-up";
  if (!lines.length) return html`<p class="quiet-phase">${title}</p>`;
  return html`<details open class=${undone ? "undone" : ""}>
    <summary>${title}</summary>
    <ol>
      ${lines.map((line) => html`<${Happening} key=${line.key} facts=${facts} event=${line} />`)}
    </ol>
  </details>`;
}

/** @param {{facts: Facts, event: LogEvent}} props */
function Happening({ facts, event: { kind, team, text, dice = [], hidden, real } }) {
  const name = team && facts.teams[team];
  const roll = hidden ? "Hidden dice" : real ? "Real dice" : "Dice";
  const labels = { order: `${name} order`, told: `${name} told`, roll, note: "Note", phase: "" };
  const label = { ...labels, intervention: "Moderator", rewind: "Rewind" }[kind];
  return html`<li class="event-${kind} ${hidden ? "secret" : real ? "by-hand" : ""}" data-seat=${team}>
    <span class="caps">${label}</span>
    <span>${text} ${dice.map((face) => html`<b class="face">${face}</b> `)}</span>
  </li>`;
}
