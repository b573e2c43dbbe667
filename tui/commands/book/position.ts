import type { Game } from "../../../lib/game/game.ts";
import { accept, recordAt } from "../shared/games.ts";
import { fileOrMoves } from "../shared/one_game.ts";

/** The game that some moves make, at its end. If they are refused, that is reported. */
export async function gameAfter(
  moves: readonly string[],
  fen: string | undefined,
): Promise<Game | undefined> {
  const input = fileOrMoves(moves, fen);
  const record = await recordAt(input, 1);
  const read = record.read();
  return accept(input, record, read) ? read.game.goTo(-1) : undefined;
}
