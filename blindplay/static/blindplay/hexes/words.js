/** What a scene shows, in words. */

import { capitalised } from "../wording.js";

/** @import { Briefing, Card, Contact, Marker, Piece, Scene } from "./types.js" */

/** @param {string} ability as a card has it, such as `close_assault:6` */
export const spoken = (ability) => ability.replace(/[_:]/g, " ");

/** @type {(card: Card) => string} */
export const defenceOf = ({ type, front, rear }) => (type === "vehicle" ? `${front}/${rear}` : `${front}`);

/** @type {(dice: number[]) => string} */
export const diceOf = (dice) => (dice.some(Boolean) ? dice.map((count) => count || "–").join("/") : "–");

/** @param {Contact | Piece | Marker} unit */
export function stateOf(unit) {
  const { facing, disrupted, damaged, hits, sheltered } = unit;
  const states = [
    facing && `facing ${facing}`,
    disrupted && "disrupted",
    damaged && "damaged",
    hits && `${hits} hit${hits > 1 ? "s" : ""} face down`,
    sheltered && "in the pillbox",
    "aboard" in unit && unit.aboard && "aboard",
    "halted" in unit && unit.halted && "halted",
    "date" in unit && `last seen in ${unit.date.label}`,
  ];
  return states.filter(Boolean).join(", ");
}

/** @type {(facts: Briefing, scene: Scene, hex: string) => string} */
export function groundOf(facts, { position, team }, hex) {
  /** @type {(sides: string[][]) => string[]} */
  const across = (sides) =>
    sides.filter((pair) => pair.includes(hex)).flatMap((pair) => pair.filter((end) => end !== hex));
  const [roads, streams, hedges] = [facts.roads, facts.streams, facts.hedges].map(across);
  const parts = [
    capitalised(facts.zones[hex].terrain),
    hex === facts.objective && "the objective",
    roads.length && "road",
    streams.length && `stream towards ${streams.join(", ")}`,
    hedges.length && `hedge towards ${hedges.join(", ")}`,
    team && position && !position.visible.includes(hex) && "out of sight",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(facts: Briefing, scene: Scene, hex: string) => string[]} A line for each thing that is shown in the hex. */
export function linesOf(facts, { position }, hex) {
  if (!position) return [];
  const units = [...Object.values(position.units), ...position.enemies, ...position.markers];
  const obstacles = position.obstacles.filter((each) => each.hex === hex || each.across === hex);
  return [
    ...units
      .filter((unit) => unit.hex === hex)
      .map((unit) => [`${facts.teams[unit.team]}: ${unit.card}`, stateOf(unit)]),
    ...obstacles.map((each) => [
      `${facts.teams[each.team]}: ${each.card}`,
      each.across && `between ${each.hex} and ${each.across}`,
    ]),
  ].map((parts) => parts.filter(Boolean).join(", "));
}
