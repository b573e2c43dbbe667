// Getting a drill ready: which courses it has, and what the learner knows of them.

import { ChessError, quote, restate } from "../core/error.ts";
import { describeFault, type OnFault, RemediableError } from "../core/fault.ts";
import { searchable } from "../core/search_key.ts";
import type { Color } from "../core/types.ts";
import type { Course } from "../drill/card.ts";
import { chapterLabel, type ChapterMark, listChapters, markChapter } from "../drill/chapters.ts";
import { JUDGING_NODES, type PuzzleSearch } from "../drill/judge.ts";
import { type Lesson, lessonsToCourses } from "../drill/mistakes.ts";
import { chapterToPuzzle } from "../drill/puzzle.ts";
import { type Agenda, makeAgenda } from "../drill/report.ts";
import { dayNumber, type Schedule } from "../drill/schedule.ts";
import { Game } from "../game/game.ts";
import { onExit } from "../host/exit.ts";
import { DrillProgress, withTables } from "../host/sqlite/progress/progress.ts";
import { listRepertoires, type RegistryEntry } from "../host/sqlite/registry.ts";
import type { Book } from "../openings/book.ts";
import type { Opening } from "../openings/opening_list.ts";
import type { Openings } from "../openings/openings.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { hasMovesInSource } from "../repertoire/repertoire.ts";
import type { Language } from "../rules/languages.ts";
import { openChosenBook, readRememberedBook } from "./book_choice.ts";
import { gatherDrillReplies } from "./books/replies.ts";
import { MASTERS } from "./books.ts";
import { warnOfWaits } from "./books/source.ts";
import { chooseEngine } from "./engine_choice.ts";
import { EngineHandle } from "./engines.ts";
import { readRecord } from "./games.ts";
import { movesInput, type ReadingOptions } from "./inputs.ts";
import { findOpenings, formatOpeningLine, loadOpenings } from "./openings.ts";
import { makeRemovalTest } from "./repertoires/removed.ts";
import {
  loadRepertoires,
  loadStarters,
  openRepertoire,
  readRepertoire,
  warnOfLeftOut,
} from "./repertoires/resolve.ts";

/** Which part of which repertoires is drilled. */
export interface DrillScope extends ReadingOptions {
  /** A remembered name, a file, a starter or `masters`. The default is all that are remembered. */
  readonly repertoire?: string;
  readonly color?: Color;
  /** Takes only one chapter: by its number, its name, or a part of its name. */
  readonly chapter?: string;
  /** Takes only what follows these moves, which start from `fen` if that is given. */
  readonly line?: string;
  /** The language in which `line` was typed, which need not be that of any file. */
  readonly lineLanguage?: Language;
  readonly fen?: string;
  /** Takes only what follows the opening of this name. */
  readonly opening?: string;
  /** Lists of opening names, in place of the bundled ones. */
  readonly openings?: readonly string[];
  readonly depth?: number;
  readonly share?: number;
  /** Takes only the cards that were made of mistakes. */
  readonly mistakes?: boolean;
  /** Of those, takes only the ones for the positions of these lessons. */
  readonly lessons?: readonly Lesson[];
  /** Decides the opponent's replies. The default changes with the date. */
  readonly seed?: number;
  /** The source by which the opponent replies. The default is the user's usual one. */
  readonly book?: string;
}

/** What the opponent of a drill plays. */
export interface DrillReplies {
  readonly book: Book;
  /** A source that the user chose overrules the weights of a book that is drilled. */
  readonly prefersBook: boolean;
  /** Describes the source, unless it is the masters'. */
  readonly bookDescription?: string;
}

/** All that a drill is made from. */
export interface PreparedDrill extends DrillReplies {
  /** The file is open, and is the caller's to close. */
  readonly progress: DrillProgress;
  readonly courses: readonly Course[];
  readonly schedule: Schedule;
  /** Reads the schedule again, with the answers that have been given since. */
  readonly readSchedule: () => Schedule;
  readonly seed: number;
  readonly openings: Openings;
  /** Set if the courses are the starters, because no repertoire is remembered. */
  readonly isStarters: boolean;
  /** The opening that was taken for the name in the scope. */
  readonly opening?: Opening;
  /** The chapter that was taken for the name in the scope. The courses are not narrowed to it. */
  readonly chapter?: ChapterMark;
}

export async function findStart(
  { line, fen, lineLanguage }: DrillScope,
): Promise<Game | undefined> {
  if (line === undefined && fen === undefined) return undefined;
  const { game, error } = (await readRecord(movesInput(line ?? "", fen, lineLanguage))).read();
  if (error) throw new ChessError("invalid-argument", `the line is not legal: ${error.message}`);
  return game;
}

