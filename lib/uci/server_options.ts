// The options that we offer as an engine.

import { ChessError, quote } from "../core/error.ts";
import {
  DEFAULT_SETTINGS,
  type EngineSettings,
  type EvaluatorName,
  EVALUATORS,
  MAX_SETTINGS,
} from "../engine/analyser.ts";
import { MAX_LEVEL } from "../engine/levels.ts";
import { checkedValue, findOption, type UciOption, type UciValue } from "./options.ts";

/** The options that shape each search, beside the engine's own settings. */
export interface Preferences {
  readonly lines: number;
  readonly level: number;
  readonly chess960: boolean;
  readonly ownBook: boolean;
  /** Empty for the bundled book. */
  readonly bookFile: string;
  /** The last move number at which the book is used. */
  readonly bookDepth: number;
}

/** What setting an option changes. */
interface Change {
  readonly settings?: Partial<EngineSettings>;
  readonly preferences?: Partial<Preferences>;
}

interface ServerOption extends UciOption {
  change(value: UciValue): Change;
}

/** More than any position has moves. */
const MAX_LINES = 256;
const MAX_BOOK_DEPTH = 255;

export const DEFAULT_PREFERENCES: Preferences = {
  lines: 1,
  level: MAX_LEVEL,
  chess960: false,
  ownBook: false,
  bookFile: "",
  bookDepth: MAX_BOOK_DEPTH,
};

function setting(name: string, key: keyof typeof MAX_SETTINGS, min: number): ServerOption {
  const change = (value: UciValue): Change => ({ settings: { [key]: value } });
  return {
    name,
    type: "spin",
    default: DEFAULT_SETTINGS[key],
    min,
    max: MAX_SETTINGS[key],
    change,
  };
}

function preference(
  name: string,
  key: keyof Preferences,
  kind: Omit<UciOption, "name">,
): ServerOption {
  const change = (value: UciValue): Change => ({ preferences: { [key]: value } });
  return { name, ...kind, default: DEFAULT_PREFERENCES[key], change };
}

export const SERVER_OPTIONS: readonly ServerOption[] = [
  setting("Hash", "hash", 1),
  setting("Threads", "threads", 1),
  preference("MultiPV", "lines", { type: "spin", min: 1, max: MAX_LINES }),
  // It only tells a GUI that it may send `go ponder`.
  { name: "Ponder", type: "check", default: false, change: () => ({}) },
  setting("Move Overhead", "moveOverhead", 0),
  {
    name: "Evaluator",
    type: "combo",
    default: DEFAULT_SETTINGS.evaluator,
    choices: EVALUATORS,
    change: (value) => ({ settings: { evaluator: value as EvaluatorName } }),
  },
  preference("Skill Level", "level", { type: "spin", min: 0, max: MAX_LEVEL }),
  preference("UCI_Chess960", "chess960", { type: "check" }),
  preference("OwnBook", "ownBook", { type: "check" }),
  preference("BookFile", "bookFile", { type: "string" }),
  preference("BookDepth", "bookDepth", { type: "spin", min: 0, max: MAX_BOOK_DEPTH }),
];

/** @throws {ChessError} `invalid-argument`, for an unknown option or a value that does not fit */
export function changeFor(name: string, value: string): Change {
  const option = findOption(SERVER_OPTIONS, name);
  if (option) return option.change(checkedValue(option, value));
  throw new ChessError("invalid-argument", `there is no option ${quote(name)}`);
}
