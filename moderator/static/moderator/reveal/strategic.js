/** The board game's part of the replay. */

import { describe, survey } from "../../blindplay/map/survey.js";
import { Emblem } from "../../blindplay/pieces.js";
import { html } from "../../blindplay/ui.js";

export { MistakeKey } from "../../blindplay/map/mistakes.js";
export { MapView } from "../../blindplay/map/view.js";

/** @import { Scene, Survey } from "../../blindplay/map/survey.js" */
/** @import { Facts } from "../../blindplay/types.js" */
/** @import { Arrow } from "./scenes.js" */

/** @type {Record<string, "spy" | "attack" | undefined>} */
const LOOKS = { "Spying Movement": "spy", "Combat Movement": "attack" };

/** @param {Arrow} move */
export const arrowOf = ({ path, phase }) => ({ path, kind: LOOKS[phase.split(" ").slice(-2).join(" ")] });

/** @type {(facts: Facts, scene: Scene, zone: string) => string[]} */
export const linesOf = (facts, scene, zone) =>
  describe(zone, /** @type {Survey} */ (survey(scene, facts).get(zone)), facts).slice(1);

/** @type {(facts: Facts, label: string) => unknown} */
export function emblemOf(facts, label) {
  const power = facts.powers.find(({ name }) => label.endsWith(`, ${name}`))?.name;
  return power && html`<${Emblem} facts=${facts} power=${power} />`;
}
