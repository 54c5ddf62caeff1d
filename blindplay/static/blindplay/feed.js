/** A list that the API serves newest first, a page at a time. */

import { api, ApiError } from "./api.js";
import { html, useEffect, useState } from "./ui.js";

/**
 * @template Item
 * @typedef {{items: Item[] | null, more: boolean, error: string, extend: () => void}} Feed
 */

const PAGE = 40;

/**
 * Every page that is shown is fetched again when `version` changes, so the list has no gap and no stale item.
 * @param {string} path
 * @param {string} field the one that holds the items, which have a `number`
 * @param {Record<string, string>} query
 * @param {unknown} version
 * @param {(items: any[]) => any[] | null} [update] makes this version's list from an earlier one, if it can, to save fetching
 * @returns {Feed<any>}
 */
export function useFeed(path, field, query, version, update) {
  const search = JSON.stringify(query);
  const [wanted, setWanted] = useState({ search, pages: 1 });
  const [shown, setShown] = useState({ search, pages: 0, items: /** @type {any[] | null} */ (null), more: false });
  const [error, setError] = useState("");
  const pages = wanted.search === search ? wanted.pages : 1;

  useEffect(() => {
    let current = true;
    /** @param {any[]} items @param {boolean} more */
    function show(items, more) {
      setShown({ search, pages, items: items.slice(0, pages * PAGE), more: more || items.length > pages * PAGE });
      setError("");
    }
    async function load() {
      const updated = shown.search === search && shown.pages === pages && shown.items && update?.(shown.items);
      if (updated) return show(updated, shown.more);
      /** @type {{number: number}[]} */
      const items = [];
      let more = true;
      for (let page = 0; page < pages && more && current; page++) {
        const answer = await api.get(path, { ...query, before: items.at(-1)?.number, limit: PAGE });
        items.push(...answer[field]);
        more = answer.more;
      }
      if (current) show(items, more);
    }
    load().catch((failure) => {
      if (!(failure instanceof ApiError)) throw failure;
      if (current) setError(failure.message);
    });
    return () => void (current = false);
  }, [search, wanted, version]);

  const fresh = shown.search === search;
  const extend = () => setWanted({ search, pages: error ? pages : pages + 1 });
  return { items: fresh ? shown.items : null, more: fresh && shown.more, error, extend };
}

/**
 * What goes under the list.
 * @param {{feed: Feed<unknown>}} props
 */
export function Older({ feed: { more, error, extend } }) {
  return html`${error && html`<p class="alert" role="alert">${error}</p>`}
    ${(more || error) && html`<button onClick=${extend}>${error ? "Try again" : "Show older"}</button>`}`;
}
