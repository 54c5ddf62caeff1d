/** Which part of the world is on the screen. */

import { shortWay } from "./drawing.js";

/**
 * The point of the drawing that is at the centre, and the screen pixels to one of the drawing's.
 * @typedef {{x: number, y: number, scale: number}} Shot
 */

const CLOSEST = 6;
const EASING_MS = 70;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  width = 1;
  height = 1;
  #frame = 0;
  #time = 0;

  /**
   * @param {{width: number, height: number, flat?: boolean}} world Unless flat, its east edge meets its west.
   * @param {() => void} changed called at most once a frame
   */
  constructor(world, changed) {
    this.world = world;
    this.changed = changed;
    /** @type {Shot} */
    this.shot = this.goal = { x: world.width / 2, y: world.height / 2, scale: 0 };
  }

  /** The world is never shown more than once across, so that each zone needs only one marker. */
  get farthest() {
    const across = this.width / this.world.width;
    return this.world.flat ? Math.min(across, this.height / this.world.height) : across;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const wasFarthest = this.goal.scale <= this.farthest;
    this.width = width;
    this.height = height;
    this.jump({ ...this.goal, scale: wasFarthest ? 0 : this.goal.scale });
  }

  /** @param {Shot} shot */
  jump(shot) {
    this.shot = this.goal = this.#bounded(shot);
    this.#wake();
  }

  /** @param {Shot} shot */
  glide(shot) {
    const x = this.shot.x + shortWay(this.shot.x, shot.x, this.world);
    this.goal = this.#bounded({ ...shot, x });
    if (calm.matches) this.shot = this.goal;
    this.#wake();
  }

  /**
   * The goal, moved by so many screen pixels.
   * @param {number} right
   * @param {number} down
   * @returns {Shot}
   */
  panned(right, down) {
    const { x, y, scale } = this.goal;
    return { x: x + right / scale, y: y + down / scale, scale };
  }

  /**
   * The goal, zoomed about a point of the screen that is given from its centre.
   * @param {number} factor
   * @returns {Shot}
   */
  zoomed(factor, right = 0, down = 0) {
    const { x, y, scale } = this.goal;
    const next = this.#bounded({ x, y, scale: scale * factor }).scale;
    const shift = 1 / scale - 1 / next;
    return { x: x + right * shift, y: y + down * shift, scale: next };
  }

  /** @returns {Shot} */
  whole() {
    return { x: this.world.width / 2, y: this.world.height / 2, scale: 0 };
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /** @param {Shot} shot */
  #bounded({ x, y, scale }) {
    scale = Math.max(Math.min(scale, CLOSEST), this.farthest);
    /** @type {(at: number, side: "width" | "height") => number} */
    const within = (at, side) => {
      const margin = Math.min(this[side] / scale, this.world[side]) / 2;
      return Math.min(Math.max(at, margin), this.world[side] - margin);
    };
    return { x: this.world.flat ? within(x, "width") : x, y: within(y, "height"), scale };
  }

  #wake() {
    if (this.#frame) return;
    this.#time = performance.now();
    this.#frame = requestAnimationFrame(() => this.#step());
  }

  /** Easing the inverse of the scale keeps the point under the pointer still. */
  #step() {
    const { shot, goal } = this;
    const part = 1 - Math.exp((this.#time - performance.now()) / EASING_MS);
    /** @type {(from: number, to: number) => number} */
    const ease = (from, to) => from + (to - from) * part;
    const away = Math.hypot(goal.x - shot.x, goal.y - shot.y) * goal.scale;
    const arrived = away < 0.5 && Math.abs(goal.scale / shot.scale - 1) < 0.002;
    this.shot = arrived
      ? goal
      : { x: ease(shot.x, goal.x), y: ease(shot.y, goal.y), scale: 1 / ease(1 / shot.scale, 1 / goal.scale) };
    this.#frame = 0;
    if (!arrived) this.#wake();
    this.changed();
  }
}
