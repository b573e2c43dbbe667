import type { Command } from "@commander-js/extra-typings";
import { isBookName, MASTERS, openBookSource } from "../../../lib/app/books.ts";
import { typedMovesInput } from "../../../lib/app/inputs.ts";
import { loadOpenings } from "../../../lib/app/openings.ts";
import { ChessError } from "../../../lib/core/error.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { formatPercent, withCommas } from "../../../lib/core/format.ts";
import type { Move } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import {
  type Book,
  findMovesIntoBook,
  pickBookMove,
  totalWeight,
} from "../../../lib/openings/book.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { PolyglotBook } from "../../../lib/openings/polyglot.ts";
import { formatMoveNumber } from "../../../lib/rules/notation.ts";
import { type Position, positionPly } from "../../../lib/rules/position.ts";
import { translateText } from "../../terminal/language.ts";
import { print, printJson } from "../../terminal/output.ts";
import { toGame } from "../shared/arguments.ts";
import { ENCODING_OPTION, FEN_OPTION, integerParser, JSON_OPTION } from "../shared/options.ts";

const BAR_WIDTH = 16;
const EXAMPLES = `
The book is a Polyglot file or masters, the bundled moves of the masters, which is the default.

Examples:
  tabiya book show e4 c5
  tabiya book show games.bin d4 Nf6 c4
  tabiya book show games.bin --pick --seed 7`;

export function defineShow(book: Command, { onFault }: FaultTracker): void {
  book.command("show")
    .description("list a book's moves in a position")
    .usage("[options] [book] [moves...]")
    .argument("[book and moves...]")
    .option(...FEN_OPTION)
    .option("--pick", "print one move, picked by weight")
    .option("--seed <number>", "pick, and the same move each time", integerParser(0))
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { pick, seed, json, ...flags }) => {
      const isNamed = startsWithBook(args);
      using book = await openBookSource(isNamed ? args[0] : MASTERS, onFault);
      const game = await toGame(args.slice(isNamed ? 1 : 0), flags, onFault);
      if (pick || seed !== undefined) printPick(book, game.position, seed ?? Date.now(), json);
      else if (json) printJson(listBookMoves(book, game.position));
      else print(...formatTable(book, game, await loadOpenings()).map(translateText));
    });
}

function startsWithBook(args: readonly string[]): boolean {
  return args.length > 0 && (isBookName(args[0]) || typedMovesInput(args) === undefined);
}

function spellMove(position: Position, move: Move): { san: string; uci: string } {
  return { san: position.formatMove(move), uci: position.formatMove(move, "uci") };
}

function printPick(book: Book, position: Position, seed: number, json = false): void {
  const move = pickBookMove(book, position, seed);
  if (!move) throw new ChessError("invalid-data", "the book has no move in this position");
  if (json) printJson(spellMove(position, move));
  else print(position.formatMove(move));
}

function listBookMoves(book: Book, position: Position) {
  const moves = book.moves(position);
  const total = totalWeight(moves);
  return {
    fen: position.toFen(),
    key: PolyglotBook.key(position),
    moves: moves.map(({ move, weight }) => (
      { ...spellMove(position, move), weight, share: weight / total }
    )),
    replies: moves.length > 0
      ? []
      : findMovesIntoBook(book, position).map((move) => spellMove(position, move)),
  };
}

function formatTable(book: Book, game: Game, openings: Openings): string[] {
  const { position } = game;
  const { moves, replies } = listBookMoves(book, position);
  const opening = openings.identify(game);
  const title = opening ? [`${opening.eco} ${opening.name}`, ""] : [];
  const numbered = (san: string): string => `${formatMoveNumber(positionPly(position))} ${san}`;
  const width = Math.max(...[...moves, ...replies].map(({ san }) => numbered(san).length));
  const row = (san: string, ...figures: string[]): string =>
    [numbered(san).padEnd(width), ...figures, openings.at(position.play(san))?.name ?? ""]
      .join("  ").trimEnd();

  if (moves.length === 0) {
    const hint = replies.length > 0 ? " These lead into it:" : "";
    return [...title, `The book has no move here.${hint}`, ...replies.map(({ san }) => row(san))];
  }
  const weightWidth = Math.max("Weight".length, withCommas(moves[0].weight).length);
  return [
    ...title,
    `${"Move".padEnd(width)}  ${"Weight".padStart(weightWidth)}  Share`,
    ...moves.map(({ san, weight, share }) =>
      row(
        san,
        withCommas(weight).padStart(weightWidth),
        formatPercent(share).padStart("Share".length),
        "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(Math.round(moves[0].share * BAR_WIDTH)),
      )
    ),
  ];
}
