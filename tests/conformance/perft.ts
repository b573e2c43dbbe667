// Published node counts, against ours.

import { join } from "node:path";
import { attempt, ChessError } from "../../lib/core/error.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { perft, Position } from "../../mod.ts";
import { filesUnder, type Findings, linesOf, type Settings } from "./check.ts";

interface Count {
  readonly fen: string;
  readonly depth: number;
  readonly nodes: number;
}

/** Reads `FEN ;D1 20 ;D2 400` lines, and `epd FEN` lines with `perft 1 20` lines under them. */
function* countsIn(path: string): Generator<Count> {
  let fen = "";
  for (const line of linesOf(path).filter((line) => !line.startsWith("#"))) {
    fen = /^(?:epd )?(\w+\/[^;]+)/.exec(line)?.[1].trim() ?? fen;
    for (const [, depth, nodes] of line.matchAll(/(?:;\s*D|^perft )(\d+) (\d+)/g)) {
      yield { fen, depth: Number(depth), nodes: Number(nodes) };
    }
  }
}

export function checkPerft({ folder, maxNodes }: Settings): Findings {
  const all = filesUnder(join(folder, "perft"), /\.(epd|perft)$/).flatMap((
    path,
  ) => [...countsIn(path)]);
  const tried = all.filter(({ nodes }) => nodes <= maxNodes);
  const failures = tried.flatMap(({ fen, depth, nodes }) => {
    const found = attempt(() => perft(Position.fromFen(fen), depth));
    if (found === nodes) return [];
    const instead = found instanceof ChessError ? found.message : found;
    return [`${fen}, depth ${depth}: expected ${nodes}, got ${instead}`];
  });
  const figures = [
    counted(new Set(tried.map(({ fen }) => fen)).size, "position"),
    `${withCommas(tried.length)} of ${counted(all.length, "count")} tried`,
    counted(tried.reduce((sum, { nodes }) => sum + nodes, 0), "node"),
  ].join(", ");
  return { figures, failures };
}
