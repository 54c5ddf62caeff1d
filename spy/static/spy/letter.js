/** One report or notice. */

import { config } from "../blindplay/api.js";
import { Battle } from "../blindplay/battle.js";
import { Icon } from "../blindplay/pieces.js";
import { Tally } from "../blindplay/tally.js";
import { html, useState } from "../blindplay/ui.js";
import { KINDS } from "./filters.js";

/** @import { Account, Facts, Notice } from "../blindplay/types.js" */

/** @param {{facts: Facts, notice: Notice, onPick: () => void, onRead: () => void}} props */
export function Letter({ facts, notice, onPick, onRead }) {
  const { kind, zone, rule, detail, read } = notice;
  const place = zone && `${config.links.console}?${new URLSearchParams({ zone })}`;
  return html`<article class="letter ${read ? "" : "unread"}" data-kind=${kind} onClick=${onPick}>
    <header>
      <span class="kind caps">${KINDS[kind]?.name ?? kind}</span>
      ${zone && html`<h3>${zone}</h3>`}
    </header>
    <${Content} facts=${facts} notice=${notice} />
    ${kind === "battle" && detail && html`<${Dice} facts=${facts} account=${detail} unread=${!read} />`}
    <footer>
      ${place && html`<a href=${place}>Show on the map</a>`}
      ${rule && html`<small>Rule ${rule}</small>`}
      ${!read && html`<button onClick=${onRead}>Mark read</button>`}
    </footer>
  </article>`;
}

/** @param {{facts: Facts, notice: Notice}} props */
function Content({ facts, notice: { kind, text, sighting, detail } }) {
  if (kind === "purchase" && detail) {
    return html`<p>${text}</p>
      <ul class="unit-tally">
        ${detail.types.map((/** @type {string} */ type) => html`<li><${Icon} facts=${facts} type=${type} power=${detail.power} />${type}</li>`)}
      </ul>`;
  }
  if (!sighting || kind === "battle" || sighting.grade === "contact") return html`<p>${text}</p>`;
  const { units, source } = sighting;
  return html`${units.length ? html`<${Tally} facts=${facts} units=${units} />` : html`<p>Seen: ${sighting.text}.</p>`}
    <p class="muted">Source: ${source}. ${kind === "unreliable" && "One type of unit may have been missed."}</p>`;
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
