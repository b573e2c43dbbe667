// Tells which games with one main line are copies of each other, and folds them into the first.

import { ChessError } from "../core/error.ts";
import type { Result } from "../core/types.ts";
import { gameTitle, type Tags } from "../game/tags.ts";
import { readSurroundings, surround, trimSpan } from "../pgn/edit/surroundings.ts";
import { MAX_GAME_BYTES } from "../pgn/read/faults.ts";
import { readGame } from "../pgn/read/record.ts";
import { readTags } from "../pgn/read/tags.ts";
import { makePgn } from "../pgn/write.ts";
import { type GameText, gameTextToSpan } from "./indexing.ts";
import { NoteMerger, pickNewTags } from "./merge.ts";
import { OccasionIndex, tagsToRosterAndOccasion } from "./occasions.ts";

/** A game that may turn out to be a copy, or to have some. */
export interface CandidateGame extends GameText {
  /** The fingerprint of its start and main line. */
  readonly fingerprint: number;
  readonly result: Result;
}

/** Sorts games with one fingerprint into lists of numbers: an original, and then its copies. */
export function groupCopies(games: Iterable<CandidateGame & { readonly id: number }>): number[][] {
  const index = new OccasionIndex(tagsToRosterAndOccasion);
  const groups = new Map<number, { tags: Tags; readonly ids: number[] }>();
  for (const game of games) {
    const written = readTags(gameTextToSpan(game));
    const tags = game.result === "*" ? written : { ...written, Result: game.result };
    const original = index.find(tags) ?? game.id;
    const group = groups.get(original) ?? { tags, ids: [] };
    // What a copy tells of the players rules out later games of other players.
    group.tags = { ...group.tags, ...pickNewTags(group.tags, tags) };
    group.ids.push(game.id);
    groups.set(original, group);
    index.set(original, group.tags);
  }
  return Array.from(groups.values(), ({ ids }) => ids);
}

/** Returns a game with all that its copies add, or undefined when they add nothing. */
export function foldCopies(games: Iterable<GameText>): GameText | undefined {
  let merger: NoteMerger | undefined;
  const [titles, afterwords] = [new Set([""]), new Set([""])];
  let isChanged = false;
  for (const text of games) {
    const span = gameTextToSpan(text);
    const own = trimSpan(span);
    const { game } = readGame(own);
    const { above, below } = readSurroundings(span, own);
    if (!merger) merger = new NoteMerger(game);
    else if (merger.add(game) || !titles.has(above) || !afterwords.has(below)) isChanged = true;
    titles.add(above);
    afterwords.add(below);
  }
  if (!isChanged) return undefined;

  const encoder = new TextEncoder();
  const [above, below] = [titles, afterwords].map((texts) => [...texts].join(""));
  const pgn = encoder.encode(surround(makePgn(merger!.toGame()), { above, below }));
  if (pgn.length <= MAX_GAME_BYTES) return { pgn, lead: encoder.encode(above).length };
  const title = gameTitle(merger!.tags) || "one game";
  const excess = `come to more than ${MAX_GAME_BYTES >> 20} MiB`;
  throw new ChessError("limit-exceeded", `the notes in the copies of ${title} ${excess}`);
}
