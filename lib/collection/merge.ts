// Merges many games or chapters into one tree. The games are first merged by their starting
// position; then a tree whose start stands in another tree is grafted on there.

import { ChessError, requireInteger } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import { isSubset } from "../core/iterables.ts";
import { type Game, gameFromTree } from "../game/game.ts";
import { type Layout, readCommentSlot } from "../game/layout.ts";
import { ENDING_TAGS, gameTitle, knownValue, START_TAGS, type Tags } from "../game/tags.ts";
import {
  addToList,
  EMPTY_LIST,
  type GameNode,
  type GameRoot,
  leafNode,
  type Mutable,
  playNode,
} from "../game/tree.ts";
import { walk } from "../game/walk.ts";
import { MAX_GAME_MOVES } from "../pgn/read/faults.ts";
import { Position, positionPly } from "../rules/position.ts";

/** How to merge. */
export interface MergeGamesOptions {
  /** Takes only this many plies of each game. */
  readonly depth?: number;
}

/** A longer list gets an index, because the first moves gather a comment from every game. */
const MAX_LINEAR_SEARCH = 32;
const listIndexes = new WeakMap<readonly unknown[], Set<unknown>>();

/** Programs wrap one comment in different places. */
function ignoreWrapping<T>(item: T): T | string {
  return typeof item === "string" && item.includes("\n") ? item.replace(/\s+/g, " ") : item;
}

/** Adds to a mutable node's list the items that it lacks. */
function union<T>(own: readonly T[], more: readonly T[]): readonly T[] {
  for (const item of more) {
    if (own.length > MAX_LINEAR_SEARCH && !listIndexes.has(own)) {
      listIndexes.set(own, new Set(own.map(ignoreWrapping)));
    }
    const [index, key] = [listIndexes.get(own), ignoreWrapping(item)];
    if (index ? index.has(key) : own.some((other) => ignoreWrapping(other) === key)) continue;
    index?.add(key);
    own = addToList(own, item);
  }
  return own;
}

const COMMAND = /\[%[^[\]]*\]/g;

/** Returns undefined unless a comment has commands, and nothing else. */
function readBareCommands(comment: string): Set<string> | undefined {
  const commands = comment.replace(COMMAND, "").trim() === "" && comment.match(COMMAND);
  return commands ? new Set(commands.map(ignoreWrapping)) : undefined;
}

/** The merge of all games from one start. */
class MergedTree {
  readonly start: Position;
  readonly root: Mutable<GameRoot> = { comments: EMPTY_LIST, children: EMPTY_LIST };
  tags: Tags;
  /** How many moves, glyphs and comments it has been given. */
  additions = 0;
  #size = 0;
  /** Only copies of one game agree on what a comment stands after. */
  readonly #keepsLayout: boolean;

  constructor({ start, tags }: Game, keepsLayout = false) {
    this.#keepsLayout = keepsLayout;
    this.start = start;
    // An ending belongs to one game, even when all the games agree on it.
    this.tags = Object.fromEntries(
      Object.entries(tags).filter(([name]) => !ENDING_TAGS.includes(name)),
    );
  }

  /** Keeps only the tags that this game has too. */
  keepSharedTags(tags: Tags): void {
    const shared = ([name, value]: [string, unknown]) =>
      tags[name] === value || START_TAGS.includes(name);
    this.tags = Object.fromEntries(Object.entries(this.tags).filter(shared));
  }

  /** Copies moves and notes under `target`, and returns where their main line ends. */
  graft(target: Mutable<GameRoot>, source: GameRoot, plies: number): Mutable<GameRoot> {
    this.#addComments(target, source);
    const copies = walk(
      source,
      target,
      (node, parent) => parent.ply < plies ? this.#mergeChild(parent.context, node) : undefined,
    );
    let end = target;
    // The walk takes the main line first, and has left it once it meets a variation.
    let isMainline = true;
    for (const { index, context } of copies) {
      isMainline &&= index === 0;
      if (isMainline) end = context;
    }
    return end;
  }

