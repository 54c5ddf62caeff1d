/** The board game's inbox. */

import { Battle } from "../blindplay/battle.js";
import { Cited } from "../blindplay/cited.js";
import { zoneNames } from "../blindplay/map/controls.js";
import { loadBoard, MapView } from "../blindplay/map/view.js";
import { Icon } from "../blindplay/pieces.js";
import { Tally } from "../blindplay/tally.js";
import { html, useState } from "../blindplay/ui.js";
import { open } from "./inbox.js";

/** @import { Account, Facts, Notice } from "../blindplay/types.js" */

const kinds = {
  good: { folder: "Good", name: "Good report" },
  unreliable: { folder: "Unreliable", name: "Unreliable report" },
  purchase: { folder: "Purchase", name: "Purchase report" },
  sub: { folder: "Subs", name: "Sub report" },
  battle: { folder: "Battles", name: "Battle" },
  notice: { folder: "Notices", name: "Notice" },
};

const words = { round: "Round", opening: "Opening", zone: "Zone", nothing: "No reports yet. Send out a spy." };

/** @param {{facts: Facts, notice: Notice}} props */
function Content({ facts, notice: { kind, text, sighting, detail, read } }) {
  if (kind === "battle" && detail) {
    return html`<p><${Cited} text=${text} /></p><${Dice} facts=${facts} account=${detail} unread=${!read} />`;
  }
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

open({ loadBoard, MapView, kinds, Content, zoneNames, words });
