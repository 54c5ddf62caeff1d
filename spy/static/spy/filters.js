/** Narrowing the inbox by kind, round, zone and words. The choice is kept in the address, so it can be linked to. */

import { html, useEffect, useState } from "../blindplay/ui.js";

/** @import { Facts } from "../blindplay/types.js" */
/** @import { Family } from "./inbox.js" */

/** @typedef {{kind: string, round: string, zone: string, read: string, search: string}} Filter */
/** @typedef {{filter: Filter, setFilter: (change: Partial<Filter>) => void}} Filtering */

const LONGEST_SEARCH = 200;
const TYPING_MS = 250;

/** @param {Record<string, string | number>} fields empty ones are left out */
export const queryOf = (fields) =>
  new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value === "" ? [] : [[name, `${value}`]])),
  ).toString();

/**
 * What the address asks for and the game does not have is ignored.
 * @param {Family} family
 * @param {Facts} facts
 * @returns {[Filter, Filtering["setFilter"]]}
 */
export function useFilter({ kinds, zoneNames }, facts) {
  const [filter, setFilter] = useState(() => {
    const asked = Object.fromEntries(new URLSearchParams(location.search));
    const { kind = "", round = "", zone = "", read = "", search = "" } = asked;
    return {
      kind: Object.hasOwn(kinds, kind) ? kind : "",
      round: /^(0|[1-9]\d{0,2})$/.test(round) ? round : "",
      zone: zoneNames(facts).includes(zone) ? zone : "",
      read: read === "false" ? read : "",
      search: search.slice(0, LONGEST_SEARCH),
    };
  });
  /** @type {Filtering["setFilter"]} */
  function change(fields) {
    const next = { ...filter, ...fields };
    const url = new URL(location.href);
    url.search = queryOf(next);
    history.replaceState(null, "", url);
    setFilter(next);
  }
  return [filter, change];
}

/** @param {Filtering & {kinds: Family["kinds"], unread: Record<string, number>, children: unknown}} props */
export function Folders({ kinds, unread, filter, setFilter, children }) {
  /** @type {(kind: string, count: number) => unknown} */
  const folder = (kind, count) =>
    html`<button data-kind=${kind} aria-pressed=${filter.kind === kind} onClick=${() => setFilter({ kind })}>
      ${kinds[kind]?.folder ?? "All"} ${count > 0 && html`<span class="badge">${count}</span>`}
    </button>`;
  const total = Object.values(unread).reduce((sum, count) => sum + count, 0);
  return html`<nav class="folders screen-only" aria-label="Kinds of report">
    ${folder("", total)} ${Object.keys(kinds).map((kind) => folder(kind, unread[kind]))} ${children}
  </nav>`;
}

/** @param {Filtering & {family: Family, facts: Facts, round: number, copyButton: unknown, markButton: unknown}} props */
export function Filters({ family: { zoneNames, words }, facts, round, filter, setFilter, copyButton, markButton }) {
  /** @type {(name: keyof Filter) => (event: {currentTarget: HTMLSelectElement}) => void} */
  const choose = (name) => (event) => setFilter({ [name]: event.currentTarget.value });
  const rounds = [...Array(Math.max(round, Number(filter.round)) + 1).keys()].reverse();
  return html`<div class="filters screen-only" role="search">
    <div class="words">
      <${SearchBox} filter=${filter} setFilter=${setFilter} />
      <button aria-pressed=${Boolean(filter.read)} onClick=${() => setFilter({ read: filter.read ? "" : "false" })}>Unread</button>
    </div>
    ${copyButton}
    <select aria-label=${words.round} value=${filter.round} onChange=${choose("round")}>
      <option value="">Every ${words.round.toLowerCase()}</option>
      ${rounds.map((number) => html`<option value=${number}>${number ? `${words.round} ${number}` : words.opening}</option>`)}
    </select>
    <select aria-label=${words.zone} value=${filter.zone} onChange=${choose("zone")}>
      <option value="">Every ${words.zone.toLowerCase()}</option>
      ${zoneNames(facts).map((zone) => html`<option value=${zone}>${zone}</option>`)}
    </select>
    ${markButton}
  </div>`;
}

/** @param {Filtering} props */
function SearchBox({ filter, setFilter }) {
  const [typed, setTyped] = useState(filter.search);
  useEffect(() => {
    if (typed.trim() === filter.search) return;
    const timer = setTimeout(() => setFilter({ search: typed.trim() }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, filter]);
  return html`<input
    type="search"
    aria-label="Search the reports"
    aria-keyshortcuts="/"
    placeholder="Search"
    maxlength=${LONGEST_SEARCH}
    value=${typed}
    onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setTyped(event.currentTarget.value)}
  />`;
}
