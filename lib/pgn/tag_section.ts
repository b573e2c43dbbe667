import type { Tags } from "../game/tags.ts";
import { Lexer } from "./lexer.ts";
import type { Span } from "./span.ts";
import { tagName, tagValue } from "./tag_pairs.ts";
import { Token } from "./token.ts";

/** A game's tags, as written. Of two with one name, the later counts. */
export function readTags({ bytes, gameStart, end }: Span): Tags {
  const tags: Record<string, string> = {};
  const lexer = new Lexer(bytes, gameStart, end);
  while (true) {
    const token = lexer.next();
    if (token === Token.Comment) continue;
    if (token !== Token.Tag) return tags;
    const { start, position } = lexer;
    tags[tagName(bytes, start, position)] = tagValue(bytes, start, position);
  }
}
