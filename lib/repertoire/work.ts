// The work that a repertoire needs, as one list. Each item is a position in which its owner must
// choose a move, and they are ranked by the share of games that come there.

import { sum } from "../core/numbers.ts";
import { Game } from "../game/game.ts";
import type { Book } from "../openings/book.ts";
import { Position } from "../rules/position.ts";
import type { ConflictingAdvice, RefutedMove, RepertoireFlaw } from "./check.ts";
import { compareGame, type GameComparison } from "./compare.ts";
import { type Gap, traceCoverage } from "./gaps.ts";
import type { RepertoireStop } from "./graph.ts";
import type { Repertoire } from "./repertoire.ts";

interface WorkAtPosition {
  /** It stands at the position. */
  readonly line: Game;
  /** It is 0 where the games are too few to count. */
  readonly share: number;
  readonly isEstimate?: boolean;
}

export type WorkItem =
  & WorkAtPosition
  & (
    /** The position has no move. `games` counts those of the owner's that left the lines for it. */
    | { readonly kind: "gap" | "unfinished" | "met"; readonly games: number }
    /** The owner's last so many games here had another move than the prepared one. */
    | { readonly kind: "strayed"; readonly games: number; readonly played: string }
    | { readonly kind: "conflict"; readonly advice: readonly ConflictingAdvice[] }
    | { readonly kind: "refuted"; readonly flaw: Omit<RefutedMove, "route"> }
  );

/** The opening of one of the owner's games. */
export interface OwnOpening {
  readonly game: Game;
  /** The move that was played in each position, by the position's key. */
  readonly moves: ReadonlyMap<string, string>;
  readonly comparison?: GameComparison;
}

/** What a list of work is made from, besides the replies. */
export interface WorkSources {
  readonly repertoire: Repertoire;
  /** They may be from before some lines were added. */
  readonly flaws: readonly RepertoireFlaw[];
  /** The latest first, each held against the repertoire. */
  readonly openings: readonly OwnOpening[];
}

export interface WorkSurvey extends WorkSources {
  /** The share of games that meet no gap. It is undefined if the book has none of the lines. */
  readonly covered?: number;
  readonly isEstimate?: boolean;
  readonly reach: ReadonlyMap<RepertoireStop, number>;
  readonly work: readonly WorkItem[];
}

/** Few preparations go deeper. */
const OPENING_PLIES = 30;
/** Every game leaves the lines somewhere, so one game alone says nothing. */
const LEAST_GAMES = 2;

export function readOwnOpening(played: Game): OwnOpening {
  const moves = new Map<string, string>();
  let game = Game.start(played.start);
  for (const { move, san } of played.mainline().slice(0, OPENING_PLIES)) {
    if (!move) break;
    moves.set(game.position.key, san);
    game = game.graft([move]);
  }
  return { game, moves };
}

/** Given the positions that a repertoire has gained, this looks again only at the games with them. */
export function compareOpenings(
  repertoire: Repertoire,
  openings: readonly OwnOpening[],
  gained?: readonly Position[],
): OwnOpening[] {
  const keys = gained?.map(({ key }) => key);
  return openings.map((opening) =>
    keys?.every((key) => !opening.moves.has(key) && opening.game.position.key !== key)
      ? opening
      : { ...opening, comparison: compareGame(repertoire, opening.game) }
  );
}

/** Names an item from one run to the next. */
export function workId({ kind, line }: WorkItem): string {
  return `${isMissingMove(kind) ? "gap" : kind} ${line.position.key}`;
}

export function isMissingMove(kind: WorkItem["kind"]): boolean {
  return kind === "gap" || kind === "unfinished" || kind === "met";
}

/** Lists the prepared moves that another choice would take the place of. */
export function listReplaced(item: WorkItem, { moves }: RepertoireStop): string[] {
  if (item.kind === "conflict") return item.advice.flatMap((advice) => advice.moves);
  if (item.kind === "refuted") return [item.flaw.move];
  return item.kind === "strayed" ? moves.map(({ san }) => san) : [];
}

export const rankWork = (work: readonly WorkItem[]): WorkItem[] =>
  work.toSorted((a, b) => b.share - a.share || a.line.ply - b.line.ply);

/** The first move of a repertoire for White that has none. */
export const firstMoveWork = (): WorkItem => (
  { kind: "gap", line: Game.start(), share: 1, games: 0 }
);

