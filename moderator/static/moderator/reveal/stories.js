/** The best stories of the game, and all that happened in one turn. */

import { groupBy } from "../../blindplay/group.js";
import { html } from "../../blindplay/ui.js";

/** @import { Family } from "./reveal.js" */
/** @import { Replay, Scenes, Story } from "./scenes.js" */

/** @typedef {{replay: Replay, story: Story | null, tell: (story: Story) => void}} Telling */

/** @param {Telling} props */
export function Best(props) {
  const best = props.replay.stories
    .filter((story) => story.rank)
    .sort((one, other) => Number(one.rank) - Number(other.rank));
  if (!best.length) return html`<p class="muted">This game ended before anything was worth hiding.</p>`;
  return html`<${Stories} ...${props} stories=${best} dated />`;
}

/** @param {Telling & {family: Family, turn: number, scenes: Scenes, zone: string | null, goTo: (zone: string) => void}} props */
export function ThisTurn(props) {
  const { family, replay, turn, scenes, zone, goTo } = props;
  const stories = replay.stories.filter((story) => story.turn === turn);
  const { moves } = replay.turns[turn];
  // The zone goes last while a story is open, or the list would jump from under the pointer.
  const compared = zone && html`<${Zone} family=${family} replay=${replay} scenes=${scenes} zone=${zone} />`;
  const asked = zone !== props.story?.zone;
  return html`${asked && compared}
    <${Stories} ...${props} stories=${stories} />
    ${!stories.length && html`<p class="muted">${turn ? "No story this turn." : "The board as play began."}</p>`}
    ${!asked && compared}
    ${[...groupBy(moves, ({ phase }) => phase)].map(
      ([phase, orders]) => html`<details class="orders">
        <summary>${phase}: ${orders.length} order${orders.length > 1 ? "s" : ""}</summary>
        ${orders.map(
          ({ text, path }) => html`<button class="quiet" onClick=${() => goTo(path[path.length - 1])}>${text}</button>`,
        )}
      </details>`,
    )}`;
}

/** @param {Telling & {stories: Story[], dated?: boolean}} props */
function Stories({ replay: { facts, turns }, stories, story: open, tell, dated }) {
  return html`<ul class="stories">
    ${stories.map((story) => {
      const blind = story.hidden_from && `the ${facts.teams[story.hidden_from]} in the dark`;
      return html`<li data-seat=${story.hidden_from}>
        <button aria-current=${story === open} onClick=${() => tell(story)}>
          <b class="caps">${story.title}</b>
          <small>${[dated && turns[story.turn].date.label, blind].filter(Boolean).join(" · ")}</small>
          <span>${story.text}</span>
        </button>
      </li>`;
    })}
  </ul>`;
}

/**
 * One zone as it was, and as each team believed it to be.
 * @param {{family: Family, replay: Replay, scenes: Scenes, zone: string}} props
 */
function Zone({ family, replay: { facts }, scenes: { truth, beliefs }, zone }) {
  const columns = [{ name: "In truth", seat: "moderator", scene: truth }].concat(
    Object.entries(beliefs).map(([seat, scene]) => ({ name: `To the ${facts.teams[seat]}`, seat, scene })),
  );
  return html`<section class="compared" aria-label="Zone">
    <h3>${zone}</h3>
    ${columns.map(({ name, seat, scene }) => {
      const found = family.linesOf(facts, scene, zone);
      return html`<div data-seat=${seat}>
        <b>${name}</b>${(found.length ? found : ["No units"]).map((line) => html`<p>${line}</p>`)}
      </div>`;
    })}
  </section>`;
}
