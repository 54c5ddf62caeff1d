import { useLayoutEffect, useRef } from "../blindplay/ui.js";

/**
 * Acts whenever a value changes to something, but not on the value that the page opens with.
 * @template T
 * @param {T | null | undefined} value
 * @param {(value: T) => void} act
 */
export function useChange(value, act) {
  const previous = useRef(value);
  useLayoutEffect(() => {
    if (value && value !== previous.current) act(value);
    previous.current = value;
  }, [value]);
}
