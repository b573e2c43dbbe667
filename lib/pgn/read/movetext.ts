// Plays one game's movetext on the kernel's boards, and reports it to a listener. When the listener
// wants no moves, nothing is allocated for a move of the main line.

import { ChessError, quote, restate } from "../../core/error.ts";
import { withCommas } from "../../core/format.ts";
import { decodeText } from "../../core/text.ts";
import type { Result } from "../../core/types.ts";
import { isPrefixGlyph } from "../../game/glyphs.ts";
import { isOddResult, parseResult } from "../../game/tags.ts";
import { CLOSE_PAREN, ONE, PERIOD } from "../../kernel/ascii.ts";
import { NO_MOVE, NULL_MOVE } from "../../kernel/codes.ts";
import {
  boardPly,
  type BoardSnapshot,
  copyBoard,
  inCheck,
  reserveBoard,
  restoreBoard,
  saveBoard,
} from "../../kernel/memory.ts";
import { learnMove, playKnownMoves, runEnd, runLastMove } from "../../kernel/text.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";
import { languageName } from "../../rules/languages.ts";
import { formatMove, formatMoveNumber } from "../../rules/notation.ts";
import { namesOnlyFiles } from "../../rules/pattern.ts";
import { type Position, snapshotOf } from "../../rules/position.ts";
import { illegalMoveError, illegalPassError } from "../../rules/refusal.ts";
import { kernelPattern, resolvePattern } from "../../rules/resolve.ts";
import { byteClass, isDigit } from "./bytes.ts";
import { findCentreKings } from "./centre_kings.ts";
import { type FaultLog, MAX_GAME_MOVES, MAX_NESTING } from "./faults.ts";
import type { Lexer } from "./lexer.ts";
import { emitComment, emitLastComment, type ReplayListener } from "./listener.ts";
import { takeOddResult } from "./odd_result.ts";
import {
  findBrokenMove,
  findClosingRemarkEnd,
  guessMove,
  isDashForNullMove,
  isRuleBelowGame,
  numberBefore,
} from "./repair.ts";
import type { ReplayHeader } from "./tags.ts";
import { ENGINE_SCORE, Token } from "./tokens.ts";

/** A line of play that is set aside while a variation of its last move is read. */
interface SuspendedLine {
  readonly before: BoardSnapshot;
  readonly after: BoardSnapshot;
  readonly hasMove: boolean;
  readonly openedAt: number;
}

/** Editors use Greek letters as signs, and end a line with `etc.` */
const WORDLIKE_SIGN = /^(?:\p{Script=Greek}|(?:etc|usw)\.?)$/u;
const LETTER = byteClass(/[a-z]/i);

const current = reserveBoard();
/** The board before the last move, from which a variation starts. */
const previous = reserveBoard();

export class MovetextPlayer {
  /** How many legal moves the main line has had so far. */
  plies = 0;
  /** How many moves all lines have had. */
  moves = 0;
  /** How many lines were cut short at a move that could not be played. */
  cutLines = 0;

  readonly #lexer: Lexer;
  readonly #listener: ReplayListener;
  readonly #faults: FaultLog;
  readonly #suspended: SuspendedLine[] = [];
  #hasMove = false;
  /** Whether moves are numbered `1)`, so that such a bracket closes no variation. */
  #hasBracketedNumbers = false;
  #resultTag: string | undefined;
  /** The Result tag, if it is not one of the standard's. */
  #oddTag: string | undefined;
  /** A game whose tag gives a result may have no moves at all. */
  #hasResultTag = false;

  constructor(lexer: Lexer, listener: ReplayListener, faults: FaultLog) {
    this.#lexer = lexer;
    this.#listener = listener;
    this.#faults = faults;
  }

