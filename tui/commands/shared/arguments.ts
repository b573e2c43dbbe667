// From a command's arguments and flags to the inputs, outputs and engines that jobs take.

import { chooseEngine, rememberEngine } from "../../../lib/app/engine_choice.ts";
import type { EngineSpec, EngineWait } from "../../../lib/app/engines.ts";
import { readGameAt } from "../../../lib/app/games.ts";
import {
  type Input,
  type Narrowing,
  type ReadingOptions,
  resolveInput,
  resolveInputs,
  typedMovesInput,
} from "../../../lib/app/inputs.ts";
import { narrowFiles } from "../../../lib/app/narrowed.ts";
import type { Output, StreamOutput } from "../../../lib/app/outputs.ts";
import { rememberTables } from "../../../lib/app/tablebases.ts";
import type { OnFault } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { commandLanguage } from "../../terminal/language.ts";
import { eprint, write } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { usageError } from "./faults.ts";

/** Output that goes to a terminal first wipes the progress line away. */
const STANDARD_OUTPUT: StreamOutput = {
  descriptor: 1,
  write(piece) {
    if (piece.length > 0 && Deno.stdout.isTerminal()) clearProgress();
    write(piece);
  },
};

/** Without a path, and for `-`, the output is standard output. */
export function toOutput(path: string | undefined, force?: boolean): Output {
  return path === undefined || path === "-" ? STANDARD_OUTPUT : { path, force };
}

/** Does the same for a flag whose absence means no output at all. */
export function toOptionalOutput(
  path: string | undefined,
  force: boolean | undefined,
): Output | undefined {
  return path === undefined ? undefined : toOutput(path, force);
}

/** The flags that say how to read `FILE or MOVES`. */
export interface InputFlags extends ReadingOptions {
  readonly fen?: string;
  /** narrowing.ts sets this when flags such as --last are given with files. */
  readonly fileNarrowing?: Narrowing;
}

function toMoves(args: readonly string[], fen: string | undefined): Input | undefined {
  const moves = typedMovesInput(args, fen, commandLanguage());
  if (moves || fen === undefined) return moves;
  throw usageError(`--fen goes with moves, and ${args[0]} is not a move`);
}

/** Reads `FILE... or MOVES`. With no arguments, that is one game with no moves. */
export function toInputs(args: readonly string[], flags: InputFlags): Input[] {
  const moves = toMoves(args, flags.fen);
  return moves ? [moves] : resolveInputs(args, flags);
}

/** Reads `FILE or MOVES`, for a command that looks at one game. */
export function toInput(args: readonly string[], flags: InputFlags): Input {
  const moves = toMoves(args, flags.fen);
  if (moves || args.length === 1) return moves ?? resolveInput(args[0], flags);
  throw usageError("give one file, or moves");
}

/** Leaves the games of files that the flags ask for, which are only `player`'s if there is one. */
export function narrowInputs(inputs: Input[], flags: InputFlags, player?: string): Input[] {
  const { fileNarrowing } = flags;
  if (!fileNarrowing) return inputs;
  if (inputs[0].name === undefined) throw usageError("typed moves have no games to choose from");
  return [narrowFiles(inputs, fileNarrowing, player)];
}

/** Reads `FILE or MOVES` as a game that stands at the end of its main line, or at `--ply`. */
export async function toGame(
  args: readonly string[],
  { game: number = 1, ply = -1, ...flags }: InputFlags & { game?: number; ply?: number },
  onFault: OnFault,
): Promise<Game> {
  return requirePly(await readGameAt(toInput(args, flags), number, onFault), ply);
}

export function requirePly(game: Game, ply: number): Game {
  const { length } = game.mainline();
  if (ply <= length && ply >= -length - 1) return game.goTo(ply);
  throw usageError(`there is no ply ${ply}: the game has ${counted(length, "ply", "plies")}`);
}

interface TableFlags {
  readonly syzygy?: string;
  readonly rememberSyzygy?: boolean;
}

export async function rememberTablesIfAsked({ syzygy, rememberSyzygy }: TableFlags): Promise<void> {
  if (!rememberSyzygy) return;
  if (syzygy === undefined) throw usageError("--remember-syzygy needs --syzygy");
  await rememberTables(syzygy);
}

export interface EngineFlags extends TableFlags {
  readonly engine?: string;
  readonly engineOption?: Readonly<Record<string, string>>;
  readonly engineTimeout?: number;
  readonly rememberEngine?: boolean;
}

export function toEngineWait({ engineTimeout }: EngineFlags): EngineWait {
  return {
    timeout: engineTimeout && engineTimeout * 1000,
    onSlowStart(command): void {
      clearProgress();
      eprint(`Waiting for the engine ${command} to load; --engine-timeout sets how long.`);
    },
  };
}

export function toEngineSpec(flags: EngineFlags): EngineSpec {
  const { engine, engineOption } = flags;
  if (engineOption && engine === undefined) throw usageError("--engine-option needs --engine");
  return { command: engine, options: engineOption, ...toEngineWait(flags) };
}

/** Does the same for a command that analyses, which takes the remembered engine if none is named. */
export async function toAnalysisEngine(flags: EngineFlags, onFault: OnFault): Promise<EngineSpec> {
  const { engine: command, engineOption: options, rememberEngine: remembers } = flags;
  if (remembers && command === undefined) throw usageError("--remember-engine needs --engine");
  await rememberTablesIfAsked(flags);
  const given = { command, options, ...toEngineWait(flags) };
  const spec = await chooseEngine(given, { syzygy: flags.syzygy, onFault });
  if (options && spec.command === undefined) throw usageError("--engine-option needs --engine");
  if (remembers) await rememberEngine(spec);
  return spec;
}
