/** Moving through the turns: by slider, by button, by key, or playing. */

import { html, useEffect, useLayoutEffect, useState } from "../../blindplay/ui.js";

/** @import { Family } from "./reveal.js" */
/** @import { Replay } from "./scenes.js" */

const TURN_MS = 2200;
const GLYPHS = {
  back: "M4 3h2v12H4zM15 3v12L7 9z",
  on: "M12 3h2v12h-2zM3 3v12l8-6z",
  play: "M4 2v14l12-7z",
  pause: "M4 3h4v12H4zM10 3h4v12h-4z",
};

/** @param {{family: Family, replay: Replay, turn: number, seek: (turn: number) => void, onPlay: () => void}} props */
export function Transport({ family, replay: { facts, turns, stories }, turn, seek, onPlay }) {
  const [playing, setPlaying] = useState(false);
  const last = turns.length - 1;
  const { label } = turns[turn].date;

  /** @param {number} wanted */
  function go(wanted) {
    setPlaying(false);
    seek(Math.max(0, Math.min(wanted, last)));
  }

  function toggle() {
    setPlaying(!playing);
    if (playing) return;
    if (turn === last) seek(0);
    onPlay();
  }

  useEffect(() => {
    if (!playing) return;
    if (turn === last) return setPlaying(false);
    const timer = setTimeout(() => seek(turn + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [playing, turn]);

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const within = (/** @type {string} */ selector) => /** @type {Element} */ (event.target).closest(selector);
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
      if (within("dialog, select")) return;
      const wanted = { ArrowLeft: turn - 1, ArrowRight: turn + 1, Home: 0, End: last }[event.key];
      if (wanted !== undefined) go(wanted);
      else if (event.key === " " && !within("button, summary")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  /** @type {(name: string, glyph: string, key: string, act: () => void, look?: string) => unknown} */
  const button = (name, glyph, key, act, look) =>
    html`<button class=${look} title=${name} aria-keyshortcuts=${key} onClick=${act}>
      <svg viewBox="0 0 18 18" aria-hidden="true"><path d=${glyph} /></svg>
    </button>`;

  return html`<div class="transport" role="group" aria-label="Turns">
    ${button("Turn before", GLYPHS.back, "ArrowLeft", () => go(turn - 1))}
    ${button(playing ? "Pause" : "Play", playing ? GLYPHS.pause : GLYPHS.play, "Space", toggle, "primary")}
    ${button("Next turn", GLYPHS.on, "ArrowRight", () => go(turn + 1))}
    <output class="caps">${family.emblemOf(facts, label)} ${label}</output>
    <div class="track">
      ${stories.map((story) => story.rank && html`<i style=${{ "--at": story.turn / (last || 1) }}></i>`)}
      <input
        type="range"
        aria-label="Turn"
        aria-valuetext=${label}
        max=${last}
        value=${turn}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => go(target.valueAsNumber)}
      />
    </div>
  </div>`;
}
