import type { Command } from "@commander-js/extra-typings";
import { EngineHandle } from "../../lib/app/engines.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { type Analysis, hasLimit, type SearchLimits } from "../../lib/engine/analyser.ts";
import { explainPosition } from "../../lib/engine/evaluation.ts";
import type { Game } from "../../lib/game/game.ts";
import { seenBy } from "../../lib/review/scoring.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import { lineToSan } from "../../lib/rules/position.ts";
import { type MoveResult, probeMoves } from "../../lib/tablebase/tablebase.ts";
import { printJson } from "../terminal/output.ts";
import { printLines, streamColorDepth } from "../terminal/page.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";
import { boardLines } from "../widgets/board.ts";
import { statusText } from "../widgets/game_text.ts";
import {
  analysisReportLines,
  exactReportLines,
  termsReportLines,
} from "../widgets/reports/evaluation.ts";
import { toAnalysisEngine, toGame } from "./shared/arguments.ts";
import {
  ANALYSIS_ENGINE_OPTION,
  ENCODING_OPTION,
  ENGINE_SETTING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  FEN_OPTION,
  GAME_ARGUMENT,
  GAME_OPTION,
  integerParser,
  JSON_OPTION,
  PLY_OPTION,
  REMEMBER_ENGINE_OPTION,
  REMEMBER_SYZYGY_OPTION,
  SYZYGY_OPTION,
} from "./shared/options.ts";

const DEFAULT_LIMITS: SearchLimits = { nodes: 1_000_000 };

const EXAMPLES = `
Without a limit it searches a million nodes.

Examples:
  tabiya eval e4 c5 Nf3 d6
  tabiya eval sample:opera --ply 18 --movetime 3000 --threads 2
  tabiya eval --fen "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" --engine stockfish`;

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("eval")
    .description("find a position's best lines, and explain its evaluation")
    .argument(...GAME_ARGUMENT)
    .option(...FEN_OPTION)
    .option(...GAME_OPTION)
    .option(...PLY_OPTION)
    .option("--lines <count>", "how many of the best lines", integerParser(1), 3)
    .option("--depth <plies>", "stop at this depth", integerParser(1))
    .option("--nodes <count>", "stop after this many nodes", integerParser(1))
    .option("--movetime <ms>", "stop after this long", integerParser(1))
    .option("--mate <moves>", "stop at a mate in at most this many moves", integerParser(1))
    .option("--threads <count>", "search on this many threads (default: 1)", integerParser(1, 256))
    .option(...ANALYSIS_ENGINE_OPTION)
    .option(...REMEMBER_ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option(...SYZYGY_OPTION)
    .option(...REMEMBER_SYZYGY_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { depth, nodes, movetime, mate, lines, ...options }) => {
      const game = await toGame(args, options, onFault);

      const given = { depth, nodes, movetime, mate };
      const limits = hasLimit(given) ? given : DEFAULT_LIMITS;
      const onProgress = ({ depth }: Analysis) => showProgress(undefined, () => `depth ${depth}`);
      const spec = await toAnalysisEngine(options, onFault);
      await using engine = new EngineHandle({ ...spec, threads: options.threads, mayBlock: true });
      await engine.warmUp({ needsScores: true });
      const analysis = await engine.analyse(game, limits, { lines, onProgress });
      clearProgress();
      const exact = spec.tables ? probeMoves(spec.tables.tablebase, game.position) : [];
      (options.json ? printData : printReport)(game, analysis, exact);
    });
}

function printData({ position }: Game, analysis: Analysis, exact: readonly MoveResult[]): void {
  const lines = [analysis, ...analysis.alternatives].map(({ score, moves }) => ({
    score: seenBy(position.turn, score),
    san: lineToSan(position, moves),
    uci: moves.map(moveToUci),
  }));
  const { depth, nodes } = analysis;
  const tablebase = exact.map(({ move, result }) => ({
    san: position.formatMove(move),
    uci: moveToUci(move),
    wdl: result?.wdl ?? null,
    dtz: result?.dtz ?? null,
    ...result?.isUnsure && { unsure: true },
  }));
  printJson({
    fen: position.toFen(),
    depth,
    nodes,
    lines,
    ...tablebase.length > 0 && { tablebase },
    evaluation: explainPosition(position),
  });
}

function printReport(game: Game, analysis: Analysis, exact: readonly MoveResult[]): void {
  const { position, node } = game;
  const verdict = [
    [],
    ...analysisReportLines(position, analysis),
    [],
    ...exact.length > 0
      ? exactReportLines(position, exact)
      : termsReportLines(explainPosition(position)),
  ];
  printLines([
    ...boardLines(position, { lastMove: node?.move, depth: streamColorDepth() }),
    [{ text: statusText(game) }],
    ...analysis.moves.length > 0 ? verdict : [],
  ]);
}
