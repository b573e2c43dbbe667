// The findings of `check`, in words.

import { counted } from "../../../lib/core/text.ts";
import type {
  ConflictingAdvice,
  RefutedMove,
  RepertoireFlaw,
} from "../../../lib/repertoire/check/flaw.ts";
import { type RepertoireRoute, routeText, sequelText } from "../../../lib/repertoire/route.ts";
import { formatScore } from "../../../lib/review/chances.ts";
import type { Line, Span, TerminalColor } from "../../terminal/style.ts";
import { bold, dim, either, hanging } from "./page.ts";

const INDENT = " ".repeat(12);

const NOUNS: Readonly<Record<RepertoireFlaw["kind"], string>> = {
  conflict: "conflict",
  unfinished: "unfinished line",
  refuted: "refuted move",
};

function label(text: string, fg: TerminalColor): Span {
  return { text: text.padEnd(INDENT.length), style: { fg, bold: true } };
}

function where({ chapter }: RepertoireRoute): Span {
  if (!chapter) return dim("");
  return dim(`(chapter ${chapter.number}${chapter.title && `: ${chapter.title}`})`);
}

function adviceLines({ route, moves, avoided }: ConflictingAdvice): Line[] {
  const said = [
    moves.length > 0 && sequelText(route, either(moves)),
    avoided.length > 0 && `not ${sequelText(route, either(avoided))}`,
  ].filter(Boolean).join(", but ");
  const after = route.moves.length > 0 ? `after ${routeText(route)}` : "at the start";
  return hanging(`${INDENT}- `, bold(said), after, where(route));
}

function refutedLines(flaw: RefutedMove): Line[] {
  const { route, move, mark, reason, before, after, refutation, better } = flaw;
  const scores = `(${formatScore(before)} → ${formatScore(after)})`;
  const played = { ...route, moves: [...route.moves, move] };
  return [
    ...hanging(label("Refuted", "red"), routeText(route, move + mark), where(route)),
    ...hanging(INDENT, bold(sequelText(route, move)), reason?.text ?? "loses ground", scores),
    ...refutation.length > 0
      ? hanging(dim(`${INDENT}Answer: `), sequelText(played, ...refutation))
      : [],
    ...hanging(dim(`${INDENT}Better: `), sequelText(route, ...better)),
  ];
}

export function flawLines(flaw: RepertoireFlaw): Line[] {
  if (flaw.kind === "refuted") return refutedLines(flaw);
  if (flaw.kind === "conflict") {
    const title = hanging(label("Conflict", "yellow"), "One position, different moves:");
    return [...title, ...flaw.advice.flatMap(adviceLines)];
  }
  const { route, avoided } = flaw;
  const warning = `Only a move to avoid is given: ${sequelText(route, either(avoided))}`;
  return [
    ...hanging(label("Unfinished", "cyan"), routeText(route), where(route)),
    ...avoided.length > 0 ? hanging(INDENT, warning) : [],
  ];
}

/** `1 conflict, 0 unfinished lines, 2 refuted moves.` */
export function flawTotals(flaws: readonly RepertoireFlaw[], wasSearched: boolean): string {
  const totals = Object.entries(NOUNS)
    .filter(([kind]) => wasSearched || kind !== "refuted")
    .map(([kind, noun]) => counted(flaws.filter((flaw) => flaw.kind === kind).length, noun));
  return `${totals.join(", ")}.`;
}
