// A player who draws moves from the model, and so errs as a person of some rating does. The model
// sees one move at a time, so this file adds the will to finish a game that is won.

import { sum } from "../../core/numbers.ts";
import type { Move } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { sideOf, turnOf } from "../../kernel/memory.ts";
import { squaresIn } from "../../kernel/packing.ts";
import { loadBoard, type Position } from "../../rules/position.ts";
import { type Player, prepareChoice } from "../player.ts";
import {
  calculateBestMove,
  type Candidate,
  type HumanOptions,
  listCandidates,
  MAX_HUMAN_RATING,
  MIN_HUMAN_RATING,
  requireHumanRating,
} from "./model.ts";

/** Whom a player imitates. */
export interface HumanPlayerOptions extends HumanOptions {
  /** What the White or Black tag of its games says. */
  readonly name?: string;
}

/** Each pair is for the lowest rating and the highest. `deno task human:temper` tries temperatures. */
const TEMPERATURES = [1.05, 0.5] as const;
/** At the usual temperatures the player misses fewer recaptures than people do, so these are higher. */
const RECAPTURE_TEMPERATURES = [1.1, 0.8] as const;
/** After so many plies with no capture or pawn move, a player who is winning always calculates. */
const PATIENCE = [30, 12] as const;
/** The chance of calculating against a bare king, which people mate by a method that they know. */
const TECHNIQUE = [0.2, 1] as const;

/** With so many centipawns a player is ahead, and with so many winning. */
const AHEAD = 200;
const WINNING = 450;
/** A move with less than this part of the likeliest one's share is never drawn. */
const LEAST_ODDS = 0.005;

function interpolate([lowest, highest]: readonly [number, number], rating: number): number {
  const part = (rating - MIN_HUMAN_RATING) / (MAX_HUMAN_RATING - MIN_HUMAN_RATING);
  return lowest + part * (highest - lowest);
}

/** `luck` is from 0 to 1. A temperature below 1 favours the likelier moves. */
export function drawCandidate(
  candidates: readonly Candidate[],
  temperature: number,
  luck: number,
): Candidate {
  const least = LEAST_ODDS * candidates[0].share;
  const odds = candidates.map(({ share }) => share < least ? 0 : share ** (1 / temperature));
  let left = luck * sum(odds);
  return candidates.find((_, index) => (left -= odds[index]) < 0) ?? candidates[0];
}

function chooseTemperature({ node }: Game, likeliest: Move, rating: number): number {
  const isRecapture = node?.san.includes("x") && node.move?.to === likeliest.to;
  return interpolate(isRecapture ? RECAPTURE_TEMPERATURES : TEMPERATURES, rating);
}

/** Drops the moves that repeat a position, if another move keeps the lead. */
function avoidRepetition(game: Game, candidates: Candidate[]): Candidate[] {
  if (game.position.halfmoves < 3) return candidates;
  const fresh = candidates.filter(({ move }) => game.graft([move]).repetitions === 1);
  return fresh.some(({ value }) => value >= AHEAD) ? fresh : candidates;
}

/** The chance that a player who is winning stops to calculate. */
function measureImpatience(position: Position, rating: number): number {
  const board = loadBoard(position);
  const isKingBare = squaresIn(sideOf(board, turnOf(board) ^ 1)).length === 1;
  const stalling = (position.halfmoves / interpolate(PATIENCE, rating)) ** 2;
  return stalling + (isKingBare ? interpolate(TECHNIQUE, rating) : 0);
}

/**
 * Plays as people of a rating do, with their mistakes. It takes no notice of the clock.
 *
 * @throws {ChessError} `invalid-argument`, unless the rating is a whole number from 800 to 2400
 */
export function humanPlayer(options: HumanPlayerOptions): Player {
  requireHumanRating(options?.rating);
  const { rating, name = `human ${rating}` } = options;
  return {
    name,
    async choose(game, request): Promise<Move> {
      const { rng } = prepareChoice(game, request);
      const all = await listCandidates(game, rating);
      const lead = Math.max(...all.map(({ value }) => value));
      const candidates = lead >= AHEAD ? avoidRepetition(game, all) : all;
      return lead >= WINNING && rng.next() < measureImpatience(game.position, rating)
        ? calculateBestMove(game, candidates)
        : drawCandidate(candidates, chooseTemperature(game, candidates[0].move, rating), rng.next())
          .move;
    },
  };
}
