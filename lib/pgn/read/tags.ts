// Reads a game's tag section: either all its tags, or only the few that a replay needs, from which
// the starting position follows.

import { attempt, ChessError } from "../../core/error.ts";
import { isBlankFen, parseVariant, type Tags } from "../../game/tags.ts";
import { makeTagNameFilter } from "../../kernel/text.ts";
import { INITIAL_FEN, parseFen } from "../../rules/fen.ts";
import { readGivenFen } from "../../rules/given_fen.ts";
import { Position } from "../../rules/position.ts";
import type { FaultLog } from "./faults.ts";
import { Lexer } from "./lexer.ts";
import { emitLastComment, type ReplayListener } from "./listener.ts";
import type { GameSpan } from "./span.ts";
import { commonTagValue, tagInitial, tagName, tagValue } from "./tag_pairs.ts";
import { Token } from "./tokens.ts";

/** What a replay needs of the tags. */
export interface ReplayHeader {
  fen: string | undefined;
  variant: string | undefined;
  result: string | undefined;
  /** Where the FEN or Variant tag is, at which a bad start is reported. */
  startTagAt: number;
  /** The first token of the movetext. */
  next: Token;
}

const HEADER_TAGS = makeTagNameFilter("FEN", "Variant", "Result");
const HEADER_INITIALS = "fvr";

/**
 * Reads a game's tags as they are written. Of two with one name, the later counts, and the earlier
 * is added to `repeated`.
 */
export function readTags(
  { bytes, gameStart, end }: GameSpan,
  repeated?: [name: string, value: string][],
): Tags {
  const tags: Record<string, string> = {};
  const lexer = new Lexer(bytes, gameStart, end);
  while (true) {
    const token = lexer.next();
    if (token === Token.Comment) continue;
    if (token !== Token.Tag) return tags;
    const { start, position } = lexer;
    const name = tagName(bytes, start, position);
    if (repeated && Object.hasOwn(tags, name)) repeated.push([name, tags[name]]);
    tags[name] = tagValue(bytes, start, position);
  }
}

/** Makes a reader of a few tags, which passes most of the others undecoded. */
export function makeTagReader(...names: readonly string[]): (span: GameSpan) => Tags {
  const filter = makeTagNameFilter(...names);
  return ({ bytes, gameStart, end }) => {
    const tags: Record<string, string> = {};
    const lexer = new Lexer(bytes, gameStart, end);
    for (
      let token = lexer.next();
      token === Token.Tag || token === Token.Comment;
      token = lexer.next()
    ) {
      const name = token === Token.Tag ? tagName(bytes, lexer.start, lexer.position) : "";
      if (names.includes(name)) tags[name] = tagValue(bytes, lexer.start, lexer.position);
      lexer.skipTags(filter);
    }
    return tags;
  };
}

/** Reads on from a game's first token to the end of its tags, passing most of them undecoded. */
export function readHeader(lexer: Lexer, first: Token, listener: ReplayListener): ReplayHeader {
  const header: ReplayHeader = {
    fen: undefined,
    variant: undefined,
    result: undefined,
    startTagAt: lexer.start,
    next: first,
  };
  for (; header.next === Token.Tag || header.next === Token.Comment; header.next = lexer.next()) {
    if (header.next === Token.Tag) readHeaderTag(header, lexer);
    else emitLastComment(listener, lexer);
    lexer.skipTags(HEADER_TAGS);
  }
  return header;
}

function readHeaderTag(header: ReplayHeader, { bytes, start, position }: Lexer): void {
  if (!HEADER_INITIALS.includes(tagInitial(bytes, start, position))) return;
  const name = tagName(bytes, start, position);
  if (name === "Result") header.result = commonTagValue(bytes, start, position);
  else if (name === "FEN") header.fen = tagValue(bytes, start, position);
  else if (name === "Variant") header.variant = commonTagValue(bytes, start, position);
  if (name === "FEN" || (name === "Variant" && !header.fen)) header.startTagAt = start;
}

/** Returns the position that the moves start from. Throws when the game has no playable start. */
export function resolveStart(
  { fen, variant, startTagAt }: ReplayHeader,
  faults: FaultLog,
  trustsCastling = false,
): Position {
  try {
    const warn = (text: string) => faults.warn(new ChessError("illegal-setup", text), startTagAt);
    const start = parseStart(fen, variant, warn);
    return trustsCastling ? withTrustedCastling(start, fen) : start;
  } catch (error) {
    throw error instanceof ChessError ? faults.error(error, startTagAt) : error;
  }
}

/** Gives a start back the rights that were dropped only because nothing said Chess960. */
export function withTrustedCastling(start: Position, fen: string | undefined): Position {
  if (start.chess960 || isBlankFen(fen)) return start;
  const trusted = attempt(() =>
    Position.fromSetup({ ...start.toSetup(), castling: parseFen(fen!).castling })
  );
  return trusted instanceof Position && trusted.chess960 ? trusted : start;
}

/** Throws a `ChessError` for another variant, or a FEN that cannot be used. */
export function parseStart(
  fen: string | undefined,
  variant: string | undefined,
  warn: (message: string) => void,
): Position {
  if (fen === undefined && variant === undefined) return Position.initial();
  const rules = parseVariant(variant);
  if (!rules) {
    throw new ChessError("unsupported-variant", `the variant ${variant} is not supported`);
  }
  const given = isBlankFen(fen) ? undefined : fen;
  if (!given && rules === "standard") return Position.initial();
  // Lichess calls a game "From Position" under either rules.
  const namesRules = /[a-z]/i.test(variant ?? "") && !/position/i.test(variant!);
  return readGivenFen(given ?? INITIAL_FEN, warn, namesRules ? rules === "chess960" : undefined);
}
