/** Passing the replay on, as a link or as a file. */

import { api, messageOf } from "../../blindplay/api.js";
import { html, useRef, useState } from "../../blindplay/ui.js";

export function Share() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [link, setLink] = useState("");
  const [copied, setCopied] = useState(false);
  const [error, setError] = useState("");

  async function make() {
    try {
      setLink((await api.post("reveal/link", {})).link);
      setError("");
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  function copy() {
    field.current?.select();
    setCopied(document.execCommand("copy")); // plain http has no clipboard API
  }

  return html`<button class="primary" onClick=${() => dialog.current?.showModal()}>Share</button>
    <dialog ref=${dialog} class="share" aria-labelledby="share-title">
      <h2 id="share-title">Share the reveal</h2>
      <p class="alert warning">Revealing is permanent: neither a link nor a file can be taken back.</p>
      <p>
        Both show every move and secret of the game, and all that the moderator did or wrote from the desk, which may
        name players. Neither holds any chat or notes, or gives a seat.
      </p>
      <p class="ways">
        ${link && html`<input ref=${field} readonly aria-label="Link" value=${link} />`}
        <button class="primary" onClick=${link ? copy : make}>
          ${!link ? "Make a link" : copied ? "Copied" : "Copy"}
        </button>
        ${!link && html`<small>It opens wherever this server can be reached.</small>`}
      </p>
      ${error && html`<p class="alert" role="alert">${error}</p>`}
      <p class="ways">
        <a class="button" href="file" download>Save as one file</a>
        <small>It opens anywhere, with no server.</small>
        <button class="quiet" onClick=${() => dialog.current?.close()}>Close</button>
      </p>
    </dialog>`;
}
