/** Orders that the server offers, as buttons. An attack shows its dice and its chances. */

import { aimOf, UnitLine } from "../../blindplay/hexes/parts.js";
import { stateOf } from "../../blindplay/hexes/words.js";
import { html, useLayoutEffect, useRef } from "../../blindplay/ui.js";
import { percent } from "../../blindplay/wording.js";
import { Key } from "../keys.js";
import { isShot } from "./hand.js";

/** @import { Option } from "../../blindplay/types.js" */
/** @import { Props } from "./field.js" */

/** @param {Props & {offers: Option[], keyed: boolean}} props */
export function Offers({ table, hand, offers, keyed }) {
  return offers.map((offer, n) => {
    const key = keyed && n < 9 ? `${n + 1}` : undefined;
    return html`<button class="hex-offer" aria-keyshortcuts=${key} onClick=${() => hand.take(offer)}>
      <${Key} name=${key} />${isShot(offer) ? html`<${Attack} table=${table} shot=${offer} />` : offer.label}
    </button>`;
  });
}

/** @param {{table: Props["table"], shot: import("../../blindplay/hexes/types.js").Shot}} props */
function Attack({ table, shot: { orders, aim, chances, label } }) {
  const target = table.position.enemies.find(({ id }) => id === orders[0].target);
  const outcomes = /** @type {const} */ (["disrupted", "damaged", "destroyed"]).filter((outcome) => chances[outcome]);
  return html`<span class="unit-name">
      ${target ? `Attack ${target.card} in ${target.hex}` : label}
      <small>${target && stateOf(target)}</small>
      <small>${aimOf(aim)}</small>
      <small>${outcomes.map((outcome) => `${percent(chances[outcome])} ${outcome}`).join(" · ")}</small>
    </span>
    <span class="chance"><b>${percent(chances.hit)}</b> <small>to hit</small></span>`;
}

/**
 * Asks which of several things a click meant.
 * @param {Props & {spot: {x: number, y: number}}} props
 */
export function Menu({ table, hand, spot }) {
  const { facts, position } = table;
  const { hex, offers, units } = /** @type {NonNullable<typeof hand.menu>} */ (hand.menu);
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const before = /** @type {HTMLElement | null} */ (document.activeElement);
    element.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => before?.focus({ preventScroll: true });
  }, [hex]);
  const style = { "--x": `${spot.x}px`, "--y": `${spot.y}px`, "--rows": offers.length + units.length + 1 };
  return html`<div class="offers panel ${spot.x ? "beside" : ""}" style=${style} role="group" aria-label="Offers" ref=${element}>
    <h3>${hex}</h3>
    <${Offers} table=${table} hand=${hand} offers=${offers} keyed />
    ${units.map(
      (id) => html`<button class="unit-line" onClick=${() => hand.hold(id)}>
        <${UnitLine} facts=${facts} position=${position} unit=${position.units[id]} note="Take this one instead" />
      </button>`,
    )}
    <button class="quiet" onClick=${() => hand.letGo()}>Cancel</button>
  </div>`;
}
