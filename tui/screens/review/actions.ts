// The review screen's actions, which depend on whether a quiz or a side line is open. They include
// the two ways to keep a review: as an annotated game, and as cards for the drills.

import type { PgnFile } from "../../../lib/app/document.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { searchable } from "../../../lib/core/search_key.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import { findLessons } from "../../../lib/drill/find_lessons.ts";
import { listMistakes } from "../../../lib/drill/mistakes.ts";
import type { Game } from "../../../lib/game/game.ts";
import { gameTitle, knownValue } from "../../../lib/game/tags.ts";
import { describeMoveBriefly } from "../../../lib/review/report/game.ts";
import { moveLabel } from "../../../lib/review/report/move.ts";
import { focusReview } from "../../../lib/review/turning_point.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import {
  type Action,
  type Change,
  type Context,
  disabledIf,
  type Effect,
  notice,
  type Task,
  withEffects,
} from "../screen.ts";
import { flipAction, steppingActions, toggleFlipped } from "../shared/actions.ts";
import { rememberFile, startSave } from "../shared/save.ts";
import { goToGame, readRestTask, reviewAgain, reviewCacheKey } from "./games.ts";
import {
  currentStep,
  engineSideLines,
  goToPly,
  goToSlip,
  goToStep,
  goToTurningPoint,
  showSideLine,
  sideLineKey,
} from "./navigation.ts";
import { endQuiz, giveHint, giveUp, nextQuestion, startQuiz } from "./quiz.ts";
import {
  boardOrientation,
  countedSlips,
  gameInView,
  isAsking,
  moveInView,
  type ReviewState,
} from "./state.ts";

type Actions = Action<ReviewState>[];

const MAX_NAME_LENGTH = 40;

/** Returns the game with the review written into it, once there is a review. */
function annotatedGame({ services, steps: [game], review, reviews }: ReviewState): Game {
  // The services know a review that the game held only as they gave it, without a side.
  return review ? services.annotate(game, reviews.get(reviewCacheKey(game))!) : game;
}

/** Lists `White (Morphy, Paul)`, then Black, then both. */
function sideChoices({ steps: [{ tags }] }: ReviewState): { title: string; side?: Color }[] {
  const named = COLORS.map((side) => {
    const player = knownValue(tags[sideName(side)]);
    return { side, title: sideName(side) + (player ? ` (${player})` : "") };
  });
  return [...named, { title: "Both sides" }];
}

/** With `drillsNow`, the drill opens on the cards, whether they are new or not. */
const addMistakes =
  (color: Color | undefined, drillsNow: boolean): Change<ReviewState> => (state) => {
    const { services, steps: [game], review } = state;
    const run: Task<ReviewState>["run"] = async (send, signal) => {
      const lessons = await findLessons(game, review!, { ...services.judge, color, signal });
      const added = await services.addLessons(lessons);
      if (drillsNow && lessons.length > 0) {
        return send(withEffects({ kind: "open", destination: { screen: "drill", lessons } }));
      }
      const text = added > 0
        ? `Added ${counted(added, "card")} to your drills.`
        : lessons.length > 0
        ? "Your drills have these already."
        : "There is no mistake to add: a card needs one or two findable moves, in a game not lost.";
      send(withEffects(notice(text)));
    };
    return {
      state,
      effects: [notice("Making the cards…"), { kind: "task", run }],
    };
  };

const addToDrills = (drillsNow: boolean): Change<ReviewState> => (state, context) => {
  if (state.side) return addMistakes(state.side, drillsNow)(state, context);
  const choices = sideChoices(state).map(({ title, side }) => ({
    title,
    detail: counted(listMistakes(state.review!, side).length, "mistake"),
    run: addMistakes(side, drillsNow),
  }));
  return { state, effects: [{ kind: "menu", title: "Drill whose mistakes?", choices }] };
};

function reportSave({ settings }: Context, path: string, text: string): Effect<ReviewState>[] {
  return [notice(text), rememberFile(settings, path)];
}

