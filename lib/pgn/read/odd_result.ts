// Finds a result that the standard lacks, such as a forfeit's `+/-`, at the end of a game's moves.
// Most of its spellings are also glyphs or moves, so it takes the tag or the lack of moves to tell.

import { decodeText } from "../../core/text.ts";
import { parseForfeit } from "../../game/tags.ts";
import { textAfter, textBefore } from "./bytes.ts";
import { Lexer } from "./lexer.ts";
import { Token, WORD_WINDOW } from "./tokens.ts";

/**
 * Widens the last token to an odd result, if one starts there and no move follows it. With
 * `oddTag`, it must say what that Result tag says; without, it may be any forfeit.
 */
export function takeOddResult(lexer: Lexer, oddTag: string | undefined): boolean {
  const { bytes, end } = lexer;
  // The lexer has passed over the plus of `+ -` as a stray check sign.
  const start = lexer.start -
    (/(?<=\s)\+ ?$/.exec(textBefore(bytes, lexer.start))?.[0].length ?? 0);
  const text = /^[^\r\n{;]*/.exec(textAfter(bytes, start, end, WORD_WINDOW))![0].trimEnd();
  const forfeit = parseForfeit(text);
  if (text !== oddTag && (!forfeit || (oddTag && forfeit !== parseForfeit(oddTag)))) return false;

  let position = start + text.length;
  while (position < end && decodeText(bytes, start, position) !== text) position++;
  const ahead = new Lexer(bytes, position, end);
  let token = ahead.next();
  while (token === Token.Comment || token === Token.MoveNumber) token = ahead.next();
  if (token !== Token.End && token !== Token.Unknown) return false;
  [lexer.start, lexer.position] = [start, position];
  return true;
}
