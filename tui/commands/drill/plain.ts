// A drill over standard input and output, a line at a time.

import process from "node:process";
import { createInterface } from "node:readline";
import { counted } from "../../../lib/core/text.ts";
import type { Progress } from "../../../lib/host/progress/progress.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { Drill } from "../../../lib/repertoire/drill/drill.ts";
import { outlookOf } from "../../../lib/repertoire/drill/outlook.ts";
import type { Course } from "../../../lib/repertoire/drill/plan.ts";
import { print, write } from "../../terminal/output.ts";
import { outlookText, tallyText } from "../../widgets/drill_words.ts";
import { Narrator, positionInWords } from "./narrator.ts";

interface Context {
  readonly courses: readonly Course[];
  readonly progress: Progress;
  readonly openings: Openings;
}

const USAGE = "Type a move, or hint, board or quit.";
const MOVE_NUMBER = /^\d+\s*[.…]+\s*/;

/** A script waits for a whole line; a person answers on the same one. */
function prompt(): void {
  write(`Your move:${Deno.stdin.isTerminal() && Deno.stdout.isTerminal() ? " " : "\n"}`);
}

/** Returns the drill as it stands when it is finished, or the input is. */
async function converse(first: Drill, { progress, openings }: Context): Promise<Drill> {
  const narrator = new Narrator(openings);
  function present(step: Drill): Drill {
    for (let drill = step;; drill = drill.next()) {
      progress.record(drill.answers);
      print(...narrator.linesOf(drill));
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
    else if (/^board$/i.test(text)) print(...positionInWords(drill.game!.position));
    else if (/^(?:help)?$/i.test(text)) print(USAGE);
    else drill = present(drill.play(text));
    if (drill.status === "finished") break;
    prompt();
  }
  process.stdin.destroy();
  return drill;
}

export async function runPlain(first: Drill, context: Context): Promise<void> {
  const outlook = (): string =>
    outlookText(outlookOf(context.courses, context.progress.schedule()));
  if (first.status === "finished") {
    return print(
      `Nothing is due. ${outlook()}`.trim(),
      "For more: --mode cram, or a higher --new.",
    );
  }
  print(`${counted(first.remaining, "move")} to go. ${USAGE}`);
  const { status, tally, remaining } = await converse(first, context);
  if (status === "finished") print("", `Done: ${tallyText(tally)} ${outlook()}`.trim());
  else print("", `Saved: ${tallyText(tally)} ${counted(remaining, "move")} to go.`);
}
