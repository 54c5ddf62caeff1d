/** Land and sea, with their owners' colours and emblems, the fog and the highlights. */

import { emblemPath } from "../emblems.js";
import { svg } from "./dom.js";
import { boxOf, copies } from "./drawing.js";
import { drawFixtures } from "./fixtures.js";
import { drawLinks } from "./links.js";

/** @import { Facts, Fixture } from "../types.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Span } from "./markers.js" */
/** @import { Mistake, Survey } from "./survey.js" */

/** @typedef {"closed" | "reachable" | "route" | "fought" | "selected" | "aimed" | Mistake["kind"]} Tint */

/** @type {Tint[]} The later ones lie on top. */
const TINTS = ["unknown", "phantom", "miscounted", "closed", "reachable", "route", "fought", "selected", "aimed"];

/** The screen pixels between the emblems that are strewn over a power's land. */
const STREWN = 30;

/** Each fill has lines of its own, so that none is told by its colour alone. */
const HATCHINGS = {
  neutral: "M-1 1 1-1M0 9 9 0M8 10 10 8",
  closed: "M-1 1 1-1M0 9 9 0M8 10 10 8",
  unknown: "M-1 8 1 10M0 0 9 9M8-1 10 1",
  phantom: "M0 4.5H9",
  miscounted: "M3.5 4.5H5.5",
};

let made = 0;

export class Terrain {
  /** Pattern ids must differ between the maps of one page. */
  #id = `map-${made++}`;
  #world;
  #emblems;
  /** Each copy of each zone's outline, with its box. */
  #shapes;
  #fixed = "[]";
  #tinted = TINTS.map(() => "[]");
  /** @type {string | null | undefined} */
  #lit;

