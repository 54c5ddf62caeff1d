/** One report or notice. */

import { Battle } from "../blindplay/battle.js";
import { Cited } from "../blindplay/cited.js";
import { Icon } from "../blindplay/pieces.js";
import { Tally } from "../blindplay/tally.js";
import { html, useState } from "../blindplay/ui.js";
import { KINDS } from "./filters.js";

/** @import { Account, Facts, Notice } from "../blindplay/types.js" */

/** @param {{facts: Facts, notice: Notice, onFocus: () => void, onMap: (event: any) => void, onCopy: () => void, onMark: () => void}} props */
export function Letter({ facts, notice, onFocus, onMap, onCopy, onMark }) {
  const { number, kind, zone, rule, detail, read } = notice;
  const id = `letter-${number}`;
  return html`<article class="letter ${read ? "" : "unread"}" data-kind=${kind} tabindex="-1" aria-labelledby=${id} onFocusIn=${onFocus}>
    <header>
      <div id=${id}>
        <span class="kind caps">${KINDS[kind]?.name ?? kind}</span> ${zone && html`<h3>${zone}</h3>`}
      </div>
      ${rule && html`<small><${Cited} text=${rule} /></small>`}
    </header>
    <${Content} facts=${facts} notice=${notice} />
    ${kind === "battle" && detail && html`<${Dice} facts=${facts} account=${detail} unread=${!read} />`}
    <footer class="screen-only">
      ${zone && html`<button class="quiet" aria-keyshortcuts="M" onClick=${onMap}>Show on the map</button>`}
      <button class="quiet" aria-keyshortcuts="C" aria-haspopup="dialog" onClick=${onCopy}>Copy…</button>
      <button class=${read ? "quiet" : ""} aria-keyshortcuts="R" onClick=${onMark}>${read ? "Mark unread" : "Mark read"}</button>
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
  if (!sighting || kind === "battle" || sighting.grade === "contact") return html`<p><${Cited} text=${text} /></p>`;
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
