// What a paste holds: moves from the current position, a FEN, or games.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Move } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import { readPgn } from "../../../lib/pgn/read/read.ts";
import { looksLikeFen } from "../../../lib/rules/fen.ts";
import { Position } from "../../../lib/rules/position.ts";
import { parseTypedMoves } from "../../../lib/rules/typed_moves.ts";
import type { Change, Task } from "../screen.ts";

/** The moves, if the text is nothing but legal ones from this position. */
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

/** Reads a FEN or PGN as one game or more, each at its end, or tells why it cannot. */
export function readPasteTask<State>(
  text: string,
  loaded: (games: Game[]) => Change<State>,
): Task<State> {
  return { kind: "task", run: async (send) => send(loaded(await parsePastedGames(text))) };
}
