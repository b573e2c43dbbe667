// A game against the engine as PGN, with the tags that are needed to resume it. See
// docs/formats.md.

import { ChessError } from "../core/error.ts";
import { type Color, opponentOf, sideName } from "../core/types.ts";
import { MAX_LEVEL } from "../engine/levels.ts";
import { MAX_HUMAN_RATING, MIN_HUMAN_RATING } from "../engine/human/model.ts";
import type { Game } from "../game/game.ts";
import { NO_ENDING } from "../game/tags.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { makePgn } from "../pgn/write.ts";
import { type HumanGame, resumeHumanGame } from "./human_game.ts";
import { MAX_FIXED_DEPTH, type Strength } from "./opponent.ts";

export interface OpponentSpec {
  /** The command of an outside engine. It is empty for the built-in one. */
  readonly engine: string;
  /** Only the built-in opponent has a rating. */
  readonly strength: Strength;
  /** The name of its source of opening moves, if that is not the usual one for its strength. */
  readonly book?: string;
  /** The name of the person's repertoire whose lines it keeps to, or `ALL_REPERTOIRES`. */
  readonly repertoire?: string;
}

export const ALL_REPERTOIRES = "*";

export interface AdjournedGame {
  readonly humanGame: HumanGame;
  readonly opponent: OpponentSpec;
  readonly seed: number;
  readonly names: Readonly<Record<Color, string>>;
  /** The game as it was last saved, and the file that it was saved in. */
  readonly saved?: { readonly record: Game; readonly path: string };
}

const VERSION = "2";
const READABLE_VERSIONS = ["1", VERSION];

export function makeStrength(strength: Strength): string {
  if ("rating" in strength) return `rated ${strength.rating}`;
  return "level" in strength ? `level ${strength.level}` : `depth ${strength.depth}`;
}

export function parseStrength(text: string): Strength | undefined {
  const [, kind, digits] = /^(rated|level|depth) (\d+)$/.exec(text) ?? [];
  const number = Number(digits);
  if (kind === "rated") {
    return number >= MIN_HUMAN_RATING && number <= MAX_HUMAN_RATING
      ? { rating: number }
      : undefined;
  }
  if (kind === "level") return number <= MAX_LEVEL ? { level: number } : undefined;
  return number >= 1 && number <= MAX_FIXED_DEPTH ? { depth: number } : undefined;
}

/** Returns the game as it is saved: with its players, and the clock after each move. */
export function makeGameRecord({ humanGame, names, opponent }: AdjournedGame): Game {
  const { timeline, side } = humanGame;
  const rating = "rating" in opponent.strength ? String(opponent.strength.rating) : undefined;
  return timeline.toGame().withTags({
    White: names.white,
    Black: names.black,
    [`${sideName(side)}Elo`]: undefined,
    [`${sideName(opponentOf(side))}Elo`]: rating,
  });
}

/** Returns the last save if the game has only gone on since, so that the next may replace it. */
export function findReplaceableSave({ humanGame, saved }: AdjournedGame): AdjournedGame["saved"] {
  const moves = humanGame.timeline.game.mainline();
  const isPrefix = saved?.record.mainline().every(({ san }, ply) => san === moves[ply]?.san);
  return isPrefix && saved?.record.result === "*" ? saved : undefined;
}

function truncateRecord(record: Game, plies: number): Game {
  const unfinished = record.withTags({ ...NO_ENDING, Result: "*" });
  return unfinished.goTo(plies).forward()?.delete() ?? unfinished;
}

export function makeAdjourned(adjourned: AdjournedGame): string {
  const { humanGame, opponent, seed } = adjourned;
  const saved = findReplaceableSave(adjourned);
  return makePgn(
    makeGameRecord(adjourned).withTags({
      PlayVersion: VERSION,
      PlaySide: humanGame.side,
      PlayGiven: String(humanGame.openingPlies),
      PlayStrength: makeStrength(opponent.strength),
      PlayEngine: opponent.engine || undefined,
      PlayBook: opponent.book,
      PlayRepertoire: opponent.repertoire,
      PlaySeed: String(seed),
      PlaySavedIn: saved?.path,
      PlaySavedPlies: saved && String(saved.record.mainline().length),
    }),
  );
}

/** @throws {ChessError} if the text is not an adjourned game */
export function parseAdjourned(pgn: string): AdjournedGame {
  const game = parsePgn(pgn);
  const { PlayVersion, PlaySide: side, PlayEngine: engine = "", PlayStrength = "" } = game.tags;
  const [openingPlies, seed] = [game.tags.PlayGiven, game.tags.PlaySeed].map(Number);
  const strength = parseStrength(PlayStrength);
  const isValid = READABLE_VERSIONS.includes(PlayVersion ?? "") &&
    (side === "white" || side === "black") && strength &&
    [openingPlies, seed].every((number) => Number.isSafeInteger(number) && number >= 0) &&
    openingPlies <= game.ply;
  if (!isValid) throw new ChessError("invalid-data", "its tags do not say how to go on with it");
  const playTags = Object.keys(game.tags).filter((name) => /^Play[A-Z]/.test(name));
  const bare = game.withTags(Object.fromEntries(playTags.map((name) => [name, undefined])));
  const names = { white: game.tags.White ?? "?", black: game.tags.Black ?? "?" };
  const { PlayBook: book, PlayRepertoire: repertoire } = game.tags;
  const { PlaySavedIn: path, PlaySavedPlies: plies = "" } = game.tags;
  const saved = path && /^\d+$/.test(plies) && Number(plies) <= game.ply
    ? { record: truncateRecord(bare, Number(plies)), path }
    : undefined;
  return {
    humanGame: resumeHumanGame(bare, side, openingPlies),
    opponent: { engine, strength, ...book && { book }, ...repertoire && { repertoire } },
    seed,
    names,
    saved,
  };
}
