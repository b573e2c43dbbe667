// The file that `--book` names: PGN, EPD or Polyglot.

import { createHash } from "node:crypto";
import { readFile as readBytes } from "node:fs/promises";
import { located } from "../../../tui/commands/shared/faults.ts";
import { attempt, ChessError, restate } from "../../core/error.ts";
import { Game } from "../../game/game.ts";
import { explainFileError } from "../../host/fs/errors.ts";
import { readTextFile } from "../../host/fs/read.ts";
import { bookLines, type OpeningSource, shuffleOpenings } from "../../match/openings.ts";
import { PolyglotBook } from "../../openings/polyglot.ts";
import { readPgn } from "../../pgn/read/read.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { parseEpd } from "../../rules/epd.ts";

export interface Book {
  readonly openings: OpeningSource;
  /** Of its content, so that a changed book makes another match. */
  readonly digest: string;
  /** How many openings it has, if they can be counted. */
  readonly size?: number;
}

const POLYGLOT_PLIES = 8;
const STARTS_WITH_BOARD = /^\s*(?:#.*[\r\n]\s*)*(?:[pnbrqk1-8]+\/){7}/i;

const digestOf = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex");

function naming<T>(place: string, action: () => T): T {
  const result = attempt(action);
  if (result instanceof ChessError) throw restate(result, `${place}: ${result.message}`);
  return result;
}

function unfinished(place: string, opening: Game, remedy = ""): Game {
  if (!opening.outcome) return opening;
  throw new ChessError("invalid-data", `${place}: this opening is a finished game${remedy}`);
}

function epdOpenings(path: string, text: string): (() => Game)[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(?:#|$)/.test(line)) return [];
    const place = `${path}:${index + 1}`;
    const { position } = naming(place, () => parseEpd(line.trim()));
    return () => unfinished(place, Game.start(position));
  });
}

async function pgnOpenings(
  path: string,
  text: string,
  plies: number | undefined,
): Promise<(() => Game)[]> {
  const opening = (record: PgnRecord) => {
    const { error } = record.check();
    if (error) throw restate(error, located(path, record, error));
    return (): Game => {
      const { game } = record.read();
      const moves = game.mainline().slice(0, plies).map(({ move }) => move);
      const line = Game.start(game.start).graft(moves);
      return unfinished(`${path}:${record.line}`, line, "; --book-plies shortens it");
    };
  };
  return await Array.fromAsync(readPgn(text), opening);
}

/** A fault anywhere in it is an error: leaving an opening out would quietly make another match. */
export async function readBook(
  path: string,
  plies: number | undefined,
  seed: number,
): Promise<Book> {
  if (/\.bin$/i.test(path)) {
    const bytes = await readBytes(path).catch((error) =>
      Promise.reject(explainFileError(path, error))
    );
    const openings = naming(
      path,
      () => bookLines(new PolyglotBook(bytes), plies ?? POLYGLOT_PLIES, seed),
    );
    return { openings, digest: digestOf(bytes) };
  }
  const text = await readTextFile(path);
  const all = STARTS_WITH_BOARD.test(text)
    ? epdOpenings(path, text)
    : await pgnOpenings(path, text, plies);
  if (all.length === 0) throw new ChessError("invalid-data", `${path}: no openings found`);
  const digest = digestOf(text.replace(/\r\n?/g, "\n"));
  return {
    openings: shuffleOpenings(all.length, (index) => all[index](), seed),
    digest,
    size: all.length,
  };
}
