/** Silhouettes of the unit types: land units and ships from the side, aircraft from above. */

/** @import { Facts, UnitType } from "./types.js" */

/** The `viewBox` of every icon. */
export const ICON_BOX = "0 0 32 20";

/** Stands for units of several types. */
export const MIXED = "mixed";

/** Stands for a note. */
export const PIN = "pin";

const MASK =
  "M2 6c5-2.5 10-1 14 1 4-2 9-3.5 14-1 0 6-3 9.5-7 9.5-3 0-5-1.5-7-3.5-2 2-4 3.5-7 3.5C5 15.5 2 12 2 6z" +
  "M6 9c1 3 5 3.5 7 1.5C11.5 8 8 7.5 6 9zM26 9c-2-1.5-5.5-1-7 1.5 2 2 6 1.5 7-1.5z";

/** @type {Record<string, string>} */
const PATHS = {
  [MIXED]: "M16 1l11 4.5L16 10 5 5.5zM5 10l2.5-1 8.5 3.5L24.5 9l2.5 1-11 4.5zM5 14.5l2.5-1L16 17l8.5-3.5 2.5 1L16 19z",
  [PIN]: "M19 1l8 8-2 1-2-.5-3.5 3.5.5 4-2 1.5-3.5-4L9 20H7.5v-1.5L13 13 9.5 9.5 11 7.5l4 .5 3.5-3.5L18 2.5z",
  infantry:
    "M12 4a3.2 3.4 0 0 1 6.4 0h1v1h-1.7v1.5l-1 .7 2.3 1.8 8-4.5.6 1-7.2 5.2-2.6-.2v2l3 3.2v3h1.7V20H18v-3.5L15 14l-2.2 3-2.3 3H7l3-4.5 1.7-3.3V11H9.5V7.2H13.5V5H11V4z",
  artillery:
    "M10 11.5 27 2.2l1.2 2.1L19 10.2l.5 1.3a6 6 0 0 0-8.8 4L3 19.5H.5v-2L10.5 13z" +
    "M16.3 11.4a4.2 4.2 0 1 1 0 8.4 4.2 4.2 0 0 1 0-8.4zm0 2.8a1.4 1.4 0 1 0 0 2.8 1.4 1.4 0 0 0 0-2.8zM16 4l1.5-.5 2.5 7-1.5.5z",
  tank:
    "M9 9l1.5-4H13V3.7h3V5h3l1.2 1.2H31V8H20.5v1zM2 12.5 4.5 9.7H23l4 2.8z" +
    "M2 13.2h25c0 3-2 4.8-4 4.8H6c-2 0-4-1.8-4-4.8z",
  "aa gun":
    "M12.5 11 19.5 0l1.5 1-6 10.5zM16 12.5l7-11 1.5 1-6 10.5zM10.5 9.5H19l1.5 5.5H10z" +
    "M9 15.7h13l6 3V20h-3l-4-2H10l-4 2H3v-1.3z",
  factory: "M4 19V9.5L10 6v3.5L16 6v3.5L22 6V1h4l1 9.5h1V19zM7 12.5v3h3v-3zm6 0v3h3v-3zm6 0v3h3v-3z",
  fighter:
    "M27 10l-2-1.6h-3L20.5 1.5c-.5-1.5-3-1.5-3.5 0l-.7 7L9.5 9.2 8.5 6H6.5L6 10l.5 4h2l1-3.2 6.8.7.7 7c.5 1.5 3 1.5 3.5 0l1.5-6.9h3z",
  bomber:
    "M16 1c1.2 0 1.7 1.5 1.7 3v2.8l2.3.3V4.5h2v2.8l2 .3V5.2h2v2.6l5.7.8v2.2l-14 1.2-.5 4 4.3 1.2V19h-11v-1.8l4.3-1.2-.5-4L.3 10.8V8.6L6 7.8V5.2h2v2.4l2-.3V4.5h2v2.6l2.3-.3V4c0-1.5.5-3 1.7-3z",
  transport: "M1 11.5h24l1-1.5h5.5L28 17H3.5zM3 10.8V6h2V3h2.5v3H10v4.8zM11.5 7.5H17v3.3h-5.5zM18 7.5h5.5v3.3H18z",
  submarine:
    "M.5 10h1.7L4 12c2-1 5-1.5 9-1.5l.7-4H16V3h3v1.2h-1.8v2.3h2.3l.5 4h7c6 0 6 6 0 6H13c-4 0-7-.5-9-1.5l-1.8 2H.5l.8-3.5z",
  destroyer: "M2 13.5h6V12h2.5L10 8.5h2.2l.8 3.5h1.5L14 8.5h2.2L17 12h1V9h.7V4h1v5H22v3.7l9-1.2-3.5 5H3.5z",
  carrier: "M0 9.5h17V6h1.5V2.5h1.2V6H23v3.5h9v2H0zM2.5 12.2h27L27 17H4.5zM5 6.5h1.2L7 7.5h4.5v1.3H5.5z",
  battleship:
    "M0 12.7h5v-1.2H1v-1h4.5V10H9V8.5h1.5V5h3v2.5H15V3h1V.5h1.2V3h1.3v3H20v2h3.5v.5H28v1h-4.5v.7h3v.5H31v1h-4.5v1H32L28.5 18H2.5z",
  cruiser: "M1 13h5v-1H2.5v-1H9V9.5h2.5V6h2.5v3.5h2V6h1V2h1v4h2v3.5h2.5V11H29v1h-4v1l6.5-.5L28 17H3z",
  "light cruiser": "M4 15h4v-1.5h3V11h2.5v2.5H16V11h1V7h1v4h1.5v2.5H25v1H22v.5l7-.5-3 4H6zM24 2h2.4v5H30v2h-6z",
  "heavy cruiser":
    "M0 14h5v-1H1.5v-1.2H9V10h3V6h3v4h1.5V6h1V2h1.2v4H21v4h2.5v1.8H30V13h-4v1l6-.5L28.5 19h-26z" +
    "M24 1h2.2v2.7h2.6V1H31v7.5h-2.2V5.6h-2.6v2.9H24z",
  "escort carrier": "M5 12h22v2H5zM7 14.7h18L22.5 18.5H9zM20 9h2.5v3H20zM25 1.5h6v1.7h-3.8v1.2h3V6h-3v1.3H31V9h-6z",
  "large carrier":
    "M0 10h19V5h2V1h1.3v4H27v5h5v2.5H0zM1 13.2h30L28 19.5H3.5z" +
    "M1 5.5h1.5l1 1.3H8.5v2H1.5zM10 5.5h1.5l1 1.3h5v2h-7zM5.5 1H7l1 1.3h5v2H6z",
  spy:
    "M12 1.5l4 .8 4-.8 1.3 5L26 7.3v1.2H6V7.3l4.7-.8zM11 9.5h10l-.7 2.7h-3L16 10.8l-1.3 1.4h-3z" +
    "M6 20l2.5-4.5L8 12.5l8 4.5 8-4.5-.5 3L26 20z",
  "spy plane":
    "M16 0l1.1 2v1.5L31.5 4.5V6.2L17 7l-.3 2.5 3 .5v1.2h-7.4V10l3-.5L15 7 .5 6.2V4.5l14.4-1V2z" +
    "M8.5 16c4-5 11-5 15 0-4 5-11 5-15 0zM16 13.7a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6z",
  pillbox: "M2 18h3v-4C5 8 10 5 16 5s11 3 11 9v4h3v1.8H2zM10 10.5v2.6h12v-2.6z",
  fortress:
    "M2 19.5V3h2.4v2h1.8V3h2.4v6h2.2V7h2.4v2h1.6V7h2.4v2h1.6V7h2.4v2h2.2V3h2.4v2h1.8V3H30v16.5H19V15a3 3 0 0 0-6 0v4.5z",
  "shore battery":
    "M1 19.5V15h3.5C4.5 10 7 7.5 11 7.5c2 0 3.3.6 4.3 1.5L30 3.5l.7 2-13.7 6c.3 1 .5 2.2.5 3.5H20v4.5z" +
    "M21.5 17c2-2 3 1 5-.5s3 .5 4.5 0v1.5c-1.5.7-2.5-1.3-4.5 0s-3-1.5-5 .5z",
  "land mine":
    "M4 13l3-3.5h5.5V7H15V4.5h2V7h2.5v2.5H25l3 3.5v3H4zM1 17h30v1.6H1zM8 3l3 2.5-.8 1L7.2 4zM24 3l.8 1-3 2.5-.8-1z",
  "naval mine":
    "M16 3.5a6.5 6.5 0 0 1 0 13 6.5 6.5 0 0 1 0-13zM15 .5h2V4h-2zM15 16h2v3.5h-2zM6.5 9H10v2H6.5zM22 9h3.5v2H22z" +
    "M8.6 4 10 2.6 12.5 5 11 6.5zM22 2.6 23.4 4 21 6.5 19.5 5zM11 13.5l1.5 1.5-2.5 2.4L8.6 16zM21 13.5l2.4 2.5-1.4 1.4-2.5-2.4z",
  "cargo plane":
    "M.5 2H4l4 5h16c4 0 7.5 2.5 7.5 5.5 0 2-2 3-5 3H12L2.5 10zM13 9.3v4h4v-4zm5.5 0v4h4v-4z" +
    "M12 4.5h12v1.8H12zM14 16.2h3v2.3h-3zm10 0h3v2.3h-3z",
  crate: "M7 1h18v18H7zM10.5 3 16 8.5 21.5 3zM9 4.5v11l5.5-5.5zM23 4.5 17.5 10l5.5 5.5zM16 11.5 10.5 17h11z",
  "special move": "M3 16C5 8 12 5 21 5.5V1l9 7-9 7v-4.5C14 10 9 12 6 18z",
  saboteur: MASK,
  "espionage agent": MASK,
};

