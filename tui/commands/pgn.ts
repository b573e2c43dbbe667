import type { Command } from "@commander-js/extra-typings";
import { counted, withCommas } from "../../lib/core/text.ts";
import { spanOf } from "../../lib/pgn/record.ts";
import { replay } from "../../lib/pgn/replay.ts";
import { exportFormFault } from "../../lib/pgn/strict.ts";
import { makePgn } from "../../lib/pgn/write.ts";
import { print, printJson } from "../terminal/output.ts";
import { writeTo } from "./shared/destination.ts";
import { accept, gamesOf, recordsOf } from "./shared/games.ts";
import { fileInput, type Input } from "./shared/inputs.ts";
import { JSON_OPTION } from "./shared/options.ts";

export function define(program: Command): void {
  const pgn = program.command("pgn").description("check and convert PGN files");

  pgn.command("check")
    .description("replay every move, and report the games that cannot be read")
    .argument("<files...>", "PGN files, or - for standard input")
    .option("--strict", "accept only the standard's export form")
    .option(...JSON_OPTION)
    .action(async (files, { strict = false, json }) => {
      const totals = await check(files.map(fileInput), strict);
      if (json) return printJson(totals);
      const { games, plies, rejected } = totals;
      print(
        `${counted(games, "game")}, ${counted(plies, "ply", "plies")}, ${
          withCommas(rejected)
        } rejected`,
      );
    });

  pgn.command("convert")
    .description("write clean PGN, in the standard's export form")
    .argument("<files...>", "PGN files, or - for standard input")
    .option("-o, --output <file>", "write to this file, not to standard output")
    .action((files, { output }) => {
      const inputs = files.map(fileInput);
      return writeTo(output, inputs, async (emit) => {
        for await (const { game } of gamesOf(inputs)) emit(makePgn(game));
      });
    });
}

async function check(
  inputs: readonly Input[],
  strict: boolean,
): Promise<{ games: number; rejected: number; plies: number }> {
  const totals = { games: 0, rejected: 0, plies: 0 };
  for await (const { input, record } of recordsOf(inputs)) {
    const { plies, warnings, error } = replay(spanOf(record));
    const verdict = strict && !error
      ? { error: warnings[0] ?? exportFormFault(spanOf(record)), warnings: [] }
      : { error, warnings };
    if (accept(input, record, verdict)) {
      totals.games++;
      totals.plies += plies;
    } else totals.rejected++;
  }
  return totals;
}
