/** What a board looks like. docs/map.md describes the format. */

/**
 * @typedef {object} DrawnZone
 * @property {string} label
 * @property {number[]} room the x, y, width and height of the place for its name and forces, about its centre
 * @property {string} path
 *
 * @typedef {object} Drawing
 * @property {number} width
 * @property {number} height
 * @property {boolean} [flat] It has edges. Otherwise its east meets its west.
 * @property {Record<string, DrawnZone>} zones
 * @property {Record<string, number[][]>} canals
 * @property {{between: string[], ends: number[][]}[]} [links] The borders between zones that do not touch.
 */

/**
 * How far to the right each copy of the world is drawn. One on either side hides the seam.
 * @param {Drawing} drawing
 */
export const copies = ({ flat, width }) => (flat ? [0] : [-width, 0, width]);

/**
 * The step from one x to another, the short way round the world.
 * @param {number} from
 * @param {number} to
 * @param {{width: number, flat?: boolean}} world
 */
export function shortWay(from, to, { width, flat }) {
  return flat ? to - from : to - from - Math.round((to - from) / width) * width;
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
    const [dx, dy] = [shortWay(x, room[0], drawing), room[1] - y];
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
    Math.hypot(shortWay(x, drawing.zones[zone].room[0], drawing), drawing.zones[zone].room[1] - y);
  return zones.toSorted((one, other) => distance(one) - distance(other))[0];
}

/**
 * The centre of a path and its reach from there, if it is made of straight lines between given points.
 * @param {string} path
 */
export function boxOf(path) {
  if (/[^MLZ\d\s,.-]/.test(path)) return undefined;
  const numbers = (path.match(/-?[\d.]+/g) ?? []).map(Number);
  const [[x, across], [y, down]] = [0, 1].map((axis) => {
    const along = numbers.filter((_, n) => n % 2 === axis);
    const [least, most] = [Math.min, Math.max].map((end) => along.reduce((one, other) => end(one, other), along[0]));
    return [(least + most) / 2, (most - least) / 2];
  });
  return { x, y, across, down };
}
