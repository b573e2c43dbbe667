// `pgn filter` picks the same master games as pgn-extract.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { findProgram } from "../../bench/measure.ts";
import { TABIYA } from "../../bench/process.ts";
import { withCommas } from "../../lib/core/format.ts";
import { readFile, writeFile } from "../../lib/host/mod.ts";
import { readPgn } from "../../mod.ts";
import type { Findings, Settings } from "./check.ts";

/** pgn-extract matches a position with either side to move, as we do given only its first field. */
const NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6";

/** Our options, then pgn-extract's lines of criteria and its options. */
const FILTERS: Record<string, [string[], string[], string[]?]> = {
  "player": [["--player", "Kasparov"], ['Player "Kasparov"']],
  "colour": [["--player", "Karpov", "--color", "black"], ['Black "Karpov"']],
  "rating": [["--min-rating", "2750"], ['WhiteElo >= "2750"', 'BlackElo >= "2750"']],
  "date": [["--since", "1970", "--until", "1972"], ['Date > "1969.12.31"', 'Date < "1973.01.01"']],
  "result": [["--result", "0-1"], ['Result "0-1"']],
  "ECO": [["--eco", "B9"], ['ECO "B9"']],
  "position": [["--fen", NAJDORF.split(" ")[0]], [`FEN "${NAJDORF}"`]],
  "length": [["--min-plies", "30", "--max-plies", "41"], [], ["-pl30", "-pu41"]],
  "duplicates": [["--unique"], [], ["-D"]],
};

async function picked([program, ...args]: string[]): Promise<string[]> {
  const { stdout } = spawnSync(program, args, { maxBuffer: 1 << 30 });
  const games: string[] = [];
  for await (const { tags } of readPgn(stdout)) games.push(tags.Serial!);
  return games;
}

/** Numbers the games, and leaves out those without an ECO tag, which we name and it does not. */
async function* numbered(path: string): AsyncGenerator<string | Uint8Array> {
  for await (const record of readPgn(readFile(path))) {
    if (!record.tags.ECO) continue;
    const bytes = record.bytes();
    yield `\n\n[Serial "${record.index}"]\n`;
    yield bytes.subarray(bytes.indexOf("[".charCodeAt(0)));
  }
}

/** pgn-extract finds copies by their moves alone, as we do when nothing else is known of them. */
async function* anonymous(path: string): AsyncGenerator<string> {
  for await (const record of readPgn(readFile(path))) {
    const moves = record.read().game.mainline().map(({ san }) => san).join(" ");
    yield `[Serial "${record.index}"]\n\n${moves} *\n\n`;
  }
}

export async function checkFilters({ folder }: Settings): Promise<Findings> {
  const peer = findProgram("pgn-extract");
  if (!peer) return { figures: "not run", failures: ["pgn-extract is not installed"] };
  const scratch = await Deno.makeTempDir();
  const [games, criteria] = [join(scratch, "games.pgn"), join(scratch, "criteria")];
  const [figures, failures]: string[][] = [[], []];
  try {
    await writeFile(games, numbered(join(folder, "games", "masters.pgn.zst")));
    for (const [name, [options, lines, flags = []]] of Object.entries(FILTERS)) {
      if (name === "duplicates") await writeFile(games, anonymous(games));
      await writeFile(criteria, lines.map((line) => `${line}\n`));
      const ours = await picked([...TABIYA, "pgn", "filter", games, ...options]);
      const theirs = await picked([
        peer,
        "-s",
        ...lines.length > 0 ? ["-t", criteria] : [],
        ...flags,
        games,
      ]);
      figures.push(`${name} ${withCommas(ours.length)}`);
      if (ours.length === 0 || !isDeepStrictEqual(ours, theirs)) {
        const differing = [...new Set(ours).symmetricDifference(new Set(theirs))];
        failures.push(`${name}: it picks ${theirs.length}; games ${differing.slice(0, 5)} differ`);
      }
    }
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
  return { figures: figures.join(", "), failures };
}
