// Games of a database as an input, such as `mine`. They are read as the text of one PGN file, the
// latest first, and a game's place in that text leads back to its number in the database.

import { gameTextToSpan } from "../collection/indexing.ts";
import { concat } from "../core/bytes.ts";
import { ChessError } from "../core/error.ts";
import { decodeText } from "../core/text.ts";
import { readGame } from "../pgn/read/record.ts";
import { type GameSpan, standaloneBytes } from "../pgn/read/span.ts";
import { makePgn } from "../pgn/write.ts";
import { type GameScope, openSelection } from "./database.ts";

const GAMES_PER_CHUNK = 256;
const ENDS_WITH_RESULT = /\s(?:1-0|0-1|1\/2-1\/2|\*)\s+$/;
const ENDING_BYTES = 16;

/** A game whose text has no result at its end might run into the next, so it is written afresh. */
function spanToClosedText(span: GameSpan): Uint8Array {
  const bytes = standaloneBytes(span);
  if (ENDS_WITH_RESULT.test(decodeText(bytes.subarray(-ENDING_BYTES)))) return bytes;
  return new TextEncoder().encode(makePgn(readGame(span).game));
}

/** @throws {ChessError} if there are none, or no account or database to look in */
export async function listStoredGames(scope: GameScope): Promise<number[]> {
  using games = await openSelection(scope);
  const ids = games.selection.listIds();
  if (ids.length > 0) return ids;
  throw new ChessError("invalid-data", "none of your games meets those criteria");
}

export async function* readStoredGames(
  { db }: GameScope,
  ids: readonly number[],
): AsyncGenerator<Uint8Array> {
  using games = await openSelection({ db });
  const readText = (id: number): Uint8Array =>
    spanToClosedText(gameTextToSpan(games.selection.readText(id)));
  for (let at = 0; at < ids.length; at += GAMES_PER_CHUNK) {
    yield concat(ids.slice(at, at + GAMES_PER_CHUNK).map(readText));
  }
}
