/** The unit in hand with all that it can do, or else what is known of the chosen hex. */

import { bearing, FACINGS } from "../../blindplay/hexes/grid.js";
import { Stats, UnitLine } from "../../blindplay/hexes/parts.js";
import { groundOf, stateOf } from "../../blindplay/hexes/words.js";
import { html } from "../../blindplay/ui.js";
import { FireOrders } from "./forces.js";
import { Offers } from "./offers.js";

/** @import { Props } from "./field.js" */

/** @param {Props} props */
export function Chosen({ table, hand }) {
  const id = hand.unit ?? hand.placed;
  return id && hand.find(id)
    ? html`<${Unit} table=${table} hand=${hand} id=${id} />`
    : html`<${Hex} table=${table} hand=${hand} />`;
}

/** @param {Props & {id: string}} props */
function Unit({ table, hand, id }) {
  const { facts, position, preview } = table;
  const unit = hand.find(id);
  const card = position.cards[unit.team][unit.card];
  const mobile = !hand.placing && hand.hints.reachable.length > 0;
  const speed = mobile && `${preview?.moves[id]} to move`;
  const note = [unit.hex, speed, stateOf(unit)].filter(Boolean).join(" · ");
  const others = Object.values(position.units).filter((other) => other.hex && other.hex === unit.hex && other !== unit);
  return html`<section class="unit" aria-label="Unit">
    <div class="unit-line"><${UnitLine} facts=${facts} position=${position} unit=${unit} note=${note} /></div>
    <${Offers} table=${table} hand=${hand} offers=${hand.placing ? [] : hand.actions} keyed=${!hand.menu} />
    <${Compass} table=${table} hand=${hand} />
    ${mobile && html`<${Route} hand=${hand} />`}
    <${Stats} facts=${facts} card=${card} />
    ${
      others.length > 0 &&
      html`<div class="reserve" role="group" aria-label="In the same hex">
      ${others.map((other) => html`<button class="unit-line" onClick=${() => hand.hold(other.id)}><${UnitLine} facts=${facts} position=${position} unit=${other} /></button>`)}
    </div>`
    }
    ${id in position.units && !hand.placing && html`<${FireOrders} table=${table} unit=${id} />`}
  </section>`;
}

/** @param {Props} props */
function Compass({ hand }) {
  const { turning } = hand;
  if (!turning) return null;
  return html`<div class="compass" role="group" aria-label="Facing of the ${turning.card}">
    <small>${turning.id === (hand.unit ?? turning.id) ? "Facing" : turning.card}</small>
    ${FACINGS.map(
      (
        facing,
      ) => html`<button aria-label="Face ${facing}" title="Face ${facing}" aria-pressed=${facing === turning.facing} onClick=${() => hand.face(facing)}>
        <svg viewBox="-9 -9 18 18" aria-hidden="true"><path transform="rotate(${bearing(facing)})" d="M0-8l6 8H2v7h-4V0h-4z" /></svg>
      </button>`,
    )}
    <button hidden aria-keyshortcuts="[" onClick=${() => hand.turn(-1)}></button>
    <button hidden aria-keyshortcuts="]" onClick=${() => hand.turn(1)}></button>
  </div>`;
}

/** @param {Pick<Props, "hand">} props */
function Route({ hand }) {
  const { via, halt } = hand;
  return html`<div class="route">
    <label><input type="checkbox" checked=${halt} onChange=${() => hand.set({ halt: !halt })} /> Halt on sighting</label>
    <button aria-keyshortcuts=${via?.length ? undefined : "V"} onClick=${() => hand.set({ via: via ? null : [], menu: null, refusal: "" })}>
      ${via ? "Cancel the route" : "Choose the route"}
    </button>
  </div>`;
}

/** @param {Props} props */
function Hex({ table: { facts, position, view }, hand: { hex } }) {
  if (!hex) return null;
  const obstacles = position.obstacles.filter(({ across }) => across === hex);
  const here = [...position.enemies, ...position.markers, ...position.obstacles].filter((each) => each.hex === hex);
  return html`<section class="unit" aria-label="Hex">
    <h2>${hex}</h2>
    <p class="muted">${groundOf(facts, { position, team: view.team }, hex)}</p>
    ${[...here, ...obstacles].map(
      (unit) => html`<div>
        <div class="unit-line"><${UnitLine} facts=${facts} position=${position} unit=${unit} /></div>
        <${Stats} facts=${facts} card=${position.cards[unit.team][unit.card]} />
      </div>`,
    )}
  </section>`;
}
