/** What the console knows of the game, and every request that it makes. */

import { api, ApiError, config, newKey } from "../blindplay/api.js";
import { beatAt } from "../blindplay/live.js";

/** @import { Beat } from "../blindplay/live.js" */
/** @import { Draft, Facts, Hints, Notice, Order, Picture, View } from "../blindplay/types.js" */
/** @import { Recall } from "./history.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Reading } from "./typed.js" */

/** @typedef {{view: any, draft: Draft, notices: Notice[]}} Known */
/** @typedef {Table<any, any, any>} AnyTable */

const MOST_NEWS = 100;

/**
 * @param {Partial<Known>} had what need not be fetched
 * @returns {Promise<Known>}
 */
export async function fetchKnown(had = {}) {
  const [view, draft, notices] = await Promise.all([
    had.view ?? api.get("view"),
    had.draft ?? api.get("draft"),
    had.notices ?? api.get("notices", { limit: MOST_NEWS }).then((page) => page.notices),
  ]);
  return { view, draft, notices };
}

/**
 * Requests go one at a time, so quick clicks build on each other and an old answer never replaces a newer one.
 * @template [F=Facts]
 * @template [P=Picture]
 * @template {Recall<any>} [M=Memory]
 */
export class Table {
  /** @type {F} */
  facts;
  /** @type {Omit<View, "position"> & {position: P}} */
  view;
  /** @type {Draft} */
  draft;
  /** @type {Notice[]} The latest, newest first. */
  notices;
  /** Why the last action failed. */
  error = "";
  committing = false;
  /** @type {Beat | null} The socket's last word, by which panels know when to fetch what is theirs. */
  beat = null;
  /** @type {M} */
  memory;
  onChange = () => {};

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #unanswered = { request: "", key: "" };

  /**
   * @param {F} facts
   * @param {Known} known
   * @param {new (table: any) => M} Remembering
   */
  constructor(facts, { view, draft, notices }, Remembering) {
    this.facts = facts;
    this.view = view;
    this.draft = draft;
    this.notices = notices;
    this.memory = new Remembering(this);
  }

  /** The team has been given to the computer, and this seat only watches. */
  get watching() {
    return this.view.computers.includes(this.view.team);
  }

  get prompt() {
    return this.view.paused || this.watching ? undefined : this.view.question?.prompt;
  }

  /** The open question is for this seat, and not for a teammate who plays another power. */
  get asked() {
    return Boolean(this.prompt && (!this.prompt.power || config.powers.includes(this.prompt.power)));
  }

