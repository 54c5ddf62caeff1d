/** The page of this game's rules. */

import { api, config, messageOf } from "../../blindplay/api.js";
import { Prose } from "../../blindplay/cited.js";
import { html, render, useEffect, useLayoutEffect, useState } from "../../blindplay/ui.js";

/** @import { Reference, Rule } from "../../blindplay/cited.js" */
/** @import { Facts } from "../../blindplay/types.js" */

/** @typedef {{title: string, columns: string[], rows: {cells: (string | number)[], icon?: unknown}[]}} FactTable */
/** @typedef {{tablesOf: (facts: any) => FactTable[], briefTables: string[]}} Family */

/** The short sheet is for players who know the game on a table: the blind rules, and the tables that they change. */
const brief = new URLSearchParams(location.search).has("brief");

/** @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} title */
const anchor = (title) => wordsOf(title).join("-");

/**
 * Each term must begin a word, and a number must be a whole one: "sub-1" does not find SUB-12.
 * @param {string} search
 * @returns {(...texts: unknown[]) => boolean}
 */
function finder(search) {
  const terms = search.split(/\s+/).map((term) => ` ${wordsOf(term).join(" ")}`.replace(/\d$/, "$& "));
  return (...texts) => {
    const words = ` ${wordsOf(texts.join(" ")).join(" ")} `;
    return terms.every((term) => words.includes(term));
  };
}

/** @param {{family: Family, facts: Facts, reference: Reference}} props */
function Rules({ family: { tablesOf, briefTables }, facts, reference }) {
  const [search, setSearch] = useState("");
  // An object, so that going to the same place twice scrolls twice.
  const [place, setPlace] = useState({ id: location.hash.slice(1) });

  useEffect(() => addEventListener("hashchange", () => setPlace({ id: location.hash.slice(1) })), []);
  useLayoutEffect(() => {
    const element = document.getElementById(place.id);
    element?.scrollIntoView();
    element?.focus({ preventScroll: true });
  }, [place]);

  /** @param {string} id */
  function goTo(id) {
    if (brief) return location.assign(`${config.links.rules}#${id}`);
    history.pushState(null, "", `#${id}`);
    setSearch("");
    setPlace({ id });
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function type(event) {
    setSearch(event.currentTarget.value);
    scrollTo(0, 0);
  }

  const finds = finder(search);
  const sections = reference.sections
    .map(({ title, text, rules }) => ({
      title,
      text: finds(title, text) ? text : "",
      rules: rules.filter((rule) => finds(title, rule.id, rule.title, rule.text)),
    }))
    .filter(({ text, rules }) => text || rules.length);
  const tables = tablesOf(facts)
    .filter(({ title }) => !brief || briefTables.includes(title))
    .map((table) => ({
      ...table,
      rows: table.rows.filter(({ cells }) => finds(table.title, ...table.columns, ...cells)),
    }))
    .filter(({ rows }) => rows.length);
  const count = sections.flatMap(({ rules }) => rules).length;

  return html`<div class="rule-search screen-only" role="search">
      <input type="search" aria-label="Search the rules" placeholder="Search the rules" value=${search} onInput=${type} />
      <a class="button" href=${config.links.rules + (brief ? "" : "?brief")}>${brief ? "All rules" : "Short sheet"}</a>
      <button onClick=${() => print()}>Print</button>
    </div>
    <nav class="contents screen-only ${search && "searching"}" aria-label="Contents">
      ${[sections, tables].map(
        (parts) => html`<ul>${parts.map(({ title }) => html`<li><a href="#${anchor(title)}">${title}</a></li>`)}</ul>`,
      )}
    </nav>
    <main class=${brief ? "brief" : ""}>
      <p class="muted" role="status">
        ${search ? `${count || "No"} ${count > 1 ? "rules match" : "rule matches"}.` : `${facts.name}, with the ${brief ? "blind " : ""}rules and settings of this game only.`}
      </p>
      ${sections.map(
        ({ title, text, rules }) => html`<${Part} key=${title} title=${title}>
          <${Prose} text=${text} onOpen=${goTo} />
          ${rules.map((rule) => html`<${Entry} key=${rule.id} rule=${rule} current=${rule.id === place.id} goTo=${goTo} />`)}
        <//>`,
      )}
      ${tables.map((table) => html`<${Part} key=${table.title} title=${table.title}><${Table} table=${table} /><//>`)}
    </main>`;
}

/** @param {{title: string, children: unknown}} props */
function Part({ title, children }) {
  return html`<section id=${anchor(title)} tabindex="-1">
    <h2>${title}</h2>
    ${children}
  </section>`;
}

/** @param {{rule: Rule, current: boolean, goTo: (id: string) => void}} props */
function Entry({ rule: { id, title, text }, current, goTo }) {
  return html`<article id=${id} class="rule ${current ? "current" : ""}" tabindex="-1">
    <h3>${title} <a href="#${id}">${id}</a></h3>
    <${Prose} text=${text} onOpen=${goTo} />
  </article>`;
}

/** @param {{table: FactTable}} props */
function Table({ table: { columns, rows } }) {
  return html`<table>
    <thead>
      <tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ icon, cells: [name, ...cells] }) => html`<tr>
          <th scope="row">${icon} ${name}</th>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {Family} family */
async function content(family) {
  try {
    const [facts, reference] = await Promise.all([
      api.get("facts"),
      api.get("rules", { brief: brief ? "true" : null }),
    ]);
    return html`<${Rules} family=${family} facts=${facts} reference=${reference} />`;
  } catch (failure) {
    return html`<main><p class="alert" role="alert">${messageOf(failure)} <a href="">Try again</a></p></main>`;
  }
}

const links = {
  Console: config.links.console,
  Inbox: config.links.inbox,
  Dashboard: config.links.dashboard,
  Games: config.links.home,
};

/** @param {Family} family */
export async function open(family) {
  render(
    html`<header class="topbar">
      <h1>Rules</h1>
      <span class="muted game-name">${config.name}</span>
      <nav aria-label="Pages">${Object.entries(links).map(([name, href]) => href && html`<a href=${href}>${name}</a>`)}</nav>
    </header>
    ${await content(family)}`,
    /** @type {HTMLElement} */ (document.getElementById("reference")),
  );
}
