import type { Command } from "@commander-js/extra-typings";
import {
  type BookSource,
  isBookName,
  isSourceName,
  MASTERS,
  openBookSource,
  type SourceMove,
} from "../../../lib/app/books.ts";
import { typedMovesInput } from "../../../lib/app/inputs.ts";
import { loadOpenings } from "../../../lib/app/openings.ts";
import { ChessError } from "../../../lib/core/error.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { withCommas } from "../../../lib/core/format.ts";
import type { Move } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { findMovesIntoBook, pickBookMove, totalWeight } from "../../../lib/openings/book.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { PolyglotBook } from "../../../lib/openings/polyglot.ts";
import { formatMoveNumber } from "../../../lib/rules/notation.ts";
import { type Position, positionPly } from "../../../lib/rules/position.ts";
import { translateText } from "../../terminal/language.ts";
import { print, printJson } from "../../terminal/output.ts";
import { ESTIMATE_NOTE, formatShare } from "../../widgets/explorer.ts";
import { toGame } from "../shared/arguments.ts";
import { BOOK_NAMES, toSourceOptions } from "../shared/books.ts";
import { ENCODING_OPTION, FEN_OPTION, integerParser, JSON_OPTION } from "../shared/options.ts";

const BAR_WIDTH = 16;
const EXAMPLES = `
The book is ${BOOK_NAMES}.
The default is masters, which is bundled.

Examples:
  tabiya book show e4 c5
  tabiya book show club:1500 e4
  tabiya book show games.bin d4 Nf6 c4
  tabiya book show games.bin --pick --seed 7`;

export function defineShow(book: Command, { onFault }: FaultTracker): void {
  book.command("show")
    .description("list a book's moves in a position")
    .usage("[options] [book] [moves...]")
    .argument("[book and moves...]")
    .option(...FEN_OPTION)
    .option("--pick", "print one move, picked by weight")
    .option("--seed <number>", "pick a move, the same for the same seed", integerParser(0))
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { pick, seed, json, ...flags }) => {
      const isNamed = startsWithBook(args);
      using book = await openBookSource(
        isNamed ? args[0] : MASTERS,
        onFault,
        toSourceOptions(flags),
      );
      const game = await toGame(args.slice(isNamed ? 1 : 0), flags, onFault);
      const moves = await book.lookUp(game);
      if (pick || seed !== undefined) printPick(moves, game.position, seed ?? Date.now(), json);
      else if (json) printJson(listBookMoves(book, moves, game.position));
      else print(...formatTable(book, moves, game, await loadOpenings()));
    });
}

function startsWithBook(args: readonly string[]): boolean {
  return args.length > 0 &&
    (isBookName(args[0]) || isSourceName(args[0]) || typedMovesInput(args) === undefined);
}

function spellMove(position: Position, move: Move): { san: string; uci: string } {
  return { san: position.formatMove(move), uci: position.formatMove(move, "uci") };
}

function printPick(
  moves: readonly SourceMove[],
  position: Position,
  seed: number,
  json = false,
): void {
  const move = pickBookMove({ moves: () => moves }, position, seed);
  if (!move) throw new ChessError("invalid-data", "the book has no move in this position");
  if (json) printJson(spellMove(position, move));
  else print(position.formatMove(move));
}

function listBookMoves(book: BookSource, moves: readonly SourceMove[], position: Position) {
  const total = totalWeight(moves);
  return {
    fen: position.toFen(),
    key: PolyglotBook.key(position),
    book: book.name,
    unit: book.unit,
    moves: moves.map(({ move, weight, isEstimate }) => (
      {
        ...spellMove(position, move),
        weight: isEstimate ? undefined : weight,
        share: weight / total,
        isEstimate,
      }
    )),
    replies: moves.length > 0
      ? []
      : findMovesIntoBook(book, position).map((move) => spellMove(position, move)),
  };
}

function formatTable(
  book: BookSource,
  found: readonly SourceMove[],
  game: Game,
  openings: Openings,
): string[] {
  const { position } = game;
  const { moves, replies } = listBookMoves(book, found, position);
  const opening = openings.identify(game);
  const isPlain = book.unit === "weight" || book.name === MASTERS;
  const heading = [
    ...opening ? [translateText(`${opening.eco} ${opening.name}`)] : [],
    ...isPlain ? [] : [book.description],
  ];
  const title = heading.length > 0 ? [...heading, ""] : [];
  const numbered = (san: string): string => `${formatMoveNumber(positionPly(position))} ${san}`;
  const width = Math.max(...[...moves, ...replies].map(({ san }) => numbered(san).length));
  const row = (san: string, ...figures: string[]): string =>
    translateText(
      [numbered(san).padEnd(width), ...figures, openings.at(position.play(san))?.name ?? ""]
        .join("  ").trimEnd(),
    );

  if (moves.length === 0) {
    const hint = replies.length > 0 ? " These lead into it:" : "";
    return [...title, `The book has no move here.${hint}`, ...replies.map(({ san }) => row(san))];
  }
  const [{ isEstimate, weight: heaviest = 0, share: largest }] = moves;
  const unit = book.unit === "games" ? "Games" : "Weight";
  const weightCell = (text: string): string[] =>
    isEstimate ? [] : [text.padStart(Math.max(unit.length, withCommas(heaviest).length))];
  return [
    ...title,
    ["Move".padEnd(width), ...weightCell(unit), "Share"].join("  "),
    ...moves.map(({ san, weight = 0, share }) =>
      row(
        san,
        ...weightCell(withCommas(weight)),
        formatShare(share, isEstimate).padStart("Share".length),
        "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(Math.round(largest * BAR_WIDTH)),
      )
    ),
    ...isEstimate ? ["", ESTIMATE_NOTE] : [],
  ];
}
