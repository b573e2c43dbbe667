// The rules, on one thread: perft 6 from the start, where all three count leaves in bulk, and
// reading the FENs of Lichess's puzzles and of the Chess960 perft suite.

import { Chess } from "chessops/chess";
import { perft as chessopsPerft } from "chessops/debug";
import { parseFen } from "chessops/fen";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { perft, Position } from "../mod.ts";
import {
  type Context,
  fastest,
  findProgram,
  leastInTurns,
  printFigure,
  printRatio,
} from "./measure.ts";

const DEPTH = 6;
const NODES = 119_060_324;

/** Times only the count, and not the engine's start-up. */
async function timeStockfish(path: string): Promise<number> {
  const engine = spawn(path, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  async function ask(command: string, answer: string): Promise<string> {
    engine.stdin.write(`${command}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith(answer)) return line.value;
    }
    throw new Error(`Stockfish ended without "${answer}"`);
  }
  await ask("isready", "readyok");
  const seconds = await fastest(3, async () => {
    assert.equal(await ask(`go perft ${DEPTH}`, "Nodes searched"), `Nodes searched: ${NODES}`);
  });
  engine.stdin.end("quit\n");
  return seconds;
}

function printRate(name: string, seconds: number): number {
  printFigure(name, `${(NODES / seconds / 1e6).toFixed(1)} million nodes a second`);
  return seconds;
}

async function comparePerft(): Promise<void> {
  const ours = printRate(
    "Tabiya",
    await fastest(3, () => assert.equal(perft(Position.initial(), DEPTH), NODES)),
  );
  const stockfish = findProgram("stockfish");
  if (stockfish) {
    printRatio(
      "  against Stockfish",
      printRate("Stockfish", await timeStockfish(stockfish)) / ours,
      2.3,
    );
  }
  const chessops = await fastest(
    1,
    () => assert.equal(chessopsPerft(Chess.default(), DEPTH), NODES),
  );
  printRatio("  against chessops", printRate("chessops", chessops) / ours, 50);
}

async function readFens(data: string): Promise<string[]> {
  const readLines = async (name: string) =>
    (await Deno.readTextFile(join(data, name))).trim().split("\n");
  return [
    ...(await readLines("epd/lichess-puzzles.csv")).slice(1).map((row) => row.split(",")[1]),
    ...(await readLines("perft/ethereal-fischer.epd")).map((line) => line.split(" ;")[0]),
  ];
}

/** Each reader gives a position that it has found legal, and the positions are kept. */
async function compareFenReading(fens: readonly string[]): Promise<void> {
  const readers = [
    (fen: string) => Position.fromFen(fen),
    (fen: string) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap(),
  ];
  const [ours, theirs] = await leastInTurns(
    20,
    readers,
    (read) => fastest(1, () => fens.map((fen) => read(fen))),
  );
  const rate = (seconds: number) => `${Math.round(fens.length / seconds)} FENs a second`;
  printFigure("Position.fromFen", rate(ours));
  printFigure("chessops, parseFen and fromSetup", rate(theirs));
  printRatio("  against chessops", theirs / ours, 2);
}

export async function run({ data }: Context): Promise<void> {
  await comparePerft();
  if (data) await compareFenReading(await readFens(data));
  else console.log("  skipped: reading FENs needs the folder of public data");
}
