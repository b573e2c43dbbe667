// The share of making a book that any thread can do: from a batch of games to votes for moves.

import { type Batch, spansIn } from "../../pgn/batch.ts";
import { replay } from "../../pgn/replay.ts";
import type { Span } from "../../pgn/span.ts";
import { type Fault, noteFaults } from "../job.ts";
import { Collector } from "./collector.ts";
import { addCounts, type LeftOut, type MakeBookOptions, noneLeftOut } from "./options.ts";
import { scaleFor } from "./points.ts";
import { type Ballot, Votes } from "./votes.ts";

export interface Harvest {
  /** All the batch's games, and the sound ones, which alone have votes. */
  readonly read: number;
  readonly kept: number;
  readonly faults: readonly Fault[];
  readonly leftOut: LeftOut;
  readonly ballot: Ballot;
}

const votes = new Votes();

export function harvest(spans: readonly Span[], options: MakeBookOptions): Harvest {
  const faults: Fault[] = [];
  const leftOut = noneLeftOut();
  let kept = 0;
  for (const span of spans) {
    const collector = new Collector(votes, options);
    const verdict = replay(span, collector);
    if (!noteFaults(span, verdict, false, faults)) {
      votes.withdrawGame();
      continue;
    }
    kept++;
    votes.settleGame(scaleFor(verdict.result));
    addCounts(leftOut, collector.leftOut);
    leftOut.tooDeep += Math.max(0, verdict.plies - collector.horizon);
  }
  return { read: spans.length, kept, faults, leftOut, ballot: votes.take() };
}

export function prepareHarvest(options: MakeBookOptions): (batch: Batch) => Harvest {
  return (batch) => harvest(spansIn(batch), options);
}
