// A stored lesson with a forced line, and an engine whose opinions a test dictates.

import { currentLine } from "../../lib/game/lines.ts";

export const FORK = Deno.readTextFileSync(
  new URL("../fixtures/lesson-forced.pgn", import.meta.url),
);

/**
 * `rate` gives White's score for a line, as its moves in SAN, at so many nodes. A search for several
 * lines rates each move. Any other rates the last move that was made, as a line by itself.
 */
export function rating(rate) {
  return {
    reset: () => Promise.resolve(),
    analyse(game, { nodes }, { lines } = {}) {
      const { position } = game;
      const made = currentLine(game).map(({ san }) => san);
      const sign = position.turn === "white" ? 1 : -1;
      const [best, ...others] = position.moves().map((move) => ({
        score: {
          cp: sign * rate(lines ? [...made, position.formatMove(move)] : made.slice(-1), nodes),
        },
        moves: [move, ...position.play(move).moves().slice(0, 1)],
      })).sort((a, b) => b.score.cp - a.score.cp);
      const alternatives = others.slice(0, (lines ?? 1) - 1);
      return Promise.resolve({ ...best, alternatives, depth: 1, nodes });
    },
  };
}
