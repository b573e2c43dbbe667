// How soon the study screen shows, and how soon it answers a key, on a real pseudo-terminal.

import { join, resolve } from "node:path";
import { Rng } from "../lib/core/rng.ts";
import {
  type Context,
  findProgram,
  leastInTurns,
  percentile,
  printFigure,
  printLimit,
} from "./measure.ts";
import { TABIYA } from "./process.ts";
import { FRAME_END, PseudoTerminal } from "./terminal.ts";

const STARTS = 20;
const KEYS = 1000;
/** A key that is held down repeats about so fast. */
const KEY_GAP_MS = 30;
/** A key that has changed nothing by then had nothing to change, as → at the end of a line. */
const PATIENCE_MS = 400;

const [UP, DOWN, RIGHT, LEFT, HOME] = [..."ABCDH"].map((letter) => `\x1b[${letter}`);
const [UNDO, REDO] = ["\x15", "\x19"];
const STEPS = [[RIGHT, RIGHT, RIGHT], [RIGHT, RIGHT, LEFT], [DOWN, RIGHT], [DOWN, DOWN], [UP], [
  HOME,
  RIGHT,
]];
/** A new move, a deletion, a promotion and a comment. */
const EDITS = [["h", "\t", "\r"], ["\x1b[3~", UNDO, REDO, UNDO], ["\x10"], ["\x0b", "x", "\r"]];

type Launch = (command: readonly string[]) => PseudoTerminal;

/** The least milliseconds to each command's first frame. */
function firstFrames(launch: Launch, commands: readonly string[][]): Promise<number[]> {
  return leastInTurns(STARTS, commands, async (command) => {
    await using terminal = launch(command);
    return (await terminal.until(() => true, 20_000) ?? Infinity) - terminal.startedAt;
  });
}

/** What keys change and the engine does not: the current move's row, the title and the prompt. */
function witnessOf({ screen, rows }: PseudoTerminal): string {
  const { active } = screen.buffer;
  const cell = active.getNullCell();
  const marked = rows.flatMap((_, row) => {
    const line = active.getLine(row)!;
    let column = 0;
    while (column < screen.cols && !line.getCell(column, cell)!.isInverse()) column++;
    return column < screen.cols
      ? `${row} ${column} ${line.translateToString(true, column, screen.cols - 4)}`
      : [];
  });
  return [...marked, rows[0], rows.at(-2), active.cursorX, active.cursorY].join("\n");
}

async function keyTimes(terminal: PseudoTerminal): Promise<{ all: number[]; edits: number[] }> {
  const shows = (pattern: RegExp) => () => terminal.rows.some((row) => pattern.test(row));
  await terminal.until(shows(/Masters.*games/), 20_000);
  await terminal.press("\x05");
  if (!await terminal.until(shows(/Engine.*depth/), 20_000)) {
    throw new Error("the engine is silent");
  }

  const chance = new Rng(1);
  const [all, edits]: number[][] = [[], []];
  while (all.length < KEYS) {
    const kind = chance.next() < 0.25 ? EDITS : STEPS;
    for (const key of kind[Math.floor(chance.next() * kind.length)]) {
      await terminal.until(() => false, KEY_GAP_MS);
      const before = witnessOf(terminal);
      const pressedAt = performance.now();
      await terminal.press(key);
      const at = await terminal.until(() => witnessOf(terminal) !== before, PATIENCE_MS);
      if (at === undefined) continue;
      all.push(at - pressedAt);
      if (kind === EDITS) edits.push(at - pressedAt);
    }
  }
  return { all, edits };
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the data folder");
  const script = Deno.build.os === "linux" ? findProgram("script") : undefined;
  if (!script) return;
  const home = await Deno.makeTempDir();
  const launch: Launch = (command) => new PseudoTerminal(script, command, 160, 50, home);
  try {
    // It only says that it has started, in the way that a frame does.
    const empty = join(home, "empty.ts");
    await Deno.writeTextFile(empty, `console.log(${JSON.stringify(FRAME_END)});`);
    const files = ["studies/deep-trees.pgn", "games/masters.pgn.zst"];
    const studies = files.map((file) => [...TABIYA, "study", resolve(data, file)]);
    const bare = [Deno.execPath(), "run", "--no-config", empty];
    const [base, ...times] = await firstFrames(launch, [bare, [...TABIYA, "study"], ...studies]);
    printFigure("an empty script starts in", `${base.toFixed(0)} ms`);
    ["no file", ...files].forEach((file, index) =>
      printLimit(`first frame, ${file.split("/").at(-1)}`, times[index] / base, 8, "×")
    );

    await using terminal = launch(studies[0]);
    const { all, edits } = await keyTimes(terminal);
    printFigure("a key, engine on, median", `${percentile(all, 0.5).toFixed(1)} ms`);
    printFigure("a key of an edit, median", `${percentile(edits, 0.5).toFixed(1)} ms`);
    printLimit("a key, 99th percentile", percentile(all, 0.99), 16, " ms");
  } finally {
    await Deno.remove(home, { recursive: true });
  }
}
