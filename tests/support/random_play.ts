import fc from "fast-check";
import { type Move, Position } from "../../mod.ts";

/** Random play from the usual start seldom castles, promotes or takes en passant. */
const SHARP_STARTS = [
  "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1",
  "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq - 0 1",
  "rr2k1rr/8/8/8/8/8/8/RR2K1RR w GBgb - 0 1",
  "1r3kr1/p6p/8/8/8/8/P6P/1R3KR1 w GBgb - 0 1",
  "r5kr/p6p/8/8/8/8/P6P/R5KR w HAha - 0 1",
  "4k3/p1p1p1p1/8/1P1P1P1P/1p1p1p1p/8/P1P1P1P1/4K3 w - - 0 1",
  "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
];

export interface Step {
  readonly before: Position;
  readonly move: Move;
  readonly after: Position;
}

function playOut(start: Position, dice: readonly number[]): Step[] {
  const steps: Step[] = [];
  let before = start;
  for (const die of dice) {
    const all = before.moves().sort((a, b) => JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
    if (all.length === 0) break;
    const rare = all.filter((move) => {
      const { castling, enPassant } = before.describe(move);
      return castling || enPassant;
    });
    const moves = rare.length > 0 && die % 2 === 0 ? rare : all;
    const move = moves[(die >> 1) % moves.length];
    steps.push({ before, move, after: before = before.play(move) });
  }
  return steps;
}

/** The moves of random games, standard and Chess960, the same on every run. */
export function randomSteps(games: number, plies: number): Step[] {
  const start = fc.oneof(
    fc.constant(Position.initial()),
    fc.nat(959).map(Position.chess960),
    { arbitrary: fc.constantFrom(...SHARP_STARTS).map((fen) => Position.fromFen(fen)), weight: 3 },
  );
  const dice = fc.array(fc.nat(), { minLength: plies, maxLength: plies });
  return fc.sample(fc.tuple(start, dice), { seed: 1, numRuns: games, unbiased: true })
    .flatMap(([start, dice]) => playOut(start, dice));
}
