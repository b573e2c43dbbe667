// Progress as one JSON document: each card with its log, from which its schedule follows, and
// the log of pauses.

import type { Card } from "./card.ts";
import type { LoggedAnswer } from "./memory.ts";
import type { PauseEntry } from "./pauses.ts";

export interface BackupCard extends Card {
  /** The chapter of PGN, for a card that was made from a mistake. */
  readonly lesson?: string;
  readonly log: readonly LoggedAnswer[];
}

export interface Backup {
  readonly cards: readonly BackupCard[];
  readonly pauses: readonly PauseEntry[];
}

export const BACKUP_FORMAT = "tabiya-progress";
export const BACKUP_VERSION = 2;

function formatCard({ fen, moves, source, lesson, log }: BackupCard): string {
  const answers = log.map(({ at, day, grade, played, practice }) => (
    { at: new Date(at).toISOString(), day, grade, played, practice: practice || undefined }
  ));
  return JSON.stringify({ fen, moves, source, lesson, answers });
}

function formatPause({ at, isPaused, ...target }: PauseEntry): string {
  return JSON.stringify({
    at: new Date(at).toISOString(),
    paused: isPaused,
    ...target,
    id: undefined,
  });
}

const formatList = (entries: readonly string[]): string =>
  `[${entries.map((entry) => `\n${entry}`).join(",")}\n]`;

/**
 * Each entry gets a line, so that two backups can be compared by eye. A backup without pauses has
 * version 1, which every Tabiya can import.
 */
export function makeBackup({ cards, pauses }: Backup): string {
  const [version, rest] = pauses.length > 0
    ? [BACKUP_VERSION, `,"pauses":${formatList(pauses.map(formatPause))}`]
    : [1, ""];
  const list = formatList(cards.map(formatCard));
  return `{"format":"${BACKUP_FORMAT}","version":${version},"cards":${list}${rest}}\n`;
}
