/** What can be read of the powers from the public facts and who owns what. */

/** @import { Facts, Goal, Power } from "./types.js" */

/** @typedef {Record<string, string>} Owners */

/** @param {Power} power */
export const hasTurn = ({ led_by, idle }) => !led_by && !idle;

/** @param {Facts} facts */
export const turnsInRound = (facts) => facts.powers.filter(hasTurn).length;

/** @type {(facts: Facts, team: string) => string} The powers that nobody plays are of no listed team. */
export const teamName = ({ teams }, team) => (Object.hasOwn(teams, team) ? teams[team] : "Neutrals");

/** @type {(facts: Facts, zones: string[]) => number} */
const worth = (facts, zones) => zones.reduce((sum, zone) => sum + facts.zones[zone].value, 0);

/** @type {(facts: Facts, owners: Owners, power: Power) => number} */
export const income = (facts, owners, { name }) =>
  worth(
    facts,
    Object.keys(owners).filter((zone) => owners[zone] === name),
  );

/**
 * A team's ways to win, or with `power` its objectives, each with the zones that count towards it now.
 * @param {Facts} facts
 * @param {Owners} owners
 * @param {string} team
 * @param {string | null} power
 * @returns {(Goal & {held: string[], score: number})[]}
 */
export function goalsOf(facts, owners, team, power = null) {
  const friends = facts.powers.filter((each) => each.team === team).map(({ name }) => name);
  return facts.goals
    .filter((goal) => goal.team === team && goal.power === power)
    .map((goal) => {
      const held = goal.zones.filter((zone) => friends.includes(owners[zone]));
      return { ...goal, held, score: goal.by_value ? worth(facts, held) : held.length };
    });
}

/**
 * The places that a goal counts, by the names of their cities; none if it sums their values.
 * @param {Facts} facts
 * @param {{held: string[], by_value: boolean}} goal
 */
export const places = (facts, { held, by_value }) =>
  by_value ? [] : held.map((zone) => ({ zone, name: facts.zones[zone].city ?? zone }));
