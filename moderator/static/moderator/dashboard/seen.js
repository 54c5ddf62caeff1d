/** A team's view in its console's own components, set up as for a look into the past, when nothing can be ordered. */

import { html } from "../../blindplay/ui.js";
import { Powers } from "../../teams/powers.js";
import { Turn } from "../../teams/turn.js";
import { Zone } from "../../teams/zone.js";
import { TeamChoice } from "./boards.js";

/** @import { Desk } from "./dashboard.js" */

/** @param {Desk} props */
export function ViewAs({ facts, views, team, setTeam, zone, select }) {
  const view = views[team];
  // A team's notes and its inbox are its own, so this memory has neither.
  const memory = { past: view, notes: [], knew: () => false, first: async () => undefined };
  const table = { facts, view, position: view.position, memory };
  const prompt = view.question?.prompt;
  return html`<${TeamChoice} facts=${facts} team=${team} setTeam=${setTeam} />
    <div class="view-as" key=${team} role="group" aria-label="As the ${facts.teams[team]} see it" data-seat=${team}>
      <${Turn} table=${table} />
      ${prompt && html`<section class="question"><h2>${prompt.title}</h2><p>${prompt.text}</p></section>`}
      ${zone && html`<${Zone} table=${table} zone=${zone} selection=${{ inspect: select }} />`}
      <${Powers} table=${table} locate=${select} />
    </div>`;
}