  /** The view and the draft are fetched apart, so the draft can belong to another question for a moment. */
  get #current() {
    return this.prompt && this.draft.question === this.view.question?.number ? this.draft : null;
  }

  get entries() {
    return this.#current?.entries ?? [];
  }

  get preview() {
    return this.#current?.preview ?? null;
  }

  /** The board as drafted. */
  get position() {
    return /** @type {P} */ (this.preview?.position ?? this.view.position);
  }

  get unread() {
    return Object.values(this.view.unread).reduce((sum, count) => sum + count, 0);
  }

  /** What is unread from the last round. */
  get news() {
    const aRoundAgo = this.view.date.turn - this.memory.turnsInRound;
    return this.notices.filter(({ read, date }) => !read && date.turn >= aRoundAgo);
  }

  /** The number of the notice that told of it, or 0. */
  get lastRewind() {
    return this.notices.find(({ topic }) => topic === "rewind")?.number ?? 0;
  }

  /** @param {Beat | null} beat */
  async sync(beat) {
    this.beat = beat ?? this.beat;
    config.powers = beat?.powers ?? config.powers;
    await this.#enqueue(() => this.#catchUp(beat));
    await this.memory.sync(beat);
  }

  /** @param {string} error */
  complain(error) {
    this.error = error;
    this.onChange();
  }

  /**
   * Changes the shared draft. If a teammate got in first, the change is made again on top of theirs.
   * @param {(entries: Order[][]) => Order[][]} change
   */
  edit(change) {
    const question = this.view.question?.number;
    const put = async () => {
      this.draft = await api.put("draft", { question, revision: this.draft.revision, entries: change(this.entries) });
    };
    return this.#act(async () => {
      try {
        await put();
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 409)) throw error;
        await this.#fetch();
        await put();
      }
    });
  }

  /** @param {Order[]} orders */
  add(orders) {
    return this.edit((entries) => [...entries, orders]);
  }

  /**
   * Adds typed orders to the draft.
   * @param {string} text
   * @returns {Promise<Reading | null>} null if the request failed
   */
  async type(text) {
    const question = this.view.question?.number;
    let reading = null;
    await this.#act(async () => {
      reading = await api.post("typed", { question, text });
      this.draft = reading.draft;
    });
    return reading;
  }

  /**
   * Entries are matched by content, since a teammate's change can shift their places.
   * @param {Order[]} entry
   */
  undo(entry) {
    return this.edit((entries) => {
      const at = entries.findLastIndex((other) => same(other, entry));
      return entries.filter((_, i) => i !== at);
    });
  }

  /**
   * @param {string[]} units
   * @param {string[]} via
   * @returns {Promise<Hints>}
   */
  async hints(units, via) {
    const question = this.view.question?.number;
    try {
      return await this.#enqueue(() => api.post("hints", { question, units, via }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { offers: [], reachable: [], refusal: error.message };
    }
  }

  /**
   * Answers the open question.
   * @param {Order[]} [orders] by default the draft, once the clicks before this one have reached it
   * @param {Order[]} [last] orders to follow them
   */
  async commit(orders, last = []) {
    if (this.committing) return;
    const question = this.view.question?.number ?? 0;
    // To order moves is to act on the news beside them.
    const numbers = this.prompt?.shape === "route" ? this.news.map(({ number }) => number) : [];
    this.committing = true;
    await this.#act(async () => {
      // A click just before this one was refused, so the draft is not what the player meant to commit.
      if (this.error) return;
      await this.#stir();
      if (numbers.length) await api.post("notices/read", { numbers });
      await this.#send(question, [...(orders ?? this.entries.flat()), ...last]);
    });
    this.committing = false;
    this.onChange();
  }

  /**
   * Gives a standing order, or resigns.
   * @param {Order} order
   */
  direct(order) {
    return this.#act(() => this.#send(null, [order]));
  }

  /** Has the referee of a paused game try the kept order again. */
  resume() {
    return this.#act(async () => {
      const { paused } = await api.post("retry", {});
      if (paused) this.error = "The referee failed again. Your orders are still kept.";
      await this.#fetch();
    });
  }

  /** From the computer. */
  takeBack() {
    return this.#act(async () => {
      await api.delete(`teams/${this.view.team}/computer`);
      await this.#fetch();
    });
  }

  /** @param {Notice[]} notices */
  markRead(notices) {
    return this.#act(async () => {
      await api.post("notices/read", { numbers: notices.map(({ number }) => number) });
      await this.#fetch();
    });
  }

  /** Adds this browser's own randomness to the dice before the team's first commit, unless a teammate's just has. */
  async #stir() {
    if (this.view.stir !== null) return;
    try {
      await api.post("orders", { question: null, orders: [{ kind: "stir", text: newKey() }] });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 422)) throw error;
    }
  }

  /**
   * Orders that got no answer keep their key, so sending them again cannot carry them out twice.
   * @param {number | null} question
   * @param {Order[]} orders
   */
  async #send(question, orders) {
    const request = JSON.stringify([question, orders]);
    if (this.#unanswered.request !== request) this.#unanswered = { request, key: newKey() };
    const { revision } = await api.post("orders", { question, orders, key: this.#unanswered.key });
    await this.#catchUp(await beatAt(revision));
    this.#unanswered = { request: "", key: "" };
  }

  /**
   * Of what is out of date, it fetches only what the socket has not brought.
   * @param {Beat | null} beat
   */
  async #catchUp(beat) {
    if (!beat) return this.#fetch();
    if (beat.revision < this.view.revision) return; // a newer one is on its way
    const [moved, read] = [beat.revision > this.view.revision, beat.unread !== this.unread];
    const { view, draft, notices } = beat.fresh ?? {};
    // Fetched side by side, the two can straddle a commit.
    const astray = this.draft.question !== (this.view.question?.number ?? null);
    const pushed = draft?.revision >= this.draft.revision ? draft : undefined;
    await this.#fetch({
      view: moved || read ? view : this.view,
      draft: moved || astray || beat.draft > this.draft.revision ? pushed : this.draft,
      notices: read || beat.notices > (this.notices[0]?.number ?? 0) ? notices : this.notices,
    });
  }

  /** @param {Partial<Known>} [had] */
  async #fetch(had) {
    const { view, draft, notices } = await fetchKnown(had);
    if (view.question?.number !== this.view.question?.number) this.error = "";
    [this.view, this.draft, this.notices] = [view, draft, notices];
  }

  /**
   * Does what the player asked, and says why if it fails.
   * @param {() => Promise<void>} action
   * @returns {Promise<boolean>} whether it worked
   */
  #act(action) {
    this.complain("");
    return this.#enqueue(async () => {
      try {
        await action();
        return true;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.error = error.uncertain ? `${error.message} It is safe to try again.` : error.message;
        return false;
      }
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #enqueue(task) {
    const done = this.#queue.then(task).finally(() => this.onChange());
    this.#queue = done.catch(() => {});
    return done;
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
