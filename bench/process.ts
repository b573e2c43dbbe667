// Running a whole program, with its time and peak memory.

import { existsSync } from "node:fs";
import { bundleCommand } from "../bundle.ts";

async function installCommand(): Promise<string[]> {
  const folder = Deno.makeTempDirSync({ prefix: "tabiya-bundle-" });
  addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));
  return [Deno.execPath(), "run", "-A", "--quiet", "--no-config", await bundleCommand(folder)];
}

/** The command as `deno task install` gives it, in a temporary folder. */
export const TABIYA: readonly string[] = await installCommand();

export interface Usage {
  readonly seconds: number;
  /** The peak resident size; `NaN` where GNU time is not installed. */
  readonly megabytes: number;
  readonly output: string;
}

export const GNU_TIME = "/usr/bin/time";

export async function runProcess(
  command: readonly string[],
  env?: Record<string, string>,
): Promise<Usage> {
  const timed = Deno.build.os === "linux" && existsSync(GNU_TIME);
  const [program, ...args] = timed ? [GNU_TIME, "--format", "%M", ...command] : command;
  const began = performance.now();
  const { stdout, stderr } = await new Deno.Command(program, { args, env }).output();
  const seconds = (performance.now() - began) / 1000;
  const decoder = new TextDecoder();
  const kibibytes = timed ? Number(decoder.decode(stderr).trimEnd().split("\n").at(-1)) : NaN;
  return { seconds, megabytes: kibibytes * 1024 / 1e6, output: decoder.decode(stdout) };
}

/** The fastest of several runs, each of which may have a command of its own. */
export async function fastestProcess(
  runs: number,
  command: readonly string[] | ((run: number) => readonly string[]),
): Promise<Usage> {
  const usages: Usage[] = [];
  for (let run = 0; run < runs; run++) {
    usages.push(await runProcess(typeof command === "function" ? command(run) : command));
  }
  return usages.reduce((a, b) => b.seconds < a.seconds ? b : a);
}
