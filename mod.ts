/**
 * Chess rules, games, PGN, packed positions and diagrams. It needs no permissions, and runs on
 * Deno, on Node 20 and later, and in browsers.
 *
 * So do the modules beside it, which a script loads only if it wants them: `@tabiya/chess/openings`,
 * `/collection`, `/engine`, `/review`, `/repertoire` and `/match`.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.initial().play("e4").play("c5");
 * assert.equal(position.toFen(), "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
 * ```
 *
 * @module
 */

export { ChessError, type ErrorCode, type ErrorFacts } from "./lib/core/error.ts";
export { opponentOf } from "./lib/core/types.ts";
export type { Color, Move, Piece, Result, Role, Score, Square } from "./lib/core/types.ts";

export { Bitboard } from "./lib/rules/bitboard.ts";
export type { AutomaticDraws, DrawClaim, EndReason, Outcome } from "./lib/rules/endings.ts";
export { type Epd, makeEpd, parseEpd } from "./lib/rules/epd.ts";
export type { MoveFacts, SquareChange } from "./lib/rules/moves.ts";
export { type FenOptions, makeFen, parseFen } from "./lib/rules/fen.ts";
export { isSquare, SQUARES } from "./lib/rules/names.ts";
export type { Notation } from "./lib/rules/notation.ts";
export { isMoveText, type MoveText, parseMoveText } from "./lib/rules/pattern.ts";
export { divide, perft } from "./lib/rules/perft.ts";
export { makeLine, Position } from "./lib/rules/position.ts";
export { allSanMoves } from "./lib/rules/san_list.ts";
export { mirrorSetup, passTurn, type Setup } from "./lib/rules/setup.ts";
export {
  FILE_NAMES,
  RANK_NAMES,
  squareColor,
  squareFile,
  squareFromCoords,
  squareRank,
} from "./lib/rules/squares.ts";
export { type Symmetry, transformSetup } from "./lib/rules/symmetry.ts";

export type { CountOptions } from "./lib/encoding/checkpoints.ts";
export type { TreeCounter } from "./lib/encoding/counting.ts";
export { type NumberedPosition, Numbering } from "./lib/encoding/numbering.ts";
export { type PackOptions, packPosition, unpackPosition } from "./lib/encoding/packed.ts";
export { type ParentOptions, type ParentPosition, parents } from "./lib/encoding/parents.ts";
export { makePositionCode, parsePositionCode } from "./lib/encoding/packed.ts";

export {
  type Arrow,
  type Brush,
  type Circle,
  type CommentPart,
  makeComment,
  parseComment,
} from "./lib/game/comment.ts";
export type { MoveNotes } from "./lib/game/zipper.ts";
export type { GameJson } from "./lib/game/data.ts";
export type { GameStep } from "./lib/game/walk.ts";
export { Game } from "./lib/game/game.ts";
export type { Language } from "./lib/rules/languages.ts";
export { makeGlyph, parseGlyph } from "./lib/game/glyphs.ts";
export type { Tags } from "./lib/game/tags.ts";
export type { TimeControl } from "./lib/game/time_control.ts";
export { type ReplayFrame, type StampedMove, Timeline } from "./lib/game/timeline.ts";
export type { Layout } from "./lib/game/layout.ts";
export type { GameNode, GameRoot } from "./lib/game/tree.ts";

export type { PgnEvent } from "./lib/pgn/read/record.ts";
export { readPgn } from "./lib/pgn/read/read.ts";
export { parsePgn } from "./lib/pgn/read/parse.ts";
export { type PgnCheck, type PgnFaults, type PgnGame, PgnRecord } from "./lib/pgn/read/record.ts";
export type { PgnSource } from "./lib/pgn/source.ts";
export { makePgn, type PgnOptions } from "./lib/pgn/write.ts";
export { type SampleName, SAMPLES } from "./data/samples.ts";

export { type DiagramOptions, makeDiagram } from "./lib/diagram/board.ts";
export { makeSvg, type SvgOptions } from "./lib/diagram/svg.ts";
export { makeTree, type TreeOptions } from "./lib/diagram/tree.ts";
