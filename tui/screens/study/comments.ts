// The panel under the board: the current move's comments, and what went wrong.

import { fillHeight, spread, wrap } from "../../terminal/layout.ts";
import type { Line, Span, Style } from "../../terminal/style.ts";
import { lastMoveText, paragraphsOf } from "../../widgets/notes.ts";
import type { StudyState } from "./state.ts";

const RULE: Span = { text: "─", style: { dim: true } };
const PROBLEM: Style = { fg: "red" };

function textLines({ chapter: { game, fault }, refusal }: StudyState, width: number): Line[] {
  const lines = (text: string, style?: Style): Line[] =>
    wrap(text, width).map((row) => [{ text: row, style }]);
  if (refusal) return lines(refusal, PROBLEM);
  const { node } = game;
  const comments = node ? [...node.commentsBefore, ...node.comments] : game.root.comments;
  // Told where a reader arrives and where the moves run out; between, comments need the room.
  const faultLines = fault && (!node || node.children.length === 0) ? lines(fault, PROBLEM) : [];
  return [...faultLines, ...paragraphsOf(comments).flatMap((text) => lines(text))];
}

/** A rule that names the move, and one page of text. */
export function commentPanel(state: StudyState, width: number, height: number): Line[] {
  const lines = textLines(state, width);
  const pageRows = height - 1;
  const pages = Math.max(1, Math.ceil(lines.length / pageRows));
  const page = state.commentPage % pages;
  const label = { text: ` ${lastMoveText(state.chapter.game) ?? "Start"} `, style: { bold: true } };
  const paging = pages > 1 ? [{ text: ` ${page + 1}/${pages}, Tab for more ` }, RULE] : [];
  const heading = spread([RULE, label], paging, width, RULE);
  return [heading, ...fillHeight(lines.slice(page * pageRows), pageRows)];
}
