// Progress as one JSON document: each card with its log, from which its schedule follows.

import type { Card } from "./card.ts";
import type { LoggedAnswer } from "./memory.ts";

export interface BackupCard extends Card {
  /** The chapter of PGN, for a card that was made from a mistake. */
  readonly lesson?: string;
  readonly log: readonly LoggedAnswer[];
}

export const BACKUP_FORMAT = "tabiya-progress";
export const BACKUP_VERSION = 1;

function formatCard({ fen, moves, source, lesson, log }: BackupCard): string {
  const answers = log.map(({ at, day, grade, played, practice }) => (
    { at: new Date(at).toISOString(), day, grade, played, practice: practice || undefined }
  ));
  return JSON.stringify({ fen, moves, source, lesson, answers });
}

/** Each card gets a line, so that two backups can be compared by eye. */
export function makeBackup(cards: readonly BackupCard[]): string {
  const entries = cards.map((card) => `\n${formatCard(card)}`).join(",");
  return `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},"cards":[${entries}\n]}\n`;
}
