// A replay is one pass through a game, part by part: the text above it, its tags, its moves and the
// text below. It checks every move, and reports what it reads to a listener.

import { attempt, ChessError, quote } from "../../core/error.ts";
import { counted } from "../../core/format.ts";
import type { Result } from "../../core/types.ts";
import { isOddResult, parseForfeit, parseResult } from "../../game/tags.ts";
import type { Language } from "../../rules/languages.ts";
import { Position } from "../../rules/position.ts";
import { replayPlainSpan } from "../plain.ts";
import { resolveStartOrDiagram } from "./diagram.ts";
import { FaultLog, MAX_GAME_BYTES } from "./faults.ts";
import { chooseLanguage, isPlainlyEnglish } from "./language.ts";
import { Lexer } from "./lexer.ts";
import { emitLastComment, type ReplayListener } from "./listener.ts";
import { MovetextPlayer } from "./movetext.ts";
import type { GameSpan } from "./span.ts";
import { readHeader, type ReplayHeader } from "./tags.ts";
import { Token } from "./tokens.ts";

/** How a replay went. */
export interface ReplayResult {
  /** The starting position, or undefined when the tags name another variant or a bad position. */
  readonly start: Position | undefined;
  /** The FEN of a diagram, for which the listener was given the usual start. */
  readonly diagram: string | undefined;
  /** How many legal moves the main line has. */
  readonly plies: number;
  /** What the Result tag says or, if it does not know, the token that closes the movetext. */
  readonly result: Result | undefined;
  /** Where the result that closes the movetext ends, if there is one. */
  readonly closedAt: number | undefined;
  /** The language that the piece letters were read in. */
  readonly language: Language;
  /** Why the game is rejected. */
  readonly error: ChessError | undefined;
  readonly warnings: readonly ChessError[];
}

const NO_LISTENER: ReplayListener = {};

/** Without a listener, a replay only checks the game. */
export function replaySpan(span: GameSpan, listener?: ReplayListener): ReplayResult {
  return listener
    ? replayTokens(span, listener)
    : replayPlainSpan(span) ?? replayTokens(span, NO_LISTENER);
}

function replayTokens(span: GameSpan, listener: ReplayListener): ReplayResult {
  const lexer = new Lexer(span.bytes, span.start, span.end);
  const faults = new FaultLog(span);
  const player = new MovetextPlayer(lexer, listener, faults);
  let start: Position | undefined;
  let diagram: string | undefined;
  let result: Result | undefined;
  let closedAt: number | undefined;
  let error: ChessError | undefined;
  try {
    if (span.oversized) {
      throw faults.limitError(`is larger than ${MAX_GAME_BYTES >> 20} MiB`, span.gameStart);
    }
    const first = readOutside(lexer, span.gameStart, listener, faults);
    if (first === Token.MoveNumber) requireFirstNumber(lexer, faults);
    lexer.onEscape = listener.escape?.bind(listener);
    const header = readHeader(lexer, first, listener);
    result = parseResultTag(header.result, span, faults);
    start = resolveStartOrDiagram(header, lexer, faults, span.trustsCastling);
    if (!start) diagram = header.fen;
    else if (!isPlainlyEnglish(lexer, span.language)) {
      adoptLanguage(lexer, span, start, header, faults);
    }
    const closing = player.play(start ?? Position.initial(), header);
    if (closing) {
      closedAt = lexer.position;
      if (closing !== "odd") result = reconcileResults(result, closing, span, listener, faults);
      listener.result?.(lexer.text());
    }
    lexer.onEscape = undefined;
    readOutside(lexer, span.end, listener, faults);
  } catch (thrown) {
    if (!(thrown instanceof ChessError)) throw thrown;
    error = thrown;
  }
  const { language } = lexer;
  return {
    start,
    diagram,
    plies: player.plies,
    result,
    closedAt,
    language,
    error,
    warnings: faults.warnings,
  };
}

/** Reads the first token of the moves again, in a language. */
function rereadHeaderEnd(lexer: Lexer, language: Language): Token {
  lexer.language = language;
  lexer.position = lexer.start;
  return lexer.next();
}

/** Sets the lexer, which stands at the first token of the moves, to their language. */
function adoptLanguage(
  lexer: Lexer,
  span: GameSpan,
  start: Position,
  header: ReplayHeader,
  faults: FaultLog,
): void {
  const language = attempt(() =>
    chooseLanguage(lexer, span.language, (language, onMove) => {
      const trial = new Lexer(span.bytes, lexer.start, span.end);
      const listener: ReplayListener = onMove ? { move: (_, move) => onMove(move) } : NO_LISTENER;
      const player = new MovetextPlayer(trial, listener, new FaultLog(span));
      const next = rereadHeaderEnd(trial, language);
      const isLegal = !(attempt(() =>
        player.play(start, { ...header, next })
      ) instanceof ChessError);
      return { isLegal, played: player.moves, cutLines: player.cutLines };
    })
  );
  if (language instanceof ChessError) throw faults.error(language, lexer.start);
  if (language !== "en") header.next = rereadHeaderEnd(lexer, language);
}

/** Moves without tags can only be played from the usual start. */
function requireFirstNumber(lexer: Lexer, faults: FaultLog): void {
  const number = parseInt(lexer.text());
  if (number <= 1) return;
  throw faults.error(`the moves begin at number ${number}, with no FEN tag`, lexer.start);
}

/** A forfeit such as `+/-` is no result of play, and no fault either. */
function parseResultTag(
  tag: string | undefined,
  span: GameSpan,
  faults: FaultLog,
): Result | undefined {
  const result = parseResult(tag ?? "");
  if (!result && isOddResult(tag) && !parseForfeit(tag)) {
    faults.warn(
      `the Result tag ${quote(tag)} is not 1-0, 0-1, 1/2-1/2, * or a forfeit`,
      span.gameStart,
    );
  }
  return result;
}

function reconcileResults(
  tag: Result | undefined,
  closing: Result,
  span: GameSpan,
  listener: ReplayListener,
  faults: FaultLog,
): Result {
  if (!tag || tag === "*") return closing;
  if (closing !== tag && closing !== "*") {
    const message = `the Result tag says ${tag} and the moves end in ${closing}; the tag is kept`;
    faults.warn(message, span.gameStart);
    listener.comment?.(`The moves ended in ${closing}`);
  }
  return tag;
}

/**
 * Reads the text above or below a game, up to `until`, and returns the token there. Comments are
 * kept, and anything else draws one warning.
 */
function readOutside(
  lexer: Lexer,
  until: number,
  listener: ReplayListener,
  faults: FaultLog,
): Token {
  let first: { readonly text: string; readonly at: number } | undefined;
  let others = 0;
  let token = lexer.next();
  // Whether a line is a title may depend on the next game, so up to `until` every line is one.
  for (; lexer.start < until; token = lexer.next()) {
    if (token === Token.Comment) {
      emitLastComment(listener, lexer);
      continue;
    }
    if (token !== Token.OpenComment) lexer.takeLine();
    if (first) others++;
    else first = { text: lexer.text().trim(), at: lexer.start };
  }
  if (first) {
    const more = others > 0 ? ` and ${counted(others, "more line")}` : "";
    faults.warn(`found text outside the game: ${quote(first.text)}${more}`, first.at);
  }
  if (lexer.start === until) return token;
  lexer.position = until;
  return lexer.next();
}
