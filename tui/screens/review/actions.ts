import { briefly } from "../../../lib/review/narration.ts";
import { moveLabel } from "../../../lib/review/wording.ts";
import { type Action, type Change, doing } from "../screen.ts";
import { gamesMenu } from "../shared/games_menu.ts";
import { steppingActions } from "../shared/stepping.ts";
import { reviewAgain, turningTo } from "./games.ts";
import { addToDrills, annotated, save, sideChoices } from "./keeping.ts";
import {
  goingTo,
  lineKey,
  placeOf,
  showing,
  sideLinesOf,
  steppingTo,
  toSlip,
  toTurningPoint,
} from "./moving.ts";
import { endQuiz, giveUp, hint, nextQuestion, startQuiz } from "./quiz.ts";
import { gameInView, isAsking, moveInView, type ReviewState, slipsOf } from "./state.ts";

type Actions = Action<ReviewState>[];

const steps = (state: ReviewState): Actions => steppingActions(placeOf(state), steppingTo);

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
      ...steps(state),
      ...end,
    ];
  }
  return [
    { title: "Hint", key: "ctrl+t", label: "hint", run: hint },
    { title: "Give up, and see the answer", key: "ctrl+g", label: "give up", run: giveUp },
    { title: "Skip to the next question", key: "ctrl+n", label: "skip", run: nextQuestion },
    ...end,
  ];
}

const chooseSlip: Change<ReviewState> = (state) => {
  const choices = slipsOf(state).map((move) => (
    { title: `${moveLabel(move)} ${briefly(move)}`, run: goingTo(move.ply) }
  ));
  return { state, effects: [{ kind: "menu", title: "Slips", choices }] };
};

function slipActions(state: ReviewState): Actions {
  const move = moveInView(state);
  const lines = (move ? sideLinesOf(move) : []).map((line): Action<ReviewState> => ({
    title: `Step through the ${line.name === "Better" ? "better line" : "refutation"}`,
    ...lineKey(line.name),
    run: (state) => showing(state, line),
  }));
  return [
    { title: "Previous slip", key: "up", label: "slips", run: toSlip(-1) },
    { title: "Next slip", key: "down", label: "slips", run: toSlip(1) },
    { title: "Next turning point", key: "tab", label: "key moves", run: toTurningPoint(1) },
    { title: "Previous turning point", key: "shift+tab", run: toTurningPoint(-1) },
    { title: "Find the better move", key: "enter", label: "retry", run: startQuiz },
    ...lines,
    { title: "List the slips…", run: chooseSlip },
  ];
}

const chooseSide: Change<ReviewState> = (state) => {
  const sides = sideChoices(state);
  const choices = sides.map(({ title, side }) => ({
    title,
    run: (state: ReviewState) => ({ state: { ...state, side, isFlipped: false } }),
  }));
  const selected = sides.findIndex(({ side }) => side === state.side);
  return { state, effects: [{ kind: "menu", title: "Whose slips?", choices, selected }] };
};

function gameActions({ shelf: { games }, index }: ReviewState): Actions {
  const choose: Change<ReviewState> = (state) => (
    { state, effects: [gamesMenu(games, index, turningTo)] }
  );
  return games.length < 2 ? [] : [
    { title: "Choose a game…", key: "ctrl+o", label: "games", run: choose },
    { title: "Previous game", key: "pageup", run: turningTo(index - 1) },
    { title: "Next game", key: "pagedown", run: turningTo(index + 1) },
  ];
}

const study: Change<ReviewState> = (state, context) => {
  const { line, ply } = state;
  const branch = annotated(state).goTo([]).goTo(line?.from ?? ply);
  const game = branch.graft(line?.moves.slice(0, line.made) ?? []);
  return doing<ReviewState>({ kind: "open", destination: { screen: "study", game } })(
    state,
    context,
  );
};

const playOn: Change<ReviewState> = (state) => (
  { state, effects: [{ kind: "open", destination: { screen: "play", game: gameInView(state) } }] }
);

const flip: Change<ReviewState> = (state) => ({ state: { ...state, isFlipped: !state.isFlipped } });

const KEEPING: Actions = [
  { title: "Save the annotated game…", key: "ctrl+s", label: "save", run: save },
  {
    title: "Add the mistakes to your drills…",
    key: "ctrl+k",
    label: "to drills",
    run: addToDrills,
  },
];

function actionsNow(state: ReviewState): Actions {
  const { quiz, line, review, ply } = state;
  const back: Actions = [{
    title: "Back to the game",
    key: "escape",
    label: "game",
    run: goingTo(ply),
  }];
  return [
    ...quiz
      ? quizActions(state)
      : [...steps(state), ...review ? slipActions(state) : [], ...line ? back : []],
    ...gameActions(state),
    ...review ? KEEPING : [],
    { title: "Study this position", key: "ctrl+d", label: "study", run: study },
    { title: "Play on from here", key: "ctrl+p", label: "play on", run: playOn },
    { title: "Flip the board", key: "ctrl+f", label: "flip", run: flip },
    { title: "Choose a side: whose slips count…", key: "ctrl+w", label: "side", run: chooseSide },
    { title: "Review again with the engine", key: "ctrl+r", run: reviewAgain },
  ];
}

/** A paste can replace the game while a list of these is open. They then do nothing. */
export function actions(listed: ReviewState): Actions {
  return actionsNow(listed).map((action) => ({
    ...action,
    run: (state, context) => state.steps === listed.steps ? action.run(state, context) : { state },
  }));
}
