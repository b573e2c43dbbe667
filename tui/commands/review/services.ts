// The engine, the files and the drills behind the review screen.

import { loadOpenings } from "../../../lib/app/openings.ts";
import { pause } from "../../../lib/core/pause.ts";
import { isSameFile } from "../../../lib/host/fs/paths.ts";
import { resolveTypedPath } from "../../../lib/host/fs/user_paths.ts";
import { addGame } from "../../../lib/host/pgn_file.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { annotateGame } from "../../../lib/review/annotate.ts";
import { reviewGame } from "../../../lib/review/review.ts";
import type { ReviewLimits } from "../../../lib/review/search/allowance.ts";
import { storedReview } from "../../../lib/review/stored.ts";
import type { Review } from "../../../lib/review/verdict.ts";
import type { Services } from "../../screens/review/state.ts";
import { openCrew } from "../annotate/engines.ts";
import type { AnnotateOptions } from "../annotate/options.ts";

export type Options = Pick<
  AnnotateOptions,
  "engine" | "engineOption" | "nodes" | "movetime" | "useEvals" | "openings"
>;

/** A try is judged as deeply as a review looks at a suspect move: by so many times its average. */
const TRY_EFFORT = 4;
const PROGRESS_MS = 100;

function forTries(limits: ReviewLimits): ReviewLimits {
  return "nodes" in limits
    ? { nodes: TRY_EFFORT * limits.nodes }
    : { movetime: TRY_EFFORT * limits.movetime };
}

function seldom(listener: (share: number) => void): (done: number, total: number) => void {
  let last = 0;
  return (done, total) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    listener(done / total);
  };
}

export async function servicesFor(options: Options): Promise<Services> {
  const { useEvals } = options;
  const asksForSearch = (options.engine ?? options.nodes ?? options.movetime) !== undefined;
  // The user's own lists are read at once, so that a fault in them stops the command.
  let openings: Openings | undefined = options.openings && await loadOpenings(options.openings);
  const { engines: [engine], limits, annotator } = await openCrew({ ...options, threads: 1 }, true);
  const stored = new WeakSet<Review>();
  return {
    async review(game, { isFresh, signal, onProgress }) {
      await pause(signal);
      openings ??= await loadOpenings(undefined);
      const kept = isFresh || asksForSearch ? undefined : storedReview(game, openings);
      if (kept) stored.add(kept);
      const means = { engine, limits, openings, signal, onProgress: seldom(onProgress) };
      return kept ?? reviewGame(game, { ...means, useEvals: useEvals && !isFresh });
    },
    judge: { engine, limits: forTries(limits) },
    // A review that the game holds may be another engine's, and keeps its signature.
    annotate: (game, review) =>
      stored.has(review) && storedReview(game) ? game : annotateGame(game, review, { annotator }),
    async addLessons(lessons) {
      const { DrillProgress } = await import("../../../lib/host/sqlite/progress/progress.ts");
      using progress = await DrillProgress.open();
      return progress.addLessons(lessons);
    },
    resolve: (typed, known) =>
      known && isSameFile(resolveTypedPath(typed), known) ? known : resolveTypedPath(typed),
    append: addGame,
    close: () => engine.close?.(),
  };
}
