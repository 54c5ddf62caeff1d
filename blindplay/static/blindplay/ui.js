/** Preact with htm, under one name. */

import htm from "./vendor/htm.js";
import { useReducer } from "./vendor/hooks.js";
import { h } from "./vendor/preact.js";

export { createContext, render } from "./vendor/preact.js";
export * from "./vendor/hooks.js";

export const html = htm.bind(h);

/** For a component whose state is kept outside it. */
export function useRedraw() {
  const [, count] = useReducer((/** @type {number} */ count) => count + 1, 0);
  return () => count(undefined);
}
