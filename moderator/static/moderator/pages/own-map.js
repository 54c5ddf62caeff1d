/** Sends a map to be read, asks which of its games is meant, and carries it on to the new-game form. */

import { packed, thinned } from "./zip.js";

/** @typedef {{name: string, body: Blob}} Upload */

/** Of all that a map holds, only these are read. */
const WANTED = /(\.xml|(^|[/\\])(polygons\.txt|centers\.txt|map\.properties|map\.yml))$/i;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const [progress, refusal, games] = ["#progress", "#refusal", "#games"].map(find);
const onward = /** @type {HTMLFormElement} */ (find("#onward"));
const most = Number(find(".sources").dataset.most);
const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".source input"));

/**
 * @param {File[]} files
 * @returns {Promise<Upload>}
 */
async function gather(files) {
  const [first] = files;
  if (!first.webkitRelativePath) return { name: first.name, body: await thinned(first, WANTED) };
  const [name] = first.webkitRelativePath.split("/");
  const wanted = files.filter(({ webkitRelativePath }) => WANTED.test(webkitRelativePath));
  if (!wanted.length) throw new Error(`${name} holds no game XML. Choose the map's own folder.`);
  return { name, body: await packed(wanted, most) };
}

/**
 * @param {Upload} upload
 * @param {string} [game]
 */
async function send(upload, game) {
  const { name, body } = upload;
  if (body.size > most) throw new Error(`${name} is larger than the limit of ${most.toLocaleString("en")} bytes.`);
  const headers = { "Content-Type": "application/octet-stream", "X-CSRFToken": onward.csrfmiddlewaretoken.value };
  const address = `?${new URLSearchParams({ name, ...(game && { game }) })}`;
  const response = await fetch(address, { method: "POST", headers, body }).catch(() => {
    throw new Error("The server cannot be reached. Try again.");
  });
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reply.message ?? `The server answered ${response.status}. Reload and try again.`);
  if (reply.games) return offer(upload, reply.games);
  onward.upload.value = reply.map;
  onward.submit();
}

/**
 * @param {Upload} upload
 * @param {string[]} names
 */
function offer(upload, names) {
  const buttons = names.map((game) =>
    Object.assign(document.createElement("button"), {
      textContent: game,
      onclick: () => attempt(`Reading ${game}…`, () => send(upload, game)),
    }),
  );
  find("#games div").replaceChildren(...buttons);
  games.hidden = false;
  buttons[0].focus();
}

/**
 * @param {string} doing
 * @param {() => Promise<void>} work
 */
async function attempt(doing, work) {
  const controls = [...inputs, ...games.querySelectorAll("button")];
  for (const control of controls) control.disabled = true;
  progress.textContent = doing;
  refusal.hidden = true;
  try {
    await work();
  } catch (error) {
    refusal.textContent = /** @type {Error} */ (error).message;
    refusal.hidden = false;
  }
  progress.textContent = "";
  for (const control of controls) control.disabled = false;
}

for (const input of inputs) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // So that a mended file can be chosen again.
    input.value = "";
    games.hidden = true;
    if (files.length) attempt("Reading the map…", async () => send(await gather(files)));
  });
}
