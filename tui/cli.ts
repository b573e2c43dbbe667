// The table of commands. Only the one that is called is loaded.

import { type Definition, execute } from "./commands/shared/program.ts";

const COMMANDS: Readonly<Record<string, () => Promise<Definition>>> = {
  study: () => import("./commands/study.ts"),
  drill: () => import("./commands/drill.ts"),
  play: () => import("./commands/play.ts"),
  watch: () => import("./commands/watch.ts"),
  review: () => import("./commands/review.ts"),
  progress: () => import("./commands/progress.ts"),
  annotate: () => import("./commands/annotate.ts"),
  repertoire: () => import("./commands/repertoire.ts"),
  eval: () => import("./commands/eval.ts"),
  match: () => import("./commands/match.ts"),
  standings: () => import("./commands/standings.ts"),
  opening: () => import("./commands/opening.ts"),
  show: () => import("./commands/show.ts"),
  book: () => import("./commands/book.ts"),
  pgn: () => import("./commands/pgn.ts"),
  db: () => import("./commands/db.ts"),
  position: () => import("./commands/position.ts"),
  perft: () => import("./commands/perft.ts"),
  uci: () => import("./commands/uci.ts"),
};

/** Without one, no arguments ask for the help. */
const hasTerminal = (): boolean =>
  Deno.stdin.isTerminal() && Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb";

/** Runs a command line, and returns its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  if (args.length === 0 && hasTerminal()) {
    return execute([await import("./commands/home.ts")], ["home"]);
  }
  const needed = Object.hasOwn(COMMANDS, args[0]) ? [COMMANDS[args[0]]] : Object.values(COMMANDS);
  return execute(await Promise.all(needed.map((load) => load())), args);
}
