/** What a board looks like. docs/map.md describes the format. */

/** @import { Facts } from "../types.js" */

/**
 * @typedef {object} DrawnZone
 * @property {string} label
 * @property {number[]} room the x, y, width and height of the place for its name and forces, about its centre
 * @property {string} path
 *
 * @typedef {{width: number, height: number, zones: Record<string, DrawnZone>, canals: Record<string, number[][]>}} Drawing
 */

const TILE = { width: 160, height: 120 };

/** Where the world is drawn, in widths: a copy on either side hides the seam. */
export const COPIES = [-1, 0, 1];

/**
 * The step from one x to another, the short way round the world.
 * @param {number} from
 * @param {number} to
 * @param {number} width
 */
export function shortWay(from, to, width) {
  return to - from - Math.round((to - from) / width) * width;
}

/**
 * The zone that an arrow key leads to: the nearest that lies that way, with a turn aside counting against it.
 * @param {Drawing} drawing
 * @param {string} from
 * @param {string[]} zones
 * @param {number[]} way a step of one along x or y
 */
export function towards(drawing, from, zones, [right, down]) {
  const [x, y] = drawing.zones[from].room;
  const costs = zones.flatMap((zone) => {
    const { room } = drawing.zones[zone];
    const [dx, dy] = [shortWay(x, room[0], drawing.width), room[1] - y];
    const ahead = dx * right + dy * down;
    return ahead > 0 ? { zone, cost: ahead + 2 * Math.abs(dx * down - dy * right) } : [];
  });
  return costs.sort((one, other) => one.cost - other.cost)[0]?.zone;
}

/**
 * The zone whose centre is nearest to a point.
 * @param {Drawing} drawing
 * @param {{x: number, y: number}} point
 * @param {string[]} zones
 */
export function nearest(drawing, { x, y }, zones) {
  /** @param {string} zone */
  const distance = (zone) =>
    Math.hypot(shortWay(x, drawing.zones[zone].room[0], drawing.width), drawing.zones[zone].room[1] - y);
  return zones.toSorted((one, other) => distance(one) - distance(other))[0];
}

/**
 * A tile for each zone, for a board that has no drawing.
 * @param {Facts} facts
 * @returns {Drawing}
 */
export function tiles(facts) {
  const names = Object.keys(facts.zones);
  const columns = Math.ceil(Math.sqrt(names.length));
  const { width, height } = TILE;
  const zones = names.map((label, index) => {
    const x = (index % columns) * width;
    const y = Math.floor(index / columns) * height;
    const path = `M${x + 4},${y + 4}h${width - 8}v${height - 8}h${8 - width}Z`;
    return [label, { label, room: [x + width / 2, y + height / 2, width - 8, height - 8], path }];
  });
  const rows = Math.ceil(names.length / columns);
  return { width: columns * width, height: rows * height, zones: Object.fromEntries(zones), canals: {} };
}
