/** A replay as the server sends it, and the scenes of its turns. The names are those of the Python types. */

/** @import { Drawing } from "../../blindplay/map/drawing.js" */
/** @import { Scene } from "../../blindplay/map/survey.js" */
/** @import { Facts, GameDate } from "../../blindplay/types.js" */

/**
 * @typedef {{team: string, phase: string, text: string, path: string[]}} Arrow
 * @typedef {{date: GameDate, scene: object, moves: Arrow[]}} Frame
 * @typedef {{title: string, meaning: string, values: Record<string, number[]>}} Chart
 * @typedef {{date: GameDate, phase: string, text: string, undone: boolean}} Deed
 *
 * @typedef {object} Story
 * @property {number} turn an index into the turns
 * @property {string} title
 * @property {string} text
 * @property {string | null} hidden_from
 * @property {string | null} zone
 * @property {number | null} rank from 1, among the best of the game
 *
 * @typedef {object} Replay
 * @property {string} name
 * @property {string} family
 * @property {Facts} facts
 * @property {Drawing | null} drawing
 * @property {{winners: string[], text: string, seed: string, stirs: Record<string, string>}} result
 * @property {Frame[]} turns
 * @property {Story[]} stories
 * @property {Chart[]} charts
 * @property {Deed[]} interventions
 * @property {{fingerprint: string, seeded: number, real: number}} dice
 *
 * @typedef {{truth: Scene, beliefs: Record<string, Scene>}} Scenes
 */

/**
 * @param {Frame[]} turns
 * @returns {Scenes[]}
 */
export function scenesOf(turns) {
  /** @type {{truth: any, beliefs: Record<string, any>}} */
  let whole;
  return turns.map(({ date, scene }) => {
    whole = patched(whole, scene);
    const beliefs = Object.entries(whole.beliefs).map(([team, belief]) => [
      team,
      { ...belief, team, date, sightings: Object.values(belief.sightings).flat() },
    ]);
    return { truth: { position: whole.truth }, beliefs: Object.fromEntries(beliefs) };
  });
}

/**
 * Applies a JSON merge patch (RFC 7396), sharing with the target all that is unchanged.
 * @param {any} target
 * @param {any} patch
 * @returns {any}
 */
function patched(target, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = patched(result[key], value);
  }
  return result;
}
