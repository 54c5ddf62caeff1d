/** The skirmish on the public screen: the bare map, since both armies are secret. */

import { MapView } from "../../blindplay/hexes/map.js";
import { html } from "../../blindplay/ui.js";

/** @import { Briefing } from "../../blindplay/hexes/types.js" */

/** @typedef {import("./bulletin.js").Bulletin & {phase: string, moving: string | null}} Bulletin */

const BARE = { position: null };

/** @type {(facts: Briefing, bulletin: Bulletin) => string | undefined} */
export const mover = (facts, { moving }) => moving ?? undefined;

/** @param {{facts: Briefing, bulletin: Bulletin}} props */
export function Headline({ facts, bulletin: { date, phase, moving } }) {
  if (!date.turn) return html`<b>${date.label}</b>`;
  return html`<span>${date.label}</span> <b>${phase}${moving && `: ${facts.teams[moving]}`}</b>`;
}

/** @param {{board: {facts: Briefing}}} props */
export const Picture = ({ board }) => html`<${MapView} board=${board} scene=${BARE} selected=${null} />`;

/** @param {{facts: Briefing, team: string}} props */
export function Team({ facts, team }) {
  const columns = facts.homes[team].map((hex) => hex[0]).sort();
  return html`<section data-seat=${team} aria-label=${facts.teams[team]}>
    <h2>${facts.teams[team]}</h2>
    <p class="muted">Up to ${facts.limit} points, deployed in columns ${columns[0]} to ${columns.at(-1)}</p>
  </section>`;
}
