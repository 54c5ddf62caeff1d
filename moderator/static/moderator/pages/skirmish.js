/** Draws the map of a skirmish that is about to be created. */

import { gridOf } from "../../blindplay/hexes/grid.js";
import { Objective, Terrain } from "../../blindplay/hexes/terrain.js";
import { html, render } from "../../blindplay/ui.js";

const facts = JSON.parse(document.getElementById("ground")?.textContent ?? "");
const { width, height } = gridOf(facts);

render(
  html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The map"><${Terrain} facts=${facts} /><${Objective} facts=${facts} /></svg>`,
  /** @type {HTMLElement} */ (document.getElementById("plan")),
);

document.querySelector("[name=map_upload]")?.addEventListener("change", () => {
  /** @type {HTMLButtonElement} */ (document.querySelector("[name=look]")).click();
});
