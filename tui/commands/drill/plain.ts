// A drill over standard input and output, a line at a time.

import process from "node:process";
import { createInterface } from "node:readline";
import { readSettings, SETTINGS_FILE } from "../../../lib/app/settings.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { Drill } from "../../../lib/drill/drill.ts";
import { makeOutlook } from "../../../lib/drill/report.ts";
import { showsNewMove } from "../../../lib/drill/state.ts";
import { dataPath } from "../../../lib/host/fs/user_paths.ts";
import { dailyCap, parseSettings } from "../../screens/settings.ts";
import { eprint, print, write } from "../../terminal/output.ts";
import { outlookText, tallyText } from "../../widgets/drill_text.ts";
import { describePosition, Narrator } from "../../widgets/reports/drill_narrator.ts";
import { warn } from "../shared/faults.ts";
import { lacksRepertoire } from "./courses.ts";
import { gather, type Gathered, type Options } from "./gather.ts";

const STARTERS =
  "No repertoire is remembered, so these are the starters. See: tabiya repertoire add --help";
const USAGE = "Type a move, or hint, board or quit.";
const MOVE_NUMBER = /^\d+\s*[.…]+\s*/;

/** A script waits for a whole line; a person answers on the same one. */
function prompt(): void {
  write(`Your move:${Deno.stdin.isTerminal() && Deno.stdout.isTerminal() ? " " : "\n"}`);
}

/** Returns the drill as it stands when it is finished, or the input is. */
async function converse(first: Drill, { progress, openings }: Gathered): Promise<Drill> {
  const narrator = new Narrator(openings);
  function present(step: Drill): Drill {
    for (let drill = step;; drill = drill.next()) {
      progress.record(drill.answers);
      print(...narrator.narrate(drill));
      if (showsNewMove(drill)) return drill.recount(progress.schedule());
      if (drill.status !== "paused") return drill;
      print("End of line.");
    }
  }

  let drill = present(first);
  prompt();
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const text = line.trim().replace(MOVE_NUMBER, "");
    if (/^(?:quit|exit|q)$/i.test(text)) break;
    if (/^(?:hint|\?)$/i.test(text)) drill = present(drill.hint());
    else if (/^board$/i.test(text)) print(...describePosition(drill.game!.position));
    else if (/^(?:help)?$/i.test(text)) print(USAGE);
    else drill = present(drill.play(text));
    if (drill.status === "finished") break;
    prompt();
  }
  process.stdin.destroy();
  return drill;
}

/** The cap that the screen remembers. */
async function rememberedCap(): Promise<number> {
  const path = await dataPath(SETTINGS_FILE);
  const stored = attempt(() => readSettings(path));
  if (stored instanceof ChessError) warn(stored.message);
  return dailyCap(parseSettings(stored instanceof ChessError ? {} : stored));
}

export async function runPlain(name: string | undefined, options: Options): Promise<void> {
  const material = await gather(name, options);
  using progress = material.progress;
  const { courses, book, schedule, seed } = material;
  if (name === undefined && !options.mistakes && await lacksRepertoire(options.color)) {
    eprint(STARTERS);
  }
  const newMoves = options.new ?? await rememberedCap();
  const first = Drill.start(courses, { schedule, mode: options.mode, newMoves, seed, book });
  const outlook = (): string => outlookText(makeOutlook(courses, progress.schedule()));
  if (first.status === "finished") {
    return print(
      `Nothing is due. ${outlook()}`.trim(),
      "For more: --mode cram, or a higher --new.",
    );
  }
  print(`${counted(first.remaining, "move")} to go. ${USAGE}`);
  const { status, tally, remaining } = await converse(first, material);
  if (status === "finished") print("", `Done: ${tallyText(tally)} ${outlook()}`.trim());
  else print("", `Saved: ${tallyText(tally)} ${counted(remaining, "move")} to go.`);
}
