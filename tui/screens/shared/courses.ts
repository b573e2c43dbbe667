// What the drill and the progress screen both do with courses: study a line, skip and resume.

import type { CourseFiles } from "../../../lib/app/course_files.ts";
import { cardToLine, type Course } from "../../../lib/drill/card.ts";
import { findPlace } from "../../../lib/drill/chapters.ts";
import type { Pause, PauseTarget } from "../../../lib/drill/pauses.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { RepertoireChapter } from "../../../lib/repertoire/occurrences.ts";
import { pausedText, resumedText } from "../../widgets/drill_text.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { type Action, type Change, type Destination, notice, withEffects } from "../screen.ts";

/** Leads to the line's position in its file. A line of a book or a mistake is studied by itself. */
export function lineToStudy(
  game: Game,
  course: Course | undefined,
  files: CourseFiles | undefined,
  chapter?: RepertoireChapter,
): Destination {
  const orientation = course?.repertoire.color;
  const [found, place] = course ? [files?.get(course.name), findPlace(course, game, chapter)] : [];
  if (!found || !place) return { screen: "study", game, orientation };
  return { screen: "study", file: found.file, reading: found.reading, place, orientation };
}

/** Saves a pause or a resuming. `name` is what the notice calls its target. */
export type SetPaused<State> = (
  target: PauseTarget,
  isPaused: boolean,
  name: string,
) => Change<State>;

export function announcePause<State>(
  { kind }: PauseTarget,
  isPaused: boolean,
  name: string,
): Change<State> {
  const text = isPaused
    ? `${pausedText(kind, name)} Ctrl-R takes that back.`
    : resumedText(kind, name);
  return withEffects(notice(text));
}

export function skipAction<State>(run: Change<State>): Action<State> {
  return { title: "Skip this move for good", key: "ctrl+x", label: "skip", run };
}

/** The pauses are listed only when they are asked for, and the latest comes first. */
export function resumeAction<State>(
  listPauses: (state: State) => readonly Pause[],
  setPaused: SetPaused<State>,
): Action<State> {
  const run: Change<State> = (state) => {
    const choices = listPauses(state).toReversed().map(({ course, target, name }) => ({
      // A long line is cut short, and its last move matters most.
      title: target.kind === "chapter" ? name : `${lastMoveText(cardToLine(target))}, in ${name}`,
      detail: `${target.kind === "move" ? "skipped move" : target.kind}, ${course.name}`,
      run: setPaused(target, false, name),
    }));
    if (choices.length > 0) return { state, effects: [{ kind: "menu", title: "Resume", choices }] };
    return { state, effects: [notice("Nothing is paused or skipped.")] };
  };
  return { title: "Resume what is paused or skipped…", key: "ctrl+r", label: "resume", run };
}
