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
