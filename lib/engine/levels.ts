// Playing below full strength, the way people do: seeing less, and misjudging what is seen.

import { requireInteger } from "../core/error.ts";
import type { Rng } from "../core/rng.ts";
import type { Game } from "../game/game.ts";
import type { Position } from "../rules/position.ts";
import type { AnalyseOptions, Analyser, Analysis, EngineLine, SearchLimits } from "./analyser.ts";

/** Full strength. Level 0 is a beginner. */
export const MAX_LEVEL = 20;

/** This is more than any lead without a mate. */
const MATE_IN_CENTIPAWNS = 30_000;

/** Each level looks about half as far again as the one below, and judges a fifth more finely. */
function handicapAtLevel(
  level: number,
): { nodes: number; depth: number; candidates: number; temperature: number } {
  return {
    nodes: Math.round(200 * 1.45 ** level),
    depth: 1 + Math.floor(level * 0.6),
    candidates: Math.max(3, 12 - level),
    temperature: 230 * 0.85 ** level,
  };
}

function lineToCentipawns({ score }: EngineLine): number {
  return "cp" in score ? score.cp : Math.sign(score.mate) * MATE_IN_CENTIPAWNS - 150 * score.mate;
}

/**
 * An analysis whose first line is the one that a player of the given level chooses: mostly the
 * best, often a near one, and seldom one far worse.
 */
export async function analyseAtLevel(
  engine: Analyser,
  level: number,
  rng: Rng,
  target: Game | Position,
  limits: SearchLimits,
  options: AnalyseOptions = {},
): Promise<Analysis> {
  requireInteger("the level", level, 0, MAX_LEVEL);
  if (level === MAX_LEVEL) return await engine.analyse(target, limits, options);
  const { nodes, depth, candidates, temperature } = handicapAtLevel(level);
  const found = await engine.analyse(target, {
    ...limits,
    nodes: Math.min(limits.nodes ?? nodes, nodes),
    depth: Math.min(limits.depth ?? depth, depth),
  }, { ...options, lines: Math.max(options.lines ?? 1, candidates) });

  // This Gumbel noise makes a line e times less likely for each `temperature` centipawns it loses.
  const noise = (): number => -temperature * Math.log(-Math.log(rng.next()));
  const [chosen, ...alternatives] = [
    { score: found.score, moves: found.moves },
    ...found.alternatives,
  ]
    .map((line) => ({ line, noisyScore: lineToCentipawns(line) + noise() }))
    .sort((a, b) => b.noisyScore - a.noisyScore)
    .map(({ line }) => line);
  return { ...found, ...chosen, alternatives };
}
