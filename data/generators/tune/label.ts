// Prints quiet positions, each with Stockfish's score for the side to move, for `fit.ts`.

import { Rng } from "../../../lib/core/rng.ts";
import { readFile, UciEngine } from "../../../lib/host/mod.ts";
import { type PgnRecord, type Position, readPgn } from "../../../mod.ts";

const DEPTH = 3;
const FIRST_PLY = 8;
const SHORTEST_GAME = 20;
const PLIES_PER_SAMPLE = 12;
/** A search mostly meets lopsided positions that masters never reach, so some moves are random. */
const MAX_RANDOM_MOVES = 3;
const LONGEST_EXCHANGE = 8;
const DECIDED_CP = 1500;

/** Follows the engine's captures to a position that it would play a quiet move in. */
async function labelPosition(engine: UciEngine, start: Position): Promise<string | undefined> {
  let position = start;
  for (let ply = 0; ply < LONGEST_EXCHANGE; ply++) {
    const { score, moves: [best] } = await engine.analyse(position, { depth: DEPTH });
    if (!best || "mate" in score || Math.abs(score.cp) > DECIDED_CP) return undefined;
    if (!position.isCheck() && !position.describe(best).captured && !best.promotion) {
      return `${position.toFen()}\t${score.cp}`;
    }
    position = position.play(best);
  }
}

function* samplePositions(records: readonly PgnRecord[], rng: Rng): Generator<Position> {
  while (true) {
    const { game } = rng.pick(records).read();
    if (game.ply < SHORTEST_GAME) continue;
    for (let taken = 0; taken * PLIES_PER_SAMPLE < game.ply; taken++) {
      let { position } = game.goTo(FIRST_PLY + rng.below(game.ply - FIRST_PLY + 1));
      for (
        let left = rng.below(MAX_RANDOM_MOVES + 1);
        left > 0 && position.moves().length > 0;
        left--
      ) {
        position = position.play(rng.pick(position.moves()));
      }
      yield position;
    }
  }
}

const [games, count] = Deno.args;
if (!(Number(count) > 0)) {
  console.error("usage: deno task tune:label GAMES_PGN COUNT > LABELS");
  Deno.exit(2);
}
const engine = await UciEngine.start("stockfish");
let left = Number(count);
for (
  const position of samplePositions(await Array.fromAsync(readPgn(readFile(games))), new Rng(1))
) {
  const line = await labelPosition(engine, position);
  if (line) console.log(line);
  if (line && --left === 0) break;
}
await engine.close();