  #mergeChild(parent: Mutable<GameRoot>, source: GameNode): Mutable<GameNode> {
    let node: Mutable<GameNode> | undefined = parent.children.find(({ san }) => san === source.san);
    if (!node) {
      if (++this.#size > MAX_GAME_MOVES) {
        const limit = withCommas(MAX_GAME_MOVES);
        const message = `the merged game would have over ${limit} moves; take fewer plies of each`;
        throw new ChessError("limit-exceeded", message);
      }
      this.additions++;
      parent.children = addToList(parent.children, node = leafNode(source.move, source.san));
    }
    node.glyphs = this.#addNotes(node.glyphs, source.glyphs);
    node.commentsBefore = this.#addNotes(node.commentsBefore, source.commentsBefore);
    this.#addComments(node, source);
    return node;
  }

  #addComments(target: Mutable<GameRoot>, source: GameRoot): void {
    source.comments.forEach((text, index) => {
      if (this.#keepsLayout && this.#mergeCommands(target, text)) return;
      const { length } = target.comments;
      target.comments = this.#addNotes(target.comments, [text]);
      if (!this.#keepsLayout || target.comments.length === length) return;
      const [slot, slots = EMPTY_LIST] = [
        readCommentSlot(source, index),
        target.layout?.commentSlots,
      ];
      if (slot === 0 && slots.length === 0) return;
      target.layout = { ...target.layout, commentSlots: addToList(slots, slot) };
    });
    for (const escape of source.layout?.escapes ?? EMPTY_LIST) {
      const { escapes = EMPTY_LIST } = target.layout ?? {};
      if (escapes.some(({ text }) => text === escape.text)) continue;
      this.additions++;
      target.layout = { ...target.layout, escapes: addToList(escapes, escape) };
    }
  }

  /**
   * A site exports a game's clocks with its scores or without, in one comment. Returns whether the
   * comment was one of two such, of which only the fuller is kept.
   */
  #mergeCommands(target: Mutable<GameRoot>, text: string): boolean {
    const { comments } = target;
    const commands = comments.length > 0 && comments.length <= MAX_LINEAR_SEARCH &&
      readBareCommands(text);
    if (!commands) return false;
    const own = comments.map(readBareCommands);
    if (own.some((others) => others && isSubset(commands, others))) return true;
    const index = own.findIndex((others) => others && isSubset(others, commands));
    if (index < 0) return false;
    target.comments = comments.with(index, text);
    this.additions++;
    return true;
  }

  #addNotes<T>(own: readonly T[], more: readonly T[]): readonly T[] {
    const { length } = own;
    const all = union(own, more);
    this.additions += all.length - length;
    return all;
  }
}

/** A node of a merged tree, onto which a tree that starts from its position can be grafted. */
interface GraftPoint {
  readonly tree: MergedTree;
  readonly node: GameRoot;
}

/** Where each position first stands in the merged trees. */
class PositionIndex {
  readonly #byKey = new Map<string, GraftPoint>();

  find(position: Position): GraftPoint | undefined {
    return this.#byKey.get(positionKey(position));
  }

  add({ tree, node: root }: GraftPoint, start: Position): void {
    const visits = walk(
      root,
      start,
      (node, parent) => playNode(parent.context, node),
    );
    // Of two nodes with one position, the nearer to the root counts.
    for (const { node, context } of [...visits].sort((a, b) => a.ply - b.ply)) {
      if (!this.find(context)) this.#byKey.set(positionKey(context), { tree, node });
    }
  }
}

function positionKey({ key, chess960 }: Position): string {
  return chess960 ? `${key} 960` : key;
}

/** Says who played a game and how it ended, which the merged tags no longer can. */
function citeGame({ tags, result }: Game): string {
  const year = /\b\d{4}/.exec(tags.Date ?? "")?.[0];
  const title = gameTitle(tags);
  return title && [title, year, result !== "*" && result].filter(Boolean).join(", ");
}

/**
 * Merges games into one tree that holds every line, glyph and comment of each; the first game's
 * main line is the main one, and each game's title stands after its last move. A game from a set-up
 * position joins where that position stands. If it stands nowhere, it starts a further tree.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { mergeGames } from "@tabiya/chess/collection";
 * import assert from "node:assert/strict";
 *
 * const [merged] = await mergeGames([parsePgn("1. e4 e5"), parsePgn("1. e4 c5")]);
 * assert.deepEqual(merged.root.children[0].children.map((node) => node.san), ["e5", "c5"]);
 * ```
 */
