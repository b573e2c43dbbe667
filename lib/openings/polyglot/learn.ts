// Book learning. A move's weight is multiplied by exp(RATE × its lead over an even score), which is
// the change that gains the most points for a given distance from the old book. The lead is shrunk
// while games are few, and is backed up from the ends of the lines, so that the blame for a bad line
// stops at the last choice that avoids it. docs/books.md has the rule in words.

import { sum } from "../../core/numbers.ts";
import type { Color } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { formatNumberedLine } from "../../rules/notation.ts";
import { type Position, positionPly } from "../../rules/position.ts";
import { totalWeight } from "../book.ts";
import type { PolyglotBook } from "../polyglot.ts";
import { fitWeight } from "./entry.ts";

/** A move's weight, and its share of its position's weights. */
export interface MoveWeight {
  readonly weight: number;
  readonly share: number;
}

export interface WeightChange {
  readonly position: Position;
  /** The moves of a game that came to the position. */
  readonly line: string;
  readonly san: string;
  readonly games: number;
  /** What those games were worth to the mover, from 0 to 1. */
  readonly score: number;
  readonly before: MoveWeight;
  readonly after: MoveWeight;
}

/** Says what a game was worth to White, from 0 to 1, given how many plies its book line has. */
export type JudgeGame = (plies: number) => number | undefined;

/** A book move, with the games that played it. Points are White's. */
interface Choice {
  readonly san: string;
  readonly weight: number;
  games: number;
  points: number;
  /** The points of the games in which it was the last book move. */
  finalPoints: number;
  /** How many of the other games had their next book move at each position. */
  readonly next: Map<BookPosition, number>;
}

interface BookPosition {
  readonly position: Position;
  readonly line: readonly string[];
  readonly choices: readonly Choice[];
  /** The most book moves that a game had made before it. */
  depth: number;
}

const EVEN = 0.5;
const RATE = 10;
/** Every move starts with so many drawn games, so one real game changes it by about a fifth. */
const PRIOR_GAMES = 20;
/** Only a move that has earned less than this factor may be rounded to weight 0. */
const HOPELESS = 0.1;
/** Weights that add up to less are too coarse to hold what was learned. */
const FINE_TOTAL = 100;
/** A game that has left the book for so many plies is not looked at further. */
const MAX_GAP = 8;

const forMover = ({ turn }: Position, score: number): number =>
  turn === "white" ? score : 1 - score;

const shrink = (score: number, games: number): number =>
  EVEN + (score - EVEN) * games / (games + PRIOR_GAMES);

