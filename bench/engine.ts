// The search: its signature, its speed, and the Win at Chess suite, beside other engines.

import { join } from "node:path";
import { runSignatureSearch, signaturePositions } from "../lib/engine/signature.ts";
import { type Epd, parseEpd } from "../mod.ts";
import { BASELINE } from "./baseline.ts";
import { type Context, leastInTurns, printFigure, printRatio } from "./measure.ts";
import { type Contender, startBaseline, startOurs, startPeer } from "./peers.ts";

const PEERS = { "Toga II": "toga2", "Stockfish": "stockfish" };
const SPEED_MOVETIME = 250;
const SPEED_ROUNDS = 3;
const SUITE_MOVETIME = 100;

/**
 * Each engine counts its own nodes, and they do not all mean the same by one. The engines take turns
 * at each position, to share any noise.
 */
async function nodesPerSecond(engines: readonly Contender[]): Promise<number[]> {
  const positions = signaturePositions().filter(({ chess960 }) => !chess960);
  const seconds = engines.map(() => 0);
  for (const position of positions) {
    const perNode = await leastInTurns(SPEED_ROUNDS, engines, async (engine) => {
      await engine.reset();
      const began = performance.now();
      const { nodes } = await engine.analyse(position, { movetime: SPEED_MOVETIME });
      return (performance.now() - began) / 1000 / nodes;
    });
    perNode.forEach((time, index) => seconds[index] += time);
  }
  return seconds.map((sum) => positions.length / sum);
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

export async function run({ data }: Context): Promise<void> {
  printFigure("signature", `${(await runSignatureSearch()).nodes} nodes`);
  if (!data) console.log("  the suite is skipped: it needs the folder of public data");
  const suite = data
    ? Deno.readTextFileSync(join(data, "epd", "wacnew.epd")).trim().split("\n").map(parseEpd)
    : [];
  const doubled = await startOurs(2);
  const engines = new Map([
    ["Tabiya", await startOurs()],
    [BASELINE, await startBaseline()],
    ["Tabiya, two threads", doubled],
  ]);
  for (const [name, program] of Object.entries(PEERS)) {
    const engine = await startPeer(program);
    if (engine) engines.set(name, engine);
  }
  const speeds = await nodesPerSecond([...engines.values()]);
  for (const [index, [name, engine]] of [...engines].entries()) {
    const solutions = suite.length > 0 && engine !== doubled
      ? `, ${await solved(engine, suite)} of ${suite.length} solved`
      : "";
    printFigure(name, `${(speeds[index] / 1e6).toFixed(2)} million nodes a second${solutions}`);
    await engine.close();
  }
  printRatio(`our speed against ${BASELINE}`, speeds[0] / speeds[1], 1.3);
  printRatio("two threads against one", speeds[2] / speeds[0], 1.6);
}
