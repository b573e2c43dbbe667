// Why a move was a slip, where the engine's lines prove it. A wrong reason is worse than none.

import type { Move, Score } from "../../core/types.ts";
import type { Position } from "../../rules/position.ts";
import { capScore, isMated, isMating } from "../scoring.ts";
import type { Reason } from "../types.ts";
import {
  findForfeit,
  findPawnCapture,
  findPieceCapture,
  findTactic,
  measureLead,
} from "./captures.ts";
import { compareLines, type Comparisons, type Proof } from "./compare.ts";
import { findFirstIdea, type Idea, type IdeaFinder } from "./idea.ts";
import {
  findBrokenShield,
  findBuildUp,
  findKingHunt,
  findLostCastling,
  findPawnStorm,
} from "./king.ts";
import { COSTLY_LAPSES, findLapse, PLAIN_LAPSES, QUIET_LAPSES } from "./lapses.ts";
import { countMaterial, PIECE_VALUES } from "./material.ts";
import { replayLine } from "./plies.ts";
import {
  findDeepThreat,
  findDiscovery,
  findDoubleAttack,
  findMateThreat,
  findPinning,
  findSiege,
  findTarget,
  findTempo,
  findTwoThreats,
} from "./pressure.ts";
import { findDeadDraw, findMate, findPerpetual } from "./results.ts";
import {
  findCrippledPawns,
  findDoubledPawns,
  findInvasion,
  findOpenFile,
  findOpposition,
  findPassedPawn,
  findPawnBreak,
  findTrade,
  listOfficers,
} from "./strategy.ts";
import { type Setting, tellAllowed, tellMissed } from "./telling.ts";
import { findWin, isBorneOut } from "./wins.ts";
import { MAX_COUNTED_MATE } from "./wording.ts";

/** A slip, and the lines that show it to be one. */
export interface Evidence extends Setting {
  /** The position before the slip. */
  readonly position: Position;
  readonly move: Move;
  /** The best line from `position`, scored for the mover. */
  readonly better: Proof;
  /** The best line after the slip, scored for the opponent. */
  readonly refutation: Proof;
}

type Kind = Reason["kind"];

/** The idea that explains a slip, and the line that it is in. */
interface Finding {
  readonly kind: Kind;
  readonly idea: Idea;
}

/** Lines that differ by less explain nothing, as when only a file's own scores show the slip. */
const MIN_DROP = 30;

// Scores and material may disagree by this much, in centipawns. Beyond that, the material does not
// explain the slip.
const MIN_CLAIMED_DROP = 120;
const MIN_TACTICAL_DROP = 80;
const MAX_DROP_PER_PAWN = 200;
const MAX_EXTRA_DROP = 150;
/** Only in a pawn ending does a quiet idea explain a drop of more than this. */
const MAX_QUIET_DROP = 600;

const toCentipawns = (score: Score): number => "cp" in score ? score.cp : 2 * capScore(score);
const measureDrop = ({ allowed, missed }: Comparisons): number =>
  toCentipawns(allowed.score) + toCentipawns(missed.score);

function findMateFinding(comparisons: Comparisons, within: number): Finding | undefined {
  const kind = isMating(comparisons.allowed.score) ? "allowed" : "missed";
  const { score } = comparisons[kind];
  const idea = "mate" in score && score.mate <= within && findMate(comparisons[kind]);
  return idea ? { kind, idea } : undefined;
}

/** With `slack`, a small gain may stand for a drop that is larger by that much. */
function findWinFinding(comparisons: Comparisons, slack: number): Finding | undefined {
  const [lost, forgone] = [comparisons.allowed, comparisons.missed].map(findWin);
  const kind = (lost?.pawns ?? 0) >= (forgone?.pawns ?? 0) ? "allowed" : "missed";
  const idea = kind === "allowed" ? lost : forgone;
  const pawns = (lost?.pawns ?? 0) + (forgone?.pawns ?? 0);
  const drop = measureDrop(comparisons);
  if (!idea || idea.isRoundabout || drop < MIN_CLAIMED_DROP) return undefined;
  const isEnough = idea.winsPiece || pawns >= PIECE_VALUES.knight ||
    drop <= MAX_DROP_PER_PAWN * pawns + MAX_EXTRA_DROP + slack;
  return isEnough ? { kind, idea } : undefined;
}

/** Looks in both lines, and first in the one whose score is further from level. */
function findEither(comparisons: Comparisons, finders: readonly IdeaFinder[]): Finding | undefined {
  const { allowed, missed } = comparisons;
  const kinds: Kind[] = toCentipawns(missed.score) > toCentipawns(allowed.score)
    ? ["missed", "allowed"]
    : ["allowed", "missed"];
  for (const kind of kinds) {
    const idea = findFirstIdea(finders, comparisons[kind]);
    if (idea) return { kind, idea };
  }
}

