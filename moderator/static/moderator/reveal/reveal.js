/** The replay: the truth beside what each team believed, turn by turn. */

import { SIDE_BY_SIDE, TeamPicker } from "../../blindplay/teams.js";
import { html, render, useEffect, useMemo, useState } from "../../blindplay/ui.js";
import { Charts } from "./charts.js";
import { Record } from "./record.js";
import { scenesOf } from "./scenes.js";
import { Best, ThisTurn } from "./stories.js";
import { Transport } from "./transport.js";

/** @import { Shot } from "../../blindplay/map/camera.js" */
/** @import { WorldMap } from "../../blindplay/map/map.js" */
/** @import { Scene } from "../../blindplay/map/survey.js" */
/** @import { Arrow, Replay, Story } from "./scenes.js" */

/**
 * @typedef {object} Family What a family of games brings to the replay.
 * @property {Function} MapView
 * @property {Function} MistakeKey
 * @property {(move: Arrow) => any} arrowOf
 * @property {(facts: any, scene: any, zone: string) => string[]} linesOf what a scene shows in a zone
 * @property {(facts: any, label: string) => unknown} emblemOf that of whoever had the turn
 */

const TABS = { Highlights: Best, "This turn": ThisTurn, Charts, Record };
/** As in reveal.css: such a screen has room for one team's belief at a time. */
const narrow = matchMedia("(width < 48rem)");

/**
 * @param {Promise<Replay>} loading
 * @param {(name: string) => Promise<Family>} importFamily
 * @param {unknown} [actions] for the top bar
 */
export async function open(loading, importFamily, actions) {
  const root = /** @type {HTMLElement} */ (document.getElementById("reveal"));
  render(html`<main class="notice" role="status"><h1>Lifting the fog…</h1></main>`, root);
  const page = await loading
    .then(
      async (replay) =>
        html`<${Reveal} family=${await importFamily(replay.family)} replay=${replay} actions=${actions} />`,
    )
    .catch(({ message }) => html`<main class="notice"><h1>No replay</h1><p role="alert">${message}</p></main>`);
  render(page, root);
}

/** @param {{family: Family, replay: Replay, actions: unknown}} props */
function Reveal({ family, replay, actions }) {
  const { MapView, MistakeKey } = family;
  const { facts, turns, result } = replay;
  const teams = Object.keys(facts.teams);
  const scenes = useMemo(() => scenesOf(turns), []);
  const maps = useMemo(() => [0, ...teams].map(() => ({ current: /** @type {WorldMap | null} */ (null) })), []);
  const [turn, setTurn] = useState(turns.length - 1);
  const [tab, setTab] = useState(/** @type {keyof typeof TABS} */ ("Highlights"));
  const [story, setStory] = useState(/** @type {Story | null} */ (null));
  const [zone, setZone] = useState(/** @type {string | null} */ (null));
  const [team, setTeam] = useState(teams[0]);
  const [marking, setMarking] = useState(true);
  const alone = useNarrow() || teams.length > SIDE_BY_SIDE;
  const { truth, beliefs } = scenes[turn];
  const believers = alone ? [team] : teams;
  const believed = useMemo(
    () => believers.map((each) => (marking ? beliefs[each] : { ...beliefs[each], mistakes: {} })),
    [beliefs, believers.join(), marking],
  );

  useEffect(() => {
    document.title = `The reveal · ${replay.name}`;
  }, []);

  useEffect(() => {
    /** @param {Arrow[]} moves */
    const arrows = (moves) => moves.map(family.arrowOf);
    const { moves } = turns[turn];
    maps[0].current?.arrows(arrows(moves));
    believers.forEach((each, n) => maps[n + 1].current?.arrows(arrows(moves.filter((move) => move.team === each))));
  }, [turn, believers.join()]);

  /** @param {string} place */
  function goTo(place) {
    setZone(place);
    maps[0].current?.focus(place);
  }

  /** @param {Story} chosen */
  function tell(chosen) {
    setStory(chosen);
    setTurn(chosen.turn);
    setTeam(chosen.hidden_from ?? team);
    if (chosen.zone) goTo(chosen.zone);
  }

  /** @param {string} clicked */
  function inspect(clicked) {
    setZone(clicked);
    setTab("This turn");
  }

  /** @type {(scene: Scene, n: number) => unknown} */
  const map = (scene, n) =>
    html`<${MapView}
      board=${replay}
      scene=${scene}
      selected=${zone}
      handle=${maps[n]}
      onZone=${inspect}
      onMove=${(/** @type {Shot} */ shot) => maps.forEach((other) => other !== maps[n] && other.current?.look(shot))}
    />`;

  const shared = { family, replay, turn, seek: setTurn, story, tell, zone, goTo, scenes: scenes[turn] };
  return html`<header class="topbar" data-seat=${result.winners.length === 1 ? result.winners[0] : "moderator"}>
      <h1>The reveal</h1>
      <p><b>${replay.name}</b> <span>${result.text}</span></p>
      ${actions && html`<nav>${actions}</nav>`}
    </header>
    <main class="stage" data-seat="moderator">
      <section class="sheet" aria-label="The truth">
        <header><h2>The truth</h2><small>${turn ? "as the turn ended" : "at the start"}</small></header>
        ${map(truth, 0)}
      </section>
      ${believers.map(
        (each, n) => html`<section class="sheet" data-seat=${each} aria-label="What the ${facts.teams[each]} believed">
          <header>
            <h2>${alone ? "As seen by" : `What the ${facts.teams[each]} believed`}</h2>
            ${alone && html`<${TeamPicker} teams=${facts.teams} team=${team} setTeam=${setTeam} />`}
            ${marking && html`<${MistakeKey} />`}
            <button aria-pressed=${marking} onClick=${() => setMarking(!marking)}>Mistakes</button>
          </header>
          ${map(believed[n], n + 1)}
        </section>`,
      )}
      <section class="sheet telling" aria-label="Stories">
        <header role="group" aria-label="Panels">
          ${Object.keys(TABS).map(
            (name) => html`<button aria-pressed=${name === tab} onClick=${() => setTab(/** @type {any} */ (name))}>
              ${name}
            </button>`,
          )}
        </header>
        <div key=${tab} class="leaf" tabindex="0" role="region" aria-label=${tab}><${TABS[tab]} ...${shared} /></div>
      </section>
      <${Transport} family=${family} replay=${replay} turn=${turn} seek=${setTurn} onPlay=${() => tab === "Highlights" && setTab("This turn")} />
    </main>`;
}

function useNarrow() {
  const [matches, setMatches] = useState(narrow.matches);
  useEffect(() => narrow.addEventListener("change", () => setMatches(narrow.matches)), []);
  return matches;
}
