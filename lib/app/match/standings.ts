// The standings of a finished match, from its file or from its shards, which can also be joined.

import { attempt, ChessError } from "../../core/error.ts";
import { type Fault, FaultTracker, type OnFault } from "../../core/fault.ts";
import { counted } from "../../core/format.ts";
import { decodeText } from "../../core/text.ts";
import { statSize } from "../../host/fs/paths.ts";
import { readFinishedGame } from "../../match/file.ts";
import { JoinedMatch, parseShardHeader } from "../../match/shards.ts";
import { findMixedEngines, findNamingFault, type Standings } from "../../match/standings.ts";
import { parseSprt } from "../../match/statistics.ts";
import { readPgn } from "../../pgn/read/read.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { textChunks } from "../../pgn/source.ts";
import { locateFault, noGames } from "../games.ts";
import { type Input, resolveInput } from "../inputs.ts";
import { type Output, refuseToReplaceInput, writeOutput } from "../outputs.ts";

/** Gives the match with an id. Without one, it gives the games that no match of ours made. */
type FindMatch = (id: string | undefined) => JoinedMatch;

/** Returns the cause for which the game is left out, if there is one. */
function addRecord(findMatch: FindMatch, record: PgnRecord, keepText: boolean): Fault | undefined {
  const { MatchId, MatchSprt } = record.tags;
  const whole = readFinishedGame(record);
  if (!whole) {
    return record.check().error ?? { message: "it is cut off: no result follows its moves" };
  }
  if (MatchSprt && attempt(() => parseSprt(MatchSprt)) instanceof ChessError) {
    return { message: "its MatchSprt tag is not a sequential test" };
  }
  const namingFault = whole.result !== "*" && findNamingFault(record.tags);
  if (namingFault) return { message: namingFault };
  const tags = { ...record.tags, Result: whole.result };
  if (findMatch(MatchId).add({ tags, bytes: keepText ? whole.bytes : undefined })) return undefined;
  return { message: "its Round tag is not its number" };
}

async function addInput(
  findMatch: FindMatch,
  input: Input,
  keepText: boolean,
  onFault: OnFault,
): Promise<void> {
  // A shard may have no games, but has the line that names it.
  let isEmpty = true;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of textChunks(input.open({ onFault }))) {
      const shard = isEmpty ? parseShardHeader(chunk) : undefined;
      if (shard) findMatch(shard.id).addShard(shard.count);
      isEmpty &&= !shard;
      yield chunk;
    }
  }
  for await (const record of readPgn(chunks(), { language: input.reading?.language })) {
    isEmpty = false;
    const cause = addRecord(findMatch, record, keepText);
    if (cause) onFault(locateFault({ input, record }, cause));
  }
  if (isEmpty) throw noGames(input);
}

/** A bad file or game is a fault, and the rest are read. Files of different matches are refused. */
async function readMatch(
  inputs: readonly Input[],
  keepText: boolean,
  onFault: OnFault,
): Promise<JoinedMatch> {
  const matches = new Map<string | undefined, { match: JoinedMatch; file?: string }>();
  for (const input of inputs) {
    const findMatch: FindMatch = (id) => {
      if (!matches.has(id)) matches.set(id, { match: new JoinedMatch(), file: input.name });
      return matches.get(id)!.match;
    };
    try {
      await addInput(findMatch, input, keepText, onFault);
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      onFault({ message: error.message });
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
  let isEmpty = true;
  for await (const record of readPgn(resolveInput(path).open())) {
    const whole = readFinishedGame(record);
    if (!whole || !texts.has(decodeText(whole.bytes))) return false;
    isEmpty = false;
  }
  return !isEmpty;
}

/** An earlier join may be replaced. A shard may not, which a careless glob could name. */
async function findObjection(
  { path }: Output,
  games: readonly Uint8Array[],
): Promise<string | undefined> {
  if (path === undefined || !statSize(path)) return undefined;
  const isEarlierJoin = await holdsOnly(path, games).catch(() => false);
  return isEarlierJoin ? undefined : "what it holds would be lost";
}

/** Given an output, this also writes the games there, in order, as one file. */
export async function readStandings(
  inputs: readonly Input[],
  { output, onFault }: { readonly output?: Output; readonly onFault: OnFault },
): Promise<Standings> {
  refuseToReplaceInput(output, inputs);
  const faults = new FaultTracker(onFault);
  const match = await readMatch(inputs, output !== undefined, faults.onFault);
  const standings = match.tally().standings();
  if (standings.games === 0) {
    const kind = faults.hasErrors ? "finished games that can be counted" : "finished games";
    throw new ChessError("invalid-data", `there are no ${kind}`);
  }
  const games = match.games();
  const unfinished = games.length - standings.games;
  if (unfinished > 0) faults.warn(`not counted: ${counted(unfinished, "game")} with no result`);
  for (const message of findMixedEngines(standings)) faults.warn(message);
  for (const message of match.faults()) faults.error(message);
  if (output) {
    const texts = games.map(({ bytes }) => bytes!);
    const objection = await findObjection(output, texts);
    const content = texts.flatMap((text) => [text, "\n\n"]);
    await writeOutput(output, content, {
      format: "pgn",
      inputs,
      objection,
      faults,
    });
  }
  return standings;
}
