/** Units being dragged: an arrow from their zone to the pointer. */

import { drawLeg } from "./arrows.js";
import { svg } from "./dom.js";

/** @import { Camera } from "./camera.js" */
/** @import { Markers } from "./markers.js" */

/** Within this many pixels of an edge the map scrolls, at up to this many pixels a millisecond. */
const EDGE = 32;
const SCROLL = 0.6;

export class Carry {
  element = svg("svg", { class: "arrows carried", "aria-hidden": "true" });
  /** @type {string | undefined} The zone under the pointer. */
  target;
  /** @type {string | undefined} */
  #source;
  #pointer = { x: 0, y: 0 };
  #frame = 0;

  /**
   * @param {Camera} camera
   * @param {Markers} markers
   * @param {(element: Element | null) => string | undefined} zoneOf
   * @param {() => void} aimed called when the target changes
   */
  constructor(camera, markers, zoneOf, aimed) {
    this.camera = camera;
    this.markers = markers;
    this.zoneOf = zoneOf;
    this.aimed = aimed;
  }

  get active() {
    return this.#source !== undefined;
  }

  /** @param {string} zone */
  start(zone) {
    this.#source = zone;
    this.#next(performance.now());
  }

  /** @param {PointerEvent} event */
  follow({ clientX: x, clientY: y }) {
    this.#pointer = { x, y };
  }

  /** Gives the zone under the pointer. */
  stop() {
    const zone = this.#under();
    cancelAnimationFrame(this.#frame);
    this.#source = undefined;
    this.element.replaceChildren();
    this.#aim(undefined);
    return zone;
  }

  /** @param {number} last the time of the frame before */
  #next(last) {
    this.#frame = requestAnimationFrame((now) => {
      const box = this.element.getBoundingClientRect();
      const from = this.markers.centreOf(this.#source ?? "");
      const { x, y } = this.#pointer;
      this.#aim(this.#under());
      /** @type {(point: {x: number, y: number}) => {x: number, y: number}} */
      const local = (point) => ({ x: point.x - box.x, y: point.y - box.y });
      this.element.replaceChildren(drawLeg(local(from), local(this.#pointer)));
      const pixels = SCROLL * Math.max(now - last, 0);
      const [right, down] = [push(x, box.left, box.right) * pixels, push(y, box.top, box.bottom) * pixels];
      if (right || down) this.camera.jump(this.camera.panned(right, down));
      this.#next(now);
    });
  }

  #under() {
    return this.active ? this.zoneOf(document.elementFromPoint(this.#pointer.x, this.#pointer.y)) : undefined;
  }

  /** @param {string | undefined} zone */
  #aim(zone) {
    if (zone === this.target) return;
    this.target = zone;
    this.aimed();
  }
}

/**
 * From -1 at the low edge to 1 at the high one, and 0 between them. Outside them it is 0 too: that drop is called off.
 * @param {number} at
 * @param {number} low
 * @param {number} high
 */
function push(at, low, high) {
  if (at < low || at > high) return 0;
  return (Math.max(at - (high - EDGE), 0) - Math.max(low + EDGE - at, 0)) / EDGE;
}
