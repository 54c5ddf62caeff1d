/** Units as counters. The first side's are dark and square and the second's light and round, so colour is not needed. */

import { groupBy } from "../group.js";
import { ICON_BOX, iconPath } from "../icons.js";
import { html } from "../ui.js";
import { bearing, gridOf, heading, moveTo } from "./grid.js";

/** @import { Briefing, Card, Contact, Marker, Obstacle, Piece, Situation } from "./types.js" */

/** @type {Record<string, string>} In the box of every icon. */
const SILHOUETTES = {
  truck:
    "M3 4h16v10h1V7h5l4 4v4.5h-2a3.5 3.5 0 0 0-7 0h-7a3.5 3.5 0 0 0-7 0H3zM9.5 13a2.8 2.8 0 1 1 0 5.6 2.8 2.8 0 0 1 0-5.6zm14 0a2.8 2.8 0 1 1 0 5.6 2.8 2.8 0 0 1 0-5.6z",
  casemate: "M2 12.5 6 6h12l3 2h10v1.8h-8l4 2.7zM2 13.2h25c0 3-2 4.8-4 4.8H6c-2 0-4-1.8-4-4.8z",
  commander: "M16 1l9 6v4l-9-6-9 6V7zM16 9l9 6v4l-9-6-9 6v-4z",
  crack_shot:
    "M15 0h2v7h-2zM15 13h2v7h-2zM6 9h7v2H6zM19 9h7v2h-7zM16 2.5a7.5 7.5 0 1 1 0 15 7.5 7.5 0 0 1 0-15zm0 2a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z",
  wire: "M1 9h30v2H1zM3 5l1.5-1L12 15l-1.5 1zM12 5l-1.5-1L3 15l1.5 1zM20 5l1.5-1L29 15l-1.5 1zM29 5l-1.5-1L20 15l1.5 1z",
  tank_trap: "M7 17 22 1l3 2L10 19zM25 17 10 1 7 3l15 16zM14.5 0h3v20h-3z",
  minefield: "M5 17c0-5 4-8 11-8s11 3 11 8zM14 5h4v3h-4zM7 4l1.5-1L11 7 9.5 8zM25 4l-1.5-1L21 7l1.5 1z",
  pillbox: "M3 18 6 7c5-4 15-4 20 0l3 11zM10 9.5v3h12v-3z",
};

/** @param {Card} card */
function silhouette({ type, subtype, abilities }) {
  /** @param {string} ability */
  const has = (ability) => abilities.some((each) => each.split(":")[0] === ability);
  if (type === "obstacle") return SILHOUETTES[abilities[0]];
  if (type === "aircraft") return iconPath("fighter");
  if (type === "vehicle") {
    if (has("transport") || has("gun_transport")) return SILHOUETTES.truck;
    return has("no_turret") ? SILHOUETTES.casemate : iconPath("tank");
  }
  if (subtype) return iconPath(has("antiair") ? "aa gun" : "artillery");
  return SILHOUETTES[["commander", "crack_shot"].find(has) ?? ""] ?? iconPath("infantry");
}

/** @param {{card: Card}} props */
export const Icon = ({ card }) =>
  html`<svg class="icon" viewBox=${ICON_BOX} aria-hidden="true"><path d=${silhouette(card)} /></svg>`;

/**
 * Short enough for a counter: "Rifles" is RIF and "Heavy tank" HT.
 * @param {string} name
 */
function initials(name) {
  const words = name.split(/[\s-]+/).filter(Boolean);
  const letters = words.length > 1 ? words.map((word) => (word === word.toUpperCase() ? word : [...word][0])) : words;
  const signs = [...letters.join("").toUpperCase()];
  return (signs.length > 4 ? signs.slice(0, 3) : signs).join("");
}

/** @type {(facts: Briefing, team: string) => boolean} */
const isSquare = (facts, team) => team === Object.keys(facts.teams)[0];

/** @type {number[][][]} For each size of stack, its scale and then where its counters stand. */
const STACKS = [
  [[1], [0, 0]],
  [[0.76], [-10, -7], [10, 7]],
  [[0.66], [-12, -9], [12, -9], [0, 12]],
  [[0.6], [-11, -11], [11, -11], [-11, 11], [11, 11]],
];

