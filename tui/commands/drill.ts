import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import {
  closeOnExit,
  type DrillScope,
  openJudge,
  type PreparedDrill,
  prepareDrill,
} from "../../lib/app/drill.ts";
import { changePauses, type PauseChange } from "../../lib/app/pauses.ts";
import { readSettings, settingsPath } from "../../lib/app/settings.ts";
import type { FaultTracker, OnFault } from "../../lib/core/fault.ts";
import { counted } from "../../lib/core/format.ts";
import { splitLines } from "../../lib/core/lines.ts";
import { narrowToChapter } from "../../lib/drill/chapters.ts";
import { Drill } from "../../lib/drill/drill.ts";
import { makeOutlook } from "../../lib/drill/report.ts";
import {
  DRILL_MODES,
  type DrillOptions,
  NEW_MOVES_A_DAY,
  showsNewMove,
} from "../../lib/drill/state.ts";
import { BOOK_DEPTH, BOOK_SHARE } from "../../lib/repertoire/repertoire.ts";
import { COLORS } from "../../lib/rules/names.ts";
import { typedMoveToEnglish } from "../../lib/rules/typed_moves.ts";
import { launchScreen } from "../launch/shell.ts";
import { dailyCap, parseSettings } from "../screens/settings.ts";
import { commandLanguage, translateText } from "../terminal/language.ts";
import { eprint, print, write } from "../terminal/output.ts";
import {
  chosenOpeningText,
  outlookText,
  pausedText,
  repliesText,
  resumedText,
  tallyText,
} from "../widgets/drill_text.ts";
import { describePosition, DrillNarrator } from "../widgets/reports/drill_narrator.ts";
import { BOOK_OPTION, REMEMBER_BOOK_OPTION, rememberBookIfAsked } from "./shared/books.ts";
import { usageError } from "./shared/faults.ts";
import { ENCODING_OPTION, FEN_OPTION, integerParser, OPENINGS_OPTION } from "./shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya drill                         your repertoires and mistakes, or else the starters
  tabiya drill white.pgn --color white --mode lines
  tabiya drill starter:white --chapter french
  tabiya drill starter:white --pause --line "e4 c5"
  tabiya drill masters --color black --opening najdorf --depth 10
  tabiya drill book.bin --color white --line "e4 e5" --plain`;

const STARTERS_NOTE =
  "No repertoire is remembered, so these are the starters. See: tabiya repertoire add --help";
const USAGE = "Type a move, or hint, board or quit.";
const PAUSE_CHANGES: readonly PauseChange[] = ["pause", "skip", "resume"];
const MOVE_NUMBER = /^\d+\s*[.…]+\s*/;

function parseShare(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  const value = Number(digits) / (percent ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError("It must be from 0 to 1, or a percentage such as 10%.");
}

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("drill")
    .description("practise your repertoires and mistakes by spaced repetition")
    .argument("[repertoire]", "a remembered name, a PGN or Polyglot file, a starter, or masters")
    .addOption(new Option("--color <color>", "the side that you play").choices(COLORS))
    .addOption(
      new Option("--mode <mode>", "only what is due, whole lines, or everything unscheduled")
        .choices(DRILL_MODES).default("due" as const),
    )
    .option(
      "--new <count>",
      `new moves a day (default: as set on the screen, or ${NEW_MOVES_A_DAY})`,
      integerParser(0),
    )
    .option(
      "--seed <number>",
      "the same seed gives the same replies (default: the date)",
      integerParser(0),
    )
    .option(...BOOK_OPTION)
    .option(...REMEMBER_BOOK_OPTION)
    .option("--plain", "a line at a time, for scripts and screen readers")
    .option(...OPENINGS_OPTION)
    .option(...ENCODING_OPTION)
    .optionsGroup("Which part:")
    .option("--chapter <name>", "only this chapter: its number, its name, or a part of that")
    .option("--line <moves>", "only what follows these moves")
    .addOption(
      new Option("--opening <name>", "only what follows this opening").conflicts(["line", "fen"]),
    )
    .option(...FEN_OPTION)
    .option(
      "--depth <plies>",
      `go only this far from there (default in a book: ${BOOK_DEPTH})`,
      integerParser(1),
    )
    .option(
      "--share <share>",
      `in a book, the least share of the weight for a move of yours (default: ${BOOK_SHARE})`,
      parseShare,
    )
    .addOption(
      new Option("--mistakes", "only the cards that were made of your mistakes")
        .conflicts(["chapter", "line", "opening", "fen", "depth", "share"]),
    )
    .optionsGroup("In place of drilling:")
    .addOption(new Option("--pause", "pause the chapter, or the line from its last move on"))
    .addOption(
      new Option("--skip", "never ask for the line's last move, but keep what follows").conflicts([
        "pause",
        "chapter",
      ]),
    )
    .addOption(new Option("--resume", "take back a pause or a skip").conflicts(["pause", "skip"]))
    .addHelpText("after", EXAMPLES)
    .action(async (repertoire, { plain, mode, new: newMoves, ...flags }) => {
      if (repertoire === "-" || flags.book === "-") {
        throw usageError("standard input is for your moves: name a file");
      }
      if (repertoire && flags.mistakes) throw usageError("--mistakes takes no repertoire");
      await rememberBookIfAsked(flags);
      const scope = { ...flags, repertoire, lineLanguage: commandLanguage() };
      const change = PAUSE_CHANGES.find((name) => flags[name]);
      if (change) return await changePausesAloud(scope, change, onFault);
      if (plain) {
        newMoves ??= dailyCap(parseSettings(readSettings(await settingsPath(), onFault)));
        return drillInLines(await prepareDrill(scope, onFault), { mode, newMoves });
      }
      // Arguments that are wrong say so, terminal or not.
      if (!Deno.stdout.isTerminal()) (await prepareDrill(scope, onFault)).progress.close();
      await launchScreen(
        async (onFault) =>
          (await import("../launch/drill.ts")).openDrill(scope, onFault, { mode, newMoves }),
        "drill needs a terminal; use tabiya drill --plain",
      );
    });
}

async function changePausesAloud(
  scope: DrillScope,
  change: PauseChange,
  onFault: OnFault,
): Promise<void> {
  const named = [scope.chapter, scope.line, scope.opening].filter((part) => part !== undefined);
  if (named.length !== 1) {
    throw usageError(
      `--${change} takes ${change === "skip" ? "" : "either --chapter, or "}--line or --opening`,
    );
  }
  const describe = change === "resume" ? resumedText : pausedText;
  for (const { target: { kind }, name } of await changePauses(scope, change, onFault)) {
    print(describe(kind, kind === "chapter" ? name : translateText(name)));
  }
}

/** A script waits for a whole line, and a person answers on the same one. */
function promptForMove(): void {
  write(`Your move:${Deno.stdin.isTerminal() && Deno.stdout.isTerminal() ? " " : "\n"}`);
}

/** Returns the drill as it stands when it is finished, or the input is. */
async function takeAnswers(
  first: Drill,
  { progress, openings, readSchedule }: PreparedDrill,
): Promise<Drill> {
  const narrator = new DrillNarrator(openings);
  function present(step: Drill): Drill {
    for (let drill = step;; drill = drill.next()) {
      progress.record(drill.answers);
      print(...narrator.narrate(drill));
      if (showsNewMove(drill)) return drill.recount(readSchedule());
      if (drill.status !== "paused") return drill;
      print("End of line.");
    }
  }

  const judge = await openJudge();
  await using _engine = judge.engine;
  let drill = present(first);
  promptForMove();
  for await (const line of splitLines(Deno.stdin.readable)) {
    const text = line.trim().replace(MOVE_NUMBER, "");
    if (/^(?:quit|exit|q)$/i.test(text)) break;
    if (/^(?:hint|\?)$/i.test(text)) drill = present(drill.hint());
    else if (/^board$/i.test(text)) print(...describePosition(drill.game!.position));
    else if (/^(?:help)?$/i.test(text)) print(USAGE);
    else {
      const move = typedMoveToEnglish(drill.game!.position, text, commandLanguage());
      drill = present(await drill.judge(move, judge));
    }
    if (drill.status === "finished") break;
    promptForMove();
  }
  return drill;
}

/** Runs a drill over standard input and output, a line at a time. */
async function drillInLines(
  prepared: PreparedDrill,
  options: Pick<DrillOptions, "mode" | "newMoves">,
): Promise<void> {
  using progress = prepared.progress;
  using _closing = closeOnExit(progress);
  const { book, prefersBook, schedule, readSchedule, seed, opening } = prepared;
  const courses = narrowToChapter(prepared.courses, prepared.chapter);
  if (prepared.isStarters) eprint(STARTERS_NOTE);
  if (opening) eprint(chosenOpeningText(opening));
  if (prepared.bookDescription) eprint(repliesText(prepared.bookDescription));
  const first = Drill.start(courses, { ...options, schedule, seed, book, prefersBook });
  const outlook = (): string => outlookText(makeOutlook(courses, readSchedule()));
  if (first.status === "finished") {
    return print(
      `Nothing is due. ${outlook()}`.trim(),
      "For more: --mode cram, or a higher --new.",
    );
  }
  print(`${counted(first.remaining, "move")} to go. ${USAGE}`);
  const { status, tally, remaining } = await takeAnswers(first, prepared);
  if (status === "finished") print("", `Done: ${tallyText(tally)} ${outlook()}`.trim());
  else print("", `Saved: ${tallyText(tally)} ${counted(remaining, "move")} to go.`);
}
