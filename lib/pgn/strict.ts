// Checks a game against the PGN standard's export form (sections 3.2 and 8).

import { attempt, ChessError, quote } from "../core/error.ts";
import { decodeText } from "../core/text.ts";
import { boardPly } from "../kernel/memory.ts";
import { formatMoveNumber, makeSan } from "../rules/notation.ts";
import { lineEnd } from "./read/bytes.ts";
import { Lexer } from "./read/lexer.ts";
import type { PgnFaults } from "./read/record.ts";
import { replaySpan } from "./read/replay.ts";
import { type GameSpan, lineAndColumnAt } from "./read/span.ts";
import { makeTagPair, tagName, tagValue } from "./read/tag_pairs.ts";
import { Token } from "./read/tokens.ts";
import { EXPORT_LINE_LENGTH } from "./wrap.ts";
import { exportOrder } from "./write.ts";

/**
 * Returns a readable game's first departure from the export form, or undefined when it has none.
 */
export function findExportFormFault(span: GameSpan): ChessError | undefined {
  return attempt(() => new ExportFormChecker(span).check()) ?? undefined;
}

/** Rejects a game that has any warning, or that departs from the export form. */
export function judgeStrictly(span: GameSpan, { error, warnings }: PgnFaults): PgnFaults {
  return { error: error ?? warnings[0] ?? findExportFormFault(span), warnings: [] };
}

class ExportFormChecker {
  readonly #span: GameSpan;
  readonly #lexer: Lexer;
  #token: Token = Token.End;
  /** What stands between the last token and the one before it, with CR LF as LF. */
  #gap = "";

  constructor(span: GameSpan) {
    this.#span = span;
    this.#lexer = new Lexer(span.bytes, span.start, span.end);
  }

  check(): void {
    this.#next();
    if (this.#span.index > 0) {
      this.#require(/\n\n$/.test(this.#gap), "a blank line before the game");
    }
    const result = this.#checkTags();
    this.#require(this.#gap === "\n\n", "one blank line between the tags and the moves");
    const movesStart = this.#lexer.start;
    this.#checkMovetext();
    this.#expect(result, "the moves to end with the Result tag's value,");
    this.#next();
    this.#require(this.#token === Token.End, "nothing after the result");
    this.#checkLines(movesStart);
  }

  /** Returns the value of the Result tag. */
  #checkTags(): string {
    const { bytes } = this.#span;
    const tags = new Map<string, { value: string; at: number }>();
    for (; this.#token === Token.Tag; this.#next()) {
      const { start, position } = this.#lexer;
      const [name, value] = [tagName(bytes, start, position), tagValue(bytes, start, position)];
      this.#require(
        tags.size === 0 ? !this.#gap.endsWith(" ") : this.#gap === "\n",
        "each tag on a line of its own",
      );
      this.#require(!tags.has(name), `the ${name} tag only once`);
      this.#expect(makeTagPair(name, value));
      tags.set(name, { value, at: start });
    }
    const names = [...tags.keys()];
    exportOrder(names).forEach((name, index) => {
      const rule =
        `the ${name} tag here: the seven standard tags come first, then the rest by name`;
      this.#require(names[index] === name, rule, tags.get(names[index])?.at);
    });
    const fen = tags.get("FEN");
    if (fen) {
      this.#require(tags.get("SetUp")?.value === "1", '[SetUp "1"] with a FEN tag', fen.at);
      this.#require(fen.value.split(" ").length === 6, "all six fields in a FEN", fen.at);
    }
    const { value, at } = tags.get("Result")!;
    this.#require(
      /^(?:1-0|0-1|1\/2-1\/2|\*)$/.test(value),
      "1-0, 0-1, 1/2-1/2 or * as the Result",
      at,
    );
    return value;
  }

  #checkMovetext(): void {
    const moves: { number: string; san: string }[] = [];
    replaySpan(this.#span, {
      move(before, move, after): void {
        const number = formatMoveNumber(boardPly(before));
        moves.push({ number, san: makeSan(before, move, after) });
      },
    });
    let [moveIndex, depth, numbered, interrupted] = [0, 0, false, true];
    for (; this.#token !== Token.End && (this.#token !== Token.Result || depth > 0); this.#next()) {
      const token = this.#token;
      const move = moves.at(moveIndex);
      this.#require(token !== Token.NullMove, "no null move");
      this.#require(token !== Token.Result, "no result inside a variation");
      if (token === Token.MoveNumber) {
        this.#require(move !== undefined && !numbered, "one move number before a move");
        this.#expect(move!.number);
        numbered = true;
      } else if (token === Token.Move) {
        const mayOmitNumber = move!.number.endsWith("...") && !interrupted;
        this.#require(numbered || mayOmitNumber, `the move number ${move!.number} here`);
        this.#require(this.#gap !== "" || !numbered, "a space after the move number");
        this.#require(this.#gap !== "", "a space between moves");
        this.#expect(move!.san);
        [moveIndex, numbered, interrupted] = [moveIndex + 1, false, false];
      } else if (token === Token.Glyph) this.#expect(`$${this.#lexer.word.glyph}`);
      else {
        const text = this.#lexer.text();
        this.#require(/^[{;()]/.test(text), "braces around a comment");
        this.#require(!/^\{.*\}./s.test(text), "no braces inside a comment");
        if (token === Token.StartVariation) depth++;
        if (token === Token.EndVariation) depth--;
        interrupted = true;
      }
      this.#require(
        moveIndex === 0 || !this.#gap.includes("\n\n"),
        "no blank line among the moves",
      );
    }
  }

  #checkLines(from: number): void {
    const { bytes, end } = this.#span;
    for (let at = from; at < end; at = lineEnd(bytes, at, end) + 1) {
      const line = decodeText(bytes, at, lineEnd(bytes, at, end));
      // A long word, or a comment that runs to the end of its line, has nowhere to break.
      const breakable = /\S \S/.test(line.replace(/^[ (]*(?:;.*|\{ )| \}\)*$/gs, ""));
      this.#require(
        line.length <= EXPORT_LINE_LENGTH || !breakable,
        "lines under 80 characters",
        at,
      );
    }
  }

  #next(): void {
    const lexer = this.#lexer;
    const from = lexer.position;
    this.#token = lexer.next();
    const gap = decodeText(lexer.bytes, from, lexer.start).replaceAll("\r\n", "\n");
    this.#gap = gap.replace(/(?<=^|\n)%.*\n/g, "");
    const stray = /[^ \n]+/.exec(this.#gap)?.[0];
    if (stray) {
      this.#require(
        false,
        `only spaces and line feeds between tokens, not ${JSON.stringify(stray)}`,
      );
    }
  }

  #expect(text: string, what = ""): void {
    const found = this.#lexer.text();
    const instead = found ? `, not ${quote(found)}` : "";
    this.#require(found === text, `${what && `${what} `}${text}${instead}`);
  }

  #require(holds: boolean, rule: string, at = this.#lexer.start): void {
    if (holds) return;
    throw new ChessError(
      "invalid-pgn",
      `the export form wants ${rule}`,
      lineAndColumnAt(this.#span, at),
    );
  }
}
