// Reading a backup of progress. valibot is slow to load and a drill does not need it, so import
// this file only at the moment when a backup is read.

import * as v from "valibot";
import { attempt, ChessError, restate } from "../core/error.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { COLORS } from "../rules/names.ts";
import { type Backup, BACKUP_FORMAT, BACKUP_VERSION, type BackupCard } from "./backup.ts";
import { type Card, cardToLine, GRADES, makeCard } from "./card.ts";
import type { PauseEntry } from "./pauses.ts";
import { isDay } from "./schedule.ts";

const TimeSchema = v.pipe(v.string(), v.transform(Date.parse), v.number(), v.minValue(0));
const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const NamesSchema = v.pipe(v.array(v.string()), v.nonEmpty());
const CARD_FIELDS = { fen: v.string(), moves: NamesSchema, source: v.string() };

const AnswerSchema = v.object({
  at: TimeSchema,
  day: v.pipe(v.string(), v.check(isDay)),
  grade: v.picklist(GRADES),
  played: v.optional(v.string()),
  practice: v.optional(v.boolean(), false),
});

const CardSchema = v.object({
  ...CARD_FIELDS,
  lesson: v.optional(v.string()),
  answers: v.array(AnswerSchema),
});

const PAUSE_FIELDS = { at: TimeSchema, paused: v.boolean(), color: v.picklist(COLORS) };

const PauseSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["line", "move"]), ...PAUSE_FIELDS, ...CARD_FIELDS }),
  v.object({
    kind: v.literal("chapter"),
    ...PAUSE_FIELDS,
    source: v.string(),
    number: CountSchema,
    title: v.string(),
    size: CountSchema,
    sample: NamesSchema,
  }),
]);

/** The entries are checked one by one, so that an error can name its entry. */
const BackupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.picklist([1, BACKUP_VERSION]),
  cards: v.array(v.unknown()),
  pauses: v.optional(v.array(v.unknown())),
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

function checkEntry<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (!result.success) throw invalid(describeIssue(result.issues[0]));
  return result.output;
}

function replayCard({ fen, moves, source }: Omit<Card, "id">): Card {
  const line = cardToLine({ fen, moves });
  return makeCard(line.back()!, line.node!.san, source);
}

function parseCard(json: unknown): BackupCard {
  const { lesson, answers, ...card } = checkEntry(CardSchema, json);
  if (lesson !== undefined && parsePgn(lesson).ply === 0) throw invalid('its "lesson" has no move');
  return { ...replayCard(card), lesson, log: answers };
}

function parsePause(json: unknown): PauseEntry {
  const { paused: isPaused, ...entry } = checkEntry(PauseSchema, json);
  return entry.kind === "chapter"
    ? { ...entry, isPaused }
    : { ...entry, ...replayCard(entry), isPaused };
}

function parseEntries<T>(
  entries: readonly unknown[],
  noun: string,
  parse: (json: unknown) => T,
): T[] {
  return entries.map((json, index) => {
    const entry = attempt(() => parse(json));
    if (entry instanceof ChessError) throw restate(entry, `${noun} ${index + 1}: ${entry.message}`);
    return entry;
  });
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
export function parseBackup(text: string): Backup {
  const json = parseJson(text);
  if (v.is(NewerBackupSchema, json)) {
    throw invalid(`the backup is from a newer Tabiya (format ${json.version}): upgrade`);
  }
  if (!v.is(BackupSchema, json)) throw invalid("it is no backup of Tabiya's progress");
  return {
    cards: parseEntries(json.cards, "card", parseCard),
    pauses: parseEntries(json.pauses ?? [], "pause", parsePause),
  };
}
