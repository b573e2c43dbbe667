// Reads a paste, which may hold moves from the current position, a FEN, or games.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Move } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import { readPgn } from "../../../lib/pgn/read/read.ts";
import { looksLikeFen } from "../../../lib/rules/fen.ts";
import { Position } from "../../../lib/rules/position.ts";
import { parseTypedMoves } from "../../../lib/rules/typed_moves.ts";
import type { Change, Task } from "../screen.ts";

/** Returns undefined unless the text is nothing but legal moves from this position. */
export function parsePastedMoves(text: string, position: Position): Move[] | undefined {
  const moves = attempt(() => parseTypedMoves(position, text));
  return moves instanceof ChessError || moves.length === 0 ? undefined : moves;
}

async function parsePastedGames(text: string): Promise<Game[]> {
  if (looksLikeFen(text)) return [Game.start(Position.fromFen(text.trim()))];
  const read = (await Array.fromAsync(readPgn(text))).map((record) => record.read());
  const fault = read.find(({ error }) => error)?.error;
  if (fault) throw new ChessError(fault.code, `Nothing was pasted: ${fault.message}`);
  if (read.length === 0) throw new ChessError("invalid-pgn", "That is neither a FEN nor PGN.");
  return read.map(({ game }) => game);
}

/** Reads a FEN or PGN as games, each at its last move. A paste that is neither becomes a notice. */
export function readPasteTask<State>(
  text: string,
  onRead: (games: Game[]) => Change<State>,
): Task<State> {
  return { kind: "task", run: async (send) => send(onRead(await parsePastedGames(text))) };
}
