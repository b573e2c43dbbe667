// `deno task test`: bundles the command, and runs `deno test` with the given arguments.

import { rmSync } from "node:fs";
import { bundleCommand } from "../bundle.ts";
import { BUNDLES, SOURCES } from "./commands/bundles.ts";

rmSync(BUNDLES, { recursive: true, force: true });
for (const [name, source] of Object.entries(SOURCES)) {
  await bundleCommand(`${BUNDLES}/${name}`, source);
}

// Tests wait for timers and the disk, so one job more than there are cores keeps them all busy.
const jobs = Deno.env.get("DENO_JOBS") ?? String(navigator.hardwareConcurrency + 1);
const { code } = await new Deno.Command(Deno.execPath(), {
  args: ["test", ...Deno.args],
  env: { DENO_JOBS: jobs, TEST_BUNDLES: "1" },
}).spawn().status;
Deno.exit(code);
