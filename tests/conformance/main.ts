// Holds the library against a folder of public data, which is not part of the project.

import { printable } from "../../lib/core/text.ts";
import type { Check } from "./check.ts";
import { checkBookMaking, checkBookReading } from "./books.ts";
import { checkCompressed } from "./compressed.ts";
import { checkEpd } from "./epd.ts";
import { checkDatabase, checkMasterStatistics } from "./explorer.ts";
import { checkFilters } from "./filters.ts";
import { checkLadder, checkMatchBooks, checkShards } from "./matches.ts";
import { checkMerge } from "./merge.ts";
import { checkOpenings } from "./openings.ts";
import { checkPerft } from "./perft.ts";
import { checkPgnAgainstChessops } from "./pgn_chessops.ts";
import { checkPgnRoundTrip } from "./pgn_round_trip.ts";
import { checkStarters } from "./starters.ts";
import { checkUciClient } from "./uci_client.ts";
import { checkUciServer } from "./uci_server.ts";

const CHECKS: Record<string, Check> = {
  "perft": checkPerft,
  "PGN round trip": checkPgnRoundTrip,
  "PGN against chessops": checkPgnAgainstChessops,
  "compressed PGN": checkCompressed,
  "filters against pgn-extract": checkFilters,
  "merged studies": checkMerge,
  "match shards": checkShards,
  "match players": checkLadder,
  "match books": checkMatchBooks,
  "books against python-chess": checkBookReading,
  "our book under python-chess and polyglot": checkBookMaking,
  "opening names": checkOpenings,
  "game database against python-chess": checkDatabase,
  "master statistics": checkMasterStatistics,
  "starter repertoires under Stockfish": checkStarters,
  "EPD": checkEpd,
  "tabiya uci under python-chess": checkUciServer,
  "UCI client with Stockfish and Toga II": checkUciClient,
};

const DEFAULT_MAX_NODES = "3e7";

const USAGE = `Usage: deno task conformance DATA_FOLDER [MAX_NODES]

DATA_FOLDER  holds perft/, epd/ and PGN files
MAX_NODES    the largest perft count to try (default ${DEFAULT_MAX_NODES}; Infinity tries all)`;

const [folder, limit = DEFAULT_MAX_NODES, ...extra] = Deno.args;
const maxNodes = Number(limit);
if (!folder || folder.startsWith("-") || !(maxNodes > 0) || extra.length > 0) {
  console.error(USAGE);
  Deno.exit(2);
}

for (const [name, check] of Object.entries(CHECKS)) {
  const began = performance.now();
  try {
    const { figures, notes = [], failures } = await check({ folder, maxNodes });
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    console.log(`${failures.length > 0 ? "FAIL" : "ok  "} ${name}: ${figures} (${seconds} s)`);
    for (const note of notes) console.log(`       note: ${printable(note)}`);
    for (const failure of failures) console.log(`       failure: ${printable(failure)}`);
    if (failures.length > 0) Deno.exitCode = 1;
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    console.log(`FAIL ${name}: ${error.message}`);
    Deno.exitCode = 1;
  }
}
