import { requireInteger } from "../../core/error.ts";
import { pause } from "../../core/pause.ts";
import type { Analyser } from "../../engine/analyser.ts";
import type { Repertoire } from "../repertoire.ts";
import type { RepertoireFlaw } from "./flaw.ts";
import { refutedMoves } from "./refutation.ts";
import { conflictAt, unfinishedAt, whereWritten } from "./structure.ts";

/** How to check a repertoire. */
export interface CheckRepertoireOptions {
  /** Judges the owner's moves. Without one, only conflicts and unfinished lines are found. */
  readonly engine?: Analyser;
  /** For each search: 10,000. A suspect move gets twenty times as many. */
  readonly nodes?: number;
  /** Ends the check, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears how many of the owner's positions have been searched. */
  readonly onProgress?: (done: number, total: number) => void;
}

export const CHECK_NODES = 10_000;

/**
 * A repertoire's conflicts and unfinished lines and then, as the engine finds them, its refuted
 * moves. Within each kind, those nearer the start come first.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { checkRepertoire, Repertoire } from "@tabiya/chess/repertoire";
 * import assert from "node:assert/strict";
 *
 * const chapter = parsePgn("1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nf3) 2. c4 e6 3. Nc3 Bb4 *");
 * const kinds = [];
 * for await (const flaw of checkRepertoire(Repertoire.fromGames([chapter], { color: "white" }))) {
 *   kinds.push(flaw.kind);
 * }
 * assert.deepEqual(kinds, ["conflict", "unfinished"]);
 * ```
 */
export async function* checkRepertoire(
  repertoire: Repertoire,
  { engine, nodes = CHECK_NODES, signal, onProgress }: CheckRepertoireOptions = {},
): AsyncGenerator<RepertoireFlaw> {
  requireInteger("nodes", nodes, 1, Number.MAX_SAFE_INTEGER);
  const own = [...repertoire.stops()].filter(({ position }) => position.turn === repertoire.color);
  yield* own.flatMap((stop) => conflictAt(repertoire, stop) ?? []);
  yield* own.flatMap((stop) => unfinishedAt(repertoire, stop) ?? []);
  if (!engine) return;

  const answered = own.filter(({ moves }) => moves.length > 0);
  for (const [index, stop] of answered.entries()) {
    await pause(signal);
    for (const found of await refutedMoves({ engine, nodes, signal }, stop.position, stop.moves)) {
      yield { ...found, route: whereWritten(repertoire, stop, found.move) };
    }
    onProgress?.(index + 1, answered.length);
  }
}
