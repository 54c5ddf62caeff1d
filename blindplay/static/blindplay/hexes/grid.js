/** Where hexes lie on the drawing. They are flat-topped, and named by column and row. */

/** @import { Briefing, Facing, Point } from "./types.js" */

export const RADIUS = 30;
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
/** Room for the letters and numbers along the edges. */
const MARGIN = 16;

/** @type {Facing[]} Clockwise. */
export const FACINGS = ["N", "NE", "SE", "S", "SW", "NW"];

/** @type {(facing: Facing) => number} In degrees from north. */
export const bearing = (facing) => 60 * FACINGS.indexOf(facing);

/** @type {(point: Point) => string} */
export const written = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @type {(point: Point) => string} */
export const moveTo = (point) => `translate(${written(point)})`;

/** @type {(from: Point, degrees: number, length: number) => Point} */
export function step({ x, y }, degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) };
}

/** @type {(from: Point, to: Point) => number} */
export const heading = (from, to) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

/** @type {WeakMap<Briefing, Grid>} */
const grids = new WeakMap();

/** @param {Briefing} facts */
export function gridOf(facts) {
  return grids.get(facts) ?? /** @type {Grid} */ (grids.set(facts, new Grid(facts)).get(facts));
}

class Grid {
  /** @type {Record<string, Point>} */
  centres = {};

  /** @param {Briefing} facts */
  constructor({ zones }) {
    for (const [hex, { q, r }] of Object.entries(zones)) {
      this.centres[hex] = { x: MARGIN + RADIUS * (1 + 1.5 * q), y: MARGIN + APOTHEM * (1 + 2 * r + q) };
    }
    this.hexes = Object.keys(zones);
    const points = Object.values(this.centres);
    this.width = Math.max(...points.map(({ x }) => x)) + RADIUS + MARGIN;
    this.height = Math.max(...points.map(({ y }) => y)) + APOTHEM + MARGIN;
  }

  /**
   * The path round each of these hexes.
   * @param {Iterable<string>} hexes
   */
  outline(hexes, radius = RADIUS) {
    /** @param {string} hex */
    const corners = (hex) => FACINGS.map((side) => written(step(this.centres[hex], bearing(side) + 30, radius)));
    return [...hexes].map((hex) => `M${corners(hex).join("L")}Z`).join("");
  }

  /**
   * The ends of the side that two neighbours share.
   * @param {string[]} pair
   */
  between([one, other]) {
    const degrees = heading(this.centres[one], this.centres[other]);
    return [-30, 30].map((turn) => step(this.centres[one], degrees + turn, RADIUS));
  }

  /** @param {Point} point */
  hexAt({ x, y }) {
    /** @param {string} hex */
    const away = (hex) => Math.hypot(this.centres[hex].x - x, this.centres[hex].y - y);
    const nearest = this.hexes.reduce((best, hex) => (away(hex) < away(best) ? hex : best));
    return away(nearest) <= RADIUS ? nearest : null;
  }

  /**
   * The hex at the heart of these.
   * @param {string[]} hexes
   */
  middle(hexes) {
    /** @param {"x" | "y"} axis */
    const mean = (axis) => hexes.reduce((sum, hex) => sum + this.centres[hex][axis], 0) / hexes.length;
    return this.hexAt({ x: mean("x"), y: mean("y") }) ?? hexes[0];
  }

  /**
   * So many columns and rows away, or the same hex if that is off the map.
   * @type {(hex: string, columns: number, rows: number) => string}
   */
  shifted(hex, columns, rows) {
    const there = String.fromCharCode(hex.charCodeAt(0) + columns) + (Number(hex.slice(1)) + rows);
    return there in this.centres ? there : hex;
  }
}
