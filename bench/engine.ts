// The search: its signature, its speed, and the Win at Chess suite, beside other engines.

import { join } from "node:path";
import { runSignatureSearch, signaturePositions } from "../lib/engine/signature.ts";
import { type Epd, parseEpd } from "../mod.ts";
import { type Context, printFigure, printRatio } from "./measure.ts";
import { type Contender, startOurs, startPeer } from "./peers.ts";

const PEERS = { "Toga II": "toga2", "Glaurung": "glaurung", "Stockfish": "stockfish" };
const SPEED_MOVETIME = 1000;
const SUITE_MOVETIME = 100;

/** Each engine counts its own nodes, and they do not all mean the same by one. */
export async function nodesPerSecond(engine: Contender): Promise<number> {
  let [nodes, milliseconds] = [0, 0];
  for (const position of signaturePositions().filter(({ chess960 }) => !chess960)) {
    await engine.reset();
    const began = performance.now();
    nodes += (await engine.analyse(position, { movetime: SPEED_MOVETIME })).nodes;
    milliseconds += performance.now() - began;
  }
  return 1000 * nodes / milliseconds;
}

async function solved(engine: Contender, suite: readonly Epd[]): Promise<number> {
  let count = 0;
  for (const { position, operations } of suite) {
    await engine.reset();
    const { moves } = await engine.analyse(position, { movetime: SUITE_MOVETIME });
    const played = position.formatMove(moves[0]);
    if (operations.get("bm")!.some((best) => position.formatMove(best) === played)) count++;
  }
  return count;
}

async function measure(
  name: string,
  engine: Contender,
  suite: readonly Epd[],
): Promise<{ speed: number; solved: number }> {
  const figures = { speed: await nodesPerSecond(engine), solved: await solved(engine, suite) };
  await engine.close();
  const solutions = suite.length > 0 ? `, ${figures.solved} of ${suite.length} solved` : "";
  printFigure(name, `${(figures.speed / 1e6).toFixed(2)} million nodes a second${solutions}`);
  return figures;
}

export async function run({ data }: Context): Promise<void> {
  printFigure("signature", `${(await runSignatureSearch()).nodes} nodes`);
  if (!data) console.log("  the suite is skipped: it needs the folder of public data");
  const suite = data
    ? Deno.readTextFileSync(join(data, "epd", "wacnew.epd")).trim().split("\n").map(parseEpd)
    : [];
  const ours = await measure("Tabiya", await startOurs(), suite);
  const doubled = await measure("Tabiya, two threads", await startOurs(2), []);
  printRatio("  speed against one thread", doubled.speed / ours.speed, 1.6);
  for (const [name, program] of Object.entries(PEERS)) {
    const engine = await startPeer(program);
    const theirs = engine && await measure(name, engine, suite);
    if (!theirs || name !== "Toga II") continue;
    printRatio("  our speed against it", ours.speed / theirs.speed, 0.5);
    if (data) printRatio("  our solutions against it", ours.solved / theirs.solved, 1);
  }
}
