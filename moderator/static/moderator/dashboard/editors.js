/** Ways to say what should be different: a zone's steppers, the treasuries, and typed lines. */

import { api, messageOf } from "../../blindplay/api.js";
import { counted, Emblem, Icon } from "../../blindplay/pieces.js";
import { html, useState } from "../../blindplay/ui.js";
import { RESERVE } from "../../teams/selection.js";
import { Stepper } from "../../teams/stacks.js";
import { Trouble, typed, useKept } from "./acts.js";

/** @import { Facts } from "../../blindplay/types.js" */
/** @import { Change, Changes } from "./changes.js" */

const MOST_UNITS = 200;
const MOST_IPCS = 9999;
const MOST_TOKENS = 99;
const EXAMPLE = "Karelia: Germany 3 inf, 1 arm\nsz5: Germany 1 sub\nBelorussia: empty\nGermany: 34 IPCs";

/** @param {{facts: Facts, changes: Changes, zone: string}} props */
export function ZoneEditor({ facts, changes, zone }) {
  const { position } = changes;
  const units = Object.values(position.units).filter((unit) => unit.zone === zone);
  const owner = changes.value({ set: "owner", zone });
  const [chosen, choose] = useState("");
  const power = chosen || owner || units[0]?.power || position.moving || facts.powers[0].name;
  /** @type {(power: string, type: string) => number} */
  const count = (power, type) => changes.value({ set: "units", zone, power, type });
  const kind = facts.zones[zone]?.kind;
  if (kind === "impassable") return html`<h2>${zone}</h2><p class="muted">Impassable.</p>`;

  const types = facts.unit_types.filter(({ domain }) => !kind || kind === "sea" || domain !== "sea");
  if (kind === "sea") types.sort((one, other) => Number(other.domain === "sea") - Number(one.domain === "sea"));
  /** @param {string} power */
  function handOver(power) {
    choose("");
    changes.add([{ set: "owner", zone, power }]);
  }
  return html`<div class="editor-head">
      <h2>${zone === RESERVE ? "Bought, not yet placed" : zone}</h2>
      ${
        (owner || kind === "neutral") &&
        html`<select aria-label="Owner" value=${owner ?? ""} onChange=${typed(handOver)}>
          ${!owner && html`<option value="" disabled>Neutral</option>`}
          ${facts.powers.map(({ name }) => html`<option value=${name}>Held by ${name}</option>`)}
        </select>`
      }
    </div>
    <div class="choices" role="group" aria-label="Whose units">
      ${facts.powers.map(({ name }) => {
        const total = types.reduce((sum, type) => sum + count(name, type.name), 0);
        return html`<button title=${name} aria-pressed=${name === power} onClick=${() => choose(name)}>
          <${Emblem} facts=${facts} power=${name} />
          <span class=${name === power ? "" : "visually-hidden"}>${name}</span> ${total > 0 && html`<b>${total}</b>`}
        </button>`;
      })}
    </div>
    <div class="counts">
      ${types.map(
        ({ name: type }) =>
          html`<${Count}
            facts=${facts}
            type=${type}
            power=${power}
            count=${count(power, type)}
            usual=${changes.present({ set: "units", zone, power, type })}
            set=${(/** @type {number} */ count) => changes.add([{ set: "units", zone, power, type, count }])}
          />`,
      )}
    </div>
    ${units.map(({ id, type, power }) => {
      const { hits = 1, shelter = 0, traits = [] } = facts.unit_types.find(({ name }) => name === type) ?? {};
      const bombed = facts.lasting_damage && traits.includes("factory") && zone !== RESERVE;
      const most = Math.max(hits - 1, zone === RESERVE ? 0 : shelter);
      const damage = changes.value({ set: "damage", unit: id });
      const step = (/** @type {number} */ by) => changes.add([{ set: "damage", unit: id, damage: damage + by }]);
      return (
        (most > 0 || bombed) &&
        html`<div class="count">
          <span>Damage to a ${type} of ${power}</span>
          <${Stepper} name="damage" count=${damage} more=${bombed || damage < most} step=${step} />
        </div>`
      );
    })}
    ${kind === "sea" && html`<${Borders} facts=${facts} changes=${changes} zone=${zone} power=${power} />`}`;
}

/** @param {{facts: Facts, changes: Changes, zone: string, power: string}} props */
function Borders({ facts, changes, zone, power }) {
  const { team } = facts.powers.find(({ name }) => name === power) ?? facts.powers[0];
  // Any one power stands for its team, so that two of them make the same change.
  const { name } = facts.powers.find((each) => each.team === team) ?? facts.powers[0];
  const seas = facts.zones[zone].borders.filter((other) => facts.zones[other].kind === "sea");
  return fixtureTypes(facts, true).map(
    (type) => html`<details class="treasury">
      <summary>Borders with a ${type} of the ${facts.teams[team]}</summary>
      ${seas.map(
        (other) =>
          html`<${Fitted} changes=${changes} label=${other} what=${{ type, power: name, between: [zone, other].sort() }} />`,
      )}
    </details>`,
  );
}

