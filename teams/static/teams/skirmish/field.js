/** The map as the side plays on it: where a unit can go, what it can hit, and what a hex can see. */

import { api, ApiError } from "../../blindplay/api.js";
import { Cited } from "../../blindplay/cited.js";
import { Arrows } from "../../blindplay/hexes/arrows.js";
import { bearing, FACINGS, gridOf, moveTo, RADIUS } from "../../blindplay/hexes/grid.js";
import { MapView } from "../../blindplay/hexes/map.js";
import { html, useEffect, useRef, useState } from "../../blindplay/ui.js";
import { percent } from "../../blindplay/wording.js";
import { Complaint } from "../frame.js";
import { Timeline } from "../history.js";
import { ATTACK, isShot, MOVE } from "./hand.js";
import { newsOf } from "./news.js";
import { Menu } from "./offers.js";

/** @import { Handle } from "../../blindplay/hexes/map.js" */
/** @import { Arrow, Briefing } from "../../blindplay/hexes/types.js" */
/** @import { HexTable } from "./console.js" */
/** @import { Hand } from "./hand.js" */

/** @typedef {{table: HexTable, hand: Hand}} Props */

/** The mouse must rest on a hex so long before the server is asked about it. */
const REST_MS = 40;

/** @param {Props} props */
export function Field({ table, hand }) {
  const { facts, view, position, memory } = table;
  const map = useRef(/** @type {Handle | null} */ (null));
  const [pointed, setPointed] = useState(/** @type {string | null} */ (null));
  const [sighting, setSighting] = useState(false);
  const [spot, setSpot] = useState({ x: 0, y: 0 });
  const eye = sighting ? (pointed ?? hand.hex) : null;
  const ranges = useSight(eye);
  const proposed = useRoute(hand, pointed);

  useEffect(() => void (hand.focus && map.current?.focus(hand.focus.hex)), [hand.focus]);
  // A phone cannot show the whole map at a size for fingers, so it begins on the side's own ground.
  useEffect(() => {
    const home = facts.homes[view.team];
    const own = Object.values(position.units).flatMap(({ hex }) => hex || []);
    if (hand.ordering && !hand.focus) map.current?.focus(gridOf(facts).middle(own.length ? own : home));
  }, []);

  /** @type {(hex: string, event: MouseEvent | KeyboardEvent, dropped?: boolean) => void} */
  function click(hex, event, dropped) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest(".turner")) return;
    setSpot(event instanceof MouseEvent ? { x: event.clientX, y: event.clientY } : { x: 0, y: 0 });
    if (sighting && !pointed && !dropped) return hand.locate(hex); // a finger has no other way to point
    hand.click(hex, {
      unit: target.closest("[data-unit]")?.getAttribute("data-unit"),
      waypoint: event.shiftKey,
      dropped,
    });
  }

  /** @type {(id: string) => string} */
  const look = (id) => {
    if (id === hand.unit) return "held";
    return !hand.ordering || hand.placing ? "" : hand.ready.includes(id) ? "ready" : "spent";
  };
  const looks = Object.fromEntries(Object.keys(position.units).map((id) => [id, look(id)]));
  const cue =
    hand.refusal ||
    (sighting && !eye && "Point at a hex to see what it sees.") ||
    (hand.via?.length === 0 && "Click the hexes to go through.");
  const live = !memory.past;
  const arrows = live
    ? [...drafted(table), ...(hand.unit ? aims(hand) : fired(table)), { path: proposed, kind: "proposed" }]
    : [];

  return html`<div class="board ${live ? "" : "past"}">
      <${MapView}
        board=${table}
        scene=${memory.past ?? { position, team: view.team, lit: ranges ? Object.keys(ranges) : undefined }}
        selected=${hand.hex}
        marked=${hand.via ?? []}
        looks=${live ? looks : {}}
        handle=${map}
        onZone=${click}
        onPoint=${setPointed}
        onLift=${(/** @type {string} */ unit) => hand.lift(unit)}
        onDrop=${(/** @type {string} */ hex, /** @type {MouseEvent} */ event) => click(hex, event, true)}
        under=${html`<${Reach} table=${table} hand=${hand} /><${Arrows} facts=${facts} arrows=${arrows} />`}
        over=${html`${ranges && html`<${Sight} facts=${facts} ranges=${ranges} />`}
          <${Targets} table=${table} hand=${hand} /><${Turner} table=${table} hand=${hand} />`}
      />
      <button class="sight-switch" aria-pressed=${sighting} aria-keyshortcuts="L" onClick=${() => setSighting(!sighting)}>Sight</button>
      ${view.date.turn > 0 && html`<${Timeline} table=${table} selection=${{ select: () => hand.hold(null) }} />`}
    </div>
    <div class="cues" hidden=${!live}>
      ${hand.menu && html`<${Menu} table=${table} hand=${hand} spot=${spot} />`}
      ${table.error ? html`<${Complaint} table=${table} />` : cue && html`<p class="cue" role="status"><span><${Cited} text=${cue} /></span></p>`}
    </div>`;
}

