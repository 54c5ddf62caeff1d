/** What the map remembers beyond the view: the team's notes, the planes that it has seen, and its earlier views. */

import { api } from "../blindplay/api.js";
import { turnsInRound } from "../blindplay/powers.js";
import { Recall } from "./history.js";

/** @import { Beat } from "../blindplay/live.js" */
/** @import { Note } from "../blindplay/map/survey.js" */
/** @import { GameDate, Notice, View } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/** @typedef {Pick<Note, "text" | "units"> & {number?: number, revision?: number}} Writing A note, new or changed. */
/** @typedef {Pick<View, "team" | "date" | "position" | "sightings">} Moment The view as a turn began. */

/** @extends {Recall<Moment>} */
export class Memory extends Recall {
  /** @type {Map<string, Writing>} By zone. Kept here, so that a new question cannot sweep away half a note. */
  writing = new Map();

  #table;
  #pinned = { revision: -1, notes: /** @type {Note[]} */ ([]) };
  /** @type {Promise<Moment | undefined> | undefined} */
  #first;
  /** @type {Map<number, Notice>} By number. */
  #flights = new Map();
  /** @type {Set<number>} The rounds of which no flight is missing. */
  #fetched = new Set();
  #lastNotice = 0;

  /** @param {Table} table */
  constructor(table) {
    super(table);
    this.#table = table;
    this.turnsInRound = turnsInRound(table.facts);
  }

  /** The notes that are pinned, oldest first; in the past, those written by then. */
  get notes() {
    return this.#pinned.notes.filter(({ date }) => this.knew(date));
  }

  /** Those of the last round. */
  get overflights() {
    const { round, turn } = (this.past ?? this.#table.view).date;
    const flights = [...this.#flights.values()].filter(({ date }) => [round - 1, round].includes(date.round));
    flights.sort((a, b) => a.date.round - b.date.round || b.number - a.number);
    return flights.filter(({ date }) => this.knew(date) && date.turn >= turn - this.turnsInRound);
  }

  /**
   * Whether something of that date belongs to the time that is being looked at.
   * @param {GameDate} date
   */
  knew(date) {
    return !this.past || date.turn < this.past.date.turn;
  }

  /**
   * The note with units that was last written on a zone.
   * @param {string} zone
   */
  latestGuess(zone) {
    return this.notes.findLast((note) => note.zone === zone && Object.keys(note.units).length > 0);
  }

  /** @param {Beat | null} beat */
  async sync(beat) {
    const { view, notices } = this.#table;
    const work = [];
    if (beat?.notes !== this.#pinned.revision) work.push(this.#change(api.get("notes")));
    // The table holds only the latest notices. Older ones may have been missed, and a rewind goes back to them.
    if ((notices.at(-1)?.number ?? 0) > this.#lastNotice + 1 || this.#table.lastRewind > this.#lastNotice) {
      this.#fetched.clear();
      work.push(this.prepare(view));
    }
    const known = this.#flights.size;
    this.#keepFlights(notices);
    await Promise.all(work);
    this.#lastNotice = notices[0]?.number ?? 0;
    if (work.length || this.#flights.size > known) this.#table.onChange();
  }

  /**
   * @param {string} zone
   * @param {Writing} writing
   */
  pin(zone, { number, revision, text, units }) {
    if (!number) return this.#change(api.post("notes", { zone, text, units }));
    return this.#change(api.put(`notes/${number}`, { revision, text, units }));
  }

  /** @param {Note} note */
  unpin({ number, revision }) {
    return this.#change(api.delete(`notes/${number}?revision=${revision}`));
  }

  /** The moment with which the game began. */
  first() {
    this.#first ??= api
      .get("history")
      .then(({ turns }) => turns[0] && this.moment(turns[0].turn))
      .catch((error) => {
        this.#first = undefined;
        throw error;
      });
    return this.#first;
  }

  /** @param {Pick<Moment, "date">} moment */
  async prepare({ date }) {
    const rounds = [date.round - 1, date.round].filter((round) => !this.#fetched.has(round));
    await Promise.all(rounds.map((round) => this.#fetchFlights(round)));
  }

  /** @param {Promise<{revision: number, notes: Note[]}>} request */
  async #change(request) {
    const pinned = await request;
    if (pinned.revision > this.#pinned.revision) this.#pinned = pinned;
    this.#table.onChange();
  }

  /** @param {number} round */
  async #fetchFlights(round) {
    if (round < 0) return;
    /** @type {{notices: Notice[]}} */
    const { notices } = await api.get("notices", { kind: "notice", round, limit: 1000 });
    this.#keepFlights(notices);
    this.#fetched.add(round);
  }

  /** @param {Notice[]} notices */
  #keepFlights(notices) {
    for (const notice of notices) {
      if (notice.kind === "notice" && notice.detail?.path) this.#flights.set(notice.number, notice);
    }
  }
}
