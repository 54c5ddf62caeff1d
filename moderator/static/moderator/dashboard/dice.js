/** Typing in the dice that were rolled on the table. */

import { Die } from "../../blindplay/battle.js";
import { html, useLayoutEffect, useRef, useState } from "../../blindplay/ui.js";
import { Trouble, typed } from "./acts.js";

/** @import { Halt } from "../../blindplay/types.js" */
/** @import { Hand } from "./acts.js" */

const FACES = [1, 2, 3, 4, 5, 6];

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

  const signs = [...text.normalize("NFKC").replace(/[\s\p{P}\p{Cf}+|]/gu, "")];
  const stray = signs.find((sign) => !FACES.includes(Number(sign)));
  const dice = stray ? [] : signs.map(Number);
  const needed = throws.reduce((sum, { count }) => sum + count, 0);
  const rest = [...dice];
  const lots = throws.map((lot) => ({ ...lot, rolled: judged(lot, rest.splice(0, lot.count)) }));
  const hits = lots.flatMap(({ rolled }) => rolled.filter(({ hit }) => hit)).length;
  const trouble = stray
    ? `A die shows 1 to 6, not “${stray}”.`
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
      inputmode="numeric"
      autocomplete="off"
      placeholder="Type ${needed === 1 ? "the die" : `${needed} dice in this order, such as 146 3`}"
      value=${text}
      onInput=${typed(setText)}
    />
    <div class="choices">
      ${FACES.map((face) => html`<button type="button" disabled=${dice.length >= needed} onClick=${() => setText(text + face)}>${face}</button>`)}
      <button type="button" aria-label="Take back a die" disabled=${!text} onClick=${() => setText(signs.slice(0, -1).join(""))}>⌫</button>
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
function judged({ hits_on, best_of }, faces) {
  return faces.map((face, n) => ({
    face,
    hit: face <= hits_on && faces.slice(n - (n % best_of), n).every((earlier) => earlier > hits_on),
  }));
}
