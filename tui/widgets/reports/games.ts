// A table of games, one to a row.

import type { Game } from "../../../lib/game/game.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import { positionPly } from "../../../lib/rules/position.ts";
import type { Line, Span } from "../../terminal/style.ts";
import { type TableColumn, tableLines } from "../table.ts";

const blankIfUnknown = (value = ""): string => /^[?.\s-]*$/.test(value) ? "" : value;

function nextMoveText(game: Game): string {
  const next = game.forward()?.node;
  return next ? formatNumberedLine(positionPly(game.position), [next.san]) : "";
}

/** Returns a game's row, with the move that follows its current position. */
function gameCells(game: Game): Span[] {
  const { White = "?", Black = "?", WhiteElo, BlackElo, Date, UTCDate, Event } = game.tags;
  return [
    { text: (blankIfUnknown(Date) || blankIfUnknown(UTCDate)).replace(/(?:[-./]\?+)+$/, "") },
    { text: White },
    { text: blankIfUnknown(WhiteElo), style: { dim: true } },
    { text: Black },
    { text: blankIfUnknown(BlackElo), style: { dim: true } },
    { text: game.result === "1/2-1/2" ? "½-½" : game.result, style: { bold: true } },
    { text: nextMoveText(game) },
    { text: blankIfUnknown(Event), style: { dim: true } },
  ];
}

const COLUMNS: readonly TableColumn[] = [
  { title: "Date", shrinks: true },
  { title: "White", shrinks: true },
  { title: "", right: true, shrinks: true },
  { title: "Black", shrinks: true },
  { title: "", right: true, shrinks: true },
  { title: "" },
  { title: "" },
  { title: "Event", shrinks: true },
];

export function gameListLines(games: Iterable<Game>, width: number): Line[] {
  return tableLines(COLUMNS, Array.from(games, gameCells), width);
}