/** A game that was only partly read must not take the place of the whole game in its file. */
const canReplaceGame = ({ file, isPartial }: ReviewState): boolean =>
  Boolean(file?.isInPlace) && !isPartial;

/** Puts the annotated game back in its file, and keeps any change made meanwhile to the others. */
async function replaceGame(before: ReviewState, file: PgnFile): Promise<Change<ReviewState>> {
  const { index } = before;
  const saved = await file.save([{ game: annotatedGame(before), index }], { resolution: "merge" });
  if (saved.kind !== "saved") {
    const message = `${file.name}: this game was changed meanwhile, so save it to another file`;
    throw new ChessError("file-error", message);
  }
  return (state, context) => {
    const effects = reportSave(context, file.path!, `Saved in ${file.path}`);
    // The user may have gone to another game meanwhile.
    if (state.file !== file || state.index !== index) return { state, effects };
    const after = {
      ...state,
      file: saved.file,
      games: saved.file.records,
      index: saved.indexOf(index)!,
    };
    return { state: after, effects: [readRestTask(after), ...effects] };
  };
}

function saveTo(typed: string): Change<ReviewState> {
  return startSave<ReviewState>(async (before) => {
    if (typed.trim() === "") throw new ChessError("file-error", "Nothing was saved: name a file.");
    const { services, file } = before;
    const path = services.resolvePath(typed.trim());
    if (file?.isAt(path) && canReplaceGame(before)) return replaceGame(before, file);
    await services.appendGame(path, annotatedGame(before));
    const text = `Saved as the last game of ${path}`;
    return (state, context) => ({ state, effects: reportSave(context, path, text) });
  });
}

const askSavePath: Change<ReviewState> = (state) => {
  const { file, steps: [{ tags }] } = state;
  const ownPath = canReplaceGame(state) ? file?.path : undefined;
  const name = searchable(gameTitle(tags)).slice(0, MAX_NAME_LENGTH).trim().replaceAll(" ", "-");
  const text = ownPath
    ? "In its own file only this game is replaced. Any other file has it added at the end."
    : "It is added at the end of the file, which is made if need be.";
  const initial = ownPath ?? `${name || "reviewed"}.pgn`;
  const title = "Save the annotated game";
  return { state, effects: [{ kind: "question", title, text, initial, onAnswer: saveTo }] };
};

const stepActions = (state: ReviewState): Actions => steppingActions(currentStep(state), goToStep);

function quizActions(state: ReviewState): Actions {
  const end: Actions = [{
    title: "Stop the questions",
    key: "escape",
    label: "stop",
    run: endQuiz,
  }];
  if (!isAsking(state)) {
    return [
      { title: "Next question", key: "enter", label: "next", run: nextQuestion },
      ...stepActions(state),
      ...end,
    ];
  }
  return [
    { title: "Hint", key: "ctrl+t", label: "hint", run: giveHint },
    { title: "Give up, and see the answer", key: "ctrl+g", label: "give up", run: giveUp },
    { title: "Skip to the next question", key: "ctrl+n", label: "skip", run: nextQuestion },
    ...end,
  ];
}

const chooseSlip: Change<ReviewState> = (state) => {
  const choices = countedSlips(state).map((move) => (
    { title: `${moveLabel(move)} ${describeMoveBriefly(move)}`, run: goToPly(move.ply) }
  ));
  return { state, effects: [{ kind: "menu", title: "Slips", choices }] };
};

