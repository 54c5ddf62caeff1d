/** Times in words, in this browser's own zone and style. */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/**
 * With as much of the date as it takes to place it.
 * @param {string} instant
 */
export function localTime(instant) {
  const date = new Date(instant);
  /** @type {Intl.DateTimeFormatOptions} */
  const day =
    Math.abs(date.getTime() - Date.now()) < 6 * DAY ? { weekday: "short" } : { day: "numeric", month: "short" };
  return date.toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const minutes = Math.ceil(Math.abs(milliseconds) / MINUTE);
  const parts = Object.entries({ d: Math.floor(minutes / 1440), h: Math.floor(minutes / 60) % 24, min: minutes % 60 });
  const largest = parts[0][1] ? parts.slice(0, 2) : parts.slice(1);
  return largest.flatMap(([unit, count]) => (count ? `${count} ${unit}` : [])).join(" ") || "0 min";
}

/**
 * @param {string} due
 * @returns {{text: string, left: number}} `left` is in milliseconds, and negative once it has passed
 */
export function countdown(due) {
  const left = Date.parse(due) - Date.now();
  return {
    left,
    text: left < 0 ? `Overdue since ${localTime(due)}` : `Due ${localTime(due)} · ${duration(left)} left`,
  };
}
