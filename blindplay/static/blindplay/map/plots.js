/** A coarse grid of what lies where, so that a marker is compared with its neighbours and not with the whole world. */

/** @import { Drawing } from "./drawing.js" */

/** @typedef {{width: number, height: number}} Size */

/** In pixels. */
const SIDE = 64;
const SLACK = 2;

/** @template Thing */
export class Plots {
  /** @type {Map<number, Thing[]>} */
  #plots = new Map();

  /**
   * @param {Drawing} drawing
   * @param {number} scale
   */
  constructor({ width }, scale) {
    this.scale = scale;
    // A whole number of columns, so that they go round the world.
    this.columns = Math.ceil((width * scale) / SIDE) || 1;
    this.side = this.columns > 1 ? (width * scale) / this.columns : SIDE;
  }

  /**
   * @param {Thing} thing
   * @param {number[]} centre in the drawing's units
   * @param {Size} size in pixels
   */
  claim(thing, centre, size) {
    for (const plot of this.#under(centre, size)) if (!plot.includes(thing)) plot.push(thing);
  }

  /**
   * All that may overlap such a box.
   * @param {number[]} centre
   * @param {Size} size
   */
  near(centre, size) {
    return this.#under(centre, size).flat();
  }

  /**
   * @param {number[]} centre
   * @param {Size} size
   */
  #under([x, y], { width, height }) {
    /** @type {(at: number, length: number) => number[]} */
    const range = (at, length) =>
      [-1, 1].map((way) => Math.floor((at * this.scale + way * (length / 2 + SLACK)) / this.side));
    const [[left, right], [top, bottom]] = [range(x, width), range(y, height)];
    const plots = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const key = row * this.columns + (((column % this.columns) + this.columns) % this.columns);
        const plot = this.#plots.get(key) ?? [];
        this.#plots.set(key, plot);
        plots.push(plot);
      }
    }
    return plots;
  }
}
