// `Game` joins a tree of moves (tree.ts), a current place in it (zipper.ts) and its tags (tags.ts).

import { ChessError, requireInteger } from "../core/error.ts";
import { printable } from "../core/text.ts";
import type { Color, Move, Result } from "../core/types.ts";
import { hideState, readState, showField } from "../core/value.ts";
import {
  type AutomaticDraws,
  type DrawClaim,
  drawClaim,
  forcedOutcome,
  type Outcome,
  outcomeToResult,
} from "../rules/endings.ts";
import { colorCode, COLORS } from "../rules/names.ts";
import { formatNumberedLine } from "../rules/notation.ts";
import { Position, positionPly } from "../rules/position.ts";
import { isDiagram } from "./chapter.ts";
import { type GameJson, isGameJson, tellingTags, treeFromJson, treeToJson } from "./data.ts";
import {
  gameTitle,
  mergeTags,
  NO_ENDING,
  parseResult,
  readOutcome,
  reasonToTags,
  START_TAGS,
  type Tags,
} from "./tags.ts";
import { EMPTY_ROOT, type GameNode, type GameRoot, lineToTree, mainlineFrom } from "./tree.ts";
import { type GameStep, visitToLine, walkAll, walkSteps } from "./walk.ts";
import {
  followPath,
  goToPly,
  type MoveNotes,
  playOrFollow,
  reorderBranch,
  setNotes,
  Zipper,
} from "./zipper.ts";

/** What stays the same as a game's current place moves. */
interface GameHeader {
  readonly start: Position;
  readonly tags: Tags;
  readonly draws: AutomaticDraws;
}

/** The root and the zipper are each derived from the other when first needed. */
interface GameState {
  readonly header: GameHeader;
  root: GameRoot | undefined;
  zipper: Zipper | undefined;
}

let makeGame: (state: GameState) => Game;

/**
 * A game: tags, a tree of moves, and a current place in that tree. It is a persistent value. Every
 * step and edit returns a new game that shares the rest, so undo is keeping the old one.
 * Games that are {@linkcode Game.equals | equal} are deep-equal too.
 *
 * @example
 * ```ts
 * import { Game } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const open = Game.start().graft(["e4", "e5", "Nf3"]);
 * const sicilian = open.goTo(1).play("c5").withNotes({ glyphs: ["!?"] }).promote();
 * assert.deepEqual(sicilian.mainline().map((node) => node.san), ["e4", "c5"]);
 * assert.equal(open.mainline().length, 3);
 * ```
 */
export class Game {
  /** The position before the first move. */
  readonly start: Position;

  static {
    makeGame = (state) => new Game(state);
  }

  private constructor(state: GameState) {
    this.start = state.header.start;
    hideState(this, state);
    showField(this, "content", readContent);
  }

  /** A game with no moves yet. */
  static start(position: Position = Position.initial(), draws: AutomaticDraws = {}): Game {
    return new Game({
      header: { start: position, tags: {}, draws },
      root: EMPTY_ROOT,
      zipper: undefined,
    });
  }

  /**
   * Makes a game again from its JSON, and checks its moves.
   *
   * @example
   * ```ts
   * import { Game } from "@tabiya/chess";
   * import assert from "node:assert/strict";
   *
   * const game = Game.start().graft(["e4", "e5"]).goTo(1).play("c5");
   * assert.deepEqual(Game.fromJSON(JSON.parse(JSON.stringify(game))), game);
   * ```
   *
   * @throws {ChessError} `invalid-data`, or why its start or a move is illegal
   */
  static fromJSON(json: GameJson): Game {
    if (!isGameJson(json)) throw new ChessError("invalid-data", "this is not the JSON of a game");
    const { tags, chess960 = false, draws = {}, path } = json;
    const start = Position.fromFen(json.start, { chess960 });
    const header = { start, tags: { ...tags }, draws: { ...draws } };
    return new Game({
      header,
      root: undefined,
      zipper: followPath(treeFromJson(start, json), path),
    });
  }

  // The whole game

  /** The tags, as read or set. */
  get tags(): Tags {
    return stateOf(this).header.tags;
  }

  /** The tree, as plain data. */
  get root(): GameRoot {
    return stateOf(this).root ??= goToPly(zipperOf(this), 0).node;
  }

