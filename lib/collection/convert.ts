// Converts one sound game to text: PGN, UCI moves, a FEN for each ply, a JSON line or a CSV row.

import { concat } from "../core/bytes.ts";
import type { ChessError } from "../core/error.ts";
import { isDiagram } from "../game/chapter.ts";
import type { Game } from "../game/game.ts";
import { knownValue } from "../game/tags.ts";
import { type GameNode, inTextOrder, playNode } from "../game/tree.ts";
import type { Opening } from "../openings/opening_list.ts";
import type { Openings } from "../openings/openings.ts";
import { decodeOutside, readSurroundings, surround, trimSpan } from "../pgn/edit/surroundings.ts";
import { FaultLog } from "../pgn/read/faults.ts";
import { readGame } from "../pgn/read/record.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { makeMovetext, makePgn, spellResult } from "../pgn/write.ts";
import { INITIAL_FEN } from "../rules/fen.ts";
import { moveToUci } from "../rules/notation.ts";
import { Position } from "../rules/position.ts";
import { hasEco } from "./filter.ts";
import type { GameScan } from "./scan.ts";

export const GAME_FORMATS = ["pgn", "uci", "fen", "jsonl", "csv"] as const;

export type GameFormat = typeof GAME_FORMATS[number];

export interface ConvertOptions {
  readonly format: GameFormat;
  readonly comments: boolean;
  readonly variations: boolean;
  /** Whether each variation becomes a game of its own. */
  readonly lines: boolean;
  /** Whether to add the ECO and Opening tags where they are missing. */
  readonly addEco: boolean;
}

/** Each line repeats the moves that lead to it, so a game's lines can grow as its size squared. */
const MAX_LINES_BYTES = 64 << 20;

const encoder = new TextEncoder();

/** Whether a plain game is written as it is, in the export form. It has no variations to treat. */
export function leavesPlainGames({ format, addEco }: ConvertOptions): boolean {
  return format === "pgn" && !addEco;
}

/**
 * Returns the game's text in UTF-8, or an error when its lines are too large. The scan has the main
 * line's opening, and `openings` names the other lines.
 */
export function convertGame(
  span: GameSpan,
  options: ConvertOptions,
  { opening, closedAt = span.end }: Pick<GameScan, "opening" | "closedAt">,
  openings: Openings | undefined,
): Uint8Array | ChessError {
  const { format, addEco } = options;
  const own = format === "pgn" && options.comments ? trimSpan(span, closedAt) : span;
  const { game } = readGame(own, options);
  let surroundings = readSurroundings(span, own);
  // A batch of unflattened strings would burden the garbage collector, so each is encoded now.
  function write(game: Game): Uint8Array {
    const text = surround(formatGame(game, format), surroundings);
    surroundings = { above: "", below: "" };
    return encoder.encode(text);
  }
  if (!options.lines) return write(addEco ? withOpeningTags(game, opening) : game);

  const texts: Uint8Array[] = [];
  let size = 0;
  for (const line of game.split()) {
    const text = write(addEco ? withOpeningTags(line, openings?.identify(line)) : line);
    texts.push(text);
    size += text.length;
    if (size <= MAX_LINES_BYTES) continue;
    const excess = `has lines that come to more than ${MAX_LINES_BYTES >> 20} MiB`;
    return new FaultLog(span).limitError(excess, span.gameStart);
  }
  return concat(texts);
}

/** Returns a game that cannot be read as it was written, to keep its place among converted ones. */
export function copyGame({ bytes, start, end }: GameSpan): Uint8Array {
  return encoder.encode(`${decodeOutside(bytes, start, end).trim()}\n\n`);
}

function withOpeningTags(game: Game, opening: Pick<Opening, "eco" | "name"> | undefined): Game {
  if (!opening) return game;
  return game.withTags({
    ...(!hasEco(game.tags) && { ECO: opening.eco }),
    ...(!knownValue(game.tags.Opening) && { Opening: opening.name }),
  });
}

