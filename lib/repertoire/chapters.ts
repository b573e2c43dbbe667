// Writing a book's lines as chapters, one for each opening.

import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { currentLine } from "../game/lines.ts";
import { type Book, totalWeight } from "../openings/book.ts";
import type { Openings } from "../openings/openings.ts";

interface BookLine {
  /** It stands at the line's end. */
  readonly game: Game;
  /** The share of all games that follow it. */
  readonly share: number;
  /** The rank of each of its moves among those of their position. */
  readonly ranks: readonly number[];
}

/** An opening with only one line has a chapter if this share of games goes there. */
const CHAPTER_SHARE = 1 / 30;
/** An opening with more lines is divided by those variations that have several. */
const LONGEST_CHAPTER = 10;

const OTHER_OPENINGS = "Other openings";

function compareRanks({ ranks: a }: BookLine, { ranks: b }: BookLine): number {
  const fork = a.findIndex((rank, ply) => rank !== b[ply]);
  return fork < 0 ? 0 : a[fork] - b[fork];
}

/**
 * Lists the lines in the order of their tree. Of those that meet, the shortest and then the likeliest
 * goes on, and the others end with the owner's next move.
 */
function listLines(book: Book, color: Color): BookLine[] {
  const ended: BookLine[] = [];
  const seen = new Set<string>();
  let growing: BookLine[] = [{ game: Game.start(), share: 1, ranks: [] }];
  while (growing.length > 0) {
    growing = growing.sort((a, b) => b.share - a.share).flatMap((line) => {
      const { game, game: { position }, share, ranks } = line;
      const moves = position.turn !== color && seen.has(position.key) ? [] : book.moves(position);
      seen.add(position.key);
      if (moves.length === 0 && game.ply > 0) ended.push(line);
      const total = totalWeight(moves);
      return moves.map(({ move, weight }, rank) => (
        { game: game.graft([move]), share: share * weight / total, ranks: [...ranks, rank] }
      ));
    });
  }
  return ended.sort(compareRanks);
}

/**
 * Groups the lines under their chapters' titles. An opening's chapters stand together, and the
 * openings that are too rare for one come last. A name is `Opening: Variation, Branch`.
 */
function groupLines(lines: readonly BookLine[], openings: Openings): Map<string, BookLine[]> {
  const nameUpTo = (sign: string) => ({ game }: BookLine): string =>
    openings.identify(game)?.name.split(sign)[0] ?? OTHER_OPENINGS;
  const chapters = new Map<string, BookLine[]>();
  for (const [opening, all] of Map.groupBy(lines, nameUpTo(":"))) {
    const isRare = all.length === 1 && all[0].share < CHAPTER_SHARE;
    if (isRare || opening === OTHER_OPENINGS) continue;
    const variations = all.length > LONGEST_CHAPTER ? [...Map.groupBy(all, nameUpTo(","))] : [];
    const apart = variations.filter(([variation, some]) =>
      variation.includes(":") && some.length > 1
    );
    for (const [variation, some] of apart) chapters.set(variation, some);
    const rest = omitLines(all, apart.flatMap(([, some]) => some));
    if (rest.length > 0) chapters.set(apart.length > 0 ? `${opening}: other lines` : opening, rest);
  }
  const rare = omitLines(lines, [...chapters.values()].flat());
  return rare.length > 0 ? chapters.set(OTHER_OPENINGS, rare) : chapters;
}

function omitLines(all: readonly BookLine[], taken: readonly BookLine[]): BookLine[] {
  return [...new Set(all).difference(new Set(taken))];
}

/** Makes a chapter with no moves, which says whose it is. */
export function startChapter(title: string, color: Color): Game {
  return Game.start().withTags({ Event: title, Orientation: color, Result: "*" });
}

export function bookToChapters(book: Book, color: Color, openings: Openings): Game[] {
  return [...groupLines(listLines(book, color), openings)].map(([title, lines]) =>
    lines.reduce(
      (chapter, { game }) => chapter.goTo(0).graft(currentLine(game).map(({ move }) => move)),
      startChapter(title, color),
    )
  );
}
