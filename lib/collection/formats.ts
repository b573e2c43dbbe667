// A game as text, in each format that a collection can be converted to.

import type { Game } from "../game/game.ts";
import { type GameNode, inTextOrder } from "../game/tree.ts";
import { makeMovetext, makePgn } from "../pgn/write.ts";
import { INITIAL_FEN } from "../rules/fen.ts";
import { uciOf } from "../rules/notation.ts";
import { Position } from "../rules/position.ts";

export const FORMATS = ["pgn", "uci", "fen", "jsonl", "csv"] as const;

export type Format = typeof FORMATS[number];

const CSV_TAGS = [
  ...["Event", "Site", "Date", "Round", "White", "Black", "Result"],
  ...["WhiteElo", "BlackElo", "ECO", "Opening", "TimeControl", "Termination", "Variant", "FEN"],
];

function startFen({ start }: Game): string {
  return start === Position.initial() ? INITIAL_FEN : start.toFen();
}

/** One line: the moves, after `fen ... moves` if the game has a start of its own. */
function makeUci(game: Game): string {
  const fen = startFen(game);
  const moves = game.mainline().map(({ move }) => uciOf(move));
  return `${(fen === INITIAL_FEN ? moves : ["fen", fen, "moves", ...moves]).join(" ")}\n`;
}

/** A line for the position after each ply. */
function makeFens(game: Game): string {
  let position = game.start;
  return game.mainline().map(({ move }) => {
    position = move ? position.play(move) : position.pass();
    return `${position.toFen()}\n`;
  }).join("");
}

/** A move's object, without its closing brace. Empty lists are left out. */
function openMove({ san, move, glyphs, commentsBefore, comments }: GameNode): string {
  const list = (name: string, items: readonly unknown[]) =>
    items.length > 0 ? `,"${name}":${JSON.stringify(items)}` : "";
  return `{"san":"${san}","uci":"${uciOf(move)}"` + list("glyphs", glyphs) +
    list("commentsBefore", commentsBefore) + list("comments", comments);
}

/** By hand, because `JSON.stringify` recurses, and a file chooses how deep variations go. */
function makeJsonMoves(game: Game): string {
  let json = "[";
  let last: "open" | "move" | "close" = "open";
  const endMove = { open: "", move: "}", close: "]}" };
  for (const step of inTextOrder(game.root)) {
    if (step === "open") json += last === "close" ? ",[" : ',"variations":[[';
    else if (step === "close") json += `${endMove[last]}]`;
    else json += `${last === "open" ? "" : `${endMove[last]},`}${openMove(step.node)}`;
    last = typeof step === "string" ? step : "move";
  }
  return `${json}${endMove[last]}]`;
}

function makeJsonLine(game: Game): string {
  const { tags, result, root: { comments } } = game;
  const head = JSON.stringify({ tags, result, fen: startFen(game), comments });
  return `${head.slice(0, -1)},"moves":${makeJsonMoves(game)}}\n`;
}

function csvCell(text: string): string {
  // A spreadsheet would run these as formulas; after an apostrophe they are text.
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function makeCsvRow(game: Game): string {
  const tags = { ...game.tags, Result: game.result } as Game["tags"];
  // Only a line break can end a `;` comment.
  const moves = makeMovetext(game, "", Infinity).trimEnd().replaceAll("\n\n", " ");
  const cells = [
    ...CSV_TAGS.map((name) => tags[name] ?? ""),
    String(game.mainline().length),
    moves,
  ];
  return `${cells.map(csvCell).join(",")}\n`;
}

const WRITERS: Readonly<Record<Format, (game: Game) => string>> = {
  pgn: makePgn,
  uci: makeUci,
  fen: makeFens,
  jsonl: makeJsonLine,
  csv: makeCsvRow,
};

export function formatGame(game: Game, format: Format): string {
  return WRITERS[format](game);
}

/** What stands before the first game. */
export function formatHeader(format: Format): string {
  return format === "csv" ? `${[...CSV_TAGS, "Plies", "Moves"].join(",")}\n` : "";
}
