// From a study's unsaved games to a draft, and back.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import type { Draft, DraftGame } from "../../../lib/host/draft_format.ts";
import type { Contents } from "../../../lib/pgn/contents.ts";
import { ownText, readEditable } from "../../../lib/pgn/editable.ts";
import { parsePgn } from "../../../lib/pgn/read.ts";
import type { PgnRecord } from "../../../lib/pgn/record.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import type { Edit } from "../../screens/study/services.ts";

/** A draft is written at every edit, when most of it has not changed. */
const texts = new WeakMap<Game | PgnRecord, string>();

function remembered<Key extends Game | PgnRecord>(key: Key, make: (key: Key) => string): string {
  if (!texts.has(key)) texts.set(key, make(key));
  return texts.get(key)!;
}

/** Without a `source` to open again, every game counts as a new one. */
export function draftOf(
  source: string | undefined,
  records: readonly PgnRecord[],
  edits: readonly Edit[],
): Draft {
  const games = edits.map(({ game, index }): DraftGame => ({
    pgn: remembered(game, makePgn),
    path: game.path,
    replaces: source === undefined || index === undefined
      ? undefined
      : { index, text: remembered(records[index], ownText) },
  }));
  return { source, title: gameTitle(edits[0].game.tags), savedAt: Date.now(), games };
}

async function placeOf({ replaces }: DraftGame, contents: Contents): Promise<number | undefined> {
  if (!replaces) return undefined;
  const { index, text } = replaces;
  await contents.readUpTo(index + 1);
  const usual = contents.records.at(index);
  if (!usual || ownText(usual) !== text) await contents.readUpTo(Infinity);
  const record = contents.find(text, index);
  return record && !readEditable(record).isLocked ? record.index : undefined;
}

/** A game whose original has changed meanwhile comes back as a new one, so that neither is lost. */
export async function editsOf({ games }: Draft, contents: Contents): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const stored of games) {
    const whole = parsePgn(stored.pgn);
    const placed = attempt(() => whole.goTo(stored.path));
    const index = await placeOf(stored, contents);
    const isTaken = edits.some((edit) => edit.index === index);
    edits.push({
      game: placed instanceof ChessError ? whole : placed,
      index: isTaken ? undefined : index,
    });
  }
  return edits;
}
