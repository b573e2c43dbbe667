// The workshop on real files in a scratch folder, with the real saving code. Only the list of
// repertoires, the user's games and the drill's figures are in memory.

import assert from "node:assert/strict";
import { openBookSource } from "../../lib/app/books.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { initEmpty, initFromStarter } from "../../lib/app/repertoires/init.ts";
import { Workshop } from "../../lib/app/repertoires/workshop/workshop.ts";
import { Engine } from "../../lib/engine/engine.ts";
import { checkRepertoire, Repertoire } from "../../lib/repertoire/mod.ts";
import { readOwnOpening } from "../../lib/repertoire/work.ts";
import { parsePgn, readPgn } from "../../mod.ts";
import { workshopScreen } from "../../tui/screens/workshop/screen.ts";
import { workspace } from "../commands/run.ts";

export const chapter = (title, moves) => `[Event "${title}"]\n\n${moves} *\n\n`;

/** It has a conflict after 2... Nc6, an unfinished line after 1... e6, and the blunder 3. Nxe5. */
export const FLAWED = chapter("Italian", "1. e4 e5 2. Nf3 Nc6 (2... d6 3. Nxe5) 3. Bc4 Bc5 4. c3") +
  chapter("Spanish", "1. e4 e5 2. Nf3 Nc6 3. Bb5 {The pin.} a6 4. Ba4") +
  chapter("French", "1. e4 e6");

/** The real engine, held to a few nodes. */
function quickEngine() {
  const engine = new Engine({ hash: 1 });
  return {
    analyse: (target, { nodes }, options) =>
      engine.analyse(target, { nodes: nodes > 200_000 ? 2000 : nodes / 20 }, options),
    reset: () => engine.reset(),
  };
}

/** A file whose name begins with "black" is Black's. `games` are the user's with White, the latest first. */
export async function workshopFixture(
  files = { "white.pgn": FLAWED },
  { games = [], leftOut = [] } = {},
) {
  const folder = workspace(files);
  const toEntry = (file) => ({
    name: file.replace(".pgn", ""),
    source: folder.path(file),
    color: file.startsWith("black") ? "black" : "white",
    leftOut,
  });
  const entries = Object.keys(files).map(toEntry);
  const [club, masters] = [await openBookSource("club:1500"), await openBookSource("masters")];
  const sources = {
    replies: masters,
    crowds: { club, masters },
    games: { white: games.map((moves) => readOwnOpening(parsePgn(moves))), black: [] },
    openings: await loadOpenings(),
  };
  const faults = [];
  const onFault = (fault) => void faults.push(fault);
  const workshop = new Workshop(sources, quickEngine(), onFault);
  const printed = [];
  const screen = workshopScreen({
    openWorkshop: () => Promise.resolve(workshop),
    listEntries: () => Promise.resolve([...entries]),
    readLearning: () => Promise.resolve(new Map([["white", { learned: 3, due: 2 }]])),
    async create(origin, color) {
      const entry = toEntry(`${color}-${entries.length}.pgn`);
      const init = origin === "starter" ? initFromStarter : initEmpty;
      await init({ color, output: { path: entry.source }, onFault });
      entries.push(entry);
      return entry.name;
    },
    print: (name, path) => Promise.resolve((printed.push(name), path)),
    close() {},
  });

  /** Every file can be read, and no choice has brought a conflict. */
  async function checkFiles() {
    for (const { source, color } of entries) {
      const read = await Array.fromAsync(readPgn(Deno.readFileSync(source)), (one) => one.read());
      for (const { error } of read) assert.ifError(error);
      const repertoire = Repertoire.fromGames(read.map(({ game }) => game), { color });
      const flaws = await Array.fromAsync(checkRepertoire(repertoire));
      const conflicts = flaws.filter(({ kind }) => kind === "conflict");
      assert(conflicts.length <= Number(source === folder.path("white.pgn")));
    }
  }
  return { screen, folder, faults, printed, checkFiles, [Symbol.dispose]: folder[Symbol.dispose] };
}
