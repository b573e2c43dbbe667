// Finds the moves in pasted rows of our reports, among their shares, verdicts, scores and names:
//
//     0.6%  1. e4 c5 2. c3 d5 (Sicilian Defense: Alapin Variation)
//     15 × surprised   by 3... h6 (as White, after 1. e4 e5 2. Nf3 Nc6 3. Bc4)
//     Nf3     250    67%    44%    8%    47%

import type { Language } from "../../../lib/rules/languages.ts";
import { isMoveText } from "../../../lib/rules/pattern.ts";
import { Position } from "../../../lib/rules/position.ts";
import { typedMoveToEnglish } from "../../../lib/rules/typed_moves.ts";

/** Moves as they are written. `ply` is the first one's, from 0, unless they have no numbers. */
export interface QuotedLine {
  readonly ply?: number;
  readonly moves: readonly string[];
}

/** Numbered moves that follow each other. */
interface MoveRun {
  readonly ply: number;
  readonly moves: string[];
  /** Whether it follows the word "after", and so leads to the run before it. */
  readonly isRoute: boolean;
}

/** These asides quote moves that are no part of their row's line. */
const ASIDE = /\([^()]*(?:leads\s+back\s+in|chapter\s+\d+)[^()]*(?:\([^()]*\)[^()]*)*\)?/g;
/** A tag, a comment, a glyph, a variation or a closing result makes a text PGN. */
const PGN_SIGN = /^\s*\[\w+\s*"|[{$]|\(\s*\d+\s*\.(?!\d)|(?:1-0|0-1|1\/2-1\/2|½-½|(?<!\*)\*)\s*$/m;
/** The number of a move may touch it. A share such as `5.2%` is no such number. */
const WORD = /(?<![\w.+-])(\d+)(\.{3}|…|\.)(?![.1-9]|0(?!-0))|[^\s(]+/g;
/** The explorer's row has a move with no number, and then a count or a share. */
const EXPLORER_ROW = /^\s*(\S+)\s+(?:✓\s*)?[~<>]*\d[\d,]*%?(?:\s|$)/;
/** Such a word stays in its line, which is then refused, and not cut short in silence. */
const MISTYPED_MOVE = /^\p{L}{1,4}\d[+#]?$/u;
/** Reports wrap, but no row is so long. A longer text is taken for PGN. */
const MAX_ROWS_LENGTH = 20_000;

function listRuns(text: string, isMove: (word: string) => boolean): MoveRun[] {
  const runs: MoveRun[] = [];
  let open: MoveRun | undefined;
  let previous = "";
  for (const [word, number, dots] of text.matchAll(WORD)) {
    const bare = word.replace(/[!?.,;:)]+$/, "");
    if (number) {
      const ply = 2 * Number(number) - (dots === "." ? 2 : 1);
      const goesOn = open && open.ply + open.moves.length === ply;
      if (!goesOn) runs.push(open = { ply, moves: [], isRoute: previous === "after" });
    } else if (open && (isMove(bare) || (open.moves.length > 0 && MISTYPED_MOVE.test(bare)))) {
      open.moves.push(bare);
      if (/[.,;:)]$/.test(word)) open = undefined;
    } else if (!/^[+-]\d+\.\d+$/.test(word)) open = undefined;
    previous = word;
  }
  return runs.filter(({ moves }) => moves.length > 0);
}

/**
 * Returns a line for each row, and none for PGN. Only the runs that begin earliest are lines: the
 * others are remarks on them, such as a better move.
 */
export function findQuotedLines(pasted: string, language: Language): QuotedLine[] {
  if (pasted.length > MAX_ROWS_LENGTH) return [];
  const text = pasted.replace(ASIDE, " | ");
  if (PGN_SIGN.test(text)) return [];
  const isMove = (word: string): boolean =>
    /[1-8]|[O0]-[O0]/i.test(word) &&
    isMoveText(typedMoveToEnglish(Position.initial(), word, language));
  const runs = listRuns(text, isMove);
  if (runs.length === 0) {
    return text.split(/[\r\n]/).map((row) => EXPLORER_ROW.exec(row)?.[1] ?? "").filter(isMove)
      .map((move) => ({ moves: [move] }));
  }
  const earliest = Math.min(...runs.map(({ ply }) => ply));
  return runs.flatMap(({ ply, moves, isRoute }, index) => {
    if (ply !== earliest) return [];
    const sequel = isRoute && runs[index - 1]?.ply === ply + moves.length
      ? runs[index - 1]
      : undefined;
    return { ply, moves: [...moves, ...sequel?.moves ?? []] };
  });
}
