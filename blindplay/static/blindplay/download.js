/** Saving the game's export. A plain link would not do, since it cannot say which of this browser's seats is asking. */

import { api, ApiError, config } from "./api.js";
import { html, useState } from "./ui.js";

/** @param {{label: string}} props */
export function Download({ label }) {
  const [error, setError] = useState("");
  const save = async () => {
    try {
      const { file, name } = await api.file("export");
      const link = document.createElement("a");
      link.href = URL.createObjectURL(file);
      link.download = name ?? config.game;
      link.click();
      setError("");
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      setError(failure.message);
    }
  };
  return html`<button onClick=${save}>${label}</button>${error && html`<span role="alert">${error}</span>`}`;
}