export async function mergeGames(
  games: Iterable<Game> | AsyncIterable<Game>,
  { depth = Infinity }: MergeGamesOptions = {},
): Promise<Game[]> {
  if (depth !== Infinity) requireInteger("depth", depth, 1, Infinity);
  const byStart = new Map<string, MergedTree>();
  for await (const game of games) {
    const tree = byStart.get(positionKey(game.start)) ?? new MergedTree(game);
    byStart.set(positionKey(game.start), tree);
    tree.keepSharedTags(game.tags);
    const end = tree.graft(tree.root, game.root, depth);
    const citation = game.mainline().length <= depth && citeGame(game);
    if (citation) end.comments = union(end.comments, [citation]);
  }
  const trees = [...byStart.values()];
  return (trees.length > 1 ? joinTrees(trees) : trees)
    .map(({ start, tags, root }) => gameFromTree(start, { ...tags, Result: "*" }, root));
}

/** Returns the tags of a copy that a game lacks, or has only a placeholder for. */
export function pickNewTags(own: Tags, copy: Tags): Tags {
  const isNew = ([name, value]: [string, string | undefined]): boolean =>
    !Object.hasOwn(own, name) || (!knownValue(own[name]) && !!knownValue(value));
  return Object.fromEntries(Object.entries(copy).filter(isNew));
}

/** Adds to a game the variations, glyphs, comments and tags of any number of its copies. */
export class NoteMerger {
  readonly #tree: MergedTree;
  readonly #tags: Record<string, string | undefined>;
  readonly #layout: Layout | undefined;
  /** The annotators of the copies whose notes were taken. */
  readonly #annotators = new Set<string | undefined>();

  constructor(game: Game) {
    this.#tree = new MergedTree(game, true);
    this.#layout = game.root.layout;
    this.#tree.graft(this.#tree.root, game.root, Infinity);
    this.#tags = { ...game.tags };
  }

  get tags(): Tags {
    return this.#tags;
  }

  /** Returns whether the copy had anything new. The work depends only on the copy's size. */
  add(copy: Game): boolean {
    const before = this.#tree.additions;
    this.#tree.graft(this.#tree.root, copy.root, Infinity);
    const hasNewNotes = this.#tree.additions > before;
    if (hasNewNotes) {
      for (const [name, value] of copy.root.layout?.repeatedTags ?? []) {
        if (name === "Annotator") this.#annotators.add(value);
      }
      this.#annotators.add(copy.tags.Annotator);
    }
    const newTags = pickNewTags(this.#tags, copy.tags);
    Object.assign(this.#tags, newTags);
    return hasNewNotes || Object.keys(newTags).length > 0;
  }

  /** The game shares the merger's tree, so no copy may be added afterwards. */
  toGame(): Game {
    const { start, root } = this.#tree;
    const { oddResult, repeatedTags: own = [] } = this.#layout ?? {};
    const named = new Set([this.#tags.Annotator, ...own.map(([, value]) => value)]);
    const others = [...this.#annotators].filter((name) => !named.has(name) && knownValue(name));
    const repeatedTags = [...own, ...others.map((name) => ["Annotator", name!] as const)];
    if (oddResult || repeatedTags.length > 0) {
      root.layout = { ...root.layout, oddResult, repeatedTags };
    }
    return gameFromTree(start, this.#tags, root);
  }
}

/** Grafts each tree onto an earlier one that holds its start, and returns those that are left. */
function joinTrees(trees: readonly MergedTree[]): MergedTree[] {
  const positions = new PositionIndex();
  return trees.toSorted((a, b) => startOrder(a.start) - startOrder(b.start)).filter((tree) => {
    const host = positions.find(tree.start);
    host?.tree.graft(host.node, tree.root, Infinity);
    host?.tree.keepSharedTags(tree.tags);
    positions.add(host ?? { tree, node: tree.root }, tree.start);
    return !host;
  });
}

/** Board editors number every position 1, so the standard start is put first whatever they say. */
function startOrder(start: Position): number {
  return start.key === Position.initial().key ? -1 : positionPly(start);
}
