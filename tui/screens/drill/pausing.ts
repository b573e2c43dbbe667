// The actions that choose what is drilled: one chapter alone, pausing, skipping and resuming.

import type { Course } from "../../../lib/drill/card.ts";
import {
  chapterLabel,
  type ChapterMark,
  listChapters,
  markChapter,
} from "../../../lib/drill/chapters.ts";
import {
  chapterToTarget,
  hasLastMove,
  lineToTarget,
  listPauses,
  type PauseTarget,
} from "../../../lib/drill/pauses.ts";
import type { Game } from "../../../lib/game/game.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import {
  type Action,
  type Change,
  type Choice,
  notice,
  type Task,
  withEffects,
} from "../screen.ts";
import { announcePause, resumeAction, skipAction } from "../shared/courses.ts";
import type { DrillState } from "./state.ts";
import { restartDrill, reviseDrill } from "./steps.ts";

type DrillChange = Change<DrillState>;

/** The drill changes only once the pause is on the disk. */
function setPaused(target: PauseTarget, isPaused: boolean, name: string): DrillChange {
  return (state) => {
    const { log, input, courses: [{ chapter: drilled }] } = state;
    // A chapter that was chosen would go on being drilled.
    const isDrilled = target.kind === "chapter" && target.source === input.chapter?.source &&
      target.number === drilled;
    const chapter = isPaused && isDrilled ? undefined : input.chapter;
    const run: Task<DrillState>["run"] = (send) => {
      log.setPaused(target, isPaused);
      send(reviseDrill({ schedule: log.schedule(), chapter }));
      send(announcePause(target, isPaused, name));
    };
    return { state, effects: [{ kind: "task", run }] };
  };
}

const pause = (target: PauseTarget, name: string): DrillChange => setPaused(target, true, name);

function showMenu(
  title: string,
  choices: readonly Choice<DrillState>[],
  ifEmpty: string,
  selected = 0,
): DrillChange {
  return withEffects(
    choices.length > 0 ? { kind: "menu", title, choices, selected } : notice(ifEmpty),
  );
}

interface ChapterRow {
  readonly course: Course;
  readonly number: number;
  readonly name: string;
  readonly isPaused: boolean;
  readonly isCurrent: boolean;
}

function listChapterRows({ input: { courses, schedule }, drill }: DrillState): ChapterRow[] {
  return courses.flatMap((course) => {
    const paused = new Set(listPauses(course, schedule.pauses).map(({ key }) => key));
    return listChapters(course).map((chapter) => ({
      course,
      number: chapter.number,
      name: chapterLabel(chapter),
      isPaused: paused.has(chapter.number),
      isCurrent: course.repertoire === drill.course?.repertoire &&
        chapter.number === drill.chapter?.number,
    }));
  });
}

function chapterChoice(
  { course, number, name, isPaused }: ChapterRow,
  run: DrillChange,
): Choice<DrillState> {
  return {
    title: name,
    detail: `${isPaused ? "paused  " : ""}${course.name} ${number}`,
    run,
  };
}

const NO_CHAPTERS = "Only a repertoire in PGN has chapters.";

const drillChapter = (mark: () => ChapterMark | undefined): DrillChange => (state, context) =>
  restartDrill({})({ ...state, input: { ...state.input, chapter: mark() } }, context);

const chooseChapter: DrillChange = (state, context) => {
  const rows = listChapterRows(state);
  const whole = state.input.chapter
    ? [{ title: "All chapters", run: drillChapter(() => undefined) }]
    : [];
  const choices = rows.map((row) =>
    chapterChoice(row, drillChapter(() => markChapter(row.course, row.number)))
  );
  const selected = whole.length > 0 ? 0 : rows.findIndex(({ isCurrent }) => isCurrent);
  return showMenu("Drill one chapter", [...whole, ...choices], NO_CHAPTERS, selected)(
    state,
    context,
  );
};

const pauseChapter: DrillChange = (state, context) => {
  const all = listChapterRows(state);
  const rows = all.filter(({ isPaused }) => !isPaused);
  const choices = rows.map((row) =>
    chapterChoice(
      row,
      (state, context) => pause(chapterToTarget(row.course, row.number), row.name)(state, context),
    )
  );
  const ifEmpty = all.length > 0 ? "Every chapter is paused." : NO_CHAPTERS;
  const selected = rows.findIndex(({ isCurrent }) => isCurrent);
  return showMenu("Pause a chapter", choices, ifEmpty, selected)(state, context);
};

/** Offers each move of the line, the latest first, and selects the last one at which it branched. */
const pauseLine: DrillChange = (state, context) => {
  const { course, game } = state.drill;
  const lines: Game[] = [];
  for (let line = game; line?.node && !course!.puzzles; line = line.back()) {
    if (hasLastMove(course!, line)) lines.push(line);
  }
  const isBranch = (line: Game): boolean =>
    course!.repertoire.at(line.back()!.position)!.moves.length > 1;
  const choices = lines.map((line) => ({
    title: `From ${lastMoveText(line)} on`,
    detail: state.input.openings.identify(line)?.name,
    run: pause(lineToTarget("line", course!, line), `from ${lastMoveText(line)}`),
  }));
  const ifEmpty = "There is no line of a repertoire on the board.";
  return showMenu("Pause this line", choices, ifEmpty, lines.findIndex(isBranch))(state, context);
};

/** Skips the move that is asked for or, at the end of a line, the learner's last one. */
const skipMove: DrillChange = (state, context) => {
  const { course, game, solution } = state.drill;
  let line = solution ?? game;
  // After a puzzle, the line has gone on beyond its card.
  const isCard = (one: Game): boolean =>
    one.position.turn !== course!.repertoire.color && hasLastMove(course!, one);
  while (line?.node && !isCard(line)) line = line.back();
  if (!line?.node) {
    return withEffects<DrillState>(notice("There is no move of yours to skip."))(
      state,
      context,
    );
  }
  return pause(lineToTarget("move", course!, line), lastMoveText(line)!)(state, context);
};

export const PAUSING_ACTIONS: readonly Action<DrillState>[] = [
  { title: "Drill one chapter…", key: "ctrl+o", label: "chapters", run: chooseChapter },
  { title: "Pause a chapter…", key: "ctrl+n", label: "pause", run: pauseChapter },
  { title: "Pause this line…", key: "delete", run: pauseLine },
  skipAction(skipMove),
  resumeAction(
    ({ input: { courses, schedule } }) =>
      courses.flatMap((course) => listPauses(course, schedule.pauses)),
    setPaused,
  ),
];
