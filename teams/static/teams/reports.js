/** All that the team has been told of one zone. */

import { ApiError } from "../blindplay/api.js";
import { Cited } from "../blindplay/cited.js";
import { Older, useFeed } from "../blindplay/feed.js";
import { gradeName, provenance } from "../blindplay/map/survey.js";
import { turnsInRound } from "../blindplay/powers.js";
import { Tally } from "../blindplay/tally.js";
import { html, useEffect, useState } from "../blindplay/ui.js";

/** @import { Facts, GameDate, Notice, Sighting } from "../blindplay/types.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {{date: GameDate, sighting: Sighting | null, text?: string, rule?: string | null, turn: number}} Entry
 * `turn` places it in the list. It is before its date if a rewind has undone it.
 */

/**
 * Newest first. The notices hold every report. Only a view holds the exact sightings: what a battle left, and the set-up.
 * @param {{table: Table, zone: string, hidden: boolean}} props
 */
export function Reports({ table, zone, hidden }) {
  const { facts, view, memory } = table;
  const now = memory.past ?? view;
  const feed = useFeed("notices", "notices", { zone }, view.revision);
  const setUp = useSetUp(table);
  /** @type {Notice[]} */
  const notices = (feed.items ?? []).filter(({ date }) => memory.knew(date));

  const told = new Set(notices.map(({ sighting }) => JSON.stringify(sighting)));
  const kept = [...now.sightings, ...(feed.more ? [] : setUp)].filter((each) => facts.fog && each.zone === zone);
  const untold = [...new Map(kept.map((sighting) => [JSON.stringify(sighting), sighting]))]
    .filter(([key]) => !told.has(key))
    .map(([, sighting]) => ({ date: sighting.date, sighting, turn: sighting.date.turn }));
  let turn = now.date.turn;
  const placed = notices.map((notice) => ({ ...notice, turn: (turn = Math.min(turn, notice.date.turn)) }));
  /** @type {Entry[]} */
  const entries = [...untold, ...placed].sort((one, other) => other.turn - one.turn);
  if (!entries.length && !hidden) return null;

  return html`<h3>${facts.fog ? "Reports" : "Events"}</h3>
    ${!entries.length && html`<p class="muted">Never seen.</p>`}
    ${entries.map(({ date, sighting, text, rule, turn }) =>
      sighting
        ? html`<${Report} facts=${facts} sighting=${sighting} now=${now.date} undone=${turn < date.turn} />`
        : html`<p class="happening"><small>${date.label}</small> <${Cited} text=${text} rule=${rule} /></p>`,
    )}
    <${Older} feed=${feed} />`;
}

/**
 * With `now`, it tells its age.
 * @param {{facts: Facts, sighting: Sighting, now?: GameDate, undone?: boolean}} props
 */
export function Report({ facts, sighting, now, undone }) {
  const { grade, date, units, text } = sighting;
  const rounds = now && Math.floor((now.turn - date.turn) / turnsInRound(facts));
  const ago = rounds && rounds > 0 ? ` · ${rounds} round${rounds > 1 ? "s" : ""} ago` : "";
  const age = undone ? " · before a rewind" : ago;
  return html`<div class="sighting ${grade}">
    <p><b class="caps">${gradeName(grade)}</b> <small>${provenance(sighting)}${age}</small></p>
    ${units.length ? html`<${Tally} facts=${facts} units=${units} />` : html`<p>${grade === "contact" ? text : `Seen empty: ${text}.`}</p>`}
  </div>`;
}

/**
 * The sightings that the game began with, which a battle drops from the view.
 * @param {Table} table
 */
function useSetUp({ memory }) {
  const [sightings, setSightings] = useState(/** @type {Sighting[]} */ ([]));
  useEffect(() => {
    memory.first().then(
      (moment) => setSightings(moment?.sightings ?? []),
      (error) => error instanceof ApiError || Promise.reject(error), // the feed beside it says what went wrong
    );
  }, []);
  return sightings;
}
