// The table of commands. Only the one that is called is loaded.

import type { FaultTracker } from "../lib/core/fault.ts";
import { isUnattended } from "../lib/host/environment.ts";
import { type CommandModule, createProgram, runToExitCode } from "./commands/shared/program.ts";
import { hasTerminal } from "./terminal/output.ts";

type Loader = () => Promise<CommandModule>;

/** The help lists them under these headings, by what people come to do. */
const GROUPS: Readonly<Record<string, Readonly<Record<string, Loader>>>> = {
  "Learn from your games:": {
    account: () => import("./commands/account.ts"),
    sync: () => import("./commands/sync.ts"),
    insights: () => import("./commands/insights.ts"),
    annotate: () => import("./commands/annotate.ts"),
    review: () => import("./commands/review.ts"),
  },
  "Study openings:": {
    repertoire: () => import("./commands/repertoire.ts"),
    drill: () => import("./commands/drill.ts"),
    progress: () => import("./commands/progress.ts"),
    study: () => import("./commands/study.ts"),
    opening: () => import("./commands/opening.ts"),
    book: () => import("./commands/book.ts"),
  },
  "Play and watch:": {
    play: () => import("./commands/play.ts"),
    watch: () => import("./commands/watch.ts"),
  },
  "Run engines and matches:": {
    eval: () => import("./commands/eval.ts"),
    match: () => import("./commands/match.ts"),
    standings: () => import("./commands/standings.ts"),
    suite: () => import("./commands/suite.ts"),
    uci: () => import("./commands/uci.ts"),
  },
  "Work with games and positions:": {
    show: () => import("./commands/show.ts"),
    pgn: () => import("./commands/pgn.ts"),
    db: () => import("./commands/db.ts"),
    position: () => import("./commands/position.ts"),
    perft: () => import("./commands/perft.ts"),
  },
  "Other commands:": {
    completions: () => import("./commands/completions.ts"),
  },
};

const COMMANDS = new Map(Object.values(GROUPS).flatMap((group) => Object.entries(group)));

/** These add flags to the commands that are defined before them. `--version` needs none. */
const SHARED_FLAGS = [
  () => import("./commands/shared/language.ts"),
  () => import("./commands/shared/narrowing.ts"),
];

function loadWithFlags(commands: readonly Loader[]): Promise<CommandModule[]> {
  return Promise.all([...commands, ...SHARED_FLAGS].map((load) => load()));
}

/** The commands that are defined after this one stand under the heading. */
function startGroup(heading: string): Loader {
  return () => Promise.resolve({ define: (program) => program.commandsGroup(heading) });
}

/** Loads the command of that name or, if there is none, all of them. */
export function loadCommands(name = ""): Promise<CommandModule[]> {
  const named = COMMANDS.get(name);
  if (named) return loadWithFlags([named]);
  return loadWithFlags(
    Object.entries(GROUPS)
      .flatMap(([heading, group]) => [startGroup(heading), ...Object.values(group)]),
  );
}

/** The completion scripts call this, with the words that have been typed. */
async function complete(words: readonly string[]): Promise<void> {
  const { printSuggestions } = await import("./commands/completions.ts");
  printSuggestions(createProgram(await loadCommands(words.length > 1 ? words[0] : "")), words);
}

async function dispatch(args: readonly string[], faults: FaultTracker): Promise<unknown> {
  const parse = (commands: readonly CommandModule[], words: readonly string[]): Promise<unknown> =>
    createProgram(commands, faults).parseAsync(words, { from: "user" });
  if (args[0] === "__complete") return complete(args.slice(1));
  if (args[0] === "--version" || args[0] === "-V") return parse([], args);
  if (args.join(" ") === "repertoire" && hasTerminal()) {
    return parse(await loadCommands("repertoire"), ["repertoire", "workshop"]);
  }
  if (args.length > 0) return parse(await loadCommands(args[0]), args);
  if (hasTerminal()) {
    return parse(await loadWithFlags([() => import("./commands/home.ts")]), ["home"]);
  }
  return parse(await loadCommands(), ["--help"]);
}

/** Runs a command line, and returns its exit code. */
export function run(args: readonly string[]): Promise<number> {
  // Once Deno listens for any signal, it forgets that `nohup` had hang-ups ignored.
  if (isUnattended()) Deno.addSignalListener("SIGHUP", () => {});
  return runToExitCode((faults) => dispatch(args, faults));
}
