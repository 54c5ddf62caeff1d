/** The odds of a battle, from what the team knows. The server says who would fight, and does the sums. */

import { api, ApiError } from "../blindplay/api.js";
import { Cited } from "../blindplay/cited.js";
import { band } from "../blindplay/map/survey.js";
import { counted, Icon } from "../blindplay/pieces.js";
import { html, useEffect, useRef, useState } from "../blindplay/ui.js";
import { percent } from "../blindplay/wording.js";
import { Stepper } from "./stacks.js";

/** @import { Facts, Seen } from "../blindplay/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {Record<"win" | "loss" | "draw" | "takes" | "attacker_loses" | "defender_loses", number> & {sampled?: number}} Chances
 * @typedef {{units: Seen[], basis: string, types: string[]}} Party
 * @typedef {{zone?: string | null, defending?: boolean, own?: Seen[], enemy?: Seen[]}} Question
 *
 * @typedef {object} Forecast
 * @property {string | null} zone
 * @property {boolean} defending
 * @property {Party} own
 * @property {Party} enemy
 * @property {string[]} warnings
 * @property {Chances | null} best
 * @property {Chances | null} worst
 * @property {string | null} problem
 *
 * @typedef {[label: string, figure: (chances: Chances) => number]} Row
 */

/** A run of clicks makes one request. */
const SETTLE_MS = 120;

/** @param {{table: Table, selection: Selection, locate: (zone: string) => void}} props */
export function Odds({ table, selection, locate }) {
  const zone = selection.zone ?? table.view.position.battle?.zone ?? null;
  return html`<div class="scroll">
    <${Calculator} key=${zone} table=${table} zone=${zone} />
    ${!zone && html`<${AttackOdds} table=${table} locate=${locate} />`}
  </div>`;
}

/**
 * One line for each drafted attack, or for the battle that is waiting to be fought on.
 * @param {{table: Table, locate: (zone: string) => void}} props
 */
export function AttackOdds({ table, locate }) {
  const { forecasts, stale } = useForecasts(table, {});
  if (!forecasts.length) return null;
  return html`<section class="attack-odds" aria-label="Odds of your attacks" aria-busy=${stale}>
    <ul>
      ${forecasts.map((forecast) => {
        const { zone, best, worst, warnings, problem, enemy } = forecast;
        const [[label, figure]] = chanceRows(forecast, table.facts);
        const chance = best && worst && [...new Set([worst, best].map((each) => percent(figure(each))))].join(" – ");
        return html`<li key=${zone}>
          <details>
            <summary>
              <span class="name">${zone}</span>
              <small>${chance && `${worst?.sampled ? "sampled: " : ""}${label.toLowerCase()}`}</small>
              <b>${chance ?? "unknown"}</b>
              ${warnings.length > 0 && html`<span class="doubt" role="img" aria-label="with doubts">?</span>`}
            </summary>
            <p>${enemy.basis} ${problem && html`<${Cited} text=${problem} />`}
              <button class="link" onClick=${() => zone && locate(zone)}>Show</button></p>
            <${Warnings} forecast=${forecast} />
          </details>
        </li>`;
      })}
    </ul>
  </section>`;
}

/** @param {{table: Table, zone: string | null}} props */
function Calculator({ table, zone }) {
  const [changes, setChanges] = useState(/** @type {Question} */ ({}));
  const { forecasts, stale, error } = useForecasts(
    table,
    zone ? { zone, ...changes } : { defending: false, ...changes },
  );
  const [forecast] = forecasts;
  const defending = changes.defending ?? forecast?.defending;
  // Changed figures keep the source and the doubts of those that they began as, so nothing moves under a finger.
  const kept = useRef(forecast);
  if (forecast && !stale && !(changes.own || changes.enemy)) kept.current = forecast;
  const source = kept.current ?? forecast;
  /** @type {(side: "own" | "enemy", title: string) => unknown} */
  const force = (side, title) =>
    html`<${Force} facts=${table.facts} title=${title} party=${source[side]} changed=${side in changes} units=${changes[side] ?? forecast[side].units}
      change=${(/** @type {Seen[]} */ units) => setChanges({ ...changes, [side]: units })} />`;

  return html`<section class="odds" aria-label="Odds" aria-busy=${stale}>
    <header>
      <h2>${zone ?? "Any battle"}</h2>
      ${(changes.own || changes.enemy) && html`<button class="quiet" onClick=${() => setChanges({ defending })}>Reset</button>`}
    </header>
    <div class="tools">
      <button aria-pressed=${defending === false} onClick=${() => setChanges({ defending: false })}>We attack</button>
      <button aria-pressed=${defending === true} onClick=${() => setChanges({ defending: true })}>We defend</button>
    </div>
    ${error && html`<p class="alert" role="alert"><${Cited} text=${error} /></p>`}
    ${
      forecast &&
      html`<div class="odds-result" aria-live="polite"><${Result} forecast=${forecast} facts=${table.facts} /></div>
        <${Warnings} forecast=${{ ...forecast, warnings: source.warnings }} />
        ${force("enemy", "Theirs")} ${force("own", "Ours")}`
    }
  </section>`;
}