/** Returns undefined when the move is no longer in the repertoire. */
export function refutationToWork(
  { repertoire, reach }: WorkSurvey,
  flaw: Omit<RefutedMove, "route">,
): WorkItem | undefined {
  const stop = repertoire.at(flaw.position);
  if (!stop?.moves.some(({ san }) => san === flaw.move)) return undefined;
  return { kind: "refuted", line: stop.line, share: reach.get(stop) ?? 0, flaw };
}

/** Lists, for each game that met a reply with no answer, its line up to that reply. */
function listSurprises({ repertoire, openings }: WorkSources): Game[] {
  return openings.flatMap(({ comparison }) => {
    const { verdict, departure } = comparison ?? {};
    if (!departure || (verdict !== "surprised" && verdict !== "ran-out")) return [];
    const { position, line } = repertoire.at(departure.position)!;
    return position.turn === repertoire.color ? line : line.graft([departure.played]);
  });
}

/** A position that the book and the owner's games both come to is ranked by the larger share. */
function listMissingMoves(sources: WorkSources, gaps: readonly Gap[], rarity: number): WorkItem[] {
  const { repertoire, flaws, openings } = sources;
  const met = Map.groupBy(listSurprises(sources), ({ position }) => position.key);
  const expected = Map.groupBy(
    gaps.map((gap) => ({ ...gap, line: repertoire.at(gap.position)!.line.graft([gap.reply]) })),
    ({ line }) => line.position.key,
  );
  const unfinished = flaws.flatMap(({ kind, position }) =>
    kind === "unfinished" && repertoire.at(position)!.moves.length === 0
      ? repertoire.at(position)!.line
      : []
  );
  const lines = [
    ...unfinished,
    ...expected.values().map(([{ line }]) => line),
    ...met.values().map(([line]) => line),
  ];
  return [...Map.groupBy(lines, ({ position }) => position.key)].flatMap(([key, [line]]) => {
    const own = expected.get(key) ?? [];
    const games = met.get(key)?.length ?? 0;
    const inBook = sum(own.map(({ share }) => share));
    const inGames = games < LEAST_GAMES ? 0 : games / openings.length;
    const share = Math.max(inBook, inGames);
    const isWritten = repertoire.at(line.position) !== undefined;
    // Nothing says how often a set-up position comes.
    const isSetUp = isWritten && line.start.key !== Position.initial().key;
    if ((share < 1 / rarity && !isSetUp) || line.position.moves().length === 0) return [];
    const kind = isWritten ? "unfinished" : inGames > inBook ? "met" : "gap";
    const isEstimate = inBook > inGames && own.some(({ isEstimate }) => isEstimate);
    return { kind, line, share, games, isEstimate };
  });
}

/** A position is mended once a later game has had the prepared move there. */
function listStrayings({ repertoire, openings }: WorkSources, rarity: number): WorkItem[] {
  const stops = new Set(
    openings.flatMap(({ comparison }) =>
      comparison?.verdict === "forgot" ? repertoire.at(comparison.departure!.position)! : []
    ),
  );
  return [...stops].flatMap(({ position: { key }, line, moves }) => {
    const played = openings.flatMap((opening) => opening.moves.get(key) ?? []);
    const kept = played.findIndex((own) => moves.some(({ san }) => san === own));
    const games = kept < 0 ? played.length : kept;
    const share = games / openings.length;
    if (games < LEAST_GAMES || share < 1 / rarity) return [];
    return { kind: "strayed", line, share, games, played: played[0] };
  });
}

/** What is missing counts only down to one game in `rarity`. A conflict counts however rare it is. */
export function surveyWork(sources: WorkSources, book: Book, rarity: number): WorkSurvey {
  const { repertoire, flaws, openings } = sources;
  const traced = traceCoverage(repertoire, book, { rarity });
  const reach = new Map(traced.flatMap(({ reach }) => [...reach]));
  const conflicts = flaws.filter((flaw) => flaw.kind === "conflict").map(
    ({ position, advice }): WorkItem => {
      const stop = repertoire.at(position)!;
      return { kind: "conflict", line: stop.line, share: reach.get(stop) ?? 0, advice };
    },
  );
  const work = rankWork([
    ...conflicts,
    ...listMissingMoves(sources, traced.flatMap(({ coverage }) => coverage.gaps), rarity),
    ...listStrayings(sources, rarity),
  ]);
  const { covered, isEstimate } = traced.at(0)?.coverage ?? {};
  return { repertoire, flaws, openings, covered, isEstimate, reach, work };
}
