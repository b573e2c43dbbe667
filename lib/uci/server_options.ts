// The options that we offer as an engine.

import { ChessError, quote } from "../core/error.ts";
import { DEFAULT_SETTINGS, type EngineSettings, MAX_SETTINGS } from "../engine/analyser.ts";
import { MAX_LEVEL } from "../engine/levels.ts";
import { checkedValue, findOption, type UciOption } from "./options.ts";

/** The options that shape each search, beside the engine's own settings. */
export interface Preferences {
  readonly lines: number;
  readonly level: number;
  readonly chess960: boolean;
}

/** What setting an option changes. */
export interface Change {
  readonly settings?: Partial<EngineSettings>;
  readonly preferences?: Partial<Preferences>;
}

interface ServerOption extends UciOption {
  /** A check's value is 1 or 0. */
  change(value: number): Change;
}

export const DEFAULT_PREFERENCES: Preferences = { lines: 1, level: MAX_LEVEL, chess960: false };

/** More than any position has moves. */
const MAX_LINES = 256;

function setting(name: string, key: keyof EngineSettings, min: number): ServerOption {
  const change = (value: number): Change => ({ settings: { [key]: value } });
  return {
    name,
    type: "spin",
    default: DEFAULT_SETTINGS[key],
    min,
    max: MAX_SETTINGS[key],
    change,
  };
}

function preference(name: string, key: "lines" | "level", min: number, max: number): ServerOption {
  const change = (value: number): Change => ({ preferences: { [key]: value } });
  return { name, type: "spin", default: DEFAULT_PREFERENCES[key], min, max, change };
}

export const SERVER_OPTIONS: readonly ServerOption[] = [
  setting("Hash", "hash", 1),
  setting("Threads", "threads", 1),
  preference("MultiPV", "lines", 1, MAX_LINES),
  // It only tells a GUI that it may send `go ponder`.
  { name: "Ponder", type: "check", default: false, change: () => ({}) },
  setting("Move Overhead", "moveOverhead", 0),
  preference("Skill Level", "level", 0, MAX_LEVEL),
  {
    name: "UCI_Chess960",
    type: "check",
    default: DEFAULT_PREFERENCES.chess960,
    change: (value) => ({ preferences: { chess960: Boolean(value) } }),
  },
];

/** @throws {ChessError} `invalid-argument`, for an unknown option or a value that does not fit */
export function changeFor(name: string, value: string): Change {
  const option = findOption(SERVER_OPTIONS, name);
  if (option) return option.change(Number(checkedValue(option, value)));
  throw new ChessError("invalid-argument", `there is no option ${quote(name)}`);
}
