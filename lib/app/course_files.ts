// The files behind a drill's courses: where they are, whether they have been edited, and reading
// those that are not remembered.

import { isStarter } from "../../data/starters.ts";
import { ChessError } from "../core/error.ts";
import { ignoreFault } from "../core/fault.ts";
import type { Color } from "../core/types.ts";
import type { Course } from "../drill/card.ts";
import { readFileVersion, statKind } from "../host/fs/paths.ts";
import { listRepertoires } from "../host/sqlite/registry.ts";
import type { ReadingOptions } from "./inputs.ts";
import { joinReading, loadRepertoires } from "./repertoires/resolve.ts";
import { isBundled } from "./repertoires/source.ts";

export interface CourseFile {
  /** A path, or a starter's name. */
  readonly file: string;
  readonly reading: ReadingOptions;
  /** It differs once the file has been saved. */
  readonly version: string;
}

/**
 * By the course's name. The mistakes have no file, and a pipe cannot be read again. The copy of a
 * Lichess study is left out too, since the next sync would undo any edit.
 */
export type CourseFiles = ReadonlyMap<string, CourseFile>;

export async function locateCourses(
  courses: readonly Course[],
  given: ReadingOptions = {},
): Promise<CourseFiles> {
  const registry = await listRepertoires();
  const files = new Map<string, CourseFile>();
  for (const { name, puzzles } of courses) {
    const entry = registry.find((entry) => entry.name === name);
    const file = entry?.source ?? name;
    if (puzzles || !(isStarter(file) || statKind(file) === "file")) continue;
    files.set(name, { file, reading: joinReading(given, entry), version: readFileVersion(file) });
  }
  return files;
}

export function hasBeenEdited(files: CourseFiles): boolean {
  return files.values().some(({ file, version }) => readFileVersion(file) !== version);
}

/**
 * Reads the starters and files that were drilled without being remembered. One that is among the
 * known courses, or can no longer be read, is left out.
 */
export async function loadUnlistedCourses(
  mentions: readonly { readonly source: string; readonly color: Color }[],
  known: readonly Course[],
): Promise<Course[]> {
  const courses: Course[] = [];
  const distinct = new Map(mentions.map((one) => [`${one.color} ${one.source}`, one]));
  for (const { source, color } of distinct.values()) {
    if (!isBundled(source) && statKind(source) !== "file") continue;
    const isKnown = ({ name, repertoire }: Course): boolean =>
      name === source && repertoire.color === color;
    if (known.some(isKnown)) continue;
    try {
      const [read] = await loadRepertoires(source, { color }, ignoreFault);
      // A file that has been remembered since has another name.
      if (read.name === source) courses.push(read);
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
    }
  }
  return courses;
}
