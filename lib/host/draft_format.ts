// A draft as it is stored. docs/formats.md describes it.

import { ChessError } from "../core/error.ts";

const VERSION = 1;

export interface DraftGame {
  readonly pgn: string;
  /** The place in it that was in view. */
  readonly path: readonly number[];
  /** The game of the source that it is to replace: where that stood, and its `ownText`. */
  readonly replaces?: { readonly index: number; readonly text: string };
}

export interface Draft {
  readonly source?: string;
  readonly title: string;
  readonly savedAt: number;
  /** The first is the one to show. */
  readonly games: readonly DraftGame[];
}

export function makeDraft({ savedAt, ...rest }: Draft): string {
  const fields = { format: "tabiya-draft", version: VERSION, savedAt: new Date(savedAt), ...rest };
  return `${JSON.stringify(fields, null, 1)}\n`;
}

function isDraftGame(game: DraftGame | null): boolean {
  const { pgn, path, replaces = { index: 0, text: "" } } = game ?? {};
  return typeof pgn === "string" && Array.isArray(path) && path.every(Number.isInteger) &&
    Number.isInteger(replaces?.index) && typeof replaces.text === "string";
}

/** @throws {ChessError} `invalid-data` */
export function parseDraft(name: string, text: string): Draft {
  const refusal = (cause: string) => new ChessError("invalid-data", `${name}: this draft ${cause}`);
  let fields;
  try {
    fields = JSON.parse(text) ?? {};
  } catch {
    throw refusal("is damaged");
  }
  const { version, source, title, games } = fields;
  if (version > VERSION) throw refusal("needs a newer version of Tabiya");
  const savedAt = Date.parse(fields.savedAt);
  const isWhole = version === VERSION && typeof (source ?? "") === "string" &&
    typeof title === "string" && !Number.isNaN(savedAt) &&
    Array.isArray(games) && games.length > 0 && games.every(isDraftGame);
  if (!isWhole) throw refusal("is damaged");
  return { source: source ?? undefined, title, savedAt, games };
}
