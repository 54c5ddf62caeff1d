/** boardgame.io with no rules: `node server.cjs FOLDER PORT`, where FOLDER holds `state.json`. */

/* global process */

const { readFileSync } = require("node:fs");
const { FlatFile, Server } = require("boardgame.io/server");

const [folder, port] = process.argv.slice(2);

/** Players 0 and 1 are teammates, and 2 is their enemy. */
const TEAMS = ["allies", "allies", "axis"];

const game = {
  name: "bare",
  setup: () => JSON.parse(readFileSync(`${folder}/state.json`, "utf8")),
  // Undo would keep a copy of the state for each move.
  disableUndo: true,
  moves: { order: ({ G }, orders) => void (G.orders = orders) },
  playerView: ({ G, playerID }) => ({ ...G, teams: { [TEAMS[playerID]]: G.teams[TEAMS[playerID]] } }),
};

const db = new FlatFile({ dir: `${folder}/store` });
Server({ games: [game], db, origins: [`http://127.0.0.1:${port}`] }).run({ port: { port, host: "127.0.0.1" } });
