// The files that `standings` reads, and the one that it may replace.

import { stat } from "node:fs/promises";
import { fail, located } from "../../../tui/commands/shared/faults.ts";
import { attempt, ChessError } from "../../core/error.ts";
import { decodeText } from "../../core/text.ts";
import { wholeGame } from "../../match/file.ts";
import { JoinedMatch, parseShardHeader } from "../../match/shards.ts";
import { parseSprt } from "../../match/statistics.ts";
import { readPgn } from "../../pgn/read/read.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { textChunks } from "../../pgn/source.ts";
import { noGames } from "../games.ts";
import { type Input, resolveInput } from "../inputs.ts";
import { isStandardOutput } from "../outputs.ts";

/** The match with an id; with none, the games that no match of ours made. */
type MatchOf = (id: string | undefined) => JoinedMatch;

/** Gives the fault for which a game is left out, if there is one. */
function addGame(
  matchOf: MatchOf,
  record: PgnRecord,
  keepText: boolean,
): Pick<ChessError, "message" | "line" | "column"> | undefined {
  const { line, tags: { MatchId, MatchSprt } } = record;
  const whole = wholeGame(record);
  if (!whole) {
    return record.check().error ?? { message: "it is cut off: no result follows its moves", line };
  }
  if (MatchSprt && attempt(() => parseSprt(MatchSprt)) instanceof ChessError) {
    return { message: "its MatchSprt tag is not a sequential test", line };
  }
  const tags = { ...record.tags, Result: whole.result };
  if (matchOf(MatchId).add({ tags, bytes: keepText ? whole.bytes : undefined })) return undefined;
  return { message: "its Round tag is not its number", line };
}

async function readInto(matchOf: MatchOf, input: Input, keepText: boolean): Promise<void> {
  // A shard may have no games, but has the line that names it.
  let found = false;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of textChunks(input.open())) {
      const shard = found ? undefined : parseShardHeader(chunk);
      if (shard) matchOf(shard.id).addShard(shard.count);
      found ||= shard !== undefined;
      yield chunk;
    }
  }
  for await (const record of readPgn(chunks())) {
    found = true;
    const fault = addGame(matchOf, record, keepText);
    if (fault) fail(located(input.name, record, fault));
  }
  if (!found) throw noGames(input);
}

/** A bad file or game is reported, and the rest are read. Files of different matches are refused. */
export async function readMatch(
  inputs: readonly Input[],
  { keepText }: { readonly keepText: boolean },
): Promise<JoinedMatch> {
  const matches = new Map<string | undefined, { match: JoinedMatch; file?: string }>();
  for (const input of inputs) {
    const matchOf: MatchOf = (id) => {
      if (!matches.has(id)) matches.set(id, { match: new JoinedMatch(), file: input.name });
      return matches.get(id)!.match;
    };
    try {
      await readInto(matchOf, input, keepText);
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      fail(error.message);
    }
  }
  const [first, other] = matches.values();
  if (!other) return first?.match ?? new JoinedMatch();
  const files = first.file === other.file
    ? `${first.file} holds`
    : `${first.file} and ${other.file} hold`;
  throw new ChessError("invalid-data", `${files} different matches: give the games of one`);
}

async function holdsOnly(path: string, games: readonly Uint8Array[]): Promise<boolean> {
  const texts = new Set(games.map((bytes) => decodeText(bytes)));
  let found = false;
  for await (const record of readPgn(resolveInput(path).open())) {
    const whole = wholeGame(record);
    if (!whole || !texts.has(decodeText(whole.bytes))) return false;
    found = true;
  }
  return found;
}

/** An earlier join may be replaced; a shard may not, as `-o shard-*.pgn` would have it. */
export async function refuseToLoseGames(path: string, games: readonly Uint8Array[]): Promise<void> {
  // Whatever keeps a file from being looked at is told when it is written.
  const existing = isStandardOutput(path) ? undefined : await stat(path).catch(() => undefined);
  if (!existing?.isFile() || existing.size === 0 || await holdsOnly(path, games)) return;
  throw new ChessError(
    "file-error",
    `${path}: it exists already, and what it holds would be lost; choose another name`,
  );
}
