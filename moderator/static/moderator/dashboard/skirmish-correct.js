/** Correcting a skirmish: changes to its units, gathered and made as one. */

import { FACINGS } from "../../blindplay/hexes/grid.js";
import { UnitLine } from "../../blindplay/hexes/parts.js";
import { html } from "../../blindplay/ui.js";
import { Proposal, typed, useKept } from "./acts.js";
import { ChangeList } from "./change-list.js";

/** @import { Piece } from "../../blindplay/hexes/types.js" */
/** @import { HexDesk } from "./skirmish.js" */

/** @typedef {{set: "unit" | "removed" | "added", unit?: string, [field: string]: any}} Change */

const BLANK = { changes: /** @type {Change[]} */ ([]), reason: "" };

/** @param {HexDesk} props */
export function Correct({ facts, truth, zone: hex, done }) {
  const [{ changes, reason }, keep] = useKept("pieces", BLANK);
  const { position } = truth;
  // Aircraft are in no hex between flights, so they are listed while none is chosen.
  const units = Object.values(position.units).filter((unit) => unit.hex === (hex ?? ""));

  /** @type {(unit: string, change: Partial<Change>) => void} */
  function alter(unit, change) {
    const earlier = changes.find((each) => each.unit === unit && each.set === (change.set ?? "unit"));
    keep({ changes: [...changes.filter((each) => each.unit !== unit), { set: "unit", ...earlier, unit, ...change }] });
  }

  /** @param {Change} change */
  function describe({ set, unit = "", ...fields }) {
    if (set === "added") return `Add ${fields.card} for the ${facts.teams[fields.team]} in ${fields.hex}`;
    const name = `${position.units[unit]?.card ?? unit} in ${position.units[unit]?.hex || "reserve"}`;
    if (set === "removed") return `Remove ${name}`;
    const words = Object.entries(fields).map(([field, value]) =>
      typeof value === "boolean" ? `${value ? "" : "not "}${field}` : `${field} ${value}`,
    );
    return `${name}: ${words.join(", ")}`;
  }

  /** @param {string} chosen */
  const add = (chosen) => keep({ changes: [...changes, { set: "added", ...JSON.parse(chosen), hex }] });
  /** @param {Change} change */
  const drop = (change) => keep({ changes: changes.filter((each) => each !== change) });
  const listed = changes.map((change) => ({ change, text: describe(change) }));

  return html`${hex ? html`<h2>${hex}</h2>` : html`<p class="muted">Click a hex on the map to change its units.</p>`}
    ${units.map((unit) => {
      const wanted = { ...unit, ...changes.find((change) => change.unit === unit.id) };
      return html`<div key=${unit.id} class="piece-editor" role="group" aria-label=${unit.card}>
        <div class="unit-line">
          <${UnitLine} facts=${facts} position=${position} unit=${unit} />
          <button class="quiet danger" onClick=${() => alter(unit.id, { set: "removed" })}>Remove</button>
        </div>
        <${Fields} hexes=${Object.keys(facts.zones)} unit=${wanted} alter=${(/** @type {object} */ change) => alter(unit.id, change)} />
      </div>`;
    })}
    ${
      hex &&
      html`<select key=${changes.length} aria-label="Add a unit" onChange=${typed(add)}>
      <option value="">Add a unit…</option>
      ${Object.entries(position.cards).map(
        ([team, cards]) => html`<optgroup label=${facts.teams[team]}>
          ${Object.values(cards)
            .filter(({ type }) => type !== "obstacle")
            .map(({ name }) => html`<option value=${JSON.stringify({ team, card: name })}>${name}</option>`)}
        </optgroup>`,
      )}
    </select>`
    }
    ${
      changes.length > 0 &&
      html`<${ChangeList} listed=${listed} drop=${drop} clear=${() => keep(BLANK)} />
      <${Proposal}
        facts=${facts}
        truth=${truth}
        body=${{ kind: "skirmish.correct", changes }}
        reason=${{ text: reason, set: (/** @type {string} */ reason) => keep({ reason }) }}
        verb="Make the correction"
        onDone=${() => (keep(BLANK), done("The correction is made."))}
      />`
    }`;
}

/** @param {{hexes: string[], unit: Piece, alter: (change: object) => void}} props */
function Fields({ hexes, unit, alter }) {
  /** @type {(label: string, field: "hex" | "facing" | "hits", values: (string | number)[]) => unknown} */
  const choice = (label, field, values) =>
    html`<label>${label} <select value=${unit[field]} onChange=${typed((text) => alter({ [field]: values.find((value) => `${value}` === text) }))}>
      ${values.map((value) => html`<option>${value}</option>`)}
    </select></label>`;
  /** @type {(label: string, field: "disrupted" | "damaged") => unknown} */
  const tick = (label, field) =>
    html`<label><input type="checkbox" checked=${unit[field]} onChange=${() => alter({ [field]: !unit[field] })} /> ${label}</label>`;
  return html`<div class="fields">
    ${unit.hex && choice("Hex", "hex", hexes)} ${unit.facing && choice("Facing", "facing", FACINGS)} ${choice("Hits", "hits", [0, 1, 2, 3])}
    ${tick("Disrupted", "disrupted")} ${unit.facing && tick("Damaged", "damaged")}
  </div>`;
}
