/** The map, with the draft's arrows, the selection and the team's memory on it. */

import { createMap } from "../blindplay/map/map.js";
import { html, useLayoutEffect, useRef } from "../blindplay/ui.js";
import { Timeline } from "./history.js";

/** @import { Drawing } from "../blindplay/map/drawing.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/** @type {(phase: string) => "spy" | "attack" | undefined} Some phases' arrows have a look of their own. */
const look = (phase) =>
  phase === "Spying Movement" ? "spy" : /(^| )Combat Movement$/.test(phase) ? "attack" : undefined;

/**
 * Each new `focus` brings its zone to the centre.
 * @param {{table: Table, selection: Selection, drawing: Drawing | null, focus: {zone?: string | null}}} props
 */
export function Board({ table, selection, drawing, focus }) {
  const { facts, view, position, preview, prompt, memory } = table;
  const { past, notes, overflights } = memory;
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const map = useRef(/** @type {ReturnType<typeof createMap> | null} */ (null));
  const latest = useRef(selection);
  latest.current = selection;

  useLayoutEffect(() => {
    if (!element.current) return;
    map.current = createMap(element.current, {
      drawing,
      facts,
      onZone: (zone, event) => (memory.past ? latest.current.inspect(zone) : latest.current.clickZone(zone, event)),
      onStack: (zone, { units }, event) =>
        memory.past ? latest.current.inspect(zone) : latest.current.clickStack(zone, units, event),
      onLift(zone, units, { pointerType }) {
        // A finger lands on counters by chance, so it drags only those that have been chosen.
        const chosen = units.some((id) => latest.current.units.includes(id));
        return !memory.past && (chosen || pointerType !== "touch") && latest.current.pickUp(zone, units);
      },
      onDrop: (zone, event) => latest.current.drop(zone, event),
    });
    return () => map.current?.destroy();
  }, []);

  const remembered = [...notes.map(({ revision }) => revision), "/", ...overflights.map(({ number }) => number)].join();
  useLayoutEffect(
    () => map.current?.show({ ...(past ?? { ...view, position }), notes, overflights }),
    [view, position, past, remembered],
  );

  useLayoutEffect(() => {
    const paths = (!past && preview?.lines.map(({ path }) => path)) || [];
    map.current?.arrows(paths.map((path) => ({ path, kind: look(position.phase ?? "") })));
  }, [preview, past]);

  const marks = past
    ? { selected: selection.zone }
    : {
        selected: selection.zone ?? prompt?.zone,
        reachable: selection.hints.reachable,
        closed: prompt?.closed,
        route: selection.via,
      };
  useLayoutEffect(() => map.current?.highlight(marks), [JSON.stringify(marks)]);

  useLayoutEffect(() => {
    if (focus.zone) map.current?.focus(focus.zone);
  }, [focus]);

  return html`<div class="board ${past ? "past" : ""}" ref=${element}></div>
    <${Timeline} table=${table} selection=${selection} />`;
}

/**
 * The menu of offers, beside the click that raised it.
 * @param {{selection: Selection}} props
 */
export function Offers({ selection }) {
  const { menu } = selection;
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => element.current?.querySelector("button")?.focus(), [menu]);
  if (!menu) return null;
  const style = menu.at ? { "--x": `${menu.at.x}px`, "--y": `${menu.at.y}px`, "--rows": menu.offers.length } : {};
  return html`<div
    class="offers panel ${menu.at ? "beside" : ""}"
    style=${style}
    ref=${element}
    role="group"
    aria-label="Offers"
  >
    <h3>${menu.zone}</h3>
    ${menu.offers.map((offer) => html`<button onClick=${() => selection.take(offer)}>${offer.label}</button>`)}
    <button class="quiet" onClick=${selection.closeMenu}>Cancel</button>
  </div>`;
}
