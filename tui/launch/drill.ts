// The drill screen, with the user's repertoires and progress behind it.

import { MASTERS } from "../../lib/app/books.ts";
import { type CourseFiles, hasBeenEdited, locateCourses } from "../../lib/app/course_files.ts";
import {
  chooseCourses,
  type DrillReplies,
  type DrillScope,
  loadDrillReplies,
  openJudge,
  prepareDrill,
} from "../../lib/app/drill.ts";
import { ChessError } from "../../lib/core/error.ts";
import { ignoreFault, type OnFault } from "../../lib/core/fault.ts";
import type { Course } from "../../lib/drill/card.ts";
import type { DrillOptions } from "../../lib/drill/state.ts";
import { drillScreen } from "../screens/drill/screen.ts";
import type { DrillInput, DrillServices } from "../screens/drill/state.ts";
import type { AnyScreen, Destination } from "../screens/screen.ts";

/** Everything is read first, since there is nothing to show before the first question. */
export async function openDrill(
  scope: DrillScope,
  onFault: OnFault,
  options: Pick<DrillOptions, "mode" | "newMoves"> = {},
): Promise<AnyScreen> {
  const { progress, readSchedule, ...input } = await prepareDrill(scope, onFault);
  const judge = await openJudge();
  const services: DrillServices = {
    judge,
    schedule: readSchedule,
    record: (answers) => progress.record(answers),
    setPaused: (target, isPaused) => progress.setPaused(target, isPaused),
    close() {
      progress.close();
      return judge.engine.close();
    },
  };
  let { book } = scope;
  async function loadReplies(name: string, courses: readonly Course[]): Promise<DrillReplies> {
    const replies = await loadDrillReplies(courses, { book: name }, ignoreFault);
    book = name;
    return replies;
  }
  async function reload(files: CourseFiles): Promise<Partial<DrillInput> | undefined> {
    if (!hasBeenEdited(files)) return undefined;
    // The screen finds its chapter again, whatever that is called now.
    const { courses } = await chooseCourses({ ...scope, chapter: undefined }, progress, onFault);
    const replies = await loadDrillReplies(courses, { ...scope, book }, ignoreFault);
    return { ...replies, courses, files: await locateCourses(courses, scope) };
  }
  const files = await locateCourses(input.courses, scope);
  return drillScreen({ ...input, files, loadReplies, reload }, services, options);
}

/** Opens what another screen asks for. A line that no repertoire has is drilled as masters play it. */
export async function openDrillOn(
  destination: Extract<Destination, { screen: "drill" }>,
  onFault: OnFault,
): Promise<AnyScreen> {
  // What was picked out is asked now, whether or not it is due, and whatever was learned today.
  if ("lessons" in destination) {
    const scope = { mistakes: true, lessons: destination.lessons };
    return openDrill(scope, onFault, { mode: "lines", newMoves: Number.MAX_SAFE_INTEGER });
  }
  if (!("line" in destination)) {
    const { repertoire, chapter, mistakes: color } = destination;
    return openDrill(
      color ? { mistakes: true, color } : { repertoire, chapter: chapter?.toString() },
      onFault,
    );
  }
  const line = destination.line.mainline().map(({ san }) => san).join(" ");
  const scope = { line, lineLanguage: "en", color: destination.color } as const;
  try {
    return await openDrill(scope, onFault, { mode: "lines" });
  } catch (error) {
    if (!(error instanceof ChessError) || error.code !== "invalid-data") throw error;
    return openDrill({ ...scope, repertoire: MASTERS }, onFault, { mode: "lines" });
  }
}
