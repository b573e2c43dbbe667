// One game's article on the page, with its graph, turning points and moves, and its line in the
// table of contents.

import { type Color, type Move, sideName } from "../../../core/types.ts";
import type { DiagramSheet } from "../../../diagram/svg.ts";
import type { Arrow, Brush } from "../../../game/comment.ts";
import type { Game } from "../../../game/game.ts";
import { attachGlyphs } from "../../../game/glyphs.ts";
import { gameTitle } from "../../../game/tags.ts";
import { COLORS } from "../../../rules/names.ts";
import type { Position } from "../../../rules/position.ts";
import { listMainlineSteps } from "../../assemble.ts";
import { formatScore } from "../../scoring.ts";
import type { Review, ReviewedMove } from "../../types.ts";
import {
  accuracyTable,
  describeMoveBriefly,
  describeOccasion,
  describeOpening,
  describeReviewedMove,
  describeSideLines,
  describeSwing,
  describeTurn,
  formatWholePercent,
  knownDate,
  movePairs,
  namedLines,
  numberedMoves,
  openingFamily,
  otherSlips,
  praisedMoves,
  sideLineSlips,
  slipsHeading,
  summarizeGame,
  viewpoint,
} from "../game.ts";
import { moveLabel } from "../move.ts";
import { Html, type HtmlContent, markup } from "./markup.ts";
import {
  addNoBreakSpaces,
  htmlTable,
  MARK_CLASSES,
  markedLabel,
  markedText,
  markList,
  titledSection,
  turningPointAnchor,
} from "./parts.ts";
import { placementOf, steppableLine, steppableMove } from "./stepping.ts";

const MOST_NUMBERS = 10;

const chancesToY = (chances: number): string => (100 - chances).toFixed(1);

/**
 * Draws the winning chances of a game that has moves. Each turning point shows its rank, and links
 * to its board. Coordinates are percentages, so that the graph stretches to any width while its
 * letters and dots keep their size.
 */
function chancesFigure({ moves, turningPoints }: Review, id: string): Html {
  const moveToX = ({ ply }: ReviewedMove): string => `${(100 * ply / moves.length).toFixed(2)}%`;
  const series = [moves[0].chances - moves[0].shift, ...moves.map(({ chances }) => chances)];
  const curve = series.map((chances, ply) => `${ply} ${chancesToY(chances)}`).join(" ");

  const dot = (move: ReviewedMove, radius: number): Html =>
    markup`<circle class="${move.mark && MARK_CLASSES[move.mark]}" cx="${moveToX(move)}" cy="${
      chancesToY(move.chances)
    }%" r="${radius}"><title>${moveLabel(move)} ${describeReviewedMove(move)}</title></circle>`;
  const ranked = turningPoints.map((move, index) =>
    markup`<a href="#${turningPointAnchor(id, move)}">${dot(move, 10)}<text class="rank" x="${
      moveToX(move)
    }" y="${chancesToY(move.chances)}%" dy="4">${index + 1}</text></a>`
  );
  const numbers = numberedMoves(moves, MOST_NUMBERS).map((move) =>
    markup`<text x="${moveToX(move)}" y="100%" dy="22">${move.number}</text>`
  );

  return markup`<figure class="chances"><svg role="group" aria-label="Winning chances, move by move">
    <svg viewBox="0 0 ${moves.length} 100" preserveAspectRatio="none">
    <path class="black" d="M0 0H${moves.length}V100H0z"/>
    <path class="white" d="M0 100L${curve}V100z"/></svg>
    <line x2="100%" y1="50%" y2="50%"/>
    ${numbers}${moves.filter(({ mark }) => mark).map((move) => dot(move, 4))}${ranked.toReversed()}
    </svg><figcaption>Winning chances by move: the light part is White's.</figcaption></figure>`;
}

const BRUSHES = { Played: "red", Better: "green", Refutation: "blue" } as const;

function arrow(color: Brush, move: Move | null | undefined): Arrow[] {
  return move ? [{ color, from: move.from, to: move.to }] : [];
}

function firstMove(position: Position, [san]: readonly string[] = []): Move | undefined {
  return san !== undefined && position.isLegal(san) ? position.parseMove(san) : undefined;
}

function diagram(sheet: DiagramSheet, after: Game, move: ReviewedMove, orientation: Color): Html {
  const { position } = after.back()!;
  const arrows = [
    ...arrow(BRUSHES.Refutation, firstMove(after.position, move.refutation)),
    ...arrow(BRUSHES.Better, firstMove(position, move.better)),
    ...arrow(BRUSHES.Played, after.node?.move),
  ];
  return new Html(sheet.draw(position, { orientation, arrows }));
}

/** The refutation goes on from the move that was played, so the two are stepped through as one. */
function lineEntries(after: Game, move: ReviewedMove): Html[] {
  const entry = (name: keyof typeof BRUSHES, moves: HtmlContent): Html =>
    markup`<dt class="${BRUSHES[name]}">${name}</dt><dd>${moves}</dd>`;
  const lines = namedLines(move).map(({ name, sans }) =>
    entry(
      name,
      name === "Better" ? steppableLine(after.back()!, sans, name) : steppableLine(after, sans, ""),
    )
  );
  return [entry("Played", steppableMove(after, addNoBreakSpaces(moveLabel(move)))), ...lines];
}

