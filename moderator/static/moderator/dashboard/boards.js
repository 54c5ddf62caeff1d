/** The true board beside the teams' own, all moving together. */

import { SIDE_BY_SIDE, TeamPicker } from "../../blindplay/teams.js";
import { html, useEffect, useMemo, useRef, useState } from "../../blindplay/ui.js";
import { isSettingUp } from "./halt.js";

/** @import { Shot } from "../../blindplay/map/camera.js" */
/** @import { WorldMap } from "../../blindplay/map/map.js" */
/** @import { Scene } from "../../blindplay/map/survey.js" */
/** @import { Board } from "../../blindplay/map/view.js" */
/** @import { Desk, Family } from "./dashboard.js" */

/** Room for every team's map at once. */
const WIDE = matchMedia("(width >= 100rem) and (height >= 50rem)");

/** @param {Desk & {family: Family, board: Board}} props */
export function Boards({
  family: { MapView, MistakeKey },
  board,
  facts,
  truth,
  views,
  team,
  setTeam,
  zone,
  select,
  changes,
}) {
  const [overlaid, setOverlaid] = useState(false);
  const [roomy, setRoomy] = useState(WIDE.matches);
  useEffect(() => void (WIDE.onchange = () => setRoomy(WIDE.matches)), []);
  const wide = roomy && Object.keys(facts.teams).length <= SIDE_BY_SIDE;
  const handles = useRef(/** @type {{current: WorldMap | null}[]} */ ([])).current;
  const scenes = useMemo(
    () =>
      new Map(
        Object.values(views).map((view) => [
          view.team,
          { ...view, mistakes: overlaid ? truth.mistakes[view.team] : {} },
        ]),
      ),
    [truth, views, overlaid],
  );
  const real = useMemo(() => ({ position: truth.position }), [truth]);
  const shown = isSettingUp(truth) ? [] : wide ? Object.keys(views) : [team];

  /** @type {(n: number, scene: Scene | undefined, marked?: string[]) => unknown} */
  const map = (n, scene, marked) =>
    html`<${MapView}
      board=${board}
      scene=${scene}
      selected=${zone}
      marked=${marked}
      handle=${(handles[n] ??= { current: null })}
      onZone=${(/** @type {string} */ clicked) => select(clicked)}
      onMove=${(/** @type {Shot} */ shot) => handles.forEach((other, m) => m !== n && m <= shown.length && other.current?.look(shot))}
    />`;

  return html`<div class="boards">
    <section class="board truth" aria-label="True board">
      <header><h2>True board</h2><small>Keep this screen from the players</small></header>
      ${map(0, real, changes.zones)}
    </section>
    <div class="beliefs">
      ${shown.map(
        (id, n) =>
          html`<section class="board" aria-label=${wide ? `View of the ${facts.teams[id]}` : "Team's view"} data-seat=${id}>
            <header>
              <h2>Seen by ${wide && `the ${facts.teams[id]}`}</h2>
              ${!wide && html`<${TeamChoice} facts=${facts} team=${team} setTeam=${setTeam} />`}
              ${!n && html`<button role="switch" aria-checked=${overlaid} onClick=${() => setOverlaid(!overlaid)}>Mistakes</button>`}
            </header>
            ${map(n + 1, scenes.get(id))} ${overlaid && !n && html`<${MistakeKey} />`}
          </section>`,
      )}
    </div>
  </div>`;
}

/** @param {Pick<Desk, "facts" | "team" | "setTeam">} props */
export function TeamChoice({ facts, team, setTeam }) {
  return html`<div class="choices"><${TeamPicker} teams=${facts.teams} team=${team} setTeam=${setTeam} /></div>`;
}
