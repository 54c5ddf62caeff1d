/** Taking reports away: the server's text in a dialog, to copy or to save. */

import { api, ApiError } from "../blindplay/api.js";
import { save } from "../blindplay/download.js";
import { html, useLayoutEffect, useRef, useState } from "../blindplay/ui.js";
import { queryOf } from "./filters.js";

/** @import { NamedFile } from "../blindplay/download.js" */

/** @typedef {{title: string, query: Record<string, string | number>}} Excerpt */

const FORMATS = { text: "Plain text", bbcode: "Forum BBCode", csv: "CSV" };

/**
 * It stays on the page while it is shut, and so remembers the format.
 * @param {{excerpt: Excerpt | null, onClose: () => void}} props
 */
export function Copier({ excerpt, onClose }) {
  const [format, setFormat] = useState("text");
  const [fetched, setFetched] = useState(/** @type {NamedFile & {text: string} | null} */ (null));
  const [message, setMessage] = useState("");
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));

  useLayoutEffect(() => void (excerpt && dialog.current?.showModal()), [excerpt]);
  useLayoutEffect(() => {
    let current = true;
    setFetched(null);
    setMessage("");
    async function load(/** @type {Excerpt} */ { query }) {
      const named = await api.file(`notices/export?${queryOf({ ...query, format })}`);
      const text = await named.file.text();
      if (current) setFetched({ ...named, text });
    }
    if (excerpt) {
      load(excerpt).catch((failure) => {
        if (!(failure instanceof ApiError)) throw failure;
        if (current) setMessage(failure.message);
      });
    }
    return () => void (current = false);
  }, [excerpt, format]);

  /** @param {{currentTarget: HTMLButtonElement}} event */
  function copy({ currentTarget }) {
    if (!fetched) return;
    box.current?.select();
    // Plain http has no clipboard API, and this works everywhere.
    if (!document.execCommand("copy")) return setMessage("This browser will not copy. The text is selected for you.");
    setMessage("Copied.");
    currentTarget.focus();
  }

  return html`<dialog class="copier" ref=${dialog} aria-labelledby="copier-title" onClose=${onClose}>
    <h2 id="copier-title">${excerpt?.title}</h2>
    <div role="group" aria-label="Format">
      ${Object.entries(FORMATS).map(
        ([name, label]) =>
          html`<button aria-pressed=${name === format} onClick=${() => setFormat(name)}>${label}</button>`,
      )}
    </div>
    <textarea ref=${box} readonly aria-label="Text" rows="10" value=${fetched?.text ?? ""}></textarea>
    <p role="status">${message}</p>
    <div>
      <button class="primary" autofocus aria-disabled=${!fetched} onClick=${copy}>Copy</button>
      <button disabled=${!fetched} onClick=${() => fetched && save(fetched)}>Download</button>
      <button class="quiet" onClick=${() => dialog.current?.close()}>Close</button>
    </div>
  </dialog>`;
}
