// What an engine says of a search: `info` and `bestmove`. The server writes these lines, and the
// client reads them and collects those of one search into an analysis.

import { attempt, ChessError } from "../core/error.ts";
import type { Move, Score } from "../core/types.ts";
import type { Analysis, EngineLine } from "../engine/analyser.ts";
import { moveToUci } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import { makeFields, parseFields, parseInteger } from "./words.ts";

/** The parts of an `info` line that we use. One that is missing or malformed is `undefined`. */
export interface UciInfo {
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

const INFO_KEYWORDS = [
  ...["depth", "seldepth", "multipv", "nodes", "hashfull", "pv"],
  ...["score", "cp", "mate", "lowerbound", "upperbound"],
  // These are known only so that they end the field before them.
  ...["time", "nps", "tbhits", "cpuload", "wdl", "currmove", "refutation", "currline"],
] as const;

/** The ways in which engines say that they have no move. */
const NO_MOVE = /^(\(none\)|none|null|0000|a1a1)$/i;

/** Reads the words after `info`. */
export function parseInfo(words: readonly string[]): UciInfo {
  const freeText = words.indexOf("string");
  const fields = parseFields(freeText < 0 ? words : words.slice(0, freeText), INFO_KEYWORDS);
  const [cp, mate] = [parseInteger(fields.cp), parseInteger(fields.mate)];
  return {
    depth: parseInteger(fields.depth),
    seldepth: parseInteger(fields.seldepth),
    multipv: parseInteger(fields.multipv),
    nodes: parseInteger(fields.nodes),
    hashfull: parseInteger(fields.hashfull),
    score: mate !== undefined ? { mate } : cp !== undefined ? { cp } : undefined,
    isBound: "lowerbound" in fields || "upperbound" in fields,
    pv: fields.pv ?? [],
  };
}

/** An `info` line for each of the first `count` lines of an analysis that took `time` ms. */
export function makeInfo(
  analysis: Analysis,
  count: number,
  time: number,
  toWdl?: (line: EngineLine) => readonly number[],
): string[] {
  const { depth, selectiveDepth, nodes, tableUse, tablebaseHits, alternatives } = analysis;
  return [analysis, ...alternatives].slice(0, count).map((line, index) =>
    makeFields({
      info: true,
      depth,
      seldepth: selectiveDepth,
      multipv: index + 1,
      score: makeFields(line.score),
      wdl: toWdl?.(line).join(" "),
      nodes,
      nps: Math.round(nodes * 1000 / Math.max(1, time)),
      hashfull: tableUse,
      tbhits: tablebaseHits,
      time: Math.round(time),
      pv: line.moves.map(moveToUci).join(" "),
    })
  );
}

/** Reads the words after `bestmove`: no move, the move, or the move and the reply it expects. */
export function parseBestMove([move, keyword, reply]: readonly string[]): string[] {
  if (move === undefined || NO_MOVE.test(move)) return [];
  return keyword === "ponder" && reply !== undefined ? [move, reply] : [move];
}

export function makeBestMove([move, reply]: EngineLine["moves"]): string {
  return makeFields({ bestmove: moveToUci(move ?? null), ponder: reply && moveToUci(reply) });
}

/** A PV as the engine reported it. Its moves after the first are checked only if it is used. */
interface ReportedPv {
  readonly score: Score;
  readonly isBound: boolean;
  readonly depth: number;
  readonly first: Move;
  readonly pv: readonly string[];
}

function startsWith(report: ReportedPv | undefined, { from, to, promotion }: Move): boolean {
  return report?.first.from === from && report.first.to === to &&
    report.first.promotion === promotion;
}

/** The legal moves that a PV starts with. One that comes from a hash table may go astray. */
function legalPrefix(start: Position, texts: readonly string[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const text of texts) {
    const move = attempt(() => position.parseMove(text));
    if (move instanceof ChessError) break;
    moves.push(move);
    position = position.play(move);
  }
  return moves;
}

/** Collects the `info` lines of one search. */
export class InfoCollector {
  readonly #position: Position;
  /** The latest line of each rank. A bound never takes the place of an exact score. */
  readonly #ranked: (ReportedPv | undefined)[];
  /** The latest line of the first rank, exact or not. */
  #latest: ReportedPv | undefined;
  /** The lines that have lost their rank, one for each first move, the latest first. */
  #displaced: ReportedPv[] = [];
  /** Legal first moves are cached by their text, since every depth reports the same ones again. */
  readonly #firstMoves = new Map<string, Move>();
  /** Some engines report the depth or the score on a line of its own. */
  #depth = 0;
  #score: Score | undefined;
  #selectiveDepth = 0;
  #nodes = 0;
  #tableUse = 0;

