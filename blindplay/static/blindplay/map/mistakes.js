/** The key to a scene's `mistakes`. */

import { html } from "../ui.js";

export function MistakeKey() {
  return html`<ul class="mistake-key" aria-label="Key to mistakes">
    <li class="unknown">Unknown units</li>
    <li class="phantom">Not there</li>
    <li class="miscounted">Miscounted</li>
  </ul>`;
}
