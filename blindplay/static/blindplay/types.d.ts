/** The JSON that the API serves, for JSDoc comments. The names are those of the Python types. */

export interface Config {
  game: string;
  name: string;
  seat: string;
  /** Those that this seat plays. */
  powers: string[];
  api: string;
  socket: string;
  csrf: string;
  drawing: string | null;
  links: {
    console?: string;
    inbox?: string;
    dashboard?: string;
    pieces?: string;
    slips: string;
    seats: string;
    rules: string;
    home: string;
  };
}

// Facts

export interface Power {
  name: string;
  team: string;
  colour: string;
  ipcs: number;
  capital: string | null;
  /** It has no turn or money, and moves in the turn of this power. */
  led_by: string | null;
  /** It has no turn or money, and only defends. */
  idle: boolean;
  other_capitals: string[];
}

export interface ZoneFacts {
  kind: "land" | "sea" | "impassable" | "neutral";
  value: number;
  city: string | null;
  borders: string[];
}

export interface UnitType {
  name: string;
  domain: "land" | "sea" | "air";
  cost: number;
  attack: number;
  defence: number;
  move: number;
  traits: string[];
  plural: string;
  /** How the name is written, if not as it stands. */
  spelling: string;
  hits: number;
  /** The hits that it takes, as lasting damage, in place of its territory's defenders. */
  shelter: number;
  hold: number;
  deck: number;
  limit: number | null;
}

export interface Field {
  name: string;
  label: string;
  shape: "choice" | "number" | "ranking" | "counts" | "zone" | "unit" | "power";
  default: any;
  choices: Record<string, string>;
  /** What it means to leave it empty, if not "all". */
  blank: string;
}

export interface Form {
  kind: string;
  title: string;
  help: string;
  fields: Field[];
}

export interface Lesson {
  title: string;
  text: string;
  rule: string;
  phases: string[];
  waiting: boolean;
}

export interface Goal {
  team: string;
  title: string;
  text: string;
  rule: string;
  zones: string[];
  need: number;
  by_value: boolean;
  /** The text has a further condition. */
  proviso: boolean;
  /** Whom it pays `ipcs` each turn; none for a way to win. */
  power: string | null;
  ipcs: number;
}

export interface Facts {
  name: string;
  /** The name of a bundled one, or the scenario's own. */
  drawing: string | import("./map/drawing.js").Drawing | null;
  teams: Record<string, string>;
  powers: Power[];
  zones: Record<string, ZoneFacts>;
  canals: { name: string; between: [string, string]; banks: string[] }[];
  unit_types: UnitType[];
  technologies: { name: string; number: number; chart: number; effect: string }[];
  phases: string[];
  goals: Goal[];
  fog: boolean;
  /** Factories keep the damage of a raid. */
  lasting_damage: boolean;
  settings: { name: string; label: string; value: string; meaning: string }[];
  forms: Form[];
  guide: Lesson[];
  fixture_types: Record<string, boolean>;
  /** The sides of the dice that units roll. */
  dice: number;
  /** How play differs from the map that the scenario was imported from. */
  unsupported: string[];
}

// The position

export interface Unit {
  id: string;
  type: string;
  power: string;
  /** Empty for a unit that is bought and not yet placed. */
  zone: string;
  aboard?: string;
  moved?: number;
  came_from?: string;
  damage?: number;
  marks?: string[];
}

export interface Treasury {
  ipcs: number;
  technologies: string[];
  developed: string | null;
  tokens: number;
}

export interface Picture {
  moving: string | null;
  /** A led power, while it makes its own attacks. */
  acting: string | null;
  owners: Record<string, string>;
  taken: Record<string, string>;
  treasuries: Record<string, Treasury>;
  units: Record<string, Unit>;
  /** In open play alone. */
  enemies: Record<string, Unit> | null;
  phase: string | null;
  contacts: string[];
  factories: string[];
  enemy_technologies: Record<string, string[]>;
  battle: Account | null;
  fixtures: Fixture[];
}

/** Something that is not a unit, on a border or off the board. */
export interface Fixture {
  type: string;
  team: string;
  between: [string, string] | null;
  power: string | null;
  text: string;
}

// Battles

export interface Stack {
  power: string;
  type: string;
  count: number;
  damaged: number;
}

