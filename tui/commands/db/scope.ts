// Which games and which position a `db` command is about: their flags, and their headings.

import type { GameScope, PositionStatistics } from "../../../lib/app/database.ts";
import { readGameAt } from "../../../lib/app/games.ts";
import { quote } from "../../../lib/core/error.ts";
import type { OnFault } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { OpeningMatch } from "../../../lib/openings/openings.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import { Position, positionPly } from "../../../lib/rules/position.ts";
import { wrap } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { toInput } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";
import { colorOption } from "../shared/options.ts";

export const DB_OPTION = ["--db <file>", "this database, not the one in the data folder"] as const;
export const PLAYER_OPTION = [
  "--player <name>",
  "only this player's games: whole words of the name; * stands for a part",
] as const;
export const PLAYER_COLOR_OPTION = colorOption("the side that the player had");
export const MOVES_ARGUMENT = ["[moves...]", "from the start, or from --fen"] as const;

export interface ScopeFlags extends GameScope {
  readonly player?: string;
}

const MAX_SHOWN_NAMES = 3;

/** Reads the arguments as moves. A file's name there is a slip, which gets a hint. */
export function toTypedGame(
  args: readonly string[],
  fen: string | undefined,
  onFault: OnFault,
): Promise<Game> {
  const input = toInput(args, { fen });
  if (input.name === undefined) return readGameAt(input, 1, onFault);
  const hint = /\.(?:sqlite|db)$/i.test(input.name)
    ? "a database goes after --db"
    : "games are added with `tabiya db import`, and a name goes after --player";
  throw usageError(`${quote(args[0])} is not a move: ${hint}`);
}

export function positionHeading(
  game: Game,
  opening: OpeningMatch | undefined,
  width: number,
): Line[] {
  const moves = formatNumberedLine(positionPly(game.start), game.mainline().map(({ san }) => san));
  const isUsual = game.start.key === Position.initial().key;
  const title = isUsual ? moves || "Start position" : game.position.toFen();
  return [
    ...wrap(title, width).map((text) => [{ text, style: { bold: true } }]),
    ...opening ? [[{ text: `${opening.eco} ${opening.name}` }]] : [],
  ];
}

/** Says whose games these are, how many, and where from. */
export function scopeHeading(
  { source, players }: Pick<PositionStatistics, "source" | "players">,
  { player, color }: ScopeFlags,
): Line[] {
  const others = players.length - MAX_SHOWN_NAMES;
  const names = players.slice(0, MAX_SHOWN_NAMES).join(" / ") || quote(player ?? "");
  const more = others > 0 ? ` and ${counted(others, "more name")}` : "";
  const side = color ? `as ${sideName(color)}` : "with either colour";
  return [
    ...player === undefined ? [] : [`${names}${more}, ${side}`],
    source
      ? `${counted(source.games, "game")} in ${source.path}`
      : "Master games, bundled with Tabiya",
  ].map((text) => [{ text, style: { dim: true } }]);
}
