/** The world map. It draws what it is given and holds no rules. Pages load `map/map.css` with it. */

import { colourTeams } from "../accents.js";
import { Camera } from "./camera.js";
import { Carry } from "./carry.js";
import { controls, zoneNames } from "./controls.js";
import { make } from "./dom.js";
import { nearest, towards } from "./drawing.js";
import { listen } from "./gestures.js";
import { linked } from "./links.js";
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
 * @property {Drawing | null} drawing A bundled one. With none, the facts hold the scenario's own.
 * @property {Facts} facts
 * @property {(zone: string, event: Event) => void} [onZone] A zone was clicked or chosen from the list.
 * @property {(zone: string, stack: {power: string, type: string, units: string[]}, event: Event) => void} [onStack]
 *   A counter was clicked. Without this, such a click goes to `onZone`.
 * @property {(zone: string, units: string[], press: PointerEvent) => boolean} [onLift]
 *   A drag began on a zone, and on those units if on a counter. It carries units if this says so, and else pans.
 * @property {(zone: string, release: PointerEvent) => void} [onDrop] The carried units were let go over a zone.
 * @property {(shot: Shot) => void} [onMove] The map was panned or zoomed, other than by `look`.
 *
 * @typedef {{selected?: string | null, reachable?: string[], closed?: string[], route?: string[]}} Highlights
 *
 * @typedef {object} WorldMap
 * @property {(scene: Scene) => void} show
 * @property {(highlights: Highlights) => void} highlight Replaces every highlight.
 * @property {(arrows: Arrow[]) => void} arrows Replaces every arrow but the scene's overflights.
 * @property {(zone: string) => void} focus Brings a zone to the centre, close enough to read.
 * @property {(shot: Shot) => void} look Follows another map's `onMove`.
 * @property {() => void} destroy
 */

/** At this scale nearly every zone has room for all its counters. */
const READING = 1.2;
/** A small map stops short of that, so that a zone's neighbours, within this span, stay in view. */
const NEIGHBOURHOOD = 480;
/** @type {Record<string, number[] | undefined>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP =
  "Map. The arrow keys go from zone to zone, and Enter chooses one. Shift with an arrow pans; plus and minus zoom.";

/**
 * Fills `element`, which the page must give a size. Each zone has one button, with `data-zone` and the zone's name.
 * @param {HTMLElement} element
 * @param {MapOptions} options
 * @returns {WorldMap}
 */