  /** What the Result tag says or, without one, what the rules make of the main line. */
  get result(): Result {
    return parseResult(this.tags.Result ?? "") ?? outcomeToResult(goToEnd(this).outcome);
  }

  /** The moves of the main line. */
  mainline(): GameNode[] {
    return mainlineFrom(this.root);
  }

  /** Every line from the start to a last move, the main line first. */
  *lines(): Generator<GameNode[]> {
    for (const visit of walkAll(this.root)) {
      if (visit.parent && visit.node.children.length === 0) yield visitToLine(visit);
    }
  }

  /**
   * Every move with its positions, depth first, and a main continuation before its variations.
   *
   * @example
   * ```ts
   * import { parsePgn } from "@tabiya/chess";
   * import assert from "node:assert/strict";
   *
   * const game = parsePgn("1. e4 e5 (1... f5 2. Qh5+) 2. Nf3 *");
   * const check = [...game.walk()].find(({ after }) => after.isCheck());
   * assert.deepEqual([check?.san, check?.path], ["Qh5+", [0, 1, 0]]);
   * ```
   */
  walk(): Generator<GameStep> {
    return walkSteps(this.root, this.start);
  }

  /** One game for each line. Only the main line's keeps the tags that tell how the game ended. */
  *split(): Generator<Game> {
    if (this.root.children.length === 0) yield this;
    const sideline = { ...stateOf(this).header, tags: mergeTags(this.tags, NO_ENDING) };
    let header = stateOf(this).header;
    for (const line of this.lines()) {
      yield new Game({ header, root: lineToTree(this.root.comments, line), zipper: undefined });
      header = sideline;
    }
  }

  /** The game with these tags set, and those given as `undefined` removed. */
  withTags(changes: Tags): Game {
    const header = { ...stateOf(this).header, tags: mergeTags(this.tags, changes) };
    return new Game({ ...stateOf(this), header });
  }

  // The current place

  /** The current position. A game that was just read stands at the end of its main line. */
  get position(): Position {
    return zipperOf(this).position;
  }

  /** The move that led here, or `undefined` at the start. */
  get node(): GameNode | undefined {
    return zipperOf(this).move;
  }

  /** How many moves, of both sides, lead here from the start. */
  get ply(): number {
    return zipperOf(this).ply;
  }

  /** The way here: for each ply, which continuation was taken, 0 being the main one. */
  get path(): number[] {
    return zipperOf(this).ancestry().map((place) => place.index);
  }

  /**
   * The moves that lead here, with their positions.
   *
   * @example
   * ```ts
   * import { Game } from "@tabiya/chess";
   * import assert from "node:assert/strict";
   *
   * const game = Game.start().graft(["e4", "e5", "Nf3"]).goTo(2);
   * assert.deepEqual(game.history().map(({ san }) => san), ["e4", "e5"]);
   * assert.deepEqual(game.history()[1].after, game.position);
   * ```
   */
  history(): GameStep[] {
    return [...walkSteps(this.root, this.start, this.path)];
  }

  /** One move back, or `undefined` at the start. */
  back(): Game | undefined {
    const place = zipperOf(this).up();
    return place && standAt(this, place);
  }

  /** One move on, along the main continuation or a numbered variation, if there is one. */
  forward(variation = 0): Game | undefined {
    const place = zipperOf(this).down(variation);
    return place && standAt(this, place);
  }

  /**
   * Jumps to a {@linkcode path}, or to a ply of the current line: 0 is the start, and -1 its end.
   *
   * @throws {ChessError} `invalid-argument`, if there is no such place
   */
  goTo(target: number | readonly number[]): Game {
    if (typeof target !== "number") {
      return standAt(this, followPath(goToPly(zipperOf(this), 0), target));
    }
    const length = this.ply + mainlineFrom(zipperOf(this).node).length;
    requireInteger("the ply", target, -length - 1, length);
    return standAt(this, goToPly(zipperOf(this), target < 0 ? length + 1 + target : target));
  }

  // Editing, at the current place

