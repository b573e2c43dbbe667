// Runs one check for main.ts, and prints its findings in one piece.

import { printable } from "../../lib/core/text.ts";
import type { Findings } from "./check.ts";
import { CHECKS } from "./checks.ts";

const [name, folder, maxNodes] = Deno.args;

async function check(): Promise<Findings> {
  try {
    return await CHECKS[name]({ folder, maxNodes: Number(maxNodes) });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    return { figures: "not run", failures: [error.message] };
  }
}

const began = performance.now();
const { figures, notes = [], failures } = await check();
const seconds = ((performance.now() - began) / 1000).toFixed(1);
console.log([
  `${failures.length > 0 ? "FAIL" : "ok  "} ${name}: ${figures} (${seconds} s)`,
  ...notes.map((note) => `       note: ${printable(note)}`),
  ...failures.map((failure) => `       failure: ${printable(failure)}`),
].join("\n"));
if (failures.length > 0) Deno.exitCode = 1;
