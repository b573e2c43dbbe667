// What is said of the place on the board: the whole game at its start, and after that the last move.

import { sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { stepsOf } from "../../../lib/review/findings.ts";
import { withoutOurNotes } from "../../../lib/review/notes/strip.ts";
import { formatScore } from "../../../lib/review/chances.ts";
import { conclusion, openingNote, percent, remark, swing } from "../../../lib/review/narration.ts";
import type { Review, ReviewedMove } from "../../../lib/review/verdict.ts";
import { MARK_NAMES } from "../../../lib/review/wording.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { lastMoveText, paragraphsOf } from "../../widgets/notes.ts";
import { labelOf, paragraph } from "../../widgets/review/text.ts";
import { buttonLines } from "../shared/buttons.ts";
import { heading } from "../shared/scene.ts";
import { sideLineRows } from "./line_view.ts";
import { lineKey, OWN_LINE, sideLinesOf } from "./moving.ts";
import { questionsOf } from "./quiz.ts";
import { moveInView, type ReviewState } from "./state.ts";

function overview(state: ReviewState, review: Review, width: number): Line[] {
  const { lead, move } = conclusion(review);
  return [
    heading("The game", width),
    ...paragraph([{ text: lead }, ...move ? [labelOf(move)] : []], width),
    ...questionsOf(state).length > 0
      ? buttonLines([{ key: "enter", label: "find the better moves" }], width)
      : [],
    ...paragraph([{ text: openingNote(review), style: DIM }], width),
  ];
}

function titleOf({ ply, mark }: ReviewedMove, { turningPoints, turningPoint }: Review): string {
  const rank = turningPoints.findIndex((point) => point.ply === ply) + 1;
  if (rank === 0) return mark ? MARK_NAMES[mark] : "This move";
  return ply === turningPoint?.ply ? "The deciding move" : `Turning point ${rank}`;
}

function markedLines(state: ReviewState, move: ReviewedMove, area: Viewport): Line[] {
  const { columns: width } = area;
  const said = paragraph([labelOf(move), { text: remark(move) }], width);
  const lines = sideLinesOf(move);
  const chances = paragraph([{ text: swing(move), style: DIM }], width);
  // The lines come before the figures, which the graph shows too.
  const room = area.rows - said.length;
  const figures = room - chances.length >= 2 * lines.length ? chances : [];
  const rows = Math.max(1, Math.floor((room - figures.length) / lines.length));
  return [
    ...said,
    ...figures,
    ...lines.flatMap((line) => sideLineRows(state, line, { ...area, rows })),
  ];
}

function plainLines(move: ReviewedMove, { leftTheory }: Review, width: number): Line[] {
  const isMate = "mate" in move.after && move.after.mate === 0;
  const text = isMate
    ? `${sideName(move.color)} mates.`
    : `White's chances: ${percent(move.chances)}.`;
  const theory = move.ply === leftTheory?.ply ? "This leaves theory." : "";
  return paragraph([{ ...labelOf(move), style: BOLD }, { text }, { text: theory }], width);
}

/** An annotated game's comments repeat the review, and only the others are wanted. */
const bareGames = new WeakMap<Game, Game[]>();

export function commentsInView({ steps, ply, line }: ReviewState): readonly string[] {
  if (line) return [];
  if (!bareGames.has(steps[0])) bareGames.set(steps[0], stepsOf(withoutOurNotes(steps[0])));
  const { node, root } = bareGames.get(steps[0])![ply];
  return (node ?? root).comments;
}

function reviewedLines(state: ReviewState, area: Viewport): Line[] {
  const { review, line, steps, ply } = state;
  const { columns: width } = area;
  const below = { ...area, rows: area.rows - 1 };
  if (line?.name === OWN_LINE) {
    const score = line.score ? formatScore(line.score) : "…";
    return [heading("Not played", width, score), ...sideLineRows(state, line, below)];
  }
  if (!review) {
    const advice = paragraph(
      [{ text: "Meanwhile the arrows step through the game.", style: DIM }],
      width,
    );
    return [heading(lastMoveText(steps[ply]) ?? "The game", width), ...advice];
  }
  const move = moveInView(state);
  if (!move) return overview(state, review, width);
  return [
    heading(titleOf(move, review), width, formatScore(move.after)),
    ...move.mark ? markedLines(state, move, below) : plainLines(move, review, width),
  ];
}

export function verdictLines(state: ReviewState, area: Viewport): Line[] {
  const comments = paragraphsOf(commentsInView(state))
    .flatMap((text) => paragraph([{ text, style: { italic: true } }], area.columns));
  const said = [...reviewedLines(state, area), ...comments];
  const move = state.line ? undefined : moveInView(state);
  const keys = (move ? sideLinesOf(move) : []).map(({ name }) => lineKey(name));
  const buttons = [[], ...buttonLines(keys, area.columns)];
  return said.length + buttons.length < area.rows ? [...said, ...buttons] : said;
}
