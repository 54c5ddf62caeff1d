/** Cards, units and attacks, as the panels of every screen show them. */

import { Die } from "../battle.js";
import { groupBy } from "../group.js";
import { html } from "../ui.js";
import { Token } from "./counters.js";
import { defenceOf, diceOf, spoken, stateOf } from "./words.js";

/** @import { Aim, Briefing, Card, Contact, Fire, Situation } from "./types.js" */

/** @param {{facts: Briefing, card: Card}} props */
export function Stats({ facts, card }) {
  const figures = {
    Defence: defenceOf(card),
    Speed: card.type === "aircraft" ? "–" : card.speed,
    Soldiers: diceOf(card.vs_soldier),
    Vehicles: diceOf(card.vs_vehicle),
  };
  return html`${
    card.type !== "obstacle" &&
    html`<dl class="stats">${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`
  }
  ${card.abilities.map((ability) => {
    const [name, level] = ability.split(":");
    return html`<p class="ability"><b>${spoken(ability)}</b> ${facts.abilities[name].replace(/\bN\b/, level)}</p>`;
  })}`;
}

/** @param {{facts: Briefing, position: Situation, unit: Contact, note?: string}} props */
export function UnitLine({ facts, position, unit, note = stateOf(unit) }) {
  return html`<${Token} facts=${facts} unit=${unit} card=${position.cards[unit.team][unit.card]} />
    <span class="unit-name">${unit.card} <small>${note}</small></span>`;
}

/** @type {(aim: Aim) => string} */
export const aimOf = ({ range, band, dice, needs, defence, rear, cover }) =>
  `Range ${range} (${band}) · ${dice} dice at ${needs}+ · ${rear ? "rear " : ""}defence ${defence}${cover ? ` · cover ${cover}+` : ""}`;

/** @param {{fire: Fire}} props */
export function Volley({ fire: { aim, dice, cover_roll, covered, real } }) {
  return html`<div class="hex-volley">
    <span class="dice">${dice
      .toSorted()
      .reverse()
      .map((face) => html`<${Die} face=${face} hit=${face >= aim.needs} />`)}</span>
    ${cover_roll && html`<span class="dice"><small>Cover ${covered ? "held" : "failed"}</small><${Die} face=${cover_roll} hit=${false} /></span>`}
    <small>${aimOf(aim)}${real && " · real dice"}</small>
  </div>`;
}

/** @param {string[]} cards */
export const counted = (cards) =>
  [...groupBy(cards, (card) => card)]
    .map(([card, { length }]) => (length > 1 ? `${card} ×${length}` : card))
    .join(", ");
