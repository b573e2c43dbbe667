// Taking up the match in a file: counting its games, checking that they are this match's and these
// engines', and extending a shorter match.

import { concat } from "../../core/bytes.ts";
import { quote } from "../../core/error.ts";
import { withCommas } from "../../core/format.ts";
import { decodeText } from "../../core/text.ts";
import { wholeGame } from "../../match/file.ts";
import { countCommonGames, listPairings, type Match, MATCH_EVENT } from "../../match/match.ts";
import { makeMatchTags, readMatchCommand } from "../../match/schedule.ts";
import {
  listGameNumbers,
  makeShardHeader,
  parseShardHeader,
  type Shard,
  SHARD_HEADER_BYTES,
} from "../../match/shards.ts";
import { MatchTally } from "../../match/standings.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { makeTagPair } from "../../pgn/read/tag_pairs.ts";
import type { ResumablePgn } from "../resumable.ts";
import type { MatchPlan } from "./plan.ts";
import { type EngineCare, readEngineName } from "./players.ts";

const BLANK_LINE = new TextEncoder().encode("\n\n");

function describeOtherMatch(command: string, match: Match): string {
  if (command !== match.command) return `a match with other settings: ${command}`;
  return "this match, as played by another version of Tabiya or from another book";
}

/** Counts the whole games that a file has of this match, and makes the file ready to grow. */
export async function keepGames(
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

/** Returns the match that a file began with, if it is this one with fewer games. */
async function findShorterMatch(file: ResumablePgn, plan: MatchPlan): Promise<Match | undefined> {
  const { MatchGames, Replay } = (await file.peek())?.tags ?? {};
  const games = Number(MatchGames) / listPairings(plan.match).length;
  if (!(Number.isInteger(games) && games < plan.match.gamesPerPairing)) return undefined;
  const shorter = plan.shorten(games);
  return Replay && readMatchCommand(Replay) === shorter.command ? shorter : undefined;
}

/** A path may lead to another build by now, whose games would be counted as the first one's. */
async function refuseOtherEngines(
  file: ResumablePgn,
  match: Match,
  tally: MatchTally,
  care: EngineCare,
): Promise<void> {
  for (const { name, engines } of tally.standings().players) {
    const spec = match.playerSpecs.find((spec) => spec.name === name && spec.kind === "uci");
    if (!spec || engines.length === 0) continue;
    const engine = await readEngineName(spec, care);
    if (engines.includes(engine)) continue;
    throw file.mismatch(`games of ${quote(engines[0])}, but ${name} is now ${quote(engine)}`);
  }
}

/** Gives a shorter match's games the tags of the longer, so that the file is that of a single run. */
function extendMatch(
  file: ResumablePgn,
  shorter: Match,
  match: Match,
  shard: Shard | undefined,
): Promise<void> {
  function retag(record: PgnRecord): string {
    const number = Number(record.tags.Round);
    if (number > countCommonGames(shorter)) {
      const games = `an odd number of games for each pairing (${
        withCommas(shorter.gamesPerPairing)
      })`;
      throw file.mismatch(`a tournament with ${games}, which no longer one begins with`);
    }
    const text = Object.entries(makeMatchTags(match, number)).reduce(
      (text, [name, value = ""]) =>
        text.replace(makeTagPair(name, record.tags[name] ?? ""), () => makeTagPair(name, value)),
      decodeText(wholeGame(record)!.bytes),
    );
    return `${text}\n\n`;
  }
  return file.rewrite(makeShardHeader(match.id, shard), retag);
}

/** Returns the results that a file holds of a match, which is then ready for the rest. */
export async function resumeMatch(
  file: ResumablePgn,
  plan: MatchPlan,
  shard: Shard | undefined,
  care: EngineCare,
): Promise<MatchTally> {
  const shorter = await findShorterMatch(file, plan);
  const tally = await keepGames(file, shorter ?? plan.match, shard);
  await refuseOtherEngines(file, plan.match, tally, care);
  if (shorter) await extendMatch(file, shorter, plan.match, shard);
  return tally;
}
