/** The zoom buttons, the list of zones and the key. */

import { MIXED } from "../icons.js";
import { icon, make, svg } from "./dom.js";
import { ZOOM_STEP } from "./gestures.js";

/** @import { Facts } from "../types.js" */
/** @import { Camera } from "./camera.js" */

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
 * @param {Facts} facts
 * @param {(zone: string, event: Event) => void} choose
 */
export function controls(camera, facts, choose) {
  /** @type {(glyph: string, title: string, shot: () => Camera["shot"]) => HTMLElement} */
  const button = (glyph, title, shot) =>
    Object.assign(control("button", glyph, title), { type: "button", onclick: () => camera.glide(shot()) });
  return make(
    "div",
    "map-controls",
    button(GLYPHS.plus, "Zoom in", () => camera.zoomed(ZOOM_STEP)),
    button(GLYPHS.minus, "Zoom out", () => camera.zoomed(1 / ZOOM_STEP)),
    button(GLYPHS.globe, "Show the whole world", () => camera.whole()),
    zoneList(facts, choose),
    key(facts),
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
 * @param {Facts} facts
 * @param {(zone: string, event: Event) => void} choose
 */
function zoneList(facts, choose) {
  const list = make("select", "", new Option("Go to…", ""), ...zoneNames(facts).map((zone) => new Option(zone, zone)));
  list.ariaLabel = "Go to zone";
  list.addEventListener("change", (event) => list.value && choose(list.value, event));
  list.addEventListener("blur", () => (list.value = ""));
  const face = control("label", GLYPHS.lens, "Find a zone");
  face.append(list);
  return face;
}

/** @param {Facts} facts */
function key(facts) {
  /** @type {(look: string, type: string, text: string) => HTMLElement} */
  const counter = (look, type, text) => make("span", `counter ${look}`, icon(type), text);
  /** @type {(look: string, stamp: string, text: string) => HTMLElement} */
  const slip = (look, stamp, text) =>
    make("span", `column slip ${look}`, make("span", "stamp", stamp), counter("seen", "infantry", text));
  /** @type {[HTMLElement, string][]} */
  const rows = [
    [counter("own", "tank", "3"), "Your team's units"],
    [counter("own", MIXED, "9"), "Several types, added up: zoom in"],
    [counter("own cargo", "infantry", "2"), "Aboard a ship"],
    [slip("grade-good", "R2", "3–5"), "Enemy units, as seen in round 2"],
    [slip("grade-unreliable", "R2?", "4–9"), "Unreliable: a type may be missing"],
    [slip("stale", "R1", "3–5"), "Seen more than a round ago"],
    [make("span", "tag slip empty", "none R2"), "Seen empty"],
    [make("span", "tag unseen", "?"), "Never seen"],
    [make("span", "tag contact", "!"), "A contact, such as a sub"],
    [make("span", "tag alarm", "!"), "An enemy fleet beside your ships"],
    [make("span", "coin city", "6"), "A victory city, with its income"],
    [make("span", "coin capital", "8"), "A capital"],
  ];
  for (const { name, colour } of facts.powers) {
    const swatch = make("span", "tag swatch");
    swatch.style.background = colour;
    rows.push([swatch, name]);
  }
  const list = make("dl", "", ...rows.flatMap(([sample, text]) => [make("dt", "", sample), make("dd", "", text)]));
  list.tabIndex = 0;
  return make("details", "map-key", control("summary", GLYPHS.key, "Key to the map"), list);
}
