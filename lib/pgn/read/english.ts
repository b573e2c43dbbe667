// Puts a game's piece letters into English, and leaves every other byte as it was written.

import { concat } from "../../core/bytes.ts";
import type { Language } from "../../rules/languages.ts";
import { Lexer } from "./lexer.ts";
import { replaySpan } from "./replay.ts";
import type { GameSpan } from "./span.ts";
import { moveWordToEnglish, Token } from "./tokens.ts";

/**
 * Returns a span that reads as the same game with no language stated. A caller that has replayed the
 * game knows its language.
 */
export function spanToEnglish(span: GameSpan, language: Language = findLanguage(span)): GameSpan {
  if (language === "en") return span;
  const lexer = new Lexer(span.bytes, span.gameStart, span.end);
  lexer.language = language;
  const parts: Uint8Array[] = [];
  let copied = span.start;
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    if (token !== Token.Move) continue;
    const english = new TextEncoder().encode(moveWordToEnglish(lexer.word.text, language)!);
    parts.push(span.bytes.subarray(copied, lexer.start), english);
    copied = lexer.position;
  }
  const bytes = concat([...parts, span.bytes.subarray(copied, span.end)]);
  const gameStart = span.gameStart - span.start;
  return { ...span, bytes, start: 0, gameStart, end: bytes.length, language: undefined };
}

/** A rejected game stays as it is, since its language is only a guess. */
function findLanguage(span: GameSpan): Language {
  const { language, error } = replaySpan(span);
  return error ? "en" : language;
}
