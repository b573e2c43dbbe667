import type { Command } from "@commander-js/extra-typings";
import prettyMilliseconds from "pretty-ms";
import { runTestSuite, type TestResult, type TestSuiteSummary } from "../../lib/app/test_suite.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { counted, formatPercent, withCommas } from "../../lib/core/format.ts";
import { hasLimit, type SearchLimits } from "../../lib/engine/analyser.ts";
import { formatScore } from "../../lib/review/scoring.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import { print, printJson } from "../terminal/output.ts";
import { printLines } from "../terminal/page.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";
import { BOLD, DIM, type Line } from "../terminal/style.ts";
import { toAnalysisEngine } from "./shared/arguments.ts";
import {
  ANALYSIS_ENGINE_OPTION,
  ENCODING_OPTION,
  ENGINE_SETTING_OPTION,
  ENGINE_TIMEOUT_OPTION,
  integerParser,
  JSON_OPTION,
  SYZYGY_OPTION,
} from "./shared/options.ts";

const DEFAULT_LIMITS: SearchLimits = { nodes: 1_000_000 };
const NAME_WIDTH = 12;

const EXAMPLES = `
Without a limit it searches a million nodes for each position.

Examples:
  tabiya suite tactics.epd --nodes 100000
  tabiya suite tactics.epd mates.epd --engine stockfish --movetime 1000 --json`;

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("suite")
    .description("test an engine on the positions of EPD files")
    .argument("<files...>", "EPD files, plain or compressed, folders of them, or -")
    .option("--depth <plies>", "stop each search at this depth", integerParser(1))
    .option("--nodes <count>", "stop each search after this many nodes", integerParser(1))
    .option("--movetime <ms>", "stop each search after this long", integerParser(1))
    .option(
      "--threads <count>",
      "how many positions at once (default: one for each core)",
      integerParser(1, 256),
    )
    .option(...ANALYSIS_ENGINE_OPTION)
    .option(...ENGINE_SETTING_OPTION)
    .option(...ENGINE_TIMEOUT_OPTION)
    .option(...SYZYGY_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (files, { depth, nodes, movetime, threads, json, ...flags }) => {
      const given = { depth, nodes, movetime };
      let done = 0;
      const summary = await runTestSuite(files, {
        engine: await toAnalysisEngine(flags, onFault),
        limits: hasLimit(given) ? given : DEFAULT_LIMITS,
        threads,
        reading: flags,
        onFault,
        onResult(result): void {
          clearProgress();
          if (json) printJson(resultToJson(result));
          else printLines([resultLine(result, movetime !== undefined)]);
          done++;
          showProgress(undefined, () => counted(done, "position"));
        },
      });
      clearProgress();
      if (summary.tests === 0) return;
      if (json) printJson({ summary });
      else print("", describeSummary(summary));
    });
}

function resultToJson({ file, line, test, analysis, found, error }: TestResult): object {
  const { id, position, bm, am, dm } = test;
  const answer = analysis && {
    san: position.formatMove(analysis.moves[0]),
    uci: moveToUci(analysis.moves[0]),
    score: analysis.isUnscored ? undefined : analysis.score,
    depth: analysis.depth,
    nodes: analysis.nodes,
  };
  const fen = position.toFen();
  return { file, line, id, fen, bm, am, dm, solved: found !== undefined, ...answer, found, error };
}

/** A time is shown only under a time limit, so that any other run prints the same lines again. */
function describeVerdict({ test: { bm, am, dm }, found }: TestResult, isTimed: boolean): string {
  if (found) {
    const effort = isTimed ? `${withCommas(found.ms)} ms` : counted(found.nodes, "node");
    return `from depth ${found.depth}, ${effort}`;
  }
  return Object.entries({ bm, am, dm: dm === undefined ? [] : [dm] })
    .flatMap(([opcode, operands]) => operands.length > 0 ? `${opcode} ${operands.join(" ")}` : [])
    .join("; ");
}

function resultLine(result: TestResult, isTimed: boolean): Line {
  const { line, test: { id = `line ${line}`, position }, analysis, found } = result;
  const san = analysis ? position.formatMove(analysis.moves[0]) : "";
  const score = analysis && !analysis.isUnscored ? formatScore(analysis.score) : "";
  return [
    found ? { text: "solved  " } : { text: "MISSED  ", style: BOLD },
    { text: id.padEnd(NAME_WIDTH), isVerbatim: true },
    { text: `  ${san.padEnd(7)} ${score.padStart(7)}  ` },
    { text: describeVerdict(result, isTimed), style: found && DIM },
  ];
}

function describeSummary(summary: TestSuiteSummary): string {
  const { engine = "Tabiya", tests, solved, leftOut, nodes, ms } = summary;
  const share = formatPercent(solved / tests, 1);
  return `${engine} solved ${withCommas(solved)} of ${withCommas(tests)} (${share}) in ` +
    `${prettyMilliseconds(ms)}, with ${counted(nodes, "node")}` +
    (leftOut > 0 ? `; ${counted(leftOut, "line")} left out` : "");
}
