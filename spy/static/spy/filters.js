/** Narrowing the inbox by kind, round and zone. The choice is kept in the address, so it can be linked to. */

import { zoneNames } from "../blindplay/map/controls.js";
import { html, useState } from "../blindplay/ui.js";

/** @import { Facts } from "../blindplay/types.js" */

/** @typedef {{kind: string, round: string, zone: string}} Filter */
/** @typedef {{filter: Filter, setFilter: (change: Partial<Filter>) => void}} Filtering */

/** @type {Record<string, {folder: string, name: string} | undefined>} */
export const KINDS = {
  good: { folder: "Good", name: "Good report" },
  unreliable: { folder: "Unreliable", name: "Unreliable report" },
  purchase: { folder: "Purchase", name: "Purchase report" },
  sub: { folder: "Subs", name: "Sub report" },
  battle: { folder: "Battles", name: "Battle" },
  notice: { folder: "Notices", name: "Notice" },
};

/**
 * What the address asks for and the game does not have is ignored.
 * @param {Facts} facts
 * @returns {[Filter, Filtering["setFilter"]]}
 */
export function useFilter(facts) {
  const [filter, setFilter] = useState(() => {
    const { kind = "", round = "", zone = "" } = Object.fromEntries(new URLSearchParams(location.search));
    return {
      kind: Object.hasOwn(KINDS, kind) ? kind : "",
      round: /^(0|[1-9]\d{0,2})$/.test(round) ? round : "",
      zone: zoneNames(facts).includes(zone) ? zone : "",
    };
  });
  /** @type {Filtering["setFilter"]} */
  function change(fields) {
    const next = { ...filter, ...fields };
    const url = new URL(location.href);
    url.search = new URLSearchParams(Object.entries(next).filter(([, value]) => value)).toString();
    history.replaceState(null, "", url);
    setFilter(next);
  }
  return [filter, change];
}

/** @param {Filtering & {unread: Record<string, number>}} props */
export function Folders({ unread, filter, setFilter }) {
  /** @type {(kind: string, count: number) => unknown} */
  const folder = (kind, count) =>
    html`<button data-kind=${kind} aria-pressed=${filter.kind === kind} onClick=${() => setFilter({ kind })}>
      ${KINDS[kind]?.folder ?? "All"} ${count > 0 && html`<span class="badge">${count}</span>`}
    </button>`;
  const total = Object.values(unread).reduce((sum, count) => sum + count, 0);
  return html`<nav class="folders" aria-label="Kinds of report">
    ${folder("", total)} ${Object.keys(KINDS).map((kind) => folder(kind, unread[kind]))}
  </nav>`;
}

/** @param {Filtering & {facts: Facts, round: number, children: unknown}} props */
export function Filters({ facts, round, filter, setFilter, children }) {
  /** @type {(name: keyof Filter) => (event: {currentTarget: HTMLSelectElement}) => void} */
  const choose = (name) => (event) => setFilter({ [name]: event.currentTarget.value });
  const rounds = [...Array(Math.max(round, Number(filter.round)) + 1).keys()].reverse();
  return html`<div class="filters">
    <select aria-label="Round" value=${filter.round} onChange=${choose("round")}>
      <option value="">Every round</option>
      ${rounds.map((number) => html`<option value=${number}>${number ? `Round ${number}` : "Opening"}</option>`)}
    </select>
    <select aria-label="Zone" value=${filter.zone} onChange=${choose("zone")}>
      <option value="">Every zone</option>
      ${zoneNames(facts).map((zone) => html`<option value=${zone}>${zone}</option>`)}
    </select>
    ${children}
  </div>`;
}
