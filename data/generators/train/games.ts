// The public games that training draws on, and those that it leaves for measuring.

import { join } from "node:path";
import { readFile } from "../../../lib/host/mod.ts";
import { readEval } from "../../../lib/review/annotate/notes.ts";
import { seenBy } from "../../../lib/review/scoring.ts";
import { type Game, type PgnRecord, readPgn, type Score } from "../../../mod.ts";

/** So many games at the end of the amateurs' file are never trained on. */
const KEPT_OUT = 5000;

function loadRecords(data: string, name: string): Promise<PgnRecord[]> {
  return Array.fromAsync(readPgn(readFile(join(data, "games", name))));
}

export function loadMasterGames(data: string): Promise<PgnRecord[]> {
  return loadRecords(data, "masters.pgn.zst");
}

export async function loadAmateurGames(
  data: string,
): Promise<{ training: PgnRecord[]; keptOut: PgnRecord[] }> {
  const records = await loadRecords(data, "lichess-rapid.pgn.zst");
  return { training: records.slice(0, -KEPT_OUT), keptOut: records.slice(-KEPT_OUT) };
}

/** Yields each place of a game that Lichess has scored, with the score for the side to move. */
export function* scoredPlaces(record: PgnRecord): Generator<{ game: Game; score: Score }> {
  for (let game = record.read().game; game.node; game = game.back()!) {
    const score = readEval(game.node);
    if (score) yield { game, score: seenBy(game.position.turn, score) };
  }
}