function slipActions(state: ReviewState): Actions {
  const move = moveInView(state);
  const lines = (move ? engineSideLines(move) : []).map((line): Action<ReviewState> => ({
    title: `Step through the ${line.name === "Better" ? "better line" : "refutation"}`,
    ...sideLineKey(line.name),
    run: (state) => showSideLine(state, line),
  }));
  return [
    { title: "Previous slip", key: "up", label: "slips", run: goToSlip(-1) },
    { title: "Next slip", key: "down", label: "slips", run: goToSlip(1) },
    { title: "Next turning point", key: "tab", label: "key moves", run: goToTurningPoint(1) },
    { title: "Previous turning point", key: "shift+tab", run: goToTurningPoint(-1) },
    { title: "Find the better move", key: "enter", label: "retry", run: startQuiz },
    { title: "Drill the mistakes now…", key: "ctrl+e", label: "drill", run: addToDrills(true) },
    ...lines,
    { title: "List the slips…", run: chooseSlip },
  ];
}

const chooseSide: Change<ReviewState> = (state) => {
  const sides = sideChoices(state);
  const choices = sides.map(({ title, side }) => ({
    title,
    run: (state: ReviewState) => ({
      state: {
        ...state,
        side,
        review: state.review && focusReview(state.review, side),
        isFlipped: false,
      },
    }),
  }));
  const selected = sides.findIndex(({ side }) => side === state.side);
  return { state, effects: [{ kind: "menu", title: "Whose slips?", choices, selected }] };
};

function gameActions({ games, gameIndex, index }: ReviewState): Actions {
  const choose: Change<ReviewState> = (state) => (
    { state, effects: [gameIndex.menu(games, index, goToGame)] }
  );
  return disabledIf(
    games.length < 2,
    "There is only this game.",
    { title: "Choose a game…", key: "ctrl+o", label: "games", run: choose },
    { title: "Previous game", key: "pageup", run: goToGame(index - 1) },
    { title: "Next game", key: "pagedown", run: goToGame(index + 1) },
  );
}

const openInStudy: Change<ReviewState> = (state) => {
  const { line, ply } = state;
  const branch = annotatedGame(state).goTo([]).goTo(line?.from ?? ply);
  const game = branch.graft(line?.moves.slice(0, line.made) ?? []);
  return { state, effects: [{ kind: "open", destination: { screen: "study", game } }] };
};

const playOn: Change<ReviewState> = (state) => {
  const [game, side] = [gameInView(state), boardOrientation(state)];
  return { state, effects: [{ kind: "open", destination: { screen: "play", game, side } }] };
};

const SAVE_ACTIONS: Actions = [
  { title: "Save the annotated game…", key: "ctrl+s", label: "save", run: askSavePath },
  {
    title: "Add the mistakes to your drills…",
    key: "ctrl+k",
    label: "to drills",
    run: addToDrills(false),
  },
];

function availableActions(state: ReviewState): Actions {
  const { quiz, line, review, ply } = state;
  const back: Actions = [{
    title: "Back to the game",
    key: "escape",
    label: "game",
    run: goToPly(ply),
  }];
  const onceReviewed = (actions: Actions): Actions =>
    disabledIf(!review, "The review is not ready.", ...actions);
  return [
    ...quiz
      ? [
        ...quizActions(state),
        ...disabledIf(
          true,
          "Stop the questions first.",
          ...slipActions(state).filter(({ key }) => key !== "enter"),
        ),
      ]
      : [...stepActions(state), ...onceReviewed(slipActions(state)), ...line ? back : []],
    ...gameActions(state),
    ...onceReviewed(SAVE_ACTIONS),
    { title: "Study this position", key: "ctrl+d", label: "study", run: openInStudy },
    { title: "Play on from here", key: "ctrl+p", label: "play on", run: playOn },
    flipAction<ReviewState>(toggleFlipped),
    { title: "Choose a side: whose slips count…", key: "ctrl+w", label: "side", run: chooseSide },
    { title: "Review again with the engine", key: "ctrl+r", run: reviewAgain },
  ];
}

/** A paste can replace the game while a menu of these actions is open. They then do nothing. */
export function actions(listed: ReviewState): Actions {
  return availableActions(listed).map((action) => ({
    ...action,
    run: (state, context) => state.steps === listed.steps ? action.run(state, context) : { state },
  }));
}
