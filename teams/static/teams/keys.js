/** The console's keys. A control claims one with `aria-keyshortcuts`, so a key can do only what a click could. */

import { html, useLayoutEffect } from "../blindplay/ui.js";

/** @import { Selection } from "./selection.js" */

export const KEYS = {
  N: "ends a phase in which you have no orders",
  "Ctrl+Enter": "commits the draft",
  F: "takes the first of the ready-made answers, as in a battle",
  "/": "goes to the line for typed orders",
  M: "goes to the map, where the arrow keys and Enter choose zones",
  G: "finds a zone",
  A: "takes every unit in the zone that can act",
  "Ctrl+Z": "undoes the last order",
  H: "opens your team's history",
  Esc: "closes the menu, then lets go of the units, then of the zone",
  "?": "opens this page",
};

/** @param {Pick<Selection, "letGo">} selection */
export function useKeys(selection) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const { key, target, ctrlKey, metaKey, altKey, repeat, defaultPrevented } = event;
      const typing =
        target instanceof Element &&
        target.closest("input:not([type=range], [type=checkbox], [type=file]), textarea, select, dialog");
      // A key that is held down would answer the next question unseen.
      if (typing || altKey || repeat || defaultPrevented || !key) return;
      const name = (ctrlKey || metaKey ? "Control+" : "") + (key.length > 1 ? key : key.toUpperCase());
      const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(name)}"]`);
      if (name === "Escape") selection.letGo();
      else if (control instanceof HTMLButtonElement) control.click();
      else if (control instanceof HTMLElement) control.focus();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/**
 * The mark on a button that has a key.
 * @param {{name: string | undefined}} props
 */
export const Key = ({ name }) => name && html`<kbd aria-hidden="true">${name.replace("Control+Enter", "Ctrl ↵")}</kbd>`;
