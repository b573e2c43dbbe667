// Running the tests of EPD files on several engines at once, with the results in the files' order.

import { attempt, ChessError } from "../core/error.ts";
import type { OnFault } from "../core/fault.ts";
import { counted } from "../core/format.ts";
import { splitLines } from "../core/lines.ts";
import { mapInOrder } from "../core/pool.ts";
import type { Analysis, SearchLimits } from "../engine/analyser.ts";
import { epdToTest, solvesTest, type TestPosition } from "../engine/test_positions.ts";
import { defaultThreads } from "../host/environment.ts";
import { textChunks } from "../pgn/source.ts";
import { readGivenEpd } from "../rules/epd.ts";
import { EngineHandle, type EngineSpec } from "./engines.ts";
import { expandFolders, type Input, type ReadingOptions, resolveInput } from "./inputs.ts";

export interface TestSuiteJob {
  readonly engine: EngineSpec;
  readonly limits: SearchLimits;
  /** How many positions are searched at once. */
  readonly threads?: number;
  readonly reading?: ReadingOptions;
  readonly onResult: (result: TestResult) => void;
  readonly onFault: OnFault;
}

/** How far a search had come. */
export interface SearchEffort {
  readonly depth: number;
  readonly nodes: number;
  readonly ms: number;
}

interface PlacedTest {
  readonly file?: string;
  readonly line: number;
  readonly test: TestPosition;
}

interface Answer {
  /** Missing if the engine failed. */
  readonly analysis?: Analysis;
  /** Set if the test is solved: the engine had the answer from then on. */
  readonly found?: SearchEffort;
  readonly error?: string;
}

export type TestResult = PlacedTest & Answer;

export interface TestSuiteSummary {
  /** What an outside engine calls itself. */
  readonly engine?: string;
  readonly tests: number;
  readonly solved: number;
  /** How many lines could not be read, or ask nothing. */
  readonly leftOut: number;
  readonly nodes: number;
  readonly ms: number;
}

const EPD_FILES = { pattern: /\.epd(?:\.gz|\.zst)?$/i, label: ".epd, .epd.gz or .epd.zst" };
/** A file that begins with so many lines that hold no position is of another kind. */
const MAX_LEADING_FAULTS = 10;

/** Yields undefined for a line that is left out. */
async function* readTests(input: Input, onFault: OnFault): AsyncGenerator<PlacedTest | undefined> {
  const { name: file, reading } = input;
  let [line, unreadable, positions, idle] = [0, 0, 0, 0];
  const warn = (message: string): void => onFault({ file, line, message, isWarning: true });
  for await (const text of splitLines(textChunks(input.open({ onFault })), file)) {
    line++;
    const epd = attempt(() => readGivenEpd(text, warn));
    if (!epd) continue;
    const test = epd instanceof ChessError ? epd : attempt(() => epdToTest(epd, reading?.language));
    if (epd instanceof ChessError) unreadable++;
    else positions++;
    if (test instanceof ChessError) onFault({ file, line, message: test.message });
    else if (!test) idle++;
    yield test instanceof ChessError ? undefined : test && { file, line, test };
    if (positions === 0 && unreadable === MAX_LEADING_FAULTS) break;
  }
  if (positions === 0) onFault({ file, message: "no EPD positions found" });
  else if (idle > 0) {
    const message = `left out: ${counted(idle, "position")} with no bm, am or dm`;
    onFault({ file, message, isWarning: idle < positions });
  }
}

/** Each search starts afresh, so that no answer depends on which engine had which test before. */
async function runTest(
  test: TestPosition,
  engine: EngineHandle,
  limits: SearchLimits,
  signal: AbortSignal,
): Promise<Answer> {
  await engine.reset();
  const began = performance.now();
  let found: SearchEffort | undefined;
  const onProgress = (analysis: Analysis): void => {
    const effort = { depth: analysis.depth, nodes: analysis.nodes, ms: millisecondsSince(began) };
    found = solvesTest(analysis, test) ? found ?? effort : undefined;
  };
  try {
    const isPlaying = test.dm === undefined;
    const analysis = await engine.analyse(test.position, limits, { isPlaying, signal, onProgress });
    onProgress(analysis);
    return { analysis, found };
  } catch (error) {
    if (error instanceof ChessError) return { error: error.message };
    throw error;
  }
}

function millisecondsSince(start: number): number {
  return Math.round(performance.now() - start);
}

/**
 * A bad line or file is a fault. So is an engine that fails in a search: it misses that test, and is
 * started again.
 *
 * @throws {ChessError} if the engine does not start
 */
export async function runTestSuite(
  names: readonly string[],
  { engine, limits, threads = defaultThreads(), reading, onResult, onFault }: TestSuiteJob,
): Promise<TestSuiteSummary> {
  const inputs = expandFolders(names, EPD_FILES).map((name) => resolveInput(name, reading));
  const totals = { tests: 0, solved: 0, leftOut: 0, nodes: 0 };
  async function* listTests(): AsyncGenerator<PlacedTest> {
    for (const input of inputs) {
      try {
        for await (const placed of readTests(input, onFault)) {
          if (placed) yield placed;
          else totals.leftOut++;
        }
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        onFault({ message: error.message });
      }
    }
  }

  await using cleanUp = new AsyncDisposableStack();
  const engines = Array.from({ length: threads }, () => cleanUp.use(new EngineHandle(engine)));
  await engines[0].warmUp({ needsScores: false });
  const name = await engines[0].start();
  const began = performance.now();
  const results = mapInOrder(
    listTests(),
    engines,
    ({ test }, engine, signal) => runTest(test, engine, limits, signal),
  );
  for await (const { item, result } of results) {
    if (result.error) onFault({ file: item.file, line: item.line, message: result.error });
    totals.tests++;
    totals.solved += Number(result.found !== undefined);
    totals.nodes += result.analysis?.nodes ?? 0;
    onResult({ ...item, ...result });
  }
  return { engine: name, ...totals, ms: millisecondsSince(began) };
}
