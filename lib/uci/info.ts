// What an engine says of a search: `info` and `bestmove`.

import type { Score } from "../core/types.ts";
import type { Analysis, EngineLine } from "../engine/analyser.ts";
import { uciOf } from "../rules/notation.ts";
import { fieldsOf, integerIn, makeFields } from "./words.ts";

/** The parts of an `info` line that we use. One that is missing or malformed is `undefined`. */
export interface Info {
  readonly depth?: number;
  readonly seldepth?: number;
  readonly multipv?: number;
  readonly nodes?: number;
  readonly hashfull?: number;
  readonly score?: Score;
  /** Whether the true score is only known to lie on one side of `score`. */
  readonly isBound: boolean;
  readonly pv: readonly string[];
}

const KEYWORDS = [
  ...["depth", "seldepth", "multipv", "nodes", "hashfull", "pv"],
  ...["score", "cp", "mate", "lowerbound", "upperbound"],
  // These are known only so that they end the field before them.
  ...["time", "nps", "tbhits", "cpuload", "wdl", "currmove", "refutation", "currline"],
] as const;

/** The ways in which engines say that they have no move. */
const NO_MOVE = /^(\(none\)|none|null|0000|a1a1)$/i;

/** Reads the words after `info`. */
export function parseInfo(words: readonly string[]): Info {
  const freeText = words.indexOf("string");
  const fields = fieldsOf(freeText < 0 ? words : words.slice(0, freeText), KEYWORDS);
  const [cp, mate] = [integerIn(fields.cp), integerIn(fields.mate)];
  return {
    depth: integerIn(fields.depth),
    seldepth: integerIn(fields.seldepth),
    multipv: integerIn(fields.multipv),
    nodes: integerIn(fields.nodes),
    hashfull: integerIn(fields.hashfull),
    score: mate !== undefined ? { mate } : cp !== undefined ? { cp } : undefined,
    isBound: "lowerbound" in fields || "upperbound" in fields,
    pv: fields.pv ?? [],
  };
}

/** An `info` line for each of the first `count` lines of an analysis that took `time` ms. */
export function makeInfo(analysis: Analysis, count: number, time: number): string[] {
  const { depth, selectiveDepth, nodes, tableUse, alternatives } = analysis;
  return [analysis, ...alternatives].slice(0, count).map(({ score, moves }, index) =>
    makeFields({
      info: true,
      depth,
      seldepth: selectiveDepth,
      multipv: index + 1,
      score: makeFields(score),
      nodes,
      nps: Math.round(nodes * 1000 / Math.max(1, time)),
      hashfull: tableUse,
      time: Math.round(time),
      pv: moves.map(uciOf).join(" "),
    })
  );
}

/** Reads the words after `bestmove`: no move, the move, or the move and the reply it expects. */
export function parseBestMove([move, keyword, reply]: readonly string[]): string[] {
  if (move === undefined || NO_MOVE.test(move)) return [];
  return keyword === "ponder" && reply !== undefined ? [move, reply] : [move];
}

export function makeBestMove([move, reply]: EngineLine["moves"]): string {
  return makeFields({ bestmove: uciOf(move ?? null), ponder: reply && uciOf(reply) });
}
