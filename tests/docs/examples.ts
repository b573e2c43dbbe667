// Running an example of the manual in a scratch folder.

import process from "node:process";
import { findScript } from "../commands/bundles.ts";
import { MAIN, startProgram } from "../commands/run.ts";
import { startSites } from "../sites/stand_in.ts";
import { provide, provideOnSites } from "./files.ts";
import { CONFIG } from "./pages.ts";

const QUICK_TABIYA = findScript("quick");

/** For the shell `~` is the scratch folder, but Deno must still find its cache. */
const PRELUDE = `
  set -e
  tabiya() { HOME="$REAL_HOME" "$DENO" run -A "$QUICK_TABIYA" "$@"; }
  REAL_HOME="$HOME" HOME="$PWD" SLURM_ARRAY_TASK_ID=1`;

const CALL = /(?:^|[|;&(]\s*)tabiya(?:\s|$)/;
const PARALLEL = /^parallel .*? (tabiya .*) ::: (.*)/;
const OUTPUT = /(?:\s-o|--output|--html|>)\s+\S+/g;

/** The line as it is run here, where GNU parallel is a loop; nothing if it does not call us. */
export function scriptFor(line) {
  const [, job, values] = PARALLEL.exec(line) ?? [];
  if (job) return values.split(" ").map((value) => job.replaceAll("{}", value)).join("; ");
  const script = line.replace(/\bdeno task (?=tabiya\b)/, "");
  return CALL.test(script) ? script : undefined;
}

/** Whatever an example asks of a chess site goes to the stand-in. */
async function run(folder, program, args, variables) {
  await using sites = await startSites();
  provideOnSites(sites, folder, args.join(" "));
  const own = { TABIYA_HOME: folder.path("home"), DENO: Deno.execPath() };
  const env = { ...process.env, ...own, ...sites.variables, ...variables };
  return await startProgram(program, args, { cwd: folder.path("."), env });
}

export async function runScript(folder, script) {
  await provide(folder, script.replace(OUTPUT, "").split(/\s+/));
  return run(folder, "sh", ["-c", `${PRELUDE}\n${script}`], { QUICK_TABIYA });
}

/** Our own engine answers to the name of Stockfish. */
export async function runModule(folder, code) {
  await provide(folder, code.split('"'));
  const engine = '#!/bin/sh\nexec "$DENO" run -A "$MAIN" uci\n';
  Deno.writeTextFileSync(folder.path("stockfish"), engine, { mode: 0o755 });
  const PATH = `${folder.path(".")}:${process.env.PATH}`;
  return run(folder, Deno.execPath(), ["eval", "--config", CONFIG, code], { MAIN, PATH });
}
