// What a line takes, and how, where the final count is not forced and so is not claimed.

import { listThreatened, listUncovered } from "./attacks.ts";
import type { Comparison, Idea, IdeaFinder } from "./idea.ts";
import { countFinalGain, countMaterial, measureRisk, PIECE_VALUES } from "./material.ts";
import { isForcing, isTakenAtOnce, listOwnPlies, type Ply } from "./plies.ts";
import {
  findProvenTactics,
  isBorneOut,
  listExchange,
  MAX_TOLD_PLIES,
  withPrevious,
} from "./wins.ts";
import { describeDiscovery, describeTactic } from "./wording.ts";

/** Returns how many pawns more a side has at the end of its line than at the end of the other. */
export function measureLead({ plies, previous, other }: Comparison): number {
  const side = plies[0].color;
  return countFinalGain(withPrevious(plies, previous), side) - countFinalGain(other, side);
}

/** Names the mechanism of a line that wins material, where the amount is not forced. */
export function findTactic(comparison: Comparison): Idea | undefined {
  const { plies, previous } = comparison;
  const { tactics: [tactic] } = findProvenTactics(plies, previous);
  const means = tactic && describeTactic(tactic);
  if (!means || measureLead(comparison) <= 0) return undefined;
  const end = tactic.capturedAt + listExchange(plies, tactic.capturedAt).length;
  if (countMaterial(withPrevious(plies.slice(0, end), previous), plies[0].color).net <= 0) {
    return undefined;
  }
  return { motifs: [tactic.motif], plies: plies.slice(0, tactic.index + 1), means };
}

/** Tests whether each ply before `index` forces or threatens, or answers one that does. */
function isForcedTo(plies: readonly Ply[], index: number): boolean {
  return plies.slice(0, index).every((ply, at) => {
    if (ply.color === plies[0].color) return isForcing(ply) || listThreatened(ply).length > 0;
    const last = plies[at - 1];
    const flees = listThreatened(last).some(({ square }) => square === ply.from);
    return at === 1 || last.check || ply.to === last.to || flees;
  });
}

/** `line` ends with the exchange that begins at `index`. */
function describeProfit(line: readonly Ply[], index: number): Idea {
  const capture = line[index];
  if (line.length > index + 2) {
    const effect = `has the better of the captures on ${capture.to}`;
    return { motifs: ["material"], plies: line, effect };
  }
  const prize = `the ${capture.captured} on ${capture.to}`;
  const check = line[index - 2];
  const king = check && listUncovered(check).find(({ target }) => target.role === "king")?.target;
  if (king && check.to === capture.from) {
    const [plies, means] = [line.slice(0, index - 1), describeDiscovery(king)];
    return { motifs: ["discovered-attack"], plies, means, effect: `goes on to take ${prize}` };
  }
  const isOffer = line.length === 1 && measureRisk(capture) > 0;
  const effect = `${isOffer ? `offers the ${capture.role} for` : "takes"} ${prize}`;
  return { motifs: ["material"], plies: line.slice(0, index + 1), effect };
}

/** Names what a forcing start takes with a fitting profit, though the count is unclear later. */
function findProfit(comparison: Comparison, fits: (pawns: number) => boolean): Idea | undefined {
  const { plies, previous, other, sidelines } = comparison;
  const side = plies[0].color;
  // A gambit is a matter of taste, where taking back is as good.
  const isTakenBack = (line: readonly Ply[]): boolean => isTakenAtOnce(line[0], line);
  if (!isTakenBack(plies) && sidelines.some(isTakenBack) && measureRisk(plies[0]) >= 0) {
    return undefined;
  }
  for (const capture of listOwnPlies(plies, MAX_TOLD_PLIES)) {
    const index = plies.indexOf(capture);
    const isRecapture = plies[index - 1]?.captured && plies[index - 1].to === capture.to;
    const isTakenAnyway = other.some(({ color, to, captured }) =>
      color === side && to === capture.to && captured === capture.captured
    );
    if (!capture.captured || isRecapture || isTakenAnyway || !isForcedTo(plies, index)) continue;
    // What only makes up for a sacrifice is not a profit.
    if (countMaterial(plies.slice(0, index), side).net < -PIECE_VALUES.pawn) continue;
    const exchange = listExchange(plies, index);
    const line = plies.slice(0, index + exchange.length);
    // What the defender takes elsewhere straight afterwards is part of the bargain.
    const answer = plies[line.length]?.color === side ? [] : listExchange(plies, line.length);
    const gain = countMaterial(withPrevious([...line, ...answer], previous), side);
    if (!fits(gain.net) || !isBorneOut(gain, comparison)) continue;
    // A piece that is taken first of all needs no more proof, unless the line gives it all back.
    const isPlain = index === 0 && gain.net > PIECE_VALUES.pawn;
    if (measureLead(comparison) < (isPlain ? 0 : 1)) return undefined;
    return describeProfit(line, index);
  }
}

/** The slip's own piece is taken where it lands, whatever is tried for it afterwards. */
export function findForfeit({ plies, previous }: Comparison): Idea | undefined {
  const [capture] = plies;
  if (capture.to !== previous?.to || !capture.captured) return undefined;
  const { net } = countMaterial([previous, ...listExchange(plies, 0)], capture.color);
  if (Math.min(net, measureRisk(previous)) <= PIECE_VALUES.pawn) return undefined;
  return { motifs: ["material"], plies: [capture], effect: `takes the ${capture.captured}` };
}

export const findPieceCapture: IdeaFinder = (comparison) =>
  findProfit(comparison, (pawns) => pawns > 1);
export const findPawnCapture: IdeaFinder = (comparison) =>
  findProfit(comparison, (pawns) => pawns === 1);
