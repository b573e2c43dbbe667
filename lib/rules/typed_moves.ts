// Moves as someone types them at a prompt.

import type { Move } from "../core/types.ts";
import type { Position } from "./position.ts";

const MOVE_NUMBER = /(?<!\S)\d+[.…]+/g;

/**
 * Reads one move or several, with or without their numbers.
 *
 * @throws {ChessError} with the reason, for the first move that is illegal
 */
export function parseTypedMoves(start: Position, text: string): Move[] {
  let position = start;
  return (text.replace(MOVE_NUMBER, "").match(/\S+/g) ?? []).map((word) => {
    const move = position.parseMove(word);
    position = position.play(move);
    return move;
  });
}

const simplifyMoveText = (text: string): string =>
  text.toLowerCase().replace(/[x=+#-]/g, "").replaceAll("0", "o");

/** The SAN of the legal moves that a text may be the start of, those in its own case first. */
export function completeTypedMove(position: Position, text: string): string[] {
  const start = simplifyMoveText(text.trim());
  if (start === "") return [];
  const spellings = position.moves().map((move) => (
    { san: position.formatMove(move), uci: position.formatMove(move, "uci") }
  ));
  const bySan = spellings.filter(({ san }) => simplifyMoveText(san).startsWith(start));
  const fitting = bySan.length > 0 ? bySan : spellings.filter(({ uci }) => uci.startsWith(start));
  const sameCase = (san: string): number => Number(san[0] === text.trim()[0]);
  return fitting.map(({ san }) => san).sort().sort((a, b) => sameCase(b) - sameCase(a));
}
