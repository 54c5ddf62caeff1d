/** Choosing whose view to look at. */

import { html } from "./ui.js";

/** So many teams' views fit side by side, and so many buttons in a row. */
export const SIDE_BY_SIDE = 2;

/** @param {{teams: Record<string, string>, team: string, setTeam: (team: string) => void}} props */
export function TeamPicker({ teams, team, setTeam }) {
  const named = Object.entries(teams);
  if (named.length <= SIDE_BY_SIDE) {
    return named.map(
      ([id, name]) =>
        html`<button data-seat=${id} aria-pressed=${id === team} onClick=${() => setTeam(id)}>${name}</button>`,
    );
  }
  /** @param {Event & {currentTarget: HTMLSelectElement}} event */
  const change = ({ currentTarget }) => setTeam(currentTarget.value);
  return html`<select class="team-picker" aria-label="Team" data-seat=${team} value=${team} onChange=${change}>
    ${named.map(([id, name]) => html`<option value=${id}>${name}</option>`)}
  </select>`;
}
