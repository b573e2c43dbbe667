// Pictures of the real program on a pseudo-terminal: those of the manual or, given a folder, every
// screen at two sizes on both backgrounds.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../measure.ts";
import { TABIYA } from "../process.ts";
import { PseudoTerminal } from "../terminal.ts";
import { terminalToSvg } from "./svg.ts";

interface Shot {
  readonly args: string;
  /** What to wait for, and what to press then. */
  readonly steps: readonly (readonly [awaited: RegExp, keys?: string])[];
}

const SHOTS: Readonly<Record<string, Shot>> = {
  home: { args: "", steps: [[/starter/i]] },
  study: {
    args: "study starter:white",
    steps: [[/1\. /, `${"\x1b[C".repeat(7)}\x05`], [/depth 1[3-9]/]],
  },
  drill: {
    args: "drill starter:black --seed 2",
    steps: [[/New move/i]],
  },
  workshop: {
    args: "repertoire workshop --book club:1500",
    steps: [
      [/an empty one/, "\x1b[B\r"],
      [/white\.pgn/, "\r"],
      [/Gap/, "\r"],
      [/first move/, "e4\r"],
      [/Saved 1\. e4/, "Nf3\r"],
      [/Saved 2\. Nf3/, "\x1b[A"],
      [/(?:[+-]\d\.\d\d[^]*){6}/],
    ],
  },
  review: { args: "review sample:opera", steps: [[/ccuracy/, "\t"], [/\?/]] },
  play: { args: "play e4 e5 Nf3 Nc6 --color white --clock 10+5", steps: [[/Nc6/, "Bb"], [/Bb5/]] },
  watch: { args: "watch sample:immortal", steps: [[/Anderssen/, "\x1b[C".repeat(35)], [/Bd6/]] },
};

const IN_THE_MANUAL = { names: ["study", "workshop", "review", "drill"], size: [150, 46] };
const SIZES = [[80, 24], [160, 50]];
const TIMEOUT_MS = 60_000;
const SETTLING_MS = 600;

async function shoot(
  name: string,
  [columns, rows]: readonly number[],
): Promise<PseudoTerminal["screen"]> {
  const { args, steps } = SHOTS[name];
  const home = await Deno.makeTempDir();
  try {
    const command = [...TABIYA, ...args.split(" ").filter(Boolean)];
    await using terminal = new PseudoTerminal(findProgram("script")!, command, columns, rows, home);
    const text = (): string => terminal.rows.join("\n");
    for (const [awaited, keys = ""] of steps) {
      const shows = (): boolean => awaited.test(text());
      assert(shows() || await terminal.until(shows, TIMEOUT_MS), `no ${awaited} in\n${text()}`);
      await terminal.press(keys);
    }
    await terminal.until(() => false, SETTLING_MS);
    return terminal.screen;
  } finally {
    await Deno.remove(home, { recursive: true });
  }
}

const [folder, ...chosen] = Deno.args;
mkdirSync(folder ?? "docs/pictures", { recursive: true });
for (const name of chosen.length > 0 ? chosen : folder ? Object.keys(SHOTS) : IN_THE_MANUAL.names) {
  for (const size of folder ? SIZES : [IN_THE_MANUAL.size]) {
    const screen = await shoot(name, size);
    for (const background of folder ? ["dark", "light"] as const : ["dark"] as const) {
      const path = folder
        ? join(folder, `${name}-${size.join("x")}-${background}.svg`)
        : `docs/pictures/${name}.svg`;
      await Deno.writeTextFile(path, terminalToSvg(screen, { background }));
    }
  }
}
