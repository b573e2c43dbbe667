// Writing a book's lines as chapters, one for each opening.

import { sum } from "../core/numbers.ts";
import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { currentLine } from "../game/lines.ts";
import type { Book } from "../openings/book.ts";
import type { Openings } from "../openings/openings.ts";

interface BookLine {
  /** It stands at the line's end. */
  readonly game: Game;
  /** The share of all games that follow it. */
  readonly share: number;
  /** The rank of each of its moves among those of their position. */
  readonly ranks: readonly number[];
}

/** An opening with one line has a chapter if this share of games goes there. */
const CHAPTER_SHARE = 1 / 25;
/** An opening with more lines is divided by its variations. */
const LONGEST_CHAPTER = 10;
/** A variation with fewer lines stays with the rest of its opening. */
const SHORTEST_VARIATION = 3;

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
      const total = sum(moves.map(({ weight }) => weight));
      return moves.map(({ move, weight }, rank) => (
        { game: game.graft([move]), share: share * weight / total, ranks: [...ranks, rank] }
      ));
    });
  }
  return ended.sort(compareRanks);
}

/** Returns the title of each line's chapter. A name is `Opening: Variation, Branch`. */
function nameLines(lines: readonly BookLine[], openings: Openings): Map<BookLine, string> {
  const named = lines.map((line) => {
    const name = openings.identify(line.game)?.name ?? OTHER_OPENINGS;
    return { line, opening: name.split(":")[0], variation: name.split(",")[0] };
  });
  const titles = new Map<BookLine, string>();
  for (const [opening, all] of Map.groupBy(named, ({ opening }) => opening)) {
    const isRare = all.length === 1 && all[0].line.share < CHAPTER_SHARE;
    const variations = Map.groupBy(all, ({ variation }) => variation);
    const apart = [...variations].filter(([variation, { length }]) =>
      all.length > LONGEST_CHAPTER && length >= SHORTEST_VARIATION && variation !== opening
    );
    for (const [title, some] of apart) for (const { line } of some) titles.set(line, title);
    const rest = isRare ? OTHER_OPENINGS : apart.length > 0 ? `${opening}: other lines` : opening;
    for (const { line } of all) if (!titles.has(line)) titles.set(line, rest);
  }
  return titles;
}

/** Makes a chapter with no moves, which says whose it is. */
export function startChapter(title: string, color: Color): Game {
  return Game.start().withTags({ Event: title, Orientation: color, Result: "*" });
}

/** An opening's chapters stand together, and the openings that are too rare for one come last. */
export function bookToChapters(book: Book, color: Color, openings: Openings): Game[] {
  const titled = [...nameLines(listLines(book, color), openings)];
  const chapters = [...Map.groupBy(titled, ([, title]) => title)].map(([title, lines]) =>
    lines.reduce(
      (chapter, [{ game }]) => chapter.goTo(0).graft(currentLine(game).map(({ move }) => move)),
      startChapter(title, color),
    )
  );
  const isLast = ({ tags }: Game): number => Number(tags.Event === OTHER_OPENINGS);
  return chapters.sort((a, b) => isLast(a) - isLast(b));
}
