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
import { ratedPlayer } from "../engine/rated_player.ts";
import type { TimeControl } from "../game/time_control.ts";
import { parseClockSetting, TIME_CONTROL_FORMS } from "./clock.ts";

const LIMITS = ["depth", "nodes", "movetime"] as const;

/** The settings that each kind takes, besides `name` and `tc`. */
const SETTINGS = {
  random: [],
  minimax: ["depth"],
  mcts: ["playouts"],
  human: ["rating"],
  engine: [...LIMITS, "level", "hash", "evaluator"],
  uci: LIMITS,
} as const;

type PlayerKind = keyof typeof SETTINGS;
type NumericSetting = Exclude<typeof SETTINGS[PlayerKind][number], "evaluator">;

/** The description of a player, as plain data that can be sent to another thread. */
export interface PlayerSpec {
  /** The text that was parsed. */
  readonly text: string;
  readonly name: string;
  readonly kind: PlayerKind;
  readonly settings: Readonly<
    Partial<Record<NumericSetting, number> & { evaluator: EvaluatorName }>
  >;
  /** Its own control, or `null` for none. Otherwise it has the match's. */
  readonly timeControl?: TimeControl | null;
  /** The program, the folder that it runs in and its own options, for the kind `uci`. */
  readonly command: string;
  readonly folder?: string;
  readonly options: Readonly<Record<string, string>>;
}

function parsePlayerSpec(text: string): PlayerSpec {
  const refuse = (reason: string) =>
    new ChessError("invalid-argument", `the player ${quote(text)}: ${reason}`);
  const [, kind, rest = ""] = /^([^:]*)(?::(.*))?$/s.exec(text)!;
  if (!Object.hasOwn(SETTINGS, kind)) {
    throw refuse(
      "it must be random, minimax, mcts, human, engine or uci:COMMAND, as in uci:stockfish",
    );
  }
  const known: readonly string[] = SETTINGS[kind as PlayerKind];
  const parts = rest === "" ? [] : rest.split(/,(?=[^,=/\\]+=)/);
  const command = kind === "uci" ? parts.shift() : "";
  if (command === undefined) throw refuse("it needs a command, as in uci:stockfish");

  let name = text;
  let timeControl: PlayerSpec["timeControl"];
  let folder: string | undefined;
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
    } else if (key === "tc") {
      timeControl = parseClockSetting(value);
      if (timeControl === undefined) throw refuse(`tc must be ${TIME_CONTROL_FORMS}`);
    } else if (key === "dir" && kind === "uci") folder = value;
    else if (/^(option\.)?ponder$/i.test(key) && /^true$/i.test(value)) {
      // An engine that expects to ponder spends its clock faster.
      throw refuse("no player ponders in a match, so leave Ponder off");
    } else if (key === "evaluator" && known.includes(key)) settings[key] = value;
    else if (known.includes(key)) {
      const min = key === "level" ? 0 : 1;
      if (!/^\d{1,15}$/.test(value) || Number(value) < min) {
        throw refuse(`${key} must be a whole number, ${min} or more`);
      }
      settings[key] = Number(value);
    } else if (kind === "uci") options[key.replace(/^option\./, "")] = value;
    else throw refuse(`its settings are ${[...known, "name", "tc"].join("=, ")}=`);
  }
  const spec = {
    text,
    name,
    kind: kind as PlayerKind,
    settings,
    timeControl,
    command,
    folder,
    options,
  };
  // A setting out of range is better found here than on a worker.
  const trial = kind === "uci" ? undefined : attempt(() => createBuiltInPlayer(spec));
  if (trial instanceof ChessError) throw refuse(trial.message);
  return spec;
}

/** Players with the same name are told apart by a number. */
export function parsePlayerSpecs(texts: readonly string[]): PlayerSpec[] {
  const taken = new Set<string>();
  return texts.map(parsePlayerSpec).map((spec) => {
    let { name } = spec;
    for (let suffix = 2; taken.has(name); suffix++) name = `${spec.name} (${suffix})`;
    taken.add(name);
    return { ...spec, name };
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

/** Creates a player of any kind but `uci`, which needs the host. */
export function createBuiltInPlayer(spec: PlayerSpec): Player {
  const { kind, name, settings } = spec;
  if (kind === "engine") return enginePlayer(new Engine(settings), specToPlayerOptions(spec));
  if (kind === "human") return { ...ratedPlayer(settings), name };
  if (kind === "minimax") return { ...minimaxPlayer(settings), name };
  if (kind === "mcts") return { ...mctsPlayer(settings), name };
  return { ...randomPlayer(), name };
}

/** Only an engine gives scores. */
export function isEngine({ kind }: PlayerSpec): boolean {
  return kind === "engine" || kind === "uci";
}

/** Such a player always plays the same game from the same start. */
export function ignoresSeed(spec: PlayerSpec): boolean {
  return isEngine(spec) && (spec.settings.level ?? MAX_LEVEL) === MAX_LEVEL;
}

export function isRepeatable({ kind, settings }: PlayerSpec): boolean {
  return kind !== "uci" && settings.movetime === undefined;
}
