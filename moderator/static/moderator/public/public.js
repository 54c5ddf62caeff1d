/** The public screen: what both teams know, and whose turn it is. */

import { countdown } from "../../blindplay/time.js";
import { html, render, useEffect } from "../../blindplay/ui.js";
import { useBulletin } from "./bulletin.js";

/** @import { Facts } from "../../blindplay/types.js" */
/** @import { Board, Bulletin, Family } from "./bulletin.js" */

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
  const { facts, family } = board;
  const { name } = bulletin;
  useEffect(() => void (document.title = `${name} · Public screen`), [name]);
  return html`<main class="screen">
    <${Turn} family=${family} facts=${facts} bulletin=${bulletin} />
    <${family.Picture} board=${board} bulletin=${bulletin} />
    <div class="standings" tabindex="0" role="group" aria-label="Standings">
      ${Object.keys(facts.teams).map((team) => html`<${family.Team} facts=${facts} bulletin=${bulletin} team=${team} />`)}
      ${document.fullscreenEnabled && html`<button class="quiet" onClick=${() => document.documentElement.requestFullscreen()}>Full screen</button>`}
    </div>
  </main>`;
}

/** @param {{family: Family, facts: Facts, bulletin: Bulletin}} props */
function Turn({ family, facts, bulletin }) {
  const { name, halted, due, clock_paused, result, replay } = bulletin;
  const team = result ? result.winners[0] : family.mover(facts, bulletin);
  const turn = html`<p class="headline caps"><${family.Headline} facts=${facts} bulletin=${bulletin} /></p>`;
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

// Pasting another game's link into the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("public")));
