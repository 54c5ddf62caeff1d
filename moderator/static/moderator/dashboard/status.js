/** Where the game stands, and who is being waited for, and the switches that hold it up. */

import { api, config, messageOf } from "../../blindplay/api.js";
import { Deadline } from "../../blindplay/deadline.js";
import { html, useState } from "../../blindplay/ui.js";
import { Trouble, useHand } from "./acts.js";
import { isSettingUp } from "./halt.js";

/** @import { Beat } from "../../blindplay/live.js" */
/** @import { Facts, Truth } from "../../blindplay/types.js" */

/** @param {{facts: Facts, truth: Truth, beat: Beat | null}} props */
export function Status({ facts, truth, beat }) {
  const { date, phase, waiting, result, paused, halt, computers } = truth;
  // The opening round is both a date and a phase.
  const hasPhase = !isSettingUp(truth) && phase.toLowerCase() !== date.label.toLowerCase();
  return html`<section class="status" aria-label="Status">
    <div aria-live="polite">
      <h2>${date.label}</h2>
      ${
        result
          ? html`<p class="alert good">${result.text}</p>
              <a class="button primary" href="/reveal/${config.game}/">Watch the replay</a>`
          : html`${hasPhase && html`<span class="caps phase">${phase}</span>`}
              ${halt && html`<p class="awaited">Waiting for <b>you</b>: ${halt.title}</p>`}
              ${paused ? html`<${Paused} />` : waiting.map((asked) => html`<${Waiting} facts=${facts} ...${asked} />`)}`
      }
    </div>
    ${computers.length > 0 && html`<p class="muted">The computer plays the ${computers.map((team) => facts.teams[team]).join(" and the ")}.</p>`}
    ${!result && html`<div class="switches"><${Switches} truth=${truth} /><${Deadline} facts=${facts} beat=${beat} /></div>`}
  </section>`;
}

/** @param {{truth: Truth}} props */
function Switches({ truth }) {
  const { act, busy, error } = useHand(truth);
  const { stepping, real_dice, halt } = truth;
  /** @type {(mode: "stepping" | "real_dice", name: string, help: string) => unknown} */
  const toggle = (mode, name, help) =>
    html`<button
      role="switch"
      title=${help}
      aria-checked=${truth[mode]}
      aria-disabled=${busy}
      onClick=${() => act({ kind: "modes", stepping, real_dice, [mode]: !truth[mode] })}
    >
      ${name}
    </button>`;
  return html`<${Trouble} text=${error} />
    ${toggle("stepping", "Step mode", "The game waits for you before each automatic phase")}
    ${toggle("real_dice", "Real dice", "You type in the dice of each battle")}
    <button disabled=${Boolean(halt)} aria-disabled=${Boolean(halt) || busy} onClick=${() => act({ kind: "pause" })}>Pause the game</button>`;
}

/** @param {{facts: Facts, team: string, title: string}} props */
function Waiting({ facts, team, title }) {
  return html`<p class="awaited" data-seat=${team}>Waiting for the <b>${facts.teams[team]}</b>: ${title}</p>`;
}

function Paused() {
  const [outcome, setOutcome] = useState("");
  async function retry() {
    try {
      const { paused } = await api.post("retry", {});
      setOutcome(paused ? "It failed again." : "");
    } catch (failure) {
      setOutcome(messageOf(failure));
    }
  }
  return html`<p class="alert">Stopped: the referee failed on an order, which is kept. The log gives the cause. ${outcome}</p>
    <button onClick=${retry}>Try the order again</button>`;
}
