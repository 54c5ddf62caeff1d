/** Every power's treasury, production, technologies and unplaced units. */

import { groupBy } from "../../blindplay/group.js";
import { counted } from "../../blindplay/pieces.js";
import { goalsOf, hasTurn, income } from "../../blindplay/powers.js";
import { html } from "../../blindplay/ui.js";

/** @import { Facts, Picture, Power } from "../../blindplay/types.js" */

/** @param {{facts: Facts, position: Picture}} props */
export function Powers({ facts, position }) {
  return html`<section class="treasuries" aria-label="Treasuries" tabindex="0">
    <h2>Treasuries</h2>
    <table>
      <thead>
        <tr><th>Power</th><th>IPCs</th><th>Income</th></tr>
      </thead>
      ${Object.entries(facts.teams).map(([team, name]) => {
        const powers = facts.powers.filter((power) => power.team === team);
        const goals = goalsOf(facts, position.owners, team);
        const offBoard = position.fixtures.filter((fixture) => !fixture.between && fixture.team === team);
        return html`<tbody data-seat=${team}>
          <tr>
            <th colspan="3" scope="rowgroup">
              <span class="caps">${name}</span> ${goals.map(({ score, title, need }) => html`<small>${score} ${title.toLowerCase()} of the ${need} needed</small> `)}
            </th>
          </tr>
          ${powers.map((power) => html`<${Row} facts=${facts} position=${position} power=${power} />`)}
          ${offBoard.map(({ text }) => html`<tr><td colspan="3"><small>${text}</small></td></tr>`)}
        </tbody>`;
      })}
    </table>
  </section>`;
}

/** @param {{facts: Facts, position: Picture, power: Power}} props */
function Row({ facts, position, power }) {
  const { ipcs, technologies, developed } = position.treasuries[power.name];
  const reserve = Object.values(position.units).filter((unit) => !unit.zone && unit.power === power.name);
  const toPlace = [...groupBy(reserve, ({ type }) => type)].map(([type, alike]) => counted(facts, type, alike.length));
  const notes = [
    technologies.join(", "),
    developed && `${developed}, from the end of this turn`,
    toPlace.length && `To place: ${toPlace.join(", ")}`,
  ];
  return html`<tr>
    <th scope="row" style=${{ "--power": power.colour }}>
      ${power.name} ${notes.filter(Boolean).map((note) => html`<small>${note}</small>`)}
    </th>
    <td>${hasTurn(power) ? ipcs : "–"}</td>
    <td>${hasTurn(power) ? income(facts, position.owners, power) : "–"}</td>
  </tr>`;
}
