/** The JSON API, as the seat that this page was served to. */

/** @import { Config } from "./types.js" */

const PATIENCE_MS = 20_000;

/** @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "null");

/** A request that failed, with a message fit to show. Its `status` is 0 if no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** The request may or may not have taken effect. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }

  /** The server gives one answer for "not yours" and "no such thing". */
  get unseated() {
    return [401, 403, 404].includes(this.status);
  }
}

/** @param {unknown} failure anything but a failed request is a fault of ours, and is thrown on */
export function messageOf(failure) {
  if (!(failure instanceof ApiError)) throw failure;
  return failure.message;
}

export const api = {
  /**
   * @param {string} path under the game's address, such as `view`
   * @param {Record<string, string | number | null | undefined>} query empty values are left out
   */
  get(path, query = {}) {
    const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
    const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
    return request("GET", search ? `${path}?${search}` : path);
  },
  /** @type {(path: string, body: object) => Promise<any>} */
  post: (path, body) => request("POST", path, body),
  /** @type {(path: string, body: object) => Promise<any>} */
  put: (path, body) => request("PUT", path, body),
  /** @param {string} path */
  delete: (path) => request("DELETE", path),
  /** @param {string} path */
  file: (path) => fetchWhole("GET", path),
};

/** An idempotency key. `crypto.randomUUID` would do, but plain http has none. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function request(method, path, body) {
  const { file } = await fetchWhole(method, path, body);
  return readJson(file);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function fetchWhole(method, path, body) {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  let response, file;
  try {
    response = await fetch(config.api + path, {
      method,
      headers: { "Content-Type": type, "X-CSRFToken": config.csrf, "X-Seat": config.seat },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    file = await response.blob();
  } catch {
    throw new ApiError(0, "The server did not answer.");
  }
  if (!response.ok) {
    const answer = await readJson(file);
    throw new ApiError(response.status, answer?.message ?? `The server failed with error ${response.status}.`);
  }
  return { file, name: response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1] };
}

/** @param {Blob} file */
async function readJson(file) {
  return file.type.includes("json") && file.size ? JSON.parse(await file.text()) : null;
}