/** @param {{forecast: Forecast, facts: Facts}} props */
function Result({ forecast, facts }) {
  const { zone, best, worst, problem, defending } = forecast;
  if (!best || !worst) {
    return html`<p class="muted"><${Cited} text=${problem ?? ""} /> ${zone ? "Change the units below." : "Choose a zone, or add units below."}</p>`;
  }
  const cases =
    JSON.stringify(best) === JSON.stringify(worst) ? { Chance: best } : { "Worst case": worst, "Best case": best };
  /** @type {(row: Row, written: (figure: number) => string) => unknown} */
  const line = ([label, figure], written) =>
    html`<tr><th scope="row">${label}</th>${Object.values(cases).map((each) => html`<td>${written(figure(each))}</td>`)}</tr>`;
  /** @type {Row[]} */
  const costs = [
    ["We lose on average", (each) => (defending ? each.defender_loses : each.attacker_loses)],
    ["They lose on average", (each) => (defending ? each.attacker_loses : each.defender_loses)],
  ];
  return html`<table>
    <thead>
      <tr><th scope="col">Fought to the end</th>${Object.keys(cases).map((name) => html`<th scope="col">${name}</th>`)}</tr>
    </thead>
    <tbody>
      ${chanceRows(forecast, facts).map((row) => line(row, percent))}
      ${costs.map((row) => line(row, (ipcs) => `${ipcs.toFixed(0)} IPCs`))}
    </tbody>
  </table>`;
}

/** @param {{forecast: Forecast}} props */
function Warnings({ forecast: { warnings, best, worst } }) {
  const battles = Math.min(best?.sampled ?? 0, worst?.sampled ?? 0);
  const sampled = battles
    ? [`Not exact: this game's rules change battles, so the referee fought ${battles} of them.`]
    : [];
  return [...sampled, ...warnings].map((text) => html`<p class="alert warning"><${Cited} text=${text} /></p>`);
}

/** @param {{facts: Facts, title: string, party: Party, changed: boolean, units: Seen[], change: (units: Seen[]) => void}} props */
function Force({ facts, title, party, changed, units, change }) {
  /** @type {(seen: Seen, by: number) => void} A band first narrows to the end that was asked for. */
  const step = (seen, by) => {
    const count = seen.low === seen.high ? seen.low + by : by < 0 ? seen.low : (seen.high ?? seen.low);
    change(units.map((each) => (each === seen ? { ...seen, low: count, high: count } : each)));
  };
  /** @type {(type: string) => string} */
  const named = (type) => counted(facts, type, 1).slice(2);
  const absent = party.types.filter((type) => !units.some((seen) => seen.type === type));
  return html`<div class="odds-force" role="group" aria-label=${title}>
    <p><b class="caps">${title}</b> <small>${changed ? html`<del>${party.basis}</del>` : party.basis}</small></p>
    <ul class="stacks">
      ${units.map(
        (seen) => html`<li class="stack">
          <span class="label">
            <${Icon} facts=${facts} type=${seen.type} power=${seen.power} />
            <span class="name">${named(seen.type)} <small>${seen.power}</small></span>
          </span>
          <${Stepper} name=${seen.type} count=${band(seen)} more less=${seen.high !== 0} step=${(/** @type {number} */ by) => step(seen, by)} />
        </li>`,
      )}
    </ul>
    <div class="odds-more">
      ${absent.map(
        (
          type,
        ) => html`<button title=${named(type)} aria-label="Add ${type}" onClick=${() => change([...units, { type, low: 1, high: 1, power: null }])}>
          +<${Icon} facts=${facts} type=${type} />
        </button>`,
      )}
    </div>
  </div>`;
}

/**
 * The first is the one that matters most.
 * @param {Forecast} forecast
 * @param {Facts} facts
 * @returns {Row[]}
 */
function chanceRows({ defending, own, enemy }, facts) {
  const onFoot = (defending ? enemy : own).units.some(
    ({ type, high }) => high && facts.unit_types.find(({ name }) => name === type)?.domain === "land",
  );
  /** @type {Row} */
  const ground = defending ? ["We hold it", ({ takes }) => 1 - takes] : ["We take it", ({ takes }) => takes];
  /** @type {Row[]} */
  const rows = [
    ["We win", ({ win, loss }) => (defending ? loss : win)],
    ["They win", ({ win, loss }) => (defending ? win : loss)],
    ["Neither wins", ({ draw }) => draw],
  ];
  return onFoot ? [ground, ...rows] : rows;
}

/**
 * Asks again whenever the question, the view, the draft or the team's guesses change.
 * @param {Table} table
 * @param {Question} question
 */
function useForecasts(table, question) {
  const asked = JSON.stringify([question, table.view.revision, table.draft.revision, table.beat?.notes]);
  const [answer, setAnswer] = useState({ to: "", forecasts: /** @type {Forecast[]} */ ([]), error: "" });
  useEffect(() => {
    let wanted = true;
    async function ask() {
      try {
        const { forecasts } = await api.post("odds", question);
        if (wanted) setAnswer({ to: asked, forecasts, error: "" });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (wanted) setAnswer({ to: asked, forecasts: [], error: error.message });
      }
    }
    const timer = setTimeout(ask, answer.to ? SETTLE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...answer, stale: answer.to !== asked };
}
