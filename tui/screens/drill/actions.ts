// The actions of the drill screen.

import { quote } from "../../../lib/core/error.ts";
import { DRILL_MODES, type DrillMode } from "../../../lib/drill/state.ts";
import { repliesText } from "../../widgets/drill_text.ts";
import {
  type Action,
  type Change,
  type Context,
  disabledIf,
  problem,
  withEffects,
} from "../screen.ts";
import { dailyCap } from "../settings.ts";
import { flipAction, toggleFlipped } from "../shared/actions.ts";
import { askRating } from "../shared/books.ts";
import { lineToStudy } from "../shared/courses.ts";
import { PAUSING_ACTIONS } from "./pausing.ts";
import { type DrillState, gameInView, isFinished } from "./state.ts";
import { advanceDrill, restartDrill, saveAnswersTask } from "./steps.ts";
import { leaveDrill } from "./summary.ts";
import { boardOrientation, lookBack, update } from "./update.ts";

export const MODES: Readonly<Record<DrillMode, { title: string; detail: string }>> = {
  due: { title: "What is due", detail: "your other moves are played for you" },
  lines: { title: "Whole lines", detail: "every move, from the first" },
  cram: { title: "Cram", detail: "everything, and leaves the schedule alone" },
};

const pressKey = (key: "enter" | "up" | "down"): Change<DrillState> => (state, context) =>
  update(state, { kind: "key", key }, context) ?? { state };

const setDailyCap = (answer: string): Change<DrillState> => (state, context) => {
  if (!/^\d{1,6}$/.test(answer.trim())) {
    const text = `${quote(answer)} is no number of moves, so the cap is as it was.`;
    return { state, effects: [problem(text)] };
  }
  const newMoves = Number(answer);
  const { effects = [] } = restartDrill({ newMoves })(state, context);
  return { state, effects: [{ kind: "settings", changes: { newMoves } }, ...effects] };
};

/** A source is remembered only once it has opened. */
const setBook = (name: string): Change<DrillState> => (state) => {
  async function run(send: (change: Change<DrillState>) => void): Promise<void> {
    const replies = await state.input.loadReplies?.(name, state.input.courses);
    send((before, context) => {
      const state = { ...before, input: { ...before.input, ...replies } };
      const { effects = [] } = restartDrill({})(state, context);
      return { state, effects: [{ kind: "settings", changes: { book: name } }, ...effects] };
    });
  }
  return { state, effects: [{ kind: "task", key: "book", run }] };
};

function bookAction({ input }: DrillState): Action<DrillState> {
  const choices = [
    { title: "Club players…", run: askRating("Club players", "club", setBook) },
    { title: "Masters", run: setBook("masters") },
    { title: "My own opponents", run: setBook("mine") },
  ];
  const text = repliesText(input.bookDescription ?? "Master games");
  const run = withEffects<DrillState>({ kind: "menu", title: "Opponents play as", text, choices });
  return { title: "What opponents play…", run };
}

function settingActions({ mode }: DrillState, { settings }: Context): Action<DrillState>[] {
  const choices = DRILL_MODES.map((mode) => ({ ...MODES[mode], run: restartDrill({ mode }) }));
  return [{
    title: "Mode: what is due, whole lines or cram…",
    run: withEffects({ kind: "menu", title: "Mode", choices, selected: DRILL_MODES.indexOf(mode) }),
  }, {
    title: "Daily cap on new moves…",
    run: withEffects({
      kind: "question",
      title: "New moves a day",
      text: `It is ${dailyCap(settings)} now. With 0 there are only reviews.`,
      onAnswer: setDailyCap,
    }),
  }];
}

const nextCommentPage: Change<DrillState> = (state) => ({
  state: { ...state, commentPage: state.commentPage + 1 },
});

function lineActions({ drill, pliesBack }: DrillState): Action<DrillState>[] {
  const goBack = (plies: number): Change<DrillState> => (state) => lookBack(state, plies);
  const hint: Change<DrillState> = (state) => advanceDrill(state, state.drill.hint());
  return [
    ...disabledIf(drill.status !== "asking", "No move is being asked.", {
      title: "Hint",
      key: "ctrl+t",
      label: "hint",
      run: hint,
    }),
    ...disabledIf<DrillState>(drill.status === "asking", "Play your move first.", {
      title: "Go on",
      key: "enter",
      label: "go on",
      run: (state) => advanceDrill(state, state.drill.next()),
    }),
    { title: "Look a move back", key: "left", label: "look back", run: goBack(pliesBack + 1) },
    { title: "Look a move on", key: "right", label: "look back", run: goBack(pliesBack - 1) },
    { title: "Read on in a long comment", key: "pagedown", run: nextCommentPage },
    { title: "Look at the line's start", key: "home", run: goBack(Infinity) },
    { title: "Return to the line's end", key: "end", run: goBack(0) },
  ];
}

const SUMMARY_ACTIONS: readonly Action<DrillState>[] = [
  { title: "Previous choice", key: "up", label: "choose", run: pressKey("up") },
  { title: "Next choice", key: "down", label: "choose", run: pressKey("down") },
  { title: "Take the choice", key: "enter", label: "go on", run: pressKey("enter") },
];

const studyPosition: Change<DrillState> = (state) => {
  const { drill, lines, input } = state;
  const name = lines.at(-1)?.course.name;
  const course = drill.course ??
    input.courses.find((course) => course.name === name && !course.puzzles) ?? input.courses[0];
  const destination = lineToStudy(gameInView(state), course, input.files, drill.chapter);
  return { state, effects: [{ kind: "open", destination }] };
};

const playFromHere: Change<DrillState> = (state) => {
  const [game, side] = [gameInView(state), boardOrientation(state)];
  return { state, effects: [{ kind: "open", destination: { screen: "play", game, side } }] };
};

export function actions(state: DrillState, context: Context): Action<DrillState>[] {
  const saveActions: Action<DrillState>[] = [
    {
      title: "Save the answers",
      key: "ctrl+s",
      label: "save",
      run: withEffects(saveAnswersTask(state.log)),
    },
    { title: "Leave", key: "escape", label: "leave", run: leaveDrill },
  ];
  return [
    ...state.saveError ? saveActions : [],
    ...isFinished(state) ? SUMMARY_ACTIONS : lineActions(state),
    {
      title: "Study this position, or mend its chapter",
      key: "ctrl+d",
      label: "study",
      run: studyPosition,
    },
    { title: "Play from here", key: "ctrl+p", run: playFromHere },
    flipAction<DrillState>(toggleFlipped),
    ...settingActions(state, context),
    bookAction(state),
    ...PAUSING_ACTIONS,
    {
      title: "Progress: a calendar, and the weakest moves",
      run: withEffects({ kind: "open", destination: { screen: "progress" } }),
    },
  ];
}
