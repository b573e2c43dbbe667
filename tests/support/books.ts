import { Buffer } from "node:buffer";
import { Position } from "../../mod.ts";
import { type Book, PolyglotBook } from "../../lib/openings/mod.ts";

export function after(moves: string, start = Position.initial()): Position {
  return moves.split(" ").filter(Boolean).reduce((position, move) => position.play(move), start);
}

/** A book's moves in its order, as `e4:3 d4:1`. */
export function movesOf(book: Book, at: string | Position = ""): string {
  const position = typeof at === "string" ? after(at) : at;
  return book.moves(position).map(({ move, weight }) => `${position.formatMove(move)}:${weight}`)
    .join(" ");
}

export const bytesOf = (book: PolyglotBook): Uint8Array => Buffer.concat([...book.bytes()]);

/** A book file as the format's description has it, from `[position, "e2e4", weight, learn]`. */
export function rawBook(
  entries: readonly (readonly [Position | bigint, string, number, number?])[],
): Uint8Array {
  const square = (name: string) => 8 * (Number(name[1]) - 1) + "abcdefgh".indexOf(name[0]);
  return Buffer.concat(
    entries.map(([at, uci, weight, learn = 0]) => {
      const entry = Buffer.alloc(16);
      entry.writeBigUInt64BE(typeof at === "bigint" ? at : BigInt(`0x${PolyglotBook.key(at)}`));
      const promotion = " nbrq".indexOf(uci[4] ?? " ");
      entry.writeUInt16BE((promotion << 12) | (square(uci) << 6) | square(uci.slice(2)), 8);
      entry.writeUInt16BE(weight, 10);
      entry.writeUInt32BE(learn, 12);
      return entry;
    }).sort((a, b) => a.compare(b, 0, 8, 0, 8)),
  );
}
