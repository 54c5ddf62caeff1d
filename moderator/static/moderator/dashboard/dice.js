/** Typing in the dice that were rolled on the table. */

import { Die } from "../../blindplay/battle.js";
import { html, useLayoutEffect, useRef, useState } from "../../blindplay/ui.js";
import { Trouble, typed } from "./acts.js";

/** @import { Halt } from "../../blindplay/types.js" */
/** @import { Hand } from "./acts.js" */

const SEPARATORS = /[\s\p{P}\p{Cf}+|]+/u;
/** A die with more sides than this has no buttons. */
const MOST_BUTTONS = 20;

/** @param {{halt: Halt, hand: Hand}} props */
export function RealDice({ halt: { title, throws }, hand }) {
  const [text, setText] = useState("");
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    // Not while something else is being written, nor where it would raise a keyboard.
    if (document.activeElement?.matches("input, textarea")) return;
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
    input.current?.form?.scrollIntoView({ block: "nearest" });
  }, []);

  const sides = Math.max(...throws.map((lot) => lot.sides));
  const faces = Array.from({ length: sides }, (_, n) => n + 1);
  // Where a face may have two digits, the dice must be typed apart.
  const gap = sides > 9 ? " " : "";
  const words = text.normalize("NFKC").split(SEPARATORS).filter(Boolean);
  const signs = gap ? words : [...words.join("")];
  const stray = signs.find((sign) => !faces.includes(Number(sign)));
  const dice = stray ? [] : signs.map(Number);
  const needed = throws.reduce((sum, { count }) => sum + count, 0);
  const rest = [...dice];
  const lots = throws.map((lot) => ({ ...lot, rolled: judged(lot, rest.splice(0, lot.count)) }));
  const hits = lots.flatMap(({ rolled }) => rolled.filter(({ hit }) => hit)).length;
  const trouble = stray
    ? `A die shows 1 to ${sides}, not “${stray}”.`
    : rest.length
      ? `This takes ${needed} dice, not ${dice.length}.`
      : "";
  const outcome = throws.some(({ hits_on }) => hits_on) ? `${hits || "no"} hit${hits === 1 ? "" : "s"}` : "the dice";
  const complete = dice.length === needed;

  /** @param {SubmitEvent} event */
  function send(event) {
    event.preventDefault();
    if (complete) hand.act({ kind: "release", dice });
  }
  return html`<form class="real" onSubmit=${send}>
    <h2>${title}</h2>
    ${lots.map(
      ({ label, count, rolled }) =>
        html`<div class="lot" role="group" aria-label=${label}>
          <span>${label}</span>
          <span class="dice">
            ${Array.from({ length: count }, (_, n) => (rolled[n] ? html`<${Die} ...${rolled[n]} />` : html`<i></i>`))}
          </span>
        </div>`,
    )}
    <input
      ref=${input}
      aria-label="Dice"
      inputmode=${gap ? "text" : "numeric"}
      autocomplete="off"
      placeholder="Type ${needed === 1 ? "the die" : `${needed} dice in this order, such as ${gap ? "1 10 4" : "146 3"}`}"
      value=${text}
      onInput=${typed(setText)}
    />
    <div class="choices">
      ${(sides > MOST_BUTTONS ? [] : faces).map((face) => html`<button type="button" disabled=${dice.length >= needed} onClick=${() => setText(text + gap + face)}>${face}</button>`)}
      <button type="button" aria-label="Take back a die" disabled=${!text} onClick=${() => setText(signs.slice(0, -1).join(gap))}>⌫</button>
    </div>
    <${Trouble} text=${trouble} />
    <div class="row">
      <button class="primary" disabled=${!complete} aria-disabled=${!complete || hand.busy}>
        ${complete ? `Send ${outcome}` : `${dice.length} of ${needed} dice`}
      </button>
      <button type="button" aria-disabled=${hand.busy} onClick=${() => hand.act({ kind: "release" })}>Let the referee roll</button>
    </div>
  </form>`;
}

/**
 * Marks the hits as the throw says to. Of one unit's dice, the first that is low enough counts.
 * @param {Halt["throws"][number]} lot
 * @param {number[]} faces
 */
function judged({ hits_on, best_of, sides }, faces) {
  return faces.map((face, n) => ({
    face,
    sides,
    hit: face <= hits_on && faces.slice(n - (n % best_of), n).every((earlier) => earlier > hits_on),
  }));
}
