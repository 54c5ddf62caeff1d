/** The army builder. The army is one order in the team's draft, and the server says what is wrong with it. */

import { api, messageOf } from "../../blindplay/api.js";
import { Cited } from "../../blindplay/cited.js";
import { Download } from "../../blindplay/download.js";
import { groupBy } from "../../blindplay/group.js";
import { Token } from "../../blindplay/hexes/counters.js";
import { Stats } from "../../blindplay/hexes/parts.js";
import { spoken } from "../../blindplay/hexes/words.js";
import { useResource } from "../../blindplay/resource.js";
import { html, useState } from "../../blindplay/ui.js";
import { once } from "../draft.js";
import { Key } from "../keys.js";

/** @import { Card, Verdict } from "../../blindplay/hexes/types.js" */
/** @import { Resource } from "../../blindplay/resource.js" */
/** @import { Order } from "../../blindplay/types.js" */
/** @import { HexTable } from "./console.js" */

/** @typedef {{units: Record<string, number>, cards: Card[]}} Muster */

const HEADINGS = { soldier: "Soldiers", vehicle: "Vehicles", aircraft: "Aircraft", obstacle: "Obstacles" };
/** A long catalogue is searched, and not scrolled. */
const MOST_SHOWN = 200;

/** @param {string} name */
const key = (name) => name.toLowerCase().trim().replace(/\s+/g, " ");

/** @type {(entries: Order[][]) => Muster} */
const musterOf = (entries) => ({ units: {}, cards: [], ...entries.at(-1)?.[0] });

/** @type {(table: HexTable, own: Card[]) => Map<string, Card>} By key, and a side's own first. */
const cardsOf = ({ facts }, own) => new Map([...own, ...facts.cards, ...own].map((card) => [key(card.name), card]));

/**
 * Names that were typed into a file take their card's spelling, so that the steppers find them.
 * @param {HexTable} table
 * @param {(army: Muster) => Partial<Muster>} how
 */
function change(table, how) {
  return table.edit((entries) => {
    const { units, cards } = { ...musterOf(entries), ...how(musterOf(entries)) };
    const known = cardsOf(table, cards);
    const counts = Object.entries(units).filter(([, count]) => count > 0);
    const spelt = counts.map(([name, count]) => [known.get(key(name))?.name ?? name, count]);
    return [[{ kind: "skirmish.army", units: Object.fromEntries(spelt), cards }]];
  });
}

/** @type {(units: Muster["units"], name: string) => number} */
const countOf = (units, name) => (Object.hasOwn(units, name) ? units[name] : 0);

/** @param {{table: HexTable, name: string}} props */
function Stepper({ table, name }) {
  const count = countOf(musterOf(table.entries).units, name);
  /** @param {number} more */
  const add = (more) => () =>
    change(table, ({ units }) => ({ units: { ...units, [name]: countOf(units, name) + more } }));
  return html`<span class="stepper">
    <button aria-label="One ${name} fewer" disabled=${!count} onClick=${add(-1)}>−</button>
    <output aria-label="Number of ${name}" aria-live="off">${count}</output>
    <button aria-label="One ${name} more" onClick=${add(1)}>+</button>
  </span>`;
}

/** @param {{table: HexTable}} props */
export function Catalogue({ table }) {
  const { facts, view } = table;
  const { units, cards } = musterOf(table.entries);
  const [search, setSearch] = useState("");
  /** @param {Card} card */
  function matches({ name, nation, type, subtype, year, abilities }) {
    const words = key([name, nation, type, subtype, year, ...abilities.map(spoken)].join(" "));
    return key(search)
      .split(" ")
      .every((term) => words.includes(term));
  }
  const found = [...cardsOf(table, cards).values()].filter(
    (card) => (facts.aircraft || card.type !== "aircraft") && matches(card),
  );
  const byType = groupBy(found.slice(0, MOST_SHOWN), ({ type }) => type);

  /** @param {Card} card */
  const entry = (card) => html`<li key=${card.name} class="panel ${countOf(units, card.name) ? "taken" : ""}">
    <div class="unit-line">
      <${Token} facts=${facts} unit=${{ team: view.team, card: card.name }} card=${card} />
      <span class="unit-name">${card.name}
        <small><b class="cost">${card.cost}</b> ${[card.cost === 1 ? "point" : "points", card.nation !== "any" && `${card.nation} ${card.year}`, card.subtype].filter(Boolean).join(" · ")}</small>
      </span>
      <${Stepper} table=${table} name=${card.name} />
    </div>
    <${Stats} facts=${facts} card=${card} />
  </li>`;

  return html`<section class="catalogue" aria-label="Cards">
    <input type="search" aria-label="Search the cards" placeholder="Search the cards" aria-keyshortcuts="/" value=${search}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setSearch(event.currentTarget.value)} />
    <div class="scroll">
      <p class="muted">${found.length ? "Dice against soldiers and vehicles are for short, medium and long range. A vehicle's defence is front and rear." : "No card matches."}</p>
      ${Object.entries(HEADINGS).map(([type, heading]) => {
        const cards = byType.get(/** @type {Card["type"]} */ (type));
        return cards && html`<section key=${type}><h2>${heading}</h2><ul>${cards.map(entry)}</ul></section>`;
      })}
      ${found.length > MOST_SHOWN && html`<p class="muted">${found.length - MOST_SHOWN} more: search to find them.</p>`}
    </div>
  </section>`;
}