  /**
   * @param {Drawing} drawing
   * @param {Facts} facts
   */
  constructor(drawing, facts) {
    this.drawing = drawing;
    this.facts = facts;
    const names = Object.keys(drawing.zones);
    const seas = names.filter((name) => this.#isSea(name));
    const lands = names.filter((name) => !this.#isSea(name));
    /** @type {(zone: string) => Record<string, string | undefined>} */
    const ground = (zone) =>
      (facts.zones[zone]?.kind ?? "impassable") === "impassable"
        ? { class: "neutral", fill: `url(#${this.#id}-neutral)` }
        : { class: "land" };
    const canals = Object.values(drawing.canals)
      .map((ends) => `M${ends.join(" ")}`)
      .join("");
    const layers = [
      svg("g", {}, ...seas.map((zone, n) => this.#shape(zone, { class: `sea tone-${n % 3}`, "data-shape": zone }))),
      svg("g", { class: "shallows" }, ...lands.map((zone) => this.#shape(zone, {}))),
      svg("g", { class: "tints at-sea" }, ...TINTS.map(() => svg("g"))),
      svg("g", {}, ...lands.map((zone) => this.#shape(zone, { ...ground(zone), "data-shape": zone }))),
      svg("g", { class: "holdings" }, ...facts.powers.map((_, n) => svg("path", { fill: `url(#${this.#id}-${n})` }))),
      svg("g", { class: "tints" }, ...TINTS.map(() => svg("g"))),
      svg("g", {}, svg("path", { class: "canal-bank", d: canals }), svg("path", { class: "canal", d: canals })),
      svg("g", { class: "links" }, ...drawLinks(drawing)),
      svg("g", { class: "links lit" }),
      svg("g", { class: "fixtures" }),
    ];
    const repeated = layers.flatMap((layer) =>
      copies(drawing).map((shift) => svg("g", { transform: `translate(${shift})` }, layer.cloneNode(true))),
    );
    this.#world = svg("g", {}, ...repeated);
    const boxes = new Map(names.map((zone) => [drawing.zones[zone].path, boxOf(drawing.zones[zone].path)]));
    this.#shapes = repeated.flatMap((layer, n) =>
      [...layer.querySelectorAll("path")].flatMap((element) => {
        const box = boxes.get(element.getAttribute("d") ?? "");
        return box ? { element, ...box, x: box.x + copies(drawing)[n % copies(drawing).length], shown: true } : [];
      }),
    );
    this.#emblems = facts.powers.map(({ name }, n) => this.#strewn(name, n));
    const hatchings = Object.entries(HATCHINGS).map(([name, lines]) => this.#hatching(name, lines));
    const patterns = svg("defs", {}, ...hatchings, ...this.#emblems);
    this.element = svg("svg", { class: "terrain", "aria-hidden": "true" }, patterns, this.#world);
  }

  /** @param {number} scale */
  zoom(scale) {
    this.#world.setAttribute("transform", `scale(${scale})`);
    for (const pattern of this.#emblems)
      pattern.setAttribute("patternTransform", `scale(${Math.min(scale * 2, 1) / scale})`);
  }

  /**
   * Leaves out the outlines that lie outside a span.
   * @param {Span} span
   */
  cull({ x, y, across, down }) {
    for (const shape of this.#shapes) {
      const shown = Math.abs(shape.x - x) <= across + shape.across && Math.abs(shape.y - y) <= down + shape.down;
      if (shown !== shape.shown) shape.element.style.display = shown ? "" : "none";
      shape.shown = shown;
    }
  }

  /** @param {Map<string, Survey>} surveys */
  show(surveys) {
    for (const shape of /** @type {NodeListOf<SVGElement>} */ (this.#world.querySelectorAll(".land, .sea"))) {
      const found = surveys.get(shape.dataset.shape ?? "");
      shape.style.setProperty("--land", found?.colour ?? null);
      shape.classList.toggle("fogged", Boolean(found?.fogged));
    }
    const zones = Object.entries(this.drawing.zones);
    for (const [n, { name }] of this.facts.powers.entries()) {
      const outline = zones.flatMap(([zone, { path }]) => (surveys.get(zone)?.owner === name ? path : [])).join("");
      for (const layer of this.#world.querySelectorAll(".holdings")) {
        if (layer.children[n].getAttribute("d") !== outline) layer.children[n].setAttribute("d", outline);
      }
    }
  }

  /** @param {Fixture[]} fixtures */
  fix(fixtures) {
    if (JSON.stringify(fixtures) === this.#fixed) return;
    this.#fixed = JSON.stringify(fixtures);
    const drawn = drawFixtures(fixtures, this.drawing);
    for (const layer of this.#world.querySelectorAll(".fixtures")) {
      layer.replaceChildren(...drawn.map((each) => each.cloneNode(true)));
    }
  }

  /** @param {[Tint, string][]} tints */
  tint(tints) {
    for (const [n, tint] of TINTS.entries()) {
      // Each is redrawn only when it changes, or one click would redraw every closed zone of a large board.
      const zones = tints.flatMap(([name, zone]) => (name === tint && zone in this.drawing.zones ? zone : []));
      if (JSON.stringify(zones) === this.#tinted[n]) continue;
      this.#tinted[n] = JSON.stringify(zones);
      const fill = tint in HATCHINGS ? `url(#${this.#id}-${tint})` : undefined;
      for (const layer of this.#world.querySelectorAll(".tints")) {
        const here = zones.filter((zone) => this.#isSea(zone) === layer.matches(".at-sea"));
        layer.children[n].replaceChildren(...here.map((zone) => this.#shape(zone, { class: tint, fill })));
      }
    }
  }

  /** @param {string | null | undefined} zone whose lines are to stand out */
  light(zone) {
    if (zone === this.#lit) return;
    this.#lit = zone;
    for (const layer of this.#world.querySelectorAll(".lit")) {
      layer.replaceChildren(...(zone ? drawLinks(this.drawing, zone) : []));
    }
  }

  /** @param {string} zone */
  #isSea(zone) {
    return this.facts.zones[zone]?.kind === "sea";
  }

  /**
   * @param {string} zone
   * @param {Record<string, string | undefined>} attributes
   */
  #shape(zone, attributes) {
    return svg("path", { ...attributes, d: this.drawing.zones[zone].path });
  }

  /**
   * @param {string} power
   * @param {number} n its place among the powers
   */
  #strewn(power, n) {
    const tile = {
      id: `${this.#id}-${n}`,
      class: "strewn",
      width: STREWN,
      height: STREWN,
      patternUnits: "userSpaceOnUse",
    };
    const d = emblemPath(this.facts, power);
    const pair = [2, 2 + STREWN / 2].map((at) => svg("path", { d, transform: `translate(${at} ${at}) scale(0.7)` }));
    return svg("pattern", tile, ...pair);
  }

  /**
   * @param {string} name
   * @param {string} lines
   */
  #hatching(name, lines) {
    const tile = { width: 9, height: 9 };
    const attributes = {
      id: `${this.#id}-${name}`,
      class: `hatching-${name}`,
      ...tile,
      patternUnits: "userSpaceOnUse",
    };
    return svg("pattern", attributes, svg("rect", { ...tile, stroke: "none" }), svg("path", { d: lines }));
  }
}
