// The chapters of a course: which of them write a move, what each says of it, and how one is found
// again after its file has been edited.

import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { GameNode } from "../game/tree.ts";
import {
  gameToRoute,
  type Occurrence,
  occurrenceToRoute,
  type RepertoireChapter,
} from "../repertoire/occurrences.ts";
import { getSource, type Repertoire } from "../repertoire/repertoire.ts";
import type { Position } from "../rules/position.ts";
import type { Course } from "./card.ts";

export interface CourseChapter extends RepertoireChapter {
  readonly start: Position;
  /** Each move of either side, in the form of a card's id. */
  readonly moves: ReadonlySet<string>;
}

/** A book has no chapters, and those of the mistakes are not the learner's to choose from. */
function getOccurrences(
  { repertoire, puzzles }: Course,
): ReadonlyMap<string, readonly Occurrence[]> | undefined {
  return puzzles ? undefined : getSource(repertoire).occurrences;
}

function findOccurrences(course: Course, { key }: Position): readonly Occurrence[] {
  return getOccurrences(course)?.get(key) ?? [];
}

const findNodes = ({ advised }: Occurrence, san: string): GameNode[] =>
  advised.filter((node) => node.san === san);

/** Lists the chapters that write a move, in the order of the file. */
export function listWriters(course: Course, position: Position, san: string): RepertoireChapter[] {
  return findOccurrences(course, position).filter((one) => findNodes(one, san).length > 0)
    .map(({ chapter }) => chapter);
}

/** Returns what one chapter says of a move or, without a move, what it opens with. */
export function readChapterComments(
  course: Course,
  { number }: RepertoireChapter,
  position: Position,
  san?: string,
): string[] {
  const own = findOccurrences(course, position).filter(({ chapter }) => chapter.number === number);
  const comments = san === undefined
    ? own.flatMap(({ after, nodes }) => after ? [] : nodes[0].comments)
    : own.flatMap((one) => findNodes(one, san))
      .flatMap((node) => [...node.commentsBefore, ...node.comments]);
  return [...new Set(comments)];
}

/** A position in a file: the number of its chapter, and that chapter's moves to it in SAN. */
export interface ChapterPlace {
  readonly number: number;
  readonly moves: readonly string[];
}

/**
 * Finds where the position of a line is written. The given chapter comes first, and then a place
 * that has the line's own order of moves.
 */
export function findPlace(
  course: Course,
  line: Game,
  wanted?: RepertoireChapter,
): ChapterPlace | undefined {
  const played = gameToRoute(line).moves.join();
  const places = findOccurrences(course, line.position)
    .map((one) => ({ number: one.chapter.number, moves: occurrenceToRoute(one).moves }));
  const score = ({ number, moves }: ChapterPlace): number =>
    2 * Number(number === wanted?.number) + Number(moves.join() === played);
  return places.sort((a, b) => score(b) - score(a)).at(0);
}

function collectChapters(course: Course): CourseChapter[] {
  const chapters = new Map<number, CourseChapter & { moves: Set<string> }>();
  for (const [key, occurrences] of getOccurrences(course) ?? []) {
    for (const { chapter, start, advised } of occurrences) {
      const { number } = chapter;
      for (const { san } of advised) {
        if (!chapters.has(number)) chapters.set(number, { ...chapter, start, moves: new Set() });
        chapters.get(number)!.moves.add(`${key} ${san}`);
      }
    }
  }
  return [...chapters.values()].sort((a, b) => a.number - b.number);
}

const collected = new WeakMap<Repertoire, readonly CourseChapter[]>();

/** Lists the chapters that have moves. Each keeps its number in the file. */
export function listChapters(course: Course): readonly CourseChapter[] {
  if (!collected.has(course.repertoire)) collected.set(course.repertoire, collectChapters(course));
  return collected.get(course.repertoire)!;
}

export const chapterLabel = ({ number, title }: RepertoireChapter): string =>
  title || `Chapter ${number}`;

/** What a chapter is known by, since its title, its place and its moves may each change. */
export interface ChapterMark extends RepertoireChapter {
  /** The name of its repertoire. */
  readonly source: string;
  /** Whose repertoire that is. */
  readonly color: Color;
  /** How many moves it has. */
  readonly size: number;
  /** Some moves that no other chapter has, if there are such, in the form of cards' ids. */
  readonly sample: readonly string[];
}

const SAMPLE_SIZE = 24;

export function markChapter(course: Course, number: number): ChapterMark {
  const chapters = listChapters(course);
  const { title, moves } = chapters.find((chapter) => chapter.number === number)!;
  const own = [...moves].filter((id) =>
    chapters.every((other) => other.number === number || !other.moves.has(id))
  );
  const telling = own.length > 0 ? own : [...moves];
  const stride = Math.ceil(telling.length / SAMPLE_SIZE);
  const sample = telling.filter((_, index) => index % stride === 0);
  const { name: source, repertoire: { color } } = course;
  return { source, color, number, title, size: moves.size, sample };
}

/**
 * A chapter that has kept its title needs one move of the sample. One that was renamed needs half of
 * them, and must not be a much larger chapter that has taken them in. In a repertoire of another
 * name, it needs both the title and half of the sample.
 */
export function findMarkedChapter(course: Course, mark: ChapterMark): CourseChapter | undefined {
  if (course.repertoire.color !== mark.color) return undefined;
  const fits = listChapters(course).flatMap((chapter) => {
    const { title, moves, number } = chapter;
    const share = mark.sample.filter((id) => moves.has(id)).length / mark.sample.length;
    const hasTitle = title === mark.title;
    const isAlike = share >= 1 / 2 && moves.size <= 2 * mark.size;
    const isFit = course.name === mark.source
      ? isAlike || (hasTitle && title !== "" && share > 0)
      : isAlike && hasTitle;
    const distances = [
      Number(!hasTitle),
      -share,
      Math.abs(moves.size - mark.size),
      Math.abs(number - mark.number),
    ];
    return isFit ? { chapter, distances } : [];
  });
  return fits.sort((a, b) =>
    a.distances.map((distance, index) => distance - b.distances[index]).find(Boolean) ?? 0
  ).at(0)?.chapter;
}

/** Narrows the courses to one chapter. They stay whole if there is no mark, or its chapter has gone. */
export function narrowToChapter(courses: readonly Course[], mark?: ChapterMark): readonly Course[] {
  const course = courses.find(({ name, repertoire }) =>
    name === mark?.source && repertoire.color === mark.color
  );
  const chapter = course && findMarkedChapter(course, mark!);
  return chapter ? [{ ...course, chapter: chapter.number }] : courses;
}
