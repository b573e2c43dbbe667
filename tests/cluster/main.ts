// deno task cluster [parallel|slurm] [match|annotate]
//
// Runs the manual's recipes for many machines as they are written, but with less work, and compares
// each result with a run on one machine.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { TABIYA } from "../../bench/process.ts";
import { blocksOf, commandsIn, spansOf } from "../docs/pages.ts";
import "../sites/offline.ts";
import { run, waitUntil } from "./daemons.ts";
import { startSlurm } from "./slurm.ts";
import { startLogins } from "./ssh.ts";

/** Returns the names that the arguments give, or else all. */
function choose(...names) {
  const given = names.filter((name) => Deno.args.includes(name));
  return given.length > 0 ? given : names;
}

const [WAYS, JOBS] = [choose("parallel", "slurm"), choose("match", "annotate")];
const unknown = Deno.args.find((name) => ![...WAYS, ...JOBS].includes(name));
assert(unknown === undefined, `${unknown} is not parallel, slurm, match or annotate`);

const GAMES = 80;
const LESS_WORK = [
  [/--games \d+/, `--games ${GAMES} --max-plies 30`],
  [/(?<=tabiya match )engine/, "engine:nodes=1000"],
  [/tabiya annotate/, "$& --nodes 200"],
  [/--threads \d+/, "--threads 1"],
];
const REQUEUED_TASK = 2;

const shrink = (text) => LESS_WORK.reduce((left, [from, to]) => left.replace(from, to), text);
const countGames = (path) =>
  existsSync(path) ? Deno.readTextFileSync(path).split("[Event ").length - 1 : 0;

/** Finds the one piece of code in a job's page that starts so. */
function findRecipe(job, start) {
  const page = `docs/${job}.md`;
  const found = [...blocksOf(page, "sh"), ...spansOf(page)].filter((code) =>
    code.startsWith(start)
  );
  assert.equal(found.length, 1, `${page} must have one recipe that starts with ${start}`);
  return shrink(found[0]);
}

const root = Deno.makeTempDirSync({ prefix: "tabiya-cluster-" });
function makeFolder(...names) {
  const folder = join(root, ...names);
  Deno.mkdirSync(folder, { recursive: true });
  return folder;
}

const bin = makeFolder("bin");
const { denoDir } = JSON.parse((await run(Deno.execPath(), ["info", "--json"])).stdout);
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /^TABIYA_/.test(name))),
  PATH: `${bin}:/usr/bin:/bin`,
  HOME: makeFolder("home"),
  TABIYA_HOME: makeFolder("home", ".tabiya"),
  DENO_DIR: denoDir,
};
const shell = (script, cwd, env = ENV) => run("sh", ["-ec", script], { cwd, env });

function makeWorkplace(name) {
  const folder = makeFolder(name);
  Deno.copyFileSync(join(root, "games.pgn"), join(folder, "games.pgn"));
  return folder;
}

const singleRuns = new Map();

/** The recipe's own command is run without its shard. The recipe's last word names its result. */
async function compareWithOneMachine(recipe, folder) {
  const [command] = /tabiya .*?(?=\s+--shard)/.exec(commandsIn(recipe).join("\n"));
  const single = `${
    command.replace(" --threads 1", "")
  } -o single.pgn > /dev/null && cat single.pgn`;
  if (!singleRuns.has(single)) {
    singleRuns.set(
      single,
      (await shell(single, makeWorkplace(`single-${singleRuns.size}`))).stdout,
    );
  }
  const result = join(folder, recipe.trim().split(" ").at(-1));
  assert.equal(countGames(result), GAMES);
  assert.equal(Deno.readTextFileSync(result), singleRuns.get(single));
  assert.equal(countGames(join(folder, "games.pgn")), GAMES, "the input must stay");
  return `${GAMES} games, the bytes of one run`;
}

/** One machine's home is the folder that the recipe is run in, as on a shared file system. */
async function checkParallel() {
  for (const job of JOBS) {
    const folder = makeWorkplace(`parallel-${job}`);
    const homes = { one: folder, two: makeFolder("two"), three: makeFolder("three") };
    await using _logins = await startLogins(join(root, `ssh-${job}`), bin, homes, ENV);
    const recipe = findRecipe(job, "parallel ");
    await shell(recipe, folder);
    console.log(`ok  ${job} through ssh: ${await compareWithOneMachine(recipe, folder)}`);
  }
}

/** Holds a task still once it has written a game, so that it is surely requeued in mid-run. */
async function requeueTask(slurm, folder) {
  const shard = join(folder, `shard-${REQUEUED_TASK}.pgn`);
  await waitUntil("a task's first game", () => countGames(shard) > 0, 2);
  const [pid, id] = readStarts(folder)[0].split(" ");
  Deno.kill(Number(pid), "SIGSTOP");
  const games = countGames(shard);
  await slurm("scontrol", "requeue", id);
  return games;
}

function readStarts(folder) {
  return Deno.readTextFileSync(join(folder, `task-${REQUEUED_TASK}`)).trim().split("\n");
}

async function checkSlurm() {
  await using cluster = await startSlurm(makeFolder("slurm"), ENV);
  for (const job of JOBS) {
    const folder = makeWorkplace(`slurm-${job}`);
    const [script, submission] = ["#!/bin/sh", "sbatch "].map((start) => findRecipe(job, start));
    Deno.writeTextFileSync(join(folder, `${job}.sh`), script);
    await Promise.all([requeueTask(cluster.slurm, folder), shell(submission, folder, cluster.env)]);
    const all = countGames(join(folder, `shard-${REQUEUED_TASK}.pgn`));
    const [, second, ...more] = readStarts(folder);
    const kept = Number(second?.split(" ")[2]);
    assert(kept > 0 && kept < all && more.length === 0, `the task was not resumed once: ${second}`);
    const same = await compareWithOneMachine(`${script}\n${submission}`, folder);
    console.log(`ok  ${job} under Slurm: ${same}; a task went on from game ${kept} of ${all}`);
  }
}

/** Under Slurm, each start of a task notes its process, its job and the games that it finds. */
const LAUNCHER = `#!/bin/sh
task=$SLURM_ARRAY_TASK_ID
if [ -n "$task" ]; then
  echo $$ "\${SLURM_ARRAY_JOB_ID}_$task" "$(grep -sc '^.Event ' "shard-$task.pgn")" >> "task-$task"
fi
exec ${TABIYA.map((word) => `'${word}'`).join(" ")} "$@"
`;

const CHECKS = { parallel: checkParallel, slurm: checkSlurm };

try {
  // munged wants the way to its socket open to all. Each key is closed by its own mode.
  Deno.chmodSync(root, 0o711);
  Deno.writeTextFileSync(join(bin, "tabiya"), LAUNCHER, { mode: 0o755 });
  await shell(
    `tabiya match minimax:depth=1 random --games ${GAMES} --max-plies 24 --seed 1 -o games.pgn`,
    root,
  );
  for (const way of WAYS) await CHECKS[way]();
  Deno.removeSync(root, { recursive: true });
} catch (error) {
  console.error(error, `\nThe logs are in ${root}.`);
  Deno.exitCode = 1;
}
