// Seeded positions with the men of a table.

import { attempt, type ChessError } from "../../lib/core/error.ts";
import type { Rng } from "../../lib/core/rng.ts";
import { Position } from "../../mod.ts";

function placeAtRandom(name: string, rng: Rng): Position | ChessError {
  const sides = name.split("v");
  if (rng.below(2)) sides.reverse();
  const board: string[] = Array(64).fill("1");
  for (const letter of sides[0] + sides[1].toLowerCase()) {
    const draw = () => /p/i.test(letter) ? 8 + rng.below(48) : rng.below(64);
    let square = draw();
    while (board[square] !== "1") square = draw();
    board[square] = letter;
  }
  const rows = board.join("").match(/.{8}/g)!.join("/").replace(/1+/g, (run) => `${run.length}`);
  return attempt(() => Position.fromFen(`${rows} ${rng.pick(["w", "b"])} - - 0 1`));
}

/** Either colour may have the first side of the name, and either may be to move. */
export function randomEnding(name: string, rng: Rng): Position {
  while (true) {
    const position = placeAtRandom(name, rng);
    if (position instanceof Position) return position;
  }
}

/** A position in which a pawn can be taken en passant. Both sides must have pawns. */
export function randomEnPassant(name: string, rng: Rng): Position {
  while (true) {
    const position = randomEnding(name, rng);
    const found = position.moves()
      .filter(({ from, to }) => from[0] === to[0] && /24|75/.test(from[1] + to[1]))
      .map((move) => position.play(move))
      .find((next) => next.toFen().split(" ")[3] !== "-");
    if (found) return found;
  }
}

/** It takes the tables in turn. Where both sides have pawns, half the positions have en passant. */
export function sampleEndings(names: readonly string[], count: number, rng: Rng): Position[] {
  return Array.from({ length: count }, (_, at) => {
    const name = names[at % names.length];
    return (/P.*v.*P/.test(name) && rng.below(2) ? randomEnPassant : randomEnding)(name, rng);
  });
}
