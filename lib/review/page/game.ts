// One game's part of the page, and its line in the table of contents.

import { sideName } from "../../core/types.ts";
import type { DiagramSheet } from "../../diagram/sheet.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle } from "../../game/tags.ts";
import { COLORS } from "../../rules/names.ts";
import { formatScore } from "../chances.ts";
import {
  briefly,
  conclusion,
  fineMoves,
  knownDate,
  occasion,
  openingFamily,
  openingNote,
  otherSlips,
  percent,
  remark,
  slipsHeading,
} from "../narration.ts";
import { accuracyTable, movePairs } from "../tables.ts";
import type { Review, ReviewedMove } from "../verdict.ts";
import { chancesFigure } from "./graph.ts";
import { type Content, type Html, markup } from "./html.ts";
import { figureTable, label, marked, markList, titled, unbroken } from "./parts.ts";
import { turningPointCard } from "./turning_point.ts";

export const titleOf = (game: Game): string => gameTitle(game.tags) || "Game";

const resultOf = ({ result }: Game): string => result.replaceAll("1/2", "½").replace("*", "");

function scoresheet(moves: readonly ReviewedMove[]): Html {
  const cell = (move: ReviewedMove | undefined, side: number): Html =>
    move
      ? markup`<span>${marked(move.mark, move.san + (move.mark ?? ""))}</span><i>${
        formatScore(move.after)
      }</i>`
      : markup`<span>${side === 0 && "…"}</span><i></i>`;
  const rows = movePairs(moves).map(([number, pair]) =>
    markup`<li><i>${number}.</i>${pair.map(cell)}</li>`
  );
  return markup`<ol class="moves">${rows}</ol>`;
}

function brief(move: ReviewedMove): Html {
  return markup`<p class="brief">${label(move)} ${unbroken(briefly(move))}</p>`;
}

function findings(sheet: DiagramSheet, game: Game, review: Review, id: string): Content {
  const { sides, moves, turningPoints, turningPoint } = review;
  // A column for each side, as a phone has no room for one for each figure.
  const table = accuracyTable(review);
  const [head, ...rows] = table[0].map((_, column) => table.map((row) => row[column]));
  const marks = COLORS.map((color) =>
    sides[color] && markup`<p>${sideName(color)}: ${markList(sides[color].marks)}</p>`
  );
  const cards = turningPoints.map((move, index) => {
    const decided = move.ply === turningPoint?.ply;
    return turningPointCard(sheet, game, id, { move, rank: index + 1, decided });
  });
  return [
    chancesFigure(review, id),
    figureTable(head, [rows]),
    marks,
    titled("Turning points", cards),
    titled(slipsHeading(review), otherSlips(review).map(brief)),
    titled("Well played", fineMoves(review).map(brief)),
    titled("Moves", [scoresheet(moves)]),
  ];
}

export function gameArticle(sheet: DiagramSheet, game: Game, review: Review, id: string): Html {
  const { lead, move } = conclusion(review);
  const facts = [occasion(game, titleOf(game)), openingNote(review)].filter(Boolean);
  return markup`<article id="${id}">
    <h2><bdi>${titleOf(game)}</bdi> <span class="result">${resultOf(game)}</span></h2>
    ${facts.map((fact) => markup`<p class="quiet">${fact}</p>`)}
    <p class="verdict">${lead}${move && [" ", label(move), " ", unbroken(remark(move))]}</p>
    ${review.moves.length > 0 && findings(sheet, game, review, id)}</article>\n`;
}

export function contentsEntry(game: Game, review: Review, id: string): Html {
  const { sides } = review;
  const accuracy = COLORS.map((color) => sides[color] ? percent(sides[color].accuracy) : "–");
  const facts = [
    knownDate(game.tags),
    openingFamily(review),
    review.moves.length > 0 && `accuracy ${accuracy.join(" and ")}`,
  ];
  return markup`<li><a href="#${id}"><bdi>${titleOf(game)}</bdi></a>
    <span class="result">${resultOf(game)}</span>
    <span class="quiet">${facts.filter(Boolean).join(" · ")}</span></li>\n`;
}
