// The motifs that we name, against the themes that Lichess gives its puzzles.

import { join } from "node:path";
import { findTactics } from "../lib/review/tactics/find.ts";
import { replayLine } from "../lib/review/tactics/plies.ts";
import type { Motif } from "../lib/review/types.ts";
import { Position } from "../mod.ts";
import { type Context, printFigure } from "./measure.ts";

const TARGET = 0.85;

/** Lichess files a discovered check under either name. */
const THEMES: Readonly<Partial<Record<Motif, readonly string[]>>> = {
  "mate": ["mate"],
  "back-rank-mate": ["backRankMate"],
  "hanging-piece": ["hangingPiece"],
  "fork": ["fork"],
  "pin": ["pin"],
  "skewer": ["skewer"],
  "discovered-attack": ["discoveredAttack", "discoveredCheck"],
  "promotion": ["promotion"],
  "trapped-piece": ["trappedPiece"],
  "removed-defender": ["capturingDefender"],
  "deflection": ["deflection"],
};

interface Puzzle {
  readonly themes: readonly string[];
  readonly found: readonly string[];
}

/**
 * A puzzle's first move is the blunder, and the rest is its refutation. Lichess does not tag a
 * defender that is taken with check, so those cannot be judged here.
 */
function examine(row: string): Puzzle {
  const [, fen, line, , , , , themes] = row.split(",");
  const start = Position.fromFen(fen);
  let position = start;
  const moves = line.split(" ").map((text) => {
    const move = position.parseMove(text);
    position = position.play(move);
    return move;
  });
  const [blunder, ...solution] = replayLine(start, moves);
  const { motifs, tactics } = findTactics(solution, blunder);
  const isUnthemed = (motif: Motif): boolean =>
    motif === "removed-defender" &&
    tactics.some((tactic) => tactic.motif === motif && solution[tactic.index].check);
  return { themes: themes.split(" "), found: motifs.filter((motif) => !isUnthemed(motif)) };
}

function printTable(title: string, puzzles: readonly Puzzle[]): void {
  printFigure(`${title}, ${puzzles.length} puzzles`, "named  tagged  precision  recall");
  for (const [motif, themes] of Object.entries(THEMES)) {
    const named = puzzles.filter(({ found }) => found.includes(motif));
    const isTagged = (puzzle: Puzzle): boolean => themes.some((one) => puzzle.themes.includes(one));
    const tagged = puzzles.filter(isTagged).length;
    const agreed = named.filter(isTagged).length;
    const precision = agreed / named.length;
    printFigure(
      `  ${motif}`,
      String(named.length).padStart(5) + String(tagged).padStart(8) +
        precision.toFixed(3).padStart(11) + (agreed / tagged).toFixed(3).padStart(8) +
        `  (target ${TARGET}: ${precision >= TARGET ? "met" : "MISSED"})`,
    );
  }
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const text = await Deno.readTextFile(join(data, "epd", "lichess-puzzles.csv"));
  const puzzles = text.trim().split("\n").slice(1).map(examine);
  // The detectors were developed on the first, third, fifth... puzzle. Keep to those when changing them.
  printTable("held out", puzzles.filter((_, index) => index % 2 === 1));
  printTable("developed on", puzzles.filter((_, index) => index % 2 === 0));
  printFigure("other motifs", "not measured here: Lichess has no such themes");
}