/** What other maps call the same types, in small letters and nothing else. */
const ALIASES = {
  armour: "tank",
  armor: "tank",
  aagun: "aa gun",
  antiaircraftgun: "aa gun",
  industrialcomplex: "factory",
  sub: "submarine",
  aircraftcarrier: "carrier",
  regularcarrier: "carrier",
  bunker: "pillbox",
};
const KNOWN = new Map([
  ...Object.keys(PATHS).map((name) => /** @type {const} */ ([name.replace(" ", ""), name])),
  ...Object.entries(ALIASES),
]);

/** Narrow signs for a type that has no silhouette, by what it does. Its initials stand beside the sign. */
const SIGNS = {
  factory: "M0 18V9l4-3v3l4-3V2h3.5v16z",
  flak: "M6 1l4.5 7H7.5v6H11v4H1v-4h3.5V8h-3z",
  tower: "M1 2h2.5v2.5h1.3V2h2.4v2.5h1.3V2H11v5L9.5 8.5V15H11v3H1v-3h1.5V8.5L1 7z",
  gun: "M1 9.5 10 2l2 2.5-6 6zM5.5 10.5a4 4 0 1 1 0 8 4 4 0 0 1 0-8z",
  swift: "M0 3h3l3.5 7L3 17H0l3.5-7zM5.5 3h3L12 10l-3.5 7h-3L9 10z",
  shield: "M.5 3.5 6 2l5.5 1.5V10c0 4-2.5 6.5-5.5 8C3 16.5.5 14 .5 10z",
  bomb: "M2 1l4 2 4-2v5L8.5 7C12 11 10 17 6 19 2 17 0 11 3.5 7L2 6z",
  wings: "M6 1l1.3 2.5V7L12 11v2l-4.7-1.5V15L9.5 17v1.5L6 17.5l-3.5 1V17l2.2-2v-3.5L0 13v-2l4.7-4V3.5z",
  diver: "M4 2h5v2.5H6.5V9H9c4 0 4 7 0 7H3c-4 0-4-7 0-7h1z",
  deck: "M0 9h7V4h3v5h2v2.5H0zM1 12.5h10L9 18H3z",
  hold: "M1.5 7h4v4h-4zM6.5 7h4v4h-4zM4 2h4v4H4zM0 12h12l-2.5 6h-7z",
  sail: "M5.5 1 11 11.5H5.5zM4.5 4v7.5H1zM0 13h12l-2.5 5h-7z",
};

