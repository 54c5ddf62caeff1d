/** The selected zone: the team's units there, and what it has seen of the enemy's. */

import { config } from "../blindplay/api.js";
import { gradeName } from "../blindplay/map/survey.js";
import { Tally } from "../blindplay/tally.js";
import { html, useLayoutEffect, useRef } from "../blindplay/ui.js";
import { RESERVE } from "./selection.js";
import { Stacks } from "./stacks.js";

/** @import { Facts, Sighting } from "../blindplay/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/** @param {{table: Table, selection: Selection, zone: string}} props */
export function Zone({ table, selection, zone }) {
  const { facts, view, position } = table;
  const { kind, value, city } = facts.zones[zone];
  const owner = facts.powers.find(({ name }) => name === position.owners[zone]);
  const sightings = view.sightings.filter((sighting) => sighting.zone === zone);
  const hidden = kind === "sea" || (owner && owner.team !== view.team);
  const about = [
    kind === "impassable" ? "Impassable" : owner?.name,
    value > 0 && `${value} IPC${value > 1 ? "s" : ""}`,
    city && `victory city ${city}`,
    hidden && position.factories.includes(zone) && "factory seen",
    table.prompt?.closed.includes(zone) && "closed for now",
  ];
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // While moving, the zone is what matters. Any other question keeps the top of the panel.
    if (table.prompt?.shape === "route") element.current?.scrollIntoView({ block: "start" });
  }, [zone]);
  return html`<section class="zone" aria-label="Zone" ref=${element}>
    <header>
      <h2>${zone}</h2>
      <button class="quiet" aria-label="Close ${zone}" onClick=${() => selection.inspect(null)}>✕</button>
    </header>
    <p class="muted">${about.filter(Boolean).join(" · ")}</p>
    ${position.contacts.includes(zone) && html`<p class="alert warning">An enemy fleet is here.</p>`}
    <${Forces} table=${table} selection=${selection} zone=${zone} />
    ${(hidden || sightings.length > 0) && html`<h3>Enemy, as last seen</h3>`}
    ${hidden && !sightings.length && html`<p class="muted">Nothing has been reported here.</p>`}
    ${sightings.map((sighting) => html`<${Report} facts=${facts} sighting=${sighting} />`)}
    ${sightings.length > 0 && html`<a href="${config.links.inbox}?${new URLSearchParams({ zone })}">All reports on ${zone}</a>`}
  </section>`;
}

/**
 * The team's units in one zone or in the reserve, and what the selected ones can do without moving.
 * @param {{table: Table, selection: Selection, zone: string}} props
 */
export function Forces({ table, selection, zone }) {
  const units = Object.values(table.position.units).filter((unit) => unit.zone === zone);
  const active = selection.placing === (zone === RESERVE) && selection.available.length > 0;
  const { available, units: chosen, select: choose } = selection;
  const choice = active ? { available, chosen, choose } : { available: [], chosen: [], choose };
  const steer = html`<button aria-pressed=${selection.steering} disabled=${!chosen.length} onClick=${selection.toggleSteering}>
    Steer
  </button>`;
  return html`<div class="forces">
    ${
      active &&
      html`<div class="tools">
        <button disabled=${chosen.length === available.length} onClick=${() => choose(available)}>All</button>
        <button disabled=${!chosen.length} onClick=${() => choose([])}>None</button>
        ${!selection.placing && steer}
      </div>`
    }
    <${Stacks} table=${table} units=${units} choice=${choice} />
    ${active && selection.hints.offers.map((offer) => html`<button class="offer" onClick=${() => selection.take(offer)}>${offer.label}</button>`)}
  </div>`;
}

/** @param {{facts: Facts, sighting: Sighting}} props */
export function Report({ facts, sighting }) {
  const { grade, source, date, units, text } = sighting;
  return html`<div class="sighting ${grade}">
    <p>
      <b class="caps">${gradeName(grade)}</b> <small>${[...new Set([date.label, source])].join(" · ")}</small>
    </p>
    ${units.length ? html`<${Tally} facts=${facts} units=${units} />` : html`<p>${text || "Seen empty."}</p>`}
  </div>`;
}
