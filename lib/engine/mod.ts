/**
 * The built-in engine, its evaluation, and the players.
 *
 * @module
 */

export { Rng } from "../core/rng.ts";
export type {
  AnalyseOptions,
  Analyser,
  Analysis,
  Clock,
  Clocks,
  EngineLine,
  EngineSettings,
  EvaluatorName,
  SearchLimits,
} from "./analyser.ts";
export { Engine, type EngineOptions } from "./engine.ts";
export { type EvaluationTerm, explainPosition, type Explanation } from "./evaluation.ts";
export { type HumanOptions, type LikelyMove, likelyMoves } from "./human/model.ts";
export { humanPlayer, type HumanPlayerOptions } from "./human/player.ts";
export { mctsPlayer, type MctsPlayerOptions } from "./mcts.ts";
export { minimaxPlayer, type MinimaxPlayerOptions } from "./minimax.ts";
export {
  type ChosenMove,
  enginePlayer,
  type EnginePlayerOptions,
  type MoveRequest,
  type Player,
  randomPlayer,
} from "./player.ts";
