// The jobs on a learner's progress outside a drill: its report, its backups, and its mistake cards.

import { attempt, ChessError } from "../core/error.ts";
import { ignoreFault, type OnFault, RemediableError } from "../core/fault.ts";
import { counted } from "../core/format.ts";
import { opponentOf } from "../core/types.ts";
import { type Backup, BACKUP_FORMAT, makeBackup } from "../drill/backup.ts";
import { cardToLine, type Course } from "../drill/card.ts";
import { listWriters } from "../drill/chapters.ts";
import { makeStudyChapter, makeWorksheet } from "../drill/homework.ts";
import { type Lesson, type MistakeSummary, summarizeLesson } from "../drill/mistakes.ts";
import {
  hasLastMove,
  listPauses,
  type Pause,
  type PauseEntry,
  type PauseTarget,
} from "../drill/pauses.ts";
import { chapterToPuzzle } from "../drill/puzzle.ts";
import {
  makeProgressReport,
  type ProgressReport,
  type ReportLimits,
  type WeakLine,
} from "../drill/report.ts";
import type { Day } from "../drill/schedule.ts";
import type { Game } from "../game/game.ts";
import { isSameFile, statSize } from "../host/fs/paths.ts";
import { readTextFile } from "../host/fs/read.ts";
import {
  DrillProgress,
  readProgressRecords,
  withTables,
} from "../host/sqlite/progress/progress.ts";
import type { MergeCounts } from "../host/sqlite/progress/tables.ts";
import { listRepertoires, type RegistryEntry } from "../host/sqlite/registry.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import type { RepertoireChapter } from "../repertoire/occurrences.ts";
import { type CourseFiles, loadUnlistedCourses, locateCourses } from "./course_files.ts";
import { type Input, readInputText } from "./inputs.ts";
import { loadOpenings } from "./openings.ts";
import { namesFormat, type Output, writeOutput } from "./outputs.ts";
import { makeRemovalTest } from "./repertoires/removed.ts";
import { loadRepertoires, readRegistered } from "./repertoires/resolve.ts";

async function readProgress(
  progress: DrillProgress,
  onFault: OnFault,
  limits?: ReportLimits,
): Promise<{ report: ProgressReport; courses: Course[]; log: readonly PauseEntry[] }> {
  // A branch that was set aside is for a repertoire's check to tell of.
  const read = await loadRepertoires(undefined, {}, (fault) => fault.isWarning || onFault(fault));
  const unreadable: RegistryEntry[] = [];
  for (const entry of await listRepertoires()) {
    // One that has no moves yet is missing too, but can be read.
    const isMissing = read.every(({ name }) => name !== entry.name);
    if (isMissing && !await readRegistered(entry, {}, ignoreFault)) unreadable.push(entry);
  }
  const records = readProgressRecords(progress, new Date());
  const listed = [...read, ...progress.lessons()];
  const unlisted = await loadUnlistedCourses(records.pauses, listed);
  const others = { unlisted, unreadable, isRemoved: await makeRemovalTest() };
  const report = makeProgressReport(records, listed, await loadOpenings(), others, limits);
  return { report, courses: [...listed, ...unlisted], log: records.pauses };
}

export async function reportProgress(onFault: OnFault): Promise<ProgressReport> {
  using progress = await DrillProgress.open();
  return (await readProgress(progress, onFault)).report;
}

/** A move that keeps being missed. */
export interface WeakMove extends WeakLine {
  /** It stands after the move. */
  readonly game: Game;
  /** The course and the chapter are missing if the file cannot be read. */
  readonly course?: Course;
  readonly chapter?: RepertoireChapter;
}

/** A report that looks further, with what a screen needs to lead on from it. */
export interface ProgressOverview extends ProgressReport {
  readonly weakest: readonly WeakMove[];
  /** How many answers were given on each day that has any. */
  readonly activity: ReadonlyMap<Day, number>;
  readonly pauses: readonly Pause[];
  readonly files: CourseFiles;
}

const OVERVIEW_LIMITS: ReportLimits = { days: 28, weakest: 50 };

export async function surveyProgress(onFault: OnFault): Promise<ProgressOverview> {
  using progress = await DrillProgress.open();
  const { report, courses: read, log } = await readProgress(progress, onFault, OVERVIEW_LIMITS);
  const lines = report.weakest.map((weak) => {
    const game = cardToLine(weak);
    return { ...weak, game, color: opponentOf(game.position.turn) };
  });
  const courses = [...read, ...await loadUnlistedCourses(lines, read)];
  const weakest = lines.map((weak): WeakMove => {
    const { game, color, source } = weak;
    const having = courses.filter((one) =>
      one.repertoire.color === color && hasLastMove(one, game)
    );
    const course = having.find(({ name }) => name === source) ?? having.at(0);
    const chapter = course && listWriters(course, game.back()!.position, game.node!.san).at(0);
    return { ...weak, course, chapter };
  });
  return {
    ...report,
    weakest,
    activity: withTables(progress, (tables) => tables.countAnswersByDay()),
    pauses: courses.flatMap((course) => listPauses(course, log)),
    files: await locateCourses(courses),
  };
}

