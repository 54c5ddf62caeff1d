/** The replay on its server: for a seat, or for whoever has the shared link. */

import { api, ApiError, config } from "../../blindplay/api.js";
import { html } from "../../blindplay/ui.js";
import { open } from "./reveal.js";
import { Share } from "./share.js";

const DEAD_LINK = "This link opens no replay. Check that all of it was copied, with the part after the #.";

async function byLink() {
  const [token, game] = location.hash.match(/(\w+)\.[\w-]+/) ?? [];
  if (!token) throw new ApiError(404, DEAD_LINK);
  const response = await fetch(`/api/v1/games/${game}/reveal`, { headers: { Authorization: `Bearer ${token}` } }).catch(
    () => Promise.reject(new ApiError(0, "The server did not answer. Reload to try again.")),
  );
  if (response.ok) return response.json();
  const message = response.status === 404 ? DEAD_LINK : `The server answered ${response.status}. Reload to try again.`;
  throw new ApiError(response.status, message);
}

/** @param {string} family */
const importFamily = (family) => import(`./${family}.js`);

// Pasting a second link into the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());

if (config) open(api.get("reveal"), importFamily, html`<${Share} /><a href=${config.links.home}>Games</a>`);
else open(byLink(), importFamily);
