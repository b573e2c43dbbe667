import type { Command } from "@commander-js/extra-typings";
import { bookFrom } from "../../lib/app/books.ts";
import { VERSION } from "../../lib/core/version.ts";
import { runSignatureSearch } from "../../lib/engine/signature.ts";
import { ThreadedEngine } from "../../lib/host/engines/threaded.ts";
import { serveUci } from "../../lib/uci/server.ts";
import { formatSignature } from "../../lib/uci/session.ts";
import { splitStreamLines } from "../../lib/uci/words.ts";
import { print } from "../terminal/output.ts";

const EXAMPLES = `
Examples:
  printf 'position startpos moves e2e4\\ngo depth 12\\n' | tabiya uci
  tabiya uci bench`;

export function define(program: Command): void {
  const uci = program.command("uci")
    .description("be a UCI engine, for a chess GUI or a script")
    .addHelpText("after", EXAMPLES)
    .action(beAnEngine);
  uci.command("bench")
    .description("print the node count that is the search's signature, and its speed")
    .addHelpText("after", "\nExample:\n  tabiya uci bench")
    .action(async () => print(formatSignature(await runSignatureSearch())));
}

async function beAnEngine(): Promise<void> {
  const engine = new ThreadedEngine();
  try {
    await serveUci(splitStreamLines(Deno.stdin.readable), {
      name: `Tabiya ${VERSION}`,
      engine,
      seed: Date.now(),
      openBook: bookFrom,
      say: print,
      now: () => performance.now(),
      signature: runSignatureSearch,
    });
  } finally {
    await engine.close();
  }
}
