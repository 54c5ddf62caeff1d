/** The zoom buttons, the list of zones and the key. */

import { MIXED } from "../icons.js";
import { icon, make } from "./dom.js";
import { ZOOM_STEP } from "./gestures.js";

/** @import { Facts } from "../types.js" */
/** @import { Camera } from "./camera.js" */

/**
 * @param {Camera} camera
 * @param {Facts} facts
 * @param {(zone: string, event: Event) => void} choose
 */
export function controls(camera, facts, choose) {
  /** @type {(text: string, label: string, shot: () => Camera["shot"]) => HTMLElement} */
  const button = (text, label, shot) => {
    const onclick = () => camera.glide(shot());
    return Object.assign(make("button", "", text), { type: "button", title: label, ariaLabel: label, onclick });
  };
  return make(
    "div",
    "map-controls",
    key(facts),
    zoneList(facts, choose),
    button("−", "Zoom out", () => camera.zoomed(1 / ZOOM_STEP)),
    button("+", "Zoom in", () => camera.zoomed(ZOOM_STEP)),
    button("World", "Show the whole world", () => camera.whole()),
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
  return list;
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
  return make("details", "map-key", make("summary", "button", "Key"), list);
}
