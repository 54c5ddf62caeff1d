/** The skirmish's part of the replay. */

export { MapView, MistakeKey } from "../../blindplay/hexes/map.js";
export { linesOf } from "../../blindplay/hexes/words.js";

/** @param {import("./scenes.js").Arrow} move */
export const arrowOf = ({ path, text }) => ({ path, kind: /\battacks?\b/.test(text) ? "attack" : "move" });

/** Both sides play in every turn. */
export const emblemOf = () => null;
