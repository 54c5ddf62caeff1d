/** The sheet on which everything is drawn. While the camera moves it is only slid and stretched, which is cheap. */

import { drawArrows } from "./arrows.js";
import { make, svg } from "./dom.js";
import { shortWay } from "./drawing.js";
import { Markers } from "./markers.js";
import { Terrain } from "./terrain.js";

/** @import { Facts } from "../types.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Span } from "./markers.js" */

/** It is painted again once a zoom has all but stopped for this long, or has stretched it this much. */
const SETTLE_MS = 80;
const STRETCH = 2.5;
/** How far a marker may reach from its zone's centre. */
const MARGIN = 120;
/** The pixels around the screen that a large board keeps ready. */
const SPARE = 200;

export class Pane {
  /** @type {Arrow[]} */
  arrows = [];
  /** @type {Arrow[]} The enemy's, which lie under the team's own. */
  flights = [];
  #shafts = svg("svg", { class: "arrows", "aria-hidden": "true" });
  #heads = svg("svg", { class: "arrows", "aria-hidden": "true" });
  /** The scales at which it was last painted and last shown. */
  #painted = 0;
  #shown = 0;
  /** @type {Span | null} Where the markers have been placed. They need not move until the view leaves it. */
  #placed = null;
  #timer = 0;
  #frame = 0;

  /**
   * @param {Drawing} drawing
   * @param {Facts} facts
   * @param {Camera} camera
   */
  constructor(drawing, facts, camera) {
    this.drawing = drawing;
    this.camera = camera;
    this.terrain = new Terrain(drawing, facts);
    this.markers = new Markers(drawing, facts);
    this.element = make("div", "map-pane", this.terrain.element, this.#shafts, this.markers.element, this.#heads);
  }

  /** Call it whenever the camera has moved. */
  follow() {
    const { shot, goal } = this.camera;
    const zooming = Math.abs(shot.scale / this.#shown - 1) > 0.01;
    this.#shown = shot.scale;
    if (Math.max(shot.scale / this.#painted, this.#painted / shot.scale) > STRETCH) this.paint();
    else this.#slide();
    if (goal.scale !== this.#painted && (zooming || !this.#timer)) {
      this.stop();
      this.#timer = setTimeout(() => this.paint(this.camera.goal.scale), SETTLE_MS);
    }
  }

  /** Call it whenever the markers or arrows have changed. */
  paint(scale = this.camera.shot.scale) {
    this.stop();
    if (scale !== this.#painted) this.terrain.zoom(scale);
    this.#painted = scale;
    this.#placed = null;
    this.#slide();
    const drawn = drawArrows([...this.flights, ...this.arrows], this.drawing, scale, (zone) =>
      this.markers.sizeOf(zone),
    );
    this.#shafts.replaceChildren(...drawn.map(({ shaft }) => shaft));
    this.#heads.replaceChildren(...drawn.map(({ head }) => head));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #slide() {
    const { shot, width, height } = this.camera;
    const middle = this.drawing.width / 2;
    const x = middle + shortWay(middle, shot.x, this.drawing);
    const [left, top] = [width / 2 - x * shot.scale, height / 2 - shot.y * shot.scale].map(Math.round);
    this.element.style.transform = `translate(${left}px, ${top}px) scale(${shot.scale / this.#painted})`;
    const view = { x, y: shot.y, across: width / shot.scale / 2 + MARGIN, down: height / shot.scale / 2 + MARGIN };
    if (this.#placed && this.#holds(this.#placed, view)) return;
    const spare = this.markers.culled ? SPARE / shot.scale : Infinity;
    this.#placed = { ...view, across: view.across + spare, down: view.down + spare };
    this.terrain.cull(this.#placed);
    this.#place(this.#placed);
  }

  /** @param {Span} span */
  #place(span) {
    cancelAnimationFrame(this.#frame);
    if (this.markers.place(span, this.#painted)) this.#frame = requestAnimationFrame(() => this.#place(span));
  }

  /**
   * Whether every marker in view was placed, and on the right copy of the world.
   * @param {Span} placed
   * @param {Span} view
   */
  #holds(placed, view) {
    const across = this.drawing.flat ? placed.across : Math.min(placed.across, this.drawing.width / 2);
    return Math.abs(view.x - placed.x) + view.across < across && Math.abs(view.y - placed.y) + view.down < placed.down;
  }
}
