// Merged studies hold every move, glyph and comment of their chapters, also after being written.

import { join, relative } from "node:path";
import { mergeGames } from "../../lib/collection/mod.ts";
import { counted } from "../../lib/core/format.ts";
import { makePgn, parsePgn } from "../../mod.ts";
import { readAll } from "../support/reading.ts";
import { contentsOf } from "../support/trees.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";

/** Of two comments that differ only in their line breaks, a merge keeps the first. */
const unwrap = (item: string): string => item.replace(/\s+/g, " ");

export async function checkMerge({ folder }: Settings): Promise<Findings> {
  const failures: string[] = [];
  let [chapters, items] = [0, 0];
  for (const path of filesUnder(join(folder, "studies"), /\.pgn$/)) {
    const games = (await readAll(Deno.readFileSync(path))).map(({ game }) => game);
    const merged = new Set(
      (await mergeGames(games)).flatMap((game) => contentsOf(parsePgn(makePgn(game)))).map(unwrap),
    );
    const wanted = games.flatMap(contentsOf);
    const lost = wanted.filter((item) => !merged.has(unwrap(item)));
    if (lost.length > 0) {
      failures.push(`${relative(folder, path)}: ${lost.length} lost, such as ${lost[0]}`);
    }
    chapters += games.length;
    items += wanted.length;
  }
  return {
    figures: `${counted(chapters, "chapter")}, ${
      counted(items, "move or note", "moves and notes")
    }`,
    failures,
  };
}