  constructor(position: Position, lines: number) {
    this.#position = position;
    this.#ranked = Array.from({ length: lines });
  }

  /** Takes in a line, and says whether it completes a new answer. */
  add({ depth, seldepth, multipv, nodes, hashfull, score, isBound, pv }: UciInfo): boolean {
    this.#depth = depth ?? this.#depth;
    this.#selectiveDepth = Math.max(this.#selectiveDepth, seldepth ?? 0);
    this.#nodes = Math.max(this.#nodes, nodes ?? 0);
    this.#tableUse = hashfull ?? this.#tableUse;

    const rank = Math.max(1, multipv ?? 1) - 1;
    if (!score || rank >= this.#ranked.length) return false;
    if (rank === 0 && !isBound) this.#score = score;
    const first = this.#firstMoves.get(pv[0]) ?? legalPrefix(this.#position, pv.slice(0, 1))[0];
    if (!first) return false;
    if (pv[0].length <= "a7a8q".length) this.#firstMoves.set(pv[0], first);

    const report = { score, isBound, depth: this.#depth, first, pv };
    if (rank === 0) this.#latest = report;
    if (!isBound || (this.#ranked[rank]?.isBound ?? true)) this.#place(report, rank);
    return !isBound && rank === this.#ranked.length - 1;
  }

  /** The best line so far, if there is one. */
  get pv(): readonly string[] | undefined {
    return this.#ranked[0]?.pv;
  }

  get hasScore(): boolean {
    return this.#score !== undefined || this.#ranked.some(Boolean);
  }

  /** Whether the line of the first rank starts with this move, be its score exact or a bound. */
  ranksFirst(move: Move): boolean {
    return [this.#ranked[0], this.#latest].some((report) => startsWith(report, move));
  }

  /**
   * The analysis in which the given line's first move, a legal one, is the best. An engine may
   * choose a move that it ranked lower, or that it had no time to find an exact score for.
   */
  toAnalysis(pv: readonly string[]): Analysis {
    const chosen = this.#position.parseMove(pv[0]);
    const isChosen = (report: ReportedPv | undefined): boolean => startsWith(report, chosen);
    const ranked = this.#listRanked();
    const scored = ranked.find(isChosen) ?? ranked.at(0);
    const reportedPv = [...ranked, this.#latest].find(isChosen)?.pv ?? [];
    const score = scored?.score ?? this.#score;
    const depth = scored?.depth ?? this.#depth;
    return {
      ...this.#line(score ?? { cp: 0 }, reportedPv.length >= pv.length ? reportedPv : pv),
      ...score ? {} : { isUnscored: true },
      alternatives: ranked.filter((report) => !isChosen(report)).slice(0, this.#ranked.length - 1)
        .map(({ score, pv }) => this.#line(score, pv)),
      depth,
      selectiveDepth: Math.max(this.#selectiveDepth, depth),
      nodes: this.#nodes,
      tableUse: this.#tableUse,
    };
  }

  #place(report: ReportedPv, rank: number): void {
    const old = this.#ranked[rank];
    this.#ranked[rank] = report;
    if (!old || startsWith(old, report.first)) return;
    this.#displaced = [old, ...this.#displaced.filter((other) => !startsWith(other, old.first))];
  }

  /**
   * While a new depth is being reported, one move may stand at two ranks. The line that it has
   * pushed out then takes the lower one, so that a search that ends there has lost no line.
   */
  #listRanked(): ReportedPv[] {
    const reports = this.#ranked.filter((report) => report !== undefined);
    const spare = this.#displaced.filter(({ first }) =>
      !reports.some((report) => startsWith(report, first))
    );
    return reports.flatMap((report, index) =>
      reports.findIndex((other) => startsWith(other, report.first)) === index
        ? report
        : spare.splice(0, 1)
    );
  }

  #line(score: Score, pv: readonly string[]): EngineLine {
    return { score, moves: legalPrefix(this.#position, pv) };
  }
}
