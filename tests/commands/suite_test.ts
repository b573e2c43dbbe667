import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { runTestSuite } from "../../lib/app/test_suite.ts";
import { jsonLines, workspace } from "./run.ts";

const FRAGILE = fileURLToPath(import.meta.resolve("./fragile_engine.ts"));
const ROOK = "k7/8/1K6/8/8/8/8/7R w - -";
const SUITE = `# Four tests, a bad line and one that asks nothing.
${ROOK} bm Rh8#; id "back \x1b[2Jrank";
${ROOK} am Rh8#;
${ROOK} bm Qh8;
${ROOK} id "idle";

k7/8/2K5/8/8/8/8/7R w - - dm 2;
k7/8/1K6/8/8/8/8/7R b - - bm #-1;
`;

async function run(folder, names, job) {
  const [results, faults] = [[], []];
  const summary = await runTestSuite(names.map(folder.path), {
    engine: { mayBlock: true },
    limits: { depth: 6 },
    threads: 1,
    onResult: (result) => results.push(result),
    onFault: (fault) => faults.push(fault),
    ...job,
  });
  return { results, faults, summary };
}

Deno.test("suite prints each test in order, and then a summary", () => {
  using folder = workspace({ "a.epd": SUITE });
  const { status, stdout, stderr } = folder.tabiya("suite a.epd --depth 6 --threads 1");
  assert.equal(status, 1);
  assert.match(stderr, /^error: a\.epd:4: .*Qh8.*\nwarning: a\.epd: left out: 1 position with no/);
  assert.match(stdout, /^solved +back .*rank +Rh8# +#1 +from depth 1, \d+ nodes\n/);
  assert.match(stdout, /\nMISSED +line 3 +Rh8# +#1 +am Rh8#\nsolved +line 7 .*\nsolved +line 8 /);
  assert.match(stdout, /Tabiya solved 3 of 4 \(75\.0%\) in .*; 2 lines left out\n$/);
  assert(!stdout.includes("\x1b"));
});

Deno.test("a missed test is no fault, and threads change no answer", async () => {
  using folder = workspace({ "a.epd": SUITE.replace("bm Qh8", "bm Rh2") });
  const { status, stdout } = folder.tabiya("suite a.epd --depth 6 --threads 2 --json");
  const rows = jsonLines(stdout);
  const { summary } = rows.pop();
  assert.deepEqual([status, summary.tests, summary.solved, summary.leftOut], [0, 5, 3, 1]);
  assert.deepEqual(rows.at(-1).score, { mate: -1 });
  const { results } = await run(folder, ["a.epd"]);
  assert.deepEqual(
    rows.map(({ line, solved, nodes, found }) => [line, solved, nodes, found?.nodes]),
    results.map(({ line, analysis, found }) => [line, !!found, analysis.nodes, found?.nodes]),
  );
});

Deno.test("a file with no tests is a fault, and the next is still run", async () => {
  const files = {
    "a.pgn": '[Event "?"]\n'.repeat(99),
    "b.epd": "# Nothing yet.\n",
    "c.epd": `${ROOK}\n`,
  };
  using folder = workspace({ ...files, "e.epd": `${ROOK} dm 1` });
  const { faults, summary } = await run(folder, [...Object.keys(files), "d.epd", "e.epd"]);
  assert.equal(summary.solved, 1);
  assert(faults.every(({ isWarning }) => !isWarning));
  const [pgn, empty, idle, missing, ...rest] = faults.slice(10).map(({ message }) => message);
  assert.deepEqual([pgn, empty, rest], ["no EPD positions found", pgn, []]);
  assert.match(idle, /1 position with no bm/);
  assert.match(missing, /d\.epd/);
});

Deno.test("an engine that dies misses that test, and is started again", async () => {
  const other = "k7/8/2K5/8/8/8/8/7R w - - am Rh8+;";
  using folder = workspace({ "a.epd": `${ROOK} am Rh8#;\n${other}\n` });
  const command = `"${Deno.execPath()}" run -A "${FRAGILE}" ${ROOK.split(" ")[0]}`;
  const { results, faults, summary } = await run(folder, ["a.epd"], { engine: { command } });
  assert.deepEqual(results.map(({ found }) => !!found), [false, true]);
  assert.deepEqual(faults.map(({ line }) => line), [1]);
  assert.deepEqual([summary.engine, summary.tests], ["Fragile", 2]);
});
