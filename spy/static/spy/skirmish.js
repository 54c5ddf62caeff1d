/** The skirmish's inbox. */

import { Cited } from "../blindplay/cited.js";
import { loadBoard, MapView } from "../blindplay/hexes/map.js";
import { Volley } from "../blindplay/hexes/parts.js";
import { html } from "../blindplay/ui.js";
import { open } from "./inbox.js";

const kinds = {
  report: { folder: "Sightings", name: "Sighting" },
  battle: { folder: "Attacks", name: "Attack" },
  notice: { folder: "Notices", name: "Notice" },
};
const words = { round: "Turn", opening: "Set-up", zone: "Hex", nothing: "Nothing has been seen yet." };

/** @param {{notice: import("../blindplay/types.js").Notice}} props */
const Content = ({ notice: { kind, text, detail } }) =>
  html`<p><${Cited} text=${text} /></p>${kind === "battle" && detail && html`<${Volley} fire=${detail} />`}`;

open({ loadBoard, MapView, kinds, Content, zoneNames: (facts) => Object.keys(facts.zones), words });
