/** Something small that one component reads from the API and changes. */

import { api, ApiError } from "./api.js";
import { useEffect, useRef, useState } from "./ui.js";

const RETRY_MS = 4000;

/**
 * @template T
 * @typedef {{value: T | null, error: string, change: (body: object) => Promise<boolean>}} Resource
 */

/**
 * It is fetched again when `version` changes. `change` posts to it, and `error` says why that last failed.
 * @param {string} path
 * @param {unknown} version
 * @returns {Resource<any>}
 */
export function useResource(path, version) {
  const [value, setValue] = useState(null);
  const [error, setError] = useState("");
  const [failures, setFailures] = useState(0);
  const requests = useRef(0);

  /**
   * A slow answer never replaces that to a later request.
   * @param {Promise<any>} answer
   * @param {(failure: ApiError) => void} fail
   */
  async function take(answer, fail) {
    const number = ++requests.current;
    try {
      const fresh = await answer;
      if (number === requests.current) setValue(fresh);
      return true;
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      fail(failure);
      return false;
    }
  }

  useEffect(() => {
    let timer = 0;
    take(api.get(path), ({ unseated }) => {
      if (!unseated) timer = setTimeout(() => setFailures(failures + 1), RETRY_MS);
    });
    return () => clearTimeout(timer);
  }, [path, version, failures]);

  /** @param {object} body */
  function change(body) {
    setError("");
    return take(api.post(path, body), ({ message }) => setError(message));
  }

  return { value, error, change };
}
