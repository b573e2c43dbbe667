// The position that a command is asked about, and its heading.

import { accept, readRecord } from "../../../lib/app/games.ts";
import { ChessError, quote } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { OpeningMatch } from "../../../lib/openings/openings.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import { Position, positionPly } from "../../../lib/rules/position.ts";
import { wrap } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { fileOrMoves } from "../shared/one_game.ts";

export const MOVES_ARGUMENT = ["[moves...]", "from the start, or from --fen"] as const;

/** The game that the arguments make, at its end. Nothing if it is rejected, which is reported. */
export async function placeOf(
  args: readonly string[],
  fen: string | undefined,
): Promise<Game | undefined> {
  const input = fileOrMoves(args, fen);
  if (input.name !== undefined) {
    const hint = input.path && /\.(?:sqlite|db)$/i.test(input.path)
      ? "a database goes after --db"
      : "games are added with `tabiya db import`, and a name goes after --player";
    throw new ChessError("invalid-argument", `${quote(args[0])} is not a move: ${hint}`);
  }
  const record = await readRecord(input, 1);
  const read = record.read();
  return accept(input, record, read) ? read.game : undefined;
}

export function placeLines(game: Game, opening: OpeningMatch | undefined, width: number): Line[] {
  const moves = formatNumberedLine(positionPly(game.start), game.mainline().map(({ san }) => san));
  const isUsual = game.start.key === Position.initial().key;
  const title = isUsual ? moves || "Start position" : game.position.toFen();
  return [
    ...wrap(title, width).map((text) => [{ text, style: { bold: true } }]),
    ...opening ? [[{ text: `${opening.eco} ${opening.name}` }]] : [],
  ];
}
