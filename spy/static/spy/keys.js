/** Going through the inbox by keyboard. */

import { html, useEffect, useLayoutEffect, useRef } from "../blindplay/ui.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { j: 1, k: -1 };

export const Keys = () => html`<dl class="keys" aria-label="Keys">
  <dt><kbd>J</kbd> <kbd>K</kbd></dt><dd>Next, previous</dd>
  <dt><kbd>R</kbd></dt><dd>Read, unread</dd>
  <dt><kbd>C</kbd></dt><dd>Copy</dd>
  <dt><kbd>M</kbd></dt><dd>Map</dd>
  <dt><kbd>/</kbd></dt><dd>Search</dd>
</dl>`;

/** Gives a ref for the element that holds the letters. A key presses the button that names it, in the letter in focus. */
export function useKeys() {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const letters = () => [...(list.current?.querySelectorAll("article") ?? [])];
  const current = () => letters().findIndex((letter) => letter.contains(document.activeElement));

  /** @param {KeyboardEvent} event */
  function press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && target.matches("input[type=search]")) return letters()[0]?.focus();
    if (target.closest("input, select, dialog")) return;
    const step = STEPS[event.key.toLowerCase()];
    const scope = event.key === "/" ? document : letters()[current()];
    const control = scope?.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
    if (step) letters()[Math.max(0, current() + step)]?.focus();
    else if (control instanceof HTMLInputElement) control.select();
    else if (control instanceof HTMLElement) control.click();
    else return;
    event.preventDefault();
  }

  useEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  // A letter that is marked read leaves the list of unread ones, and hands the focus to the next.
  const before = current();
  useLayoutEffect(() => {
    if (before >= 0 && document.activeElement === document.body) (letters()[before] ?? letters().at(-1))?.focus();
  });
  return list;
}