/** @param {UnitType} kind */
function signOf({ domain, traits, move, hold, deck }) {
  const has = (/** @type {string} */ trait) => traits.includes(trait);
  if (domain === "air") return has("raids") ? SIGNS.bomb : SIGNS.wings;
  if (domain === "sea")
    return has("submerges") || has("hidden") ? SIGNS.diver : deck ? SIGNS.deck : hold ? SIGNS.hold : SIGNS.sail;
  if (has("factory")) return SIGNS.factory;
  if (has("anti-air")) return SIGNS.flak;
  return !move ? SIGNS.tower : has("supports") ? SIGNS.gun : move > 1 ? SIGNS.swift : SIGNS.shield;
}

/**
 * Two characters of the name that no other type has taken: its initials if it has two words.
 * @param {string} name
 * @param {Set<string>} taken
 */
function initials(name, taken) {
  const words = (name.match(/[\p{L}\p{N}]+/gu) ?? ["?"]).map((word) => [...word]);
  const [first, ...rest] = words.flat();
  const seconds = [
    ...words
      .slice(1)
      .map(([letter]) => letter.toUpperCase())
      .reverse(),
    ...rest,
    ..."23456789",
  ];
  const pairs = (rest.length ? seconds : ["", ...seconds]).map((second) => first.toUpperCase() + second);
  const found = pairs.find((pair) => !taken.has(pair.toLowerCase())) ?? pairs[0];
  taken.add(found.toLowerCase());
  return found;
}

