/** One button for each zone, showing as much as there is room for at the present zoom. */

import { make } from "./dom.js";
import { shortWay } from "./drawing.js";
import { Designer } from "./marker.js";
import { Plots } from "./plots.js";
import { describe } from "./survey.js";

/** @import { Facts } from "../types.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Part } from "./marker.js" */
/** @import { Survey } from "./survey.js" */

/**
 * @typedef {object} Marker
 * @property {HTMLElement} element
 * @property {HTMLElement} face
 * @property {number[]} room
 * @property {string} content the survey that the designs were made from
 * @property {Part[][]} ranks
 * @property {Part} design
 * @property {Part} [built]
 * @property {string} [transform]
 * @property {boolean} [urgent] It shows a battle or a contact.
 *
 * @typedef {{x: number, y: number, across: number, down: number}} Span The drawing within so much of a point.
 */

/** By how much a marker may outgrow its room, as long as it covers no other. */
const OVERFLOW = 36;
/** Designs that fill less of their room than this are as good as each other. */
const SNUG = 0.7;
/** Below this scale the totals of neighbouring zones would cover each other, so markers shrink with the map. */
const CROWDED = 0.3;
/** From this scale there is room to make every marker a target of 24 pixels. */
const SPACIOUS = 0.6;
/** A board of more zones than this shows only the markers near the screen, and from this far only the urgent ones. */
const MANY = 200;
const SPECKS = 0.15;
const BATCH = 40;
/** @type {Part} */
const NOTHING = { width: 0, height: 0, build: () => make("span", "") };

export class Markers {
  /** @type {Map<string, Marker>} */
  #markers = new Map();
  /** The scale for which the designs were chosen. */
  #scale = NaN;
  #size = 1;
  /** @type {string[]} */
  #offered = [];
  #spacious = false;

  /**
   * @param {Drawing} drawing
   * @param {Facts} facts
   */
  constructor(drawing, facts) {
    this.drawing = drawing;
    this.facts = facts;
    this.designer = new Designer(facts);
    this.element = make("div", "markers");
    for (const [zone, { kind }] of Object.entries(facts.zones).filter(([zone]) => zone in drawing.zones)) {
      const { room } = drawing.zones[zone];
      // The face is a picture, and its bare numbers would make a poor name. `describe` puts it in words.
      const face = Object.assign(make("span", ""), { ariaHidden: "true" });
      const element = make("button", `marker on-${kind}`, make("span", "visually-hidden", zone), face);
      Object.assign(element, { type: "button", tabIndex: -1 }).dataset.zone = zone;
      this.element.append(element);
      this.#markers.set(zone, { element, face, room, content: "", ranks: [[NOTHING]], design: NOTHING });
    }
    this.culled = this.#markers.size > MANY;
  }

  /**
   * @param {Map<string, Survey>} surveys
   * @param {boolean} afresh also where nothing has changed
   */
  show(surveys, afresh = false) {
    for (const [zone, marker] of this.#markers) {
      const found = /** @type {Survey} */ (surveys.get(zone));
      const content = JSON.stringify(found);
      if (content === marker.content && !afresh) continue;
      marker.content = content;
      marker.urgent = found.battle || found.beside || !!found.contact;
      marker.ranks = this.designer.designs(zone, this.drawing.zones[zone].label, found);
      marker.element.style.setProperty("--land", found.colour ?? null);
      marker.element.setAttribute("aria-description", describe(zone, found, this.facts).join(". "));
      this.#scale = NaN;
    }
  }

