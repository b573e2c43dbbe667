// The share of making a book that any thread can do: from a batch of games to votes for moves.

import type { Result } from "../../core/types.ts";
import { type Batch, spansIn } from "../../pgn/batch.ts";
import { replay } from "../../pgn/replay.ts";
import type { Span } from "../../pgn/span.ts";
import { type Fault, noteFaults } from "../job.ts";
import { Collector, type Sighting } from "./collector.ts";
import { addCounts, type LeftOut, type MakeBookOptions, noneLeftOut } from "./options.ts";
import { pointsFor, pointsForBoth } from "./points.ts";

/** A vote is one game's points for one move, as these four numbers. */
export const [KEY_LOW, KEY_HIGH, MOVE, POINTS] = [0, 1, 2, 3];
export const VOTE_SIZE = 4;

export interface Harvest {
  /** All the batch's games, and the sound ones, which alone have votes. */
  readonly read: number;
  readonly kept: number;
  readonly faults: readonly Fault[];
  readonly leftOut: LeftOut;
  readonly votes: Int32Array;
}

class Ballot {
  #votes = new Int32Array(VOTE_SIZE << 12);
  #length = 0;

  get votes(): Int32Array {
    return this.#votes.slice(0, this.#length);
  }

  addGame(sightings: readonly Sighting[], result: Result | undefined): void {
    const votes = this.#withRoomFor(sightings.length);
    /** An open hash table of where this game's votes end, to find a move that comes again. */
    const ends = new Array<number>(2 << (32 - Math.clz32(sightings.length))).fill(0);
    for (const { keyLow, keyHigh, move, mover, inVariation, mark } of sightings) {
      const points = pointsFor(mover, result, inVariation, mark);
      let slot = (keyLow ^ move) & (ends.length - 1);
      let at = ends[slot] - VOTE_SIZE;
      while (at >= 0 && !isFor(votes, at, keyLow, keyHigh, move)) {
        slot = (slot + 1) & (ends.length - 1);
        at = ends[slot] - VOTE_SIZE;
      }
      if (at >= 0) {
        votes[at + POINTS] = pointsForBoth(votes[at + POINTS], points);
        continue;
      }
      at = this.#length;
      votes[at + KEY_LOW] = keyLow;
      votes[at + KEY_HIGH] = keyHigh;
      votes[at + MOVE] = move;
      votes[at + POINTS] = points;
      ends[slot] = this.#length += VOTE_SIZE;
    }
  }

  #withRoomFor(count: number): Int32Array {
    const needed = this.#length + count * VOTE_SIZE;
    if (needed > this.#votes.length) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.#votes);
      this.#votes = larger;
    }
    return this.#votes;
  }
}

export function isFor(
  votes: Int32Array,
  at: number,
  keyLow: number,
  keyHigh: number,
  move: number,
): boolean {
  return votes[at + KEY_LOW] === keyLow && votes[at + KEY_HIGH] === keyHigh &&
    votes[at + MOVE] === move;
}

export function harvest(spans: readonly Span[], options: MakeBookOptions): Harvest {
  const ballot = new Ballot();
  const faults: Fault[] = [];
  const leftOut = noneLeftOut();
  let kept = 0;
  for (const span of spans) {
    const collector = new Collector(options);
    const verdict = replay(span, collector);
    if (!noteFaults(span, verdict, false, faults)) continue;
    kept++;
    ballot.addGame(collector.sightings, verdict.result);
    addCounts(leftOut, collector.leftOut);
    leftOut.tooDeep += Math.max(0, verdict.plies - collector.horizon);
  }
  return { read: spans.length, kept, faults, leftOut, votes: ballot.votes };
}

export function prepareHarvest(options: MakeBookOptions): (batch: Batch) => Harvest {
  return (batch) => harvest(spansIn(batch), options);
}
