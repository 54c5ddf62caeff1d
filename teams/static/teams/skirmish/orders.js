/** The open question, the unit in hand, and the buttons that carry the draft out. */

import { Cited } from "../../blindplay/cited.js";
import { groupBy } from "../../blindplay/group.js";
import { Token } from "../../blindplay/hexes/counters.js";
import { html, useLayoutEffect, useRef } from "../../blindplay/ui.js";
import { DraftLines, once, Options } from "../draft.js";
import { Key } from "../keys.js";
import { News } from "./news.js";
import { Chosen } from "./unit.js";

/** @import { Order } from "../../blindplay/types.js" */
/** @import { Props } from "./field.js" */

/** @param {Props} props */
export function Orders({ table, hand }) {
  const { prompt } = table;
  const chosen = Boolean(hand.unit ?? hand.hex ?? hand.placed);
  const scroll = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => scroll.current?.scrollTo(0, 0), [hand.unit, hand.hex]);
  return html`<div class="scroll" ref=${scroll}>
      ${prompt && html`<${Question} table=${table} hand=${hand} brief=${hand.placing ? table.entries.length > 0 && hand.ready.length > 0 : chosen} />`}
      ${hand.placing && html`<${Reserve} table=${table} hand=${hand} />`}
      ${chosen && html`<${Chosen} table=${table} hand=${hand} />`}
      <${News} table=${table} hand=${hand} />
    </div>
    ${hand.ordering && html`<${DraftLines} table=${table} /><${Answer} table=${table} hand=${hand} />`}
    ${prompt?.shape === "choose" && html`<${Options} table=${table} picked=${[]} />`}`;
}

/** @param {Props & {brief: boolean}} props */
function Question({ table: { prompt, view }, hand, brief }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that answered the last question is gone, and the focus with it.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  const left = hand.ready.length;
  return html`<section class="question" aria-label="Question" data-number=${view.question?.number}>
    <header>
      <h2 ref=${heading} tabindex="-1">${prompt?.title}</h2>
      ${left > 0 && html`<button class="next" aria-keyshortcuts="U" onClick=${() => hand.next()}>Next unit <span class="badge">${left}</span></button>`}
    </header>
    ${!brief && html`<p class="muted"><${Cited} text=${prompt?.text} /> ${left > 0 && !hand.placing && "Click a unit, or drag it."}</p>`}
  </section>`;
}

/**
 * What is still to be placed.
 * @param {Props} props
 */
function Reserve({ table: { facts, position }, hand }) {
  const waiting = hand.ready.flatMap((id) => hand.find(id) ?? []);
  return html`<div class="reserve waiting-line" role="group" aria-label="To place">
    ${[...groupBy(waiting, ({ card }) => card)].map(
      ([card, [first, ...rest]]) =>
        html`<button aria-pressed=${[first, ...rest].some(({ id }) => id === hand.unit)} onClick=${() => hand.hold(first.id)}>
          <${Token} facts=${facts} unit=${first} card=${position.cards[first.team][card]} />${card}${rest.length > 0 && ` ×${rest.length + 1}`}
        </button>`,
    )}
  </div>`;
}

/** @param {Props} props */
function Answer({ table, hand }) {
  const { preview, entries, prompt, committing } = table;
  const [drafted, blocked] = [entries.length > 0, !preview || Boolean(preview.problem) || committing];
  const { suggestion, problem, warnings = [] } = preview ?? {};
  const end = hand.via?.at(-1);
  const ending = prompt?.options[0]?.orders ?? [];
  /** @type {(label: string, key: string, look: string, last?: Order[]) => unknown} */
  const commit = (label, key, look, last) =>
    html`<button class=${look} disabled=${blocked} aria-keyshortcuts=${key} title=${key.replace("Control", "Ctrl")} onClick=${once(() => hand.commit(last))}>${label}<${Key} name=${key} /></button>`;

  function buttons() {
    // An open route is drawn like an order but is not yet one, so a commit would lose it.
    if (end) {
      return html`<button class="commit suggestion" aria-keyshortcuts="V" onClick=${once(() => hand.click(end, {}))}>End the route at ${end}<${Key} name="V" /></button>`;
    }
    if (hand.placing && suggestion) {
      return html`<button class="commit suggestion" aria-keyshortcuts="F" onClick=${once(() => hand.accept(suggestion))}>${suggestion.label}<${Key} name="F" /></button>`;
    }
    if (!drafted) return commit(hand.placing ? "Go on" : "End the phase", "N", "commit caps");
    if (hand.placing) return commit("Commit", "Control+Enter", "commit primary");
    return [commit("Carry out", "C", "go-on"), commit("Carry out and end", "Control+Enter", "commit primary", ending)];
  }

  return html`<footer class="answer">
    ${warnings.map((warning) => html`<p class="alert warning"><${Cited} text=${warning} /></p>`)}
    ${problem && !suggestion && html`<p class="alert"><${Cited} text=${problem} /></p>`}
    <div class="row">
      <button disabled=${!drafted && !end} aria-keyshortcuts="Control+Z" onClick=${() => hand.undo()}>Undo</button>
      ${buttons()}
    </div>
  </footer>`;
}