/** @type {(n: number, count: number) => {x: number, y: number, scale: number}} */
function placeInStack(n, count) {
  if (count <= STACKS.length) {
    const [[scale], ...places] = STACKS[count - 1];
    return { x: places[n][0], y: places[n][1], scale };
  }
  const across = Math.ceil(Math.sqrt(count));
  const pitch = 46 / across;
  const [x, y] = [n % across, Math.floor(n / across)].map((at) => (at - (across - 1) / 2) * pitch);
  return { x, y, scale: pitch / 35 };
}

/**
 * `looks` gives the classes of own units, by id.
 * @param {{facts: Briefing, position: Situation, looks?: Record<string, string>}} props
 */
export function Counters({ facts, position, looks = {} }) {
  const { centres } = gridOf(facts);
  const own = Object.values(position.units);
  const carriers = new Set(own.map(({ aboard }) => aboard));
  /** @type {(Contact | Piece | Marker)[]} */
  const all = [...position.markers, ...position.enemies, ...own.filter(({ hex, aboard }) => hex && !aboard)];
  const stacks = groupBy(all, ({ hex }) => hex);
  return all.map((unit, at) => {
    const stack = stacks.get(unit.hex) ?? [];
    const { x, y, scale } = placeInStack(stack.indexOf(unit), stack.length);
    const centre = centres[unit.hex];
    const isOwn = position.units[unit.id] === unit;
    // A style, and not an attribute, so that a counter slides to its new place.
    const transform = `translate(${centre.x + x}px, ${centre.y + y}px) scale(${scale})`;
    return html`<g key=${isOwn ? unit.id : `${unit.hex} ${at}`} class="piece ${isOwn ? (looks[unit.id] ?? "") : ""}" style=${{ transform }}
      data-hex=${unit.hex} data-unit=${isOwn ? unit.id : undefined}>
      <${Counter} facts=${facts} unit=${unit} card=${position.cards[unit.team][unit.card]} loaded=${isOwn && carriers.has(unit.id)} />
    </g>`;
  });
}

/** @param {{facts: Briefing, unit: Contact | Marker, card: Card, loaded?: boolean}} props */
function Counter({ facts, unit, card, loaded }) {
  const square = isSquare(facts, unit.team);
  const date = "date" in unit ? unit.date : null;
  /** @type {(look: string, x: number, y: number, sign: string | number) => unknown} */
  const badge = (look, x, y, sign) =>
    html`<g class="mark ${look}" transform=${moveTo({ x, y })}><circle r="6" /><text>${sign}</text></g>`;
  return html`<g class="chit ${square ? "square" : "round"} ${date ? "stale" : ""}" data-seat=${unit.team}>
    ${unit.facing && html`<path class="nose" transform="rotate(${bearing(unit.facing)})" d="M0-28l10 15h-20z" />`}
    ${square ? html`<rect class="plate" x="-16" y="-16" width="32" height="32" rx="3" />` : html`<circle class="plate" r="17.5" />`}
    <path class="figure" transform="translate(-12.8 -12.5) scale(0.8)" d=${silhouette(card)} />
    <text y="9.5">${date ? `T${date.round}` : initials(unit.card)}</text>
    ${unit.disrupted && badge("disrupted", -14, -14, "!")}
    ${unit.hits > 0 && badge("hits", 14, -14, unit.hits)}
    ${unit.damaged && badge("damaged", -14, 14, "×")}
    ${loaded && badge("loaded", 14, 14, "+")}
  </g>`;
}

/**
 * A counter outside the map.
 * @param {{facts: Briefing, unit: Pick<Contact, "team" | "card">, card: Card}} props
 */
export function Token({ facts, unit, card }) {
  return html`<svg class="token" viewBox="-21 -21 42 42" aria-hidden="true">
    <${Counter} facts=${facts} unit=${{ ...unit, facing: null }} card=${card} />
  </svg>`;
}

/**
 * Each has a rim that shows round the counters that stand on it.
 * @param {{facts: Briefing, obstacles: Obstacle[]}} props
 */
export function Obstacles({ facts, obstacles }) {
  const grid = gridOf(facts);
  return obstacles
    .filter(({ hex }) => hex)
    .map(({ id, kind, hex, across }) => {
      const centre = grid.centres[hex];
      const side = across && `rotate(${heading(centre, grid.centres[across])}) translate(0 -26)`;
      return html`<g class="obstacle ${kind}" transform=${moveTo(centre)} data-hex=${hex} data-unit=${id || undefined}>
        ${!side && html`<circle r="22.5" />`}
        <path transform="${side || ""} translate(-16 -10)" d=${SILHOUETTES[kind]} />
      </g>`;
    });
}
