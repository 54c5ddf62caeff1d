/** The emblems of the powers. */

/** @import { Facts } from "./types.js" */

/** The `viewBox` of every emblem. */
export const EMBLEM_BOX = "0 0 10 10";

/** None looks like a digit or a sign, since they stand beside numbers. */
const SHAPES = {
  star: "M5 0l1.4 3.4 3.6.3-2.8 2.4.9 3.7L5 7.8 1.9 9.8l.9-3.7L0 3.7l3.6-.3z",
  square: "M1.2 1.2h7.6v7.6H1.2z",
  diamond: "M5 0l3.8 5L5 10 1.2 5z",
  disc: "M5 .8a4.2 4.2 0 1 0 0 8.4A4.2 4.2 0 0 0 5 .8z",
  triangle: "M5 .5 10 9H0z",
  hourglass: "M1 .5h8L1 9.5h8z",
  pennant: "M1 .5 9.5 5 1 9.5 3.5 5z",
  dome: "M0 8a5 6 0 0 1 10 0z",
  wedge: "M0 1h10L5 9.5z",
  crescent: "M7.5 .6A4.7 4.7 0 1 0 7.5 9.4 5 5 0 0 1 7.5 .6z",
  crown: "M.5 1.5 3 5l2-4.5L7 5l2.5-3.5L8.5 9h-7z",
  bowtie: "M0 1l10 8V1L0 9z",
  heart: "M5 9.5C-3 4 1.5-2 5 2.5 8.5-2 13 4 5 9.5z",
  chequers: "M.5.5H5v9h4.5V5h-9z",
  bolt: "M7 0 1 5.8h3.2L3 10l6-5.8H5.8z",
  trefoil: "M5 0a2.4 2.4 0 0 1 1.8 4A2.5 2.5 0 1 1 5 8a2.5 2.5 0 1 1-1.8-4A2.4 2.4 0 0 1 5 0z",
  chevron: "M5 .5 10 6v3.5L5 5 0 9.5V6z",
  pillars: "M1 .5h3v9H1zM6 .5h3v9H6z",
  drop: "M5 0C12 8 7 10 5 10S-2 8 5 0z",
  gate: "M.5 1h9v8.5H7V5H3v4.5H.5z",
  ramp: "M9.5.5v9h-9z",
  sparkle: "M5 0Q5.5 4.5 10 5 5.5 5.5 5 10 4.5 5.5 0 5 4.5 4.5 5 0z",
  steps: "M.5.5h3v3h3v3h3v3h-9z",
  bowl: "M0 2.5a5 6 0 0 0 10 0z",
};

/** @type {[RegExp, keyof typeof SHAPES][]} */
const CUSTOMARY = [
  [/^(soviet|russia|ussr)/i, "star"],
  [/^german/i, "square"],
  [/^(united kingdom|brit)/i, "diamond"],
  [/^japan/i, "disc"],
  [/^(united states|america|usa)/i, "triangle"],
  [/^ital/i, "hourglass"],
  [/^chin/i, "pennant"],
];

/** @type {WeakMap<Facts, Map<string, string>>} */
const emblems = new WeakMap();

/** @param {Facts} facts */
function emblemsOf(facts) {
  const names = facts.powers.map(({ name }) => name);
  const given = new Map(CUSTOMARY.map(([like, shape]) => [names.find((name) => like.test(name)), SHAPES[shape]]));
  given.delete(undefined);
  const spare = Object.values(SHAPES).filter((shape) => ![...given.values()].includes(shape));
  let next = 0;
  return new Map(names.map((name) => [name, given.get(name) ?? spare[next++ % spare.length]]));
}

/**
 * The shape that tells a power from the others without its colour. Those with none by custom share out the rest.
 * @param {Facts} facts
 * @param {string} power
 */
export function emblemPath(facts, power) {
  if (!emblems.has(facts)) emblems.set(facts, emblemsOf(facts));
  return emblems.get(facts)?.get(power) ?? "";
}
