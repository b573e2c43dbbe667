// Gathers quiet positions with Stockfish's scores, a shard at a time. Each walk starts from a game,
// a random endgame or a Chess960 start, and follows the engine's lines. A shard depends only on its
// number and lines, and one that exists is skipped, so a run can be stopped, resumed or shared.

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Rng } from "../../../lib/core/rng.ts";
import type { Analyser, EngineLine } from "../../../lib/engine/mod.ts";
import { readFile, UciEngine, writeFile } from "../../../lib/host/mod.ts";
import { pickByWeight } from "../../../lib/openings/book.ts";
import { SQUARES } from "../../../lib/rules/names.ts";
import {
  type Color,
  type PgnRecord,
  type Piece,
  Position,
  readPgn,
  type Role,
  type Square,
} from "../../../mod.ts";
import { packSample, SHARD_FOLDER, SHARD_SAMPLES, shardPath } from "./samples.ts";

interface WalkStart {
  readonly position: Position;
  /** How many random moves are played before the engine takes over. */
  readonly randomPlies: number;
  readonly searches: number;
}

/** A search mostly meets positions that no good player would reach. */
const RANDOM_PLIES = [0, 0, 1, 1, 2, 3, 4];
const ENDGAME_ROLES: readonly Role[] = ["knight", "bishop", "rook", "rook", "queen"];

/** Stockfish shrinks its score as the fifty-move rule nears, which the network cannot see. */
function resetHalfmoveClock(position: Position): Position {
  if (position.halfmoves < 4) return position;
  return Position.fromSetup({ ...position.toSetup(), halfmoves: 0 });
}

function randomGamePosition(records: readonly PgnRecord[], rng: Rng): Position {
  const { game } = rng.pick(records).read();
  return resetHalfmoveClock(game.goTo(rng.below(game.ply + 1)).position);
}

/** Up to two pieces and five pawns a side, strewn over the board. */
function randomEndgame(rng: Rng): Position {
  while (true) {
    const pieces: Partial<Record<Square, Piece>> = {};
    const pawns = rng.below(5);
    for (const color of ["white", "black"] satisfies Color[]) {
      const roles: Role[] = [
        ...Array.from({ length: pawns + rng.below(2) }, () => "pawn" as const),
        ...Array.from({ length: rng.below(3) }, () => rng.pick(ENDGAME_ROLES)),
        "king",
      ];
      for (const role of roles) {
        const square = role === "pawn" ? 8 + rng.below(48) : rng.below(64);
        pieces[SQUARES[square]] = { color, role };
      }
    }
    const setup = { ...Position.initial().toSetup(), pieces, castling: [] };
    if (!Position.whyNot(setup)) return Position.fromSetup(setup);
  }
}

async function loadStarts(data: string): Promise<(rng: Rng) => WalkStart> {
  const [masters, amateurs] = await Promise.all(
    ["masters.pgn.zst", "lichess-dump.pgn.zst"]
      .map((name) => Array.fromAsync(readPgn(readFile(join(data, "games", name))))),
  );
  // The weights count walks, and a long walk gives many samples.
  const kinds: { weight: number; searches: number; at: (rng: Rng) => Position }[] = [
    { weight: 800, searches: 2, at: (rng) => randomGamePosition(masters, rng) },
    { weight: 50, searches: 6, at: (rng) => randomGamePosition(amateurs, rng) },
    { weight: 150, searches: 2, at: randomEndgame },
    { weight: 25, searches: 50, at: (rng) => randomGamePosition(masters, rng) },
    { weight: 10, searches: 25, at: (rng) => Position.chess960(rng.below(960)) },
  ];
  return (rng) => {
    const { at, searches } = pickByWeight(kinds, rng)!;
    return { position: at(rng), randomPlies: rng.pick(RANDOM_PLIES), searches };
  };
}

const [data, first, last, lines = "12"] = Deno.args;

const DEPTH = 3;
/** A request costs more than so short a search. More lines are quicker, and fewer more varied. */
const LINES = Number(lines);
/** How often a walk follows another line than the best. */
const STRAY_RATE = 0.2;
const LARGEST_CP = 2500;
/** A game that is decided teaches little, so few of its positions are kept. */
const DECIDED_CP = 1200;
const DECIDED_SHARE = 0.25;

/** A line ends where its captures have run out, and its score is that position's. */
function playToEnd(
  start: Position,
  { moves, score }: EngineLine,
): { position: Position; cp: number } {
  const position = moves.reduce((position, move) => position.play(move), start);
  const cp = "cp" in score ? score.cp : NaN;
  return { position, cp: moves.length % 2 === 0 ? cp : -cp };
}

async function* sampleWalk(
  engine: Analyser,
  start: WalkStart,
  rng: Rng,
): AsyncGenerator<Uint8Array> {
  let { position } = start;
  for (let ply = 0; ply < start.randomPlies && position.moves().length > 0; ply++) {
    position = position.play(rng.pick(position.moves()));
  }
  for (let step = 0; step < start.searches && !position.isInsufficientMaterial(); step++) {
    const best = await engine.analyse(position, { depth: DEPTH }, { lines: LINES });
    if ("mate" in best.score || best.moves.length === 0) return;
    const ends = [best, ...best.alternatives].map((line) => playToEnd(position, line));
    for (const { position, cp } of ends) {
      if (Number.isNaN(cp) || position.isCheck()) continue;
      if (Math.abs(cp) > DECIDED_CP && rng.next() > DECIDED_SHARE) continue;
      yield packSample(position, Math.max(-LARGEST_CP, Math.min(cp, LARGEST_CP)));
    }
    if (Math.abs(best.score.cp) > DECIDED_CP) return;
    position = resetHalfmoveClock(
      (rng.next() < STRAY_RATE ? rng.pick(ends) : ends[0]).position,
    );
  }
}

async function* sampleShard(
  engine: Analyser,
  nextStart: (rng: Rng) => WalkStart,
  rng: Rng,
): AsyncGenerator<Uint8Array> {
  await engine.reset();
  for (let left = SHARD_SAMPLES;;) {
    for await (const sample of sampleWalk(engine, nextStart(rng), rng)) {
      yield sample;
      if (--left === 0) return;
    }
  }
}

if (!(Number(first) <= Number(last))) {
  console.error("usage: deno task train:label DATA FIRST_SHARD LAST_SHARD [LINES]");
  Deno.exit(2);
}
mkdirSync(SHARD_FOLDER, { recursive: true });
const nextStart = await loadStarts(data);
const engine = await UciEngine.start("stockfish");
for (let shard = Number(first); shard <= Number(last); shard++) {
  if (existsSync(shardPath(shard))) continue;
  const samples = await Array.fromAsync(sampleShard(engine, nextStart, new Rng(shard)));
  await writeFile(shardPath(shard), samples);
  console.error(shardPath(shard));
}
await engine.close();
