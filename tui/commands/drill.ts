import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { DRILL_MODES, NEW_MOVES_A_DAY } from "../../lib/drill/state.ts";
import { BOOK_DEPTH, BOOK_SHARE } from "../../lib/repertoire/repertoire.ts";
import { COLORS } from "../../lib/rules/names.ts";
import { gather } from "./drill/gather.ts";
import { runPlain } from "./drill/plain.ts";
import { FEN_OPTION, integerParser, OPENINGS_OPTION } from "./shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya drill                         your repertoires and mistakes, or else the starters
  tabiya drill white.pgn --color white --mode lines
  tabiya drill masters --color black --opening najdorf --depth 10
  tabiya drill book.bin --color white --line "e4 e5" --plain`;

function share(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  const value = Number(digits) / (percent ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError("It must be from 0 to 1, or a percentage such as 10%.");
}

export function define(program: Command): void {
  program.command("drill")
    .description("learn your repertoires and mend your mistakes, by spaced repetition")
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
      "decides the opponent's replies (default: by the date)",
      integerParser(0),
    )
    .option("--plain", "a line at a time, for scripts and screen readers")
    .option(...OPENINGS_OPTION)
    .optionsGroup("Which part:")
    .option("--line <moves>", "only what follows these moves")
    .addOption(
      new Option("--opening <name>", "only what follows this opening").conflicts(["line", "fen"]),
    )
    .option(...FEN_OPTION)
    .option(
      "--depth <plies>",
      `only so far from there (default in a book: ${BOOK_DEPTH})`,
      integerParser(1),
    )
    .option(
      "--share <share>",
      `in a book, the share of the weight that makes a move prepared (default: ${BOOK_SHARE})`,
      share,
    )
    .addOption(
      new Option("--mistakes", "only the cards from annotate --cards")
        .conflicts(["line", "opening", "fen", "depth", "share"]),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (name, { plain, ...options }) => {
      if (plain) return runPlain(name, options);
      // Arguments that are wrong say so, terminal or not.
      if (!Deno.stdout.isTerminal()) (await gather(name, options)).progress.close();
      const { launchScreen: show } = await import("../launch/shell.ts");
      const { open } = await import("../launch/drill.ts");
      await show(
        () => open({ repertoire: name }, options),
        "drill needs a terminal; use tabiya drill --plain",
      );
    });
}
