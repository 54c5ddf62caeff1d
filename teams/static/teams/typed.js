/** A line for orders typed or pasted as on a forum. The server reads them. */

import { Cited } from "../blindplay/cited.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../blindplay/ui.js";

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
  route: "3 inf, 1 arm Russia -> Caucasus",
};

/** On a board that is not one of ours, those names would mislead. */
const PATTERNS = {
  "Purchase Units": "buy 3 UNIT, 2 UNIT",
  Bid: "POWER: 2 UNIT",
  "Spying Movement": "look from ZONE into ZONE",
  place: "place 3 UNIT in ZONE",
  route: "3 UNIT, 1 UNIT ZONE -> ZONE",
};

/** The text outlasts the field, so a turn pasted whole is still there in its later phases. */
let kept = "";
/** @type {number | null} The turn whose later phases have lines waiting, until the text is edited. */
let waitingIn = null;
/** @type {number | null} The turn in which the text was handed back. It is of no use in another. */
let readIn = null;

/** @param {{table: Table}} props */
export function Typed({ table }) {
  if (readIn !== null && readIn !== table.view.date.turn) [kept, readIn] = ["", null];
  const [text, setText] = useState(kept);
  const [reading, setReading] = useState(/** @type {Reading | null} */ (null));
  const [busy, setBusy] = useState(false);
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const { title = "", shape = "" } = table.prompt ?? {};
  const examples = typeof table.facts.drawing === "object" ? { ...EXAMPLES, ...PATTERNS } : EXAMPLES;
  const lines = text.split("\n");

  useEffect(() => {
    if (waitingIn === table.view.date.turn) send(kept);
  }, [table.view.question?.number]);

  useLayoutEffect(() => {
    const problem = reading?.problems[0];
    if (!problem || !field.current) return;
    field.current.scrollTop = (field.current.scrollHeight * (problem.line - 1)) / lines.length;
  }, [reading]);

  /** @type {(text: string, reading?: Reading | null) => void} */
  function show(text, reading = null) {
    setText((kept = text));
    setReading(reading);
    readIn = reading && table.view.date.turn;
    waitingIn = reading?.waiting && reading.rest === text ? table.view.date.turn : null;
  }

  /** @param {string} sent */
  async function send(sent) {
    if (!sent.trim()) return;
    setBusy(true);
    const answer = await table.type(sent);
    setBusy(false);
    if (!answer) return;
    // What was typed while the answer was on its way comes after what is left.
    const since = kept.startsWith(sent) ? kept.slice(sent.length) : kept;
    show([answer.rest, since].filter(Boolean).join("\n"), answer);
  }

  /**
   * The other lines are read again, since they may have hung on this one.
   * @type {(problem: Problem, choice: Option) => Promise<void>}
   */
  async function choose(problem, choice) {
    setReading(null);
    field.current?.focus();
    if (!(await table.add(choice.orders))) return;
    show(lines.filter((_, i) => i + 1 !== problem.line).join("\n"));
    await send(kept);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Escape") field.current?.blur();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (!busy) send(kept);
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
      ${text.trim() && html`<button disabled=${busy} onClick=${() => send(kept)}>Add</button>`}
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