  /**
   * Only these zones are stops for the Tab key: all of them would be too many.
   * From afar there are none, as they are mere specks. The arrow keys still reach them, and zoom in.
   * @param {string[]} zones
   */
  offer(zones) {
    this.#offered = zones;
    const stops = new Set(this.#spacious ? zones : []);
    for (const [zone, { element }] of this.#markers) {
      const index = stops.has(zone) ? 0 : -1;
      if (element.tabIndex !== index) element.tabIndex = index;
    }
  }

  /** @param {string} zone */
  focus(zone) {
    const marker = this.#markers.get(zone);
    if (!marker) return;
    if (marker.element.hidden) {
      marker.element.hidden = false;
      marker.element.style.transform =
        marker.transform = `translate(${marker.room[0] * this.#scale}px, ${marker.room[1] * this.#scale}px)`;
    }
    marker.element.focus({ preventScroll: true });
  }

  /**
   * Where a zone's marker is in the window.
   * @param {string} zone
   */
  centreOf(zone) {
    const { x, y, width, height } = this.#markers.get(zone)?.element.getBoundingClientRect() ?? new DOMRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * The size of a zone's marker on the screen.
   * @param {string} zone
   */
  sizeOf(zone) {
    const { width, height } = this.#markers.get(zone)?.design ?? NOTHING;
    return { width: width * this.#size, height: height * this.#size };
  }

  /**
   * Puts each marker on the copy of the world that is nearest to the middle of the screen.
   * A large board's are built a batch at a time, and this says whether any are still to do.
   * @param {Span} span
   * @param {number} scale
   */
  place({ x, y, across, down }, scale) {
    // Markers keep their size until there is room to spare, and then grow more slowly than the map.
    this.#size = Math.min(Math.max(Math.sqrt(scale / 1.1), 1), 1.6, scale / CROWDED);
    const specks = this.culled && scale < SPECKS;
    if (scale !== this.#scale) {
      this.#choose(scale / this.#size);
      this.#spacious = this.element.classList.toggle("spacious", scale >= SPACIOUS);
      this.offer(this.#offered);
    }
    this.#scale = scale;
    let allowed = this.culled ? BATCH : Infinity;
    for (const marker of this.#markers.values()) {
      const { element, room, urgent } = marker;
      const right = shortWay(x, room[0], this.drawing);
      const near = Math.abs(right) <= across && Math.abs(room[1] - y) <= down && (urgent || !specks);
      const wanted = !this.culled || near || element === document.activeElement;
      const later = wanted && (element.hidden || marker.design !== marker.built) && --allowed < 0;
      const hidden = !wanted || (later && element.hidden);
      if (element.hidden !== hidden) element.hidden = hidden;
      if (hidden) continue;
      const [left, top] = [Math.round((x + right) * scale), Math.round(room[1] * scale)];
      const transform = `translate(${left}px, ${top}px) translate(-50%, -50%) scale(${this.#size})`;
      if (transform !== marker.transform) element.style.transform = marker.transform = transform;
      if (!later && marker.design !== marker.built) marker.face.replaceChildren((marker.built = marker.design).build());
    }
    return allowed < 0;
  }

  /**
   * Every zone gets its least design, and then each in turn a better one if that fits.
   * @param {number} scale
   */
  #choose(scale) {
    const markers = [...this.#markers.values()];
    const spill = OVERFLOW * Math.min(scale, 0.8);
    /** @type {(marker: Marker, design: Part) => number} */
    const fullness = ({ room }, { width, height }) =>
      Math.max(width / (room[2] * scale + spill), height / (room[3] * scale + spill));
    /** @type {(marker: Marker, design: Part, other: Marker) => boolean} */
    const covers = (marker, design, other) =>
      other !== marker &&
      other.design.width > 0 &&
      Math.abs(marker.room[1] - other.room[1]) * scale < (design.height + other.design.height) / 2 + 1 &&
      Math.abs(shortWay(marker.room[0], other.room[0], this.drawing)) * scale <
        (design.width + other.design.width) / 2 + 2;

    /** @type {(marker: Marker, rank: number) => Part[]} */
    const bestFirst = (marker, rank) =>
      (marker.ranks[rank] ?? []).toSorted(
        (one, other) => Math.max(fullness(marker, one), SNUG) - Math.max(fullness(marker, other), SNUG),
      );

    /** @type {Plots<Marker>} */
    const taken = new Plots(this.drawing, scale);
    /** @type {(marker: Marker, design: Part) => void} */
    const give = (marker, design) => taken.claim(marker, marker.room, (marker.design = design));

    for (const marker of markers) give(marker, bestFirst(marker, 0)[0]);
    const depth = Math.max(...markers.map(({ ranks }) => ranks.length));
    for (let rank = 0; rank < depth; rank++) {
      for (const marker of markers) {
        const better = bestFirst(marker, rank)
          .filter((design) => fullness(marker, design) <= 1)
          .find((design) => !taken.near(marker.room, design).some((other) => covers(marker, design, other)));
        if (better) give(marker, better);
      }
    }
  }
}