export function createMap(element, options) {
  const { facts, onZone, onStack, onLift, onDrop, onMove } = options;
  const drawing = options.drawing ?? /** @type {Drawing} */ (facts.drawing);
  colourTeams(facts.powers);
  const camera = new Camera(drawing, () => {
    pane.follow();
    if (camera.shot !== followed) onMove?.(camera.shot);
  });
  const pane = new Pane(drawing, facts, camera);
  const { terrain, markers } = pane;
  const carry = new Carry(camera, markers, zoneOf, tint);
  const surface = make("div", "map-surface", pane.element, carry.element);
  Object.assign(surface, { tabIndex: 0, role: "group", ariaLabel: HELP, ariaKeyShortcuts: "M" });
  const caption = make("div", "map-caption");
  const root = make("div", "world-map", surface, caption, controls(camera, drawing, facts, { peek, choose }));
  const open = zoneNames(facts).filter((zone) => zone in drawing.zones);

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
    const aimed = carry.target ?? zoneOf(surface.querySelector(":focus-visible"));
    const fought = [...surveys].filter(([, found]) => found.battle).map(([zone]) => zone);
    const zones = {
      closed,
      reachable,
      route,
      fought,
      selected: selected ? [selected] : [],
      aimed: aimed ? [aimed] : [],
    };
    const tints = Object.entries(zones).flatMap(([name, named]) => named.map((zone) => [name, zone]));
    const wrong = [...surveys].flatMap(([zone, { mistake }]) => (mistake ? [[mistake.kind, zone]] : []));
    terrain.tint(/** @type {[Tint, string][]} */ ([...wrong, ...tints]));
    terrain.light(pointedAt ?? selected);
    markers.offer([...reachable, ...zones.selected]);
  }

  /** @param {string | undefined} zone */
  function explain(zone) {
    pointedAt = zone;
    terrain.light(zone ?? highlights.selected);
    const found = zone && surveys.get(zone);
    const lines = found
      ? [...describe(zone, found, facts), ...linked(drawing, zone)].map((line) => make("p", "", line))
      : [];
    caption.replaceChildren(...(found ? [make("strong", "caps", zone), ...lines] : []));
  }

  /** @param {string} zone */
  function focus(zone) {
    if (!Object.hasOwn(drawing.zones, zone)) return;
    const [x, y] = drawing.zones[zone].room;
    const close = Math.min(READING, Math.min(camera.width, camera.height * 1.3) / NEIGHBOURHOOD);
    camera.glide({ x, y, scale: Math.max(camera.goal.scale, close) });
  }

  /** @param {string} zone */
  function peek(zone) {
    focus(zone);
    explain(zone);
  }

  /** @type {(zone: string, event: Event) => void} */
  function choose(zone, event) {
    focus(zone);
    if (event instanceof KeyboardEvent) markers.focus(zone);
    onZone?.(zone, event);
  }

  /** @param {EventTarget | null} target */
  function zoneOf(target) {
    const zone = dataOf(target, "zone") ?? dataOf(target, "shape");
    return zone && zone in facts.zones ? zone : undefined;
  }

  /**
   * While zones are lit, the arrow keys stop only at them.
   * @param {KeyboardEvent} event
   */
  function walk(event) {
    const way = WAYS[event.key];
    if (!way || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { reachable = [], selected } = highlights;
    const stops = reachable.length ? [...reachable, ...(selected ? [selected] : [])] : open;
    const from = zoneOf(event.target) ?? selected;
    markers.focus(from ? (towards(drawing, from, stops, way) ?? from) : nearest(drawing, camera.goal, stops));
  }

  /** @param {PointerEvent} press */
  function lift(press) {
    const [zone, stack] = [zoneOf(press.target), dataOf(press.target, "stack")];
    if (!zone) return false;
    const piled = press.target instanceof Element && press.target.closest(".own");
    const all = (piled && surveys.get(zone)?.counters.flatMap(({ units }) => units)) || [];
    if (onLift?.(zone, stack ? JSON.parse(stack).units : all, press)) carry.start(zone);
    return carry.active;
  }

  surface.addEventListener("keydown", walk);
  listen(surface, camera, {
    lift,
    follow: (event) => carry.follow(event),
    drop(release) {
      const zone = carry.stop();
      if (zone && release) onDrop?.(zone, release);
    },
  });
  surface.addEventListener("click", (event) => {
    const [zone, stack] = [zoneOf(event.target), dataOf(event.target, "stack")];
    if (zone && stack && onStack) onStack(zone, JSON.parse(stack), event);
    else if (zone) onZone?.(zone, event);
  });
  surface.addEventListener("pointerover", (event) =>
    explain(event.pointerType === "touch" ? undefined : zoneOf(event.target)),
  );
  surface.addEventListener("pointerleave", () => explain(undefined));
  surface.addEventListener("focusin", (event) => {
    const zone = zoneOf(event.target);
    if (!zone || !surface.querySelector(":focus-visible")) return;
    peek(zone);
    tint();
  });
  root.addEventListener("focusout", () => {
    explain(undefined);
    tint();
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
      terrain.show(surveys);
      terrain.fix(scene.position.fixtures ?? []);
      pane.flights = (scene.overflights ?? []).map(({ detail }) => ({ path: detail.path, kind: "overflight" }));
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
      carry.stop();
      camera.stop();
      pane.stop();
      root.remove();
    },
  };
}

/**
 * A `data-` attribute of an event's target or of the nearest element around it.
 * @param {EventTarget | null} target
 * @param {string} name
 */
function dataOf(target, name) {
  return target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : undefined;
}
