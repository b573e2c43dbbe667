// Explaining a slip: the lines that show it, and the small searches that its reason needs.

import { scoreForMover } from "../../core/score.ts";
import type { Move } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { Game } from "../../game/game.ts";
import { lineToSan, type Position } from "../../rules/position.ts";
import { capScore } from "../scoring.ts";
import type { Proof } from "../tactics/compare.ts";
import { bestCapture } from "../tactics/material.ts";
import { isForcing, isSameMove, makePly, replayLine } from "../tactics/plies.ts";
import { type Evidence, findDirectReason, findReason } from "../tactics/reason.ts";
import type { MoveAnalysis, Reason, Slip } from "../types.ts";
import type { ReviewBudget } from "./budget.ts";
import type { PositionEvals } from "./evals.ts";

export type Searcher = Pick<ReviewBudget, "search">;

/** The best other line, and the best line after the slip. */
type SlipLines = readonly [better: EngineLine, refutation: EngineLine];

/** The tail of a long line is a guess, unless the line mates. */
const MAX_LINE_PLIES = 10;
/** A search that is broken off may leave a line of a few moves, which shows nothing. */
const MIN_LINE_PLIES = 6;
const EXTENSION_SHARES = 0.1;
const THREAT_SHARES = 0.2;
/** Each move that is tried gets this much. */
const MOVE_SHARES = 0.4;
/** A plain capture must cost this part of what the best reply does. */
const MIN_CAPTURE_PART = 0.7;

/**
 * A claim is held against so many defences, if they are within `margin` centipawns of the best. A
 * quiet move leaves more choice than a check or a capture does.
 */
const DEFENCES = { forcing: { lines: 2, margin: 150 }, quiet: { lines: 3, margin: 225 } };
/** Anyone would see a plain capture, so it counts as a defence unless it is far worse. */
const PLAIN_CAPTURE_MARGIN = 300;

/** Cuts a long line short, and extends a short one by a small search. */
async function fitLine(
  searcher: Searcher,
  step: Game,
  { score, moves }: EngineLine,
): Promise<EngineLine> {
  const length = "mate" in score && score.mate > 0 ? 2 * score.mate - 1 : MAX_LINE_PLIES;
  const isShort = moves.length > 0 && moves.length < Math.min(length, MIN_LINE_PLIES);
  const end = isShort ? step.graft(moves) : undefined;
  const rest = end?.position.moves().length
    ? (await searcher.search(end, EXTENSION_SHARES)).moves
    : [];
  const plies = replayLine(step.position, [...moves, ...rest].slice(0, length));
  // Engines play on where the rules have ended the game.
  const live = plies.filter(({ before }) => !before.isInsufficientMaterial());
  return { score, moves: live };
}

/** Returns the centipawns that the opponent's line costs the mover, beside the better line. */
const measureCost = (line: EngineLine, better: EngineLine): number =>
  capScore(line.score) + capScore(better.score);

/** Finds what the side that is not to move would play, if it could. */
async function searchAfterPass(
  searcher: Searcher,
  position: Position,
): Promise<EngineLine | undefined> {
  if (position.isCheck() || position.pass().moves().length === 0) return undefined;
  return await searcher.search(Game.start(position.pass()), THREAT_SHARES);
}

/** Finds what the opponent would do if the mover passed, if that costs about as much as the slip. */
async function searchThreat(
  searcher: Searcher,
  { position, better, refutation }: Evidence,
): Promise<EngineLine | undefined> {
  const [reply] = refutation.moves;
  if (!reply || position.isCheck() || !position.pass().isLegal(reply)) return undefined;
  const threat = await searchAfterPass(searcher, position);
  return threat && 2 * measureCost(threat, better) >= measureCost(refutation, better)
    ? threat
    : undefined;
}

/** Finds the line that begins with a given move. */
async function searchMove(searcher: Searcher, step: Game, move: Move): Promise<EngineLine> {
  const next = step.graft([move]);
  if (next.position.moves().length === 0) {
    return { score: next.position.isCheck() ? { mate: 1 } : { cp: 0 }, moves: [move] };
  }
  const { score, moves } = await searcher.search(next, MOVE_SHARES);
  return { score: scoreForMover(score), moves: [move, ...moves] };
}

/**
 * Adds the good defences to a line's first move, which may give up less than its own does. Plain
 * captures are always tried.
 */
