import type { Command } from "@commander-js/extra-typings";
import { readGames } from "../../../lib/app/games.ts";
import { resolveInput } from "../../../lib/app/inputs.ts";
import { refuseToReplace, writeTo } from "../../../lib/app/outputs.ts";
import { mergeGames } from "../../../lib/collection/merge.ts";
import { ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { MAX_GAME_BYTES } from "../../../lib/pgn/read/faults.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { warn } from "../shared/faults.ts";
import { FILES_ARGUMENT, integerParser, OUTPUT_OPTION } from "../shared/options.ts";

export function defineMerge(pgn: Command): void {
  pgn.command("merge")
    .description("merge games or chapters into one tree, with their comments")
    .argument(...FILES_ARGUMENT)
    .option(...OUTPUT_OPTION)
    .option("--depth <plies>", "take only this many plies of each game", integerParser(1))
    .addHelpText("after", "\nExample:\n  tabiya pgn merge chapters.pgn -o repertoire.pgn")
    .action(async (files, { output, depth }) => {
      const inputs = files.map(resolveInput);
      refuseToReplace(output, inputs);
      async function* games(): AsyncGenerator<Game> {
        for await (const { game } of readGames(inputs)) yield game;
      }
      const texts = (await mergeGames(games(), { depth })).map((game) => makePgn(game));
      if (texts.some((text) => new TextEncoder().encode(text).length > MAX_GAME_BYTES)) {
        throw new ChessError(
          "limit-exceeded",
          "the merged game would be too large to read back; take fewer plies of each",
        );
      }
      if (texts.length > 1) {
        warn(`the games start from unconnected positions, so there are ${texts.length} trees`);
      }
      await writeTo(output, inputs, texts);
    });
}
