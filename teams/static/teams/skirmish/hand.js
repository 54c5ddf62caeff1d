/** The unit in hand, and what a click does with it. Every order is one that the server offered. */

import { FACINGS } from "../../blindplay/hexes/grid.js";
import { useEffect, useRedraw, useState } from "../../blindplay/ui.js";
import { useChange } from "../change.js";
import { same } from "../table.js";

/** @import { Facing, Shot } from "../../blindplay/hexes/types.js" */
/** @import { Hints, Option, Order } from "../../blindplay/types.js" */
/** @import { HexTable } from "./console.js" */

export const MOVE = "skirmish.move";
const DEPLOY = "skirmish.deploy";
export const ATTACK = "skirmish.attack";

/** @type {Hints} */
const NO_HINTS = { offers: [], reachable: [], refusal: null };

/**
 * @param {Option} offer
 * @returns {offer is Shot}
 */
export const isShot = (offer) => "aim" in offer;

/** @param {HexTable} table */
export function useHand(table) {
  const redraw = useRedraw();
  const [hand] = useState(() => new Hand(table, redraw));
  const question = table.view.question?.number;
  useChange(`${question} ${Boolean(table.memory.past)}`, () => hand.begin());
  useEffect(() => void hand.refresh(), [question, table.draft.revision, table.view.revision]);
  return hand;
}

export class Hand {
  /** @type {string | null} An own unit or obstacle. It may be one that cannot act. */
  unit = null;
  /** @type {string | null} */
  hex = null;
  /** What the unit can do where it stands, and where it can go. */
  hints = NO_HINTS;
  /** @type {string[] | null} The hexes of a route that is being chosen one by one. */
  via = null;
  /** @type {{hex: string, offers: Option[], units: string[]} | null} What a click could mean, if more than one thing. */
  menu = null;
  /** @type {string | null} The vehicle that was last given a place, and may still be turned. */
  placed = null;
  /** Why the last click gave no order. */
  refusal = "";
  halt = true;
  /** @type {{hex: string} | null} Where the map should look. */
  focus = null;

  #table;
  #redraw;
  /** @type {string[]} Where the route could go next. */
  #onward = [];
  /** @type {Map<string, Promise<Hints>>} */
  #asked = new Map();
  /** @type {Promise<unknown>} Clicks wait for each other, so that a quick one acts on what the last one left. */
  #clicks = Promise.resolve();

