/** The map, with the draft's arrows and the selection on it. */

import { createMap } from "../blindplay/map/map.js";
import { html, useLayoutEffect, useRef } from "../blindplay/ui.js";

/** @import { Drawing } from "../blindplay/map/drawing.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */

/** @type {Record<string, "spy" | "attack" | undefined>} The phases whose arrows have a look of their own. */
const ARROWS = { "Spying Movement": "spy", "Combat Movement": "attack" };

/**
 * Each new `focus` brings its zone to the centre.
 * @param {{table: Table, selection: Selection, drawing: Drawing | null, focus: {zone?: string | null}}} props
 */
export function Board({ table, selection, drawing, focus }) {
  const { facts, view, position, preview, prompt } = table;
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const map = useRef(/** @type {ReturnType<typeof createMap> | null} */ (null));
  const latest = useRef(selection);
  latest.current = selection;

  useLayoutEffect(() => {
    if (!element.current) return;
    map.current = createMap(element.current, {
      drawing,
      facts,
      onZone: (zone, event) => latest.current.clickZone(zone, event),
      onStack: (zone, stack, event) => latest.current.clickStack(zone, stack.units, event),
    });
    return () => map.current?.destroy();
  }, []);

  useLayoutEffect(() => map.current?.show({ ...view, position }), [view, position]);

  useLayoutEffect(() => {
    const paths = preview?.lines.map(({ path }) => path).filter((path) => path.length > 1) ?? [];
    map.current?.arrows(paths.map((path) => ({ path, kind: ARROWS[position.phase ?? ""] })));
  }, [preview]);

  const marks = {
    selected: selection.zone ?? prompt?.zone,
    reachable: selection.hints.reachable,
    closed: prompt?.closed,
    route: selection.via,
  };
  useLayoutEffect(() => map.current?.highlight(marks), [JSON.stringify(marks)]);

  useLayoutEffect(() => {
    if (focus.zone) map.current?.focus(focus.zone);
  }, [focus]);

  return html`<div class="board" ref=${element}></div>`;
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
