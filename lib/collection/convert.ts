// One sound game, written as a conversion asks.

import type { ChessError } from "../core/error.ts";
import type { Game } from "../game/game.ts";
import { knownValue } from "../game/tags.ts";
import type { Openings } from "../openings/openings.ts";
import type { Opening } from "../openings/table.ts";
import { concat } from "../pgn/bytes.ts";
import { Faults } from "../pgn/faults.ts";
import { readGame } from "../pgn/record.ts";
import type { Span } from "../pgn/span.ts";
import { hasEco } from "./filter.ts";
import { type Format, formatGame } from "./formats.ts";

export interface Output {
  readonly format: Format;
  readonly comments: boolean;
  readonly variations: boolean;
  /** Each variation becomes a game of its own. */
  readonly lines: boolean;
  /** Adds the ECO and Opening tags where they are missing. */
  readonly addEco: boolean;
}

/** Each line repeats the moves that lead to it, so a game's lines can grow as its size squared. */
const MAX_LINES_BYTES = 64 << 20;

const encoder = new TextEncoder();

/** The text in UTF-8. `opening` is that of the main line; `openings` names the other lines. */
export function convert(
  span: Span,
  output: Output,
  opening: Opening | undefined,
  openings: Openings | undefined,
): Uint8Array | ChessError {
  const { game } = readGame(span, output);
  const { format, addEco } = output;
  // Encoded at once: a batch of unflattened strings would burden the collector.
  const write = (game: Game): Uint8Array => encoder.encode(formatGame(game, format));
  if (!output.lines) return write(addEco ? withName(game, opening) : game);

  const texts: Uint8Array[] = [];
  let size = 0;
  for (const line of game.split()) {
    const text = write(addEco ? withName(line, openings?.identify(line)) : line);
    texts.push(text);
    size += text.length;
    if (size <= MAX_LINES_BYTES) continue;
    const excess = `has lines that come to more than ${MAX_LINES_BYTES >> 20} MiB`;
    return new Faults(span).pastLimit(excess, span.gameStart);
  }
  return concat(texts);
}

function withName(game: Game, opening: Pick<Opening, "eco" | "name"> | undefined): Game {
  if (!opening) return game;
  return game.withTags({
    ...(!hasEco(game.tags) && { ECO: opening.eco }),
    ...(!knownValue(game.tags.Opening) && { Opening: opening.name }),
  });
}
