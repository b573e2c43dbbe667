// Being a UCI engine, with real threads, clocks and books.

import { describeFault } from "../core/fault.ts";
import { splitLines } from "../core/lines.ts";
import { VERSION } from "../core/version.ts";
import { runSignatureSearch } from "../engine/signature.ts";
import { ThreadedEngine } from "../host/engines/threaded.ts";
import { serveUci } from "../uci/server.ts";
import { MASTERS, openBookSource } from "./books.ts";

/** Answers the commands in `input` until it ends, or says to quit. */
export async function runUciServer(
  input: AsyncIterable<Uint8Array>,
  say: (line: string) => void,
): Promise<void> {
  const engine = new ThreadedEngine({}, ({ message }) => say(`info string ${message}`));
  try {
    await serveUci(splitLines(input), {
      name: `Tabiya ${VERSION}`,
      engine,
      seed: Date.now(),
      openBook: (path = MASTERS) =>
        openBookSource(path, (fault) => say(`info string ${describeFault(fault)}`)),
      say,
      now: () => performance.now(),
      signature: runSignatureSearch,
    });
  } finally {
    await engine.close();
  }
}
