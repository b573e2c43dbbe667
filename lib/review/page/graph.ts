// Winning chances through a game, as SVG. Places are percentages, so that the picture stretches to
// any width while its letters and dots keep their size.

import { remark } from "../narration.ts";
import { numberedMoves } from "../tables.ts";
import type { Review, ReviewedMove } from "../verdict.ts";
import { moveLabel } from "../wording.ts";
import { type Html, markup } from "./html.ts";
import { anchorOf, MARK_CLASSES } from "./parts.ts";

const MOST_NUMBERS = 10;

const depthOf = (chances: number): string => (100 - chances).toFixed(1);

/** For a game with moves. Each turning point shows its rank, and links to its board. */
export function chancesFigure({ moves, turningPoints }: Review, id: string): Html {
  const across = ({ ply }: ReviewedMove): string => `${(100 * ply / moves.length).toFixed(2)}%`;
  const series = [moves[0].chances - moves[0].shift, ...moves.map(({ chances }) => chances)];
  const curve = series.map((chances, ply) => `${ply} ${depthOf(chances)}`).join(" ");

  const dot = (move: ReviewedMove, radius: number): Html =>
    markup`<circle class="${move.mark && MARK_CLASSES[move.mark]}" cx="${across(move)}" cy="${
      depthOf(move.chances)
    }%" r="${radius}"><title>${moveLabel(move)} ${remark(move)}</title></circle>`;
  const ranked = turningPoints.map((move, index) =>
    markup`<a href="#${anchorOf(id, move)}">${dot(move, 10)}<text class="rank" x="${
      across(move)
    }" y="${depthOf(move.chances)}%" dy="4">${index + 1}</text></a>`
  );
  const numbers = numberedMoves(moves, MOST_NUMBERS).map((move) =>
    markup`<text x="${across(move)}" y="100%" dy="22">${move.number}</text>`
  );

  return markup`<figure class="chances"><svg role="group" aria-label="Winning chances, move by move">
    <svg viewBox="0 0 ${moves.length} 100" preserveAspectRatio="none">
    <path class="black" d="M0 0H${moves.length}V100H0z"/>
    <path class="white" d="M0 100L${curve}V100z"/></svg>
    <line x2="100%" y1="50%" y2="50%"/>
    ${numbers}${moves.filter(({ mark }) => mark).map((move) => dot(move, 4))}${ranked.toReversed()}
    </svg><figcaption>Winning chances by move: the light part is White's.</figcaption></figure>`;
}
