/** A line for orders typed or pasted as on a forum. The server reads them. */

import { Cited } from "../blindplay/cited.js";
import { html, useEffect, useLayoutEffect, useRedraw, useRef } from "../blindplay/ui.js";

/** @import { Draft, Option } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{line: number, message: string, choices: Option[]}} Problem */
/** @typedef {{draft: Draft, rest: string, problems: Problem[], waiting: number}} Reading */

const MOST_ROWS = 5;

/** @type {Record<string, string>} */
const EXAMPLES = {
  research: "2 dice rockets",
  develop: "research 2",
  "Purchase Units": "buy 3 inf, 2 tanks",
  Bid: "Germany: 2 inf",
  "Spying Movement": "look from Norway into Karelia",
  place: "place 3 inf in Germany",
  route: "3 inf, 1 arm Russia -> Kazakh",
};

/** On a board that is not one of ours, those names would mislead. */
const PATTERNS = {
  "Purchase Units": "buy 3 UNIT, 2 UNIT",
  Bid: "POWER: 2 UNIT",
  "Spying Movement": "look from ZONE into ZONE",
  place: "place 3 UNIT in ZONE",
  route: "3 UNIT, 1 UNIT ZONE -> ZONE",
};

/**
 * The field goes with each question and each tab, even in mid-word or while an answer is on its way. This stays, so
 * that a turn pasted whole is still there in its later phases. It is secret, and so is kept nowhere but in memory.
 */
const box = {
  text: "",
  /** @type {Reading | null} What the server made of the text, until that is edited. */
  reading: null,
  /** @type {{turn: number, question: number | undefined} | null} When it was last sent. */
  sent: null,
  busy: false,
  /** @type {number | null} Where the player was typing when the field went. */
  caret: null,
  redraw() {},
};

addEventListener("beforeunload", (event) => box.text.trim() && event.preventDefault());

/** @type {(text: string, reading?: Reading | null) => void} */
function show(text, reading = null) {
  Object.assign(box, { text, reading });
  box.redraw();
}

/** @param {{table: Table}} props */
export function Typed({ table }) {
  const now = { turn: table.view.date.turn, question: table.view.question?.number };
  // Text that was handed back is of no use in another turn.
  if (box.reading && box.sent?.turn !== now.turn) Object.assign(box, { text: "", reading: null });
  const { text, busy } = box;
  const reading = box.sent?.question === now.question ? box.reading : null;
  box.redraw = useRedraw();
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const { title = "", shape = "" } = table.prompt ?? {};
  const examples = typeof table.facts.drawing === "object" ? { ...EXAMPLES, ...PATTERNS } : EXAMPLES;
  const lines = text.split("\n");

  useEffect(() => {
    if (!reading && box.reading?.waiting && box.reading.rest === box.text) send();
  }, [now.question, busy]);

  // Were the focus to stay behind, the next letters typed would be taken for the console's keys.
  useLayoutEffect(() => {
    const mine = /** @type {HTMLTextAreaElement} */ (field.current);
    if (box.caret !== null && box.text) {
      mine.focus({ preventScroll: true });
      mine.setSelectionRange(box.caret, box.caret);
    }
    return () => void (box.caret = document.activeElement === mine ? mine.selectionEnd : null);
  }, []);

  useLayoutEffect(() => {
    const problem = reading?.problems[0];
    if (!problem || !field.current) return;
    field.current.scrollTop = (field.current.scrollHeight * (problem.line - 1)) / lines.length;
  }, [reading]);

  async function send() {
    const sent = box.text;
    if (box.busy || !sent.trim()) return;
    Object.assign(box, { busy: true, sent: now });
    box.redraw();
    const answer = await table.type(sent);
    box.busy = false;
    if (!answer) return box.redraw();
    // What was typed while the answer was on its way comes after what is left.
    const since = box.text.startsWith(sent) ? box.text.slice(sent.length) : box.text;
    show([answer.rest, since].filter(Boolean).join("\n"), answer);
  }

  /**
   * The other lines are read again, since they may have hung on this one.
   * @type {(problem: Problem, choice: Option) => Promise<void>}
   */
  async function choose(problem, choice) {
    show(text);
    field.current?.focus();
    if (!(await table.add(choice.orders))) return;
    show(lines.filter((_, i) => i + 1 !== problem.line).join("\n"));
    await send();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Escape") field.current?.blur();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  }

  const waiting = reading?.waiting ?? 0;
  return html`<section class="typed" aria-label="Typed orders">
    <div class="entry">
      <textarea
        id="typed"
        ref=${field}
        rows=${Math.min(lines.length, MOST_ROWS)}
        wrap="off"
        value=${text}
        placeholder="Type: ${examples[title] ?? examples[table.prompt?.items[0]?.order.kind ?? ""] ?? examples[shape] ?? "2 inf"}"
        aria-label="Type or paste orders"
        aria-keyshortcuts="/"
        aria-invalid=${Boolean(reading?.problems.length)}
        enterkeyhint="send"
        autocapitalize="off"
        autocorrect="off"
        spellcheck=${false}
        onInput=${() => show(field.current?.value ?? "")}
        onKeyDown=${onKeyDown}
      ></textarea>
      ${text.trim() && html`<button disabled=${busy} onClick=${send}>Add</button>`}
    </div>
    <div class="reading" aria-live="polite">
      ${reading?.problems.map(
        (problem) =>
          html`<p class=${problem.choices.length ? "" : "refused"}>
              ${lines.length > 1 && html`<b>Line ${problem.line}: </b>`}<${Cited} text=${problem.message} />
            </p>
            ${problem.choices.map((choice) => html`<button onClick=${() => choose(problem, choice)}>${choice.label}</button>`)}`,
      )}
      ${waiting > 0 && html`<p class="muted">${waiting > 1 ? `${waiting} lines are` : "1 line is"} kept for another phase.</p>`}
    </div>
  </section>`;
}
