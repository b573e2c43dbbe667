// Move generation: perft 6 from the start, on one thread. All three count leaves in bulk.

import { Chess } from "chessops/chess";
import { perft as chessopsPerft } from "chessops/debug";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { perft, Position } from "../mod.ts";
import { fastest, findProgram, printFigure, printRatio } from "./measure.ts";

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

export async function run(): Promise<void> {
  const ours = printRate(
    "Tabiya",
    await fastest(3, () => assert.equal(perft(Position.initial(), DEPTH), NODES)),
  );
  const stockfish = findProgram("stockfish");
  if (stockfish) {
    printRatio(
      "  against Stockfish",
      printRate("Stockfish", await timeStockfish(stockfish)) / ours,
      1.3,
    );
  }
  const chessops = await fastest(
    1,
    () => assert.equal(chessopsPerft(Chess.default(), DEPTH), NODES),
  );
  printRatio("  against chessops", printRate("chessops", chessops) / ours, 50);
}