/** @typedef {{path: string, letters?: string}} Picture */

/** @type {WeakMap<Facts, Map<string, Picture>>} */
const pictures = new WeakMap();

/**
 * No two types share a picture: where two names mean the same silhouette, the second gets a sign.
 * @param {Facts} facts
 */
function picturesOf({ unit_types: types }) {
  const taken = new Set(types.map(({ name }) => name).filter((name) => Object.hasOwn(PATHS, name)));
  const lettered = new Set();
  /** @type {(kind: UnitType) => Picture} */
  const picture = (kind) => {
    const known = KNOWN.get(kind.name.toLowerCase().replace(/[ _.-]/g, ""));
    if (!known || (known !== kind.name && taken.has(known)))
      return { path: signOf(kind), letters: initials(kind.name, lettered) };
    taken.add(known);
    return { path: PATHS[known] };
  };
  return new Map(types.map((kind) => [kind.name, picture(kind)]));
}

const GENERIC = "M16 1l10 9-10 9-10-9zm0 5.5L12 10l4 3.5 4-3.5z";

/** @param {string} name */
export const iconPath = (name) => (Object.hasOwn(PATHS, name) ? PATHS[name] : GENERIC);

const LETTERS = {
  x: 13,
  y: 16.5,
  "font-family": "Oswald, sans-serif",
  "font-size": 16,
  "font-weight": 500,
  "letter-spacing": 0,
};

/**
 * The attributes of the `<text>` that holds a picture's letters. Wide ones are squeezed.
 * @param {string} letters
 */
export const lettering = (letters) =>
  /[MWmw]|[^ -~]/.test(letters) ? { ...LETTERS, textLength: 18, lengthAdjust: "spacingAndGlyphs" } : LETTERS;

/**
 * What stands for a unit type, within `ICON_BOX`. It takes the colour of the text around it.
 * @param {string} type
 * @param {Facts} [facts] not needed for the bundled types, or for what is not a unit
 * @returns {Picture}
 */
export function pictureOf(type, facts) {
  if (facts && !pictures.has(facts)) pictures.set(facts, picturesOf(facts));
  return (facts && pictures.get(facts)?.get(type)) ?? { path: iconPath(type) };
}
