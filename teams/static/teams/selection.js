/** What the player has in hand: a zone, some units, and the route that is being laid for them. */

import { useEffect, useRef, useState } from "../blindplay/ui.js";
import { useChange } from "./change.js";

/** @import { Hints, Option, Order } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Menu The ways in which the selected units can be sent to a zone.
 * @property {string} zone
 * @property {Option[]} offers
 * @property {{x: number, y: number} | null} at where the zone was clicked
 *
 * @typedef {Hints & {zone: string}} Step A zone of a steered route, with what could be ordered if it ended there.
 *
 * @typedef {ReturnType<typeof useSelection>} Selection
 */

/** The zone of units that are bought and not yet placed. */
export const RESERVE = "";

/** @type {Hints} */
const NO_HINTS = { offers: [], reachable: [], refusal: null };
const NOWHERE = "No zone is open to all of these units. Choose fewer.";

const EMPTY_HAND = {
  units: /** @type {string[]} */ ([]),
  steps: /** @type {Step[]} */ ([]),
  steering: false,
  menu: /** @type {Menu | null} */ (null),
};

/**
 * @param {Table} table
 * @param {string | null} firstZone
 */
export function useSelection(table, firstZone) {
  const [zone, setZone] = useState(firstZone);
  const [hand, setHand] = useState(EMPTY_HAND);
  const [hints, setHints] = useState(NO_HINTS);
  /** Counts the player's actions, so that the answer to a click that has been overtaken is dropped. */
  const actions = useRef(0);

  const question = table.view.question?.number;
  const placing = table.prompt?.shape === "place";
  const ordering = table.asked && (placing || table.prompt?.shape === "route");
  const ready = (ordering && table.preview?.ready) || [];
  /** @type {(where: string | null) => string[]} */
  const readyIn = (where) => ready.filter((id) => table.position.units[id]?.zone === where);
  const available = readyIn(placing ? RESERVE : zone);
  // A teammate may have ordered some of them meanwhile.
  const free = new Set(available);
  const units = hand.units.filter((id) => free.has(id));
  const steps = units.length ? hand.steps : [];
  const via = steps.map((step) => step.zone);

  useChange(question ?? "none", () => inspect(null));

  useEffect(() => {
    let wanted = true;
    /** @param {Hints} found */
    function show(found) {
      const stuck = !found.reachable.length && !found.offers.length;
      if (wanted) setHints({ ...found, refusal: found.refusal ?? (stuck ? NOWHERE : null) });
    }
    if (units.length) table.hints(units, []).then(show);
    return () => {
      wanted = false;
      setHints(({ reachable }) => ({ ...NO_HINTS, reachable: units.length ? reachable : [] }));
    };
  }, [units.join(), question, table.draft.revision]);

  /** @param {string[]} chosen */
  function select(chosen) {
    actions.current++;
    table.complain("");
    setHand({ ...EMPTY_HAND, units: chosen });
    if (!chosen.length) setHints(NO_HINTS);
  }

  /** @param {string | null} name */
  function inspect(name) {
    setZone(name);
    select([]);
  }

  /** @param {Option} offer */
  function take(offer) {
    select([]);
    table.add(offer.orders);
  }

  /**
   * @param {string} target
   * @param {Event} event
   */
  async function send(target, event) {
    const action = ++actions.current;
    const mouse = event instanceof MouseEvent && (event.detail > 0 || event.type === "pointerup") ? event : null;
    const found = await table.hints(units, [...via, target]);
    if (action !== actions.current) return;
    const { offers, refusal } = found;
    if (hand.steering || mouse?.shiftKey) {
      // A zone where the units cannot stop is still a good step on their way.
      setHand({ ...hand, steps: [...steps, { ...found, zone: target }], menu: null });
    } else if (offers.length === 1) {
      take(offers[0]);
    } else {
      const at = mouse && { x: mouse.clientX, y: mouse.clientY };
      setHand({ ...hand, menu: offers.length ? { zone: target, offers, at } : null });
      table.complain(offers.length ? "" : (refusal ?? `These units have nothing to do in ${target}.`));
    }
  }

  /**
   * @param {string} name
   * @param {Event} event
   */
  function clickZone(name, event) {
    const again = name === zone && !placing && !via.length;
    if (again) select(units.length ? [] : available);
    else if (units.length) send(name, event);
    else inspect(name);
  }

  /**
   * A counter in the selected zone joins or leaves the selection. Elsewhere it starts one, or stands for its zone.
   * @param {string} name
   * @param {string[]} ids
   * @param {Event} event
   */
  function clickStack(name, ids, event) {
    if (placing || via.length || (units.length && name !== zone)) return clickZone(name, event);
    const stack = readyIn(name).filter((id) => ids.includes(id));
    const others = units.filter((id) => !stack.includes(id));
    setZone(name);
    select(others.length + stack.length === units.length ? others : [...others, ...stack]);
  }

  function letGo() {
    if (units.length && hand.menu) setHand({ ...hand, menu: null });
    else if (units.length) select([]);
    else inspect(null);
  }

  /**
   * Takes an order back, and puts its units in hand to be steered another way.
   * @param {Order} order
   * @param {string} from
   */
  async function reroute(order, from) {
    if (!(await table.undo([order]))) return;
    setZone(from);
    setHand({ ...EMPTY_HAND, units: order.units, steering: true });
  }

  /**
   * Begins a drag. Says whether there is anything to carry: if not, the map pans.
   * @param {string} name
   * @param {string[]} ids those of the counter under the pointer, if there is one
   */
  function pickUp(name, ids) {
    if (placing || via.length) return false;
    const stack = readyIn(name).filter((id) => ids.includes(id));
    if (name === zone && units.length && (!stack.length || stack.some((id) => units.includes(id)))) return true;
    if (!stack.length) return false;
    setZone(name);
    select(name === zone ? [...units, ...stack] : stack);
    return true;
  }

  return {
    zone,
    units,
    available,
    ordering,
    placing,
    steps,
    via,
    steering: hand.steering,
    menu: units.length ? hand.menu : null,
    hints: units.length ? hints : NO_HINTS,
    select,
    inspect,
    take,
    clickZone,
    clickStack,
    letGo,
    reroute,
    pickUp,
    /** @type {(name: string, event: Event) => void} */
    drop: (name, event) => void (name !== zone && units.length && send(name, event)),
    toggleSteering: () => setHand({ ...EMPTY_HAND, units, steering: !hand.steering }),
    stepBack: () => setHand({ ...hand, steps: steps.slice(0, -1) }),
    closeMenu: () => setHand({ ...hand, menu: null }),
  };
}
