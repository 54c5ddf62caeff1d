/** The powers' standing: public production and victory cities, and the money and technology that the team knows of. */

import { counted, Emblem } from "../blindplay/pieces.js";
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
      const cities = powers.flatMap((power) => held(table, power)).filter((zone) => facts.zones[zone].city);
      return html`<section class="powers" aria-label=${name} data-seat=${team}>
        <table>
          <thead>
            <tr><th><h2>${name}</h2></th><th>Income</th><th>IPCs</th></tr>
          </thead>
          <tbody>
            ${powers.map((power) => html`<${Row} table=${table} power=${power} />`)}
          </tbody>
        </table>
        <p class="cities">
          <span>Victory cities: <b>${cities.length}</b> of the ${facts.cities_to_win} needed</span>
          ${cities.map((zone) => html`<button class="link" onClick=${() => locate(zone)}>${facts.zones[zone].city}</button>`)}
        </p>
      </section>`;
    })}
    ${!view.result && html`<p class="muted">Enemy treasuries are secret. So is a technology, until it shows in a battle.</p>`}
  </div>`;
}

/** @param {{table: Table, power: Power}} props */
function Row({ table, power }) {
  const { facts } = table;
  const { treasuries, enemy_technologies, units } = table.view.position;
  const treasury = treasuries[power.name];
  const technologies = treasury?.technologies ?? enemy_technologies[power.name] ?? [];
  const bought = Object.values(units).filter((unit) => unit.zone === RESERVE && unit.power === power.name);
  const toPlace = [...new Set(bought.map(({ type }) => type))].map((type) =>
    counted(facts, type, bought.filter((unit) => unit.type === type).length),
  );
  return html`<tr>
    <th scope="row">
      <${Emblem} facts=${facts} power=${power.name} />${power.name}
      ${technologies.map((name) => html`<small>${name}: ${facts.technologies.find((known) => known.name === name)?.effect}</small>`)}
      ${treasury?.developed && html`<small>${treasury.developed}, from the end of this turn</small>`}
      ${toPlace.length > 0 && html`<small>To place: ${toPlace.join(", ")}</small>`}
    </th>
    <td>${held(table, power).reduce((sum, zone) => sum + facts.zones[zone].value, 0)}</td>
    <td>${treasury?.ipcs ?? html`<span class="muted" title="Secret">?</span>`}</td>
  </tr>`;
}

/** @type {(table: Table, power: Power) => string[]} */
const held = ({ view }, power) =>
  Object.keys(view.position.owners).filter((zone) => view.position.owners[zone] === power.name);
