/** Line charts, with a line for each team. Lines differ by dash and are named at their ends, so colour is not needed. */

import { html, useLayoutEffect, useRef, useState } from "../../blindplay/ui.js";

/** @import { Chart, Replay } from "./scenes.js" */

/** @typedef {{replay: Replay, turn: number, seek: (turn: number) => void}} Charting */

const MARGIN = { top: 10, right: 52, bottom: 20, left: 38 };
const DASHES = ["", "7 4", "1 5", "10 4 1 4"];
/** In pixels: the least between two labels, down and across. */
const LINE = 14;
const COLUMN = 34;

/** @param {Charting} props */
export function Charts(props) {
  const { charts, facts, turns } = props.replay;
  const [chart, setChart] = useState(charts[0]);
  if (!chart) return html`<p class="muted">This game has no charts.</p>`;
  const lines = Object.entries(chart.values);
  return html`<figure class="chart">
    <div role="group" aria-label="Chart">
      ${charts.map(
        (each) => html`<button aria-pressed=${each === chart} onClick=${() => setChart(each)}>${each.title}</button>`,
      )}
      <p>
        ${lines.map(
          ([team, values]) =>
            html`<span data-seat=${team}>${facts.teams[team]} <b>${figure(values[props.turn])}</b></span>`,
        )}
      </p>
    </div>
    <${Plot} ...${props} chart=${chart} />
    <div class="visually-hidden">
      <table>
        <caption>${chart.title}</caption>
        <thead>
          <tr><th scope="col">After</th>${lines.map(([team]) => html`<th scope="col">${facts.teams[team]}</th>`)}</tr>
        </thead>
        <tbody>
          ${turns.map(
            ({ date }, n) => html`<tr>
              <th scope="row">${date.label}</th>${lines.map(([, values]) => html`<td>${figure(values[n])}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <figcaption class="muted">${chart.meaning}</figcaption>
  </figure>`;
}

/** @param {Charting & {chart: Chart}} props */
function Plot({ replay: { facts, turns }, chart, turn, seek }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [{ width, height }, setSize] = useState({ width: 300, height: 150 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, []);

  const lines = Object.entries(chart.values);
  const levels = ticks(Object.values(chart.values).flat());
  const [last, low, high] = [turns.length - 1, levels[0], levels[levels.length - 1]];
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const stride = (right - MARGIN.left) / (last || 1);
  const x = (/** @type {number} */ n) => MARGIN.left + n * stride;
  const y = (/** @type {number} */ value) => bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top);
  const rounds = turns.flatMap(({ date: { round } }, n) => (n && round > turns[n - 1].date.round ? { round, n } : []));
  const every = Math.ceil((rounds.length * COLUMN) / Math.max(right - MARGIN.left, COLUMN));
  const ends = spread(lines.map(([, values]) => y(values[last])));

  /** @param {PointerEvent} event */
  function point({ buttons, offsetX }) {
    if (buttons) seek(Math.max(0, Math.min(Math.round((offsetX - MARGIN.left) / stride), last)));
  }

  return html`<div class="plot" ref=${element} onPointerDown=${point} onPointerMove=${point}>
    <svg width=${width} height=${height} aria-hidden="true">
      ${levels.map(
        (level) => html`<path class=${level ? "rule" : "rule zero"} d="M${MARGIN.left} ${y(level)}H${right}" />
          <text x=${MARGIN.left - 6} y=${y(level)} text-anchor="end">${figure(level)}</text>`,
      )}
      ${rounds.map(({ round, n }, nth) => nth % every === 0 && html`<text x=${x(n - 1)} y=${bottom + 12}>R${round}</text>`)}
      <path class="now" d="M${x(turn)} ${MARGIN.top}V${bottom}" />
      ${lines.map(
        ([team, values], n) => html`<g data-seat=${team}>
          <polyline stroke-dasharray=${DASHES[n % DASHES.length]} points=${values.map((each, at) => [x(at), y(each)]).join(" ")} />
          <circle cx=${x(turn)} cy=${y(values[turn])} r="4" />
          <text x=${right + 8} y=${ends[n]}>${facts.teams[team]}</text>
        </g>`,
      )}
    </svg>
  </div>`;
}

/** @param {number} value */
const figure = (value) => String(Math.round(value * 10) / 10).replace("-", "−");

/**
 * Round numbers from zero or below up to the largest value, in about four steps.
 * @param {number[]} values
 */
function ticks(values) {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = (most - least) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, n) => (first + n) * step);
}

/**
 * Moves labels down until none overlaps another.
 * @param {number[]} heights
 */
function spread(heights) {
  const placed = [...heights];
  let above = -Infinity;
  for (const n of [...heights.keys()].sort((one, other) => heights[one] - heights[other])) {
    above = placed[n] = Math.max(heights[n], above + LINE);
  }
  return placed;
}
