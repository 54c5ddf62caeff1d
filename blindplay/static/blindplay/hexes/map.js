/** The hex map. Every screen uses it as it uses the board game's: the same props, and the same handle. */

import { api } from "../api.js";
import { Camera } from "../map/camera.js";
import { listen, ZOOM_STEP } from "../map/gestures.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { Arrows } from "./arrows.js";
import { Counters, Obstacles } from "./counters.js";
import { gridOf, RADIUS } from "./grid.js";
import { Objective, Terrain } from "./terrain.js";
import { groundOf, linesOf } from "./words.js";

/** @import { Shot } from "../map/camera.js" */
/** @import { Arrow, Briefing, Scene } from "./types.js" */

/**
 * @typedef {{look: (shot: Shot) => void, focus: (hex: string) => void, arrows: (arrows: Arrow[]) => void}} Handle
 *
 * @typedef {object} Props
 * @property {{facts: Briefing}} board
 * @property {Scene} scene
 * @property {string | null} selected
 * @property {string[]} [marked] hexes to outline
 * @property {{current: Handle | null}} [handle]
 * @property {(hex: string, event: MouseEvent | KeyboardEvent) => void} [onZone]
 * @property {(shot: Shot) => void} [onMove]
 * @property {(hex: string | null) => void} [onPoint] the mouse or the keys have come to a hex
 * @property {(unit: string) => boolean} [onLift] a drag begins on an own unit: says whether it may be carried
 * @property {(hex: string, event: MouseEvent) => void} [onDrop]
 * @property {Record<string, string>} [looks] the classes of own units, by id
 * @property {unknown} [under] drawn between the ground and the counters
 * @property {unknown} [over]
 */

/** @type {Record<string, number[] | undefined>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** At this scale a hex is as wide as a fingertip. */
const LEGIBLE = 0.72;

export const loadBoard = async () => ({ facts: /** @type {Briefing} */ (await api.get("facts")) });

/** @param {Props} props */
export function MapView(props) {
  const { board, scene, selected, marked = [], looks, under, over } = props;
  const { facts } = board;
  const grid = gridOf(facts);
  const latest = useRef(props);
  latest.current = props;
  const [arrows, setArrows] = useState(/** @type {Arrow[]} */ ([]));
  const [pointed, setPointed] = useState(/** @type {string | null} */ (null));
  /** Where the keys go on from: the hex that was last pointed at or chosen. */
  const cursor = useRef(facts.objective);
  const { surface, camera, hexUnder, focus } = useCamera(latest, point);
  const ground = useMemo(() => html`<${Terrain} facts=${facts} />`, []);
  const forces = useMemo(
    () => scene.position && html`<${Counters} facts=${facts} position=${scene.position} looks=${looks} />`,
    [scene.position, JSON.stringify(looks)],
  );
  const shade = useMemo(
    () => html`<${Shade} facts=${facts} scene=${scene} />`,
    [scene.position, scene.lit?.join(), scene.mistakes],
  );

  if (props.handle) props.handle.current = { look: camera.look, focus, arrows: setArrows };

  /** @param {string | null} hex */
  function point(hex) {
    cursor.current = hex ?? cursor.current;
    setPointed(hex);
    latest.current.onPoint?.(hex);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A counter in a stack can reach over the edge of its hex.
    const hex =
      /** @type {Element} */ (event.target).closest("[data-hex]")?.getAttribute("data-hex") ?? hexUnder(event);
    if (hex) props.onZone?.(hex, event);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const [here, way] = [cursor.current, ARROW_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) {
      const there = grid.shifted(here, way[0], way[1]);
      point(there);
      focus(there, false);
    } else if (event.key === "Enter" || event.key === " ") props.onZone?.(here, event);
    else return;
    event.preventDefault();
  }

  useLayoutEffect(() => {
    if (selected && selected !== pointed) point(null);
    cursor.current = selected ?? cursor.current;
  }, [selected]);

  /** @type {(title: string, glyph: string, shot: () => Shot) => unknown} */
  const control = (title, glyph, shot) =>
    html`<button class="button" title=${title} onClick=${() => camera.glide(shot())}>
      <svg viewBox="0 0 18 18" aria-hidden="true"><path d=${glyph} /></svg>
    </button>`;

  return html`<div class="map-view">
    <div class="world-map hex-map">
      <div class="map-surface" ref=${surface} tabindex="0" role="application" aria-keyshortcuts="M"
        aria-label="Map. The arrow keys go from hex to hex, and Enter chooses."
        onClick=${click} onKeyDownCapture=${press} onBlur=${() => point(null)} onPointerLeave=${() => point(null)}
        onPointerMove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && !event.buttons && point(hexUnder(event))}>
        <svg aria-hidden="true">
          ${ground}${shade}<${Objective} facts=${facts} />
          <path class="marked" d=${grid.outline(marked, RADIUS - 2)} />
          <path class="selected" d=${grid.outline(selected ? [selected] : [], RADIUS - 1)} />
          <path class="pointed" d=${grid.outline(pointed ? [pointed] : [], RADIUS - 1)} />
          <${Obstacles} facts=${facts} obstacles=${scene.position?.obstacles ?? []} />
          ${under}<${Arrows} facts=${facts} arrows=${arrows} />${forces}${over}
        </svg>
      </div>
      <div class="hex-caption" role="status">
        ${pointed && html`<p><b>${pointed}</b> ${groundOf(facts, scene, pointed)}</p>`}
        ${pointed && linesOf(facts, scene, pointed).map((line) => html`<p>${line}</p>`)}
        ${pointed && scene.mistakes?.[pointed] && html`<p>${scene.mistakes[pointed].text}</p>`}
      </div>
      <div class="map-controls">
        ${control("Zoom in", "M9 3v12M3 9h12", () => camera.zoomed(ZOOM_STEP))}
        ${control("Zoom out", "M3 9h12", () => camera.zoomed(1 / ZOOM_STEP))}
        ${control("Show the whole map", "M2 7V2h5M11 2h5v5M16 11v5h-5M7 16H2v-5", () => camera.whole())}
      </div>
    </div>
  </div>`;
}

