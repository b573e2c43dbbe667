// Holds the library against a folder of public data, which is not part of the project.

import { fileURLToPath } from "node:url";
import { defaultThreads } from "../../lib/host/environment.ts";
import { CHECKS } from "./checks.ts";

const RUN_CHECK = fileURLToPath(import.meta.resolve("./run_check.ts"));
const DEFAULT_MAX_NODES = "3e7";

const USAGE = `Usage: deno task conformance DATA_FOLDER [MAX_NODES] [CHECK...]

DATA_FOLDER  holds perft/, epd/ and PGN files
MAX_NODES    the largest perft count to try (default ${DEFAULT_MAX_NODES}; Infinity tries all)
CHECK        run only the checks that have this in their name:
${Object.keys(CHECKS).sort().map((name) => `               ${name}`).join("\n")}`;

const [folder, ...words] = Deno.args;
const maxNodes = Number(words[0]) > 0 ? words.shift()! : DEFAULT_MAX_NODES;
const fits = (name: string, word: string) => name.toLowerCase().includes(word.toLowerCase());
const names = Object.keys(CHECKS);
const unknown = words.find((word) => !names.some((name) => fits(name, word)));
if (!folder || folder.startsWith("-") || unknown !== undefined) {
  console.error(
    unknown === undefined ? USAGE : `No check has "${unknown}" in its name.\n\n${USAGE}`,
  );
  Deno.exit(2);
}

const waiting = names.filter((name) =>
  words.length === 0 || words.some((word) => fits(name, word))
);
const failed: string[] = [];

/** Each check has a process, since most of them hold up their thread. */
async function work(): Promise<void> {
  for (let name; (name = waiting.shift());) {
    const args = ["run", "-A", RUN_CHECK, name, folder, maxNodes];
    const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
    if (!success) failed.push(name);
  }
}

await Promise.all(Array.from({ length: defaultThreads() }, work));
if (failed.length > 0) {
  console.log(`\nFailed: ${failed.join("; ")}`);
  Deno.exitCode = 1;
}
