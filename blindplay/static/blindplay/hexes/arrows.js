/** Paths and lines of fire. */

import { html } from "../ui.js";
import { gridOf, heading, moveTo, step, written } from "./grid.js";

/** @import { Arrow, Briefing } from "./types.js" */

/** An arrow stops so far short of the last centre, where a counter may stand. */
const SHORT = 17;

/** @param {{facts: Briefing, arrows: Arrow[]}} props */
export function Arrows({ facts, arrows }) {
  const { centres } = gridOf(facts);
  return arrows
    .filter(({ path }) => new Set(path).size > 1)
    .map(({ path, kind = "move" }) => {
      const points = path.map((hex) => centres[hex]);
      const [before, last] = points.slice(-2);
      const degrees = heading(before, last);
      const shaft = [...points.slice(0, -1), step(last, degrees, -SHORT - 8)];
      return html`<g class="hex-arrow ${kind}">
        <path class="shaft" d="M${shaft.map(written).join("L")}" />
        <path class="head" transform="${moveTo(step(last, degrees, -SHORT))} rotate(${degrees})" d="M0 0l7 11H-7z" />
      </g>`;
    });
}
