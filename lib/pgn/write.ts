// The PGN standard's export form.

import type { Result } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { ROSTER } from "../game/tags.ts";
import type { GameNode, GameRoot } from "../game/tree.ts";
import { moveNumber } from "../rules/notation.ts";
import { plyOf, Position } from "../rules/position.ts";
import { isBlankFen, variantOf } from "./start.ts";
import { makeTagPair } from "./tag_pairs.ts";
import { Wrapper } from "./wrap.ts";

/** The Seven Tag Roster in its order, then the other tags in ASCII order. */
export function exportOrder(names: readonly string[]): string[] {
  return [...Object.keys(ROSTER), ...names.filter((name) => !Object.hasOwn(ROSTER, name)).sort()];
}

function makeTags({ start, tags }: Game, result: Result): string {
  const all: Record<string, string | undefined> = { ...ROSTER, ...tags, Result: result };
  const initial = Position.initial();
  if (start !== initial && (tags.FEN || start.chess960 || start.toFen() !== initial.toFen())) {
    all.FEN = start.toFen();
    all.SetUp = "1";
  } else if (isBlankFen(tags.FEN)) {
    delete all.FEN;
    if (all.SetUp !== "0") delete all.SetUp;
  }
  if (start.chess960 && variantOf(tags.Variant) !== "chess960") all.Variant = "Chess960";
  return exportOrder(Object.keys(all)).map((name) => `${makeTagPair(name, all[name]!)}\n`).join("");
}

/** What is left to write: the continuations of a node, a variation, or a closing parenthesis. */
type Step =
  | { readonly after: GameRoot; readonly ply: number }
  | { readonly variation: GameNode; readonly ply: number }
  | "close";

function makeMovetext(game: Game, result: Result): string {
  const out = new Wrapper();
  /** Black's move repeats its number unless it directly follows White's. */
  let interrupted = true;

  function writeMove(node: GameNode, ply: number, opensVariation: boolean): void {
    // Only after the number is a comment known to belong to the next move, and not to the last.
    if (opensVariation) node.commentsBefore.forEach((text) => out.comment(text));
    if (ply % 2 === 0 || interrupted || node.commentsBefore.length > 0) out.word(moveNumber(ply));
    if (!opensVariation) node.commentsBefore.forEach((text) => out.comment(text));
    out.word(node.san);
    for (const glyph of node.glyphs) out.word(`$${glyph}`);
    for (const text of node.comments) out.comment(text);
    interrupted = node.comments.length > 0;
  }

  for (const text of game.root.comments) out.comment(text);
  const steps: Step[] = [{ after: game.root, ply: plyOf(game.start) }];
  for (let step = steps.pop(); step; step = steps.pop()) {
    if (step === "close") {
      out.close();
      interrupted = true;
    } else if ("variation" in step) {
      out.open();
      interrupted = true;
      writeMove(step.variation, step.ply, true);
      steps.push("close", { after: step.variation, ply: step.ply + 1 });
    } else if (step.after.children.length > 0) {
      const { after: { children }, ply } = step;
      writeMove(children[0], ply, false);
      steps.push({ after: children[0], ply: ply + 1 });
      for (let index = children.length - 1; index > 0; index--) {
        steps.push({ variation: children[index], ply });
      }
    }
  }
  out.word(result);
  return out.finish();
}

/**
 * Writes a game in the standard's export form, ending in a blank line so that games can be joined.
 * Reading it back gives the same tree.
 *
 * @example
 * ```ts
 * import { makePgn, parsePgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert(makePgn(parsePgn("1.f3 e5 2.g4?? qh4")).endsWith("1. f3 e5 2. g4 $4 Qh4# 0-1\n\n"));
 * ```
 */
export function makePgn(game: Game): string {
  const { result } = game;
  return `${makeTags(game, result)}\n${makeMovetext(game, result)}\n`;
}
