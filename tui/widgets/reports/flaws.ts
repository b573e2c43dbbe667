// The report of `repertoire check`: conflicts, unfinished lines and refuted moves.

import { counted } from "../../../lib/core/format.ts";
import type {
  ConflictingAdvice,
  RefutedMove,
  RepertoireFlaw,
} from "../../../lib/repertoire/check.ts";
import {
  formatContinuation,
  formatRoute,
  type RepertoireRoute,
} from "../../../lib/repertoire/occurrences.ts";
import { formatScore } from "../../../lib/review/scoring.ts";
import type { Line, Span, TerminalColor } from "../../terminal/style.ts";
import { bold, dim, hangingLines, joinWithOr } from "./repertoire.ts";

const INDENT = " ".repeat(12);

const FLAW_NOUNS: Readonly<Record<RepertoireFlaw["kind"], string>> = {
  conflict: "conflict",
  unfinished: "unfinished line",
  refuted: "refuted move",
};

function flawLabel(text: string, fg: TerminalColor): Span {
  return { text: text.padEnd(INDENT.length), style: { fg, bold: true } };
}

/** The names of the repertoires that were checked together. */
type RepertoireNames = readonly string[];

function sourceNote({ part, chapter }: RepertoireRoute, names: RepertoireNames): Span {
  const place = [
    part !== undefined && names[part],
    chapter && `chapter ${chapter.number}${chapter.title && `: ${chapter.title}`}`,
  ].filter(Boolean).join(", ");
  return dim(place && `(${place})`);
}

function adviceLines({ route, moves, avoided }: ConflictingAdvice, names: RepertoireNames): Line[] {
  const advice = [
    moves.length > 0 && formatContinuation(route, joinWithOr(moves)),
    avoided.length > 0 && `not ${formatContinuation(route, joinWithOr(avoided))}`,
  ].filter(Boolean).join(", but ");
  const after = route.moves.length > 0 ? `after ${formatRoute(route)}` : "at the start";
  return hangingLines(`${INDENT}- `, bold(advice), after, sourceNote(route, names));
}

function refutedLines(flaw: RefutedMove, names: RepertoireNames): Line[] {
  const { route, move, mark, reason, before, after, refutation, better } = flaw;
  const scores = `(${formatScore(before)} → ${formatScore(after)})`;
  const played = { ...route, moves: [...route.moves, move] };
  return [
    ...hangingLines(
      flawLabel("Refuted", "red"),
      formatRoute(route, move + mark),
      sourceNote(route, names),
    ),
    ...hangingLines(
      INDENT,
      bold(formatContinuation(route, move)),
      reason?.text ?? "loses ground",
      scores,
    ),
    ...refutation.length > 0
      ? hangingLines(dim(`${INDENT}Answer: `), formatContinuation(played, ...refutation))
      : [],
    ...hangingLines(dim(`${INDENT}Better: `), formatContinuation(route, ...better)),
  ];
}

export function flawLines(flaw: RepertoireFlaw, names: RepertoireNames): Line[] {
  if (flaw.kind === "refuted") return refutedLines(flaw, names);
  if (flaw.kind === "conflict") {
    const title = hangingLines(flawLabel("Conflict", "yellow"), "One position, different moves:");
    return [...title, ...flaw.advice.flatMap((advice) => adviceLines(advice, names))];
  }
  const { route, avoided } = flaw;
  const warning = `Only a move to avoid is given: ${
    formatContinuation(route, joinWithOr(avoided))
  }`;
  return [
    ...hangingLines(flawLabel("Unfinished", "cyan"), formatRoute(route), sourceNote(route, names)),
    ...avoided.length > 0 ? hangingLines(INDENT, warning) : [],
  ];
}

/** Counts the flaws by kind: `1 conflict, 0 unfinished lines, 2 refuted moves.` */
export function flawTotals(flaws: readonly RepertoireFlaw[], wasSearched: boolean): string {
  const totals = Object.entries(FLAW_NOUNS)
    .filter(([kind]) => wasSearched || kind !== "refuted")
    .map(([kind, noun]) => counted(flaws.filter((flaw) => flaw.kind === kind).length, noun));
  return `${totals.join(", ")}.`;
}
