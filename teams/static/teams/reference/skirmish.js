/** The skirmish's rules, with its settings and the standard cards. */

import { Icon } from "../../blindplay/hexes/counters.js";
import { defenceOf, diceOf, spoken } from "../../blindplay/hexes/words.js";
import { html } from "../../blindplay/ui.js";
import { capitalised } from "../../blindplay/wording.js";
import { open } from "./reference.js";

/** @type {(facts: import("../../blindplay/hexes/types.js").Briefing) => import("./reference.js").FactTable[]} */
const tablesOf = ({ settings, cards }) => [
  {
    title: "Settings",
    columns: ["Setting", "In this game"],
    rows: settings.map(({ label, meaning }) => ({ cells: [label, capitalised(meaning)] })),
  },
  {
    title: "Standard cards",
    columns: ["Card", "Cost", "Defence", "Speed", "Dice against soldiers, vehicles"],
    rows: cards.map((card) => {
      const name = card.abilities.length ? `${card.name} (${card.abilities.map(spoken).join(", ")})` : card.name;
      const dice = [card.vs_soldier, card.vs_vehicle].map(diceOf).join(", ");
      const figures = card.type === "obstacle" ? ["–", "–", "–"] : [defenceOf(card), card.speed, dice];
      return { icon: html`<${Icon} card=${card} />`, cells: [name, card.cost, ...figures] };
    }),
  },
];

open({ tablesOf, briefTables: ["Settings"] });
