// Gathers quiet positions with Stockfish's scores, a shard at a time. A shard depends only on its
// number and lines, and one that is there is skipped, so a run can be stopped, resumed or shared.

import { existsSync, mkdirSync } from "node:fs";
import { Chance } from "../../lib/core/chance.ts";
import { UciEngine, writeFile } from "../../lib/host/mod.ts";
import type { Position } from "../../mod.ts";
import type { Analyser, EngineLine } from "../../lib/engine/mod.ts";
import { FOLDER, packSample, SHARD_SAMPLES, shardPath } from "./samples.ts";
import { afresh, loadStarts, type Start } from "./starts.ts";

const [data, first, last, lines = "12"] = Deno.args;

const DEPTH = 3;
/** Asking costs more than so short a search. More lines are quicker, and fewer more varied. */
const LINES = Number(lines);
/** How often a walk follows another line than the best. */
const STRAYING = 0.2;
const LARGEST_CP = 2500;
/** A game that is decided teaches little, so few of its positions are kept. */
const DECIDED_CP = 1200;
const DECIDED_SHARE = 0.25;

/** A line ends where its captures have run out, and its score is that position's. */
function endOf(start: Position, { moves, score }: EngineLine): { position: Position; cp: number } {
  const position = moves.reduce((position, move) => position.play(move), start);
  const cp = "cp" in score ? score.cp : NaN;
  return { position, cp: moves.length % 2 === 0 ? cp : -cp };
}

async function* walk(engine: Analyser, start: Start, chance: Chance): AsyncGenerator<Uint8Array> {
  let { position } = start;
  for (let ply = 0; ply < start.randomPlies && position.moves().length > 0; ply++) {
    position = position.play(chance.pick(position.moves()));
  }
  for (let step = 0; step < start.searches && !position.isInsufficientMaterial(); step++) {
    const best = await engine.analyse(position, { depth: DEPTH }, { lines: LINES });
    if ("mate" in best.score || best.moves.length === 0) return;
    const ends = [best, ...best.alternatives].map((line) => endOf(position, line));
    for (const { position, cp } of ends) {
      if (Number.isNaN(cp) || position.isCheck()) continue;
      if (Math.abs(cp) > DECIDED_CP && chance.next() > DECIDED_SHARE) continue;
      yield packSample(position, Math.max(-LARGEST_CP, Math.min(cp, LARGEST_CP)));
    }
    if (Math.abs(best.score.cp) > DECIDED_CP) return;
    position = afresh((chance.next() < STRAYING ? chance.pick(ends) : ends[0]).position);
  }
}

async function* shardOf(
  engine: Analyser,
  nextStart: (chance: Chance) => Start,
  chance: Chance,
): AsyncGenerator<Uint8Array> {
  await engine.reset();
  for (let left = SHARD_SAMPLES;;) {
    for await (const sample of walk(engine, nextStart(chance), chance)) {
      yield sample;
      if (--left === 0) return;
    }
  }
}

if (!(Number(first) <= Number(last))) {
  console.error("usage: deno task train:label DATA FIRST_SHARD LAST_SHARD [LINES]");
  Deno.exit(2);
}
mkdirSync(FOLDER, { recursive: true });
const nextStart = await loadStarts(data);
const engine = await UciEngine.start("stockfish");
for (let shard = Number(first); shard <= Number(last); shard++) {
  if (existsSync(shardPath(shard))) continue;
  const samples = await Array.fromAsync(shardOf(engine, nextStart, new Chance(shard)));
  await writeFile(shardPath(shard), samples);
  console.error(shardPath(shard));
}
await engine.close();
