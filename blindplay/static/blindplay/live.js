/** Keeps a page in step with the server. The socket only says that something changed; the data comes over HTTP. */

import { ApiError, config } from "./api.js";
import { html, useEffect, useRef, useState } from "./ui.js";

/** @typedef {"live" | "lost" | "revoked"} Status */
/** @typedef {Record<"revision" | "draft" | "unread" | "notes" | "chat" | "messages" | "clock", number> & {powers: string[]}} Beat */

/** A socket that misses two heartbeats is dead, whatever the browser says. */
const SILENCE_MS = 50_000;
const RETRY_MS = [250, 1000, 2000, 4000];

/**
 * Calls `sync` at the start and whenever the page may be behind, never twice at once.
 * If it throws an `ApiError` it is tried again.
 * @param {(beat: Beat | null) => Promise<unknown>} sync fetches what the page shows; `beat` is the socket's last word
 * @returns {Status}
 */
export function useLive(sync) {
  const [status, setStatus] = useState(/** @type {Status} */ ("live"));
  const latest = useRef(sync);
  latest.current = sync;
  useEffect(() => {
    const link = new Link((beat) => latest.current(beat), setStatus);
    return () => link.stop();
  }, []);
  return status;
}

/** @param {{status: Status}} props */
export function Connection({ status }) {
  if (status === "live") return null;
  const text =
    status === "lost"
      ? "Connection lost. Trying again…"
      : html`This browser no longer holds the seat. Ask for a new invitation. <a href=${config.links.home}>Home</a>`;
  return html`<p class="connection ${status}" role="alert">${text}</p>`;
}

class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #stopped = new AbortController();
  #timer = 0;
  #failures = 0;
  #heard = "";
  #behind = false;
  #syncing = false;

  /**
   * @param {(beat: Beat | null) => Promise<unknown>} sync
   * @param {(status: Status) => void} report
   */
  constructor(sync, report) {
    this.sync = sync;
    this.report = report;
    const options = { signal: this.#stopped.signal };
    // A phone that wakes up has missed messages, and its socket may not know yet.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), options);
    addEventListener("online", () => this.#connect(), options);
    addEventListener("offline", () => this.#retry(), options);
    this.#connect();
  }

  stop() {
    this.#stopped.abort();
    this.#hangUp();
  }

  /** Fetching comes first: only HTTP can tell a revoked seat from a server that is down. */
  async #connect() {
    this.#hangUp();
    await this.#catchUp();
    if (this.#timer || this.#stopped.signal.aborted) return;
    const url = new URL(config.socket, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#socket.onmessage = (event) => this.#hear(event.data);
    this.#socket.onclose = () => this.#retry();
    this.#after(SILENCE_MS, () => this.#retry());
  }

  /** @param {string} message */
  #hear(message) {
    this.#after(SILENCE_MS, () => this.#retry());
    if (message === this.#heard) return;
    this.#heard = message;
    this.#catchUp();
  }

  async #catchUp() {
    this.#behind = true;
    if (this.#syncing) return;
    this.#syncing = true;
    try {
      while (this.#behind) {
        this.#behind = false;
        await this.sync(this.#heard ? JSON.parse(this.#heard) : null);
      }
      if (this.#heard) {
        this.#failures = 0;
        this.report("live");
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.unseated) {
        this.stop();
        this.report("revoked");
      } else {
        this.#retry();
      }
    } finally {
      this.#syncing = false;
    }
  }

  #retry() {
    if (this.#stopped.signal.aborted) return;
    this.#hangUp();
    // One failure that mends at once is not worth a banner.
    if (this.#failures > 0) this.report("lost");
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#heard = "";
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
