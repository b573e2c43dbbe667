// The game database counts as python-chess does, and the bundled statistics as the database does.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { withCommas } from "../../lib/core/format.ts";
import { readFile, writeFile } from "../../lib/host/mod.ts";
import { MoveStatistics } from "../../lib/openings/mod.ts";
import { makePgn, Position, readPgn } from "../../mod.ts";
import { rowsOf, scratch } from "../database/support.ts";
import type { Findings, Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./explorer.py"));
/** One game in so many of each file, since python-chess takes a while. */
const SAMPLES = { "masters.pgn.zst": 100, "lichess-analysed.pgn": 5, "chess960.pgn": 1 };
/** Fetching whole games is checked where they are few. */
const MOST_FETCHED = 10;
const LEAST_GAMES = 10;

async function* sample(folder: string): AsyncGenerator<string> {
  let serial = 0;
  for (const [name, step] of Object.entries(SAMPLES)) {
    for await (const record of readPgn(readFile(join(folder, "games", name)))) {
      if (record.index % step !== 0 || record.check().error) continue;
      yield makePgn(record.read().game.withTags({ Serial: String(++serial) }));
    }
  }
}

export async function checkDatabase({ folder }: Settings): Promise<Findings> {
  using space = await scratch();
  const { database } = space;
  const path = `${database.path}.pgn`;
  await writeFile(path, sample(folder));
  const { added } = await database.import(readFile(path));
  const options = { encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(findPython(), [SCRIPT, path], options);
  if (status !== 0) return { figures: "not finished", failures: [stderr] };

  const expected = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
  const failures = expected.filter(({ fen, rows, games }) => {
    const position = Position.fromFen(fen);
    const serials = (): number[] =>
      Array.from(database.select().games({ position }), ({ tags }) => Number(tags.Serial));
    return database.select().results(position).games !== games.length ||
      !isDeepStrictEqual(rowsOf(database, position).sort(), rows.sort()) ||
      (games.length <= MOST_FETCHED && !isDeepStrictEqual(serials().sort(), games.sort()));
  }).map(({ fen }) => `${fen} is counted differently`);
  const figures = `${withCommas(added)} games, ${withCommas(expected.length)} positions`;
  return { figures, failures };
}

/** Without the other tags, a database tells copies apart as data/README.md says the statistics do. */
async function* finishedGames(path: string): AsyncGenerator<string> {
  for await (const record of readPgn(readFile(path))) {
    const { Date = "", Result } = record.tags;
    const moves = new TextDecoder().decode(record.bytes()).replace(/^\[.*$/gm, "").trim();
    if (Result !== "*") yield `[Date "${Date.slice(0, 4)}"]\n[Result "${Result}"]\n\n${moves}\n\n`;
  }
}

export async function checkMasterStatistics({ folder }: Settings): Promise<Findings> {
  using space = await scratch();
  const path = `${space.database.path}.pgn`;
  await writeFile(path, finishedGames(join(folder, "games", "masters.pgn.zst")));
  const { added } = await space.database.import(readFile(path));
  const masters = await MoveStatistics.masters();
  const failures: string[] = [];
  const positions = new Map([[Position.initial().key, Position.initial()]]);
  for (const position of positions.values()) {
    const rows = space.database.moves(position);
    if (!isDeepStrictEqual(masters.moves(position), rows)) failures.push(position.toFen());
    for (const { move } of rows.filter(({ games }) => games >= LEAST_GAMES)) {
      const next = position.play(move);
      positions.set(next.key, next);
    }
  }
  const figures = `${withCommas(added)} games, ${withCommas(positions.size)} positions`;
  return { figures, failures };
}