/**
 * The enemy's last steps, and the side's own orders.
 * @param {HexTable} table
 * @returns {Arrow[]}
 */
function drafted({ position, preview, entries }) {
  const orders = entries.flat();
  return [
    ...position.tracks.map(({ path }) => /** @type {Arrow} */ ({ path, kind: "enemy" })),
    ...(preview?.lines ?? []).map(
      ({ path }, n) => /** @type {Arrow} */ ({ path, kind: orders[n]?.kind === ATTACK ? "attack" : "move" }),
    ),
  ];
}

/** @type {(hand: Hand) => Arrow[]} */
const aims = ({ hex, hints }) =>
  hints.offers.filter(isShot).map(({ zone }) => ({ path: [hex ?? "", zone ?? ""], kind: "aim" }));

/** @type {(table: HexTable) => Arrow[]} This turn's attacks that are still news. */
const fired = (table) =>
  newsOf(table)
    .filter(({ date, detail }) => date.turn === table.view.date.turn && detail?.attacker)
    .map(({ detail }) => ({ path: [detail.attacker.hex, detail.target.hex], kind: "fired" }));

/**
 * The path that a click on this hex would order.
 * @param {Hand} hand
 * @param {string | null} pointed
 */
function useRoute(hand, pointed) {
  const reachable = pointed && !hand.placing && hand.reachable.includes(pointed);
  const via = [...(hand.via ?? []), ...(reachable ? [pointed] : [])];
  const [found, setFound] = useState({ unit: hand.unit, path: /** @type {string[]} */ ([]) });
  useEffect(() => {
    if (!via.length) return;
    let current = true;
    const timer = setTimeout(async () => {
      const { unit, hex } = hand;
      const move = (await hand.ask(via)).offers.flatMap(({ orders }) => orders).find(({ kind }) => kind === MOVE);
      if (current && move) setFound({ unit, path: [hex, ...move.path] });
    }, REST_MS);
    return () => ((current = false), clearTimeout(timer));
  }, [hand.unit, via.join()]);
  return via.length && found.unit === hand.unit ? found.path : [];
}

/**
 * The hexes in sight of this one, with their ranges. They never change.
 * @param {string | null} hex
 */
function useSight(hex) {
  const last = useRef(/** @type {Record<string, number> | undefined} */ (undefined));
  const [known, setKnown] = useState(/** @type {Record<string, Record<string, number> | undefined>} */ ({}));
  useEffect(() => {
    if (!hex || known[hex]) return;
    const timer = setTimeout(async () => {
      try {
        const { ranges } = await api.get(`sight/${hex}`);
        setKnown((earlier) => ({ ...earlier, [hex]: ranges }));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
      }
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [hex]);
  // Until the answer comes the last one stays, or the shade would flicker.
  return (last.current = hex ? (known[hex] ?? last.current) : undefined);
}

/** @param {{facts: Briefing, ranges: Record<string, number>}} props */
function Sight({ facts, ranges }) {
  const grid = gridOf(facts);
  const seen = Object.keys(ranges).filter((hex) => ranges[hex]);
  const eye = Object.keys(ranges).filter((hex) => !ranges[hex]);
  return html`<g class="sight">
    <path d=${grid.outline(eye, RADIUS - 2)} />
    ${seen.map((hex) => html`<text transform=${moveTo(grid.centres[hex])} y="20">${ranges[hex]}</text>`)}
  </g>`;
}

/** @param {Props} props */
function Reach({ table: { facts }, hand }) {
  const grid = gridOf(facts);
  const hexes = hand.reachable.filter((hex) => hex !== hand.hex);
  return html`<g class="reach"><path d=${grid.outline(hexes)} />${hexes.map((hex) => html`<circle data-reach=${hex} transform=${moveTo(grid.centres[hex])} r="6" />`)}</g>`;
}

/**
 * A ring round each hex that can be attacked, with the best chance of a hit there.
 * @param {Props} props
 */
function Targets({ table: { facts }, hand }) {
  const shots = hand.hints.offers.filter(isShot).toSorted((one, other) => one.chances.hit - other.chances.hit);
  return [...new Map(shots.map(({ zone, chances }) => [zone ?? "", chances.hit]))].map(
    ([hex, chance]) => html`<g class="target" transform=${moveTo(gridOf(facts).centres[hex])}>
      <circle r="25" /><rect x="-17" y="17" width="34" height="15" rx="4" /><text y="24.5">${percent(chance)}</text>
    </g>`,
  );
}

/**
 * Six arrows round a vehicle that has just been given its place.
 * @param {Props} props
 */
function Turner({ table: { facts }, hand }) {
  const unit = hand.placed && hand.turning;
  if (!unit) return null;
  return html`<g class="turner" transform=${moveTo(gridOf(facts).centres[unit.hex])}>
    ${FACINGS.filter((facing) => facing !== unit.facing).map(
      (facing) =>
        html`<path data-facing=${facing} transform="rotate(${bearing(facing)})" d="M0-34l9 12h-18z" onClick=${() => hand.face(facing)} />`,
    )}
  </g>`;
}
