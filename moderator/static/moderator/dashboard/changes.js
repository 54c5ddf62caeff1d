/** The changes that are being gathered into one correction. Each says how something is to be, not by how much it differs. */

import { counted } from "../../blindplay/pieces.js";

/** @import { Facts, Picture } from "../../blindplay/types.js" */

/**
 * @typedef {{set: "units", zone: string, power: string, type: string, count: number}
 *   | {set: "damage", unit: string, damage: number}
 *   | {set: "owner", zone: string, power: string}
 *   | {set: "ipcs", power: string, ipcs: number}
 *   | {set: "technologies", power: string, technologies: string[]}
 *   | {set: "tokens", power: string, tokens: number}
 *   | {set: "fixture", type: string, power: string, between?: string[], present: boolean}} Change
 */

const VALUES = {
  units: "count",
  damage: "damage",
  owner: "power",
  ipcs: "ipcs",
  technologies: "technologies",
  tokens: "tokens",
  fixture: "present",
};

/** @type {(change: any) => any} */
const valueOf = (change) => change[VALUES[/** @type {Change} */ (change).set]];

/**
 * What it is a change of.
 * @param {any} change
 */
const subject = ({ set, zone, power, type, unit, between }) =>
  [set, zone, set !== "owner" && power, type, unit, between].join("|");

/**
 * What goes comes first, since a change of owner hands over the guns that are still there.
 * @param {Change} change
 */
const rank = (change) => (change.set === "units" && !change.count ? 0 : change.set === "owner" ? 1 : 2);

export class Changes {
  /**
   * @param {Facts} facts
   * @param {Picture} position
   * @param {Change[]} list
   * @param {(list: Change[]) => void} replace
   */
  constructor(facts, position, list, replace) {
    this.facts = facts;
    this.position = position;
    this.list = list;
    this.replace = replace;
  }

  get zones() {
    return [...new Set(this.list.flatMap((change) => ("zone" in change ? [change.zone] : [])))];
  }

  /**
   * The value that something will have.
   * @param {object} what a change without its value
   */
  value(what) {
    const change = this.list.find((each) => subject(each) === subject(what));
    return change ? valueOf(change) : this.present(what);
  }

  /**
   * The value that it has now.
   * @param {any} what
   */
  present({ set, zone, power, type, unit, between }) {
    const { units, owners, treasuries, fixtures } = this.position;
    if (set === "fixture") {
      const team = this.facts.powers.find(({ name }) => name === power)?.team;
      const own = fixtures.filter((it) => it.type === type && (it.power ? it.power === power : it.team === team));
      return own.some((it) => `${it.between}` === `${between ?? null}`);
    }
    if (set === "owner") return owners[zone];
    if (set === "damage") return units[unit]?.damage ?? 0;
    if (set !== "units") return treasuries[power][/** @type {"ipcs" | "technologies" | "tokens"} */ (set)];
    return Object.values(units).filter((it) => it.zone === zone && it.power === power && it.type === type).length;
  }

  /**
   * @param {Change[]} changes
   * @param {Change[]} earlier
   */
  add(changes, earlier = this.list) {
    const latest = new Map([...earlier, ...changes].map((change) => [subject(change), change]));
    const real = [...latest.values()].filter((change) => `${valueOf(change)}` !== `${this.present(change)}`);
    this.replace(real.sort((one, other) => rank(one) - rank(other)));
  }

  /** @param {Change} change */
  drop(change) {
    this.replace(this.list.filter((each) => each !== change));
  }

  /** @param {Change} change */
  describe(change) {
    const was = this.present(change);
    switch (change.set) {
      case "units":
        return `${change.zone || "Reserve"}: ${change.power} ${counted(this.facts, change.type, change.count)}, not ${was}`;
      case "damage": {
        const unit = this.position.units[change.unit];
        return unit ? `${unit.zone}: ${unit.power} ${unit.type} with ${change.damage} damage` : "A unit that is gone";
      }
      case "owner":
        return `${change.zone}: held by ${change.power}, not ${was}`;
      case "ipcs":
        return `${change.power}: ${change.ipcs} IPCs, not ${was}`;
      case "technologies":
        return `${change.power}: ${change.technologies.join(", ") || "no technology"}`;
      case "tokens":
        return `${change.power}: ${change.tokens} research tokens, not ${was}`;
      case "fixture":
        return `${change.between?.join(" / ") ?? change.power}: ${change.present ? "one" : "no"} ${change.type}`;
    }
  }
}