/** @param {{table: HexTable}} props */
export function Army({ table }) {
  const { facts, view, preview, committing, error } = table;
  const { units, cards } = musterOf(table.entries);
  const known = cardsOf(table, cards);
  /** @type {Resource<Verdict>} */
  const { value: verdict } = useResource("army", table.draft.revision);
  const names = Object.keys(units);
  const cost = verdict?.cost ?? 0;
  const problems = error ? error.split("\n") : names.length ? (verdict?.problems ?? []) : [];

  const [earlier, setEarlier] = useState(/** @type {Muster | null} */ (null));
  /** @param {Partial<Muster>} part One click replaces so much that it can be taken back. */
  async function replace(part) {
    const before = musterOf(table.entries);
    if (await change(table, () => part))
      setEarlier(Object.keys(before.units).length + before.cards.length ? before : null);
  }
  const undo = async () => earlier && (await change(table, () => earlier)) && setEarlier(null);

  /** @param {string} name */
  function row(name) {
    const card = known.get(key(name));
    return html`<li key=${name} class="unit-line">
      ${card && html`<${Token} facts=${facts} unit=${{ team: view.team, card: name }} card=${card} />`}
      <span class="unit-name">${name}</span>
      <b class="cost">${card ? card.cost * units[name] : "?"}</b>
      <${Stepper} table=${table} name=${name} />
    </li>`;
  }

  return html`<div class="scroll muster">
      <section class="question" aria-label="Question" data-number=${view.question?.number}>
        <header><h2>${table.prompt?.title}</h2></header>
        <p class="muted">Start from a ready-made army, from the cards, or from a file.</p>
      </section>
      <div class="reserve" role="group" aria-label="Ready-made armies">
        ${Object.entries(facts.armies).map(([name, units]) => html`<button onClick=${() => replace({ units })}>${name}</button>`)}
      </div>
      <ul aria-label="Your army">${names.map(row)}</ul>
      <div class="files" role="group" aria-label="Files">
        <${Upload} table=${table} path="army/units" label="Upload an army" take=${replace} />
        <${Download} path="army/units" label="Download the army" />
        ${facts.own_cards && html`<${Upload} table=${table} path="army/cards" label="Upload cards" take=${replace} /><${Download} path="army/cards" label="Download the cards" />`}
      </div>
      ${cards.length > 0 && html`<p class="muted">${cards.length} of the cards ${cards.length > 1 ? "are" : "is"} your own. <button class="link" onClick=${() => replace({ cards: [] })}>Remove them</button></p>`}
    </div>
    <footer class="answer">
      <ul class="problems" aria-label="Problems" aria-live="polite" tabindex=${problems.length ? 0 : undefined}>${problems.map((text) => html`<li class="alert"><${Cited} text=${text} /></li>`)}</ul>
      ${earlier && html`<button class="link" onClick=${undo}>Bring back the earlier army</button>`}
      <p class="points ${cost > facts.limit ? "over" : ""}">
        <span><b class="cost">${cost}</b> of ${facts.limit} points</span><meter max=${facts.limit} value=${cost} aria-hidden="true"></meter>
      </p>
      <div class="row">
        <button disabled=${!names.length} onClick=${() => replace({ units: {} })}>Clear</button>
        <button class="commit primary" disabled=${!names.length || !preview || Boolean(preview.problem) || committing} aria-keyshortcuts="Control+Enter" onClick=${once(() => table.commit())}>
          Commit the army<${Key} name="Control+Enter" />
        </button>
      </div>
    </footer>`;
}

/**
 * The server reads the file, and gives its `units` or its `cards`.
 * @param {{table: HexTable, path: string, label: string, take: (part: Partial<Muster>) => Promise<void>}} props
 */
function Upload({ table, path, label, take }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function send({ currentTarget: input }) {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      await take(await api.post(path, file));
    } catch (failure) {
      table.complain(`${file.name} was not taken.\n${messageOf(failure)}`);
    }
    input.value = ""; // or the same file, mended, could not be chosen again
  }
  return html`<label class="button">${label}<input type="file" class="visually-hidden" accept=".csv,.tsv,.txt" onChange=${send} /></label>`;
}
