/** The ground, which never changes. Each kind has a pattern as well as a colour. */

import { groupBy } from "../group.js";
import { html } from "../ui.js";
import { APOTHEM, gridOf, moveTo, RADIUS, written } from "./grid.js";

/** @import { Briefing, Point } from "./types.js" */

/** @type {(x: number, y: number) => string} */
const tree = (x, y) => `M${x} ${y - 8}l6 11h-4.8v3h-2.4v-3H${x - 6}z`;
/** @type {(x: number, y: number) => string} */
const house = (x, y) => `M${x - 5} ${y + 5}v-6l5-4.5 5 4.5v6z`;
/** @type {(x: number, y: number) => string} */
const reeds = (x, y) => `M${x - 6} ${y}h12M${x} ${y}v-6M${x - 2.5} ${y}l-2-4.5M${x + 2.5} ${y}l2-4.5`;
/** @type {(x: number, y: number) => string} */
const wave = (x, y) => `M${x - 9} ${y}q3-4 6 0t6 0 6 0`;

/** @type {Record<string, string | undefined>} Drawn round the origin, and clear of the middle, where counters stand. */
export const PATTERNS = {
  forest: tree(-9, -14) + tree(9, -14) + tree(-18, 1) + tree(0, 1) + tree(18, 1) + tree(-9, 16) + tree(9, 16),
  town: house(-9, -15) + house(10, -13) + house(-18, 2) + house(18, 3) + house(-7, 16) + house(9, 17),
  hill: "M-22 2c0-14 10-22 23-22s21 10 21 20-9 20-22 20-22-6-22-18zM-13 1c0-8 6-13 14-13s12 6 12 12-5 12-13 12-13-4-13-11zM-4 3l4-7 4 7z",
  marsh: reeds(-7, -13) + reeds(15, -3) + reeds(-16, 5) + reeds(4, 18),
  water: wave(-4, -12) + wave(7, 1) + wave(-5, 14),
};

/** @param {{facts: Briefing}} props */
export function Terrain({ facts }) {
  const grid = gridOf(facts);
  const kinds = [...groupBy(grid.hexes, (hex) => facts.zones[hex].terrain)];
  /** @type {(lines: Point[][]) => string} */
  const path = (lines) => lines.map((ends) => `M${ends.map(written).join("L")}`).join("");
  const roads = path(facts.roads.map((pair) => pair.map((hex) => grid.centres[hex])));
  const [streams, hedges] = [facts.streams, facts.hedges].map((sides) => path(sides.map((pair) => grid.between(pair))));
  return html`<g class="ground">
    ${kinds.map(
      ([kind, hexes]) => html`<g class=${kind}>
        <path class="fill" d=${grid.outline(hexes)} />
        ${PATTERNS[kind] && hexes.map((hex) => html`<path class="pattern" transform=${moveTo(grid.centres[hex])} d=${PATTERNS[kind]} />`)}
      </g>`,
    )}
    <path class="stream-bank" d=${streams} /><path class="stream" d=${streams} />
    <path class="verge" d=${roads} /><path class="road" d=${roads} />
    <path class="hedge" d=${hedges} />
    <${Labels} facts=${facts} />
  </g>`;
}

/** @param {{facts: Briefing}} props */
function Labels({ facts }) {
  return Object.entries(gridOf(facts).centres).map(
    ([hex, { x, y }]) => html`
      ${hex.slice(1) === "1" && html`<text class="edge" x=${x} y=${y - APOTHEM - 7}>${hex[0]}</text>`}
      ${hex[0] === "A" && html`<text class="edge" x=${x - RADIUS - 6} y=${y}>${hex.slice(1)}</text>`}
      ${facts.zones[hex].terrain === "clear" && html`<text class="name" x=${x} y=${y - APOTHEM + 6}>${hex}</text>`}`,
  );
}

/** @param {{facts: Briefing}} props */
export function Objective({ facts }) {
  const grid = gridOf(facts);
  return html`<g class="objective">
    <path class="rim" d=${grid.outline([facts.objective], RADIUS - 2)} />
    <path transform=${moveTo(grid.centres[facts.objective])} d="M0-12l3.4 8.2 8.6.7-6.6 5.8 2.1 8.7L0 6.8l-7.5 4.6 2.1-8.7-6.6-5.8 8.6-.7z" />
  </g>`;
}