function toShares(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Applies the factors in whole numbers. A move that no game played keeps its weight. */
function reweigh(choices: readonly Choice[], factors: readonly number[]): number[] {
  const old = choices.map(({ weight }) => weight);
  const exact = old.map((weight, index) => weight * factors[index]);
  if (choices.some(({ games }) => games === 0)) {
    const greatest = Math.max(...exact.filter((_, index) => choices[index].games > 0));
    return choices.map(({ games, weight }, index) => {
      if (games === 0) return weight;
      const least = factors[index] < HOPELESS ? 0 : 1;
      return fitWeight(Math.max(least, Math.round(exact[index])), Math.round(greatest));
    });
  }
  const total = totalWeight(choices);
  const scale = 10 ** Math.max(0, Math.ceil(Math.log10(FINE_TOTAL / total)));
  const weights = toShares(exact).map((share) => Math.max(1, Math.round(share * total * scale)));
  if (weights.every((weight, index) => weight === old[index] * scale)) return old;
  return weights.map((weight) => fitWeight(weight, Math.max(...weights)));
}

/**
 * Returns White's score in a position's games, had they been played by the new weights. The games
 * that a move loses go to the moves that gain, and take what those are expected to score.
 */
function scoreAfterLearning(
  choices: readonly Choice[],
  scores: readonly number[],
  weights: readonly number[],
): number {
  const [before, after] = [toShares(choices.map(({ weight }) => weight)), toShares(weights)];
  const gains = after.map((share, index) => Math.max(0, share - before[index]));
  const expected = choices.map(({ games }, index) => shrink(scores[index], games));
  const elsewhere = sum(gains.map((gain, index) => gain * expected[index])) / sum(gains) || EVEN;
  const points = choices.map(({ games }, index) => {
    const kept = Math.min(1, after[index] / before[index]);
    return games * (kept * scores[index] + (1 - kept) * elsewhere);
  });
  return sum(points) / countGames(choices);
}

function countGames(choices: readonly Choice[]): number {
  return sum(choices.map(({ games }) => games));
}

/** Takes games one at a time, and then changes the book. With a colour, only that side learns. */
export class BookLearner {
  readonly #book: PolyglotBook;
  readonly #color: Color | undefined;
  readonly #positions = new Map<string, BookPosition>();

  constructor(book: PolyglotBook, color?: Color) {
    [this.#book, this.#color] = [book, color];
  }

  add(game: Game, judge: JudgeGame): "learned" | "outOfBook" | "unjudged" {
    const { steps, plies } = this.#followBook(game);
    if (!steps.some(([{ position }]) => this.#learns(position))) return "outOfBook";
    const points = judge(plies);
    if (points === undefined) return "unjudged";
    steps.forEach(([at, choice], index) => {
      const [next] = steps[index + 1] ?? [];
      at.depth = Math.max(at.depth, index);
      choice.games++;
      choice.points += points;
      if (next) choice.next.set(next, (choice.next.get(next) ?? 0) + 1);
      else choice.finalPoints += points;
    });
    return "learned";
  }

  /** Sets the new weights in the book, and lists them. Those that sway most games come first. */
  finish(): WeightChange[] {
    const played = [...this.#positions.values()].filter(({ choices }) => countGames(choices) > 0)
      .sort((a, b) => b.depth - a.depth || (a.position.key < b.position.key ? -1 : 1));
    // Lines may run in a circle, so each position has its plain score until its turn comes.
    const values = new Map(played.map((at) => {
      return [at, sum(at.choices.map(({ points }) => points)) / countGames(at.choices)];
    }));
    const changes: WeightChange[] = [];
    for (const at of played) {
      const { position, choices } = at;
      const scores = choices.map(({ games, finalPoints, next }) => {
        const later = sum([...next].map(([to, count]) => count * values.get(to)!));
        return games > 0 ? (finalPoints + later) / games : EVEN;
      });
      const factors = choices.map(({ games }, index) =>
        Math.exp(RATE * (forMover(position, shrink(scores[index], games)) - EVEN))
      );
      const weights = this.#learns(position)
        ? reweigh(choices, factors)
        : choices.map(({ weight }) => weight);
      values.set(at, scoreAfterLearning(choices, scores, weights));
      changes.push(...listChanges(at, weights));
    }
    for (const { position, san, after } of changes) this.#book.set(position, san, after.weight);
    const sway = ({ games, before, after }: WeightChange): number =>
      games * Math.abs(after.share - before.share);
    return changes.sort((a, b) => sway(b) - sway(a));
  }

  #learns({ turn }: Position): boolean {
    return (this.#color ?? turn) === turn;
  }

  /** Finds a game's book moves, each position's first only, and the ply that the last one makes. */
  #followBook(game: Game): { steps: [BookPosition, Choice][]; plies: number } {
    const steps = new Map<BookPosition, Choice>();
    const line: string[] = [];
    let [position, plies] = [game.start, 0];
    for (const { move, san } of game.mainline()) {
      if (!move || (plies > 0 && line.length - plies >= MAX_GAP)) break;
      const at = this.#find(position, line);
      const choice = at?.choices.find((one) => one.san === san);
      line.push(san);
      if (at && choice && !steps.has(at)) {
        steps.set(at, choice);
        plies = line.length;
      }
      position = position.play(move);
    }
    return { steps: [...steps], plies };
  }

  #find(position: Position, line: readonly string[]): BookPosition | undefined {
    const known = this.#positions.get(position.key);
    if (known) return known;
    const choices = this.#book.moves(position).map(({ move, weight }): Choice => {
      const san = position.formatMove(move);
      return { san, weight, games: 0, points: 0, finalPoints: 0, next: new Map() };
    });
    if (choices.length === 0) return undefined;
    const at = { position, line: [...line], choices, depth: 0 };
    this.#positions.set(position.key, at);
    return at;
  }
}

function listChanges(at: BookPosition, weights: readonly number[]): WeightChange[] {
  const { position, line, choices } = at;
  return choices.flatMap(({ san, weight, games, points }, index) =>
    weights[index] === weight ? [] : {
      position,
      line: formatNumberedLine(positionPly(position) - line.length, line),
      san,
      games,
      score: forMover(position, points / games),
      before: { weight, share: weight / totalWeight(choices) },
      after: { weight: weights[index], share: weights[index] / sum(weights) },
    }
  );
}
