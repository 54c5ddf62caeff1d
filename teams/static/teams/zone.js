/** The selected zone: the team's units there, its notes, and what it has seen of the enemy's. */

import { UNOWNED } from "../blindplay/map/survey.js";
import { Emblem, Icon } from "../blindplay/pieces.js";
import { html, useLayoutEffect, useRef } from "../blindplay/ui.js";
import { Notes } from "./notes.js";
import { Reports } from "./reports.js";
import { RESERVE } from "./selection.js";
import { Stacks } from "./stacks.js";

/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

const NO_CHOICE = { available: [], chosen: [], choose: () => {} };

/** @param {{table: Table, selection: Selection, zone: string}} props */
export function Zone({ table, selection, zone }) {
  const { facts, view } = table;
  const { past } = table.memory;
  const { position } = past ?? table;
  const { kind, value, city } = facts.zones[zone];
  const owner = facts.powers.find(({ name }) => name === position.owners[zone]);
  const units = Object.values(position.units).filter((unit) => unit.zone === zone);
  const hidden = facts.fog && (kind === "sea" ? !units.length : !!owner && owner.team !== view.team);
  const enemies = Object.values(position.enemies ?? {}).filter((unit) => unit.zone === zone);
  const about = [
    owner?.name ?? UNOWNED[kind],
    value > 0 && `${value} IPC${value > 1 ? "s" : ""}`,
    city && `victory city ${city}`,
    hidden && position.factories.includes(zone) && "factory seen",
    !past && table.prompt?.closed.includes(zone) && "closed for now",
  ];
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // While moving, the zone is what matters. Any other question keeps the top of the panel.
    if (table.prompt?.shape === "route") element.current?.scrollIntoView({ block: "start" });
  }, [zone]);
  return html`<section class="zone" aria-label="Zone" ref=${element}>
    <header>
      <h2>${owner && html`<${Emblem} facts=${facts} power=${owner.name} />`}${zone}</h2>
      <button class="quiet" aria-label="Close ${zone}" onClick=${() => selection.inspect(null)}>✕</button>
    </header>
    <p class="muted">${about.filter(Boolean).join(" · ")}</p>
    ${facts.fog && position.contacts.includes(zone) && html`<p class="alert warning">An enemy fleet is here.</p>`}
    ${position.fixtures.filter(({ between }) => between?.includes(zone)).map(({ type, text }) => html`<p><${Icon} facts=${facts} type=${type} /> ${text}</p>`)}
    ${past ? html`<${Stacks} table=${{ facts, position }} units=${units} choice=${NO_CHOICE} />` : html`<${Forces} table=${table} selection=${selection} zone=${zone} />`}
    ${enemies.length > 0 && html`<h3>The enemy</h3><${Stacks} table=${{ facts, position }} units=${enemies} choice=${NO_CHOICE} />`}
    <${Notes} key=${zone} table=${table} zone=${zone} />
    <${Reports} table=${table} zone=${zone} hidden=${hidden} />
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
  const choice = active ? { available, chosen, choose } : NO_CHOICE;
  const steer = html`<button aria-pressed=${selection.steering} disabled=${!chosen.length} onClick=${selection.toggleSteering}>
    Steer
  </button>`;
  return html`<div class="forces">
    ${
      active &&
      html`<div class="tools">
        <button aria-keyshortcuts="A" disabled=${chosen.length === available.length} onClick=${() => choose(available)}>All</button>
        <button disabled=${!chosen.length} onClick=${() => choose([])}>None</button>
        ${!selection.placing && steer}
      </div>`
    }
    <${Stacks} table=${table} units=${units} choice=${choice} />
    ${active && selection.hints.offers.map((offer) => html`<button class="offer" onClick=${() => selection.take(offer)}>${offer.label}</button>`)}
  </div>`;
}
