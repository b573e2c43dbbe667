// Reads a paste, which may hold moves from the current position, a FEN, or games.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Move } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import { needsLanguage } from "../../../lib/pgn/read/language.ts";
import { readPgn } from "../../../lib/pgn/read/read.ts";
import { type PgnRecord, readGame, recordToSpan } from "../../../lib/pgn/read/record.ts";
import { looksLikeFen } from "../../../lib/rules/fen.ts";
import { readGivenFen } from "../../../lib/rules/given_fen.ts";
import type { Language } from "../../../lib/rules/languages.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { parseTypedMoves } from "../../../lib/rules/typed_moves.ts";
import { type Change, type Context, type Effect, problem, type Task } from "../screen.ts";
import { moveLanguage } from "../settings.ts";

/** Returns undefined unless the text is nothing but legal moves from this position. */
export function parsePastedMoves(
  text: string,
  position: Position,
  { settings }: Context,
): Move[] | undefined {
  const moves = attempt(() => parseTypedMoves(position, text, moveLanguage(settings)));
  return moves instanceof ChessError || moves.length === 0 ? undefined : moves;
}

/** The setting settles a game that is legal in several languages. Others may come from anywhere. */
function readPastedGame(record: PgnRecord, language: Language): Game {
  const first = record.read();
  const isOpen = language !== "en" && needsLanguage(first.error);
  const { game, error } = isOpen ? readGame({ ...recordToSpan(record), language }) : first;
  if (!error) return game;
  const advice = needsLanguage(error) ? "; choose the language of the moves under :" : "";
  throw new ChessError(error.code, `Nothing was pasted: ${error.message}${advice}`);
}

/** Makes a change from a FEN's position. It also gives notice of rights that are dropped. */
export function withFen<State>(fen: string, onRead: (game: Game) => Change<State>): Change<State> {
  const notices: Effect<State>[] = [];
  const position = readGivenFen(
    fen,
    (text) => notices.push(problem(text)),
  );
  return (before, context) => {
    const { state, effects = [] } = onRead(Game.start(position))(before, context);
    return { state, effects: [...effects, ...notices] };
  };
}

/** Reads a FEN or PGN as games, each at its last move. A paste that is neither becomes a notice. */
export function readPasteTask<State>(
  text: string,
  onRead: (games: Game[]) => Change<State>,
): Task<State> {
  async function run(send: (change: Change<State>) => void): Promise<void> {
    if (looksLikeFen(text)) return send(withFen(text, (game) => onRead([game])));
    const records = await Array.fromAsync(readPgn(text));
    if (records.length === 0) throw new ChessError("invalid-pgn", "That is neither a FEN nor PGN.");
    send((state, context) => {
      const language = moveLanguage(context.settings);
      return onRead(records.map((record) => readPastedGame(record, language)))(state, context);
    });
  }
  return { kind: "task", run };
}
