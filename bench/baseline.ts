// An earlier Tabiya, taken from the repository's history, to measure today's against.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onExit } from "../lib/host/exit.ts";

/** Release 1, unless `BASELINE` names another commit. */
export const BASELINE = Deno.env.get("BASELINE") ?? "27babf7";

/** Unpacks that commit into a temporary folder, and returns the command that runs it. */
export function unpackBaseline(): string[] {
  const folder = mkdtempSync(join(tmpdir(), "tabiya-baseline-"));
  onExit(() => rmSync(folder, { recursive: true, force: true }));
  const archive = join(folder, "tree.tar");
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  execFileSync("git", ["archive", "--output", archive, BASELINE], { cwd });
  execFileSync("tar", ["-xf", archive, "-C", folder]);
  return [Deno.execPath(), "run", "-A", join(folder, "main.ts")];
}
