/**
 * The `tabiya` command.
 *
 * @module
 */

import { describeOldDeno } from "./lib/host/deno_version.ts";
import { run } from "./tui/cli.ts";

if (import.meta.main) {
  const refusal = describeOldDeno();
  if (refusal) console.error(`error: ${refusal}`);
  Deno.exit(refusal ? 1 : await run(Deno.args));
}
