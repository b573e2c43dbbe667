// What `annotate` was asked for, and the combinations that make no sense.

import { resolve } from "node:path";
import type { Input } from "../../../lib/app/inputs.ts";
import { isStandardOutput, refuseToReplace, replacesInput } from "../../../lib/app/outputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { isSameFile, statKind } from "../../../lib/host/fs/paths.ts";
import type { Shard } from "../../../lib/match/shards.ts";
import { checkEngineFlags, type EngineFlags } from "../shared/engine.ts";

export interface AnnotateOptions extends EngineFlags {
  readonly output?: string;
  readonly html?: string;
  readonly json?: true;
  readonly player?: string;
  readonly cards?: true;
  readonly game?: number;
  readonly resume?: true;
  readonly shard?: Shard;
  readonly nodes?: number;
  readonly movetime?: number;
  readonly useEvals?: true;
  readonly fen?: string;
  readonly openings?: readonly string[];
}

export function refuse(fault: string): never {
  throw new ChessError("invalid-argument", fault);
}

export function checkUsage(options: AnnotateOptions, inputs: readonly Input[]): void {
  const { output, html, json, player, game, resume, shard } = options;
  checkEngineFlags(options);
  if ([output === "-", html === "-", json].filter(Boolean).length > 1) {
    refuse("only one of -o -, --html - and --json can have standard output");
  }
  if (player?.trim() === "") refuse("--player needs a name");
  if (html && output && (resolve(html) === resolve(output) || isSameFile(html, output))) {
    refuse("-o and --html name the same file");
  }
  if (replacesInput(html, inputs)) refuse(`${html} is an input: write the page to another file`);
  if (game || shard) refuseToReplace(output, inputs);
  if (!resume) return;
  if (isStandardOutput(output)) refuse("--resume needs the run's file, with -o");
  if (statKind(output) === "stream") refuse(`${output} is not a file, and cannot be resumed`);
}
