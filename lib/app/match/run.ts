// Running a match, from the last game in its file to its standings.

import { concat } from "../../core/bytes.ts";
import { ChessError } from "../../core/error.ts";
import type { Fault, OnFault } from "../../core/fault.ts";
import { withCommas } from "../../core/format.ts";
import { defaultThreads, randomSeed } from "../../host/environment.ts";
import { wholeGame } from "../../match/file.ts";
import { gameCount, type Match, MATCH_EVENT } from "../../match/match.ts";
import { isRepeatable, parsePlayerSpecs } from "../../match/player_spec.ts";
import { type GameReport, MatchSchedule, readMatchCommand } from "../../match/schedule.ts";
import {
  listGameNumbers,
  makeShardHeader,
  parseShardHeader,
  type Shard,
  SHARD_HEADER_BYTES,
} from "../../match/shards.ts";
import { MatchTally, readMatchSeed, type Standings } from "../../match/standings.ts";
import { makeTagPair } from "../../pgn/read/tag_pairs.ts";
import type { EngineWait } from "../engines.ts";
import { checkOutputName, type FileOutput, isArchive, type Output } from "../outputs.ts";
import { ResumablePgn } from "../resumable.ts";
import type { WatchedMatch } from "./live.ts";
import { type MatchOptions, planMatch } from "./plan.ts";
import { playGames } from "./players.ts";

export interface MatchJob extends MatchOptions {
  /** The default is the seed of the match that is resumed, or else any. */
  readonly seed?: number;
  /** A file must be new, unless it is forced, or the match in it is resumed. */
  readonly output?: Output;
  readonly resume?: boolean;
  readonly shard?: Shard;
  /** Plays only the game with this number. */
  readonly only?: number;
  /** How many games are played at once. The default is one for each core. */
  readonly threads?: number;
  readonly engineWait?: EngineWait;
  /** Is given the match to show first, and returns whether the rest is still to be played. */
  readonly watch?: (match: WatchedMatch) => Promise<boolean>;
  /** Hears of a seed that was picked because none was given. */
  readonly onSeed?: (seed: number) => void;
  /** Hears of each forfeit, too. */
  readonly onFault: OnFault;
  /** Hears of the results so far, before the first game and after each. */
  readonly onProgress?: (tally: MatchTally, total: number) => void;
}

function selectGameNumbers(match: Match, { only, shard }: MatchJob): number[] {
  if (only === undefined) return [...listGameNumbers(match, shard)];
  if (only <= gameCount(match)) return [only];
  const message = `there is no game ${only}: the match has ${withCommas(gameCount(match))}`;
  throw new ChessError("invalid-argument", message);
}

function openMatchFile(output: FileOutput, resume: boolean): ResumablePgn {
  const { path, force = false } = output;
  checkOutputName(output, "pgn");
  if (!isArchive(path)) return new ResumablePgn(path, { mayExist: resume || force, job: "match" });
  const message = "a match's file grows a game at a time, so it cannot be compressed";
  throw new ChessError("invalid-argument", message);
}

async function chooseSeed(job: MatchJob, file: ResumablePgn | undefined): Promise<number> {
  const { tags } = (job.resume ? await file?.peek() : undefined) ?? {};
  const known = job.seed ?? (tags?.Replay ? readMatchSeed(tags) : undefined);
  if (known !== undefined) return known;
  const seed = randomSeed();
  job.onSeed?.(seed);
  return seed;
}

function describeOtherMatch(command: string, match: Match): string {
  if (command !== match.command) return `a match with other settings: ${command}`;
  return "this match, as played by another version of Tabiya or from another book";
}

/** Counts the whole games that a file has of this match, and makes the file ready to grow. */
export async function resumeMatch(
  file: ResumablePgn,
  match: Match,
  shard?: Shard,
): Promise<MatchTally> {
  const header = makeShardHeader(match.id, shard);
  const heldShard = parseShardHeader(file.readStart(SHARD_HEADER_BYTES));
  if ((heldShard && !header) || !file.keepText(header)) {
    throw file.mismatch(
      heldShard ? "another shard or match, or another version's" : "something else",
    );
  }
  const tally = new MatchTally();
  const expected = listGameNumbers(match, shard);
  for (let record; (record = await file.peek());) {
    const { MatchId, Round, Result = "*", Replay } = record.tags;
    // A tag that was cut off may hold half its value. Replay comes last, so MatchId is then whole.
    if (Replay !== undefined && MatchId !== match.id) {
      throw file.mismatch(describeOtherMatch(readMatchCommand(Replay), match));
    }
    const game = wholeGame(record);
    if (!game) break;
    if (MatchId === undefined && tally.games === 0) throw file.mismatch("something else");
    if (MatchId !== match.id || Round !== String(expected.next().value) || Result === "*") {
      throw file.mismatch("other games than this match would begin with");
    }
    if (!file.keepGame(concat([game.bytes, BLANK_LINE]))) throw file.mismatch("a damaged game");
    tally.add(record.tags);
  }
  file.dropTornGame(`${makeTagPair("Event", MATCH_EVENT)}\n`);
  return tally;
}

const BLANK_LINE = new TextEncoder().encode("\n\n");

function describeForfeit({ tags, forfeit }: GameReport): Fault {
  const { Round, White, Black, Result, Termination } = tags;
  const message = `game ${Round} (${White} – ${Black}): ${Result}, ${Termination}. ${forfeit}`;
  return { message, isWarning: true };
}

/** `players` are written as the manual has them: `engine:level=5`, `uci:stockfish`. */
export async function runMatch(players: readonly string[], job: MatchJob): Promise<Standings> {
  const { output, resume = false, shard, threads = defaultThreads(), onFault, onProgress } = job;
  using file = output?.path === undefined ? undefined : openMatchFile(output, resume);
  const stream = output?.path === undefined ? output : undefined;
  const specs = parsePlayerSpecs(players);
  using plan = await planMatch(specs, job, await chooseSeed(job, file), onFault);
  const { match, openings } = plan;
  const numbers = selectGameNumbers(match, job);
  if (match.timeControl || !match.playerSpecs.every(isRepeatable)) {
    const why = "because time or an outside engine has a say in it";
    onFault({ message: `this run cannot be repeated exactly, ${why}`, isWarning: true });
  }

  if (!resume) file?.clear();
  const tally = file ? await resumeMatch(file, match, shard) : new MatchTally();
  stream?.write(makeShardHeader(match.id, shard));
  const store = (pgn: string): void => file ? file.append(pgn) : stream?.write(pgn);
  const schedule = new MatchSchedule(match, openings, numbers, tally, store);

  if (job.watch && !schedule.isOver) {
    await using watched = await (await import("./live.ts")).WatchedMatch.open(
      schedule,
      job.engineWait,
    );
    const goesOn = await job.watch(watched);
    for (const report of watched.forfeits) onFault(describeForfeit(report));
    if (!goesOn) return tally.standings();
  }
  if (schedule.isOver) return tally.standings();

  onProgress?.(tally, numbers.length);
  const atOnce = Math.min(threads, schedule.left);
  for await (const report of playGames(match, schedule.due(), atOnce, job.engineWait)) {
    schedule.record(report);
    if (report.forfeit !== undefined) onFault(describeForfeit(report));
    onProgress?.(tally, numbers.length);
    if (tally.sprt?.accepted) break;
  }
  return tally.standings();
}
