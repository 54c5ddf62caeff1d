/** The JSON of a skirmish, for JSDoc comments. The names are those of the Python types. */

import { Form, GameDate, Option } from "../types.js";

export type Facing = "N" | "NE" | "SE" | "S" | "SW" | "NW";
export type Point = { x: number; y: number };

export interface Card {
  name: string;
  nation: string;
  type: "soldier" | "vehicle" | "aircraft" | "obstacle";
  subtype: string;
  year: number;
  cost: number;
  front: number;
  rear: number;
  speed: number;
  vs_soldier: number[];
  vs_vehicle: number[];
  abilities: string[];
}

export interface Briefing {
  name: string;
  teams: Record<string, string>;
  zones: Record<string, { q: number; r: number; terrain: string }>;
  roads: string[][];
  streams: string[][];
  hedges: string[][];
  objective: string;
  homes: Record<string, string[]>;
  limit: number;
  aircraft: boolean;
  own_cards: boolean;
  cards: Card[];
  abilities: Record<string, string>;
  armies: Record<string, Record<string, number>>;
  phases: string[];
  settings: { name: string; label: string; value: string; meaning: string }[];
  forms: Form[];
}

export interface Contact {
  id: string;
  team: string;
  card: string;
  /** Empty off the map. */
  hex: string;
  facing: Facing | null;
  disrupted: boolean;
  damaged: boolean;
  hits: number;
  sheltered: boolean;
}

export interface Piece extends Contact {
  aboard: string | null;
  halted: boolean;
}

export interface Marker extends Contact {
  date: GameDate;
}

export interface Obstacle {
  id: string;
  team: string;
  card: string;
  kind: string;
  hex: string;
  across: string | null;
}

export interface Situation {
  phase: string;
  first: string | null;
  acting: string | null;
  cards: Record<string, Record<string, Card>>;
  units: Record<string, Piece>;
  obstacles: Obstacle[];
  enemies: Contact[];
  markers: Marker[];
  tracks: { path: string[]; card: string }[];
  visible: string[];
  lost: Record<string, string[]>;
}

/** What a map is given. One with no team is the truth, and has no fog. */
export interface Scene {
  position: Situation | null;
  team?: string;
  /** Hexes to leave unshaded, in place of those that the team sees. */
  lit?: string[];
  mistakes?: Record<string, { kind: string; text: string }>;
}

export interface Arrow {
  path: string[];
  kind?: "move" | "attack" | "proposed" | "aim" | "fired" | "enemy";
}

export interface Aim {
  range: number;
  band: string;
  dice: number;
  needs: number;
  defence: number;
  rear: boolean;
  cover: number | null;
}

export interface Shot extends Option {
  aim: Aim;
  chances: Record<"hit" | "disrupted" | "damaged" | "destroyed", number>;
}

/** The `detail` of a notice of an attack. */
export interface Fire {
  attacker: Contact;
  target: Contact;
  aim: Aim;
  dice: number[];
  successes: number;
  hits: number;
  cover_roll: number | null;
  real: boolean;
  covered: boolean;
  result: string;
}

export interface Verdict {
  legal: boolean;
  cost: number;
  problems: string[];
}
