import type { Command } from "@commander-js/extra-typings";
import { runUciServer } from "../../lib/app/uci.ts";
import { runSignatureSearch } from "../../lib/engine/signature.ts";
import { formatSignature } from "../../lib/uci/session.ts";
import { print } from "../terminal/output.ts";

const EXAMPLES = `
Examples:
  printf 'position startpos moves e2e4\\ngo depth 12\\n' | tabiya uci
  tabiya uci bench`;

export function define(program: Command): void {
  const uci = program.command("uci")
    .description("run as a UCI engine, for a chess GUI or a script")
    .addHelpText("after", EXAMPLES)
    .action(() => runUciServer(Deno.stdin.readable, print));
  uci.command("bench")
    .description("print the search's signature and its speed")
    .addHelpText("after", "\nExample:\n  tabiya uci bench")
    .action(async () => print(formatSignature(await runSignatureSearch())));
}
