/** Being told that it is your turn: by this browser, by e-mail and by webhook. */

import { config } from "./api.js";
import { useResource } from "./resource.js";
import { html, useEffect, useRef, useState } from "./ui.js";

/** @import { Resource } from "./resource.js" */

/** @typedef {{address: string, confirmed: boolean, sending: boolean, failure: string | null}} Recipient */
/** @typedef {{email: Recipient | null, webhook: Recipient | null, sends_email: boolean, webhook_origins: string[]}} Recipients */

const POLL_MS = 2000;

/** Plain http has the interface, and refuses every request. */
const permission = () => (isSecureContext && "Notification" in window ? Notification.permission : "unavailable");

/** @type {Record<string, string>} */
const PERMISSIONS = {
  granted: "This browser notifies you while the game is open in a tab.",
  denied: "This browser blocks notifications from this site. The tab's title still says when it is your turn.",
  default: "",
  unavailable: "Notifications need HTTPS and a desktop browser. The tab's title still says when it is your turn.",
};

/**
 * Notifies a player who is looking elsewhere when the game starts to wait for them.
 * @param {boolean} asked
 * @param {string} label whose turn it is, which is no secret
 */
export function useYourTurn(asked, label) {
  const opening = useRef(true);
  useEffect(() => {
    const news = asked && !opening.current;
    opening.current = false;
    if (!news || document.hasFocus() || permission() !== "granted") return;
    try {
      const shown = new Notification("Your turn", { body: `${config.name}: ${label}`, tag: config.game + config.seat });
      shown.onclick = () => focus();
      return () => shown.close();
    } catch (failure) {
      if (!(failure instanceof TypeError)) throw failure; // phones notify only from a service worker
    }
  }, [asked, label]);
}

export function Alerts() {
  const [allowed, setAllowed] = useState(permission());
  const [polls, setPolls] = useState(0);
  /** @type {Resource<Recipients>} */
  const { value, error, change } = useResource("alerts", polls);
  const unsettled = [value?.email, value?.webhook].some(
    (one) => one && !one.failure && (one.sending || !one.confirmed),
  );
  useEffect(() => {
    if (!unsettled) return;
    const timer = setInterval(() => document.hidden || setPolls((count) => count + 1), POLL_MS);
    return () => clearInterval(timer);
  }, [unsettled]);

  const hosts = value?.webhook_origins.map((origin) => origin.replace("https://", "")) ?? [];
  const missing = [!value?.sends_email && "e-mail", !hosts.length && "webhooks"].filter(Boolean);
  return html`<section class="alerts" aria-label="Alerts">
    <h2>When it is your turn</h2>
    <p class="muted">
      ${PERMISSIONS[allowed] || html`<button onClick=${async () => setAllowed(await Notification.requestPermission())}>Notify me in this browser</button>`}
    </p>
    ${
      (value?.sends_email || value?.email) &&
      html`<${Address} label="E-mail" mode="email" hint="you@example.org" recipient=${value.email} save=${(/** @type {string} */ email) => change({ email })} />`
    }
    ${
      (hosts.length > 0 || value?.webhook) &&
      html`<${Address} label="Webhook" mode="url" hint=${`A link at ${hosts.join(" or ")}`} recipient=${value?.webhook} save=${(/** @type {string} */ webhook) => change({ webhook })} />`
    }
    ${error && html`<p class="alert" role="alert">${error}</p>`}
    ${value && missing.length > 0 && html`<p class="muted">This server's host has not set up ${missing.join(" or ")}.</p>`}
  </section>`;
}

/** @param {{label: string, mode: string, hint: string, recipient: Recipient | null, save: (address: string) => Promise<boolean>}} props */
function Address({ label, mode, hint, recipient, save }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const text = typed ?? recipient?.address ?? "";
  const store = async (/** @type {string} */ address) => (await save(address)) && setTyped(null);
  return html`<form
    aria-label=${label}
    onSubmit=${(/** @type {Event} */ event) => {
      event.preventDefault();
      store(text);
    }}
  >
    <label>
      ${label}
      <input
        inputmode=${mode}
        autocomplete=${mode === "email" ? "email" : "off"}
        autocapitalize="off"
        placeholder=${hint}
        value=${text}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setTyped(event.currentTarget.value)}
      />
    </label>
    <button>Save</button>
    ${recipient && html`<button type="button" class="quiet danger" onClick=${() => store("")}>Stop</button>`}
    <small role="status" class=${recipient?.failure ? "danger" : ""}>${recipient && progress(recipient)}</small>
  </form>`;
}

/** @param {Recipient} recipient */
function progress({ confirmed, sending, failure }) {
  if (failure) return `The last message did not arrive. ${failure}`;
  if (!confirmed) return "Open the link in the e-mail that is on its way. Until then nothing else is sent.";
  return sending ? "Sending…" : "On. An alert says that it is your turn, and nothing more.";
}
