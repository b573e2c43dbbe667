// A game as flat, plain data, for JSON and for comparing. The moves are a list in PGN's order,
// because whatever reads nested data recurses, and a long game would overflow its stack.

import { ChessError } from "../core/error.ts";
import type { AutomaticDraws } from "../rules/endings.ts";
import { NULL_MOVE_SAN } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import { parseResult, parseVariant, SEVEN_TAG_ROSTER, type Tags } from "./tags.ts";
import { EMPTY_ROOT, type GameNode, type GameRoot, inTextOrder } from "./tree.ts";
import { goToPly, type MoveNotes, playOrFollow, setNotes, Zipper } from "./zipper.ts";

/** A game in JSON. What is empty or usual is left out. */
export interface GameJson {
  /** The tags, as read or set. */
  readonly tags: Tags;
  /** The FEN of the start. */
  readonly start: string;
  /** Whether it is a game of Chess960. */
  readonly chess960?: boolean;
  /** The automatic draws that are switched off. */
  readonly draws?: AutomaticDraws;
  /** The comments that open the game. */
  readonly comments?: readonly string[];
  /** The moves in SAN, with `"("` and `")"` around each variation. A move with notes is an object. */
  readonly moves: readonly (string | MoveNotes & { readonly san: string })[];
  /** The way to the current place. */
  readonly path: readonly number[];
}

type JsonMoves = GameJson["moves"];

/** A line break in a tag would let it pass for more PGN. */
function isTag([name, value]: [string, unknown]): boolean {
  return typeof value === "string" && !/[\r\n]/.test(name + value);
}

/** Checks the outline. The start, the moves and the path are checked as they are used. */
export function isGameJson(json: Partial<GameJson> | undefined): boolean {
  const { tags, start, moves, path } = json ?? {};
  return typeof start === "string" && Array.isArray(path) &&
    Array.isArray(moves) && moves.every((item) => typeof (item?.san ?? item) === "string") &&
    !!tags && Object.entries(tags).every(isTag);
}

function nodeToJson({ san, glyphs, commentsBefore, comments }: GameNode): JsonMoves[number] {
  const notes = Object.entries({ glyphs, commentsBefore, comments })
    .filter(([, list]) => list.length > 0);
  return notes.length === 0 ? san : { san, ...Object.fromEntries(notes) };
}

export function treeToJson(root: GameRoot): JsonMoves {
  return Array.from(
    inTextOrder(root),
    (step) => step === "open" ? "(" : step === "close" ? ")" : nodeToJson(step.node),
  );
}

/** Plays and checks the moves, and returns the root of their tree. */
export function treeFromJson(start: Position, { moves, comments }: GameJson): Zipper {
  let place = setNotes(Zipper.root(EMPTY_ROOT, start), { comments });
  /** The ply from which each open variation branches. */
  const forks: number[] = [];
  for (const item of moves) {
    if (item === "(" && place.ply > 0) {
      place = place.up()!;
      forks.push(place.ply);
    } else if (item === ")" && forks.length > 0) place = goToPly(place, forks.pop()!).down(0)!;
    else {
      const san = typeof item === "string" ? item : item.san;
      place = playOrFollow(place, san === NULL_MOVE_SAN ? null : san, "add");
      if (typeof item !== "string") place = setNotes(place, item);
    }
  }
  if (forks.length > 0) throw new ChessError("invalid-data", "a variation is not closed");
  return goToPly(place, 0);
}

/**
 * Sorts the tags, and leaves out those that writing a game as PGN may add: placeholders, and what
 * follows from its start and its result.
 */
export function tellingTags(tags: Tags, isDiagram: boolean): Tags {
  const follows = (name: string, value = ""): boolean =>
    name === "SetUp" || (name === "FEN" && !isDiagram) ||
    (name === "Variant" && parseVariant(value) !== undefined) ||
    (name === "Result" && parseResult(value) !== undefined) || value === SEVEN_TAG_ROSTER[name];
  const kept = Object.entries(tags).filter(([name, value]) => !follows(name, value));
  return Object.fromEntries(kept.sort(([a], [b]) => a < b ? -1 : 1));
}
