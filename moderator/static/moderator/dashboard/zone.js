/** One zone as it is, and as each team believes it to be. */

import { Battle } from "../../blindplay/battle.js";
import { groupBy } from "../../blindplay/group.js";
import { ground, survey } from "../../blindplay/map/survey.js";
import { Tally } from "../../blindplay/tally.js";
import { html } from "../../blindplay/ui.js";
import { Report } from "../../teams/reports.js";

/** @import { Counter, Survey } from "../../blindplay/map/survey.js" */
/** @import { Desk } from "./dashboard.js" */

/** @param {Desk} props */
export function Zone({ facts, truth, views, zone: selected }) {
  const { battle } = truth.position;
  const zone = selected ?? battle?.zone;
  if (!zone) {
    return html`<section class="zone" aria-label="Zone">
      <h2>Zone</h2>
      <p class="muted">Click a zone on a map to compare what is there with what each team knows.</p>
    </section>`;
  }
  const { owner, counters } = /** @type {Survey} */ (survey({ position: truth.position }, facts).get(zone));
  const holder = facts.powers.find(({ name }) => name === owner)?.team;
  const passable = facts.zones[zone].kind !== "impassable";
  const outsiders = Object.values(views).filter(
    ({ team }) => passable && (team !== holder || truth.mistakes[team][zone]),
  );
  return html`<section class="zone" aria-label="Zone">
    <h2>${zone}</h2>
    <p class="muted">${ground(zone, owner, facts)}</p>
    ${[...groupBy(counters, ({ power }) => power)].map(
      ([power, own]) => html`<h3>${power}</h3><${Tally} facts=${facts} units=${own.map(exactly)} />`,
    )}
    ${!counters.length && html`<p>No units.</p>`}
    ${outsiders.map(({ team, sightings }) => {
      const here = sightings.filter((sighting) => sighting.zone === zone && team !== holder);
      const mistake = truth.mistakes[team][zone];
      return html`<div class="belief" data-seat=${team}>
        <h3>Known to the ${facts.teams[team]}</h3>
        ${here.map((sighting) => html`<${Report} facts=${facts} sighting=${sighting} now=${truth.date} />`)}
        ${!here.length && team !== holder && html`<p>Never seen.</p>`}
        ${mistake && html`<p class="alert warning">${mistake.text}</p>`}
      </div>`;
    })}
    ${battle && html`<h3>Battle in ${battle.zone}</h3><${Battle} facts=${facts} account=${battle} brief />`}
  </section>`;
}

/** @param {Counter} counter */
function exactly({ power, type, units, cargo, damage }) {
  const note = [cargo && "aboard", damage && `${damage} damage`].filter(Boolean).join(", ");
  return { power, type, low: units.length, high: units.length, note };
}
