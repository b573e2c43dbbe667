// Progress as one JSON document: each card with its log, from which its schedule follows.

import { attempt, ChessError, restate } from "../core/error.ts";
import { Game } from "../game/game.ts";
import { parsePgn } from "../pgn/read/read.ts";
import { Position } from "../rules/position.ts";
import { type Card, GRADES, makeCard } from "./card.ts";
import type { LoggedAnswer } from "./memory.ts";
import { isDay } from "./schedule.ts";

export interface BackupCard extends Card {
  /** The chapter of PGN, for a card that was made from a mistake. */
  readonly lesson?: string;
  readonly log: readonly LoggedAnswer[];
}

const FORMAT = "tabiya-progress";
const VERSION = 1;

function formatCard({ fen, moves, source, lesson, log }: BackupCard): string {
  const answers = log.map(({ at, day, grade, played, practice }) => (
    { at: new Date(at).toISOString(), day, grade, played, practice: practice || undefined }
  ));
  return JSON.stringify({ fen, moves, source, lesson, answers });
}

/** Each card gets a line, so that two backups can be compared by eye. */
export function makeBackup(cards: readonly BackupCard[]): string {
  const entries = cards.map((card) => `\n${formatCard(card)}`).join(",");
  return `{"format":"${FORMAT}","version":${VERSION},"cards":[${entries}\n]}\n`;
}

type Fields = Readonly<Record<string, unknown>>;

const isText = (value: unknown): value is string => typeof value === "string";

function invalid(message: string): ChessError {
  return new ChessError("invalid-data", message);
}

function parseAnswer(fields: Fields | null, index: number): LoggedAnswer {
  const { at, day, grade, played, practice = false } = fields ?? {};
  const time = isText(at) ? Date.parse(at) : NaN;
  const known = GRADES.find((known) => known === grade);
  const bad = (field: string): ChessError => invalid(`answer ${index + 1} has a bad "${field}"`);
  if (!(time >= 0)) throw bad("at");
  if (!isText(day) || !isDay(day)) throw bad("day");
  if (!known) throw bad("grade");
  if (played !== undefined && !isText(played)) throw bad("played");
  if (typeof practice !== "boolean") throw bad("practice");
  return { at: time, day, grade: known, played, practice };
}

function parseCard(fields: Fields | null): BackupCard {
  const { fen, moves, source, lesson, answers } = fields ?? {};
  if (!isText(fen)) throw invalid('it has no "fen"');
  if (!Array.isArray(moves) || moves.length === 0 || !moves.every(isText)) {
    throw invalid('it has no "moves"');
  }
  if (!isText(source)) throw invalid('it has no "source"');
  if (!Array.isArray(answers)) throw invalid('it has no "answers"');
  if (lesson !== undefined && !isText(lesson)) throw invalid('it has a bad "lesson"');
  if (lesson !== undefined && parsePgn(lesson).ply === 0) throw invalid('its "lesson" has no move');

  const line = Game.start(Position.fromFen(fen)).graft(moves);
  const card = makeCard(line.back()!, line.node!.san, source);
  return { ...card, lesson, log: answers.map(parseAnswer) };
}

function parseJson(text: string): Fields | null {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw invalid(text.includes(FORMAT) ? "the backup is damaged or cut short" : "it is not JSON");
  }
}

/** @throws {ChessError} unless all of it is sound */
export function parseBackup(text: string): BackupCard[] {
  const { format, version, cards } = parseJson(text) ?? {};
  if (format === FORMAT && typeof version === "number" && version > VERSION) {
    throw invalid(`the backup is from a newer Tabiya (format ${version}): upgrade`);
  }
  if (format !== FORMAT || version !== VERSION || !Array.isArray(cards)) {
    throw invalid("it is no backup of Tabiya's progress");
  }
  return cards.map((fields, index) => {
    const card = attempt(() => parseCard(fields));
    if (card instanceof ChessError) throw restate(card, `card ${index + 1}: ${card.message}`);
    return card;
  });
}
