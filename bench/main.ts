// deno task bench [DATA_FOLDER] [BENCHMARK...]

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import type { Context } from "./measure.ts";

const BENCHMARKS: Readonly<
  Record<string, () => Promise<{ run(context: Context): Promise<void> }>>
> = {
  perft: () => import("./perft.ts"),
  startup: () => import("./startup.ts"),
  pgn: () => import("./pgn.ts"),
  db: () => import("./db.ts"),
  insights: () => import("./insights.ts"),
  book: () => import("./book.ts"),
  learning: () => import("./learning.ts"),
  repertoire: () => import("./repertoire.ts"),
  memory: () => import("./memory.ts"),
  uci: () => import("./uci.ts"),
  engine: () => import("./engine.ts"),
  tablebase: () => import("./tablebase.ts"),
  network: () => import("./network.ts"),
  levels: () => import("./levels.ts"),
  human: () => import("./human.ts"),
  match: () => import("./match.ts"),
  review: () => import("./review.ts"),
  screens: () => import("./screens.ts"),
  workshop: () => import("./workshop.ts"),
  motifs: () => import("./motifs.ts"),
  strength: () => import("./strength.ts"),
};

const chosen = Deno.args.filter((argument) => Object.hasOwn(BENCHMARKS, argument));
const [data, ...unknown] = Deno.args.filter((argument) => !chosen.includes(argument));
if (unknown.length > 0 || (data && !existsSync(data))) {
  console.error(`usage: deno task bench [DATA_FOLDER] [${Object.keys(BENCHMARKS).join("|")}]...`);
  Deno.exit(2);
}

console.log(
  `${cpus()[0]?.model}, ${navigator.hardwareConcurrency} cores, Deno ${Deno.version.deno}`,
);
for (const name of chosen.length > 0 ? chosen : Object.keys(BENCHMARKS)) {
  console.log(`\n${name}`);
  await (await BENCHMARKS[name]()).run({ data });
}
