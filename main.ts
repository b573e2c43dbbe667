/**
 * The `tabiya` command.
 *
 * @module
 */

import { run } from "./tui/cli.ts";

if (import.meta.main) Deno.exit(await run(Deno.args));