async function searchDefences(searcher: Searcher, step: Game, line: EngineLine): Promise<Proof> {
  const [first] = line.moves;
  const next = step.graft([first]);
  if (next.position.moves().length === 0) return { ...line, sidelines: [] };
  const { lines, margin } =
    DEFENCES[isForcing(makePly(step.position, first)) ? "forcing" : "quiet"];
  const best = await searcher.search(next, lines * MOVE_SHARES, { lines });
  const defences = [best, ...best.alternatives];
  const captures = [first.to, undefined].flatMap((to) => bestCapture(next.position, to) ?? []);
  for (const capture of captures) {
    if (defences.some(({ moves }) => isSameMove(capture, moves[0]))) continue;
    defences.push(await searchMove(searcher, next, capture));
  }
  const sidelines: Move[][] = [];
  for (const defence of defences) {
    const isPlainCapture = captures.some((capture) => isSameMove(capture, defence.moves[0]));
    const cost = capScore(best.score) - capScore(defence.score);
    if (cost > (isPlainCapture ? PLAIN_CAPTURE_MARGIN : margin)) continue;
    sidelines.push([first, ...(await fitLine(searcher, next, defence)).moves]);
  }
  return { ...line, sidelines };
}

/** The move that led to a step, if there is one and it is no pass. */
function findLastPly(step: Game): Evidence["previous"] {
  const move = step.node?.move;
  return move ? makePly(step.back()!.position, move) : undefined;
}

/** The lines of a slip, fitted for reading, and the reason that they prove. */
interface Explanation extends Pick<Evidence, "better" | "refutation"> {
  readonly reason?: Reason;
}

/** Holds a gain of material against other defences. If it falls, the other line's is tested too. */
async function verifyClaim(searcher: Searcher, step: Game, evidence: Evidence): Promise<Evidence> {
  const { kind, motifs } = findDirectReason(evidence) ?? {};
  const name = kind === "allowed" ? "refutation" : "better";
  if (!motifs?.includes("material") || evidence[name].sidelines) return evidence;
  const start = kind === "allowed" ? step.graft([evidence.move]) : step;
  const proof = await searchDefences(searcher, start, evidence[name]);
  return verifyClaim(searcher, step, { ...evidence, [name]: proof });
}

/** An engine may prefer a clever line to a plain capture, which explains more if it does nearly as well. */
async function tryPlainCapture(
  searcher: Searcher,
  step: Game,
  evidence: Evidence,
): Promise<Evidence> {
  const { move, better, refutation } = evidence;
  const next = step.graft([move]);
  const capture = bestCapture(next.position);
  if (!capture || isSameMove(capture, refutation.moves[0]) || findDirectReason(evidence)?.claim) {
    return evidence;
  }
  const line = await searchMove(searcher, next, capture);
  if (measureCost(line, better) < MIN_CAPTURE_PART * measureCost(refutation, better)) {
    return evidence;
  }
  const plain = await verifyClaim(searcher, step, {
    ...evidence,
    refutation: await fitLine(searcher, next, line),
  });
  const { kind, claim } = findDirectReason(plain) ?? {};
  return kind === "allowed" && claim ? plain : evidence;
}

/** Where the lines show no more than a slow idea, their first moves may still threaten something. */
async function searchFollowUps(searcher: Searcher, evidence: Evidence): Promise<Evidence> {
  const { position, move, better, refutation } = evidence;
  if (!better.moves[0] || !refutation.moves[0] || findDirectReason(evidence)) return evidence;
  const extend = async (start: Position, line: Proof): Promise<Proof> => ({
    ...line,
    followUp: await searchAfterPass(searcher, start.play(line.moves[0])),
  });
  return {
    ...evidence,
    better: await extend(position, better),
    refutation: await extend(position.play(move), refutation),
  };
}

/** Searches only for what the reason turns out to need. `move` is played from `step`. */
export async function searchReason(
  searcher: Searcher,
  step: Game,
  move: Move | null,
  lines: SlipLines,
): Promise<Explanation> {
  const better = await fitLine(searcher, step, lines[0]);
  const refutation = await fitLine(searcher, step.graft([move]), lines[1]);
  if (!move) return { better, refutation };
  const given = { position: step.position, move, better, refutation, previous: findLastPly(step) };
  const verified = await verifyClaim(searcher, step, given);
  const evidence = await searchFollowUps(searcher, await tryPlainCapture(searcher, step, verified));
  const isAllowed = findReason(evidence)?.kind === "allowed";
  const threat = isAllowed ? await searchThreat(searcher, evidence) : undefined;
  return { better, refutation: evidence.refutation, reason: findReason({ ...evidence, threat }) };
}

function lineToSans(position: Position, { moves }: EngineLine): string[] | undefined {
  return moves.length > 0 ? lineToSan(position, moves) : undefined;
}

/** Explains a slip, given the best other line and the best line after it. */
export async function explainSlip(
  evals: PositionEvals,
  index: number,
  mark: Slip,
  lines: SlipLines,
): Promise<Omit<MoveAnalysis, "after">> {
  const [step, next] = [evals.steps[index], evals.steps[index + 1]];
  const { better, refutation, reason } = await searchReason(
    evals.budget,
    step,
    evals.playedMove(index),
    lines,
  );
  const refuted = mark !== "?!" || reason?.kind === "allowed";
  return {
    mark,
    better: lineToSans(step.position, better),
    refutation: refuted ? lineToSans(next.position, refutation) : undefined,
    reason,
  };
}