/** An idea of an earlier group is preferred, whichever line it is in. */
const TACTICAL: readonly IdeaFinder[] = [findTactic, findPieceCapture, findForfeit];
const SHARP: readonly IdeaFinder[] = [
  findMateThreat,
  findDoubleAttack,
  findDiscovery,
  findPinning,
  findTwoThreats,
  findBrokenShield,
  findPawnCapture,
  findKingHunt,
  findPassedPawn,
  findTarget,
  findLostCastling,
  findCrippledPawns,
];
const QUIET: readonly IdeaFinder[] = [findTrade, findTempo, findInvasion, findDoubledPawns];
const SLOW: readonly IdeaFinder[] = [findPawnStorm, findPawnBreak, findOpenFile, findOpposition];

function isQuiet(comparisons: Comparisons): boolean {
  const isPawnEnding = listOfficers(comparisons.missed.plies[0].before).length === 0;
  return isPawnEnding || (measureDrop(comparisons) <= MAX_QUIET_DROP &&
    measureLead(comparisons.allowed) < PIECE_VALUES.knight);
}

/** The more an idea forces, the sooner it is looked for. */
function findIdea(comparisons: Comparisons): Finding | undefined {
  const isCostly = measureDrop(comparisons) >= MIN_TACTICAL_DROP;
  return findMateFinding(comparisons, MAX_COUNTED_MATE) ??
    findEither(comparisons, [findPerpetual]) ??
    findWinFinding(comparisons, 0) ??
    findEither(comparisons, [findDeadDraw]) ??
    findMateFinding(comparisons, Infinity) ??
    findEither(comparisons, isCostly ? TACTICAL : []) ??
    findEither(comparisons, SHARP) ??
    findWinFinding(comparisons, MAX_QUIET_DROP / 2) ??
    findEither(comparisons, [findDeepThreat]) ??
    findEither(comparisons, isQuiet(comparisons) ? QUIET : [findTrade]);
}

/** With no lines to compare, as after a stalemate, only the scores and the board can speak. */
function findBareReason({ position, move, better, refutation }: Evidence): Reason | undefined {
  const [slip] = replayLine(position, [move]);
  if (!slip) return undefined;
  const [allowed, missed] = [refutation, better]
    .map(({ score }) => findMate({ plies: [], score, sidelines: [], other: [] }));
  if (allowed) return { kind: "allowed", motifs: allowed.motifs, text: allowed.allowed! };
  if (!slip.after.isStalemate()) return missed && tellMissed(missed);
  return missed
    ? { ...tellMissed(missed), text: `stalemates, and ${missed.missed}` }
    : { kind: "allowed", motifs: ["stalemate"], text: "stalemates" };
}

function tellFinding(
  finding: Finding | undefined,
  comparisons: Comparisons,
  setting: Setting,
): Reason | undefined {
  if (!finding) return undefined;
  const { kind, idea } = finding;
  return kind === "missed" ? tellMissed(idea) : tellAllowed(idea, comparisons, setting);
}

type Teller = (comparisons: Comparisons, setting: Setting) => Reason | undefined;

const tellDirectIdea: Teller = (comparisons, setting) =>
  tellFinding(findIdea(comparisons), comparisons, setting);

const tellLastResort: Teller = (comparisons, setting) => {
  const [{ allowed }, { previous }] = [comparisons, setting];
  const tellEither = (finders: readonly IdeaFinder[]): Reason | undefined =>
    tellFinding(findEither(comparisons, finders), comparisons, setting);
  const isCostly = measureDrop(comparisons) >= MIN_CLAIMED_DROP &&
    isBorneOut(countMaterial(allowed.plies, allowed.plies[0].color), allowed);
  const reason = findLapse(comparisons, PLAIN_LAPSES, previous) ??
    findLapse(comparisons, isCostly ? COSTLY_LAPSES : [], previous) ??
    tellEither([findSiege, findBuildUp]);
  if (reason || !isQuiet(comparisons)) return reason;
  return tellEither(SLOW) ?? findLapse(comparisons, QUIET_LAPSES, previous);
};

function weighEvidence(evidence: Evidence, tell: Teller): Reason | undefined {
  const { position, move, better, refutation } = evidence;
  // A mate that comes either way explains nothing.
  if (isMated(better.score) || ("mate" in refutation.score && refutation.score.mate <= 0)) {
    return undefined;
  }
  const isLevel = "cp" in better.score && "cp" in refutation.score &&
    better.score.cp + refutation.score.cp < MIN_DROP;
  if (isLevel) return undefined;
  const comparisons = compareLines(position, move, better, refutation);
  return comparisons ? tell(comparisons, evidence) : findBareReason(evidence);
}

/** Finds a reason that is so direct that no search for a further threat could better it. */
export function findDirectReason(evidence: Evidence): Reason | undefined {
  return weighEvidence(evidence, tellDirectIdea);
}

/** Returns undefined when the lines prove no reason. */
export function findReason(evidence: Evidence): Reason | undefined {
  return weighEvidence(
    evidence,
    (...lines) => tellDirectIdea(...lines) ?? tellLastResort(...lines),
  );
}
