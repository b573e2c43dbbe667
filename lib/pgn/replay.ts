// Plays through one game's movetext on the kernel's boards, and tells a listener what it meets.
// With no listener it only checks the game, and allocates nothing for a move of the main line.

import { attempt, ChessError, quote } from "../core/error.ts";
import { decodeText, withCommas } from "../core/text.ts";
import type { Result } from "../core/types.ts";
import { tidyComments } from "../game/comment.ts";
import { parseResult } from "../game/tags.ts";
import { ONE } from "../kernel/ascii.ts";
import { NO_MOVE, NO_WING, NULL_MOVE } from "../kernel/codes.ts";
import {
  copy,
  inCheck,
  plyOn,
  reserveBoard,
  restore,
  save,
  type Snapshot,
} from "../kernel/memory.ts";
import { learnMove, playKnownMoves, runEnd, runLastMove, tagSieve } from "../kernel/text.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { formatMove, moveNumber } from "../rules/notation.ts";
import { type Position, snapshotOf } from "../rules/position.ts";
import { refuse, refusePass } from "../rules/refusal.ts";
import { kernelPattern, resolve } from "../rules/resolve.ts";
import { byteClass } from "./bytes.ts";
import { Lexer } from "./lexer.ts";
import { MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING, MAX_WARNINGS } from "./limits.ts";
import { closingRemarkEnd, guessMove, numberBefore } from "./mending.ts";
import { locate, type Span } from "./span.ts";
import { startOf } from "./start.ts";
import { tagInitial, tagName, tagValue } from "./tag_pairs.ts";
import { Token } from "./token.ts";
import { ENGINE_SCORE } from "./words.ts";

/** Hears a game in the order of its text. The boards are valid only during the call. */
export interface Listener {
  begin?(start: Position): void;
  moveNumber?(): void;
  move?(before: Board, move: number, after: Board): void;
  glyph?(code: number): void;
  comment?(text: string): void;
  startVariation?(): void;
  endVariation?(): void;
}

/** How a replay went. */
export interface Verdict {
  /** Unknown if the tags name another variant or a bad position. */
  readonly start: Position | undefined;
  /** The legal moves of the main line. */
  readonly plies: number;
  /** What the Result tag says or, if it does not know, the token that closes the movetext. */
  readonly result: Result | undefined;
  /** Where that token ends, if there is one. */
  readonly closedAt: number | undefined;
  /** Why the game is rejected. */
  readonly error: ChessError | undefined;
  readonly warnings: readonly ChessError[];
}

/** A line of play, kept while a variation of its last move is read. */
interface Suspended {
  readonly before: Snapshot;
  readonly after: Snapshot;
  readonly hasMove: boolean;
  readonly openedAt: number;
}

const LETTER = byteClass(/[a-z]/i);
const NEEDED_TAGS = tagSieve("FEN", "Variant", "Result");

const current = reserveBoard();
/** The board before the last move, from which a variation starts. */
const previous = reserveBoard();

export function replay(span: Span, listener: Listener = {}): Verdict {
  const run = new Replay(span, listener);
  const error = attempt(() => run.readGame()) ?? undefined;
  const { start, plies, result, closedAt, warnings } = run;
  return { start, plies, result, closedAt, error, warnings };
}

class Replay {
  start: Position | undefined;
  plies = 0;
  result: Result | undefined;
  closedAt: number | undefined;
  readonly warnings: ChessError[] = [];

  readonly #span: Span;
  readonly #lexer: Lexer;
  readonly #listener: Listener;
  readonly #suspended: Suspended[] = [];
  #hasMove = false;
  #moves = 0;
  #resultTag: string | undefined;

  constructor(span: Span, listener: Listener) {
    this.#span = span;
    this.#lexer = new Lexer(span.bytes, span.start, span.end);
    this.#listener = listener;
  }

  readGame(): void {
    const span = this.#span;
    if (span.oversized) {
      throw this.#limit(`is larger than ${MAX_GAME_BYTES >> 20} MiB`, span.gameStart);
    }
    this.#readMovetext(this.#readTags(this.#readOutside(span.gameStart)));
    this.#readOutside(span.end);
  }

