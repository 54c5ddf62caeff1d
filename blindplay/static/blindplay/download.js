/** Saving files from the API. A plain link would not do, since it cannot say which of this browser's seats is asking. */

import { api, config, messageOf } from "./api.js";
import { html, useState } from "./ui.js";

/** @typedef {{file: Blob, name?: string}} NamedFile */

/** @param {NamedFile} fetched */
export function save({ file, name }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name ?? config.game;
  link.click();
}

/**
 * By default, the game's export.
 * @param {{label: string, path?: string}} props
 */
export function Download({ label, path = "export" }) {
  const [error, setError] = useState("");
  const download = async () => {
    try {
      save(await api.file(path));
      setError("");
    } catch (failure) {
      setError(messageOf(failure));
    }
  };
  return html`<button onClick=${download}>${label}</button>${error && html`<span role="alert">${error}</span>`}`;
}
