// How soon the workshop shows the next gap after a choice, in a large repertoire and on a real
// pseudo-terminal.

import assert from "node:assert/strict";
import { join } from "node:path";
import { Rng } from "../lib/core/rng.ts";
import { MoveStatistics } from "../lib/openings/statistics.ts";
import { Game, makePgn } from "../mod.ts";
import { findProgram, printFigure, printLimit } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";
import { PseudoTerminal } from "./terminal.ts";

const [POSITIONS, PLIES, CHOICES] = [5000, 21, 20];
/** The opponent has so many replies in a position, which leaves the others as gaps. */
const REPLIES = 3;
/** A quick player looks at the candidates for about so long. */
const THINKING_MS = 400;
const PATIENCE_MS = 60_000;

/** It is one chapter, so that every save writes all of it. */
async function makeRepertoire(): Promise<string> {
  const [masters, rng, seen] = [await MoveStatistics.masters(), new Rng(1), new Set<string>()];
  let game = Game.start().withTags({ Orientation: "white" });
  while (seen.size < POSITIONS) {
    for (game = game.goTo(0); game.ply < PLIES && !game.outcome; seen.add(game.position.key)) {
      const { position } = game;
      const played = masters.moves(position).map(({ move }) => move);
      const moves = played.length > 0 ? played : position.moves();
      const rank = position.turn === "white" ? 0 : rng.below(Math.min(REPLIES, moves.length));
      game = game.graft([moves[rank]]);
    }
  }
  return makePgn(game);
}

async function timeChoices(terminal: PseudoTerminal): Promise<number[]> {
  const text = (): string => terminal.rows.join("\n");
  async function awaitFrame(pattern: RegExp): Promise<number> {
    const at = await terminal.until(() => pattern.test(text()), PATIENCE_MS);
    assert(at, `no ${pattern} in\n${text()}`);
    return at;
  }
  await awaitFrame(/% +0 +0/);
  await terminal.press("\r");
  const times: number[] = [];
  for (let tries = 0; times.length < CHOICES; tries++) {
    assert(tries < 10 * CHOICES, "the repertoire has too few gaps");
    await terminal.until(() => false, THINKING_MS);
    const isGap = /─ Gap ─[^]*▸/.test(text());
    // Any key takes the last notice away.
    await terminal.press("\x1b[A");
    await terminal.until(() => !text().includes("Saved"), THINKING_MS);
    const pressedAt = performance.now();
    await terminal.press(isGap ? "\r" : "\t");
    if (isGap) times.push(await awaitFrame(/covered[^]*Saved/) - pressedAt);
  }
  return times.sort((a, b) => a - b);
}

export async function run(): Promise<void> {
  const script = Deno.build.os === "linux" ? findProgram("script") : undefined;
  if (!script) return;
  const home = await Deno.makeTempDir();
  try {
    const file = join(home, "white.pgn");
    await Deno.writeTextFile(file, await makeRepertoire());
    const gaps = [...TABIYA, "repertoire", "gaps", file, "--book", "club:1500"];
    const { seconds } = await runProcess(gaps, { TABIYA_HOME: home });
    await runProcess([...TABIYA, "repertoire", "add", file], { TABIYA_HOME: home });

    const command = [...TABIYA, "repertoire", "workshop", "--book", "club:1500"];
    await using terminal = new PseudoTerminal(script, command, 120, 40, home);
    const times = await timeChoices(terminal);
    printFigure("a choice to the next gap, median", `${times[CHOICES / 2].toFixed(0)} ms`);
    printFigure(
      "  against repertoire gaps",
      `${(times[CHOICES / 2] / 1000 / seconds).toFixed(2)}×`,
    );
    printLimit("a choice, the slowest", times.at(-1)!, 200, " ms");
  } finally {
    await Deno.remove(home, { recursive: true });
  }
}
