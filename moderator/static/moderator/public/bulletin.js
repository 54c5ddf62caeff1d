/** Fetches the public facts at a steady beat: a socket's silence or chatter could tell of hidden things. */

import { useEffect, useState } from "../../blindplay/ui.js";

/** @import { Facts, GameDate } from "../../blindplay/types.js" */

/**
 * @typedef {object} Bulletin
 * @property {string} name
 * @property {GameDate} date
 * @property {boolean} halted
 * @property {string | null} due
 * @property {boolean} clock_paused
 * @property {{winners: string[], text: string} | null} result
 * @property {string | null} replay
 *
 * @typedef {object} Family What a family of games brings to the screen.
 * @property {(facts: any, bulletin: any) => string | undefined} mover the team whose turn it is
 * @property {Function} Headline
 * @property {Function} Picture
 * @property {Function} Team
 *
 * @typedef {{family: Family, facts: Facts, drawing: unknown}} Board
 * @typedef {{status: "live" | "lost" | "dead", board?: Board, bulletin?: Bulletin}} News
 */

const BEAT_MS = 2000;
const PATIENCE_MS = 10_000;

class DeadLink extends Error {}

/** @param {string} address */
async function read(address) {
  const headers = { Authorization: `Bearer ${location.hash.slice(1)}` };
  const response = await fetch(address, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 404) throw new DeadLink();
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** @returns {Promise<Board>} */
async function loadBoard() {
  const { family, facts, drawing } = await read("/api/v1/screen/board");
  return { family: await import(`./${family}.js`), facts, drawing: drawing && (await read(drawing)) };
}

export function useBulletin() {
  const [news, setNews] = useState(/** @type {News} */ ({ status: "live" }));

  /** @param {Board} [board] */
  async function beat(board) {
    try {
      board ??= await loadBoard();
      setNews({ status: "live", board, bulletin: await read("/api/v1/screen") });
    } catch (failure) {
      if (failure instanceof DeadLink) return setNews({ status: "dead" });
      setNews((last) => ({ ...last, status: "lost" }));
    }
    setTimeout(beat, BEAT_MS, board);
  }

  useEffect(() => void beat(), []);
  return news;
}
