/** One zone as it is, and as each team believes it to be. */

import { Battle } from "../../blindplay/battle.js";
import { groupBy } from "../../blindplay/group.js";
import { gradeName, ground, survey } from "../../blindplay/map/survey.js";
import { Tally } from "../../blindplay/tally.js";
import { html } from "../../blindplay/ui.js";

/** @import { Counter, Survey } from "../../blindplay/map/survey.js" */
/** @import { Facts, Sighting, Truth, View } from "../../blindplay/types.js" */

/** @param {{facts: Facts, truth: Truth, views: View[], zone?: string}} props */
export function Zone({ facts, truth, views, zone }) {
  if (!zone) {
    return html`<section class="zone" aria-label="Zone">
      <h2>Zone</h2>
      <p class="muted">Click a zone on either map to compare what is there with what each team knows.</p>
    </section>`;
  }
  const { battle } = truth.position;
  const { owner, counters } = /** @type {Survey} */ (survey(truth, facts).get(zone));
  const holder = facts.powers.find(({ name }) => name === owner)?.team;
  const outsiders = facts.zones[zone].kind === "impassable" ? [] : views.filter(({ team }) => team !== holder);
  return html`<section class="zone" aria-label="Zone" tabindex="0">
    <h2>${zone}</h2>
    <p class="muted">${ground(zone, owner, facts)}</p>
    ${[...groupBy(counters, ({ power }) => power)].map(
      ([power, own]) => html`<h3>${power}</h3><${Tally} facts=${facts} units=${own.map(exactly)} />`,
    )}
    ${!counters.length && html`<p>No units.</p>`}
    ${battle?.zone === zone && html`<${Battle} facts=${facts} account=${battle} brief />`}
    ${outsiders.map(({ team, sightings }) => {
      const here = sightings.filter((sighting) => sighting.zone === zone);
      return html`<div class="belief" data-seat=${team}>
        <h3>Known to the ${facts.teams[team]}</h3>
        ${here.length ? here.map((sighting) => html`<${Seen} facts=${facts} sighting=${sighting} />`) : html`<p>Never seen.</p>`}
      </div>`;
    })}
  </section>`;
}

/** @param {Counter} counter */
function exactly({ power, type, units, cargo, damaged }) {
  const note = [cargo && "aboard", damaged && "damaged"].filter(Boolean).join(", ");
  return { power, type, low: units.length, high: units.length, note };
}

/** @param {{facts: Facts, sighting: Sighting}} props */
function Seen({ facts, sighting: { grade, date, units, text } }) {
  return html`<small>${gradeName(grade)} · ${date.label}</small>
    ${units.length ? html`<${Tally} facts=${facts} units=${units} />` : html`<p>${text}</p>`}`;
}
