// Leaves the copies out of a job's games, once their notes are folded into the originals.

import { Buffer } from "node:buffer";
import {
  type BatchReport,
  type OutputPart,
  type PgnJob,
  preparePgnJob,
} from "../collection/batch.ts";
import { type GameText, gameTextToSpan } from "../collection/indexing.ts";
import { foldCopies, groupCopies } from "../collection/unique.ts";
import { concat } from "../core/bytes.ts";
import { ChessError } from "../core/error.ts";
import { GameSpool } from "../host/sqlite/spool.ts";
import { packBatch } from "../pgn/read/span.ts";

/** Output is passed on in pieces of about this size. */
const PART_BYTES = 1 << 18;

/** Most copies have the original's very text, and need not be parsed. */
function haveOneText(games: Iterable<GameText>): boolean {
  let first: Uint8Array | undefined;
  return Iterator.from(games).every(({ pgn }) => Buffer.compare(first ??= pgn, pgn) === 0);
}

async function foldSpool(spool: GameSpool, { output, openingLists }: PgnJob): Promise<void> {
  const convert = await preparePgnJob({ output, openingLists });
  for (const ids of spool.listSharedLines()) {
    const isOneText = haveOneText(spool.readGames(ids));
    for (const group of isOneText ? [ids] : groupCopies(spool.readGames(ids))) {
      for (const id of group.slice(1)) spool.drop(id);
      const folded = !isOneText && group.length > 1 && foldCopies(spool.readGames(group));
      if (!folded) continue;
      const report = convert(packBatch([gameTextToSpan(folded)]));
      if (report.kept === 0) throw new ChessError("limit-exceeded", report.faults.at(-1)!.message);
      spool.setOutput(group[0], report.output);
    }
  }
}

function* joinOutputs(outputs: Iterable<Uint8Array>): Generator<OutputPart> {
  const texts: Uint8Array[] = [];
  const takePart = (): OutputPart => ({
    read: 0,
    kept: texts.length,
    output: concat(texts.splice(0)),
  });
  let size = 0;
  for (const text of outputs) {
    texts.push(text);
    if ((size += text.length) < PART_BYTES) continue;
    yield takePart();
    size = 0;
  }
  yield takePart();
}

/** Reads all the reports of a job that asks for candidates, and then yields the games to keep. */
export async function* keepOriginals(
  reports: AsyncIterable<BatchReport>,
  job: PgnJob,
): AsyncGenerator<OutputPart> {
  using spool = new GameSpool();
  try {
    for await (const { read, output, candidates } of reports) {
      let at = 0;
      for (const game of candidates) spool.add(game, output.subarray(at, at += game.outputSize));
      yield { read, kept: 0, output: new Uint8Array() };
    }
    await foldSpool(spool, job);
    yield* joinOutputs(spool.listOutputs());
  } catch (error) {
    throw GameSpool.explain(error);
  }
}
