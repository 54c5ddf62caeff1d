/** The board game on the public screen: who owns what. */

import { MapView } from "../../blindplay/map/view.js";
import { Emblem } from "../../blindplay/pieces.js";
import { goalsOf, places } from "../../blindplay/powers.js";
import { html, useMemo, useRef } from "../../blindplay/ui.js";

/** @import { Board } from "../../blindplay/map/view.js" */
/** @import { Facts } from "../../blindplay/types.js" */

/**
 * @typedef {import("./bulletin.js").Bulletin & {
 *   moving: string | null, owners: Record<string, string>, powers: Record<string, {income: number, cities: string[]}>
 * }} Bulletin
 */

/** Nobody scrolls a projector, so with more teams than this each gets two lines. */
const IN_FULL = 3;

/** @type {(facts: Facts, bulletin: Bulletin) => string | undefined} */
export const mover = (facts, { moving }) => facts.powers.find((power) => power.name === moving)?.team;

/** @param {{facts: Facts, bulletin: Bulletin}} props */
export function Headline({ facts, bulletin: { date, moving } }) {
  if (!moving) return html`<b>${date.label}</b>`;
  return html`<span>Round ${date.round}</span> <b><${Emblem} facts=${facts} power=${moving} />${moving}</b>`;
}

/** @param {{board: Board, bulletin: Bulletin}} props */
export function Picture({ board, bulletin: { owners } }) {
  const map = useRef(null);
  const scene = useMemo(
    () => ({ position: { owners, units: {}, contacts: [], factories: [] } }),
    [JSON.stringify(owners)],
  );
  return html`<${MapView} board=${board} scene=${scene} selected=${null} handle=${map} />`;
}

/** @param {{facts: Facts, bulletin: Bulletin, team: string}} props */
export function Team({ facts, bulletin: { powers, owners, moving, result }, team }) {
  const own = facts.powers.filter((power) => power.team === team).map((power) => ({ ...power, ...powers[power.name] }));
  const total = own.reduce((sum, { income }) => sum + income, 0);
  if (Object.keys(facts.teams).length > IN_FULL) {
    const [goal] = goalsOf(facts, owners, team);
    const moves = !result && own.some(({ name }) => name === moving);
    return html`<section class="brief ${moves ? "moving" : ""}" data-seat=${team} aria-label=${facts.teams[team]}>
      <h2>${own.map(({ name }) => html`<${Emblem} facts=${facts} power=${name} />`)}${facts.teams[team]}</h2>
      <b>${total}</b>
      ${goal && html`<small>${goal.score} of ${goal.need} ${goal.title.toLowerCase()}</small>`} <small>income</small>
    </section>`;
  }
  return html`<section data-seat=${team} aria-label=${facts.teams[team]}>
    <table>
      <thead>
        <tr><th><h2>${facts.teams[team]}</h2></th><th>Income</th></tr>
      </thead>
      <tbody>
        ${own.map(
          ({ name, income, led_by, idle }) => html`<tr class=${name === moving && !result ? "moving" : ""}>
            <th scope="row"><${Emblem} facts=${facts} power=${name} />${name}</th>
            <td>${led_by || idle ? "–" : income}</td>
          </tr>`,
        )}
        <tr><th scope="row" class="muted">In all</th><td><b>${total}</b></td></tr>
      </tbody>
    </table>
    ${goalsOf(facts, owners, team).map(
      (goal) => html`<p class="cities">
        <meter max=${goal.need} value=${goal.score} aria-hidden="true"></meter>
        <span><b>${goal.score}</b> of ${goal.need} ${goal.title.toLowerCase()}</span>
        <small>${places(facts, goal)
          .map(({ name }) => name)
          .sort()
          .join(", ")}</small>
      </p>`,
    )}
  </section>`;
}
