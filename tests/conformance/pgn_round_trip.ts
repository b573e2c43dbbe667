// Every PGN file is read, written in the export form, and read again to the same games.

import { relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { counted } from "../../lib/core/format.ts";
import { type Game, makePgn } from "../../mod.ts";
import { readAll, strictFaults } from "../support/reading.ts";
import { nodesOf, outline } from "../support/trees.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";

/** Tags that the writer puts into the standard's form. What they say is compared, not their text. */
const REWRITTEN = ["FEN", "SetUp", "Variant", "Result"];

async function roundTripFault(game: Game): Promise<string | undefined> {
  const written = makePgn(game);
  const [again, extra] = await readAll(written);
  if (!again || extra) return "it is not read back as one game";
  const fault = again.error ?? again.warnings[0];
  if (fault) return `it is read back with a fault: ${fault.message}`;
  if (!isDeepStrictEqual(outline(again.game), outline(game))) return "its tree changed";
  if (again.game.result !== game.result) return "its result changed";
  const changed = Object.keys(game.tags)
    .find((name) => !REWRITTEN.includes(name) && again.game.tags[name] !== game.tags[name]);
  if (changed) return `its ${changed} tag changed`;
  const hasNullMove = [...nodesOf(game.root)].some(({ node }) => !node.move);
  return hasNullMove ? undefined : (await strictFaults(written))[0]?.message;
}

export async function checkPgnRoundTrip({ folder }: Settings): Promise<Findings> {
  const files = filesUnder(folder, /\.pgn$/);
  const notes: string[] = [];
  const failures: string[] = [];
  let [games, rejected, moves] = [0, 0, 0];
  for (const path of files) {
    const name = relative(folder, path);
    const read = await readAll(Deno.readFileSync(path));
    if (read.length === 0) failures.push(`${name}: no game was found`);
    for (const [index, { game, error, warnings }] of read.entries()) {
      for (const { line, message } of warnings) notes.push(`${name}:${line}: ${message}`);
      if (error) {
        rejected++;
        notes.push(`${name}:${error.line}: rejected: ${error.message}`);
        continue;
      }
      games++;
      moves += [...nodesOf(game.root)].length;
      const fault = await roundTripFault(game);
      if (fault) failures.push(`${name}, game ${index + 1}: ${fault}`);
    }
  }
  const figures = [
    counted(files.length, "file"),
    counted(games, "game"),
    counted(moves, "move"),
    `${rejected} rejected`,
    counted(notes.length - rejected, "warning"),
  ].join(", ");
  return { figures, notes, failures };
}
