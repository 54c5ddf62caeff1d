/** The lines between zones that border each other without touching. */

import { svg } from "./dom.js";

/** @import { Drawing } from "./drawing.js" */

/** In the drawing's units. A longer line would cross too much, so only its ends are drawn until it is lit. */
const LONGEST = 200;
const STUB = 26;

/**
 * All of them, or those of one zone in full.
 * @param {Drawing} drawing
 * @param {string} [zone]
 */
export function drawLinks({ links = [] }, zone) {
  const shown = links.filter(({ between }) => !zone || between.includes(zone));
  if (!shown.length) return [];
  const lines = shown.map(({ ends: [[x, y], [toX, toY]] }) => {
    const length = Math.hypot(toX - x, toY - y);
    if (zone || length <= LONGEST) return `M${x} ${y}L${toX} ${toY}`;
    const [dx, dy] = [((toX - x) * STUB) / length, ((toY - y) * STUB) / length];
    return `M${x} ${y}l${dx} ${dy}M${toX} ${toY}l${-dx} ${-dy}`;
  });
  const dots = shown.flatMap(({ ends }) => ends.map(([x, y]) => `M${x} ${y}h0`));
  const strokes = { "line casing": lines, "dots casing": dots, line: lines, dots };
  return Object.entries(strokes).map(([name, parts]) => svg("path", { class: name, d: parts.join("") }));
}

/**
 * A zone's lines in words, if it has any.
 * @param {Drawing} drawing
 * @param {string} zone
 */
export function linked({ links = [] }, zone) {
  const others = links.flatMap(({ between: [one, other] }) => (one === zone ? other : other === zone ? one : []));
  return others.length ? [`Also borders ${others.join(", ")}`] : [];
}
