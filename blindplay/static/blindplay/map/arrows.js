/** Orders and overflights drawn as arrows. They are made in screen pixels, so they keep their weight at every zoom. */

import { svg } from "./dom.js";
import { copies, shortWay } from "./drawing.js";

/** @import { Drawing } from "./drawing.js" */

/** @typedef {{path: string[], kind?: "move" | "attack" | "spy" | "overflight"}} Arrow */
/** @typedef {{x: number, y: number}} Point */

/** Each leg bows to one side, so that the way out and the way back are both seen. */
const BOW = 0.16;
/** The most of a leg that is cut from its end to clear a zone's forces. */
const CLEARANCE = 0.5;
/** Below this scale the heads shrink with the map, or they would bury it. */
const SMALL = 0.4;
const HEAD = "M5 0-9 7.5-6 0-9-7.5z";
const PLANE = "M6 0 4-1H1L-3-7h-1.5L-3-1h-3L-7.5-3H-9l1 3-1 3h1.5L-6 1h3L-4.5 7H-3l4-6h3z";

/**
 * Shafts go under the markers, where they hide nothing, and heads go over them.
 * @param {Arrow[]} arrows
 * @param {Drawing} drawing
 * @param {number} scale
 * @param {(zone: string) => {width: number, height: number}} sizeOf the size of a zone's marker
 */
export function drawArrows(arrows, drawing, scale, sizeOf) {
  const distinct = new Map(arrows.map((arrow) => [JSON.stringify([arrow.kind, arrow.path]), arrow]));
  return [...distinct.values()].flatMap(({ path, kind = "move" }) => {
    const zones = path.filter((zone, n) => zone in drawing.zones && zone !== path[n - 1]);
    if (zones.length < 2) return [];
    const points = unwrapped(zones, drawing).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
    const last = points.length - 1;
    const end = clear(points[last], points[last - 1], sizeOf(zones[last]));
    return copies(drawing).map((shift) =>
      draw([...points.slice(0, last), end], kind, shift * scale, Math.min(scale / SMALL, 1)),
    );
  });
}

/**
 * A whole arrow between two points of the screen.
 * @param {Point} from
 * @param {Point} to
 * @param {Arrow["kind"]} kind
 */
export function drawLeg(from, to, kind = "move") {
  const { shaft, head } = draw([from, to], kind, 0, 1);
  return svg("g", {}, shaft, head);
}

/**
 * @param {Point[]} points
 * @param {string} kind
 * @param {number} shift to the right
 * @param {number} size of the head
 */
function draw(points, kind, shift, size) {
  const { line, heading } = curve(points);
  const { x, y } = points[points.length - 1];
  const group = { class: `arrow ${kind}`, transform: `translate(${shift})` };
  const tip = { class: "tip", d: kind === "overflight" ? PLANE : HEAD };
  return {
    shaft: svg("g", group, svg("path", { class: "casing", d: line }), svg("path", { class: "shaft", d: line })),
    head: svg("g", group, svg("path", { ...tip, transform: `translate(${x} ${y}) rotate(${heading}) scale(${size})` })),
  };
}

/**
 * The zones' centres, each taken the short way from the one before.
 * @param {string[]} zones
 * @param {Drawing} drawing
 */
function unwrapped(zones, drawing) {
  let x = drawing.zones[zones[0]].room[0];
  return zones.map((zone) => {
    const { room } = drawing.zones[zone];
    x += shortWay(x, room[0], drawing);
    return { x, y: room[1] };
  });
}

/**
 * Where a leg leaves the marker that stands at `from`.
 * @param {Point} from
 * @param {Point} towards
 * @param {{width: number, height: number}} marker
 */
function clear(from, towards, marker) {
  const [dx, dy] = [towards.x - from.x, towards.y - from.y];
  const part = Math.min((marker.width / 2 + 4) / Math.abs(dx), (marker.height / 2 + 4) / Math.abs(dy), CLEARANCE);
  return { x: from.x + dx * part, y: from.y + dy * part };
}

/** @param {Point[]} points */
function curve([from, ...rest]) {
  let line = `M${from.x} ${from.y}`;
  let heading = 0;
  for (const to of rest) {
    const x = (from.x + to.x) / 2 + (to.y - from.y) * BOW;
    const y = (from.y + to.y) / 2 - (to.x - from.x) * BOW;
    line += `Q${x} ${y} ${to.x} ${to.y}`;
    heading = (Math.atan2(to.y - y, to.x - x) * 180) / Math.PI;
    from = to;
  }
  return { line, heading };
}
