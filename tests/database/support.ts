import { join } from "node:path";
import { GameDatabase } from "../../lib/host/mod.ts";
import { parsePgn, Position } from "../../mod.ts";
import type { MoveCount } from "../../lib/openings/mod.ts";

export const fixture = (name: string) => new URL(`../fixtures/database/${name}`, import.meta.url);
export const CLUB_GAMES = Deno.readTextFileSync(fixture("games.pgn"));

export const after = (moves = "") => moves ? parsePgn(moves).position : Position.initial();

/** A book's rows as `SAN games white draws black`. */
export function rowsOf(book: { moves(position: Position): MoveCount[] }, position: Position) {
  return book.moves(position).map(({ move, games, white, draws, black }) =>
    [position.formatMove(move), games, white, draws, black].join(" ")
  );
}

/** A database in a scratch folder, opened on the given bytes if there are any. */
export async function scratch(bytes?: Uint8Array) {
  const folder = Deno.makeTempDirSync();
  const path = join(folder, "games.sqlite");
  if (bytes) Deno.writeFileSync(path, bytes);
  const database = await GameDatabase.open(path);
  return {
    database,
    [Symbol.dispose]() {
      database.close();
      Deno.removeSync(folder, { recursive: true });
    },
  };
}

export function pgn(tags: object, moves: string) {
  const pairs = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${pairs.join("")}\n${moves}\n\n`;
}