/**
 * What the side cannot see, and where it is mistaken.
 * @param {{facts: Briefing, scene: Scene}} props
 */
function Shade({ facts, scene: { position, team, lit, mistakes = {} } }) {
  const grid = gridOf(facts);
  // Before anything is deployed a side sees nothing, and needs to read the ground all the more.
  const fogged = lit || (team && position && position.phase !== "Set-up");
  const visible = new Set(lit ?? position?.visible);
  return html`<path class="fog" d=${grid.outline(fogged ? grid.hexes.filter((hex) => !visible.has(hex)) : [])} />
    ${Object.entries(mistakes).map(([hex, { kind }]) => html`<path class="mistake ${kind}" d=${grid.outline([hex], RADIUS - 3)} />`)}`;
}

/** One that can also be made to follow another map's, without telling of that as its own move. */
class Follower extends Camera {
  following = false;

  /** @param {Shot} shot */
  look = (shot) => {
    this.jump(shot);
    this.following = true;
  };

  /** @param {Shot} shot */
  jump(shot) {
    this.following = false;
    super.jump(shot);
  }

  /** @param {Shot} shot */
  glide(shot) {
    this.following = false;
    super.glide(shot);
  }
}

/**
 * The camera sets the `viewBox` itself, so that a pan renders no component.
 * @param {{current: Props}} latest
 * @param {(hex: string | null) => void} point
 */
function useCamera(latest, point) {
  const grid = gridOf(latest.current.board.facts);
  const surface = useRef(/** @type {HTMLElement | null} */ (null));
  const camera = useMemo(() => new Follower({ width: grid.width, height: grid.height, flat: true }, moved), []);

  function moved() {
    const { x, y, scale } = camera.shot;
    const [width, height] = [camera.width / scale, camera.height / scale];
    surface.current?.firstElementChild?.setAttribute(
      "viewBox",
      `${x - width / 2} ${y - height / 2} ${width} ${height}`,
    );
    if (!camera.following) latest.current.onMove?.(camera.shot);
  }

  /** @param {MouseEvent} event */
  function hexUnder({ clientX, clientY }) {
    const { left, top, width, height } = /** @type {HTMLElement} */ (surface.current).getBoundingClientRect();
    const { x, y, scale } = camera.shot;
    return grid.hexAt({ x: x + (clientX - left - width / 2) / scale, y: y + (clientY - top - height / 2) / scale });
  }

  /**
   * Moves no more than it must to show the hex.
   * @param {string} hex
   */
  function focus(hex, closer = true) {
    const [{ x, y, scale }, centre] = [camera.goal, grid.centres[hex]];
    /** @type {(offset: number, size: number) => boolean} */
    const within = (offset, size) => (Math.abs(offset) + 2 * RADIUS) * scale < size / 2;
    if (closer && scale < LEGIBLE) camera.glide({ ...centre, scale: LEGIBLE });
    else if (!within(centre.x - x, camera.width) || !within(centre.y - y, camera.height))
      camera.glide({ ...centre, scale });
  }

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (surface.current);
    function measure() {
      if (!element.clientWidth || !element.clientHeight) return;
      camera.resize(element.clientWidth, element.clientHeight);
      camera.following = true;
      moved();
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    listen(element, camera, {
      lift({ target }) {
        const unit = /** @type {Element} */ (target).closest("[data-unit]")?.getAttribute("data-unit");
        return Boolean(unit && latest.current.onLift?.(unit));
      },
      follow: (event) => point(hexUnder(event)),
      drop(release) {
        const hex = release && hexUnder(release);
        point(null);
        if (hex) latest.current.onDrop?.(hex, release);
      },
    });
    return () => (observer.disconnect(), camera.stop());
  }, []);

  return { surface, camera, hexUnder, focus };
}

export function MistakeKey() {
  return html`<ul class="mistake-key hex-mistakes" aria-label="Key to mistakes">
    <li class="unknown">Unseen</li>
    <li class="phantom">Gone</li>
    <li class="miscounted">Miscounted</li>
  </ul>`;
}
