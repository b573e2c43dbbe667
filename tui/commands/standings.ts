import type { Command } from "@commander-js/extra-typings";
import { ChessError } from "../../lib/core/error.ts";
import type { Tags } from "../../lib/game/tags.ts";
import { describeGames, missingGames, shardIn, wholeGame } from "../../lib/match/file.ts";
import { Tally } from "../../lib/match/tally.ts";
import { readPgn } from "../../lib/pgn/read.ts";
import { textChunks } from "../../lib/pgn/source.ts";
import { report } from "./match/report.ts";
import { refuseToReplace, writeTo } from "./shared/destination.ts";
import { fail, located } from "./shared/faults.ts";
import { noGames } from "./shared/games.ts";
import { fileInput, type Input } from "./shared/inputs.ts";
import { FILES_ARGUMENT, JSON_OPTION } from "./shared/options.ts";

/** The games of one match, by number; or all the games that no match of ours made, as they come. */
interface Joined {
  readonly games: Map<number, { readonly tags: Tags; readonly bytes?: Uint8Array }>;
  readonly repeated: Set<number>;
  shards?: number;
}

export function define(program: Command): void {
  program.command("standings")
    .description("results and statistics of a finished match, joining its shards")
    .argument(...FILES_ARGUMENT)
    .option("-o, --output <file>", "also write the games, in order, as one file")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya standings shard-*.pgn -o match.pgn")
    .action(async (files, options) => {
      const inputs = files.map(fileInput);
      refuseToReplace(options.output, inputs);
      const matches = await gather(inputs, options.output !== undefined);
      if (matches.length > 1) {
        throw new ChessError(
          "invalid-data",
          "these files hold different matches: give those of one",
        );
      }
      const [joined] = matches;
      const games = [...joined?.games ?? []].sort(([a], [b]) => a - b).map(([, game]) => game);
      if (games.length === 0) return fail("there are no finished games");

      const tally = new Tally();
      for (const { tags } of games) tally.add(tags);
      const missing = tally.sprt?.accepted ? [] : missingGames(joined.games, games[0].tags);
      describeGames(missing, joined.shards, "missing").forEach(fail);
      describeGames(
        [...joined.repeated].sort((a, b) => a - b),
        joined.shards,
        "repeated, and counted once",
      ).forEach(fail);
      if (options.output) {
        await writeTo(options.output, inputs, games.flatMap(({ bytes }) => [bytes!, "\n\n"]));
      }
      report(tally.standings(), options);
    });
}

async function gather(inputs: readonly Input[], keepText: boolean): Promise<Joined[]> {
  const matches = new Map<string | undefined, Joined>();
  const matchOf = (id: string | undefined): Joined =>
    matches.get(id) ?? matches.set(id, { games: new Map(), repeated: new Set() }).get(id)!;

  async function read(input: Input): Promise<void> {
    let found = false;
    async function* chunks(): AsyncGenerator<Uint8Array> {
      for await (const chunk of textChunks(input.open())) {
        const shard = found ? undefined : shardIn(chunk);
        if (shard) matchOf(shard.id).shards = shard.count;
        found ||= shard !== undefined;
        yield chunk;
      }
    }
    for await (const record of readPgn(chunks())) {
      found = true;
      const { tags } = record;
      const whole = wholeGame(record);
      if (!whole) {
        fail(
          located(
            input.name,
            record,
            record.check().error ?? { message: "it is cut off", line: record.line },
          ),
        );
        continue;
      }
      const { games, repeated } = matchOf(tags.MatchId);
      const number = tags.MatchId ? Number(tags.Round) : games.size + 1;
      if (games.has(number)) repeated.add(number);
      else games.set(number, { tags, bytes: keepText ? whole.bytes : undefined });
    }
    if (!found) throw noGames(input);
  }

  for (const input of inputs) {
    await read(input).catch((error) =>
      error instanceof ChessError ? fail(error.message) : Promise.reject(error)
    );
  }
  return [...matches.values()];
}
