/** The skirmish's part of the replay. */

export { MapView, MistakeKey } from "../../blindplay/hexes/map.js";
export { linesOf } from "../../blindplay/hexes/words.js";

/** By how the order ends, since a card may be called a ground attack car. */
const ATTACK = /: \d+ di[a-z]+ at \d\+[^:]*$/;

/** @param {import("./scenes.js").Arrow} move */
export const arrowOf = ({ path, text }) => ({ path, kind: ATTACK.test(text) ? "attack" : "move" });

/** Both sides play in every turn. */
export const emblemOf = () => null;
