/** The world map. It draws what it is given and holds no rules. Pages load `map/map.css` with it. */

import { Camera } from "./camera.js";
import { controls } from "./controls.js";
import { make } from "./dom.js";
import { tiles } from "./drawing.js";
import { listen } from "./gestures.js";
import { NAME_FONT } from "./marker.js";
import { Pane } from "./pane.js";
import { describe, survey } from "./survey.js";

/** @import { Facts } from "../types.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Shot } from "./camera.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Scene, Survey } from "./survey.js" */
/** @import { Tint } from "./terrain.js" */

/**
 * @typedef {object} MapOptions
 * @property {Drawing | null} drawing With none, the zones are plain tiles.
 * @property {Facts} facts
 * @property {(zone: string, event: Event) => void} [onZone] A zone was clicked or chosen from the list.
 * @property {(zone: string, stack: {power: string, type: string, units: string[]}, event: Event) => void} [onStack]
 *   A counter was clicked. Without this, such a click goes to `onZone`.
 * @property {(shot: Shot) => void} [onMove] The map was panned or zoomed, other than by `look`.
 *
 * @typedef {{selected?: string | null, reachable?: string[], closed?: string[], route?: string[]}} Highlights
 *
 * @typedef {object} WorldMap
 * @property {(scene: Scene) => void} show
 * @property {(highlights: Highlights) => void} highlight Replaces every highlight.
 * @property {(arrows: Arrow[]) => void} arrows Replaces every arrow.
 * @property {(zone: string) => void} focus Brings a zone to the centre, close enough to read.
 * @property {(shot: Shot) => void} look Follows another map's `onMove`.
 * @property {() => void} destroy
 */

/** At this scale nearly every zone has room for all its counters. */
const READING = 1.2;
/** A small map stops short of that, so that a zone's neighbours, within this span, stay in view. */
const NEIGHBOURHOOD = 480;

/**
 * Fills `element`, which the page must give a size. Each zone has one button, with `data-zone` and the zone's name.
 * @param {HTMLElement} element
 * @param {MapOptions} options
 * @returns {WorldMap}
 */
export function createMap(element, options) {
  const { facts, onZone, onStack, onMove } = options;
  const drawing = options.drawing ?? tiles(facts);
  const camera = new Camera(drawing, () => {
    pane.follow();
    if (camera.shot !== followed) onMove?.(camera.shot);
  });
  const pane = new Pane(drawing, facts, camera);
  const { terrain, markers } = pane;
  const surface = make("div", "map-surface", pane.element);
  Object.assign(surface, { tabIndex: 0, role: "group", ariaLabel: "Map. The arrow keys pan; plus and minus zoom." });
  const caption = make("div", "map-caption");
  const root = make("div", "world-map", surface, caption, controls(camera, facts, goTo));

  /** @type {Map<string, Survey>} */
  let surveys = new Map();
  /** @type {Highlights} */
  let highlights = {};
  /** @type {Shot | undefined} */
  let followed;
  /** @type {string | undefined} */
  let pointedAt;
  function tint() {
    const { closed = [], reachable = [], route = [], selected } = highlights;
    const fought = [...surveys].filter(([, found]) => found.battle).map(([zone]) => zone);
    const zones = { closed, reachable, route, fought, selected: selected ? [selected] : [] };
    const tints = Object.entries(zones).flatMap(([name, named]) => named.map((zone) => [name, zone]));
    terrain.tint(/** @type {[Tint, string][]} */ (tints));
    markers.offer([...reachable, ...zones.selected]);
  }

  /** @param {string | undefined} zone */
  function explain(zone) {
    pointedAt = zone;
    const found = zone && surveys.get(zone);
    const lines = found ? describe(zone, found, facts).map((line) => make("p", "", line)) : [];
    caption.replaceChildren(...(found ? [make("strong", "caps", zone), ...lines] : []));
  }

  /** @param {string} zone */
  function focus(zone) {
    if (!Object.hasOwn(drawing.zones, zone)) return;
    const [x, y] = drawing.zones[zone].room;
    const close = Math.min(READING, Math.min(camera.width, camera.height * 1.3) / NEIGHBOURHOOD);
    camera.glide({ x, y, scale: Math.max(camera.goal.scale, close) });
  }

  /** @type {(zone: string, event: Event) => void} */
  function goTo(zone, event) {
    focus(zone);
    onZone?.(zone, event);
  }

  /** @param {Event} event */
  function zoneOf(event) {
    const zone = dataOf(event, "zone") ?? dataOf(event, "shape");
    return zone && zone in facts.zones ? zone : undefined;
  }

  listen(surface, camera);
  surface.addEventListener("click", (event) => {
    const [zone, stack] = [zoneOf(event), dataOf(event, "stack")];
    if (zone && stack && onStack) onStack(zone, JSON.parse(stack), event);
    else if (zone) onZone?.(zone, event);
  });
  surface.addEventListener("pointerover", (event) =>
    explain(event.pointerType === "touch" ? undefined : zoneOf(event)),
  );
  surface.addEventListener("pointerleave", () => explain(undefined));
  surface.addEventListener("focusin", (event) => {
    const zone = zoneOf(event);
    if (zone && surface.querySelector(":focus-visible")) focus(zone);
  });

  const measure = () => camera.resize(surface.clientWidth, surface.clientHeight);
  const watcher = new ResizeObserver(measure);
  element.append(root);
  watcher.observe(surface);
  measure();
  // Names are measured, so their designs are out of date once the typeface arrives.
  document.fonts.load(NAME_FONT).then(() => {
    if (surveys.size) markers.show(surveys, true);
    pane.paint();
  });

  return {
    show(scene) {
      surveys = survey(scene, facts);
      terrain.colour((zone) => surveys.get(zone)?.colour);
      markers.show(surveys);
      tint();
      explain(pointedAt);
      pane.paint();
    },
    highlight(next) {
      highlights = next;
      tint();
    },
    arrows(next) {
      pane.arrows = next;
      pane.paint();
    },
    focus,
    look(shot) {
      camera.jump(shot);
      followed = camera.shot;
    },
    destroy() {
      watcher.disconnect();
      camera.stop();
      pane.stop();
      root.remove();
    },
  };
}

/**
 * A `data-` attribute of an event's target or of the nearest element around it.
 * @param {Event} event
 * @param {string} name
 */
function dataOf({ target }, name) {
  return target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : undefined;
}
