import { Position } from "../../mod.ts";

/** The moves of a line given as SAN with spaces between. */
export function movesOf(position, line) {
  return line.split(" ").filter(Boolean).map((san) => {
    const move = position.parseMove(san);
    position = position.play(move);
    return move;
  });
}

/**
 * Each line is `[score, moves, ...sidelines]`; a number is centipawns for the side that starts it.
 * `threat` is the line after a pass.
 */
export function evidence(fen, slip, better, refutation, threat) {
  const position = Position.fromFen(fen);
  const line = (start, [score, moves, ...sidelines]) => ({
    score: typeof score === "number" ? { cp: score } : score,
    moves: movesOf(start, moves),
    sidelines: sidelines.map((sideline) => movesOf(start, sideline)),
  });
  return {
    position,
    move: position.parseMove(slip),
    better: line(position, better),
    refutation: line(position.play(slip), refutation),
    threat: threat && line(position.pass(), threat),
  };
}
