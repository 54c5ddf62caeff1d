/** One report or notice. */

import { Cited } from "../blindplay/cited.js";
import { html } from "../blindplay/ui.js";

/** @import { Facts, Notice } from "../blindplay/types.js" */
/** @import { Family } from "./inbox.js" */

/** @param {{family: Family, facts: Facts, notice: Notice, onFocus: () => void, onMap: (event: any) => void, onCopy: () => void, onMark: () => void}} props */
export function Letter({ family: { kinds, Content }, facts, notice, onFocus, onMap, onCopy, onMark }) {
  const { number, kind, zone, rule, read } = notice;
  const id = `letter-${number}`;
  return html`<article class="letter ${read ? "" : "unread"}" data-kind=${kind} tabindex="-1" aria-labelledby=${id} onFocusIn=${onFocus}>
    <header>
      <div id=${id}>
        <span class="kind caps">${kinds[kind]?.name ?? kind}</span> ${zone && html`<h3>${zone}</h3>`}
      </div>
      ${rule && html`<small><${Cited} text=${rule} /></small>`}
    </header>
    <${Content} facts=${facts} notice=${notice} />
    <footer class="screen-only">
      ${zone && html`<button class="quiet" aria-keyshortcuts="M" onClick=${onMap}>Show on the map</button>`}
      <button class="quiet" aria-keyshortcuts="C" aria-haspopup="dialog" onClick=${onCopy}>Copy…</button>
      <button class=${read ? "quiet" : ""} aria-keyshortcuts="R" onClick=${onMark}>${read ? "Mark unread" : "Mark read"}</button>
    </footer>
  </article>`;
}
