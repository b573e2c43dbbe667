// Scans a game: one replay that gathers facts about the main line, and builds no tree.

import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import type { Opening } from "../openings/opening_list.ts";
import { findOpeningOnBoard, type Openings } from "../openings/openings.ts";
import type { ReplayListener } from "../pgn/read/listener.ts";
import { type ReplayResult, replaySpan } from "../pgn/read/replay.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { loadBoard } from "../rules/position.ts";
import { Fingerprint } from "./fingerprint.ts";

/** What a scan looks for. With no options it is as fast as a bare check. */
export interface ScanOptions {
  readonly openings?: Openings;
  /** The short keys of the positions to look for. */
  readonly positions?: ReadonlySet<number>;
  readonly fingerprint?: boolean;
  /** Only this many plies are examined, which is faster. */
  readonly horizon?: number;
}

export interface GameScan extends ReplayResult {
  /** The deepest named position. */
  readonly opening?: Opening;
  /** Whether the main line reached one of `positions`. */
  readonly reached?: boolean;
  /** A number that is the same for games with the same start and main line. */
  readonly fingerprint?: number;
}

export function scanGame(
  span: GameSpan,
  { openings, positions, fingerprint, horizon }: ScanOptions,
): GameScan {
  if (!openings && !positions && !fingerprint) return replaySpan(span);
  let opening: Opening | undefined;
  let [reached, depth] = [false, 0];
  const hash = new Fingerprint();

  function visit(board: Board): void {
    if (openings) opening = findOpeningOnBoard(openings, board) ?? opening;
    if (positions) reached ||= positions.has(shortKeyOf(board));
    hash.addBoard(board);
  }
  const listener: ReplayListener = {
    horizon,
    begin: (start) => visit(loadBoard(start)),
    move: (_before, _move, after) => depth === 0 && visit(after),
    startVariation: () => depth++,
    endVariation: () => depth--,
  };
  const replay = replaySpan(span, listener);
  if (replay.diagram) {
    hash.addText(replay.diagram);
    reached = false;
  }
  return { ...replay, opening, reached, fingerprint: hash.short };
}
