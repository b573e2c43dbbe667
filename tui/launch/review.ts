// The games of an input, read no further than the one that is wanted first.

import { resolve } from "node:path";
import { Reviewer, type ReviewSettings } from "../../lib/app/annotate/reviewer.ts";
import { addGame, PgnFile } from "../../lib/app/document.ts";
import { locateError, readAsFarAs } from "../../lib/app/games.ts";
import { type Input, resolveInput } from "../../lib/app/inputs.ts";
import { yieldToEventLoop } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import type { Game } from "../../lib/game/game.ts";
import { isSameFile, statKind } from "../../lib/host/fs/paths.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import { textChunks } from "../../lib/pgn/source.ts";
import { annotateGame, readStoredReview } from "../../lib/review/annotate/annotate.ts";
import { reviewGame } from "../../lib/review/review.ts";
import type { ReviewLimits } from "../../lib/review/search/budget.ts";
import type { Review } from "../../lib/review/types.ts";
import { type EngineFlags, toEngineSpec } from "../commands/shared/arguments.ts";
import { shelfOf } from "../screens/review/games.ts";
import { reviewScreen } from "../screens/review/screen.ts";
import type { ReviewServices, Shelf } from "../screens/review/state.ts";
import type { AnyScreen } from "../screens/screen.ts";

function fileShelf(file: PgnFile, path: string | undefined): Shelf {
  const { contents } = file;
  const replace: Shelf["replace"] = async (index, game) => {
    const saved = await file.save([{ game, index }], "merge");
    if (saved.kind === "saved") {
      return { shelf: fileShelf(saved.file, path), index: saved.indexOf(index)! };
    }
    const message = `${file.name}: this game was changed meanwhile, so save it to another file`;
    throw new ChessError("file-error", message);
  };
  async function read(signal: AbortSignal): Promise<void> {
    await contents.readUpTo(Infinity, signal);
    if (contents.fault) throw contents.fault;
  }
  return { games: contents.records, read, path, replace: file.isInPlace ? replace : undefined };
}

/** `number` counts from 1. */
export async function shelfAt(input: Input, number: number): Promise<Shelf> {
  const isFile = input.path !== undefined && statKind(input.path) === "file";
  const file = isFile
    ? PgnFile.open(input.path!)
    : PgnFile.of(input.name ?? "", textChunks(input.open()));
  await readAsFarAs(number, file.contents, input);
  const record = file.contents.records[number - 1];
  const { game, error } = record.read();
  if (error && (game.ply === 0 || input.name === undefined)) {
    throw locateError({ input, record }, error);
  }
  return fileShelf(file, isFile ? resolve(input.path!) : undefined);
}

// The engine, the files and the drills behind the review screen.

export type Options = Omit<ReviewSettings, "engine"> & EngineFlags;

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

export async function servicesFor(options: Options): Promise<ReviewServices> {
  const { useEvals } = options;
  const asksForSearch = (options.engine ?? options.nodes ?? options.movetime) !== undefined;
  const reviewer = await Reviewer.open({ ...options, engine: toEngineSpec(options) });
  const { engines: [engine], limits, annotator } = reviewer;
  const stored = new WeakSet<Review>();
  return {
    async review(game, { isFresh, signal, onProgress }) {
      await yieldToEventLoop(signal);
      const openings = await reviewer.openings();
      const kept = isFresh || asksForSearch ? undefined : readStoredReview(game, openings);
      if (kept) stored.add(kept);
      const means = { engine, limits, openings, signal, onProgress: seldom(onProgress) };
      return kept ?? reviewGame(game, { ...means, useEvals: useEvals && !isFresh });
    },
    judge: { engine, limits: forTries(limits) },
    // A review that the game holds may be another engine's, and keeps its signature.
    annotate: (game, review) =>
      stored.has(review) && readStoredReview(game)
        ? game
        : annotateGame(game, review, { annotator }),
    async addLessons(lessons) {
      const { DrillProgress } = await import("../../lib/host/sqlite/progress/progress.ts");
      using progress = await DrillProgress.open();
      return progress.addLessons(lessons);
    },
    resolve: (typed, known) =>
      known && isSameFile(resolveTypedPath(typed), known) ? known : resolveTypedPath(typed),
    append: addGame,
    close: () => reviewer.close(),
  };
}

export async function reviewOf(
  shelf: Shelf,
  place: { readonly index?: number; readonly ply?: number },
  options: Options = {},
): Promise<AnyScreen> {
  return reviewScreen(shelf, await servicesFor(options), place) as AnyScreen;
}

/** A game that stands in a variation opens where that leaves the main line. */
export async function openReview(
  { file, game }: { readonly file?: string; readonly game?: Game },
): Promise<AnyScreen> {
  if (game) {
    return reviewOf(shelfOf([game]), { ply: [...game.path, 1].findIndex((way) => way > 0) });
  }
  if (file === undefined) throw new ChessError("invalid-argument", "there is no game to review");
  return reviewOf(await shelfAt(resolveInput(file), 1), {});
}
