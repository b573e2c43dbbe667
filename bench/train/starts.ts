// Where the walks that gather samples begin, and how far each goes.

import { join } from "node:path";
import type { Chance } from "../../lib/core/chance.ts";
import { readFile } from "../../lib/host/mod.ts";
import { pickByWeight } from "../../lib/openings/book.ts";
import { SQUARES } from "../../lib/rules/names.ts";
import {
  type Color,
  type PgnRecord,
  type Piece,
  Position,
  readPgn,
  type Role,
  type Square,
} from "../../mod.ts";

export interface Start {
  readonly position: Position;
  /** Played before the engine takes over. */
  readonly randomPlies: number;
  readonly searches: number;
}

/** A search mostly meets positions that no good player would reach. */
const RANDOM_PLIES = [0, 0, 1, 1, 2, 3, 4];
const ENDGAME_ROLES: readonly Role[] = ["knight", "bishop", "rook", "rook", "queen"];

/** Stockfish shrinks its score as the fifty-move rule nears, which the network cannot see. */
export function afresh(position: Position): Position {
  if (position.halfmoves < 4) return position;
  return Position.fromSetup({ ...position.toSetup(), halfmoves: 0 });
}

function fromGame(records: readonly PgnRecord[], chance: Chance): Position {
  const { game } = chance.pick(records).read();
  return afresh(game.goTo(chance.below(game.ply + 1)).position);
}

/** Up to two pieces and five pawns a side, strewn over the board. */
function endgame(chance: Chance): Position {
  while (true) {
    const pieces: Partial<Record<Square, Piece>> = {};
    const pawns = chance.below(5);
    for (const color of ["white", "black"] satisfies Color[]) {
      const roles: Role[] = [
        ...Array.from({ length: pawns + chance.below(2) }, () => "pawn" as const),
        ...Array.from({ length: chance.below(3) }, () => chance.pick(ENDGAME_ROLES)),
        "king",
      ];
      for (const role of roles) {
        const square = role === "pawn" ? 8 + chance.below(48) : chance.below(64);
        pieces[SQUARES[square]] = { color, role };
      }
    }
    const setup = { ...Position.initial().toSetup(), pieces, castling: [] };
    if (!Position.whyNot(setup)) return Position.fromSetup(setup);
  }
}

export async function loadStarts(data: string): Promise<(chance: Chance) => Start> {
  const [masters, amateurs] = await Promise.all(
    ["masters.pgn.zst", "lichess-dump.pgn.zst"]
      .map((name) => Array.fromAsync(readPgn(readFile(join(data, "games", name))))),
  );
  // The weights count walks, and a long walk gives many samples.
  const kinds: { weight: number; searches: number; at: (chance: Chance) => Position }[] = [
    { weight: 800, searches: 2, at: (chance) => fromGame(masters, chance) },
    { weight: 50, searches: 6, at: (chance) => fromGame(amateurs, chance) },
    { weight: 150, searches: 2, at: endgame },
    { weight: 25, searches: 50, at: (chance) => fromGame(masters, chance) },
    { weight: 10, searches: 25, at: (chance) => Position.chess960(chance.below(960)) },
  ];
  return (chance) => {
    const { at, searches } = pickByWeight(kinds, chance)!;
    return { position: at(chance), randomPlies: chance.pick(RANDOM_PLIES), searches };
  };
}
