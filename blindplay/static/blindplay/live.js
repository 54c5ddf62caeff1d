/** Keeps a page in step with the server. The socket tells of each change, and what it does not bring comes over HTTP. */

import { ApiError, config } from "./api.js";
import { html, useEffect, useRef, useState } from "./ui.js";

/** @typedef {"live" | "lost" | "revoked"} Status */
/** @typedef {"revision" | "draft" | "notices" | "unread" | "notes" | "chat" | "messages" | "clock"} Counter */
/** @typedef {Record<Counter, number> & {powers: string[], fresh?: Record<string, any>}} Beat */

/** A socket that misses two heartbeats is dead, whatever the browser says. */
const SILENCE_MS = 50_000;
const RETRY_MS = [250, 1000, 2000, 4000];
const WORD_MS = 500;

/** @type {Link | null} A page has one. */
let link = null;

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
    link = new Link((beat) => latest.current(beat), setStatus);
    return () => link?.stop();
  }, []);
  return status;
}

/**
 * The socket's word of a revision that this page has just caused, which saves fetching it. Null if it is slow to come.
 * @param {number} revision
 */
export async function beatAt(revision) {
  const deadline = new Promise((resolve) => setTimeout(resolve, WORD_MS, "late"));
  while (link?.beat && link.beat.revision < revision) {
    if ((await Promise.race([link.next(), deadline])) === "late") return null;
  }
  return link?.beat ?? null;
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
  /** @type {Beat | null} The last word of the present socket. */
  beat = null;

  /** @type {WebSocket | null} */
  #socket = null;
  #stopped = new AbortController();
  #timer = 0;
  #failures = 0;
  #counters = "";
  #heard = new EventTarget();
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

  /** Settles when the socket next tells of a change. */
  next() {
    return new Promise((resolve) => this.#heard.addEventListener("beat", resolve, { once: true }));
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
    const beat = JSON.parse(message);
    const counters = JSON.stringify({ ...beat, fresh: undefined });
    if (counters === this.#counters) return;
    [this.beat, this.#counters] = [beat, counters];
    this.#heard.dispatchEvent(new Event("beat"));
    this.#catchUp();
  }

  async #catchUp() {
    this.#behind = true;
    if (this.#syncing) return;
    this.#syncing = true;
    try {
      while (this.#behind) {
        this.#behind = false;
        await this.sync(this.beat);
      }
      if (this.beat) {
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
    [this.beat, this.#counters] = [null, ""];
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
