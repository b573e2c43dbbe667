// A match's openings, from PGN, from EPD, or from a source of opening moves.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { attempt, ChessError, restate } from "../../core/error.ts";
import { RemediableError } from "../../core/fault.ts";
import { Game } from "../../game/game.ts";
import { bookLines, type OpeningSource, shuffleOpenings } from "../../match/openings.ts";
import { readPgn } from "../../pgn/read/read.ts";
import { parseEpd } from "../../rules/epd.ts";
import { isBookName, MASTERS, openBookSource } from "../books.ts";
import { locateError } from "../games.ts";
import { type Input, readInputText, resolveInput } from "../inputs.ts";

export interface OpeningSuite {
  readonly openings: OpeningSource;
  /** A hash of the content, so that a changed suite makes another match. */
  readonly digest: string;
  /** How many openings it has, if they can be counted. */
  readonly size?: number;
}

const BOOK_PLIES = 8;
const STARTS_WITH_BOARD = /^\s*(?:#.*[\r\n]\s*)*(?:[pnbrqk1-8]+\/){7}/i;

function hashContent(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

/** Puts a place in front of any refusal. */
function withPlace<T>(place: string, action: () => T): T {
  const result = attempt(action);
  if (result instanceof ChessError) throw restate(result, `${place}: ${result.message}`);
  return result;
}

function parseEpdOpenings(path: string, text: string): (() => Game)[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(?:#|$)/.test(line)) return [];
    const place = `${path}:${index + 1}`;
    const { position } = withPlace(place, () => parseEpd(line.trim()));
    return () => {
      const opening = Game.start(position);
      if (!opening.outcome) return opening;
      throw new ChessError("invalid-data", `${place}: this opening is a finished game`);
    };
  });
}

function parsePgnOpenings(input: Input, text: string, plies?: number): Promise<(() => Game)[]> {
  return Array.fromAsync(readPgn(text), (record) => {
    const { error } = record.check();
    if (error) throw locateError({ input, record }, error);
    return () => {
      const { game } = record.read();
      const moves = game.mainline().slice(0, plies).map(({ move }) => move);
      const opening = Game.start(game.start).graft(moves);
      if (!opening.outcome) return opening;
      const message = `${input.name}:${record.line}: this opening is a finished game`;
      throw new RemediableError("invalid-data", message, "shorten-openings");
    };
  });
}

/** The book stays open for as long as the match draws lines from it. */
async function openBookSuite(name: string, plies: number, seed: number): Promise<OpeningSuite> {
  const book = await openBookSource(name);
  const openings = withPlace(name, () => bookLines(book, plies, seed));
  return { openings, digest: hashContent(name === MASTERS ? [MASTERS] : [readFileSync(name)]) };
}

/** A fault anywhere in it is an error: leaving an opening out would quietly make another match. */
export async function readOpeningSuite(
  name: string,
  plies: number | undefined,
  seed: number,
): Promise<OpeningSuite> {
  if (isBookName(name)) return openBookSuite(name, plies ?? BOOK_PLIES, seed);
  const input = resolveInput(name);
  const text = await readInputText(input);
  const all = STARTS_WITH_BOARD.test(text)
    ? parseEpdOpenings(name, text)
    : await parsePgnOpenings(input, text, plies);
  if (all.length === 0) throw new ChessError("invalid-data", `${name}: no openings found`);
  return {
    openings: shuffleOpenings(all.length, (index) => all[index](), seed),
    digest: hashContent([text.replace(/\r\n?/g, "\n")]),
    size: all.length,
  };
}