type CourseLoader = (from: Game | undefined, depth?: number) => Promise<Course[]>;

export const openingToGame = ({ moves }: Opening): Game => Game.start().graft(moves);

/** A repertoire is read only this deep to be asked about its source. Each side then has a move. */
const GLANCE_PLIES = 2;

/** Of the openings that a name fits equally well, this takes the first that a repertoire has. */
async function chooseOpening(fits: readonly Opening[], load: CourseLoader): Promise<Opening> {
  if (fits.length === 1) return fits[0];
  const courses = await load(undefined, GLANCE_PLIES);
  const isPrepared = (opening: Opening): boolean => {
    const { position } = openingToGame(opening);
    return courses.some(({ repertoire }) => hasMovesInSource(repertoire, position));
  };
  return fits.find(isPrepared) ?? fits[0];
}

/** Reads each file once, since a pipe can be read no more often, and reports each fault once. */
async function makeCourseLoader(
  { repertoire: name, color, depth: wantedDepth, share, ...reading }: DrillScope,
  isStarters: boolean,
  onFault: OnFault,
): Promise<CourseLoader> {
  const reported = new Set<string>();
  const reportOnce: OnFault = (fault) => {
    if (!reported.has(describeFault(fault))) onFault(fault);
    reported.add(describeFault(fault));
  };
  const opened = name === undefined
    ? undefined
    : await openRepertoire(name, { ...reading, color }, reportOnce);
  return async (from, depth = wantedDepth) => {
    const part = { ...reading, color, depth, share, from };
    if (isStarters) return loadStarters(part, reportOnce);
    if (!opened) return loadRepertoires(undefined, part, reportOnce);
    const named = await readRepertoire(opened, part);
    if (!from) warnOfLeftOut(named, reportOnce);
    return [named];
  };
}

/** A position keeps its first lesson, which may be another game's, with another answer. */
function pickLessons(progress: DrillProgress, lessons: readonly Lesson[]): Course[] {
  const keyOf = ({ pgn }: { pgn: string }) => chapterToPuzzle(parsePgn(pgn)).game.position.key;
  const wanted = new Set(lessons.map(keyOf));
  const stored = withTables(progress, (tables) => tables.lessons());
  return lessonsToCourses(stored.filter((one) => wanted.has(keyOf(one))).map(({ pgn }) => pgn));
}

/** A message lists no more chapters than this. */
const MAX_LISTED_CHAPTERS = 12;

/** A number is tried first, then a whole name, and then a part of one. Only one chapter may fit. */
function chooseChapter(courses: readonly Course[], wanted: string): ChapterMark {
  const all = courses.flatMap((course) =>
    listChapters(course).map((chapter) => ({ course, ...chapter, key: searchable(chapter.title) }))
  );
  const key = searchable(wanted);
  const isNumber = /^\d+$/.test(wanted.trim());
  const fits = [
    all.filter(({ number }) => isNumber && number === Number(wanted)),
    all.filter((chapter) => chapterLabel(chapter) === wanted),
    all.filter((chapter) => key !== "" && chapter.key === key),
    all.filter((chapter) => key !== "" && !isNumber && chapter.key.includes(key)),
  ].find(({ length }) => length > 0);
  if (fits?.length === 1) return markChapter(fits[0].course, fits[0].number);
  if (all.length === 0) {
    throw new ChessError("invalid-argument", "only PGN has chapters, and a book has none");
  }
  const names = (fits ?? all).map(({ course, ...chapter }) =>
    `${courses.length > 1 ? `${course.name} ` : ""}${chapter.number} ${
      quote(chapterLabel(chapter))
    }`
  );
  const list = names.slice(0, MAX_LISTED_CHAPTERS).join(", ") +
    (names.length > MAX_LISTED_CHAPTERS ? `, and ${names.length - MAX_LISTED_CHAPTERS} more` : "");
  throw new ChessError(
    "invalid-argument",
    fits
      ? `${quote(wanted)} fits several chapters: ${list}; name the repertoire and the number`
      : `no chapter with moves is called ${quote(wanted)}; there are ${list}`,
  );
}

type ChosenCourses = Pick<PreparedDrill, "courses" | "isStarters" | "opening" | "chapter">;

/** @throws {ChessError} if there is no course */
export async function chooseCourses(
  scope: DrillScope,
  progress: DrillProgress,
  onFault: OnFault,
): Promise<ChosenCourses> {
  const chosen = await loadCourses(scope, progress, onFault);
  if (chosen.courses.length === 0) {
    throw new ChessError(
      "file-error",
      "no repertoire has moves that can be read: tabiya repertoire list says why",
    );
  }
  if (scope.chapter === undefined) return chosen;
  return { ...chosen, chapter: chooseChapter(chosen.courses, scope.chapter) };
}

