// "Find the better move": the slips of a game, put as questions.

import type { Move } from "../../../lib/core/types.ts";
import {
  canBeRetried,
  isAccepted,
  judgeRetry,
  type RetryResult,
} from "../../../lib/review/retry.ts";
import type { ReviewedMove } from "../../../lib/review/types.ts";
import { type Change, notice, type Step, type Task } from "../screen.ts";
import { clearEntry } from "../shared/move_entry.ts";
import { SEARCH_KEY } from "./games.ts";
import { engineSideLines, goToPly, showSideLine } from "./navigation.ts";
import { countedSlips, moveInView, type Quiz, type ReviewState } from "./state.ts";

/** The first hint names the piece, and the second its square. */
const MAX_HINTS = 2;

export const currentSlip = ({ slips, index }: Quiz): ReviewedMove => slips[index];

/**
 * Chooses the mistakes and blunders or, if there are none, the inaccuracies. The slip in view comes
 * first.
 */
export function quizSlips(state: ReviewState): ReviewedMove[] {
  const all = countedSlips(state).filter(canBeRetried);
  const serious = all.filter(({ mark }) => mark !== "?!");
  const chosen = serious.length > 0 ? serious : all;
  const current = moveInView(state);
  if (!current || !canBeRetried(current)) return chosen;
  const later = chosen.filter(({ ply }) => ply > current.ply);
  return [current, ...later, ...chosen.filter(({ ply }) => ply < current.ply)];
}

function askQuestion(
  state: ReviewState,
  slips: Quiz["slips"],
  index: number,
  found: number,
): Step<ReviewState> {
  const quiz: Quiz = { slips, index, found, stage: "asking", hints: 0 };
  return {
    state: {
      ...state,
      quiz,
      ply: currentSlip(quiz).ply - 1,
      line: undefined,
      entry: clearEntry(state.entry),
    },
    effects: [{ kind: "cancel", key: SEARCH_KEY }],
  };
}

export const startQuiz: Change<ReviewState> = (state) => {
  const slips = quizSlips(state);
  if (slips.length > 0) return askQuestion(state, slips, 0, 0);
  return { state, effects: [notice("There is no slip to mend here.")] };
};

/** An unsolved question leaves the board before its slip, so as not to give the answer away. */
export const endQuiz: Change<ReviewState> = (state, context) => {
  const quiz = state.quiz!;
  const isKnown = quiz.stage === "found" || quiz.stage === "shown";
  return goToPly(currentSlip(quiz).ply - Number(!isKnown))(state, context);
};

export const nextQuestion: Change<ReviewState> = (before, context) => {
  const { slips, index, found } = before.quiz!;
  if (index + 1 < slips.length) return askQuestion(before, slips, index + 1, found);
  const { state, effects = [] } = endQuiz(before, context);
  const text = `You found ${found} of ${slips.length} at the first try. ` +
    "Ctrl-K adds the mistakes to your drills.";
  return { state, effects: [...effects, notice(text)] };
};

export const giveUp: Change<ReviewState> = (state) => {
  const quiz = state.quiz!;
  return showSideLine(
    { ...state, quiz: { ...quiz, stage: "shown" } },
    engineSideLines(currentSlip(quiz))[0],
  );
};

export const giveHint: Change<ReviewState> = (state, context) => {
  const quiz = state.quiz!;
  if (quiz.hints === MAX_HINTS) return giveUp(state, context);
  return { state: { ...state, quiz: { ...quiz, hints: quiz.hints + 1 } } };
};

const applyVerdict = (retry: RetryResult): Change<ReviewState> => (state) => {
  const quiz = state.quiz!;
  if (!isAccepted(retry)) return { state: { ...state, quiz: { ...quiz, stage: "asking", retry } } };
  const found = quiz.found + Number(!quiz.retry && quiz.hints === 0);
  const line = { ...engineSideLines(currentSlip(quiz))[0], moves: retry.line };
  return showSideLine({ ...state, quiz: { ...quiz, stage: "found", retry, found } }, line);
};

/** A second try takes the place of one that is still being judged. */
export const tryMove = (move: Move): Change<ReviewState> => (state) => {
  const { steps, ply, services, quiz } = state;
  const judgeTask: Task<ReviewState> = {
    kind: "task",
    key: SEARCH_KEY,
    async run(send, signal) {
      try {
        const options = { ...services.judge, signal };
        send(applyVerdict(await judgeRetry(steps[ply], currentSlip(quiz!), move, options)));
      } catch (error) {
        send((state) => ({ state: withoutJudging(state) }));
        throw error;
      }
    },
  };
  return { state: { ...state, quiz: { ...quiz!, stage: "judging" } }, effects: [judgeTask] };
};

/** Reopens the question after its search was cut off. */
export function withoutJudging(state: ReviewState): ReviewState {
  const { quiz } = state;
  return quiz?.stage === "judging" ? { ...state, quiz: { ...quiz, stage: "asking" } } : state;
}
