// The text above and below a game: comments are kept, and anything else draws one warning.

import { quote } from "../core/error.ts";
import { counted } from "../core/text.ts";
import type { Faults } from "./faults.ts";
import type { Lexer } from "./lexer.ts";
import { type Listener, tellLastComment } from "./listener.ts";
import { Token } from "./token.ts";

/** Reads up to `until`, and returns the token there. */
export function readOutside(
  lexer: Lexer,
  until: number,
  listener: Listener,
  faults: Faults,
): Token {
  let first: { readonly text: string; readonly at: number } | undefined;
  let others = 0;
  let token = lexer.next();
  // Whether a line is a title may depend on the next game, so up to `until` every line is one.
  for (; lexer.start < until; token = lexer.next()) {
    if (token === Token.Comment) {
      tellLastComment(listener, lexer);
      continue;
    }
    if (token !== Token.OpenComment) lexer.takeLine();
    if (first) others++;
    else first = { text: lexer.text().trim(), at: lexer.start };
  }
  if (first) {
    const more = others > 0 ? ` and ${counted(others, "more line")}` : "";
    faults.warn(`ignored text outside the game: ${quote(first.text)}${more}`, first.at);
  }
  if (lexer.start === until) return token;
  lexer.position = until;
  return lexer.next();
}