  /**
   * Plays a move, or a null move for `null`. A move that is already there is followed; any other is
   * added, as a variation if the line already goes on.
   *
   * @throws {ChessError} why the move is illegal, or `game-over`
   */
  play(move: Move | string | null): Game {
    const { outcome } = this;
    if (outcome) throw gameOverError(outcome);
    const next = standAt(this, playOrFollow(zipperOf(this), move, "follow"));
    // Once play goes on from a recorded `*`, the rules give the result.
    const resumesRecord = this.tags.Result === "*" && isAtEnd(this);
    return resumesRecord ? next.withTags({ Result: undefined }) : next;
  }

  /**
   * Adds a line, sharing the moves that are already there, and goes to its end. This edits the
   * record, so unlike {@linkcode play} it may go past a resignation or an automatic draw.
   */
  graft(moves: Iterable<Move | string | null>): Game {
    return standAt(
      this,
      [...moves].reduce((place, move) => playOrFollow(place, move, "follow"), zipperOf(this)),
    );
  }

  /** Like {@linkcode graft}, but always a new branch, even if it repeats the main move. */
  addVariation(moves: Iterable<Move | string | null>): Game {
    return standAt(
      this,
      [...moves].reduce((place, move) => playOrFollow(place, move, "add"), zipperOf(this)),
    );
  }

  /** Moves the current variation up one rank among its siblings. */
  promote(): Game {
    return standAt(this, reorderBranch(zipperOf(this), (index) => Math.max(index - 1, 0)));
  }

  /** Makes the current line the main line. */
  promoteToMain(): Game {
    return standAt(this, reorderBranch(zipperOf(this), () => 0, true));
  }

  /** Moves the current line down one rank, at the nearest branch where it is not yet last. */
  demote(): Game {
    return standAt(
      this,
      reorderBranch(zipperOf(this), (index, siblings) => Math.min(index + 1, siblings - 1)),
    );
  }

  /**
   * Removes the current move and all that follows it, and steps back. At the start: every move. If
   * a mate or an automatic draw goes with them, so do the tags that record it.
   */
  delete(): Game {
    const zipper = zipperOf(this);
    const parent = zipper.up();
    const children = parent?.node.children.toSpliced(zipper.index, 1) ?? EMPTY_ROOT.children;
    const rest = standAt(this, (parent ?? zipper).edit({ children }));
    const cutsMainline = zipper.onMainline && (parent ?? zipper).node.children.length > 0;
    return cutsMainline && recordsForcedEnd(this) ? rest.withTags(NO_ENDING) : rest;
  }

  /** Replaces the current move's glyphs or comments; at the start, the game's opening comments. */
  withNotes(notes: MoveNotes): Game {
    return standAt(this, setNotes(zipperOf(this), notes));
  }

  // Endings

  /** How many times the current position has stood on the way here, this time included. */
  get repetitions(): number {
    return zipperOf(this).repetitions;
  }

  /** How the game is over at the current place: by the rules or, after its last move, by record. */
  get outcome(): Outcome | undefined {
    const forced = findForcedOutcome(this);
    const recorded = isAtEnd(this) ? readOutcome(this.tags) : undefined;
    return recorded && outcomeToResult(recorded) !== outcomeToResult(forced) ? recorded : forced;
  }

  /** The draw that may be claimed at the current place, if any. */
  get claimableDraw(): DrawClaim | undefined {
    return this.outcome ? undefined : drawClaim(this.position, this.repetitions);
  }

  /**
   * Ends the game, after its last move, by threefold repetition or the fifty-move rule.
   *
   * @throws {ChessError} `no-draw-to-claim` or `game-over`
   */
  claimDraw(): Game {
    const end = goToUnfinishedEnd(this);
    const reason = end.claimableDraw;
    if (reason) return declareOutcome(end, { winner: undefined, reason });
    throw new ChessError("no-draw-to-claim", "neither repetition nor fifty moves allows a draw");
  }

  /** Ends the game, after its last move, as a draw by agreement. */
  agreeDraw(): Game {
    return declareOutcome(goToUnfinishedEnd(this), { winner: undefined, reason: "agreement" });
  }

