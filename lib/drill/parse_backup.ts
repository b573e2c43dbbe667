// Reading a backup of progress. valibot is slow to load and a drill does not need it, so import
// this file only at the moment when a backup is read.

import * as v from "valibot";
import { attempt, ChessError, restate } from "../core/error.ts";
import { Game } from "../game/game.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { Position } from "../rules/position.ts";
import { BACKUP_FORMAT, BACKUP_VERSION, type BackupCard } from "./backup.ts";
import { GRADES, makeCard } from "./card.ts";
import { isDay } from "./schedule.ts";

const AnswerSchema = v.object({
  at: v.pipe(v.string(), v.transform(Date.parse), v.number(), v.minValue(0)),
  day: v.pipe(v.string(), v.check(isDay)),
  grade: v.picklist(GRADES),
  played: v.optional(v.string()),
  practice: v.optional(v.boolean(), false),
});

const CardSchema = v.object({
  fen: v.string(),
  moves: v.pipe(v.array(v.string()), v.nonEmpty()),
  source: v.string(),
  lesson: v.optional(v.string()),
  answers: v.array(AnswerSchema),
});

/** The cards are checked one by one, so that an error can name its card. */
const BackupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.literal(BACKUP_VERSION),
  cards: v.array(v.unknown()),
});

const NewerBackupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.pipe(v.number(), v.gtValue(BACKUP_VERSION)),
});

function invalid(message: string): ChessError {
  return new ChessError("invalid-data", message);
}

/** Writes `it has no "fen"` or `answer 2 has a bad "day"`. */
function describeIssue({ path, input }: v.BaseIssue<unknown>): string {
  const keys = path?.map(({ key }) => key) ?? [];
  const isInAnswer = keys[0] === "answers" && keys.length > 1;
  const subject = isInAnswer ? `answer ${Number(keys[1]) + 1}` : "it";
  const field = keys[isInAnswer ? 2 : 0];
  if (field === undefined) return `${subject} is not an object`;
  return `${subject} has ${input === undefined ? "no" : "a bad"} "${field}"`;
}

function parseCard(json: unknown): BackupCard {
  const result = v.safeParse(CardSchema, json, { abortEarly: true });
  if (!result.success) throw invalid(describeIssue(result.issues[0]));
  const { fen, moves, source, lesson, answers } = result.output;
  if (lesson !== undefined && parsePgn(lesson).ply === 0) throw invalid('its "lesson" has no move');
  const line = Game.start(Position.fromFen(fen)).graft(moves);
  return { ...makeCard(line.back()!, line.node!.san, source), lesson, log: answers };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw invalid(
      text.includes(BACKUP_FORMAT) ? "the backup is damaged or cut short" : "it is not JSON",
    );
  }
}

/** @throws {ChessError} unless all of the backup is valid */
export function parseBackup(text: string): BackupCard[] {
  const json = parseJson(text);
  if (v.is(NewerBackupSchema, json)) {
    throw invalid(`the backup is from a newer Tabiya (format ${json.version}): upgrade`);
  }
  if (!v.is(BackupSchema, json)) throw invalid("it is no backup of Tabiya's progress");
  return json.cards.map((entry, index) => {
    const card = attempt(() => parseCard(entry));
    if (card instanceof ChessError) throw restate(card, `card ${index + 1}: ${card.message}`);
    return card;
  });
}
