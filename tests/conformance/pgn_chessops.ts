// Every PGN file's trees, against what chessops reads from the same text.

import { parseUci, type Position } from "chessops";
import { type Game, parsePgn, type PgnNodeData, startingPosition, walk } from "chessops/pgn";
import { makeSanAndPlay, parseSan } from "chessops/san";
import { isUtf8 } from "node:buffer";
import { relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { counted } from "../../lib/core/format.ts";
import type { PgnGame } from "../../mod.ts";
import { readAll } from "../support/reading.ts";
import { nodesOf } from "../support/trees.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";

interface Reading {
  /** Each legal move with its ply, in no particular order of branches. */
  readonly moves: string[];
  /** The lines that an illegal move cuts short. */
  readonly cut: number;
}

/** chessops parts games at every blank line and at nothing else, and knows only plain quotes. */
function tidied(text: string): string {
  return text
    .replace(/(?:\r?\n){3,}/g, "\n\n")
    .replace(/(\S)\r?\n(?=\[Event )/g, "$1\n\n")
    .replace(/[“”]/g, '"');
}

/** Plays a move and gives its SAN. The PGN reader of chessops leaves null moves and UCI to us. */
function play(position: Position, text: string): string | undefined {
  if (text === "--") {
    position.turn = position.turn === "white" ? "black" : "white";
    position.epSquare = undefined;
    return text;
  }
  const move = parseSan(position, text) ?? parseUci(text);
  return move && position.isLegal(move) ? makeSanAndPlay(position, move) : undefined;
}

/** `undefined` for another variant, or a start that cannot be used. */
function theirReading(game: Game<PgnNodeData>): Reading | undefined {
  const start = startingPosition(game.headers);
  if (start.isErr || start.value.rules !== "chess") return undefined;
  const moves: string[] = [];
  let cut = 0;
  const context = {
    position: start.value,
    ply: 0,
    clone() {
      return { ...this, position: this.position.clone() };
    },
  };
  walk(game.moves, context, (line, { san }) => {
    const played = play(line.position, san);
    if (played) moves.push(`${++line.ply} ${played}`);
    else cut++;
    return played !== undefined;
  });
  return { moves: moves.sort(), cut };
}

function ourReading({ game, error, warnings }: PgnGame): Reading | undefined {
  if (error && error.move === undefined) return undefined;
  return {
    moves: [...nodesOf(game.root)].map(({ node, ply }) => `${ply} ${node.san}`).sort(),
    cut: warnings.filter(({ message }) => /rest of this variation/.test(message)).length +
      (error ? 1 : 0),
  };
}

export async function checkPgnAgainstChessops({ folder }: Settings): Promise<Findings> {
  const failures: string[] = [];
  let [games, moves, cut] = [0, 0, 0];
  for (const path of filesUnder(folder, /\.pgn$/)) {
    const bytes = Deno.readFileSync(path);
    const ours = (await readAll(bytes)).map(ourReading);
    const text = new TextDecoder(isUtf8(bytes) ? "utf-8" : "windows-1252").decode(bytes);
    const theirs = parsePgn(tidied(text)).map(theirReading);
    const fail = (why: string) => failures.push(`${relative(folder, path)}: ${why}`);
    if (ours.length !== theirs.length) {
      fail(`${ours.length} games, and ${theirs.length} for chessops`);
      continue;
    }
    ours.forEach((reading, index) => {
      if (!isDeepStrictEqual(reading, theirs[index])) return fail(`game ${index + 1} differs`);
      games++;
      moves += reading?.moves.length ?? 0;
      cut += reading?.cut ?? 0;
    });
  }
  const figures = `${counted(games, "game")} alike, with ${counted(moves, "legal move")} and ` +
    `${counted(cut, "line")} cut short by an illegal one`;
  return { figures, failures };
}