  /** Returns the token at `until`. */
  #readOutside(until: number): Token {
    const lexer = this.#lexer;
    let token = lexer.next();
    // Whether a line is a title may depend on the next game, so up to `until` every line is one.
    for (; lexer.start < until; token = lexer.next()) {
      if (token === Token.Comment) {
        this.#comment();
        continue;
      }
      if (token !== Token.OpenComment) lexer.takeLine();
      this.#warn(invalid(`ignored text outside the game: ${quote(lexer.text().trim())}`));
    }
    if (lexer.start === until) return token;
    lexer.position = until;
    return lexer.next();
  }

  /** Sets up the start position, and returns the first token of the movetext. */
  #readTags(first: Token): Token {
    const lexer = this.#lexer;
    const found: Record<string, string | undefined> = {
      FEN: undefined,
      Variant: undefined,
      Result: undefined,
    };
    let blamed = this.#span.gameStart;
    let token = first;
    if (token === Token.MoveNumber && parseInt(lexer.text()) > 1) {
      const message = `the moves begin at number ${parseInt(lexer.text())}, with no FEN tag`;
      throw this.#locate(invalid(message));
    }
    for (; token === Token.Tag || token === Token.Comment; token = lexer.next()) {
      const { bytes, start, position } = lexer;
      if (token === Token.Comment) this.#comment();
      else if ("frv".includes(tagInitial(bytes, start, position))) {
        const name = tagName(bytes, start, position);
        if (Object.hasOwn(found, name)) found[name] = tagValue(bytes, start, position);
        if (name === "FEN" || (name === "Variant" && !found.FEN)) blamed = start;
      }
      lexer.skipTags(NEEDED_TAGS);
    }
    this.#resultTag = found.Result;
    this.result = parseResult(found.Result ?? "");
    const start = attempt(() =>
      startOf(found.FEN, found.Variant, (warning) => this.#warn(warning, blamed))
    );
    if (start instanceof ChessError) throw this.#locate(start, blamed);
    this.start = start;
    restore(current, snapshotOf(start));
    this.#listener.begin?.(start);
    return token;
  }

  #readMovetext(first: Token): void {
    const lexer = this.#lexer;
    for (let token = first; token !== Token.End; token = lexer.next()) {
      if (token === Token.Move) this.#move();
      else if (token === Token.MoveNumber) this.#moveNumber();
      else if (token !== Token.Result) this.#other(token);
      // A variation that quotes another game may end with that game's result.
      else if (this.#suspended.length === 0 || endsText(lexer)) {
        this.#close(lexer.word.result);
        break;
      }
      this.#playKnownMoves();
    }
    const [open] = this.#suspended;
    if (open) this.#warn(invalid("this variation is never closed"), open.openedAt);
    while (this.#suspended.length > 0) this.#endVariation();
  }

  #close(token: Result): void {
    this.closedAt = this.#lexer.position;
    if (!this.result || this.result === "*") this.result = token;
    if (token === this.result || token === "*") return;
    const message =
      `the Result tag says ${this.result} and the moves end in ${token}; the tag is kept`;
    this.#warn(invalid(message), this.#span.gameStart);
  }

  /** Leaves the moves that follow to the kernel, for as long as it knows their words. */
  #playKnownMoves(): void {
    const lexer = this.#lexer;
    const { move: hears, comment } = this.#listener;
    let count: number;
    do {
      const limit = Math.min(hears ? 1 : MAX_MOVES, MAX_MOVES - this.#moves);
      count = playKnownMoves(
        lexer.bytes,
        lexer.position,
        lexer.end,
        current,
        previous,
        limit,
        !comment,
      );
      lexer.position = runEnd();
      if (count > 0) this.#played(count, runLastMove());
    } while (hears && count > 0);
  }

  #other(token: Token): void {
    switch (token) {
      case Token.Comment:
        return this.#comment();
      case Token.Glyph:
        return this.#glyph();
      case Token.StartVariation:
        return this.#startVariation();
      case Token.EndVariation:
        return this.#endVariation();
      case Token.NullMove:
        return inCheck(current) ? this.#refuse(refusePass(current)) : this.#play(NULL_MOVE);
      case Token.OpenComment:
        throw this.#locate(invalid("this comment is never closed"));
      default:
        return this.#unknown();
    }
  }

  /** Anything with a letter or digit may be a misspelt move; a mere sign or figure cannot. */
  #unknown(): void {
    const lexer = this.#lexer;
    const text = lexer.text();
    const isFigure = /^(?:\$\d+|\d+%)$/.test(text) || ENGINE_SCORE.test(lexer.word.text);
    if (isFigure || !/[\p{L}\p{N}♔-♟]/u.test(text)) return this.#keepAsComment("the unknown sign");

    const end = this.#suspended.length === 0 && this.plies > 0 && closingRemarkEnd(lexer);
    if (!end) return this.#refuse(refuse(current, text, []));
    lexer.position = end;
    this.#keepAsComment("the words");
  }

  #keepAsComment(what: string): void {
    const text = this.#lexer.text().trim();
    this.#warn(invalid(`kept ${what} ${quote(text)} as a comment`));
    this.#tell(text);
  }

  #moveNumber(): void {
    const { bytes, start, position } = this.#lexer;
    const isFirst = position - start === 2 && bytes[start] === ONE;
    if (isFirst && this.plies > 1 && this.#suspended.length === 0) {
      this.#warn(invalid("the move numbers start again at 1, and the game is read on"));
    }
    this.#listener.moveNumber?.();
  }

  #glyph(): void {
    const { text, glyph } = this.#lexer.word;
    // `2. N f3` is no novelty before a pawn's move.
    if (text === "N" && numberBefore(this.#lexer)) this.#refuse(refuse(current, text, []));
    else this.#listener.glyph?.(glyph);
  }

  #move(): void {
    const lexer = this.#lexer;
    const { readings, text } = lexer.word;
    if (readings[0].wing !== NO_WING && text === "0-0" && this.#isDoubleForfeit()) return;
    const move = resolve(current, readings[0]);
    if (move !== NO_MOVE) {
      // A word that begins otherwise may be a number or a result, going by what follows it.
      if (LETTER[lexer.bytes[lexer.start]]) {
        learnMove(lexer.bytes, lexer.start, lexer.word.size, lexer.end, kernelPattern(readings[0]));
      }
      return this.#play(move);
    }

    const guess = guessMove(current, lexer);
    if (!guess) return this.#refuse(refuse(current, text, readings));
    const san = formatMove(current, guess.move, "san", false);
    const given = decodeText(lexer.bytes, lexer.start, Math.max(guess.end, lexer.position));
    const rest = guess.end < lexer.position ? " and a reply" : "";
    this.#warn(new ChessError("invalid-move", `read ${given} as ${san}${rest}`, { move: given }));
    lexer.position = guess.end;
    this.#play(guess.move);
  }

  /** Whether a `0-0` is the result that the tags announce, and not castling. */
  #isDoubleForfeit(): boolean {
    const ahead = this.#lexer.fork();
    let token = ahead.next();
    while (token === Token.Comment) token = ahead.next();
    return token === Token.End && /^0\W+0$/.test(this.#resultTag ?? "");
  }

  #play(move: number): void {
    if (this.#moves === MAX_MOVES) {
      throw this.#limit(`has more than ${withCommas(MAX_MOVES)} moves`);
    }
    copy(current, previous);
    kernel.play(previous, move, current);
    this.#played(1, move);
  }

  #played(count: number, last: number): void {
    this.#hasMove = true;
    this.#moves += count;
    if (this.#suspended.length === 0) this.plies += count;
    this.#listener.move?.(previous, last, current);
  }

  #comment(): void {
    if (this.#listener.comment) this.#tell(this.#lexer.commentText());
  }

  #tell(text: string): void {
    for (const comment of tidyComments(text)) this.#listener.comment?.(comment);
  }

  #startVariation(): void {
    if (this.#suspended.length === MAX_NESTING) {
      throw this.#limit(`nests variations more than ${withCommas(MAX_NESTING)} deep`);
    }
    const before = save(previous);
    this.#suspended.push({
      before,
      after: save(current),
      hasMove: this.#hasMove,
      openedAt: this.#lexer.start,
    });
    // Before a line's first move, a variation can only be an alternative to the move that follows.
    if (this.#hasMove) restore(current, before);
    this.#hasMove = false;
    this.#listener.startVariation?.();
  }

  #endVariation(): void {
    const line = this.#suspended.pop();
    if (!line) return this.#warn(invalid("ignored a `)` that closes no variation"));
    restore(previous, line.before);
    restore(current, line.after);
    this.#hasMove = line.hasMove;
    this.#listener.endVariation?.();
  }

  /** Rejects the game or, in a variation, turns the rest of that branch into a comment. */
  #refuse(error: ChessError): void {
    const lexer = this.#lexer;
    const { bytes, start } = lexer;
    const number = moveNumber(plyOn(current));
    const message = `${number} ${error.message}`;
    if (this.#suspended.length === 0) throw locate(this.#span, start, error, message);

    this.#warn(error, start, `${message}; the rest of this variation is kept as a comment`);
    const written = numberBefore(lexer) ?? number;
    skipVariation(lexer);
    const rest = decodeText(bytes, start, lexer.position).replace(/[{}]/g, " ");
    this.#tell(`${written} ${rest}`);
  }

  #locate(error: ChessError, at = this.#lexer.start): ChessError {
    return locate(this.#span, at, error);
  }

  #limit(excess: string, at?: number): ChessError {
    return this.#locate(new ChessError("limit-exceeded", `the game ${excess}`), at);
  }

  #warn(warning: ChessError, at = this.#lexer.start, message = warning.message): void {
    if (this.warnings.length < MAX_WARNINGS) {
      this.warnings.push(locate(this.#span, at, warning, message));
    }
  }
}

function invalid(message: string): ChessError {
  return new ChessError("invalid-pgn", message);
}

/** Whether no token follows the last one. */
function endsText(lexer: Lexer): boolean {
  return lexer.fork().next() === Token.End;
}

/** Stops short of the `)` that closes the current variation, or else of the game's result. */
function skipVariation(lexer: Lexer): void {
  let depth = 1;
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    if (token === Token.StartVariation) depth++;
    if (token === Token.EndVariation && --depth === 0) break;
    if (token === Token.Result && endsText(lexer)) break;
  }
  lexer.position = lexer.start;
}
