// A turning point on the page: the position in which it was played, with arrows and lines.

import type { Move } from "../../core/types.ts";
import type { DiagramSheet } from "../../diagram/sheet.ts";
import type { Arrow, Brush } from "../../game/comment.ts";
import type { Game } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import { namedLines, remark, swing } from "../narration.ts";
import type { ReviewedMove } from "../verdict.ts";
import { moveLabel } from "../wording.ts";
import { Html, markup } from "./html.ts";
import { anchorOf, label, MARK_CLASSES, unbroken } from "./parts.ts";

const BRUSHES = { Played: "red", Better: "green", Refutation: "blue" } as const;

function arrow(color: Brush, move: Move | null | undefined): Arrow[] {
  return move ? [{ color, from: move.from, to: move.to }] : [];
}

function firstMove(position: Position, [san]: readonly string[] = []): Move | undefined {
  return san !== undefined && position.isLegal(san) ? position.parseMove(san) : undefined;
}

function diagram(sheet: DiagramSheet, game: Game, move: ReviewedMove): Html {
  const after = game.goTo([]).goTo(move.ply);
  const { position } = after.back()!;
  const arrows = [
    ...arrow(BRUSHES.Refutation, firstMove(after.position, move.refutation)),
    ...arrow(BRUSHES.Better, firstMove(position, move.better)),
    ...arrow(BRUSHES.Played, after.node?.move),
  ];
  return new Html(sheet.draw(position, { orientation: move.color, arrows }));
}

interface Ranked {
  readonly move: ReviewedMove;
  /** From 1. */
  readonly rank: number;
  readonly decided: boolean;
}

export function turningPointCard(
  sheet: DiagramSheet,
  game: Game,
  id: string,
  { move, rank, decided }: Ranked,
): Html {
  const lines = [{ name: "Played", moves: moveLabel(move) } as const, ...namedLines(move)];
  const entries = lines.map(({ name, moves }) =>
    markup`<dt class="${BRUSHES[name]}">${name}</dt><dd>${unbroken(moves)}</dd>`
  );
  return markup`<section class="turn" id="${anchorOf(id, move)}">${diagram(sheet, game, move)}<div>
    <h4><span class="rank ${move.mark && MARK_CLASSES[move.mark]}">${rank}</span>
    ${label(move)} ${unbroken(remark(move))}</h4>
    <p class="quiet">${decided && markup`<strong>This decided the game.</strong> `}${
    swing(move)
  }</p>
    <dl>${entries}</dl></div></section>\n`;
}
