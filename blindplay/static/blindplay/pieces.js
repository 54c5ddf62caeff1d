/** Units in pictures and in words. */

import { EMBLEM_BOX, emblemPath } from "./emblems.js";
import { ICON_BOX, lettering, pictureOf } from "./icons.js";
import { html } from "./ui.js";

/** @import { Facts } from "./types.js" */

/**
 * A unit's silhouette, with its power's colour and emblem if that is known.
 * @param {{facts: Facts, type: string, power?: string | null}} props
 */
export function Icon({ facts, type, power }) {
  const color = facts.powers.find(({ name }) => name === power)?.colour;
  const { path, letters } = pictureOf(type, facts);
  return html`<svg class="icon" viewBox=${ICON_BOX} style=${{ color }} aria-hidden="true">
    <g transform=${power && (letters ? "translate(8 4) scale(0.78)" : "translate(5 3) scale(0.85)")}>
      <path d=${path} />${letters && html`<text ...${lettering(letters)}>${letters}</text>`}
    </g>
    ${power && html`<path d=${emblemPath(facts, power)} transform="scale(0.85)" />`}
  </svg>`;
}

/** @param {{facts: Facts, power: string}} props */
export function Emblem({ facts, power }) {
  const color = facts.powers.find(({ name }) => name === power)?.colour;
  return html`<svg class="emblem" viewBox=${EMBLEM_BOX} style=${{ color }} aria-hidden="true">
    <path d=${emblemPath(facts, power)} />
  </svg>`;
}

/**
 * Such as "1 tank" or "3-5 tanks".
 * @param {Facts} facts
 * @param {string} type
 * @param {number | string} amount
 */
export function counted(facts, type, amount) {
  const kind = facts.unit_types.find(({ name }) => name === type);
  const singular = kind?.spelling || type;
  return `${amount} ${String(amount) === "1" ? singular : kind?.plural || `${singular}s`}`;
}
