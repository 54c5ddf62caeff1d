/** Units as a row of icons with their numbers or bands. */

import { band } from "./map/survey.js";
import { counted, Icon } from "./pieces.js";
import { html } from "./ui.js";

/** @import { Facts, Seen } from "./types.js" */

/** @param {{facts: Facts, units: (Seen & {note?: string})[]}} props */
export function Tally({ facts, units }) {
  return html`<ul class="unit-tally">
    ${units.map(
      (seen) => html`<li title=${seen.power}>
        <${Icon} facts=${facts} type=${seen.type} power=${seen.power} />
        <span>${counted(facts, seen.type, band(seen))} ${seen.note && html`<small>${seen.note}</small>`}</span>
      </li>`,
    )}
  </ul>`;
}
