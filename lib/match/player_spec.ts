// Players as they are named on a command line: `minimax:depth=3`, `uci:stockfish,nodes=1000`.

import { attempt, ChessError, quote } from "../core/error.ts";
import type { EvaluatorName } from "../engine/analyser.ts";
import { Engine } from "../engine/engine.ts";
import { MAX_LEVEL } from "../engine/levels.ts";
import { mctsPlayer } from "../engine/mcts.ts";
import { minimaxPlayer } from "../engine/minimax.ts";
import {
  enginePlayer,
  type EnginePlayerOptions,
  type Player,
  randomPlayer,
} from "../engine/player.ts";

const LIMITS = ["depth", "nodes", "movetime"] as const;

/** The settings that each kind takes, besides `name`. */
const SETTINGS = {
  random: [],
  minimax: ["depth"],
  mcts: ["playouts"],
  engine: [...LIMITS, "level", "hash", "evaluator"],
  uci: LIMITS,
} as const;

type PlayerKind = keyof typeof SETTINGS;
type NumericSetting = Exclude<typeof SETTINGS[PlayerKind][number], "evaluator">;

/** A player to be, as plain data that can cross to another thread. */
export interface PlayerSpec {
  /** As it was given. */
  readonly text: string;
  readonly name: string;
  readonly kind: PlayerKind;
  readonly settings: Readonly<
    Partial<Record<NumericSetting, number> & { evaluator: EvaluatorName }>
  >;
  /** For `uci`: the program, and its own options. */
  readonly command: string;
  readonly options: Readonly<Record<string, string>>;
}

function parsePlayerSpec(text: string): PlayerSpec {
  const refuse = (reason: string) =>
    new ChessError("invalid-argument", `the player ${quote(text)}: ${reason}`);
  const [, kind, rest = ""] = /^([^:]*)(?::(.*))?$/s.exec(text)!;
  if (!Object.hasOwn(SETTINGS, kind)) {
    throw refuse("it must be random, minimax, mcts, engine or uci:COMMAND, as in uci:stockfish");
  }
  const known: readonly string[] = SETTINGS[kind as PlayerKind];
  const parts = rest === "" ? [] : rest.split(/,(?=[^,=/\\]+=)/);
  const command = kind === "uci" ? parts.shift() : "";
  if (command === undefined) throw refuse("it needs a command, as in uci:stockfish");

  let name = text;
  const given = new Set<string>();
  const settings: Record<string, number | string> = {};
  const options: Record<string, string> = {};
  for (const part of parts) {
    const [, key, value] = /^\s*([^=]*?)\s*=\s*(.*)$/s.exec(part) ?? [];
    if (given.has(key)) throw refuse(`${key} is given twice`);
    given.add(key);
    if (key === "name") {
      if (value === "") throw refuse("its name is empty");
      name = value;
    } else if (key === "evaluator" && known.includes(key)) settings[key] = value;
    else if (known.includes(key)) {
      const least = key === "level" ? 0 : 1;
      if (!/^\d{1,15}$/.test(value) || Number(value) < least) {
        throw refuse(`${key} must be a whole number, ${least} or more`);
      }
      settings[key] = Number(value);
    } else if (kind === "uci") options[key] = value;
    else throw refuse(`its settings are ${[...known, "name"].map((key) => `${key}=`).join(", ")}`);
  }
  const entrant = { text, name, kind: kind as PlayerKind, settings, command, options };
  // A setting out of range is better found here than on a worker.
  const trial = kind === "uci" ? undefined : attempt(() => createBuiltInPlayer(entrant));
  if (trial instanceof ChessError) throw refuse(trial.message);
  return entrant;
}

/** Players of one name are told apart by a number. */
export function parsePlayerSpecs(texts: readonly string[]): PlayerSpec[] {
  const taken = new Set<string>();
  return texts.map(parsePlayerSpec).map((entrant) => {
    let { name } = entrant;
    for (let twin = 2; taken.has(name); twin++) name = `${entrant.name} (${twin})`;
    taken.add(name);
    return { ...entrant, name };
  });
}

export function specToPlayerOptions(
  { name, settings: { depth, nodes, movetime, level } }: PlayerSpec,
): EnginePlayerOptions {
  return {
    name,
    level,
    limits: depth ?? nodes ?? movetime ? { depth, nodes, movetime } : undefined,
  };
}

/** Any kind but `uci`, which needs the host. */
export function createBuiltInPlayer(entrant: PlayerSpec): Player {
  const { kind, name, settings } = entrant;
  if (kind === "engine") return enginePlayer(new Engine(settings), specToPlayerOptions(entrant));
  if (kind === "minimax") return { ...minimaxPlayer(settings), name };
  if (kind === "mcts") return { ...mctsPlayer(settings), name };
  return { ...randomPlayer(), name };
}

/** Only an engine gives scores. */
export function isEngine({ kind }: PlayerSpec): boolean {
  return kind === "engine" || kind === "uci";
}

/** Whether the seed has no say in its moves, so that from one start it would play one game. */
export function ignoresSeed(entrant: PlayerSpec): boolean {
  return isEngine(entrant) && (entrant.settings.level ?? MAX_LEVEL) === MAX_LEVEL;
}

export function isRepeatable({ kind, settings }: PlayerSpec): boolean {
  return kind !== "uci" && settings.movetime === undefined;
}
