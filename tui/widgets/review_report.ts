// A game's review, as a page to read. The summary comes last, to be on screen when the output ends.

import { sideName } from "../../lib/core/types.ts";
import type { Game } from "../../lib/game/game.ts";
import {
  conclusion,
  fineMoves,
  occasion,
  openingNote,
  otherSlips,
  remark,
  slipsHeading,
} from "../../lib/review/narration.ts";
import { accuracyTable } from "../../lib/review/tables.ts";
import type { Review } from "../../lib/review/verdict.ts";
import { COLORS } from "../../lib/rules/names.ts";
import { BOLD, type ColorDepth, DIM, type Line } from "../terminal/style.ts";
import { chancesGraph } from "./chances_graph.ts";
import { briefLines, turningPointLines } from "./review/moments.ts";
import { scoresheet } from "./review/scoresheet.ts";
import { clipped, labelOf, markSpans, paragraph, section, table } from "./review/text.ts";

/** What a report tells. */
interface Reviewed {
  readonly title: string;
  readonly game: Game;
  readonly review: Review;
}

function header({ title, game, review }: Reviewed, width: number): Line[] {
  const result = game.result === "*" ? "" : game.result;
  return [
    ...paragraph([{ text: title || "Game", style: BOLD }, { text: result }], width),
    ...paragraph([{ text: occasion(game, title), style: DIM }], width),
    ...paragraph([{ text: openingNote(review) }], width),
  ];
}

function markLines({ sides }: Review, width: number): Line[] {
  return COLORS.flatMap((color) => {
    const side = sides[color];
    if (!side) return [];
    const counts = markSpans(side.marks);
    const lead = [{ text: `${sideName(color)}: ` }];
    return paragraph(counts.length > 0 ? counts : [{ text: "no slips" }], width, lead);
  });
}

function conclusionLines(review: Review, width: number): Line[] {
  const { lead, move } = conclusion(review);
  const sentence = move ? [labelOf(move), { text: remark(move) }] : [];
  return paragraph([{ text: lead, style: BOLD }, ...sentence], width);
}

function summary(review: Review, width: number): Line[] {
  return [
    ...chancesGraph(review, { width }),
    [],
    ...table(accuracyTable(review), width),
    [],
    ...markLines(review, width),
    [],
    ...conclusionLines(review, width),
  ];
}

/** No line is wider than `width`. */
export function reportLines(reviewed: Reviewed, depth: ColorDepth, width: number): Line[] {
  const { title, game, review } = reviewed;
  const body = review.moves.length === 0 ? [[], ...conclusionLines(review, width)] : [
    ...section("Moves", scoresheet(review.moves, width), width),
    ...section("Well played", briefLines(fineMoves(review), width), width),
    ...section("Turning points", turningPointLines(game, review, depth, width), width),
    ...section(slipsHeading(review), briefLines(otherSlips(review), width), width),
    ...section(title ? `Summary of ${title}` : "Summary", summary(review, width), width),
  ];
  return clipped([...header(reviewed, width), ...body], width);
}
