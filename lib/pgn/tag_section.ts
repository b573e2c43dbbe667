// A game's tags: all of them, or only the few that its replay depends on.

import { ChessError } from "../core/error.ts";
import type { Tags } from "../game/tags.ts";
import { tagSieve } from "../kernel/text.ts";
import type { Position } from "../rules/position.ts";
import type { Faults } from "./faults.ts";
import { Lexer } from "./lexer.ts";
import { type Listener, tellLastComment } from "./listener.ts";
import type { Span } from "./span.ts";
import { startOf } from "./start.ts";
import { tagInitial, tagName, tagValue } from "./tag_pairs.ts";
import { Token } from "./token.ts";

/** What a replay needs of the tags. */
export interface Header {
  fen: string | undefined;
  variant: string | undefined;
  result: string | undefined;
  /** Where the tag stands that a bad start is laid to. */
  blamed: number;
  /** The first token of the movetext. */
  next: Token;
}

const HEADER_TAGS = tagSieve("FEN", "Variant", "Result");
const HEADER_INITIALS = "fvr";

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

/** Reads on from a game's first token to the end of its tags, passing most of them undecoded. */
export function readHeader(lexer: Lexer, first: Token, listener: Listener): Header {
  const header: Header = {
    fen: undefined,
    variant: undefined,
    result: undefined,
    blamed: lexer.start,
    next: first,
  };
  for (; header.next === Token.Tag || header.next === Token.Comment; header.next = lexer.next()) {
    if (header.next === Token.Tag) noteTag(header, lexer);
    else tellLastComment(listener, lexer);
    lexer.skipTags(HEADER_TAGS);
  }
  return header;
}

function noteTag(header: Header, { bytes, start, position }: Lexer): void {
  if (!HEADER_INITIALS.includes(tagInitial(bytes, start, position))) return;
  const name = tagName(bytes, start, position);
  if (name === "Result") header.result = tagValue(bytes, start, position);
  else if (name === "FEN") header.fen = tagValue(bytes, start, position);
  else if (name === "Variant") header.variant = tagValue(bytes, start, position);
  if (name === "FEN" || (name === "Variant" && !header.fen)) header.blamed = start;
}

/** The position that the moves start from. Throws if the game has none that can be played. */
export function startIn({ fen, variant, blamed }: Header, faults: Faults): Position {
  try {
    return startOf(fen, variant, (warning) => faults.warn(warning, blamed));
  } catch (error) {
    throw error instanceof ChessError ? faults.error(error, blamed) : error;
  }
}
