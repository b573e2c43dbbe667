// Finding the moves that were well played, and saying why: a sacrifice or an only move, a mate that
// was carried through, a slip that was punished, or a tactic.

import { scoreForMover } from "../../core/score.ts";
import type { Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { STANDOUT_WORDS } from "../report/move.ts";
import { capScore, EASY_WIN, isMating, isSlip, seenBy, winPercent } from "../scoring.ts";
import { findPurpose, type Purpose } from "../tactics/purpose.ts";
import type { GameAnalysis, Motif, MoveAnalysis, Praise } from "../types.ts";
import type { PositionEvals } from "./evals.ts";
import { hasProvenEqual } from "./exact.ts";
import { confirmStandout, MIN_CHANCES, type StandoutCandidate } from "./standouts.ts";

/** This part of the budget is kept for praise, and twice as much may be spent if it is left over. */
export const PRAISE_PART = 0.07;
const LINE_SHARES = 0.2;
/** A move that loses more winning chances than this is not as good as the best. */
const NEAR_BEST = 2;
/** A slip is punished only by a move that leaves its player with this chance. */
const MIN_PUNISHING_CHANCES = 55;
/** Nobody sees a longer mate to its end. */
const MAX_MATE = 4;
const TACTICS: readonly Motif[] = [
  "fork",
  "pin",
  "relative-pin",
  "skewer",
  "discovered-attack",
  "trapped-piece",
  "removed-defender",
  "deflection",
  "overloaded-defender",
  "perpetual-check",
];

/** The mover's scores before and after a move. */
interface Swing {
  readonly before: Score;
  readonly after: Score;
}

function listSwings({ steps }: PositionEvals, { start, moves }: GameAnalysis): Swing[] {
  return moves.map(({ after }, index) => ({
    before: seenBy(steps[index].position.turn, moves[index - 1]?.after ?? start),
    after: scoreForMover(seenBy(steps[index + 1].position.turn, after)),
  }));
}

function makePraise(kind: Praise["kind"], lead: string | undefined, purpose?: Purpose): Praise {
  const text = [lead, purpose?.text].filter(Boolean).join(", and ");
  return { kind, motifs: purpose?.motifs ?? [], text };
}

const readPurpose = (evals: PositionEvals, index: number, line: EngineLine): Purpose | undefined =>
  findPurpose(evals.steps[index].position, line, evals.playedPly(index - 1));

/** Reads the played move's purpose from a search of the best defence to it. */
async function searchPurpose(evals: PositionEvals, index: number): Promise<Purpose | undefined> {
  const line = await evals.searchMove(index, evals.playedMove(index)!, LINE_SHARES);
  return readPurpose(evals, index, line);
}

const isTactic = (purpose: Purpose | undefined): boolean =>
  purpose?.motifs.some((motif) => TACTICS.includes(motif)) ?? false;

/** The line that is known already tells whether a search for a tactic is worth its cost. */
function suggestsTactic(evals: PositionEvals, index: number): boolean {
  const reply = evals.lineAt(index + 1);
  if (!reply) return false;
  const moves = [evals.playedMove(index)!, ...reply.moves];
  return isTactic(readPurpose(evals, index, { score: scoreForMover(reply.score), moves }));
}

const countMovesToMate = (score: Score | undefined): number =>
  score && "mate" in score && isMating(score) ? score.mate : Infinity;

/** Finds the move from which the winner took the shortest way to mate, until the game ended. */
function findMatingAttack(swings: readonly Swing[]): number | undefined {
  const distance = (index: number): number => {
    const [had, left] = [swings[index]?.before, swings[index]?.after].map(countMovesToMate);
    return left <= had ? left : Infinity;
  };
  let first = [swings.length - 1, swings.length - 2].find((index) => distance(index) <= MAX_MATE);
  if (first === undefined) return undefined;
  while (distance(first - 2) <= MAX_MATE && distance(first - 2) > distance(first)) first -= 2;
  return first;
}

async function praiseMate(
  evals: PositionEvals,
  index: number,
  { after: score }: Swing,
): Promise<Praise | undefined> {
  const { moves } = await evals.searchMove(index, evals.playedMove(index)!, LINE_SHARES);
  const purpose = readPurpose(evals, index, { score, moves });
  if (!purpose?.motifs.includes("mate")) return undefined;
  const isOver = evals.steps[index + 1].position.isCheckmate();
  return { kind: "mate", motifs: purpose.motifs, text: isOver ? "finds the mate" : purpose.text };
}

/** A move punishes a slip if it gains something by it, or is the refutation that its reason names. */
async function praisePunishment(
  evals: PositionEvals,
  index: number,
  { mark, reason, refutation }: MoveAnalysis,
): Promise<Praise | undefined> {
  const purpose = await searchPurpose(evals, index);
  const gains = purpose !== undefined && purpose.motifs.length > 0;
  const refutes = reason?.kind === "allowed" &&
    refutation?.[0] === evals.steps[index + 1].node!.san;
  if (!gains && !refutes) return undefined;
  const lead = `punishes the ${mark === "??" ? "blunder" : "mistake"}`;
  return makePraise("punishment", lead, gains ? purpose : undefined);
}

/** Praises a good move for what it achieves. `moves` holds the praise of the moves before it. */
async function praiseAchievement(
  evals: PositionEvals,
  index: number,
  moves: readonly MoveAnalysis[],
  { before, after }: Swing,
): Promise<Praise | undefined> {
  const previous = moves[index - 1];
  const isGift = previous?.mark === "?" || previous?.mark === "??";
  if (isGift && winPercent(after) >= MIN_PUNISHING_CHANCES) {
    return praisePunishment(evals, index, previous);
  }
  // A combination is praised once, and not at all when anything would win.
  const isRoutine = moves[index - 2]?.praise || capScore(before) > EASY_WIN;
  if (isRoutine || !suggestsTactic(evals, index)) return undefined;
  const purpose = await searchPurpose(evals, index);
  return isTactic(purpose) ? makePraise("tactic", undefined, purpose) : undefined;
}

/** Adds praise, and the marks `!` and `!!`, to an analysis whose slips are marked. */
export async function praiseMoves(
  evals: PositionEvals,
  analysis: GameAnalysis,
  candidates: readonly StandoutCandidate[],
): Promise<GameAnalysis> {
  const { budget } = evals;
  const moves = [...analysis.moves];
  const swings = listSwings(evals, analysis);
  const isGood = (index: number): boolean => {
    const [had, kept] = [winPercent(swings[index].before), winPercent(swings[index].after)];
    return !isSlip(moves[index].mark) && evals.playedMove(index) !== null &&
      !evals.isForced(index) && kept >= MIN_CHANCES && had - kept < NEAR_BEST;
  };

  const part = PRAISE_PART * budget.total;
  const floor = budget.left - Math.min(Math.max(budget.left, part), 2 * part);
  for (
    const candidate of candidates.filter(({ index }) => isGood(index) && !evals.isTheory(index))
  ) {
    if (budget.left < floor) break;
    if (hasProvenEqual(evals, candidate.index)) continue;
    const { kind, mark, line } = await confirmStandout(evals, candidate) ?? {};
    if (!kind || !line) continue;
    const { index } = candidate;
    const praise = makePraise(kind, STANDOUT_WORDS[kind], readPurpose(evals, index, line));
    moves[index] = { ...moves[index], mark, praise };
  }

  const attack = findMatingAttack(swings);
  for (const index of [...moves.keys()].slice(0, attack === undefined ? undefined : attack + 1)) {
    if (moves[index].praise || !isGood(index)) continue;
    const praise = index === attack
      ? await praiseMate(evals, index, swings[index])
      : await praiseAchievement(evals, index, moves, swings[index]);
    moves[index] = { ...moves[index], praise };
  }
  return { ...analysis, moves };
}
