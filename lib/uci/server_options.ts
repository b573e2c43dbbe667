// The options that we offer as an engine.

import { ChessError, quote } from "../core/error.ts";
import {
  DEFAULT_ENGINE_SETTINGS,
  type EngineSettings,
  type EvaluatorName,
  EVALUATORS,
  MAX_ENGINE_SETTINGS,
} from "../engine/analyser.ts";
import { MAX_LEVEL } from "../engine/levels.ts";
import { MAX_HUMAN_RATING, MIN_HUMAN_RATING } from "../engine/human/model.ts";
import { DEFAULT_RATING } from "../openings/bands.ts";
import { findOption, parseOptionValue, type UciOption, type UciValue } from "./options.ts";

/** The options that shape each search, beside the engine's own settings. */
export interface SearchPreferences {
  readonly lines: number;
  readonly level: number;
  /** Whether it plays as a person of `rating` does, whatever the level. */
  readonly isRated: boolean;
  readonly rating: number;
  /** Set by a GUI that is analysing, and not playing a game. */
  readonly isAnalysing: boolean;
  readonly chess960: boolean;
  /** Whether each score comes with the chances to win, draw and lose. */
  readonly showsWdl: boolean;
  readonly ownBook: boolean;
  /** The book's path, or empty for the bundled book. */
  readonly bookFile: string;
  /** The last move number at which the book is used. */
  readonly bookDepth: number;
}

/** What setting an option changes. */
interface OptionChange {
  readonly settings?: Partial<EngineSettings>;
  readonly preferences?: Partial<SearchPreferences>;
  /** Set if the engine is to forget its earlier searches. */
  readonly clearsHash?: true;
}

interface ServerOption extends UciOption {
  change(value: UciValue): OptionChange;
}

/** This is more lines than any position has moves. */
const MAX_LINES = 256;
const MAX_BOOK_DEPTH = 255;

export const DEFAULT_PREFERENCES: SearchPreferences = {
  lines: 1,
  level: MAX_LEVEL,
  isRated: false,
  rating: DEFAULT_RATING,
  isAnalysing: false,
  chess960: false,
  showsWdl: false,
  ownBook: false,
  bookFile: "",
  bookDepth: MAX_BOOK_DEPTH,
};

function settingOption(
  name: string,
  key: keyof typeof MAX_ENGINE_SETTINGS,
  min: number,
): ServerOption {
  const change = (value: UciValue): OptionChange => ({ settings: { [key]: value } });
  return {
    name,
    type: "spin",
    default: DEFAULT_ENGINE_SETTINGS[key],
    min,
    max: MAX_ENGINE_SETTINGS[key],
    change,
  };
}

function preferenceOption(
  name: string,
  key: keyof SearchPreferences,
  kind: Omit<UciOption, "name">,
): ServerOption {
  const change = (value: UciValue): OptionChange => ({ preferences: { [key]: value } });
  return { name, ...kind, default: DEFAULT_PREFERENCES[key], change };
}

export const SERVER_OPTIONS: readonly ServerOption[] = [
  settingOption("Hash", "hash", 1),
  { name: "Clear Hash", type: "button", change: () => ({ clearsHash: true }) },
  settingOption("Threads", "threads", 1),
  preferenceOption("MultiPV", "lines", { type: "spin", min: 1, max: MAX_LINES }),
  // It only tells a GUI that it may send `go ponder`.
  { name: "Ponder", type: "check", default: false, change: () => ({}) },
  settingOption("Move Overhead", "moveOverhead", 0),
  {
    name: "Evaluator",
    type: "combo",
    default: DEFAULT_ENGINE_SETTINGS.evaluator,
    choices: EVALUATORS,
    change: (value) => ({ settings: { evaluator: value as EvaluatorName } }),
  },
  {
    name: "SyzygyPath",
    type: "string",
    default: DEFAULT_ENGINE_SETTINGS.syzygyPath,
    change: (value) => ({ settings: { syzygyPath: String(value) } }),
  },
  preferenceOption("Skill Level", "level", { type: "spin", min: 0, max: MAX_LEVEL }),
  preferenceOption("UCI_LimitStrength", "isRated", { type: "check" }),
  preferenceOption("UCI_Elo", "rating", {
    type: "spin",
    min: MIN_HUMAN_RATING,
    max: MAX_HUMAN_RATING,
  }),
  preferenceOption("UCI_AnalyseMode", "isAnalysing", { type: "check" }),
  preferenceOption("UCI_Chess960", "chess960", { type: "check" }),
  preferenceOption("UCI_ShowWDL", "showsWdl", { type: "check" }),
  preferenceOption("OwnBook", "ownBook", { type: "check" }),
  preferenceOption("BookFile", "bookFile", { type: "string" }),
  preferenceOption("BookDepth", "bookDepth", { type: "spin", min: 0, max: MAX_BOOK_DEPTH }),
];

/** @throws {ChessError} `invalid-argument`, for an unknown option or a value that does not fit */
export function parseOptionChange(name: string, value: string): OptionChange {
  const option = findOption(SERVER_OPTIONS, name);
  if (option) return option.change(parseOptionValue(option, value));
  throw new ChessError("invalid-argument", `there is no option ${quote(name)}`);
}
