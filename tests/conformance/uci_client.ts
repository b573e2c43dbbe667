// Our client plays other engines against each other, and asks them for all that it can.

import assert from "node:assert/strict";
import { type Conditions, playClocked } from "../../bench/clocked_game.ts";
import { counted } from "../../lib/core/format.ts";
import { UciEngine } from "../../lib/host/engines/uci.ts";
import { ChessError, Game, Position } from "../../mod.ts";
import type { Findings } from "./check.ts";

const START = Position.initial();
const BLACK_MATES_IN_2 = Position.fromFen("6k1/8/8/8/1r6/r7/7K/8 b - - 0 1");
/** Chess960: castling takes the king one square, so only king takes rook can name it. */
const SHORT_CASTLING = Position.fromFen("k7/8/8/8/8/8/8/5K1R w H - 0 1");
const CLOCK: Conditions = { base: 600, increment: 10 };

async function checkAnalysis(engine: UciEngine): Promise<void> {
  const depths: number[] = [];
  const controller = new AbortController();
  const cancelled = await engine.analyse(START, {}, {
    lines: 3,
    signal: controller.signal,
    onProgress: ({ depth }) => depths.push(depth) > 5 && controller.abort(),
  });
  assert.equal(cancelled.alternatives.length, 2, "three lines");
  assert(cancelled.depth >= depths[0], "progress");
  assert((await engine.analyse(START, { nodes: 5000 })).nodes < 1e6, "a limit on nodes");
  assert.deepEqual((await engine.analyse(BLACK_MATES_IN_2, { mate: 2 })).score, { mate: 2 });
  const passed = Game.start().graft(["e4", null, "d4"]);
  assert(passed.position.isLegal((await engine.analyse(passed, { depth: 3 })).moves[0]));
}

async function checkSpecialities(stockfish: UciEngine, toga: UciEngine): Promise<void> {
  await stockfish.setOption("syzygypath", "no such folder");
  const restricted = await stockfish.analyse(START, { depth: 5 }, { moves: ["h4"] });
  assert.equal(START.formatMove(restricted.moves[0]), "h4");
  const castled = await stockfish.analyse(SHORT_CASTLING, { depth: 5 }, { moves: ["O-O"] });
  assert.deepEqual(castled.moves[0], { from: "f1", to: "h1" });
  await assert.rejects(toga.analyse(SHORT_CASTLING, { depth: 5 }), {
    code: "unsupported-variant",
  });
}

/** A peer may lose on time on a busy machine, and that is no fault of the client's. */
async function playGames(stockfish: UciEngine, toga: UciEngine, twin: UciEngine): Promise<string> {
  const chess960 = Game.start(Position.chess960(707));
  const ponder = { ...CLOCK, ponder: true };
  const games = [
    await playClocked({ white: stockfish, black: toga }, Game.start(), { ...CLOCK, lines: 3 }),
    await playClocked({ white: toga, black: stockfish }, Game.start(), ponder),
    await playClocked({ white: stockfish, black: twin }, chess960, ponder),
  ];
  assert.equal(games[0].mostLines, 3, "MultiPV in a game");
  const hits = games.reduce((sum, { ponderHits }) => sum + ponderHits, 0);
  assert(hits > 0, "no ponder hit");
  return [
    counted(games.length, "game"),
    counted(games.reduce((sum, { game }) => sum + game.ply, 0), "ply", "plies"),
    counted(hits, "ponder hit"),
    `${games.filter(({ leastTime }) => leastTime < 0).length} lost on time`,
  ].join(", ");
}

export async function checkUciClient(): Promise<Findings> {
  const engines: UciEngine[] = [];
  try {
    for (const command of ["stockfish", "toga2", "stockfish"]) {
      engines.push(await UciEngine.start(command, { options: { Hash: 16 } }));
    }
    const [stockfish, toga, twin] = engines;
    await checkAnalysis(stockfish);
    await checkAnalysis(toga);
    await checkSpecialities(stockfish, toga);
    return { figures: await playGames(stockfish, toga, twin), failures: [] };
  } catch (error) {
    if (!(error instanceof ChessError || error instanceof assert.AssertionError)) throw error;
    return { figures: "not finished", failures: [error.message] };
  } finally {
    await Promise.all(engines.map((engine) => engine.close()));
  }
}
