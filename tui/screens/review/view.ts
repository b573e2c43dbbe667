import { withCommas } from "../../../lib/core/text.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import { knownValue } from "../../../lib/game/tags.ts";
import { winPercent } from "../../../lib/review/chances.ts";
import { percent } from "../../../lib/review/narration.ts";
import type { Frame } from "../../terminal/frame.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { drawingsOf } from "../../widgets/notes.ts";
import type { Context } from "../screen.ts";
import { type Scene, sceneFrame } from "../shared/scene.ts";
import { panelLines } from "./panel.ts";
import { quizMarks } from "./quiz_view.ts";
import { gameInView, isAsking, moveInView, orientationOf, type ReviewState } from "./state.ts";
import { commentsInView } from "./verdict_view.ts";

function chancesOf(state: ReviewState): number | undefined {
  const { line, review } = state;
  if (line?.score) return winPercent(line.score);
  const start = review?.moves[0]?.before;
  return moveInView(state)?.chances ?? (start && winPercent(start));
}

function marksOf(state: ReviewState): Scene["marks"] {
  const { quiz, line, steps, ply } = state;
  const { node, position } = gameInView(state);
  const lastMove = node?.move;
  if (quiz && isAsking(state)) return { lastMove, ...quizMarks(quiz, position) };
  const better = line ? undefined : moveInView(state)?.better?.[0];
  const bestMove = better ? steps[ply - 1].position.parseMove(better) : undefined;
  return { lastMove, bestMove, ...drawingsOf(commentsInView(state)) };
}

function playerOf(
  { steps: [{ tags }], review }: ReviewState,
  color: Color,
): { name: Line; clock: Line } {
  const name = knownValue(tags[sideName(color)]) || sideName(color);
  const accuracy = review?.sides[color]?.accuracy;
  return {
    name: [{ text: name, style: BOLD }],
    clock: accuracy === undefined
      ? []
      : [{ text: ` ${percent(accuracy)}`, style: BOLD }, { text: " accuracy", style: DIM }],
  };
}

function statusOf({ shelf: { games }, index, side, steps: [{ result }] }: ReviewState): Line {
  const parts = [
    side && `${sideName(side)}'s slips`,
    result !== "*" && result,
    games.length > 1 && `game ${withCommas(index + 1)} of ${withCommas(games.length)}`,
  ];
  return [{ text: ` ${parts.filter(Boolean).join("  ")}`, style: DIM }];
}

export function view(state: ReviewState, context: Context): Frame {
  const { review } = state;
  const opening = review?.opening && `  ${review.opening.eco} ${review.opening.name}`;
  return sceneFrame({
    title: [{ text: "Review", style: BOLD }, { text: opening ?? "" }],
    status: statusOf(state),
    position: gameInView(state).position,
    orientation: orientationOf(state),
    marks: marksOf(state),
    chances: chancesOf(state),
    players: (color) => playerOf(state, color),
    panel: (area) => panelLines(state, area),
    prompt: state.entry,
  }, context);
}
