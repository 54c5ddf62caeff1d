/** Moves the camera by mouse, wheel, touch and keys, and tells a pan from a drag of units. */

/** @import { Camera } from "./camera.js" */

/**
 * @typedef {object} Hand What a drag does when it carries units.
 * @property {(press: PointerEvent) => boolean} lift Says whether there were any under the press.
 * @property {(event: PointerEvent) => void} follow
 * @property {(release?: PointerEvent) => void} drop With no release, the drag is called off.
 */

/** A press that moves fewer pixels than this is a click. */
const SLOP = 6;
/** A drag that is let go carries on as if for this long. */
const COAST_MS = 90;
const KEY_PIXELS = 120;
export const ZOOM_STEP = 1.5;

/**
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {Hand} hand
 */
export function listen(surface, camera, hand) {
  /** @param {MouseEvent} event */
  function fromCentre(event) {
    const box = surface.getBoundingClientRect();
    return { x: event.clientX - box.left - box.width / 2, y: event.clientY - box.top - box.height / 2 };
  }

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
      const { x, y } = fromCentre(event);
      // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
      const speed = event.ctrlKey ? 0.01 : 0.0025;
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.jump(camera.panned(event.deltaX, 0));
      else camera.glide(camera.zoomed(Math.exp(-pixels * speed), x, y));
    },
    { passive: false },
  );
  listenForKeys(surface, camera);
  listenForDrags(surface, camera, hand, fromCentre);
}

/**
 * @param {HTMLElement} surface
 * @param {Camera} camera
 */
function listenForKeys(surface, camera) {
  /** @type {Record<string, (() => Camera["shot"]) | undefined>} */
  const keys = {
    ArrowLeft: () => camera.panned(-KEY_PIXELS, 0),
    ArrowRight: () => camera.panned(KEY_PIXELS, 0),
    ArrowUp: () => camera.panned(0, -KEY_PIXELS),
    ArrowDown: () => camera.panned(0, KEY_PIXELS),
    "+": () => camera.zoomed(ZOOM_STEP),
    "=": () => camera.zoomed(ZOOM_STEP),
    "-": () => camera.zoomed(1 / ZOOM_STEP),
    0: () => camera.whole(),
  };
  surface.addEventListener("keydown", (event) => {
    const shot = keys[event.key];
    if (!shot || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    camera.glide(shot());
  });
}

/**
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {Hand} hand
 * @param {(event: MouseEvent) => {x: number, y: number}} fromCentre
 */
function listenForDrags(surface, camera, hand, fromCentre) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  let dragged = false;
  /** @type {PointerEvent} */
  let press;
  let carrying = false;
  let speed = { x: 0, y: 0, at: 0 };

  function grip() {
    const [one, other = one] = fingers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
  }

  /** @param {PointerEvent} [release] */
  function drop(release) {
    if (carrying) hand.drop(release);
    carrying = false;
  }

  surface.addEventListener("pointerdown", (event) => {
    drop();
    if (event.button > 1) return;
    press = event;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, fromCentre(event));
    dragged = fingers.size > 1;
    speed = { x: 0, y: 0, at: event.timeStamp };
  });

  surface.addEventListener("pointermove", (event) => {
    if (!event.buttons) fingers.delete(event.pointerId);
    if (!fingers.has(event.pointerId)) return;
    const [before, now] = [grip(), fromCentre(event)];
    if (!dragged && Math.hypot(now.x - before.x, now.y - before.y) < SLOP) return;
    if (!dragged) {
      surface.focus({ preventScroll: true });
      carrying = press.button === 0 && hand.lift(press);
    }
    dragged = true;
    // Not before now: a captured pointer's click would miss the zone under it.
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, now);
    if (carrying) return hand.follow(event);
    const after = grip();
    const [right, down] = [before.x - after.x, before.y - after.y];
    camera.jump(camera.shot);
    camera.jump(camera.panned(right, down));
    if (before.span && after.span) camera.jump(camera.zoomed(after.span / before.span, after.x, after.y));
    const elapsed = Math.max(event.timeStamp - speed.at, 8);
    speed = { x: right / elapsed, y: down / elapsed, at: event.timeStamp };
  });

  /** @param {PointerEvent} event */
  function release(event) {
    drop(event.type === "pointerup" ? event : undefined);
    if (!fingers.delete(event.pointerId) || fingers.size) return;
    const flung = dragged && event.timeStamp - speed.at < COAST_MS;
    if (flung) camera.glide(camera.panned(speed.x * COAST_MS, speed.y * COAST_MS));
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !carrying) return;
    drop();
    fingers.clear();
  });

  // The click that ends a drag chooses nothing. One made with the keyboard has no `detail`.
  surface.addEventListener("click", (event) => dragged && event.detail && event.stopImmediatePropagation(), true);
}