export interface Shot {
  type: string;
  needs: number;
  dice: number[];
  hits: number;
  /** Rolled by hand, and typed in by the moderator. */
  real: boolean;
}

export interface Volley {
  round: number;
  name: string;
  team: string;
  shots: Shot[];
  hits: number;
  losses: Stack[];
}

export interface SideAccount {
  team: string;
  began: Stack[];
  left: Stack[];
}

export interface Account {
  zone: string;
  title: string;
  attacker: SideAccount;
  defender: SideAccount;
  volleys: Volley[];
  outcome: string | null;
}

// What a team has been told

export interface GameDate {
  round: number;
  turn: number;
  label: string;
}

export interface Seen {
  type: string;
  low: number;
  high: number | null;
  power: string | null;
}

export interface Sighting {
  zone: string;
  grade: string;
  source: string;
  date: GameDate;
  units: Seen[];
  text: string;
}

export interface Notice {
  number: number;
  date: GameDate;
  kind: string;
  topic: string;
  zone: string | null;
  text: string;
  rule: string | null;
  sighting: Sighting | null;
  /** An `Account` if the kind is `battle`. */
  detail: any;
  read: boolean;
}

export interface Notices {
  notices: Notice[];
  more: boolean;
}

// Questions and orders

export interface Order {
  kind: string;
  [field: string]: any;
}

export interface Option {
  label: string;
  orders: Order[];
  zone: string | null;
}

export interface Item {
  label: string;
  order: Order;
  cost: number;
  most: number;
  type: string | null;
  power: string | null;
  note: string;
}

export interface Pick {
  units: string[];
  chosen: string[];
  count: number | null;
}

export interface Prompt {
  shape: "choose" | "quantities" | "pick" | "route" | "place";
  title: string;
  text: string;
  power: string | null;
  zone: string | null;
  options: Option[];
  items: Item[];
  budget: number | null;
  pick: Pick | null;
  closed: string[];
}

export interface Asked {
  number: number;
  prompt: Prompt;
}

export interface Line {
  text: string;
  path: string[];
  /** What the team knows that it is risking. */
  risks: string[];
}

export interface Preview {
  lines: Line[];
  position: Picture | null;
  ready: string[];
  /** Moves left, by unit. */
  moves: Record<string, number>;
  warnings: string[];
  problem: string | null;
  suggestion: Option | null;
}

export interface Draft {
  question: number | null;
  revision: number;
  /** One entry is one click. */
  entries: Order[][];
  preview: Preview | null;
}

export interface Hints {
  offers: Option[];
  reachable: string[];
  refusal: string | null;
}

export interface Result {
  winners: string[];
  text: string;
  seed: string;
  stirs: Record<string, string>;
}

export interface View {
  team: string;
  date: GameDate;
  position: Picture;
  sightings: Sighting[];
  standing: Order[];
  waiting: string[];
  /** What the game waits for the moderator to release. */
  halted: string | null;
  question: Asked | null;
  dice_fingerprint: string;
  stir: string | null;
  result: Result | null;
  revision: number;
  paused: boolean;
  /** The teams that the computer plays. */
  computers: string[];
  unread: Record<string, number>;
}

// The moderator's alone

export interface Halt {
  title: string;
  team: string | null;
  throws: { label: string; count: number; hits_on: number; best_of: number; sides: number }[];
}

export interface Truth {
  revision: number;
  date: GameDate;
  phase: string;
  position: Picture;
  waiting: { team: string; title: string }[];
  result: Result | null;
  paused: boolean;
  computers: string[];
  halt: Halt | null;
  stepping: boolean;
  real_dice: boolean;
  /** By team, then by zone. */
  mistakes: Record<string, Record<string, import("./map/survey.js").Mistake>>;
}

/** An `Event`: fields at their defaults are left out. */
export interface LogEvent {
  kind: "phase" | "order" | "roll" | "note" | "told" | "intervention" | "rewind";
  date: GameDate;
  phase: string;
  text: string;
  team?: string;
  dice?: number[];
  hidden?: boolean;
  real?: boolean;
}

export interface LogEntry {
  number: number;
  team: string | null;
  at: string;
  events: LogEvent[];
  /** How many of its last events a rewind undid. */
  undone: number;
}

export interface Log {
  entries: LogEntry[];
  more: boolean;
}
