// What `annotate` was asked for, and the combinations that make no sense.

import { resolve } from "node:path";
import { ChessError } from "../../../lib/core/error.ts";
import { kindOf } from "../../../lib/host/pgn_folder.ts";
import { isSameFile } from "../../../lib/host/same_file.ts";
import type { Shard } from "../../../lib/match/shard.ts";
import { isStandardOutput, refuseToReplace, replacesInput } from "../shared/destination.ts";
import { checkEngineChoice, type EngineChoice } from "../shared/engine.ts";
import type { Input } from "../shared/inputs.ts";

export interface AnnotateOptions extends EngineChoice {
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
  checkEngineChoice(options);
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
  if (kindOf(output) === "stream") refuse(`${output} is not a file, and cannot be resumed`);
}
