/** Taking the game back to the start of a phase. */

import { groupBy } from "../../blindplay/group.js";
import { useResource } from "../../blindplay/resource.js";
import { html } from "../../blindplay/ui.js";
import { Proposal, Trouble, typed, useKept } from "./acts.js";

/** @import { Desk } from "./dashboard.js" */

/** @typedef {{turn: number, label: string, phase: string}} Phase */

const BLANK = { chosen: "", reason: "" };

/** @type {(phase: Phase) => string} */
const nameOf = ({ label, phase }) => `${label}: ${phase}`;

/** @param {Desk} props */
export function Rewind({ facts, truth, done }) {
  const [{ chosen, reason }, keep] = useKept("rewind", BLANK);
  const { value, error } = useResource("phases", truth.revision);
  /** @type {Phase[]} */
  const phases = value?.phases.toReversed() ?? [];
  const target = phases.find((phase) => nameOf(phase) === chosen);
  return html`<label class="field">
      Go back to the start of
      <select value=${target ? chosen : ""} onChange=${typed((chosen) => keep({ chosen }))}>
        <option value="">Choose a phase</option>
        ${[...groupBy(phases, ({ label }) => label)].map(
          ([label, turn]) =>
            html`<optgroup label=${label}>${turn.map((phase) => html`<option>${nameOf(phase)}</option>`)}</optgroup>`,
        )}
      </select>
    </label>
    <p class="muted">Every team is told the turn, and keeps what it has read. Every die is rolled afresh.</p>
    <${Trouble} text=${error} />
    <${Proposal}
      facts=${facts}
      truth=${truth}
      path="rewind"
      body=${target ? { turn: target.turn, phase: target.phase } : null}
      reason=${{ text: reason, set: (/** @type {string} */ reason) => keep({ reason }) }}
      verb="Rewind the game"
      onDone=${() => (keep(BLANK), done("The game is rewound."))}
    />`;
}
