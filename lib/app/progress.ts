// The jobs on a learner's progress outside a drill: its report, its backups, and its mistake cards.

import { attempt, ChessError } from "../core/error.ts";
import { ignoreFault, type OnFault, RemediableError } from "../core/fault.ts";
import { counted } from "../core/format.ts";
import { type Backup, BACKUP_FORMAT, makeBackup } from "../drill/backup.ts";
import { makeStudyChapter, makeWorksheet } from "../drill/homework.ts";
import { type Lesson, type MistakeSummary, summarizeLesson } from "../drill/mistakes.ts";
import { chapterToPuzzle } from "../drill/puzzle.ts";
import { makeProgressReport, type ProgressReport } from "../drill/report.ts";
import { isSameFile, statSize } from "../host/fs/paths.ts";
import { readTextFile } from "../host/fs/read.ts";
import {
  DrillProgress,
  readProgressRecords,
  withTables,
} from "../host/sqlite/progress/progress.ts";
import { listRepertoires, type RegistryEntry } from "../host/sqlite/registry.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { type Input, readInputText } from "./inputs.ts";
import { loadOpenings } from "./openings.ts";
import { namesFormat, type Output, writeOutput } from "./outputs.ts";
import { loadUnlistedCourses } from "./pauses.ts";
import { makeRemovalTest } from "./repertoires/removed.ts";
import { loadRepertoires, readRegistered } from "./repertoires/resolve.ts";

export async function reportProgress(onFault: OnFault): Promise<ProgressReport> {
  using progress = await DrillProgress.open();
  // A branch that was set aside is for a repertoire's check to tell of.
  const read = await loadRepertoires(undefined, {}, (fault) => fault.isWarning || onFault(fault));
  const unreadable: RegistryEntry[] = [];
  for (const entry of await listRepertoires()) {
    // One that has no moves yet is missing too, but can be read.
    const isMissing = read.every(({ name }) => name !== entry.name);
    if (isMissing && !await readRegistered(entry, {}, ignoreFault)) unreadable.push(entry);
  }
  const records = readProgressRecords(progress, new Date());
  return makeProgressReport(records, [...read, ...progress.lessons()], await loadOpenings(), {
    unlisted: await loadUnlistedCourses(records.pauses, read),
    unreadable,
    isRemoved: await makeRemovalTest(),
  });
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
): ReturnType<DrillProgress["import"]> {
  const { parseBackup } = await import("../drill/parse_backup.ts");
  const text = await readInputText(input, { onFault });
  const backup = attempt(() => parseBackup(text));
  if (backup instanceof ChessError) {
    throw new ChessError("invalid-data", `${input.name}: ${backup.message}; nothing was imported`);
  }
  using progress = await DrillProgress.open();
  return withTables(progress, (tables) => tables.merge(backup));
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
