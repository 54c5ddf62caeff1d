/** The list of pieces to move on a room's real board. */

import { api, config, messageOf } from "../../blindplay/api.js";
import { Connection, useLive } from "../../blindplay/live.js";
import { html, render, useRef, useState } from "../../blindplay/ui.js";
import { HEADINGS, kindOf, Particulars, titleOf } from "./chores.js";

/** @import { Facts, GameDate } from "../../blindplay/types.js" */
/** @import { Chore } from "./chores.js" */

/**
 * @typedef {{date: GameDate, edition: string, chores: Chore[], done: number[]}} PieceList
 * @typedef {number | "empty" | null} Since
 * @typedef {{edition: string, chores: number[], done: boolean}} Ticks
 * @typedef {{facts: Facts, turns: {turn: number, label: string}[], since: Since, list: PieceList}} Shown
 */

const byName = new Intl.Collator("en", { numeric: true });

function Page() {
  const [shown, setShown] = useState(/** @type {Shown | null} */ (null));
  const [error, setError] = useState("");
  const [unsent, setUnsent] = useState(/** @type {Ticks[]} */ ([]));
  const since = useRef(/** @type {Since} */ (null));
  const queue = useRef(Promise.resolve());

  /**
   * One request at a time, so that quick ticks are kept in order and no old answer replaces a newer one.
   * @param {() => Promise<void>} request
   */
  function inTurn(request) {
    const answered = queue.current.then(request);
    queue.current = answered.catch(() => {});
    return answered;
  }

  async function load() {
    const [facts, { turns }] = await Promise.all([shown?.facts ?? api.get("facts"), api.get("history")]);
    if (typeof since.current === "number" && since.current > turns.at(-1).turn) since.current = null;
    const asked = since.current;
    setShown({ facts, turns, since: asked, list: await api.get("pieces", { since: asked }) });
  }

  /** @param {() => Promise<void>} request */
  async function attempt(request) {
    setError("");
    try {
      await inTurn(request);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  /** @param {Since} start */
  function choose(start) {
    attempt(() => {
      since.current = start;
      return load();
    });
  }

  /** @param {Ticks} ticks */
  async function tick(ticks) {
    setUnsent((others) => [...others, ticks]);
    await attempt(async () => {
      try {
        await api.post("pieces", { since: since.current, ...ticks });
        since.current = null;
      } finally {
        await load();
      }
    });
    setUnsent((all) => all.filter((other) => other !== ticks));
  }

  const status = useLive(() => inTurn(load));
  const links = { Console: config.links.console, Inbox: config.links.inbox, Games: config.links.home };
  return html`<${Connection} status=${status} />
    <header class="topbar">
      <h1>${shown?.facts.teams[config.seat]} pieces</h1>
      <span class="muted game-name">${config.name}</span>
      <nav aria-label="Pages">${Object.entries(links).map(([name, href]) => html`<a href=${href}>${name}</a>`)}</nav>
    </header>
    ${shown && status !== "revoked" && html`<${List} ...${shown} unsent=${unsent} error=${error} choose=${choose} tick=${tick} />`}`;
}

/** @param {Shown & {unsent: Ticks[], error: string, choose: (since: Since) => void, tick: (ticks: Ticks) => void}} props */
function List({ facts, turns, since, list, unsent, error, choose, tick }) {
  const { date, edition, chores } = list;
  const done = new Set(list.done);
  for (const ticks of unsent.filter((each) => each.edition === edition)) {
    for (const at of ticks.chores) done[ticks.done ? "add" : "delete"](at);
  }
  const left = chores.length - done.size;
  /** @type {[Since, string][]} */
  const starts = [
    [null, "what we have ticked off"],
    ...turns.toReversed().map(({ turn, label }) => /** @type {[Since, string]} */ ([turn, `the start of ${label}`])),
    ["empty", "nothing: list every piece"],
  ];
  const chosen = starts.findIndex(([start]) => start === since);
  const places = [...chores.keys()].sort((one, other) => byName.compare(titleOf(chores[one]), titleOf(chores[other])));

  /** @param {number} at */
  const row = (at) => {
    const id = `chore-${at}`;
    /** @param {{currentTarget: HTMLInputElement}} event */
    const change = (event) => tick({ edition, chores: [at], done: event.currentTarget.checked });
    return html`<li key="${edition} ${at}">
      <input id=${id} type="checkbox" checked=${done.has(at)} aria-describedby="${id}-what" onChange=${change} />
      <label for=${id}>${titleOf(chores[at])}</label>
      <div id="${id}-what"><${Particulars} facts=${facts} chore=${chores[at]} /></div>
    </li>`;
  };
  /** @param {[string, string[]]} heading */
  const section = ([title, kinds]) => {
    const here = places.filter((at) => kinds.includes(kindOf(chores[at])));
    return (
      here.length > 0 &&
      html`<section key=${title} aria-label=${title}><h2>${title}</h2><ul>${here.map(row)}</ul></section>`
    );
  };

  return html`<main>
    <div class="start screen-only">
      <label>
        Our board shows
        <select value=${chosen} onChange=${(/** @type {any} */ event) => choose(starts[event.currentTarget.value][0])}>
          ${starts.map(([, words], at) => html`<option value=${at}>${words}</option>`)}
        </select>
      </label>
      <button onClick=${() => print()}>Print</button>
    </div>
    <p class="muted">
      ${since === "empty" ? "Every piece," : `Net changes since ${starts[chosen][1]},`} as of ${date.label}.
    </p>
    <div class="chores">${Object.entries(HEADINGS).map(section)}</div>
    <footer class="screen-only">
      ${error && html`<p class="alert" role="alert">${error}</p>`}
      <span role="status">${left ? `${left} of ${chores.length} left` : "Your board is up to date."}</span>
      <button class="primary" disabled=${!left && since === null} onClick=${() => tick({ edition, chores: places, done: true })}>All done</button>
    </footer>
  </main>`;
}

render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("pieces")));