function startFen(game: Game): string {
  const { start, tags } = game;
  if (isDiagram(game)) return tags.FEN!;
  return start === Position.initial() ? INITIAL_FEN : start.toFen();
}

/** Writes the moves on one line, after `fen ... moves` when the game has a start of its own. */
function makeUci(game: Game): string {
  const fen = startFen(game);
  const moves = game.mainline().map(({ move }) => moveToUci(move));
  return `${(fen === INITIAL_FEN ? moves : ["fen", fen, "moves", ...moves]).join(" ")}\n`;
}

/** Writes a line for the position after each ply. */
function makeFens(game: Game): string {
  if (isDiagram(game)) return "";
  let position = game.start;
  return game.mainline().map((node) => {
    position = playNode(position, node);
    return `${position.toFen()}\n`;
  }).join("");
}

/** Writes a move's object without its closing brace, and leaves out empty lists. */
function makeOpenJsonMove({ san, move, glyphs, commentsBefore, comments }: GameNode): string {
  const list = (name: string, items: readonly unknown[]) =>
    items.length > 0 ? `,"${name}":${JSON.stringify(items)}` : "";
  return `{"san":"${san}","uci":"${moveToUci(move)}"` + list("glyphs", glyphs) +
    list("commentsBefore", commentsBefore) + list("comments", comments);
}

/** This is written by hand because `JSON.stringify` recurses, and a file chooses the depth. */
function makeJsonMoves(game: Game): string {
  let json = "[";
  let last: "open" | "move" | "close" = "open";
  const endMove = { open: "", move: "}", close: "]}" };
  for (const step of inTextOrder(game.root)) {
    if (step === "open") json += last === "close" ? ",[" : ',"variations":[[';
    else if (step === "close") json += `${endMove[last]}]`;
    else json += `${last === "open" ? "" : `${endMove[last]},`}${makeOpenJsonMove(step.node)}`;
    last = typeof step === "string" ? step : "move";
  }
  return `${json}${endMove[last]}]`;
}

function makeJsonLine(game: Game): string {
  const { tags, result, root: { comments } } = game;
  const head = JSON.stringify({ tags, result, fen: startFen(game), comments });
  return `${head.slice(0, -1)},"moves":${makeJsonMoves(game)}}\n`;
}

const CSV_TAGS = [
  ...["Event", "Site", "Date", "Round", "White", "Black", "Result"],
  ...["WhiteElo", "BlackElo", "ECO", "Opening", "TimeControl", "Termination", "Variant", "FEN"],
];

function makeCsvCell(text: string): string {
  // A spreadsheet would run these as formulas; after an apostrophe they are text.
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function makeCsvRow(game: Game): string {
  const tags = { ...game.tags, Result: spellResult(game).tag } as Game["tags"];
  // Only a line break can end a `;` comment or a `%` line.
  const moves = makeMovetext(game, "", { width: Infinity }).trimEnd()
    .replace(/\{[^}]*\}|[;%].*/g, (note) => note.replace(/\s*\n\s*/g, " "));
  const cells = [
    ...CSV_TAGS.map((name) => tags[name] ?? ""),
    String(game.mainline().length),
    moves,
  ];
  return `${cells.map(makeCsvCell).join(",")}\n`;
}

const WRITERS: Readonly<Record<GameFormat, (game: Game) => string>> = {
  pgn: makePgn,
  uci: makeUci,
  fen: makeFens,
  jsonl: makeJsonLine,
  csv: makeCsvRow,
};

export function formatGame(game: Game, format: GameFormat): string {
  return WRITERS[format](game);
}

/** Returns the text that stands before the first game. */
export function formatHeader(format: GameFormat): string {
  return format === "csv" ? `${[...CSV_TAGS, "Plies", "Moves"].join(",")}\n` : "";
}
