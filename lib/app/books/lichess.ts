// What Lichess's players play. Each answer of its explorer is kept in a file of the data folder.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { safeParse } from "valibot";
import { attempt, ChessError } from "../../core/error.ts";
import { dataPath } from "../../host/environment.ts";
import { makeFolder } from "../../host/fs/paths.ts";
import { MIB, readOwnFileSync } from "../../host/fs/read_whole.ts";
import { writeFileAtomicSync } from "../../host/fs/write.ts";
import { siteError } from "../../host/sites/client.ts";
import {
  EXPLORER_ANSWER,
  EXPLORER_RATINGS,
  type ExplorerAnswer,
  LichessExplorer,
} from "../../host/sites/explorer.ts";
import { findBand, formatBand, makeBands } from "../../openings/bands.ts";
import { heaviestFirst } from "../../openings/book.ts";
import type { MoveCount } from "../../openings/statistics.ts";
import type { Position } from "../../rules/position.ts";
import { chooseRating } from "../rating.ts";
import { type BookSource, makeSource, type SourceOptions } from "./source.ts";

/** So many requests take three minutes. The next run goes on from there. */
const MAX_REQUESTS = 100;

/** Moves are read as SAN, since its UCI has castling as the king taking the rook. */
function answerToMoves(position: Position, { moves }: ExplorerAnswer): MoveCount[] {
  return moves.flatMap(({ san, white, draws, black }) => {
    const move = attempt(() => position.parseMove(san));
    const games = white + draws + black;
    if (move instanceof ChessError || games === 0) return [];
    return [{ move, weight: games, games, white, draws, black }];
  }).sort(heaviestFirst);
}

/** A file that is missing or damaged is only an answer that must be fetched again. */
function readAnswer(path: string): ExplorerAnswer | undefined {
  try {
    const { success, output } = safeParse(EXPLORER_ANSWER, JSON.parse(readOwnFileSync(path, MIB)));
    return success ? output : undefined;
  } catch {
    return undefined;
  }
}

/** Without a rating, it takes the user's. Nothing is asked of the site until a look-up needs it. */
export async function openLichess(
  given: number | undefined,
  options: SourceOptions,
): Promise<BookSource> {
  const { rating, remark } = await chooseRating(given);
  const band = findBand(makeBands(EXPLORER_RATINGS), rating);
  const folder = await dataPath("explorer");
  const explorer = new LichessExplorer(join(folder, "requests"), options);
  const name = `lichess:${rating}`;

  function answerPath(position: Position): string {
    const fen = position.toFen().split(" ").slice(0, 4).join(" ");
    const question = `${band.from} ${position.chess960} ${fen}`;
    return join(folder, `${createHash("sha256").update(question).digest("hex").slice(0, 32)}.json`);
  }
  const moves = (position: Position): MoveCount[] =>
    answerToMoves(position, readAnswer(answerPath(position)) ?? { moves: [] });

  return makeSource({ moves }, {
    name,
    title: `Lichess ${formatBand(band)}`,
    description: `Lichess's games, rated ${formatBand(band)}${remark}`,
    oracle: {
      kind: "site",
      limit: options.isOffline ? 0 : MAX_REQUESTS,
      isNeeded: (position) => !readAnswer(answerPath(position)),
      async ask({ position }, signal): Promise<MoveCount[]> {
        if (options.isOffline) {
          throw siteError(
            "this position is not fetched yet, and Lichess is asked only when you choose it",
          );
        }
        const answer = await explorer.ask(position, band.from, signal);
        makeFolder(folder);
        writeFileAtomicSync(answerPath(position), JSON.stringify(answer));
        return answerToMoves(position, answer);
      },
    },
  });
}
