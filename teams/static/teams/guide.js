/** The first-turn guide: one card at a time as each phase first comes up, and all of them under Help. */

import { config } from "../blindplay/api.js";
import { Cited } from "../blindplay/cited.js";
import { html, useEffect, useRedraw, useRef } from "../blindplay/ui.js";

/** @import { Lesson } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

const A_YEAR = 365 * 24 * 60 * 60;

/** What has been read is kept for this console alone, so two teams on one laptop each get the guide. */
const marks = {
  /** @param {string} name */
  has: (name) => document.cookie.split("; ").includes(`guide-${name}=read`),
  /** @param {string} name */
  add(name, path = location.pathname) {
    document.cookie = `guide-${name}=read; path=${path}; max-age=${A_YEAR}; samesite=strict`;
  },
};

/** @param {{table: Table}} props */
export function Guide({ table }) {
  const { facts, view, asked } = table;
  const redraw = useRedraw();
  /** @param {Lesson} lesson */
  const applies = ({ phases, waiting }) =>
    waiting ? !view.position.phase : !phases.length || (asked && phases.includes(view.position.phase ?? ""));
  const due = facts.guide.filter((lesson) => applies(lesson) && !marks.has(lesson.rule));
  const [lesson] = marks.has("all") || view.result ? [] : due;

  // Playing on counts as having read it.
  const question = view.question?.number;
  useEffect(() => {
    return () => void (lesson && table.view.question?.number !== question && marks.add(lesson.rule));
  }, [lesson, question]);

  /** @type {typeof marks.add} */
  const close = (name, path) => (marks.add(name, path), redraw());
  if (!lesson) return null;
  return html`<section class="guide" aria-label="Guide">
    <h3>${lesson.title}</h3>
    <p><${Cited} text=${lesson.text} rule=${lesson.rule} /></p>
    <div class="row">
      <button onClick=${() => close(lesson.rule)}>${due.length > 1 ? "Next" : "Got it"}</button>
      <button class="quiet" onClick=${() => close("all", "/")}>I have played blind before</button>
    </div>
  </section>`;
}

/** @param {{lessons: {title: string, text: string}[], keys: Record<string, string>}} props */
export function Help({ lessons, keys }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  return html`<button class="link" aria-keyshortcuts="?" onClick=${() => dialog.current?.showModal()}>Help</button>
    <dialog ref=${dialog} class="help" aria-label="Help">
      <form method="dialog" class="row">
        <a class="button" href=${config.links.rules}>This game's rules</a>
        <button autofocus>Close</button>
      </form>
      ${lessons.map(({ title, text }) => html`<h2>${title}</h2><p>${text}</p>`)}
      <h2>Keys</h2>
      <dl>${Object.entries(keys).map(([key, action]) => html`<dt><kbd>${key}</kbd></dt><dd>${action}</dd>`)}</dl>
    </dialog>`;
}
