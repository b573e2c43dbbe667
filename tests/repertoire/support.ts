import { Repertoire } from "../../lib/repertoire/mod.ts";
import { formatRoute } from "../../lib/repertoire/occurrences.ts";
import { Game, parsePgn } from "../../mod.ts";

export const after = (moves) => Game.start().graft(moves.split(" ").filter(Boolean));
export const sans = (moves) => moves.map(({ san }) => san);
export const text = formatRoute;

export function read(color, chapters, options = {}) {
  return Repertoire.fromGames([chapters].flat().map(parsePgn), { color, ...options });
}

/** A book from `{ "e4 e5": { Nf3: 3, Bc4: 1 } }`, with the heaviest move of each line first. */
export function bookOf(lines) {
  const table = new Map(
    Object.entries(lines).map(([line, moves]) => [after(line).position.key, moves]),
  );
  return {
    moves: (position) =>
      Object.entries(table.get(position.key) ?? {})
        .map(([san, weight]) => ({ move: position.parseMove(san), weight })),
  };
}

/** For White, with nothing wrong. Its chapters meet after 2. c4, and again after 3. Nc3. */
export const SOUND = [
  `[Event "Indian"] 1. d4 Nf6 2. c4 e6 (2... g6 3. Nc3 (3. g3)) 3. Nc3 Bb4 (3... d5) 4. e3 *`,
  `[Event "Gambit"] 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 *`,
  `[Event "Orders"] 1. d4 e6 2. c4 Nf6 (2... d5 3. Nc3) *`,
];
