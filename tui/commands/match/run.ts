// Running a match: its file, its live table and its report.

import { ChessError } from "../../../lib/core/error.ts";
import { withCommas } from "../../../lib/core/text.ts";
import { MatchFile } from "../../../lib/host/match_file.ts";
import { playFixtures } from "../../../lib/host/match_runner.ts";
import { defaultThreads } from "../../../lib/host/parallel.ts";
import { isRepeatable, parseEntrants } from "../../../lib/match/entrants.ts";
import { shardLine } from "../../../lib/match/file.ts";
import { fixtureOf, gameCount, numbersIn, type Shard } from "../../../lib/match/match.ts";
import { Tally } from "../../../lib/match/tally.ts";
import { LiveLines } from "../../terminal/live.ts";
import { tell, write } from "../../terminal/output.ts";
import { resultLines } from "../../widgets/standings.ts";
import { isStandardOutput } from "../shared/destination.ts";
import { warn } from "../shared/faults.ts";
import { type Conditions, planMatch } from "./plan.ts";
import { report } from "./report.ts";

export interface MatchOptions extends Conditions {
  readonly seed?: number;
  readonly output?: string;
  readonly resume?: true;
  readonly shard?: Shard;
  readonly only?: number;
  readonly threads?: number;
  readonly json?: true;
}

const FORFEITS = ["time forfeit", "rules infraction", "abandoned"];

function checkUsage({ output, resume, shard, seed, book, bookPlies }: MatchOptions): void {
  const fault = resume && isStandardOutput(output)
    ? "--resume needs the match's file, with -o"
    : shard && seed === undefined
    ? "--shard needs --seed, the same for every shard"
    : bookPlies !== undefined && book === undefined
    ? "--book-plies goes with --book"
    : /\.(?:gz|zst|zip)$/i.test(output ?? "") &&
      "a match's file grows a game at a time, so it cannot be compressed";
  if (fault) throw new ChessError("invalid-argument", fault);
}

function pickSeed(): number {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  tell(`The seed is ${seed}.`);
  return seed;
}

export async function runMatch(players: readonly string[], options: MatchOptions): Promise<void> {
  checkUsage(options);
  const { output, resume = false } = options;
  const file = isStandardOutput(output) ? undefined : new MatchFile(output, resume);
  try {
    report((await play(players, options, file)).standings(), options);
  } finally {
    file?.close();
  }
}

async function play(
  players: readonly string[],
  options: MatchOptions,
  file: MatchFile | undefined,
): Promise<Tally> {
  const { output, shard, only, threads = defaultThreads() } = options;
  const entrants = parseEntrants(players);
  const { match, openings } = await planMatch(
    entrants,
    options,
    options.seed ?? await file?.seed() ?? pickSeed(),
  );
  if (only && only > gameCount(match)) {
    throw new ChessError(
      "invalid-argument",
      `there is no game ${only}: the match has ${withCommas(gameCount(match))}`,
    );
  }
  if (match.timeControl || !entrants.every(isRepeatable)) {
    warn("this run cannot be repeated exactly, because time or an outside engine has a say in it");
  }

  const tally = new Tally();
  const numbers = only ? [only] : [...numbersIn(match, shard)];
  let done = 0;
  for await (const tags of file?.takeUp(match, shard) ?? []) {
    tally.add(tags);
    done++;
  }
  if (output === "-") write(shardLine(match.id, shard));
  if (done === numbers.length || tally.sprt?.accepted) return tally;

  const live = new LiveLines();
  const progress = () => [
    [{ text: `${withCommas(done)} of ${withCommas(numbers.length)} games` }],
    ...done > 0 ? resultLines(tally.standings()) : [],
  ];
  const fixtures = numbers.values().drop(done).map((number) => fixtureOf(match, openings, number));
  try {
    if (output !== "-") live.show(progress);
    for await (
      const { pgn, tags } of playFixtures(match, fixtures, Math.min(threads, numbers.length - done))
    ) {
      if (output === "-") write(pgn);
      file?.append(pgn);
      tally.add(tags);
      done++;
      if (FORFEITS.includes(tags.Termination!)) {
        live.clear();
        warn(
          `game ${tags.Round} (${tags.White} – ${tags.Black}): ${tags.Result}, ${tags.Termination}`,
        );
      }
      if (output !== "-") live.show(progress);
      if (tally.sprt?.accepted) break;
    }
  } finally {
    live.clear();
  }
  return tally;
}
