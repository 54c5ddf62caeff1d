/** The powers' standing: public production and goals, and the money and technology that the team knows of. */

import { groupBy } from "../blindplay/group.js";
import { counted, Emblem, Icon } from "../blindplay/pieces.js";
import { goalsOf, hasTurn, income, places } from "../blindplay/powers.js";
import { html } from "../blindplay/ui.js";
import { RESERVE } from "./selection.js";

/** @import { Power } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/** @param {{table: Table, locate: (zone: string) => void}} props */
export function Powers({ table, locate }) {
  const { facts, view } = table;
  return html`<div class="scroll">
    ${Object.entries(facts.teams).map(([team, name]) => {
      const powers = facts.powers.filter((power) => power.team === team);
      return html`<section class="powers" aria-label=${name} data-seat=${team}>
        <table>
          <thead>
            <tr><th><h2>${name}</h2>${view.computers.includes(team) && html`<small>Played by the computer</small>`}</th><th>Income</th><th>IPCs</th></tr>
          </thead>
          <tbody>
            ${powers.map((power) => html`<${Row} table=${table} power=${power} />`)}
          </tbody>
        </table>
        ${view.position.fixtures
          .filter((fixture) => fixture.team === team && !fixture.between)
          .map(({ type, text }) => html`<p><${Icon} facts=${facts} type=${type} /> ${text}</p>`)}
        ${goalsOf(facts, view.position.owners, team).map(
          (goal) => html`<p class="cities" title=${goal.text}>
            <span>${goal.title}: <b>${goal.score}</b> of the ${goal.need} needed</span>
            ${places(facts, goal).map(({ zone, name }) => html`<button class="link" onClick=${() => locate(zone)}>${name}</button>`)}
          </p>`,
        )}
        ${powers.map((power) => html`<${Objectives} table=${table} power=${power} />`)}
      </section>`;
    })}
    ${facts.fog && !view.result && html`<p class="muted">Enemy treasuries are secret. So is a technology, until it shows in a battle.</p>`}
  </div>`;
}

/** @param {{table: Table, power: Power}} props */
function Row({ table, power }) {
  const { facts, view } = table;
  const { owners, treasuries, enemy_technologies, units, enemies } = view.position;
  const treasury = treasuries[power.name];
  const technologies = treasury?.technologies ?? enemy_technologies[power.name] ?? [];
  const bought = Object.values({ ...units, ...enemies }).filter(
    (unit) => unit.zone === RESERVE && unit.power === power.name,
  );
  const toPlace = [...groupBy(bought, ({ type }) => type)].map(([type, alike]) => counted(facts, type, alike.length));
  const money = html`<td>${income(facts, owners, power)}</td>
    <td>${treasury?.ipcs ?? html`<span class="muted" title="Secret">?</span>`}</td>`;
  return html`<tr>
    <th scope="row">
      <${Emblem} facts=${facts} power=${power.name} />${power.name}
      ${technologies.map((name) => html`<small>${name}: ${facts.technologies.find((known) => known.name === name)?.effect}</small>`)}
      ${treasury?.developed && html`<small>${treasury.developed}, from the end of this turn</small>`}
      ${treasury?.tokens > 0 && html`<small>Research tokens: ${treasury.tokens}</small>`}
      ${toPlace.length > 0 && html`<small>To place: ${toPlace.join(", ")}</small>`}
    </th>
    ${hasTurn(power) ? money : html`<td colspan="2"><small>${power.led_by ? `with ${power.led_by}` : "no turn"}</small></td>`}
  </tr>`;
}

/**
 * Only the land is counted, so an objective with a further condition is never shown as met.
 * @param {{table: Table, power: Power}} props
 */
function Objectives({ table: { facts, view }, power }) {
  const goals = goalsOf(facts, view.position.owners, power.team, power.name);
  if (!goals.length) return null;
  const held = goals.filter(({ score, need }) => score >= need);
  const sure = held.filter(({ proviso }) => !proviso);
  const [least, most] = [sure, held].map((met) => met.reduce((sum, { ipcs }) => sum + ipcs, 0));
  return html`<details class="objectives">
    <summary>${power.name}: objectives <b>+${least}${most > least && ` or +${most}`}</b></summary>
    <ul>
      ${goals.map(
        (goal) => html`<li class=${sure.includes(goal) ? "met" : ""}>
          <span>${goal.text}</span>
          <small>${sure.includes(goal) ? "met" : `${goal.score} of ${goal.need}`}</small> <b>+${goal.ipcs}</b>
        </li>`,
      )}
    </ul>
  </details>`;
}
