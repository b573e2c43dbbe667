// Keeps count of the positions in the study's chapters, for the marks of transpositions in the tree
// and of answered moves in the explorer.

import { yieldToEventLoop } from "../../../lib/core/async.ts";
import type { KeyCounts } from "../../../lib/core/key_counts.ts";
import { PositionIndex, shortKey } from "../../../lib/game/positions.ts";
import { type PgnRecord, readGame, recordToSpan } from "../../../lib/pgn/read/record.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { StudyChange, StudyEffect, StudyState } from "./state.ts";

/** So many take a few milliseconds, so keys are still answered at once. */
const POSITIONS_PER_SLICE = 1000;
/** A larger file is a collection of games. Only those that were looked at count as answers there. */
const MAX_CHAPTERS = 2000;
const MAX_BYTES = 8 << 20;

/** A chapter that is not open keeps only these counts, and not its tree. */
const answersByRecord = new WeakMap<PgnRecord, KeyCounts>();

function listClosedChapters({ file: { records, isRead }, chapters }: StudyState): PgnRecord[] {
  if (!isRead || records.length > MAX_CHAPTERS) return [];
  const bytes = records.map(recordToSpan).reduce((sum, { start, end }) => sum + end - start, 0);
  return bytes > MAX_BYTES ? [] : records.filter(({ index }) => !chapters.has(index));
}

const showCounts: StudyChange = (state) => ({ state: { ...state, recounts: state.recounts + 1 } });

/** A later task takes the work up where this one was stopped. */
export function positionsTask(state: StudyState): StudyEffect {
  async function run(send: (change: StudyChange) => void, signal: AbortSignal): Promise<void> {
    let room = 0;
    async function catchUp(positions: PositionIndex): Promise<void> {
      for (; !positions.isCurrent; room -= positions.count(room)) {
        if (room > 0) continue;
        await yieldToEventLoop(signal);
        room = POSITIONS_PER_SLICE;
      }
    }
    for (const { game, positions } of state.chapters.values()) {
      positions.follow(game);
      if (!positions.isCurrent) await catchUp(positions);
    }
    send(showCounts);
    if (!state.showsExplorer) return;
    const uncounted = listClosedChapters(state).filter((record) => !answersByRecord.has(record));
    for (const record of uncounted) {
      await yieldToEventLoop(signal);
      const positions = new PositionIndex();
      positions.follow(readGame(recordToSpan(record)).game);
      await catchUp(positions);
      answersByRecord.set(record, positions.answers);
    }
    if (uncounted.length > 0) send(showCounts);
  }
  return { kind: "task", key: "positions", run };
}

/** Returns a test of whether any chapter goes on from a position. */
export function answerTest(state: StudyState): (position: Position) => boolean {
  const counts = [
    ...state.chapters.values().map(({ positions }) => positions.answers),
    ...listClosedChapters(state).flatMap((record) => answersByRecord.get(record) ?? []),
  ];
  return (position) => {
    const key = shortKey(position);
    return counts.some((answers) => answers.get(key) > 0);
  };
}