/** @type {(facts: Facts, onBorder: boolean) => string[]} */
const fixtureTypes = ({ fixture_types }, onBorder) =>
  Object.keys(fixture_types).filter((type) => fixture_types[type] === onBorder);

/** @param {{changes: Changes, label: string, what: {type: string, power: string, between?: string[]}}} props */
function Fitted({ changes, label, what }) {
  const present = changes.value({ set: "fixture", ...what });
  const toggle = () => changes.add([{ set: "fixture", ...what, present: !present }]);
  return html`<label><input type="checkbox" checked=${present} onChange=${toggle} /> ${label}</label>`;
}

/**
 * One type's stepper, marked when it is not at its `usual` number.
 * @param {{facts: Facts, type: string, power?: string, count: number, usual: number, set: (count: number) => void}} props
 */
export function Count({ facts, type, power, count, usual, set }) {
  const name = counted(facts, type, 1).slice(2);
  return html`<div class="count ${count === usual ? "" : "changed"}" role="group" aria-label=${name}>
    <span><${Icon} facts=${facts} type=${type} power=${power} /><small>${name}</small></span>
    <${Stepper} name=${name} count=${count} more=${count < MOST_UNITS} step=${(/** @type {number} */ by) => set(count + by)} />
  </div>`;
}

/** @param {{facts: Facts, changes: Changes}} props */
export function TreasuryEditor({ facts, changes }) {
  return facts.powers.map(({ name: power }) => {
    /** @type {string[]} */
    const known = changes.value({ set: "technologies", power });
    /** @param {string} text */
    function pay(text) {
      const ipcs = Number(text);
      if (text && Number.isInteger(ipcs) && ipcs >= 0) changes.add([{ set: "ipcs", power, ipcs }]);
    }
    const tokens = changes.value({ set: "tokens", power });
    const fund = (/** @type {number} */ by) => changes.add([{ set: "tokens", power, tokens: tokens + by }]);
    /** @param {string} name */
    function toggle(name) {
      const technologies = known.includes(name) ? known.filter((each) => each !== name) : [...known, name];
      changes.add([{ set: "technologies", power, technologies }]);
    }
    return html`<div class="treasury" role="group" aria-label=${power}>
      <label>
        <span><${Emblem} facts=${facts} power=${power} /> ${power}</span>
        <input type="number" min="0" max=${MOST_IPCS} value=${changes.value({ set: "ipcs", power })} onInput=${typed(pay)} />
        IPCs
      </label>
      <details>
        <summary>Technology: ${known.join(", ") || "none"}</summary>
        ${facts.technologies.map(
          ({ name }) =>
            html`<label><input type="checkbox" checked=${known.includes(name)} onChange=${() => toggle(name)} /> ${name}</label>`,
        )}
      </details>
      ${
        facts.settings.some(({ name, value }) => name === "optional.research" && value === "on") &&
        html`<div class="count">
          <span>Research tokens</span>
          <${Stepper} name="token" count=${tokens} more=${tokens < MOST_TOKENS} step=${fund} />
        </div>`
      }
      ${fixtureTypes(facts, false).map((type) => html`<${Fitted} changes=${changes} label=${type} what=${{ type, power }} />`)}
    </div>`;
  });
}

/** @param {{changes: Changes, done: (receipt: string) => void}} props */
export function TextEditor({ changes, done }) {
  const [{ text, problems }, keep] = useKept("lines", { text: "", problems: /** @type {string[]} */ ([]) });
  /** @param {Event} event */
  async function read(event) {
    event.preventDefault();
    try {
      /** @type {{changes: Change[], problems: {line: number, message: string}[]}} */
      const found = await api.post("changes", { text });
      // A line says all that is in its zone, so it takes the place of what was gathered for it.
      const zones = new Set(found.changes.flatMap((change) => ("zone" in change && change.zone) || []));
      const others = changes.list.filter((change) => !("zone" in change && zones.has(change.zone)));
      changes.add(found.changes, others);
      keep({ problems: found.problems.map(({ line, message }) => `Line ${line}: ${message}`) });
      if (!found.problems.length) done("Every line is read.");
    } catch (failure) {
      keep({ problems: [messageOf(failure)] });
    }
  }
  /** @param {KeyboardEvent} event */
  const press = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && read(event);
  return html`<form onSubmit=${read}>
    <label class="field">
      <span>A line for each zone or treasury <small>A line replaces all that is in its zone but a factory</small></span>
      <textarea
        rows="7"
        spellcheck=${false}
        placeholder=${EXAMPLE}
        value=${text}
        onInput=${typed((text) => keep({ text }))}
        onKeyDown=${press}
      ></textarea>
    </label>
    ${problems.map((problem) => html`<${Trouble} text=${problem} />`)}
    <button disabled=${!text.trim()}>Read the lines</button>
  </form>`;
}
