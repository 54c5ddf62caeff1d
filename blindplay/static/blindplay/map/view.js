/** The map as a Preact component. */

import { api, ApiError, config } from "../api.js";
import { html, useLayoutEffect, useRef } from "../ui.js";
import { createMap } from "./map.js";

/** @import { Facts } from "../types.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { MapOptions, WorldMap } from "./map.js" */
/** @import { Scene } from "./survey.js" */

/** @typedef {{facts: Facts, drawing: Drawing | null}} Board */

/**
 * What never changes during a game.
 * @returns {Promise<Board>}
 */
export async function loadBoard() {
  const [facts, drawing] = await Promise.all([
    api.get("facts"),
    config.drawing &&
      fetch(config.drawing)
        .then((response) => response.json())
        .catch(() => Promise.reject(new ApiError(0, "The map did not load."))),
  ]);
  return { facts, drawing };
}

/**
 * `handle` is a ref that is given the map. The `marked` zones are outlined as a route is.
 * @param {Pick<MapOptions, "onZone" | "onMove"> & {
 *   board: Board, scene: Scene, selected: string | null, marked?: string[], handle: {current: WorldMap | null}
 * }} props
 */
export function MapView(props) {
  const { board, scene, selected, marked, handle } = props;
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!element.current) return;
    const map = createMap(element.current, {
      ...board,
      onZone: (zone, event) => latest.current.onZone?.(zone, event),
      onMove: (shot) => latest.current.onMove?.(shot),
    });
    handle.current = map;
    return map.destroy;
  }, []);
  useLayoutEffect(() => handle.current?.show(scene), [scene]);
  useLayoutEffect(() => handle.current?.highlight({ selected, route: marked }), [selected, marked?.join()]);

  return html`<div class="map-view" ref=${element}></div>`;
}
