/** What lies on the border between two zones, such as a minefield: a row of dots along it, and an icon. */

import { iconPath } from "../icons.js";
import { svg } from "./dom.js";
import { copies, shortWay } from "./drawing.js";

/** @import { Fixture } from "../types.js" */
/** @import { Drawing } from "./drawing.js" */

/** In the drawing's units: between the dots, and how far apart two outlines may be and still touch. */
const SPACING = 9;
const TOUCHING = 3;
const SAMPLES = 400;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @param {Fixture[]} fixtures
 * @param {Drawing} drawing
 */
export function drawFixtures(fixtures, drawing) {
  return fixtures.flatMap(({ type, team, between }, n) => {
    if (!between?.every((zone) => zone in drawing.zones)) return [];
    const points = border(drawing, between[0], between[1]);
    // Both sides may have one on the same border.
    const second = fixtures.slice(0, n).some((other) => other.between?.every((zone) => between.includes(zone)));
    const { x, y } = points[Math.floor(points.length / 2)];
    const dots = svg("path", { class: "dots", d: points.map((point) => `M${point.x} ${point.y}h0`).join("") });
    const sign = svg(
      "g",
      { transform: `translate(${x + (second ? 24 : 0)} ${y})` },
      svg("circle", { r: 11 }),
      svg("path", { d: iconPath(type), transform: "scale(0.85) translate(-16 -10)" }),
    );
    return svg("g", { class: "fixture", "data-seat": team, "data-between": between.join(" / ") }, dots, sign);
  });
}

/**
 * Points along the outline of one zone where it touches another, or else the one point halfway between them.
 * @param {Drawing} drawing
 * @param {string} one
 * @param {string} other
 */
function border(drawing, one, other) {
  const { zones } = drawing;
  const [outline, neighbour] = [svg("path", { d: zones[one].path }), new Path2D(zones[other].path)];
  const length = outline.getTotalLength();
  const count = Math.min(Math.ceil(length / SPACING), SAMPLES);
  ruler.lineWidth = 2 * TOUCHING;
  const points = Array.from({ length: count }, (_, n) => outline.getPointAtLength((n * length) / count));
  const shared = points.filter(({ x, y }) =>
    copies(drawing).some((shift) => ruler.isPointInStroke(neighbour, x + shift, y)),
  );
  const [[x, y], [toX, toY]] = [zones[one].room, zones[other].room];
  return shared.length ? shared : [{ x: x + shortWay(x, toX, drawing) / 2, y: (y + toY) / 2 }];
}
