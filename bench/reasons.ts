// The reasons of reviews: how many slips get one, and whether Stockfish bears out what they claim.

import { join } from "node:path";
import { scoreForMover } from "../lib/core/score.ts";
import { type Analyser, Engine } from "../lib/engine/mod.ts";
import { readFile } from "../lib/host/mod.ts";
import { listMainlineSteps } from "../lib/review/assemble.ts";
import {
  type Review,
  type ReviewedGame,
  type ReviewedMove,
  reviewGame,
} from "../lib/review/mod.ts";
import { isMating } from "../lib/review/scoring.ts";
import { leastGain } from "../lib/review/tactics/material.ts";
import { replayLine } from "../lib/review/tactics/plies.ts";
import { holdsGain } from "../lib/review/tactics/wins.ts";
import { MAX_COUNTED_MATE, MAX_EXACT_MATE } from "../lib/review/tactics/wording.ts";
import { type Game, readPgn } from "../mod.ts";
import { type Context, printShare } from "./measure.ts";
import { startPeer } from "./peers.ts";

const NODES = 100_000;
/** A mate that is not found at first is looked for this many times as long. */
const MATE_FACTOR = 10;
/** Material must have fallen within this many plies of the slip. */
const HORIZON = 14;

export interface ClaimCounts {
  /** How many reasons claim mate or material. */
  readonly claims: number;
  readonly confirmed: number;
  /** Each of the others, as its position, its move and its words. */
  readonly refuted: readonly string[];
}

/**
 * Plays the first move of the reason's line, and leaves the rest to the judge. A mate must come as
 * soon as was said, and a short one no sooner. Material must be won, and held for a quiet move.
 */
export async function confirmClaim(
  judge: Analyser,
  before: Game,
  { san, reason, better, refutation }: Pick<
    ReviewedMove,
    "san" | "reason" | "better" | "refutation"
  >,
  nodes = NODES,
): Promise<boolean> {
  const claim = reason!.claim!;
  const sans = reason!.kind === "allowed" ? [san, refutation![0]] : [better![0]];
  const start = before.graft(sans);
  if (start.position.isCheckmate()) return true;
  await judge.reset();
  let reply = await judge.analyse(start, { nodes });
  if ("mate" in claim) {
    const confirms = (): boolean => {
      const score = scoreForMover(reply.score);
      if (!("mate" in score) || score.mate <= 0) return false;
      if (claim.mate <= MAX_EXACT_MATE) return score.mate === claim.mate;
      return score.mate <= claim.mate || claim.mate > MAX_COUNTED_MATE;
    };
    if (!confirms()) reply = await judge.analyse(start, { nodes: MATE_FACTOR * nodes });
    return confirms();
  }
  if (isMating(scoreForMover(reply.score))) return true;
  // A search that its limit breaks off may leave too short a line to show anything.
  const end = start.graft(reply.moves);
  const isShort = reply.moves.length < HORIZON / 2 && end.position.moves().length > 0;
  const rest = isShort ? (await judge.analyse(end, { nodes })).moves : [];
  const lead = sans.map((text, index) =>
    before.graft(sans.slice(0, index)).position.parseMove(text)
  );
  const plies = replayLine(before.position, [...lead, ...reply.moves, ...rest].slice(0, HORIZON));
  return holdsGain(plies, plies[sans.length - 1].color, leastGain(claim.pawns));
}

/** Holds each claim of mate or material in some reviews against the lines of `judge`. */
export async function checkClaims(
  judge: Analyser,
  reviewed: Iterable<{ readonly game: Game; readonly review: Review }>,
  nodes = NODES,
): Promise<ClaimCounts> {
  const refuted: string[] = [];
  let claims = 0;
  for (const { game, review } of reviewed) {
    const steps = listMainlineSteps(game);
    for (const move of review.moves.filter(({ reason }) => reason?.claim)) {
      const before = steps[move.ply - 1];
      claims++;
      if (await confirmClaim(judge, before, move, nodes)) continue;
      refuted.push(`${before.position.toFen()}: ${move.san} ${move.reason!.text}`);
    }
  }
  return { claims, confirmed: claims - refuted.length, refuted };
}

/** The file's last 5,000 games are kept back for the review's own benchmark. */
const FIRST_GAME = 1000;
const GAMES = 40;

async function reviewSample(data: string): Promise<{ game: Game; review: Review }[]> {
  const engine = new Engine();
  const reviewed = [];
  let index = 0;
  for await (const record of readPgn(readFile(join(data, "games/lichess-rapid.pgn.zst")))) {
    if (index++ < FIRST_GAME) continue;
    const { game } = record.read();
    reviewed.push({ game, review: await reviewGame(game, { engine }) });
    if (reviewed.length === GAMES) break;
  }
  return reviewed;
}

export function printReasonShare(reviewed: readonly { readonly review: Review }[]): void {
  const errors = reviewed.flatMap(({ review }) => review.moves)
    .filter(({ mark }) => mark === "?" || mark === "??");
  const explained = errors.filter(({ reason }) => reason);
  printShare("? and ?? with a reason", explained.length, errors.length, 0.75);
}

export async function printClaims(
  judge: Analyser,
  reviewed: Iterable<ReviewedGame>,
): Promise<void> {
  const { claims, confirmed, refuted } = await checkClaims(judge, reviewed);
  printShare("claims that Stockfish confirms", confirmed, claims, 0.97);
  for (const claim of refuted) console.log(`    ${claim}`);
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const reviewed = await reviewSample(data);
  printReasonShare(reviewed);
  const judge = await startPeer("stockfish");
  if (!judge) return;
  await printClaims(judge, reviewed);
  await judge.close();
}
