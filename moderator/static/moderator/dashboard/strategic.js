/** The board game's dashboard. */

import { MistakeKey } from "../../blindplay/map/mistakes.js";
import { loadBoard, MapView } from "../../blindplay/map/view.js";
import { html } from "../../blindplay/ui.js";
import { Correct } from "./correct.js";
import { open } from "./dashboard.js";
import { Game } from "./game.js";
import { Powers } from "./powers.js";
import { Rewind } from "./rewind.js";
import { ViewAs } from "./seen.js";
import { Write } from "./write.js";
import { Zone } from "./zone.js";

/** @param {import("./dashboard.js").Desk} desk */
const WriteOrReport = (desk) => html`<${Write} ...${desk} reports />`;

const tools = { Zone, "View as": ViewAs, Correct, Write: WriteOrReport, Rewind, Game };

open({ loadBoard, MapView, MistakeKey, tools, Standings: Powers });
