/** The chores of a list, in words and under their headings. */

import { Emblem } from "../../blindplay/pieces.js";
import { Tally } from "../../blindplay/tally.js";
import { html } from "../../blindplay/ui.js";

/** @import { Facts, Stack } from "../../blindplay/types.js" */

/**
 * @typedef {{chore: "carry", verb: string, source: string | null, target: string | null, stacks: Stack[]}} Carry
 * @typedef {{chore: "mark", sort: string, subject: string, old: string | null, new: string | null}} Remark
 * @typedef {Carry | Remark} Chore
 */

/** In the order in which a board is best put right, each with the verbs and the sorts of marker that it takes. */
export const HEADINGS = {
  Remove: ["remove"],
  Move: ["move"],
  Load: ["load"],
  Unload: ["unload"],
  Add: ["add"],
  Damage: ["damage"],
  "Control markers": ["control"],
  "Enemy sightings": ["enemy", "contact", "factory"],
  "Unreliable reports": ["unreliable"],
  IPCs: ["ipcs"],
  Technology: ["technology"],
};

/** @param {Chore} chore */
export const kindOf = (chore) => (chore.chore === "carry" ? chore.verb : chore.sort);

/** @param {Chore} chore */
export const titleOf = (chore) =>
  chore.chore === "mark"
    ? chore.subject
    : [chore.source, chore.target].flatMap((zone) => (zone === null ? [] : zone || "Bought units")).join(" → ");

/** @param {{facts: Facts, chore: Chore}} props */
export function Particulars({ facts, chore }) {
  if (chore.chore === "mark") return html`<span>${remark(facts, chore)}</span>`;
  const powers = [...new Set(chore.stacks.map(({ power }) => power))];
  return powers.map((power) => {
    const stacks = chore.stacks.filter((stack) => stack.power === power);
    const units = stacks.map(({ type, count }) => ({ power, type, low: count, high: count }));
    return html`<div class="stacks"><small>${power}</small><${Tally} facts=${facts} units=${units} /></div>`;
  });
}

/** @type {(facts: Facts, remark: Remark) => unknown} */
function remark(facts, { sort, old, new: now }) {
  if (now === null) return html`Take off: <span class="muted">${old}</span>`;
  if (sort === "control") return html`<${Emblem} facts=${facts} power=${now} /> ${now} <small>was ${old}</small>`;
  if (sort === "ipcs") return html`<b>${now}</b> ${old !== null && html`<small>was ${old}</small>`}`;
  return old === null ? now : `Change to: ${now}`;
}