  /** Plays up to the result that closes the moves, and returns it if there is one. */
  play(start: Position, header: ReplayHeader): Result | "odd" | undefined {
    const lexer = this.#lexer;
    this.#resultTag = header.result;
    this.#hasResultTag = header.result !== undefined && header.result !== "*";
    this.#oddTag = isOddResult(header.result) ? header.result : undefined;
    restoreBoard(current, snapshotOf(start));
    this.#listener.begin?.(start);

    let token = header.next;
    for (; token !== Token.End; token = lexer.next()) {
      if (this.#mayBeOddResult(token, header) && takeOddResult(lexer, this.#oddTag)) return "odd";
      if (token === Token.Move) this.#readMove();
      else if (token === Token.MoveNumber) this.#readMoveNumber();
      else if (token !== Token.Result) this.#readOther(token);
      else if (this.#suspended.length === 0 || isLastToken(lexer)) break;
      // A variation that quotes another game may end with that game's result.
      else if (lexer.word.result !== "*") emitComment(this.#listener, lexer.text());
      // The kernel knows words by their bytes alone, so it is taught only English ones.
      if (lexer.language === "en") this.#playKnownMoves();
    }
    const [open] = this.#suspended;
    if (open) this.#faults.warn("this variation is never closed", open.openedAt);
    while (this.#suspended.length > 0) this.#endVariation();
    return token === Token.Result ? lexer.word.result : undefined;
  }

  #mayBeOddResult(token: Token, { fen }: ReplayHeader): boolean {
    if (this.#oddTag === undefined && this.plies > 0 && token !== Token.Unknown) return false;
    if (this.#suspended.length > 0 || token === Token.Result || token === Token.Comment) {
      return false;
    }
    if (this.#oddTag !== undefined) return true;
    // From the usual start, neither `0-0` nor `--` is a likely first move.
    const isMove = token === Token.Move || token === Token.NullMove;
    return isMove
      ? !fen && !LETTER[this.#lexer.bytes[this.#lexer.start]]
      : token !== Token.MoveNumber;
  }

  /** Leaves the moves that follow to the kernel, for as long as it knows their words. */
  #playKnownMoves(): void {
    const lexer = this.#lexer;
    const { comment } = this.#listener;
    let wantsMove: boolean;
    let count: number;
    do {
      wantsMove = this.#listenerWantsMove;
      const limit = Math.min(wantsMove ? 1 : MAX_GAME_MOVES, MAX_GAME_MOVES - this.moves);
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
      if (count > 0) this.#recordMoves(count, runLastMove());
    } while (wantsMove && count > 0);
  }

  get #listenerWantsMove(): boolean {
    const { move, horizon = MAX_GAME_MOVES } = this.#listener;
    return move !== undefined && (this.plies < horizon || this.#suspended.length > 0);
  }

  #readOther(token: Token): void {
    switch (token) {
      case Token.Comment:
        return emitLastComment(this.#listener, this.#lexer);
      case Token.Glyph:
        return this.#readGlyph();
      case Token.StartVariation:
        return this.#startVariation();
      case Token.EndVariation:
        return this.#endVariation();
      case Token.NullMove:
        if (isRuleBelowGame(this.#lexer)) return this.#readUnknown();
        return inCheck(current) ? this.#refuse(illegalPassError(current)) : this.#play(NULL_MOVE);
      case Token.OpenComment:
        throw this.#faults.error("this comment is never closed", this.#lexer.start);
      default:
        return this.#readUnknown();
    }
  }

  /** Anything with a letter or digit may be a misspelt move; a mere sign or figure cannot. */
  #readUnknown(): void {
    const lexer = this.#lexer;
    const text = lexer.text();
    if (lexer.word.text === "-") {
      if (isDashForNullMove(current, lexer)) return this.#play(NULL_MOVE);
      // `1. - e4` is a way to number, and `1. - e5` a way to leave out White's move.
      if (numberBefore(lexer)) return;
    }
    const isFigure = /^(?:\$\d+|\d+%)$/.test(text) || ENGINE_SCORE.test(lexer.word.text);
    const isSign = WORDLIKE_SIGN.test(text) && !numberBefore(lexer);
    if (isFigure || isSign || !/[\p{L}\p{N}♔-♟]/u.test(text)) {
      return this.#keepAsComment("the unknown sign");
    }

    const mayBeOver = this.plies > 0 || this.#hasResultTag;
    const end = this.#suspended.length === 0 && mayBeOver && findClosingRemarkEnd(lexer);
    if (!end) return this.#refuse(unknownWordError(current, lexer));
    lexer.position = end;
    this.#keepAsComment("the words");
  }

  #keepAsComment(what: string): void {
    const text = this.#lexer.text().trim();
    this.#warn(`kept ${what} ${quote(text)} as a comment`);
    emitComment(this.#listener, text);
  }

  #readMoveNumber(): void {
    const lexer = this.#lexer;
    const { bytes, start, position } = lexer;
    if (bytes[position] === CLOSE_PAREN && isDigit(bytes[position - 1])) {
      this.#hasBracketedNumbers ||= this.#suspended.length === 0;
      if (this.#hasBracketedNumbers) lexer.position++;
    }
    const isFirst = bytes[start] === ONE && position - start <= 2 && !isDigit(bytes[start + 1]) &&
      bytes[start + 2] !== PERIOD;
    if (isFirst && this.plies > 1 && this.#suspended.length === 0) {
      this.#warn("the move numbers start again at 1, and the game is read on");
    }
    this.#listener.moveNumber?.();
  }

  #readGlyph(): void {
    const broken = findBrokenMove(this.#lexer);
    if (broken) return this.#refuse(illegalMoveError(current, broken, []));
    if (this.#listener.moveNumber && leadsInToMove(this.#lexer)) this.#listener.moveNumber();
    this.#listener.glyph?.(this.#lexer.word.glyph);
  }

  #readMove(): void {
    const lexer = this.#lexer;
    const { readings, text } = lexer.word;
    const move = resolvePattern(current, readings[0]);
    if (move !== NO_MOVE) {
      // A word that begins otherwise may be a number or a result, going by what follows it.
      const isPlain = LETTER[lexer.bytes[lexer.start]] && !namesOnlyFiles(readings[0]);
      if (isPlain && lexer.language === "en") {
        learnMove(lexer.bytes, lexer.start, lexer.word.size, lexer.end, kernelPattern(readings[0]));
      }
      return this.#play(move);
    }

    const guess = guessMove(current, lexer);
    if (!guess) {
      if (this.#takeCentreKings()) return;
      return this.#refuse(illegalMoveError(current, text, readings));
    }
    const san = formatMove(current, guess.move, "san", false);
    const given = decodeText(lexer.bytes, lexer.start, Math.max(guess.end, lexer.position));
    const rest = guess.end < lexer.position ? " and a reply" : "";
    this.#warn(new ChessError("invalid-move", `read ${given} as ${san}${rest}`, { move: given }));
    lexer.position = guess.end;
    this.#play(guess.move);
  }

  #takeCentreKings(): boolean {
    if (this.#suspended.length > 0 || this.plies === 0) return false;
    const kings = findCentreKings(current, this.#lexer, parseResult(this.#resultTag ?? ""));
    if (!kings) return false;
    const moves = kings.squares.map((square) => `K${square}`).join(" ");
    this.#warn(`took ${moves} for the kings being put in the centre of an electronic board`);
    this.cutLines++;
    this.#lexer.position = kings.end;
    emitComment(
      this.#listener,
      `The kings were put in the centre, which the board recorded as ${moves}`,
    );
    for (const comment of kings.comments) emitComment(this.#listener, comment);
    return true;
  }

  #play(move: number): void {
    if (this.moves === MAX_GAME_MOVES) {
      throw this.#limitError(`has more than ${withCommas(MAX_GAME_MOVES)} moves`);
    }
    copyBoard(current, previous);
    kernel.play(previous, move, current);
    this.#recordMoves(1, move);
  }

  #recordMoves(count: number, last: number): void {
    const wantsMove = this.#listenerWantsMove;
    this.#hasMove = true;
    this.moves += count;
    if (this.#suspended.length === 0) this.plies += count;
    if (wantsMove) this.#listener.move!(previous, last, current);
  }

  #startVariation(): void {
    if (this.#suspended.length === MAX_NESTING) {
      throw this.#limitError(`nests variations more than ${withCommas(MAX_NESTING)} deep`);
    }
    const before = saveBoard(previous);
    this.#suspended.push({
      before,
      after: saveBoard(current),
      hasMove: this.#hasMove,
      openedAt: this.#lexer.start,
    });
    // Before a line's first move, a variation can only be an alternative to the move that follows.
    if (this.#hasMove) restoreBoard(current, before);
    this.#hasMove = false;
    this.#listener.startVariation?.();
  }

  #endVariation(): void {
    const line = this.#suspended.pop();
    if (!line) return this.#warn("ignored a `)` that closes no variation");
    restoreBoard(previous, line.before);
    restoreBoard(current, line.after);
    this.#hasMove = line.hasMove;
    this.#listener.endVariation?.();
  }

  /** Rejects the game or, in a variation, turns the rest of that branch into a comment. */
  #refuse(error: ChessError): void {
    const lexer = this.#lexer;
    const { bytes, start } = lexer;
    const number = formatMoveNumber(boardPly(current));
    const message = `${number} ${error.message}`;
    if (this.#suspended.length === 0) throw this.#faults.error(restate(error, message), start);

    this.#warn(restate(error, `${message}; the rest of this variation is kept as a comment`));
    this.cutLines++;
    const written = numberBefore(lexer) ?? number;
    lexer.position = findVariationEnd(lexer.fork());
    const rest = decodeText(bytes, start, lexer.position).replace(/[{}]/g, " ");
    emitComment(this.#listener, `${written} ${rest}`);
  }

  #warn(cause: ChessError | string): void {
    this.#faults.warn(cause, this.#lexer.start);
  }

  #limitError(excess: string): ChessError {
    return this.#faults.limitError(excess, this.#lexer.start);
  }
}

function unknownWordError(board: Board, lexer: Lexer): ChessError {
  const text = lexer.text();
  if (lexer.language === "en") return illegalMoveError(board, text, []);
  const message = `${quote(text)} is not a move in ${languageName(lexer.language)}`;
  return new ChessError("invalid-move", message, { move: text });
}

/** Whether the last token is a sign such as `⌓` or `RR`, which speaks of the move directly after it. */
function leadsInToMove(lexer: Lexer): boolean {
  const { glyph, text } = lexer.word;
  if (!isPrefixGlyph(glyph) || text.startsWith("$")) return false;
  const next = lexer.fork().next();
  return next === Token.Move || next === Token.MoveNumber;
}

function isLastToken(lexer: Lexer): boolean {
  return lexer.fork().next() === Token.End;
}

/** Finds the `)` that closes the current variation, or else the game's result. */
function findVariationEnd(lexer: Lexer): number {
  let depth = 1;
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    if (token === Token.StartVariation) depth++;
    if (token === Token.EndVariation && --depth === 0) break;
    if (token === Token.Result && isLastToken(lexer)) break;
  }
  return lexer.start;
}
