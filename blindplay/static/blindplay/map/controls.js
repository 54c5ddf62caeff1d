/** The zoom buttons, the list of zones and the key. */

import { make, svg } from "./dom.js";
import { ZOOM_STEP } from "./gestures.js";
import { legend } from "./legend.js";

/** @import { Facts } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Drawing } from "./drawing.js" */

/** @typedef {{peek: (zone: string) => void, choose: (zone: string, event: Event) => void}} Finder */

const GLYPHS = {
  plus: "M9 3v12M3 9h12",
  minus: "M3 9h12",
  globe: "M9 1.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15c-4.5 3.5-4.5 11.5 0 15 4.5-3.5 4.5-11.5 0-15zM1.5 9h15",
  lens: "M7.5 2a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zm4 9.5 5 5",
  key: "M2 4h3M2 9h3M2 14h3M7 4h9M7 9h9M7 14h9",
};

/**
 * @template {"button" | "label" | "summary"} Tag
 * @param {Tag} tag
 * @param {string} glyph
 * @param {string} title
 */
function control(tag, glyph, title) {
  const picture = svg("svg", { viewBox: "0 0 18 18", "aria-hidden": "true" }, svg("path", { d: glyph }));
  return Object.assign(make(tag, "button", picture), { title });
}

/**
 * @param {Camera} camera
 * @param {Drawing} drawing
 * @param {Facts} facts
 * @param {Finder} finder
 */
export function controls(camera, drawing, facts, finder) {
  /** @type {(glyph: string, title: string, shot: () => Camera["shot"]) => HTMLElement} */
  const button = (glyph, title, shot) =>
    Object.assign(control("button", glyph, title), { type: "button", onclick: () => camera.glide(shot()) });
  return make(
    "div",
    "map-controls",
    button(GLYPHS.plus, "Zoom in", () => camera.zoomed(ZOOM_STEP)),
    button(GLYPHS.minus, "Zoom out", () => camera.zoomed(1 / ZOOM_STEP)),
    button(GLYPHS.globe, "Show the whole world", () => camera.whole()),
    zoneList(facts, finder),
    make("details", "map-key", control("summary", GLYPHS.key, "Key to the map"), legend(drawing, facts)),
  );
}

/**
 * The zones that units can enter, with Sea Zone 9 before Sea Zone 10.
 * @param {Facts} facts
 */
export function zoneNames(facts) {
  const open = Object.keys(facts.zones).filter((zone) => facts.zones[zone].kind !== "impassable");
  return open.sort(new Intl.Collator("en", { numeric: true }).compare);
}

/**
 * While it is shut, a list changes at every letter or arrow key. Those only `peek`, or units in hand would be sent astray.
 * @param {Facts} facts
 * @param {Finder} finder
 */
function zoneList(facts, { peek, choose }) {
  const list = make("select", "", new Option("Go to…", ""), ...zoneNames(facts).map((zone) => new Option(zone, zone)));
  Object.assign(list, { ariaLabel: "Go to zone", ariaKeyShortcuts: "G" });
  let typing = false;
  list.addEventListener("pointerdown", () => (typing = false));
  list.addEventListener("keydown", (event) => {
    typing = event.key !== "Enter" && !event.altKey && (typing || event.key !== " ");
    if (event.key !== "Enter" || !list.value) return;
    event.preventDefault();
    choose(list.value, event);
  });
  list.addEventListener("change", (event) => list.value && (typing ? peek(list.value) : choose(list.value, event)));
  list.addEventListener("blur", () => {
    list.value = "";
    typing = false;
  });
  const face = control("label", GLYPHS.lens, "Find a zone");
  face.append(list);
  return face;
}