  /** Ends the game after its last move. As FIDE has it, it is drawn if the other side cannot mate. */
  resign(color: Color): Game {
    const end = goToUnfinishedEnd(this);
    const other = COLORS[colorCode(color) ^ 1];
    const winner = end.position.isInsufficientMaterial(other) ? undefined : other;
    return declareOutcome(end, { winner, reason: "resignation" });
  }

  // As a value

  /**
   * Whether the two have the same start, tags, moves, notes, result and current place. A tag that
   * holds only PGN's placeholder counts as absent, so a game equals itself written and read again.
   */
  equals(other: Game): boolean {
    return other instanceof Game &&
      JSON.stringify(readContent.call(this)) === JSON.stringify(readContent.call(other));
  }

  /** The main line and the result, such as `1. e4 e5 *`. `makePgn` writes the whole game. */
  toString(): string {
    const sans = this.mainline().map(({ san }) => san);
    return `${formatNumberedLine(positionPly(this.start), sans)} ${this.result}`.trimStart();
  }

  /** The whole game and its current place as plain data, which {@linkcode Game.fromJSON} reads. */
  toJSON(): GameJson {
    const { start, tags, root, path } = this;
    const off = Object.entries(stateOf(this).header.draws).filter(([, isOn]) => isOn === false)
      .sort();
    return {
      tags,
      start: start.toFen(),
      ...(start.chess960 && { chess960: true }),
      ...(off.length > 0 && { draws: Object.fromEntries(off) }),
      ...(root.comments.length > 0 && { comments: root.comments }),
      moves: treeToJson(root),
      path,
    };
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const title = printable(gameTitle(this.tags));
    return `Game(${title && `${title}: `}${this}, at ply ${this.ply}: ${this.position})`;
  }
}

/** Internal: makes a game from a finished tree, standing at the end of its main line. */
export function gameFromTree(start: Position, tags: Tags, root: GameRoot): Game {
  return makeGame({ header: { start, tags, draws: {} }, root, zipper: undefined });
}

const stateOf = (game: Game): GameState => readState(game);

function zipperOf(game: Game): Zipper {
  const state = stateOf(game);
  return state.zipper ??= goToPly(Zipper.root(state.root!, state.header.start), Infinity);
}

/** Gives the same game at another place, with the edits that the place holds. */
function standAt(game: Game, zipper: Zipper): Game {
  return makeGame({ header: stateOf(game).header, root: undefined, zipper });
}

function findForcedOutcome(game: Game): Outcome | undefined {
  return forcedOutcome(game.position, game.repetitions, stateOf(game).header.draws);
}

function isAtEnd(game: Game): boolean {
  const { onMainline, node } = zipperOf(game);
  return onMainline && node.children.length === 0;
}

function goToEnd(game: Game): Game {
  return isAtEnd(game) ? game : game.goTo(0).goTo(-1);
}

function goToUnfinishedEnd(game: Game): Game {
  const end = goToEnd(game);
  if (end.outcome) throw gameOverError(end.outcome);
  return end;
}

/** Whether the tags give a result that the last move brought about by itself. */
function recordsForcedEnd(game: Game): boolean {
  const recorded = readOutcome(game.tags);
  return recorded !== undefined &&
    outcomeToResult(recorded) === outcomeToResult(findForcedOutcome(goToEnd(game)));
}

/** Gives all that `equals` and deep equality compare. */
function readContent(this: Game): GameJson & { readonly result: Result } {
  return { ...this.toJSON(), tags: tellingTags(this.tags, isDiagram(this)), result: this.result };
}

/** Internal: gives a game that has no moves another start, and keeps its comments and other tags. */
export function withStart({ tags, root }: Game, start: Position): Game {
  const kept = Object.entries(tags).filter(([name]) => !START_TAGS.includes(name));
  return gameFromTree(start, Object.fromEntries(kept), root);
}

/** Internal: records an ending that the rules do not impose. */
export function declareOutcome(game: Game, outcome: Outcome): Game {
  return game.withTags({
    Result: outcomeToResult(outcome),
    ...reasonToTags(outcome.reason),
  });
}

function gameOverError(outcome: Outcome): ChessError {
  const cause = outcome.reason === "recorded" ? "" : `, by ${outcome.reason.replaceAll("-", " ")}`;
  return new ChessError("game-over", `the game is over: ${outcomeToResult(outcome)}${cause}`);
}
