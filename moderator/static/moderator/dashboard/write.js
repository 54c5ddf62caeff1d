/** A message or a report in the moderator's own hand, for one team. */

import { html } from "../../blindplay/ui.js";
import { Proposal, typed, useKept } from "./acts.js";
import { Count } from "./editors.js";

/** @import { Desk } from "./dashboard.js" */

/** @typedef {Record<string, number>} Counts */

const KINDS = { message: "A message", report: "A report" };
const SOURCES = ["spy", "spy plane", "scouts", "border look"];
const BLANK = { team: "", text: "", units: /** @type {Counts} */ ({}) };

/**
 * No team is chosen beforehand or stays chosen afterwards, since a slip cannot be taken back.
 * @param {Desk & {reports?: boolean}} props
 */
export function Write({ facts, truth, zone, done, reports }) {
  const [form, keep] = useKept("write", { ...BLANK, kind: "message", source: SOURCES[0] });
  const { team, kind, text, source, units } = form;
  const name = facts.teams[team];
  const body = kind === "message" ? text.trim() && { kind, team, text } : zone && { kind, team, zone, source, units };
  return html`<div class="choices recipients" role="group" aria-label="To">
      ${Object.entries(facts.teams).map(
        ([id, name]) =>
          html`<button data-seat=${id} aria-pressed=${id === team} onClick=${() => keep({ team: id })}>To the ${name}</button>`,
      )}
    </div>
    <div class="letter" data-seat=${team || undefined}>
      <div class="choices" role="group" aria-label="What to write" hidden=${!reports}>
        ${Object.entries(KINDS).map(
          ([id, label]) =>
            html`<button aria-pressed=${id === kind} onClick=${() => keep({ kind: id })}>${label}</button>`,
        )}
      </div>
      ${
        kind === "message"
          ? html`<textarea aria-label="Message" rows="5" maxlength="2000" value=${text} onInput=${typed((text) => keep({ text }))}></textarea>`
          : html`<${Report} facts=${facts} truth=${truth} zone=${zone} ...${form} keep=${keep} />`
      }
      <${Proposal}
        key=${team}
        facts=${facts}
        truth=${truth}
        body=${(team && body) || null}
        verb=${team ? `Send to the ${name}` : "Choose a team"}
        onDone=${() => (keep(BLANK), done(`Sent to the ${name}.`))}
      />
    </div>`;
}

/** @param {Pick<Desk, "facts" | "truth" | "zone"> & {team: string, source: string, units: Counts, keep: (change: object) => void}} props */
function Report({ facts, truth, zone, team, source, units, keep }) {
  if (!zone) return html`<p class="muted">Click the zone on the map that the report is about.</p>`;
  const real = inSight(facts, truth, zone, team);
  const types = facts.unit_types.filter(({ domain }) => facts.zones[zone].kind === "sea" || domain !== "sea");
  return html`<div class="editor-head">
      <h2>${zone}</h2>
      <select aria-label="Source" value=${source} onChange=${typed((source) => keep({ source }))}>
        ${SOURCES.map((name) => html`<option value=${name}>By ${name}</option>`)}
      </select>
    </div>
    <button disabled=${!team} onClick=${() => keep({ units: real })}>Start from the truth</button>
    <div class="counts">
      ${facts.unit_types
        .filter((type) => types.includes(type) || units[type.name])
        .map(
          ({ name }) =>
            html`<${Count}
              facts=${facts}
              type=${name}
              count=${units[name] ?? 0}
              usual=${real[name] ?? 0}
              set=${(/** @type {number} */ count) => keep({ units: { ...units, [name]: count } })}
            />`,
        )}
    </div>
    <small>Marked numbers are false. Subs, spies and cargo do not count, as a report seldom shows them.</small>`;
}

/**
 * A first draft of a report, which gives away nothing that is kept out of sight.
 * @param {Desk["facts"]} facts
 * @param {Desk["truth"]} truth
 * @param {string} zone
 * @param {string} team
 */
function inSight(facts, { position }, zone, team) {
  const enemies = facts.powers.filter((power) => team && power.team !== team).map(({ name }) => name);
  const there = Object.values(position.units).filter((unit) => unit.zone === zone && enemies.includes(unit.power));
  const open = facts.unit_types.filter(({ traits }) => !traits.includes("hidden") && !traits.includes("passenger"));
  return Object.fromEntries(
    open.map(({ name, domain }) => [
      name,
      there.filter(({ type, aboard }) => type === name && !(aboard && domain === "land")).length,
    ]),
  );
}
