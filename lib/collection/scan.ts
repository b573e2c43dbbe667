// What one replay can tell of a game's main line without building its tree.

import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import type { Opening } from "../openings/opening_list.ts";
import { findOpeningOnBoard, type Openings } from "../openings/openings.ts";
import type { ReplayListener } from "../pgn/read/listener.ts";
import { type ReplayResult, replaySpan } from "../pgn/read/replay.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { loadBoard } from "../rules/position.ts";
import { Fingerprint } from "./fingerprint.ts";

/** What to look out for. Without any, a survey is as fast as a bare check. */
export interface ScanOptions {
  readonly openings?: Openings;
  /** The short keys of positions. */
  readonly positions?: ReadonlySet<number>;
  readonly fingerprint?: boolean;
  /** Looks at only so many plies, which is faster. */
  readonly horizon?: number;
}

export interface GameScan extends ReplayResult {
  /** The deepest named position. */
  readonly opening?: Opening;
  /** Whether one of the positions stood. */
  readonly reached?: boolean;
  /** Sixty-four bits that are the same for games with the same start and main line. */
  readonly fingerprint?: readonly [number, number];
}

export function scanGame(
  span: GameSpan,
  { openings, positions, fingerprint, horizon }: ScanOptions,
): GameScan {
  if (!openings && !positions && !fingerprint) return replaySpan(span);
  let opening: Opening | undefined;
  let [reached, depth] = [false, 0];
  const line = new Fingerprint();

  function visit(board: Board): void {
    if (openings) opening = findOpeningOnBoard(openings, board) ?? opening;
    if (positions) reached ||= positions.has(shortKeyOf(board));
    line.addBoard(board);
  }
  const listener: ReplayListener = {
    horizon,
    begin: (start) => visit(loadBoard(start)),
    move: (_before, _move, after) => depth === 0 && visit(after),
    startVariation: () => depth++,
    endVariation: () => depth--,
  };
  return { ...replaySpan(span, listener), opening, reached, fingerprint: [line.low, line.high] };
}
