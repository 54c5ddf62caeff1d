/** The replay as a saved file, which holds its game gzipped and in base64. */

import { open } from "./reveal.js";

async function unpack() {
  const packed = atob(document.getElementById("replay")?.textContent ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

open(
  unpack().catch(() => Promise.reject(new Error("This file is damaged or cut short. Save it again."))),
  (family) => import(`moderator/reveal/${family}.js`), // its name in the file's import map
);
