// The `position` command.

import { ChessError } from "../core/error.ts";
import { Game } from "../game/game.ts";
import { INITIAL_FEN, parseFen } from "../rules/fen.ts";
import { moveToUci } from "../rules/notation.ts";
import { Position } from "../rules/position.ts";
import { dropStaleRights } from "../rules/setup.ts";
import { makeFields, parseFields } from "./words.ts";

/** A start, and the moves played from it. */
interface PositionCommand {
  readonly fen: string;
  /** Whether castling is written as the king taking its rook. */
  readonly chess960: boolean;
  readonly moves: readonly string[];
}

const NULL_MOVE = moveToUci(null);

/** Reads the words after `position`. */
export function parsePosition(words: readonly string[], chess960: boolean): PositionCommand {
  const { startpos, fen, moves = [] } = parseFields(words, ["startpos", "fen", "moves"]);
  if (fen ?? startpos) return { fen: fen?.join(" ") ?? INITIAL_FEN, chess960, moves };
  throw new ChessError("invalid-argument", "position needs startpos or fen");
}

export function makePosition({ fen, moves }: PositionCommand): string {
  const position = fen === INITIAL_FEN ? "startpos" : `fen ${fen}`;
  return makeFields({ position, moves: moves.join(" ") });
}

/**
 * The command for a game's current position. Few engines take a null move, so the command starts
 * from the position after the last one.
 */
export function gameToPositionCommand(current: Game): PositionCommand {
  const moves: string[] = [];
  let game = current;
  for (; game.node?.move; game = game.back()!) moves.push(moveToUci(game.node.move));
  const start = game.position;
  // Once nobody can castle, Chess960 is plain chess, and any engine can play it.
  const chess960 = start.chess960 && start.toSetup().castling.length > 0;
  return { fen: start.toFen({ shredder: chess960 }), chess960, moves: moves.reverse() };
}

/** Drops impossible castling rights and en passant squares, which board editors leave standing. */
function readStartPosition({ fen, chess960 }: PositionCommand): Position {
  const setup = parseFen(fen);
  const rules = { chess960: chess960 || setup.chess960 };
  return Position.fromSetup({ ...dropStaleRights({ ...setup, ...rules }), chess960 });
}

function isContinuation(command: PositionCommand, earlier: PositionCommand): boolean {
  return command.fen === earlier.fen && command.chess960 === earlier.chess960 &&
    earlier.moves.every((move, ply) => move === command.moves[ply]);
}

/** A command, with the game that it makes. */
export interface ReplayedPosition {
  readonly command: PositionCommand;
  readonly game: Game;
}

/**
 * Plays a command out, even past an automatic draw. A GUI sends the whole game before each move, so
 * only what is new since `earlier` is played.
 *
 * @throws {ChessError} why the position or a move is illegal
 */
export function replayPositionCommand(
  command: PositionCommand,
  earlier?: ReplayedPosition,
): ReplayedPosition {
  const known = earlier && isContinuation(command, earlier.command)
    ? earlier.game
    : Game.start(readStartPosition(command));
  const moves = command.moves.slice(known.ply).map((move) => move === NULL_MOVE ? null : move);
  return { command, game: known.graft(moves) };
}
