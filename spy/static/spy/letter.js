/** One report or notice. */

import { config } from "../blindplay/api.js";
import { Battle } from "../blindplay/battle.js";
import { Tally } from "../blindplay/tally.js";
import { html, useState } from "../blindplay/ui.js";
import { KINDS } from "./filters.js";

/** @import { Account, Facts, Notice } from "../blindplay/types.js" */

/** @param {{facts: Facts, notice: Notice, onPick: () => void, onRead: () => void}} props */
export function Letter({ facts, notice, onPick, onRead }) {
  const { kind, zone, text, rule, sighting, detail, read } = notice;
  const place = zone && `${config.links.console}?${new URLSearchParams({ zone })}`;
  const units = kind === "battle" ? [] : (sighting?.units ?? []);
  return html`<article class="letter ${read ? "" : "unread"}" data-kind=${kind} onClick=${onPick}>
    <header>
      <span class="kind caps">${KINDS[kind]?.name ?? kind}</span>
      ${zone && html`<h3>${zone}</h3>`}
    </header>
    ${units.length > 0 && html`<${Tally} facts=${facts} units=${units} />`}
    <p class=${units.length ? "muted" : ""}>${text}</p>
    ${kind === "unreliable" && html`<p class="caveat">One type of unit may have been missed.</p>`}
    ${kind === "battle" && detail && html`<${Dice} facts=${facts} account=${detail} unread=${!read} />`}
    <footer>
      ${place && html`<a href=${place}>Show on the map</a>`}
      ${rule && html`<small>Rule ${rule}</small>`}
      ${!read && html`<button onClick=${onRead}>Mark read</button>`}
    </footer>
  </article>`;
}

/**
 * A battle that is new starts open, and stays so when it is marked read.
 * @param {{facts: Facts, account: Account, unread: boolean}} props
 */
function Dice({ facts, account, unread }) {
  const [open, setOpen] = useState(unread);
  /** @param {{currentTarget: HTMLDetailsElement}} event */
  const toggle = (event) => setOpen(event.currentTarget.open);
  return html`<details open=${open} onToggle=${toggle}>
    <summary class="muted">Forces and dice</summary>
    ${open && html`<${Battle} facts=${facts} account=${{ ...account, outcome: null }} brief />`}
  </details>`;
}