/** Shows the position in which a turning point was played, with arrows and lines. */
function turningPointCard(sheet: DiagramSheet, after: Game, review: Review, id: string): Html {
  const rank = review.turningPoints.findIndex(({ ply }) => ply === after.ply) + 1;
  const move = review.turningPoints[rank - 1];
  const [side, turn] = [viewpoint(review, move), describeTurn(review, move)];
  return markup`<section class="turn" id="${turningPointAnchor(id, move)}" data-side="${side}">
    <figure>${diagram(sheet, after, move, side)}</figure><div>
    <h4><span class="rank ${move.mark && MARK_CLASSES[move.mark]}">${rank}</span>
    ${markedLabel(move)} ${addNoBreakSpaces(describeReviewedMove(move))}</h4>
    <p class="quiet">${turn && markup`<strong>${turn}</strong> `}${describeSwing(move)}</p>
    <dl>${lineEntries(after, move)}</dl></div></section>\n`;
}

export const articleTitle = (game: Game): string => gameTitle(game.tags) || "Game";

const formatResult = ({ result }: Game): string => result.replaceAll("1/2", "½").replace("*", "");

/** The board beside the moves shows only where it can be stepped through. */
function scoresheet(sheet: DiagramSheet, steps: readonly Game[], review: Review): Html {
  const { moves, pupil: orientation = "white" } = review;
  const label = ({ mark, san, glyphs }: ReviewedMove): HtmlContent =>
    markedText(mark, attachGlyphs(san + (mark ?? ""), glyphs));
  const cell = (move: ReviewedMove | undefined, side: number): Html =>
    move
      ? markup`<span>${steppableMove(steps[move.ply], label(move))}</span><i>${
        formatScore(move.after)
      }</i>`
      : markup`<span>${side === 0 && "…"}</span><i></i>`;
  const rows = movePairs(moves).map(([number, pair]) =>
    markup`<li><i>${number}.</i>${pair.map(cell)}</li>`
  );
  const start = placementOf(steps[0]);
  const board = new Html(sheet.drawEmpty(orientation));
  return markup`<section class="replay" data-side="${orientation}" data-start="${start}">
    <figure>${board}</figure><ol class="moves">${rows}</ol></section>`;
}

function briefParagraph(move: ReviewedMove): Html {
  return markup`<p class="brief">${markedLabel(move)} ${
    addNoBreakSpaces(describeMoveBriefly(move))
  }</p>`;
}

function sideLineEntries(review: Review): HtmlContent[] {
  const count = describeSideLines(review);
  const entries = sideLineSlips(review).map(({ line, slips }) =>
    markup`<p class="quiet side-line">${addNoBreakSpaces(line)}</p>${slips.map(briefParagraph)}`
  );
  return count ? [markup`<p>${count}</p>`, ...entries] : [];
}

function gameDetails(sheet: DiagramSheet, game: Game, review: Review, id: string): HtmlContent {
  const { sides, turningPoints } = review;
  const steps = listMainlineSteps(game);
  // The table is turned to have a column for each side, as a phone has no room for one per figure.
  const table = accuracyTable(review);
  const [head, ...rows] = table[0].map((_, column) => table.map((row) => row[column]));
  const marks = COLORS.map((color) =>
    sides[color] && markup`<p>${sideName(color)}: ${markList(sides[color].marks)}</p>`
  );
  const cards = turningPoints.map(({ ply }) => turningPointCard(sheet, steps[ply], review, id));
  return [
    chancesFigure(review, id),
    htmlTable(head, [rows]),
    marks,
    titledSection("Turning points", cards),
    titledSection(slipsHeading(review), otherSlips(review).map(briefParagraph)),
    titledSection("Well played", praisedMoves(review).map(briefParagraph)),
    titledSection("Moves", [scoresheet(sheet, steps, review)]),
    titledSection("Side lines", sideLineEntries(review)),
  ];
}

export function gameArticle(sheet: DiagramSheet, game: Game, review: Review, id: string): Html {
  const { lead, move } = summarizeGame(review);
  const facts = [describeOccasion(game, articleTitle(game)), describeOpening(review)].filter(
    Boolean,
  );
  return markup`<article id="${id}">
    <h2><bdi>${articleTitle(game)}</bdi> <span class="result">${formatResult(game)}</span></h2>
    ${facts.map((fact) => markup`<p class="quiet">${fact}</p>`)}
    <p class="verdict">${lead}${
    move && [" ", markedLabel(move), " ", addNoBreakSpaces(describeReviewedMove(move))]
  }</p>
    ${review.moves.length > 0 && gameDetails(sheet, game, review, id)}</article>\n`;
}

export function contentsEntry(game: Game, review: Review, id: string): Html {
  const { sides } = review;
  const accuracy = COLORS.map((color) =>
    sides[color] ? formatWholePercent(sides[color].accuracy) : "–"
  );
  const facts = [
    knownDate(game.tags),
    openingFamily(review),
    review.moves.length > 0 && `accuracy ${accuracy.join(" and ")}`,
  ];
  return markup`<li><a href="#${id}"><bdi>${articleTitle(game)}</bdi></a>
    <span class="result">${formatResult(game)}</span>
    <span class="quiet">${facts.filter(Boolean).join(" · ")}</span></li>\n`;
}