/** Says why a file must not give way to a backup: it is one that has more. */
async function findObjection(
  path: string,
  { cards, pauses }: Backup,
): Promise<string | undefined> {
  if (!statSize(path)) return undefined;
  const { parseBackup } = await import("../drill/parse_backup.ts");
  const text = await readTextFile(path).catch(() => undefined);
  if (text !== undefined && !text.includes(BACKUP_FORMAT)) return undefined;
  const held = text === undefined ? undefined : attempt(() => parseBackup(text));
  if (!held || held instanceof ChessError) {
    return "it cannot be read, and may be a backup with other answers";
  }
  const known = new Map(cards.map(({ id, log }) => [id, new Set(log.map(({ at }) => at))]));
  const times = new Set(pauses.map(({ at }) => at));
  const lacking = Object.entries({
    answer: held.cards.flatMap(({ id, log }) => log.filter(({ at }) => !known.get(id)?.has(at))),
    card: held.cards.filter(({ id }) => !known.has(id)),
    pause: held.pauses.filter(({ at }) => !times.has(at)),
  }).find(([, entries]) => entries.length > 0);
  if (!lacking) return undefined;
  const count = counted(lacking[1].length, lacking[0]);
  return `it holds ${count} that your progress lacks, which tabiya progress import would add`;
}

function refuseToReplaceProgress({ path }: Output, progress: DrillProgress): void {
  if (path === undefined || !isSameFile(path, progress.path)) return;
  throw new ChessError("invalid-argument", `${path} is the progress itself: name another file`);
}

/** A backup never replaces one that holds answers which it lacks. */
export async function exportProgress(output: Output): Promise<void> {
  using progress = await DrillProgress.open();
  refuseToReplaceProgress(output, progress);
  const backup = withTables(progress, (tables) => tables.backup());
  const objection = output.path && await findObjection(output.path, backup);
  await writeOutput(output, [makeBackup(backup)], {
    format: "json",
    isEmpty: backup.cards.length + backup.pauses.length === 0,
    objection,
  });
}

/** Adds what a backup has and the progress lacks, and says how much that is. */
export async function importProgress(
  input: Input,
  onFault?: OnFault,
): Promise<MergeCounts> {
  const { parseBackup } = await import("../drill/parse_backup.ts");
  const text = await readInputText(input, { onFault });
  const backup = attempt(() => parseBackup(text));
  if (backup instanceof ChessError) {
    throw new ChessError("invalid-data", `${input.name}: ${backup.message}; nothing was imported`);
  }
  using progress = await DrillProgress.open();
  return withTables(progress, (tables) => tables.merge(backup));
}

export async function setPaused(target: PauseTarget, isPaused: boolean): Promise<void> {
  using progress = await DrillProgress.open();
  progress.setPaused(target, isPaused);
}

/** Adds those whose position has no lesson yet, and says how many that is. */
export async function addMistakeCards(lessons: readonly Lesson[]): Promise<number> {
  using progress = await DrillProgress.open();
  return progress.addLessons(lessons);
}

export async function listMistakeCards(): Promise<MistakeSummary[]> {
  using progress = await DrillProgress.open();
  return withTables(progress, (tables) => tables.lessons()).map(summarizeLesson);
}

/** A Lichess study takes no more chapters than this. */
const MAX_STUDY_CHAPTERS = 64;

/** Writes the cards as a worksheet if the output is named as HTML, or else as PGN, and counts them. */
export async function exportMistakeCards(output: Output, onFault: OnFault): Promise<number> {
  using progress = await DrillProgress.open();
  refuseToReplaceProgress(output, progress);
  const exercises = withTables(progress, (tables) => tables.lessons())
    .map(({ number, pgn }) => ({ number, ...chapterToPuzzle(parsePgn(pgn)) }));
  if (exercises.length === 0) {
    throw new RemediableError("invalid-data", "there are no mistakes", "add-cards");
  }
  if (namesFormat(output, "html")) {
    await writeOutput(output, [makeWorksheet(exercises)], { format: "html" });
    return exercises.length;
  }
  await writeOutput(output, exercises.map(makeStudyChapter), { format: "pgn" });
  if (exercises.length > MAX_STUDY_CHAPTERS) {
    const message =
      `a Lichess study takes ${MAX_STUDY_CHAPTERS} chapters: tabiya pgn split divides them`;
    onFault({ message, isWarning: true });
  }
  return exercises.length;
}

/** Removes all the cards with these numbers or, if one is unknown, none. Their answers stay. */
export async function removeMistakeCards(
  numbers: readonly (number | "all")[],
): Promise<MistakeSummary[]> {
  using progress = await DrillProgress.open();
  return withTables(progress, (tables) => {
    const lessons = tables.lessons();
    const known = new Set(["all", ...lessons.map(({ number }) => number)]);
    const unknown = numbers.find((number) => !known.has(number));
    if (unknown) {
      const advice = "tabiya progress mistakes lists them; nothing was removed";
      throw new ChessError("invalid-argument", `no mistake has the number ${unknown}: ${advice}`);
    }
    const chosen = lessons.filter(({ number }) =>
      numbers.includes("all") || numbers.includes(number)
    );
    for (const { number } of chosen) tables.removeLesson(number);
    return chosen;
  }).map(summarizeLesson);
}
