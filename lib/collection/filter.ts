// Which games to keep: first by their tags, which is cheap, and then by their moves.

import { attempt, ChessError } from "../core/error.ts";
import type { Color, Square } from "../core/types.ts";
import type { Tags } from "../game/tags.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Openings } from "../openings/openings.ts";
import { type PgnRecord, spanOf } from "../pgn/record.ts";
import { parseFen } from "../rules/fen.ts";
import { COLORS, SQUARES } from "../rules/names.ts";
import { boardOf, Position } from "../rules/position.ts";
import {
  ecoTest,
  type GameCriteria,
  hasResult,
  isWithin,
  sidesTest,
  wordTest,
} from "./criteria.ts";
import { type Questions, type Survey, survey } from "./survey.ts";

const EN_PASSANT_SQUARES = SQUARES.filter((square) => /[36]/.test(square));

export function hasEco(tags: Tags): boolean {
  return /^[A-E]\d\d/.test(tags.ECO ?? "");
}

function subsets<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
}

/** The keys of all positions that fit a FEN, given that it may leave things open. */
function keysOf(fen: string): Set<number> {
  const setup = parseFen(fen);
  const fields = fen.trim().split(/\s+/).length;
  const rooks = SQUARES.filter((square) =>
    /[18]/.test(square) && setup.pieces[square]?.role === "rook"
  );
  // Many programs write `-` whether or not a pawn has just passed.
  const passed: (Square | undefined)[] = setup.enPassant
    ? [setup.enPassant]
    : [undefined, ...EN_PASSANT_SQUARES];
  const positions = (fields > 1 ? [setup.turn] : COLORS).flatMap((turn) =>
    (fields > 2 ? [setup.castling] : subsets(rooks.slice(0, 6))).flatMap((castling) =>
      passed.map((enPassant) =>
        attempt(() => Position.fromSetup({ ...setup, turn, castling, enPassant }))
      )
    )
  );
  const legal = positions.filter((position) => position instanceof Position);
  if (legal.length === 0) throw positions[0];
  return new Set(legal.map((position) => shortKeyOf(boardOf(position))));
}

export class Filter {
  readonly #criteria: GameCriteria;
  readonly #openings: Openings | undefined;
  readonly #positions: ReadonlySet<number> | undefined;
  readonly #sides: (tags: Tags) => Color[];
  readonly #isEco: ((eco: string | undefined) => boolean) | undefined;
  readonly #isOpening: (name: string | undefined) => boolean;

  constructor(criteria: GameCriteria, openings: Openings | undefined) {
    if (needsOpenings(criteria) && !openings) {
      throw new ChessError("invalid-argument", "filtering by opening needs a list of openings");
    }
    this.#criteria = criteria;
    this.#openings = openings;
    this.#positions = criteria.fen === undefined ? undefined : keysOf(criteria.fen);
    this.#sides = sidesTest(criteria);
    this.#isEco = criteria.eco === undefined ? undefined : ecoTest(criteria.eco);
    this.#isOpening = wordTest(criteria.opening);
  }

  /** What to find out from the moves of a game with these tags; nothing if the tags rule it out. */
  questionsFor(tags: Tags, others: Questions = {}): Questions | undefined {
    if (this.#sides(tags).length === 0) return undefined;
    if (this.#isEco && hasEco(tags) && !this.#isEco(tags.ECO)) return undefined;
    const unnamed = (this.#isEco && !hasEco(tags)) || !this.#isOpening(taggedName(tags));
    return { ...others, positions: this.#positions, ...(unnamed && { openings: this.#openings }) };
  }

  accepts(tags: Tags, { plies, result = "*", opening, reached }: Survey): boolean {
    const criteria = this.#criteria;
    return isWithin(plies, criteria.minPlies, criteria.maxPlies) &&
      (!this.#positions || reached === true) &&
      hasResult(criteria.result, this.#sides(tags), result) &&
      (!this.#isEco || hasEco(tags) || this.#isEco(opening?.eco)) &&
      (this.#isOpening(taggedName(tags)) || this.#isOpening(opening?.name));
  }
}

function taggedName({ Opening = "", Variation = "" }: Tags): string {
  return `${Opening} ${Variation}`;
}

export function needsOpenings({ eco, opening }: GameCriteria): boolean {
  return eco !== undefined || opening !== undefined;
}

/**
 * A test for games that are sound and satisfy the criteria. It reads a game's moves only if its tags
 * pass. `openings` is needed for `eco` and `opening`, to name the games whose tags do not.
 *
 * @example
 * ```ts
 * import { readPgn, SAMPLES } from "@tabiya/chess";
 * import { gameFilter } from "@tabiya/chess/collection";
 * import assert from "node:assert/strict";
 *
 * const wanted = gameFilter({ player: "anderssen", since: "1852" });
 * for await (const record of readPgn(Object.values(SAMPLES).join("\n"))) {
 *   assert.equal(wanted(record), record.tags.Black === "Dufresne, Jean");
 * }
 * ```
 */
export function gameFilter(
  criteria: GameCriteria,
  openings?: Openings,
): (record: PgnRecord) => boolean {
  const filter = new Filter(criteria, openings);
  return (record) => {
    const questions = filter.questionsFor(record.tags);
    const found = questions && survey(spanOf(record), questions);
    return found !== undefined && !found.error && filter.accepts(record.tags, found);
  };
}
