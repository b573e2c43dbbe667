// The settings, which are remembered from one run to the next.

import { NEW_MOVES_A_DAY } from "../../lib/drill/state.ts";
import { findLanguage, type Language } from "../../lib/rules/languages.ts";
import type { Viewport } from "../terminal/frame.ts";
import { type BoardLook, DEFAULT_LOOK, PIECE_SETS, THEMES } from "../widgets/board/look.ts";

/**
 * A stored value is taken only if it has its default's type. The code that uses it checks the rest.
 */
export const DEFAULT_SETTINGS = {
  theme: DEFAULT_LOOK.theme as string,
  pieces: DEFAULT_LOOK.pieces as string,
  coordinates: DEFAULT_LOOK.coordinates,
  /** The language of the piece letters in moves that are typed and shown. */
  language: "en",
  /** The command of the engine that analyses, or "" for the built-in one. lib/app reads it. */
  analysisEngine: "",
  /** The source of what opponents play, or "" for the one that suits the user. lib/app reads it. */
  book: "",
  /** The rebound keys, as they are stored. shell/bindings.ts reads them, and reports faults. */
  keys: {} as unknown,
  /** The daily cap of a drill. */
  newMoves: NEW_MOVES_A_DAY,
  /** The workshop asks for an answer to a reply that one game in so many meets. */
  rarity: 100,
  /** The work that the workshop no longer lists. */
  setAside: [] as readonly string[],
  /** Whether the home screen asks a user who has named no account for one. */
  asksForAccount: true,
  /** Absolute paths, the latest first. */
  recent: [] as readonly string[],
  /** The last set-up of a game against the engine. `playFrom` is PGN, or "" for the usual start. */
  playSide: "white",
  playEngine: "",
  /** This is "" for an opponent of the user's own rating, which then follows that rating. */
  playStrength: "",
  /** The repertoire whose lines the opponent keeps to, or "" for none. */
  playRepertoire: "",
  playClock: "10+5",
  playStart: "",
  playFrom: "",
  playName: "You",
  /**
   * What a study shows. Its explorer looks in `masters`, a `book`, the `database` or, with "", what
   * opponents play.
   */
  comments: true,
  engine: false,
  engineLines: 3,
  explorer: true,
  explorerSource: "",
  explorerBook: "",
  explorerPlayer: "",
  explorerColor: "",
  explorerSpeeds: [] as readonly string[],
  explorerSince: "",
  explorerUntil: "",
  explorerLast: 0,
};

export type Settings = Readonly<typeof DEFAULT_SETTINGS>;

const MAX_RECENT_FILES = 8;

export function withRecent({ recent }: Settings, path: string): Partial<Settings> {
  return { recent: [...new Set([path, ...recent])].slice(0, MAX_RECENT_FILES) };
}

export function parseSettings(stored: Readonly<Record<string, unknown>>): Settings {
  const fits = (value: unknown, fallback: unknown): boolean =>
    Array.isArray(fallback)
      ? Array.isArray(value) && value.every((item) => typeof item === "string")
      : typeof fallback === "object"
      ? value !== undefined
      : typeof value === typeof fallback;
  const entries = Object.entries(DEFAULT_SETTINGS)
    .map(([name, fallback]) => [name, fits(stored[name], fallback) ? stored[name] : fallback]);
  return Object.fromEntries(entries);
}

export function dailyCap({ newMoves }: Settings): number {
  return Number.isSafeInteger(newMoves) && newMoves >= 0 ? newMoves : NEW_MOVES_A_DAY;
}

export function moveLanguage({ language }: Settings): Language {
  return findLanguage(language) ?? "en";
}

/** Returns the look that the settings ask for, as far as the terminal can show it. */
export function boardLook(
  { theme, pieces, coordinates }: Settings,
  { ascii }: Viewport,
): BoardLook {
  return {
    theme: THEMES.find((known) => known === theme) ?? DEFAULT_LOOK.theme,
    pieces: ascii ? "letters" : PIECE_SETS.find((known) => known === pieces) ?? DEFAULT_LOOK.pieces,
    coordinates,
  };
}
