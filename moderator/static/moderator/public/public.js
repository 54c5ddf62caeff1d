/** The public screen: who owns what, and whose turn it is. */

import { MapView } from "../../blindplay/map/view.js";
import { Emblem } from "../../blindplay/pieces.js";
import { goalsOf, places } from "../../blindplay/powers.js";
import { countdown } from "../../blindplay/time.js";
import { html, render, useEffect, useMemo, useRef } from "../../blindplay/ui.js";
import { useBulletin } from "./bulletin.js";

/** @import { Board } from "../../blindplay/map/view.js" */
/** @import { Facts } from "../../blindplay/types.js" */
/** @import { Bulletin } from "./bulletin.js" */

function Page() {
  const { status, board, bulletin } = useBulletin();
  if (status === "dead") {
    return html`<main class="dead">
      <h1>No game to show</h1>
      <p role="alert">This link has been withdrawn or mistyped. Any player can make a new one on the Seats page.</p>
    </main>`;
  }
  return html`${status === "lost" && html`<p class="connection" role="alert">Connection lost. Trying again…</p>`}
  ${board && bulletin && html`<${Screen} board=${board} bulletin=${bulletin} />`}`;
}

/** @param {{board: Board, bulletin: Bulletin}} props */
function Screen({ board, bulletin }) {
  const { facts } = board;
  const { name, owners } = bulletin;
  const map = useRef(null);
  const scene = useMemo(
    () => ({ position: { owners, units: {}, contacts: [], factories: [] } }),
    [JSON.stringify(owners)],
  );
  useEffect(() => void (document.title = `${name} · Public screen`), [name]);
  return html`<main class="screen">
    <${Turn} facts=${facts} bulletin=${bulletin} />
    <${MapView} board=${board} scene=${scene} selected=${null} handle=${map} />
    <div class="standings" tabindex="0" role="group" aria-label="Standings">
      ${Object.keys(facts.teams).map((team) => html`<${Team} facts=${facts} bulletin=${bulletin} team=${team} />`)}
      ${document.fullscreenEnabled && html`<button class="quiet" onClick=${() => document.documentElement.requestFullscreen()}>Full screen</button>`}
    </div>
  </main>`;
}

/** @param {{facts: Facts, bulletin: Bulletin}} props */
function Turn({ facts, bulletin: { name, date, moving, halted, due, clock_paused, result, replay } }) {
  const team = result ? result.winners[0] : facts.powers.find((power) => power.name === moving)?.team;
  const turn = moving
    ? html`<p class="headline caps"><span>Round ${date.round}</span> <b><${Emblem} facts=${facts} power=${moving} />${moving}</b></p>`
    : html`<p class="headline caps"><b>${date.label}</b></p>`;
  return html`<header data-seat=${team}>
    <h1>${name}</h1>
    <div role="status">
      ${result ? html`<p class="headline caps"><b>Game over</b></p><p>${result.text}</p>` : turn}
      ${halted && html`<p class="halted caps">Play is halted</p>`}
    </div>
    ${due && !result && html`<p>${clock_paused ? "The clock is paused" : countdown(due).text}</p>`}
    ${replay && html`<a class="button primary" href=${replay}>Watch the replay</a>`}
  </header>`;
}

/** @param {{facts: Facts, bulletin: Bulletin, team: string}} props */
function Team({ facts, bulletin: { powers, owners, moving, result }, team }) {
  const own = facts.powers.filter((power) => power.team === team).map((power) => ({ ...power, ...powers[power.name] }));
  return html`<section data-seat=${team} aria-label=${facts.teams[team]}>
    <table>
      <thead>
        <tr><th><h2>${facts.teams[team]}</h2></th><th>Income</th></tr>
      </thead>
      <tbody>
        ${own.map(
          ({ name, income, led_by }) => html`<tr class=${name === moving && !result ? "moving" : ""}>
            <th scope="row"><${Emblem} facts=${facts} power=${name} />${name}</th>
            <td>${led_by ? "–" : income}</td>
          </tr>`,
        )}
        <tr><th scope="row" class="muted">In all</th><td><b>${own.reduce((sum, { income }) => sum + income, 0)}</b></td></tr>
      </tbody>
    </table>
    ${goalsOf(facts, owners, team).map(
      (goal) => html`<p class="cities">
        <meter max=${goal.need} value=${goal.score} aria-hidden="true"></meter>
        <span><b>${goal.score}</b> of ${goal.need} ${goal.title.toLowerCase()}</span>
        <small>${places(facts, goal)
          .map(({ name }) => name)
          .sort()
          .join(", ")}</small>
      </p>`,
    )}
  </section>`;
}

// Pasting another game's link into the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("public")));
