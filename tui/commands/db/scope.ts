// Which games and which position a `db` command is about: their flags, and their headings.

import type { Command } from "@commander-js/extra-typings";
import type { GameScope, PositionStatistics } from "../../../lib/app/database.ts";
import { readGameAt } from "../../../lib/app/games.ts";
import { MINE } from "../../../lib/app/mine.ts";
import { quote } from "../../../lib/core/error.ts";
import type { OnFault } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { OpeningMatch } from "../../../lib/openings/openings.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import { Position, positionPly } from "../../../lib/rules/position.ts";
import { wrap } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { toInput } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";
import { LAST_OPTION, SINCE_OPTION, SPEED_OPTION, UNTIL_OPTION } from "../shared/narrowing.ts";
import { colorOption } from "../shared/options.ts";

export const MOVES_ARGUMENT = ["[moves...]", "from the start, or from --fen"] as const;

export interface ScopeFlags extends GameScope {
  readonly player?: string;
}

const MAX_SHOWN_NAMES = 3;

/** Makes a subcommand with the flags that choose among a database's games. */
export function scopedCommand(db: Command, name: string): Command<[], Omit<ScopeFlags, "db">> {
  return db.command(name)
    .optionsGroup("Which games:")
    .option("--player <name>", `${MINE}, or whole words of a player's name; * stands for a part`)
    .addOption(colorOption("the side that the player had, or else you"))
    .option(...SINCE_OPTION)
    .option(...UNTIL_OPTION)
    .option(...SPEED_OPTION)
    .option(...LAST_OPTION)
    .optionsGroup("Options:");
}

/** Reads the arguments as moves. A file's name there is a slip, which gets a hint. */
export function toTypedGame(
  args: readonly string[],
  fen: string | undefined,
  onFault: OnFault,
): Promise<Game> {
  const input = toInput(args, { fen });
  if (input.name === undefined) return readGameAt(input, 1, onFault);
  const hint = input.stored
    ? `for your own games, add --player ${MINE}`
    : /\.(?:sqlite|db)$/i.test(input.name)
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
  { color, player = color && MINE, since, until, speed, last }: ScopeFlags,
): Line[] {
  const others = players.length - MAX_SHOWN_NAMES;
  const names = players.slice(0, MAX_SHOWN_NAMES).join(" / ") || quote(player ?? "");
  const more = others > 0 ? ` and ${counted(others, "more name")}` : "";
  const side = color ? `as ${sideName(color)}` : "with either colour";
  const criteria = [
    player !== undefined && `${names}${more}, ${side}`,
    speed?.join(" or "),
    since && `since ${since}`,
    until && `until ${until}`,
    last && `the last ${withCommas(last)}`,
  ].filter(Boolean).join(", ");
  return [
    ...criteria ? [criteria] : [],
    source
      ? `${counted(source.games, "game")} in ${source.path}`
      : "Master games, bundled with Tabiya",
  ].map((text) => [{ text, style: { dim: true } }]);
}
