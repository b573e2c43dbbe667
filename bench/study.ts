// How much memory a 5 MB study takes, and how long an edit, beside release 1 on a pseudo-terminal.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Rng } from "../lib/core/rng.ts";
import { formatMoveNumber } from "../lib/rules/notation.ts";
import { playWithSan, Position } from "../lib/rules/position.ts";
import { unpackBaseline } from "./baseline.ts";
import { findProgram, percentile, printFigure, printLimit } from "./measure.ts";
import { GNU_TIME, TABIYA } from "./process.ts";
import { PseudoTerminal } from "./terminal.ts";

const STUDY_BYTES = 5_000_000;
const SHAPES = { "500 chapters": 500, "one chapter": 1 };
const [MOST_MEGABYTES, MOST_EDIT_MS] = [Math.floor(1400 / 3), 50];
const ROUNDS = 2;
/** Work that an edit has put off, such as its draft, begins within this time. */
const AFTERMATH_MS = 300;
const KEY_GAP_MS = 30;
const PATIENCE_MS = 120_000;

const [RIGHT, DOWN, DELETE, UNDO, REDO] = ["\x1b[C", "\x1b[B", "\x1b[3~", "\x15", "\x19"];
const [COMMENT, SAVE, BACKSPACE] = ["\x0b", "\x13", "\x7f"];
/** The keys that lead up to each edit, and the key that makes it. */
const EDITS = [
  [`${RIGHT}${RIGHT}${DOWN}${COMMENT}note`, "\r"],
  ["", DELETE],
  ["", UNDO],
  ["", REDO],
  ["", UNDO],
  ["!", "\r"],
];

/** Writes a random tree of about so many moves. Its variations nest, and halve what is left. */
function makeMovetext(start: Position, firstPly: number, size: number, chance: Rng): string {
  const words: string[] = [];
  let position = start;
  for (let ply = firstPly, left = size; left > 0 && position.moves().length > 0; ply++, left--) {
    const moves = position.moves();
    const [main] = moves.splice(chance.below(moves.length), 1);
    const played = playWithSan(position, main);
    if (ply % 2 === 0 || words.at(-1)?.endsWith(")")) words.push(formatMoveNumber(ply));
    words.push(played.san);
    if (left > 12 && moves.length > 0 && chance.next() < 0.5) {
      const other = playWithSan(position, chance.pick(moves));
      const share = left >> 1;
      const rest = makeMovetext(other.position, ply + 1, share - 1, chance);
      words.push(`\n(${formatMoveNumber(ply)} ${other.san} ${rest})`);
      left -= share;
    }
    position = played.position;
  }
  return words.join(" ");
}

const BYTES_A_MOVE = 6.5;

function makeStudy(chapters: number): string {
  const chance = new Rng(1);
  const moves = Math.round(STUDY_BYTES / BYTES_A_MOVE / chapters);
  return Array.from({ length: chapters }, (_, index) => (
    `[Event "Chapter ${index + 1}"]\n\n${makeMovetext(Position.initial(), 0, moves, chance)} *\n\n`
  )).join("");
}

/** Both are in milliseconds. The main thread's own time is not lengthened by a busy machine. */
interface EditTime {
  readonly elapsed: number;
  readonly busy: number;
}

/**
 * An edit's time is the longest that any key waits, from the edit's own to those pressed just after
 * it. A save comes last, to count toward the memory.
 */
async function timeEdits(terminal: PseudoTerminal, readBusyMs: () => number): Promise<EditTime[]> {
  async function timeKeys(keys: string, awaited: RegExp): Promise<EditTime> {
    await terminal.until(() => false, KEY_GAP_MS);
    const [pressedAt, wasBusy] = [performance.now(), readBusyMs()];
    await terminal.press(keys);
    const at = await terminal.until(
      () => terminal.rows.some((row) => awaited.test(row)),
      PATIENCE_MS,
    );
    if (at === undefined) throw new Error(`the study never showed ${awaited}`);
    return { elapsed: at - pressedAt, busy: readBusyMs() - wasBusy };
  }
  const [typed, blank] = [/^ *> z/, /^ *> type/];

  await terminal.until(() => true, PATIENCE_MS);
  await timeKeys("z", typed);
  await timeKeys(BACKSPACE, blank);
  const times: EditTime[] = [];
  for (const [lead, key] of Array.from({ length: ROUNDS }, () => EDITS).flat()) {
    if (lead) await timeKeys(lead, /╭/);
    const waits = [await timeKeys(`${key}z`, typed), await timeKeys(BACKSPACE, blank)];
    for (const end = performance.now() + AFTERMATH_MS; performance.now() < end;) {
      waits.push(await timeKeys("z", typed), await timeKeys(BACKSPACE, blank));
    }
    const longest = (kind: keyof EditTime): number => Math.max(...waits.map((wait) => wait[kind]));
    times.push({ elapsed: longest("elapsed"), busy: longest("busy") });
  }
  await timeKeys(SAVE, /Saved/);
  return times;
}

async function measureStudy(
  script: string,
  tabiya: readonly string[],
  text: string,
): Promise<{ times: EditTime[]; megabytes: number }> {
  const home = await Deno.makeTempDir();
  const [file, usage, pid] = ["study.pgn", "usage", "pid"].map((name) => join(home, name));
  const readBusyMs = (): number =>
    parseInt(readFileSync(`/proc/${parseInt(readFileSync(pid, "utf8"))}/schedstat`, "utf8")) / 1e6;
  try {
    await Deno.writeTextFile(file, text);
    const command = [
      ...[GNU_TIME, "--quiet", "--format", "%M", "--output", usage],
      ...["sh", "-c", 'echo $$ > "$0"; exec "$@"', pid],
      ...[...tabiya, "study", file],
    ];
    const terminal = new PseudoTerminal(script, command, 120, 40, home);
    const times = await timeEdits(terminal, readBusyMs).finally(() =>
      terminal[Symbol.asyncDispose]()
    );
    return { times, megabytes: Number(readFileSync(usage, "utf8")) * 1024 / 1e6 };
  } finally {
    await Deno.remove(home, { recursive: true });
  }
}

export async function measureLargeStudies(): Promise<void> {
  const script = findProgram("script");
  if (!script || !existsSync(GNU_TIME)) {
    return console.log("  skipped: it needs script and GNU time");
  }
  const baseline = unpackBaseline();
  for (const [shape, chapters] of Object.entries(SHAPES)) {
    const text = makeStudy(chapters);
    printFigure(`a study of ${shape}`, `${(text.length / 1e6).toFixed(1)} MB`);
    const old = await measureStudy(script, baseline, text);
    const now = await measureStudy(script, TABIYA, text);
    printLimit("  memory", now.megabytes, MOST_MEGABYTES, " MB");
    printFigure("    release 1", `${old.megabytes.toFixed(0)} MB`);
    for (const kind of ["elapsed", "busy"] as const) {
      for (const [name, share] of [["median", 0.5], ["slowest", 1]] as const) {
        const [before, after] = [old, now].map(({ times }) =>
          percentile(times.map((time) => time[kind]), share)
        );
        printLimit(`  ${name} edit, ${kind}`, after, MOST_EDIT_MS, " ms");
        printFigure("    release 1", `${before.toFixed(1)} ms`);
      }
    }
  }
}
