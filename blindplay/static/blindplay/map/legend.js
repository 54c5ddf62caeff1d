/** The key to the map, made of the very pieces that it explains. */

import { MIXED, PIN, pictureOf } from "../icons.js";
import { drawLeg } from "./arrows.js";
import { emblem, icon, make, svg } from "./dom.js";
import { drawLinks } from "./links.js";

/** @import { Facts } from "../types.js" */
/** @import { Drawing } from "./drawing.js" */

/** @type {(look: string, type: string, text: string) => HTMLElement} */
const counter = (look, type, text) => make("span", `counter ${look}`, icon(type), text);

/** @type {(look: string, stamp: string, text: string) => HTMLElement} */
const slip = (look, stamp, text) =>
  make("span", `column ${look}`, make("span", "stamp", stamp), counter("seen", "infantry", text));

/**
 * @param {Drawing} drawing
 * @param {Facts} facts
 */
export function legend(drawing, facts) {
  const flight = drawLeg({ x: 3, y: 10 }, { x: 38, y: 10 }, "overflight");
  const damaged = counter("own", "factory", "1");
  damaged.append(make("span", "damage", "4"));
  /** @type {[Element, string][]} */
  const fog = [
    [slip("slip grade-good", "R2 spy", "3–5"), "The enemy, by a spy in round 2"],
    [slip("slip grade-unreliable", "R2? look", "4–9"), "Unreliable: may lack a type"],
    [slip("slip stale", "R1 sub", "3–5"), "Seen more than a round ago"],
    [make("span", "tag slip empty", "none R2"), "Seen empty"],
    [make("span", "tag unseen", "?"), "Never seen"],
    [slip("guess", "guess", "4?"), "Your team's own guess"],
    [make("span", "tag contact", icon("submarine")), "A sub was spotted"],
    [make("span", "tag alarm", "!"), "An enemy fleet is here"],
    [svg("svg", { class: "sample", "aria-hidden": "true" }, flight), "Enemy planes, lately seen"],
  ];
  /** @type {typeof fog} */
  const rows = [
    [counter("own", "tank", "3"), "Your team's units"],
    [counter("own", MIXED, "9"), "Several types: zoom in"],
    [counter("own cargo", "infantry", "2"), "Aboard a ship"],
    [damaged, "Damage"],
  ];
  if (facts.fog) rows.push(...fog);
  else rows.push([counter("foe", "tank", "3"), "The enemy's units"]);
  rows.push([make("span", "tag guess", icon(PIN)), "Your team's note"]);
  const zones = Object.values(facts.zones);
  if (zones.some(({ city }) => city)) rows.push([make("span", "coin city", "6"), "A victory city, and its income"]);
  rows.push([make("span", "coin capital", "8"), "A capital"]);
  if (zones.some(({ kind }) => kind === "neutral")) rows.push([make("span", "tag swatch unowned"), "Neutral"]);
  if (drawing.links?.length) rows.push([sampleLink(drawing), "These two zones border"]);
  for (const { name } of facts.unit_types.filter(({ name }) => pictureOf(name, facts).letters)) {
    rows.push([make("span", "tag own", icon(name, facts)), name]);
  }
  for (const { name, colour } of facts.powers) {
    const swatch = make("span", "tag swatch", emblem(facts, name));
    swatch.style.background = colour;
    rows.push([swatch, name]);
  }
  const list = make("dl", "", ...rows.flatMap(([sample, text]) => [make("dt", "", sample), make("dd", "", text)]));
  list.tabIndex = 0;
  return list;
}

/** @param {Drawing} drawing */
function sampleLink(drawing) {
  const ends = [8, 38].map((x) => [x, 10]);
  const line = svg("g", { class: "links" }, ...drawLinks({ ...drawing, links: [{ between: [], ends }] }));
  return svg("svg", { class: "sample terrain", "aria-hidden": "true" }, line);
}
