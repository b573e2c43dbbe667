// Running a match, from the last game in its file to its standings.

import { ChessError } from "../../core/error.ts";
import type { Fault, OnFault } from "../../core/fault.ts";
import { withCommas } from "../../core/format.ts";
import { defaultThreads, randomSeed } from "../../host/environment.ts";
import { onExit } from "../../host/exit.ts";
import { gameCount, isTimed, type Match } from "../../match/match.ts";
import { isRepeatable, parsePlayerSpecs } from "../../match/player_spec.ts";
import { type GameReport, MatchSchedule } from "../../match/schedule.ts";
import { listGameNumbers, makeShardHeader, type Shard } from "../../match/shards.ts";
import {
  findMixedEngines,
  MatchTally,
  readMatchSeed,
  type Standings,
} from "../../match/standings.ts";
import type { EngineWait } from "../engines.ts";
import { checkOutputName, type FileOutput, isArchive, type Output } from "../outputs.ts";
import { ResumablePgn } from "../resumable.ts";
import { chooseTables } from "../tablebases.ts";
import type { WatchedMatch } from "./live.ts";
import { MatchLog } from "./log.ts";
import { type MatchOptions, planMatch } from "./plan.ts";
import { type EngineCare, playGames } from "./players.ts";
import { resumeMatch } from "./resume.ts";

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
  /** The path of a file to which the dialogue with outside engines is added. */
  readonly log?: string;
  /** Is given the match to show first, and returns whether the rest is still to be played. */
  readonly watch?: (match: WatchedMatch) => Promise<boolean>;
  /** Hears of a seed that was picked because none was given. */
  readonly onSeed?: (seed: number) => void;
  /** Hears of each forfeit, too. */
  readonly onFault: OnFault;
  /** Hears of the results so far, before the first game and after each. */
  readonly onProgress?: (tally: MatchTally, total: number) => void;
  /** Hears the standings if the program is ended meanwhile, as by Ctrl-C. It cannot wait. */
  readonly onInterrupt?: (standings: Standings) => void;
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

function openLog({ log, output, onFault }: MatchJob, match: Match): MatchLog | undefined {
  if (log === undefined) return undefined;
  if (match.playerSpecs.some(({ kind }) => kind === "uci")) {
    return new MatchLog(log, output?.path, onFault);
  }
  onFault({ message: "no log is written, as no player is an outside engine", isWarning: true });
}

function describeForfeit({ tags, forfeit }: GameReport): Fault {
  const { Round, White, Black, Result, Termination } = tags;
  const message = `game ${Round} (${White} – ${Black}): ${Result}, ${Termination}. ${forfeit}`;
  return { message, isWarning: true };
}

async function playSchedule(
  schedule: MatchSchedule,
  job: MatchJob,
  care: EngineCare,
): Promise<void> {
  const { threads = defaultThreads(), onFault, onProgress } = job;
  if (job.watch && !schedule.isOver) {
    await using watched = await (await import("./live.ts")).WatchedMatch.open(schedule, care);
    const goesOn = await job.watch(watched);
    for (const report of watched.forfeits) onFault(describeForfeit(report));
    if (!goesOn) return;
  }
  if (schedule.isOver) return;

  const { match, tally, left } = schedule;
  const total = tally.games + left;
  onProgress?.(tally, total);
  for await (const report of playGames(match, schedule.due(), Math.min(threads, left), care)) {
    schedule.record(report);
    if (report.forfeit !== undefined) onFault(describeForfeit(report));
    onProgress?.(tally, total);
    if (tally.sprt?.accepted) break;
  }
}

/** `players` are written as the manual has them: `engine:level=5`, `uci:stockfish`. */
export async function runMatch(players: readonly string[], job: MatchJob): Promise<Standings> {
  const { output, resume = false, shard, onFault, onInterrupt } = job;
  using file = output?.path === undefined ? undefined : openMatchFile(output, resume);
  const stream = output?.path === undefined ? output : undefined;
  const specs = parsePlayerSpecs(players);
  // Remembered tables would change the games of a command that is to be the same everywhere.
  const tables = await chooseTables({ syzygy: job.syzygy ?? "", onFault });
  const options = { ...job, tablebase: tables?.tablebase };
  using plan = await planMatch(specs, options, await chooseSeed(job, file), onFault);
  const { match, openings } = plan;
  const numbers = selectGameNumbers(match, job);
  if (isTimed(match) || !match.playerSpecs.every(isRepeatable)) {
    const why = "because time or an outside engine has a say in it";
    onFault({ message: `this run cannot be repeated exactly, ${why}`, isWarning: true });
  }
  using log = openLog(job, match);
  const care = { ...job.engineWait, log };

  if (!resume) file?.clear();
  const tally = file ? await resumeMatch(file, plan, shard, care) : new MatchTally();
  stream?.write(makeShardHeader(match.id, shard));
  const store = (pgn: string): void => file ? file.append(pgn) : stream?.write(pgn);
  using cleanUp = new DisposableStack();
  if (onInterrupt) cleanUp.defer(onExit(() => onInterrupt(tally.standings())));
  await playSchedule(new MatchSchedule(match, openings, numbers, tally, store), job, care);

  const standings = tally.standings();
  for (const message of findMixedEngines(standings)) onFault({ message, isWarning: true });
  return standings;
}
