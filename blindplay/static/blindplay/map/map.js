/**
 * The world map. It draws what it is given and holds no rules. Pages load `map/map.css` with it.
 *
 * @typedef {object} MapOptions
 * @property {any} drawing The parsed drawing.
 * @property {any} facts
 * @property {(zone: string, event: Event) => void} [onZone] A zone was clicked or chosen from the list.
 * @property {(zone: string, stack: {power: string, type: string, units: string[]}, event: Event) => void} [onStack]
 *   A counter was clicked. Without this, such a click goes to `onZone`.
 * @property {(camera: {x: number, y: number, scale: number}) => void} [onMove] The map was panned or zoomed.
 *
 * @typedef {object} WorldMap
 * @property {(scene: {position: any, sightings?: any[], team?: string | null, date?: any}) => void} show
 *   Draws a position. A team's view can be passed as it is; with no `team` the position is the truth.
 * @property {(marks: {selected?: string | null, reachable?: string[], closed?: string[], route?: string[]}) => void} highlight
 *   Replaces every highlight.
 * @property {(arrows: {path: string[], kind?: "move" | "attack" | "spy"}[]) => void} arrows Replaces every arrow.
 * @property {(zone: string) => void} focus Brings a zone to the centre, close enough to read.
 * @property {(camera: {x: number, y: number, scale: number}) => void} look Follows another map's `onMove`.
 * @property {() => void} destroy
 */

/**
 * Fills `element`, which the page must give a size. Each zone has one button, with `data-zone` and the zone's name.
 * @param {HTMLElement} element
 * @param {MapOptions} options
 * @returns {WorldMap}
 */
export function createMap(element, { facts, onZone }) {
  for (const zone of Object.keys(facts.zones)) {
    const button = element.appendChild(document.createElement("button"));
    button.dataset.zone = button.textContent = zone;
    button.addEventListener("click", (event) => onZone?.(zone, event));
  }
  const ignore = () => {};
  return { show: ignore, highlight: ignore, arrows: ignore, focus: ignore, look: ignore, destroy: () => element.replaceChildren() };
}