/** Mistakes join the repertoires, unless one repertoire or one line was asked for. */
async function loadCourses(
  scope: DrillScope,
  progress: DrillProgress,
  onFault: OnFault,
): Promise<ChosenCourses> {
  const { repertoire: name, color } = scope;
  const readLessons = (): Course[] =>
    progress.lessons().filter(({ repertoire }) => !color || repertoire.color === color);
  if (scope.mistakes) {
    const courses = scope.lessons ? pickLessons(progress, scope.lessons) : readLessons();
    if (courses.length > 0) return { courses, isStarters: false };
    throw new RemediableError("invalid-data", "there are no mistakes", "add-cards");
  }
  const from = await findStart(scope);
  const isStarters = name === undefined &&
    !(await listRepertoires()).some((entry) => !color || entry.color === color);
  const load = await makeCourseLoader(scope, isStarters, onFault);
  if (scope.opening === undefined) {
    const lessons = name === undefined && !from ? readLessons() : [];
    return { courses: [...lessons, ...await load(from)], isStarters };
  }
  const fits = findOpenings(await loadOpenings(scope.openings, scope), scope.opening);
  const opening = await chooseOpening(fits, load);
  const courses = await load(openingToGame(opening)).catch((error) => {
    if (!(error instanceof ChessError) || error.code !== "invalid-data") throw error;
    throw restate(error, `${error.message}, ${formatOpeningLine(opening)}`);
  });
  return { courses, isStarters, opening };
}

/** The starters share moves with a removed repertoire, and must not bring those back as due. */
async function makeScheduleReader(
  progress: DrillProgress,
  isStarters: boolean,
): Promise<() => Schedule> {
  if (!isStarters) return () => progress.schedule();
  const isRemoved = await makeRemovalTest();
  return () => {
    const { cards, ...rest } = progress.schedule();
    const current = new Map(cards);
    for (const { id, source, lesson } of withTables(progress, (tables) => tables.cards())) {
      if (!lesson && isRemoved(source)) current.delete(id);
    }
    return { ...rest, cards: current };
  };
}

export async function loadDrillReplies(
  courses: readonly Course[],
  { book: name, encoding, language }: DrillScope,
  onFault: OnFault,
): Promise<DrillReplies> {
  using source = await openChosenBook(name, onFault, {
    reading: { encoding, language },
    onWait: warnOfWaits(onFault),
  });
  const book = await gatherDrillReplies(source, courses.map(({ repertoire }) => repertoire));
  const prefersBook = name !== undefined || (await readRememberedBook() ?? MASTERS) !== MASTERS;
  const bookDescription = source.name === MASTERS ? undefined : source.description;
  return { book, prefersBook, bookDescription };
}

export async function prepareDrill(scope: DrillScope, onFault: OnFault): Promise<PreparedDrill> {
  const openings = await loadOpenings(scope.openings, scope, onFault);
  const progress = await DrillProgress.open();
  try {
    const chosen = await chooseCourses(scope, progress, onFault);
    const readSchedule = await makeScheduleReader(progress, chosen.isStarters);
    const schedule = readSchedule();
    const seed = scope.seed ?? dayNumber(schedule.today);
    const replies = await loadDrillReplies(chosen.courses, scope, onFault);
    return { ...chosen, ...replies, progress, schedule, readSchedule, seed, openings };
  } catch (error) {
    progress.close();
    throw error;
  }
}

/** Engines count nodes differently, so an outside one is given time. */
const JUDGING_MS = 250;

/** The engine starts only when a try at a puzzle needs it, and is the caller's to close. */
export async function openJudge(): Promise<PuzzleSearch & { readonly engine: EngineHandle }> {
  const spec = await chooseEngine();
  const limits = spec.command === undefined ? { nodes: JUDGING_NODES } : { movetime: JUDGING_MS };
  return { engine: new EngineHandle(spec), limits };
}

/**
 * Has the progress file closed if a signal ends the program, a closed terminal's too. A signal that
 * is listened for cannot strike in the middle of a write.
 */
export function closeOnExit(progress: DrillProgress): Disposable {
  return { [Symbol.dispose]: onExit(() => progress.close(), ["SIGHUP", "SIGQUIT"]) };
}

/** Says what today's drill would hold, under a cap of so many new moves. */
export async function readAgenda(
  newMoves: number,
  onFault: OnFault,
): Promise<Agenda & { readonly registry: readonly RegistryEntry[] }> {
  using progress = await DrillProgress.open();
  const { courses, isStarters } = await loadCourses({}, progress, onFault);
  const readSchedule = await makeScheduleReader(progress, isStarters);
  return { ...makeAgenda(courses, readSchedule(), newMoves), registry: await listRepertoires() };
}