  /**
   * @param {HexTable} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.#table = table;
    this.#redraw = redraw;
    const linked = new URLSearchParams(location.search).get("zone") ?? "";
    this.begin();
    if (Object.hasOwn(table.facts.zones, linked)) this.locate(linked);
  }

  get ordering() {
    const { asked, prompt, memory } = this.#table;
    return asked && !memory.past && (prompt?.shape === "route" || prompt?.shape === "place");
  }

  get placing() {
    return this.ordering && this.#table.prompt?.shape === "place";
  }

  /** The units that still have no order. */
  get ready() {
    return (this.ordering && this.#table.preview?.ready) || [];
  }

  get reachable() {
    return this.via?.length ? this.#onward : this.hints.reachable;
  }

  /** The vehicle that the arrows and keys would turn. */
  get turning() {
    const unit = this.#table.position.units[this.placed ?? this.unit ?? ""];
    const free = this.hints.offers.some(({ orders }) => orders[0].facing);
    return this.ordering && unit?.facing && unit.hex && (free || this.#placement(unit.id)) ? unit : null;
  }

  /** The offers that need no hex, the likeliest hit first. Turns have their own control. */
  get actions() {
    /** @type {(offer: Option) => number} */
    const chance = (offer) => (isShot(offer) ? offer.chances.hit : 0);
    return this.hints.offers
      .filter(({ orders }) => !orders[0].facing)
      .sort((one, other) => chance(other) - chance(one));
  }

  /** @param {string} id */
  find(id) {
    const { units, obstacles } = this.#table.position;
    return units[id] ?? obstacles.find((obstacle) => obstacle.id === id);
  }

  /** At a new question, it takes up whatever is sure to be wanted. */
  begin() {
    const { units } = this.#table.position;
    const halted = this.ready.find((id) => units[id]?.halted);
    this.hex = this.placed = null;
    this.hold(halted ?? (this.placing ? this.ready[0] : null));
  }

  /**
   * @param {string | null | undefined} unit
   * @param {boolean} [show] move the map to it
   */
  hold(unit, show = false) {
    this.unit = unit ?? null;
    this.hex = unit ? this.find(unit)?.hex || null : this.hex;
    this.via = this.menu = this.placed = null;
    this.hints = NO_HINTS;
    this.refusal = "";
    if (show && this.hex) this.focus = { hex: this.hex };
    this.refresh();
  }

  /** @param {string} hex */
  locate(hex) {
    this.hex = hex;
    this.focus = { hex };
    this.hold(null);
  }

  next() {
    const { ready } = this;
    this.hold(ready[(ready.indexOf(this.unit ?? "") + 1) % ready.length], true);
  }

  letGo() {
    this.refusal = "";
    if (this.menu || this.via) this.menu = this.via = null;
    else if (this.unit) this.hold(null);
    else this.hex = this.placed = null;
    this.#redraw();
  }

  /** @param {Partial<Pick<Hand, "halt" | "via" | "menu" | "refusal">>} change */
  set(change) {
    Object.assign(this, change);
    this.#redraw();
  }

  async refresh() {
    const { unit } = this;
    this.#redraw();
    const hints = unit && this.#mayOrder(unit) ? await this.ask([]) : NO_HINTS;
    if (unit !== this.unit) return;
    this.hints = hints;
    this.#redraw();
  }

  /**
   * What the unit in hand could do at the last of these hexes. An answer is kept until the draft changes.
   * @param {string[]} via
   */
  async ask(via) {
    const { unit } = this;
    const { view, draft } = this.#table;
    const key = JSON.stringify([view.revision, draft.revision, unit, via]);
    const asked = this.#asked.get(key) ?? this.#table.hints(unit ? [unit] : [], via);
    if (this.#asked.size > 500) this.#asked.clear();
    this.#asked.set(key, asked);
    const hints = await asked;
    if (hints.refusal) this.#asked.delete(key); // it may only have been the network
    return hints;
  }

  /**
   * A drag takes a unit up, if it can go anywhere.
   * @param {string} unit
   */
  lift(unit) {
    if (this.#mayOrder(unit)) this.hold(unit);
    return this.#mayOrder(unit);
  }

  /**
   * @param {string} hex
   * @param {{unit?: string | null, waypoint?: boolean, dropped?: boolean}} how `unit` is the counter that was hit
   */
  click(hex, how) {
    this.#clicks = this.#clicks.then(() => this.#click(hex, how)).finally(this.#redraw);
  }

  /** @type {(hex: string, how: Parameters<Hand["click"]>[1]) => Promise<void>} */
  async #click(hex, { unit: counter, waypoint, dropped }) {
    const { unit } = this;
    this.menu = null;
    this.refusal = "";
    this.#table.complain("");
    if (!unit || !this.#mayOrder(unit)) return this.#pick(hex, counter);
    const home = this.find(unit)?.hex;
    if (hex === home && !this.via?.length) return dropped ? undefined : this.#pick(hex, counter);

    const via = this.via?.at(-1) === hex ? this.via : [...(this.via ?? []), hex];
    const { offers, refusal, reachable } = await this.ask(via);
    const choices = withoutTurns(offers);
    // With a unit waiting to be placed, a click on a friend can only mean to join it.
    const friends = home && !dropped ? this.#own(hex).filter((id) => this.#mayOrder(id)) : [];
    if (!choices.length) {
      const routing = this.via?.length; // a stray click must not lose the route
      if (!routing && (friends.length || !(this.placing || this.via))) this.#pick(hex, counter);
      if (routing || !this.#own(hex).includes(this.unit ?? "")) this.refusal = refusal ?? "";
      return;
    }
    const steering = !this.placing && (waypoint || this.via) && via !== this.via;
    if (steering && choices.some(({ orders }) => orders[0].kind === MOVE)) [this.via, this.#onward] = [via, reachable];
    else if (choices.length === 1 && (!friends.length || this.via)) await this.take(choices[0]);
    else this.menu = { hex, offers: choices, units: friends };
  }

  /** @param {Option} offer */
  async take({ orders }) {
    const given = orders.map((order) => (order.kind === MOVE ? { ...order, halt: this.halt } : order));
    const [{ kind, unit }] = given;
    this.menu = null;
    // A later place for a unit takes the earlier one's, so the draft need not keep both.
    /** @type {(entry: Order[]) => boolean} */
    const outdated = (entry) => kind === DEPLOY && entry.length === 1 && entry[0].unit === unit && !this.#carries(unit);
    if (!(await this.#table.edit((entries) => [...entries.filter((entry) => !outdated(entry)), given]))) return;
    this.hex = null;
    const alike = this.ready.find((id) => this.find(id).card === this.find(unit).card);
    this.hold(kind === DEPLOY ? (alike ?? this.ready[0]) : null);
    if (this.#placement(unit) && this.#table.position.units[unit]?.facing) this.placed = unit;
  }

  /** @param {Option} suggestion */
  async accept({ orders }) {
    if (await this.#table.add(orders)) this.begin();
  }

  /** Takes back the last waypoint, or else the last order. */
  async undo() {
    await this.#clicks;
    if (this.via?.length) {
      const via = this.via.slice(0, -1);
      [this.via, this.menu, this.refusal] = [via, null, ""];
      this.#onward = (await this.ask(via)).reachable;
      return this.#redraw();
    }
    if (await this.#table.edit((entries) => entries.slice(0, -1))) this.begin();
  }

  /** @param {Order[]} [last] orders to follow the draft */
  async commit(last) {
    await this.#clicks;
    await this.#table.commit(undefined, last);
  }

  /** @param {Facing} facing */
  async face(facing) {
    const unit = this.turning;
    if (!unit || unit.facing === facing) return;
    const earlier = this.#placement(unit.id);
    const offer = this.hints.offers.find(({ orders }) => orders[0].facing === facing);
    if (earlier) {
      /** @type {(order: Order) => Order} */
      const turned = (order) => (same(order, this.#placement(unit.id)) ? { ...order, facing } : order);
      await this.#table.edit((entries) => entries.map((entry) => entry.map(turned)));
    } else if (offer) await this.take(offer);
  }

  /** @param {number} sides clockwise */
  turn(sides) {
    this.#clicks = this.#clicks.then(() => {
      const facing = this.turning?.facing;
      return facing && this.face(FACINGS[(FACINGS.indexOf(facing) + sides + 6) % 6]);
    });
  }

  /**
   * Takes the counter that was hit, or else the next of the hex's own units, and after the last of them none.
   * @param {string} hex
   * @param {string | null | undefined} counter
   */
  #pick(hex, counter) {
    const own = this.#own(hex);
    const next = own[own.indexOf(this.unit ?? "") + 1];
    this.hex = hex;
    this.hold(counter && counter !== this.unit ? counter : next);
  }

  /** @param {string} hex */
  #own(hex) {
    const here = Object.values(this.#table.position.units).filter((unit) => unit.hex === hex);
    const ids = this.#table.memory.past ? [] : here.map(({ id }) => id);
    return ids.toSorted((one, other) => Number(this.ready.includes(other)) - Number(this.ready.includes(one)));
  }

  /** @param {string} unit */
  #mayOrder(unit) {
    return this.ready.includes(unit) || (this.placing && this.#placement(unit)?.kind === DEPLOY);
  }

  /** @param {string} unit */
  #carries(unit) {
    return this.#table.entries.flat().some(({ aboard }) => aboard === unit);
  }

  /**
   * The drafted order that last gave the unit its place.
   * @param {string} unit
   */
  #placement(unit) {
    return this.#table.entries.flat().findLast((order) => order.unit === unit && [MOVE, DEPLOY].includes(order.kind));
  }
}

/**
 * A vehicle is turned after it is placed. Wire has only offers with a side, and keeps them.
 * @param {Option[]} offers
 */
function withoutTurns(offers) {
  const plain = offers.filter(({ orders }) => orders[0].kind !== DEPLOY || !orders[0].facing);
  return plain.length ? plain : offers;
}
