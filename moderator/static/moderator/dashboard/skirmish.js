/** The skirmish's dashboard. */

import { loadBoard, MapView, MistakeKey } from "../../blindplay/hexes/map.js";
import { counted, Stats, UnitLine } from "../../blindplay/hexes/parts.js";
import { groundOf, linesOf, stateOf } from "../../blindplay/hexes/words.js";
import { html } from "../../blindplay/ui.js";
import { Turn } from "../../teams/skirmish/turn.js";
import { TeamChoice } from "./boards.js";
import { open } from "./dashboard.js";
import { Game } from "./game.js";
import { Correct } from "./skirmish-correct.js";
import { Rewind } from "./rewind.js";
import { Write } from "./write.js";

/** @import { Briefing, Situation } from "../../blindplay/hexes/types.js" */
/** @import { Truth, View } from "../../blindplay/types.js" */

/**
 * @typedef {Omit<import("./dashboard.js").Desk, "facts" | "truth" | "views"> & {
 *   facts: Briefing,
 *   truth: Omit<Truth, "position"> & {position: Situation},
 *   views: Record<string, Omit<View, "position"> & {position: Situation}>,
 * }} HexDesk
 */

/**
 * One hex as it is, and as each side believes it to be.
 * @param {HexDesk} props
 */
function Hex({ facts, truth: { position, mistakes }, views, zone: hex }) {
  if (!hex) return html`<p class="muted">Click a hex on a map to compare what is there with what each side knows.</p>`;
  const here = [...Object.values(position.units), ...position.obstacles].filter((each) => each.hex === hex);
  return html`<section class="zone" aria-label="Hex">
    <h2>${hex}</h2>
    <p class="muted">${groundOf(facts, { position }, hex)}</p>
    ${here.map(
      (unit) => html`<div class="unit-line"><${UnitLine} facts=${facts} position=${position} unit=${unit} /></div>
        <${Stats} facts=${facts} card=${position.cards[unit.team][unit.card]} />`,
    )}
    ${Object.values(views).map((view) => {
      const mistake = mistakes[view.team][hex];
      return html`<div class="belief" data-seat=${view.team}>
        <h3>${view.position.visible.includes(hex) ? "In sight" : "Out of sight"} of the ${facts.teams[view.team]}</h3>
        ${linesOf(facts, view, hex).map((line) => html`<p>${line}</p>`)}
        ${mistake && html`<p class="alert warning">${mistake.text}</p>`}
      </div>`;
    })}
  </section>`;
}

/** @param {HexDesk} props */
function ViewAs({ facts, views, team, setTeam, select }) {
  const view = views[team];
  const { position } = view;
  const prompt = view.question?.prompt;
  const known = [...position.enemies, ...position.markers];
  return html`<${TeamChoice} facts=${facts} team=${team} setTeam=${setTeam} />
    <div class="view-as" key=${team} role="group" aria-label="As the ${facts.teams[team]} see it" data-seat=${team}>
      <${Turn} table=${{ facts, view }} />
      ${prompt && html`<section class="question"><h2>${prompt.title}</h2><p>${prompt.text}</p></section>`}
      <h3>${known.length ? "The enemy, as they know it" : "They know of no enemy"}</h3>
      ${known.map(
        (unit) => html`<button class="unit-line quiet" onClick=${() => select(unit.hex)}>
          <${UnitLine} facts=${facts} position=${position} unit=${unit} note=${[unit.hex, stateOf(unit)].filter(Boolean).join(" · ")} />
        </button>`,
      )}
    </div>`;
}

/** @param {{facts: Briefing, position: Situation}} props */
function Armies({ facts, position: { units, obstacles, cards, lost } }) {
  return html`<section class="treasuries" aria-label="Armies" tabindex="0">
    ${Object.entries(facts.teams).map(([team, name]) => {
      const [left, laid] = [Object.values(units), obstacles].map((all) =>
        all.filter((each) => each.team === team).map(({ card }) => card),
      );
      const points = left.reduce((sum, card) => sum + cards[team][card].cost, 0);
      return html`<div class="belief" data-seat=${team}>
        <h3>${name} · ${points} points</h3>
        <p>${counted([...left, ...laid]) || "No army."} ${lost[team]?.length > 0 && html`<br /><small>Lost: ${counted(lost[team])}</small>`}</p>
      </div>`;
    })}
  </section>`;
}

open({
  loadBoard,
  MapView,
  MistakeKey,
  tools: { Hex, "View as": ViewAs, Correct, Write, Rewind, Game },
  Standings: Armies,
});
