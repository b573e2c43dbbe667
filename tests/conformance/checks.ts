// The table of checks.

import type { Check } from "./check.ts";
import { checkBookLearning, checkBookMaking, checkBookReading } from "./books.ts";
import { checkCompressed } from "./compressed.ts";
import { checkEpd, checkTestSuites } from "./epd.ts";
import { checkDatabase, checkMasterStatistics } from "./explorer.ts";
import { checkFilters } from "./filters.ts";
import { checkGaps } from "./gaps.ts";
import { checkHabits } from "./habits.ts";
import { checkInsights } from "./insights.ts";
import { checkLearner } from "./learner.ts";
import { checkLadder, checkMatchBooks, checkMatchScores, checkShards } from "./matches.ts";
import { checkMerge } from "./merge.ts";
import { checkOpenings } from "./openings.ts";
import { checkPerft } from "./perft.ts";
import { checkPgnAgainstChessops } from "./pgn_chessops.ts";
import { checkPgnRewrite } from "./pgn_rewrite.ts";
import { checkPgnRoundTrip } from "./pgn_round_trip.ts";
import { checkStarterFlaws, checkStarterLosses } from "./starters.ts";
import { checkConversion, checkLargeIndexes, checkProbes } from "./syzygy.ts";
import { checkUciClient } from "./uci_client.ts";
import { checkUciServer } from "./uci_server.ts";

/** The slowest come first, so that none is left running alone at the end. */
export const CHECKS: Readonly<Record<string, Check>> = {
  "perft": checkPerft,
  "PGN rewritten in place": checkPgnRewrite,
  "filters against pgn-extract": checkFilters,
  "White's starter under Stockfish": () => checkStarterLosses("starter:white"),
  "Black's starter under Stockfish": () => checkStarterLosses("starter:black"),
  "starters under our own check": checkStarterFlaws,
  "simulated learner": checkLearner,
  "match players": checkLadder,
  "PGN round trip": checkPgnRoundTrip,
  "PGN against chessops": checkPgnAgainstChessops,
  "compressed PGN": checkCompressed,
  "merged studies": checkMerge,
  "match shards": checkShards,
  "match books": checkMatchBooks,
  "match scores": checkMatchScores,
  "books against python-chess": checkBookReading,
  "our book under python-chess and polyglot": checkBookMaking,
  "a learned book under python-chess and polyglot": checkBookLearning,
  "Syzygy probes against python-chess": checkProbes,
  "Syzygy indexes against python-chess": checkLargeIndexes,
  "Syzygy endings against best defence": checkConversion,
  "opening names": checkOpenings,
  "game database against python-chess": checkDatabase,
  "insights against python-chess": checkInsights,
  "habits against python-chess": checkHabits,
  "gaps against python-chess": checkGaps,
  "master statistics": checkMasterStatistics,
  "EPD": checkEpd,
  "test suites against python-chess": checkTestSuites,
  "tabiya uci under python-chess": checkUciServer,
  "UCI client with Stockfish and Toga II": checkUciClient,
};
