// Moving about in a review: through the game, from slip to slip, and along side lines, whose moves
// were not played.

import { clamp } from "../../../lib/core/numbers.ts";
import type { Move } from "../../../lib/core/types.ts";
import { searchBestLine } from "../../../lib/review/retry.ts";
import { seenBy } from "../../../lib/review/scoring.ts";
import type { ReviewedMove } from "../../../lib/review/types.ts";
import { lineToSan } from "../../../lib/rules/position.ts";
import { type Change, notice, type Step, type Task } from "../screen.ts";
import { clearEntry } from "../shared/move_entry.ts";
import { SEARCH_KEY } from "./games.ts";
import { countedSlips, gameInView, type ReviewState, type SideLine } from "./state.ts";

export const OWN_LINE = "Your line";

export const goToPly = (ply: number): Change<ReviewState> => (state) => ({
  state: {
    ...state,
    ply: clamp(ply, 0, state.steps.length - 1),
    line: undefined,
    quiz: undefined,
    entry: clearEntry(state.entry),
  },
  effects: [{ kind: "cancel", key: SEARCH_KEY }],
});

function scoreTask(state: ReviewState): Task<ReviewState> {
  const game = gameInView(state);
  return {
    kind: "task",
    key: SEARCH_KEY,
    async run(send, signal) {
      const best = await searchBestLine(game, { ...state.services.judge, signal });
      const score = seenBy(game.position.turn, best.score);
      send((state) => ({ state: { ...state, line: state.line && { ...state.line, score } } }));
    },
  };
}

/** The engine's lines have scores from the review. The user's own is searched at each move. */
export function showSideLine(before: ReviewState, line: SideLine): Step<ReviewState> {
  const isOwn = line.name === OWN_LINE;
  const entry = clearEntry(before.entry);
  const state = { ...before, entry, line: isOwn ? { ...line, score: undefined } : line };
  return { state, effects: [isOwn ? scoreTask(state) : { kind: "cancel", key: SEARCH_KEY }] };
}

/** Counts the moves made along the side line or, without one, along the game. */
export const currentStep = ({ line, ply }: ReviewState): number => line?.made ?? ply;

/** Stepping back out of a side line returns to the game, except in a quiz. */
export const goToStep = (step: number): Change<ReviewState> => (state, context) => {
  const { line, ply, quiz } = state;
  if (!line) return goToPly(step)(state, context);
  const made = clamp(step, 0, line.moves.length);
  return made === 0 && !quiz
    ? goToPly(ply)(state, context)
    : showSideLine(state, { ...line, made });
};

export function engineSideLines(
  { ply, before, after, better, refutation }: ReviewedMove,
): SideLine[] {
  return [
    { name: "Better", from: ply - 1, moves: better ?? [], made: 1, score: before },
    { name: "Refutation", from: ply, moves: refutation ?? [], made: 1, score: after },
  ].filter(({ moves }) => moves.length > 0);
}

export const sideLineKey = (name: string) =>
  ({ key: name === "Better" ? "ctrl+t" : "ctrl+x", label: name.toLowerCase() }) as const;

/** Follows the game if these are its next moves, and otherwise extends the user's own line. */
export const playMoves = (moves: readonly Move[]): Change<ReviewState> => (state, context) => {
  const { line, ply, steps } = state;
  const sans = lineToSan(gameInView(state).position, moves);
  const isGame = !line && sans.every((san, index) => san === steps[ply + index + 1]?.node?.san);
  if (isGame) return goToPly(ply + sans.length)(state, context);
  const all = [...line?.moves.slice(0, line.made) ?? [], ...sans];
  return showSideLine(state, {
    name: OWN_LINE,
    from: line?.from ?? ply,
    moves: all,
    made: all.length,
  });
};

export const goToSlip = (direction: 1 | -1): Change<ReviewState> => (state, context) => {
  const ahead = countedSlips(state).filter(({ ply }) => direction * (ply - state.ply) > 0);
  const slip = ahead.at(direction > 0 ? 0 : -1);
  if (slip) return goToPly(slip.ply)(state, context);
  const text = `There is no ${direction > 0 ? "later" : "earlier"} slip.`;
  return { state, effects: [notice(text)] };
};

/** Cycles through the turning points in the order of their rank. */
export const goToTurningPoint = (direction: 1 | -1): Change<ReviewState> => (state, context) => {
  const points = state.review?.turningPoints ?? [];
  if (points.length === 0) {
    const text = "There is no turning point. The arrows up and down find any smaller slips.";
    return { state, effects: [notice(text)] };
  }
  const current = points.findIndex(({ ply }) => ply === state.ply);
  const next = current < 0 ? Math.min(direction, 0) : (current + direction) % points.length;
  return goToPly(points.at(next)!.ply)(state, context);
};
