/** What the game waits for the moderator to do. */

import { html, useState } from "../../blindplay/ui.js";
import { Key } from "../../teams/keys.js";
import { Trouble, typed, useHand } from "./acts.js";
import { RealDice } from "./dice.js";

/** @import { Halt, Truth } from "../../blindplay/types.js" */
/** @import { Hand } from "./acts.js" */
/** @import { Desk } from "./dashboard.js" */

/** @type {Record<string, string | undefined>} */
const VERBS = { Paused: "Resume", Rewound: "Go on" };

/** @param {Truth} truth */
export const isSettingUp = ({ halt }) => halt?.title === "Set-up";

/** @param {Desk} props */
export function Halted(props) {
  const { truth } = props;
  const { halt, date, position } = truth;
  const hand = useHand(truth);
  if (!halt) return null;
  const volley = JSON.stringify([date, halt, position.battle?.volleys.length]);
  const Way = isSettingUp(truth) ? Begin : halt.throws.length ? RealDice : Release;
  return html`<section class="halt" aria-label="Waiting for you">
    <${Way} key=${volley} ...${props} halt=${halt} hand=${hand} />
    <${Trouble} text=${hand.error} />
  </section>`;
}

/** @param {{truth: Truth, halt: Halt, hand: Hand}} props */
function Release({ truth, halt: { title }, hand }) {
  return html`${title === "Rewound" && html`<p>Back at the start of ${truth.phase}. The teams wait for you.</p>`}
    <button class="primary release" aria-keyshortcuts="R" aria-disabled=${hand.busy} onClick=${() => hand.act({ kind: "release" })}>
      ${VERBS[title] ?? `Release ${title}`} <${Key} name="R" />
    </button>`;
}

/** @param {Desk & {hand: Hand}} props */
function Begin({ facts, changes, hand }) {
  const [round, setRound] = useState("1");
  const [power, setPower] = useState(facts.powers[0].name);
  const [ticked, setTicked] = useState(false);
  const shown = ticked || !power;
  const unmade = changes.list.length > 0;
  /** @param {SubmitEvent} event */
  function begin(event) {
    event.preventDefault();
    hand.act({ kind: "begin", shown, ...(power && { round: Number(round), power }) });
  }
  return html`<details>
    <summary><b>Set-up:</b> edit the board below, then begin here</summary>
    <form class="begin" onSubmit=${begin}>
      <label class="field">
        Begin with
        <select value=${power} onChange=${typed(setPower)}>
          ${facts.powers.map(({ name }) => html`<option>${name}</option>`)}
          <option value="">The bid and opening, as a new game</option>
        </select>
      </label>
      <label class="field">
        Round <input type="number" required min="1" max="999" disabled=${!power} value=${power ? round : "1"} onInput=${typed(setRound)} />
      </label>
      <label><input type="checkbox" checked=${shown} disabled=${!power} onChange=${() => setTicked(!ticked)} /> Show this position to every team</label>
      <button class="primary" disabled=${unmade}>${unmade ? "First apply your changes" : "Begin the game"}</button>
    </form>
  </details>`;
}
