/** Land and sea, with their owners' colours and the highlights. */

import { svg } from "./dom.js";
import { COPIES } from "./drawing.js";

/** @import { Facts } from "../types.js" */
/** @import { Drawing } from "./drawing.js" */

/** @typedef {"closed" | "reachable" | "route" | "fought" | "selected"} Tint */

let made = 0;

export class Terrain {
  /** @type {Map<string, SVGPathElement[]>} */
  #lands = new Map();
  #tints = { sea: svg("g", { class: "tints" }), land: svg("g", { class: "tints" }) };
  /** Pattern ids must differ between the maps of one page. */
  #id = `map-${made++}`;
  #world;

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
    for (const name of lands) {
      const open = facts.zones[name]?.kind === "land";
      const look = open ? { class: "land" } : { class: "neutral", fill: `url(#${this.#id}-neutral)` };
      this.#lands.set(name, this.#shapes(name, { ...look, "data-shape": name }));
    }
    const coast = lands.map((name) => drawing.zones[name].path).join("");
    const canals = Object.values(drawing.canals).map((ends) => `M${ends.join(" ")}`);
    this.#world = svg(
      "g",
      {},
      ...seas.flatMap((name, n) => this.#shapes(name, { class: `sea tone-${n % 3}`, "data-shape": name })),
      ...this.#copies({ class: "shallows", d: coast }),
      this.#tints.sea,
      ...[...this.#lands.values()].flat(),
      this.#tints.land,
      ...["canal-bank", "canal"].flatMap((part) => this.#copies({ class: part, d: canals.join("") })),
    );
    const patterns = svg("defs", {}, this.#hatching("neutral"), this.#hatching("closed"));
    this.element = svg("svg", { class: "terrain", "aria-hidden": "true" }, patterns, this.#world);
  }

  /** @param {number} scale */
  zoom(scale) {
    this.#world.setAttribute("transform", `scale(${scale})`);
  }

  /**
   * @param {string} zone
   * @param {string | undefined} colour
   */
  paint(zone, colour) {
    for (const shape of this.#lands.get(zone) ?? []) shape.style.setProperty("--land", colour ?? null);
  }

  /** @param {[Tint, string][]} tints the later ones lie on top */
  tint(tints) {
    for (const layer of Object.values(this.#tints)) layer.replaceChildren();
    for (const [tint, zone] of tints.filter(([, zone]) => zone in this.drawing.zones)) {
      const shapes = this.#shapes(zone, { class: tint, fill: `url(#${this.#id}-closed)` });
      this.#tints[this.#isSea(zone) ? "sea" : "land"].append(...shapes);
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
  #shapes(zone, attributes) {
    return this.#copies({ ...attributes, d: this.drawing.zones[zone].path });
  }

  /** @param {Record<string, string>} attributes */
  #copies(attributes) {
    return COPIES.map((copy) => svg("path", { ...attributes, transform: `translate(${copy * this.drawing.width})` }));
  }

  /** @param {string} name */
  #hatching(name) {
    const tile = { width: 9, height: 9 };
    const attributes = {
      id: `${this.#id}-${name}`,
      class: `hatching-${name}`,
      ...tile,
      patternUnits: "userSpaceOnUse",
    };
    return svg(
      "pattern",
      attributes,
      svg("rect", { ...tile, stroke: "none" }),
      svg("path", { d: "M-1 1 1-1M0 9 9 0M8 10 10 8" }),
    );
  }
}
