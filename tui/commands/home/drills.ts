// The home screen's view of the drills. It is loaded after the first frame.

import { addRepertoire, removeRepertoire } from "../../../lib/app/repertoires/edit.ts";
import type { Color } from "../../../lib/core/types.ts";
import { makeAgenda } from "../../../lib/drill/report.ts";
import { DrillProgress } from "../../../lib/host/sqlite/progress/progress.ts";
import { listRepertoires } from "../../../lib/host/sqlite/registry.ts";
import type { HomeAgenda } from "../../screens/home/state.ts";
import { chosenCourses } from "../drill/courses.ts";
import { reportFault } from "../shared/repertoires.ts";

const PGN = /^starter:|\.pgn(?:\.gz|\.zst)?$/i;

export async function agenda(newMoves: number): Promise<HomeAgenda> {
  using progress = await DrillProgress.open();
  const remembered = await listRepertoires();
  const courses = await chosenCourses(undefined, {}, progress);
  return {
    ...makeAgenda(courses, progress.schedule(), newMoves),
    remembered: remembered.map(({ name, source }) => ({
      name,
      file: PGN.test(source) ? source : undefined,
    })),
  };
}

export async function remember(file: string, color: Color): Promise<string> {
  return (await addRepertoire(file, { color }, reportFault)).entry.name;
}

export async function forget(name: string): Promise<void> {
  await removeRepertoire(name);
}
