/** Draws the account of a battle, finished or not. Pages load `battle.css` with it. */

import { Cited } from "./cited.js";
import { counted, Icon } from "./pieces.js";
import { teamName } from "./powers.js";
import { html } from "./ui.js";

/** @import { Account, Facts, Shot, SideAccount, Stack, Volley } from "./types.js" */

/** The pips of each face, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} at */
const pip = (at) => html`<circle cx=${5.5 + 4.5 * (at % 3)} cy=${5.5 + 4.5 * Math.floor(at / 3)} r="1.7" />`;

/**
 * With `brief`, every round but the last is folded away.
 * @param {{account: Account & {rule?: string | null}, facts: Facts, brief?: boolean}} props
 */
export function Battle({ account, facts, brief = false }) {
  const rounds = [...new Set(account.volleys.map(({ round }) => round))];
  return html`<div class="battle">
    <div class="battle-sides">
      <${Side} role="attack" side=${account.attacker} facts=${facts} />
      <${Side} role="defend" side=${account.defender} facts=${facts} />
    </div>
    ${rounds.map((round) => {
      const volleys = account.volleys.filter((volley) => volley.round === round);
      return html`<details class="battle-round" key=${round} open=${!brief || round === rounds.at(-1)}>
        <summary class="caps">${round ? `Round ${round}` : "Before the battle"}</summary>
        ${volleys.map((volley) => html`<${Fire} volley=${volley} facts=${facts} />`)}
      </details>`;
    })}
    ${account.outcome && html`<p class="battle-outcome"><${Cited} text=${account.outcome} rule=${account.rule} /></p>`}
  </div>`;
}

/** @type {(facts: Facts, type: string) => boolean} Such a stack's `damaged` is in points, not units. */
const shelters = (facts, type) => facts.unit_types.some(({ name, shelter }) => name === type && shelter > 0);

/** @param {{role: string, side: SideAccount, facts: Facts}} props */
function Side({ role, side, facts }) {
  /** @type {(stacks: Stack[], like: Stack) => Stack | undefined} */
  const find = (stacks, like) => stacks.find(({ power, type }) => power === like.power && type === like.type);
  const joined = side.left.filter((stack) => !find(side.began, stack));
  return html`<div class="battle-side" data-seat=${side.team}>
    <h3>${teamName(facts, side.team)} ${role}</h3>
    ${side.began.length + joined.length === 0 && html`<p class="muted">No units</p>`}
    <ul>
      ${[...side.began, ...joined].map((stack) => {
        const { count = 0, damaged = 0 } = find(side.left, stack) ?? {};
        const amount = count && count < stack.count ? `${count} of ${stack.count}` : count || stack.count;
        const text = counted(facts, stack.type, amount);
        return html`<li class=${count ? "" : "gone"} title=${stack.power}>
          <${Icon} facts=${facts} type=${stack.type} power=${stack.power} />
          ${count ? html`<span>${text} ${damaged > 0 && html`<small>${damaged} ${shelters(facts, stack.type) ? "damage" : "damaged"}</small>`}</span>` : html`<del>${text}</del>`}
        </li>`;
      })}
    </ul>
  </div>`;
}

/** @param {{volley: Volley, facts: Facts}} props */
function Fire({ volley, facts }) {
  const losses = volley.losses.flatMap(({ type, count, damaged }) => [
    ...(count ? [`${counted(facts, type, count)} lost`] : []),
    ...(damaged
      ? [shelters(facts, type) ? `${type} takes ${damaged}` : `${counted(facts, type, damaged)} damaged`]
      : []),
  ]);
  const real = volley.shots.some((shot) => shot.real);
  return html`<div class="volley" data-seat=${volley.team}>
    <p class="volley-head">
      <span>${teamName(facts, volley.team)}: ${volley.name} ${real && html`<small class="real-dice">real dice</small>`}</span>
      <b>${volley.hits === 1 ? "1 hit" : `${volley.hits || "no"} hits`}</b>
    </p>
    ${volley.shots.map((shot) => html`<${Dice} shot=${shot} facts=${facts} />`)}
    ${losses.length > 0 && html`<p class="volley-losses">${losses.join(", ")}</p>`}
  </div>`;
}

/** @param {{shot: Shot, facts: Facts}} props */
function Dice({ shot, facts }) {
  // Low rolls hit. The server's count decides how many, since a unit may roll several dice and keep one.
  const faces = shot.dice.toSorted((a, b) => a - b);
  return html`<div class="shot">
    <span class="shot-unit" title=${shot.type}>
      <${Icon} facts=${facts} type=${shot.type} />
      <span class="visually-hidden">${shot.type}</span>
      <small>${shot.needs > 0 && `on ${shot.needs}`}</small>
    </span>
    <span class="dice">${faces.map((face, i) => html`<${Die} face=${face} hit=${i < shot.hits} sides=${facts.dice} />`)}</span>
  </div>`;
}

/**
 * Only a die of six sides has pips.
 * @param {{face: number, hit: boolean, sides?: number}} props
 */
export function Die({ face, hit, sides = 6 }) {
  const pips = sides === 6 && PIPS[face - 1];
  const name = hit ? `${face}, a hit` : String(face);
  return html`<svg class=${hit ? "die hit" : "die"} viewBox="0 0 20 20" role="img" aria-label=${name}>
    <rect x="0.5" y="0.5" width="19" height="19" rx="4" />
    ${pips ? pips.map(pip) : html`<text x="10" y="14.5">${face}</text>`}
  </svg>`;
}
