// Both chess sites on loopback. As a script, it serves files until it is stopped, and prints the
// variables that lead to it:
//
//   deno task stand-in lichess:NAME=FILE chesscom:NAME=FILE study:ID=FILE token:NAME=TOKEN
//     [pace=GAMES_A_SECOND]

import { ChesscomStandIn } from "./chesscom.ts";
import { ExplorerStandIn } from "./explorer.ts";
import { LichessStandIn } from "./lichess.ts";
import { OFFLINE } from "./offline.ts";

/** It answers only while the test waits, so a command must be run by `workspace().start`. */
export async function startSites() {
  const lichess = await new LichessStandIn().listen();
  const chesscom = await new ChesscomStandIn().listen();
  const explorer = await new ExplorerStandIn(lichess).listen();
  return {
    lichess,
    explorer,
    chesscom,
    variables: {
      ...OFFLINE,
      TABIYA_LICHESS_URL: lichess.url,
      TABIYA_EXPLORER_URL: explorer.url,
      TABIYA_CHESSCOM_URL: chesscom.url,
    },
    [Symbol.asyncDispose]: async () =>
      void await Promise.all([lichess, explorer, chesscom].map((site) => site.close())),
  };
}

/** A clock on which a wait takes only a moment. It lists the waits, in seconds. */
export function quickClock(stallMs = 30_000) {
  const waits = [];
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, 5, waits.push(ms / 1000)));
  const start = Date.now();
  const now = () => start + Math.round(1000 * waits.reduce((a, b) => a + b, 0));
  return { waits, stallMs, sleep, now };
}

if (import.meta.main) {
  const { readTextFile } = await import("../../lib/host/fs/read.ts");
  const sites = await startSites();
  for (const word of Deno.args) {
    const [, kind, name, value] = /^(\w+):?([^=]*)=(.*)/.exec(word);
    if (kind === "pace") sites.lichess.pace = sites.chesscom.pace = Number(value);
    else if (kind === "token") sites.lichess.tokens.set(value, name);
    else if (kind === "study") sites.lichess.studies.set(name, { pgn: await readTextFile(value) });
    else sites[kind].addGames(name, await readTextFile(value));
  }
  console.log(`export TABIYA_LICHESS_URL=${sites.lichess.url}`);
  console.log(`export TABIYA_EXPLORER_URL=${sites.explorer.url}`);
  console.log(`export TABIYA_CHESSCOM_URL=${sites.chesscom.url}`);
}
