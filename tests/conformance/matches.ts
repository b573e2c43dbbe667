// Matches under real GNU parallel, read by pgn-extract; their scores, read by python-chess; the
// players' order; and books in each format.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findProgram } from "../../bench/measure.ts";
import { TABIYA } from "../../bench/process.ts";
import type { Standings } from "../../lib/match/standings.ts";
import { readAll } from "../support/reading.ts";
import type { Findings, Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCORES_SCRIPT = fileURLToPath(import.meta.resolve("./match_scores.py"));
const LADDER = [
  ["minimax:depth=1", "random"],
  ["minimax:depth=3", "minimax:depth=1"],
  ["mcts:playouts=200", "random"],
  ["engine:nodes=2000", "minimax:depth=3"],
];
const BOOKS = [
  "8moves_v3.pgn.zst",
  "FRC_openings.epd",
  "gm2001.bin",
  "performance.bin",
  "lasker-trap.bin",
];

function run([program, ...args]: readonly string[], input?: string): string {
  const { status, stdout, stderr } = spawnSync(program, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")}: ${stderr}`);
  return stdout;
}

export async function checkShards(): Promise<Findings> {
  const [parallel, extract] = [findProgram("parallel"), findProgram("pgn-extract")];
  if (!parallel || !extract) {
    return { figures: "not run", failures: ["it needs GNU parallel and pgn-extract"] };
  }
  const scratch = await Deno.makeTempDir();
  const path = (name: string) => join(scratch, `${name}.pgn`);
  const match = [
    ...TABIYA,
    "match",
    "random",
    "minimax:depth=2",
    "engine:nodes=500",
    "--games",
    "20",
    "--seed",
    "5",
    "--json",
  ];
  const failures: string[] = [];
  try {
    const single = run([...match, "-o", path("single")]);
    run([
      parallel,
      "--will-cite",
      "--quote",
      "--sshlogin",
      "2/:",
      ...match,
      "--shard",
      "{}/3",
      "-o",
      path("{}"),
      ":::",
      "1",
      "2",
      "3",
    ]);
    const joined = run([
      ...TABIYA,
      "standings",
      ...["3", "1", "2"].map(path),
      "--json",
      "-o",
      path("joined"),
    ]);
    if (joined !== single) failures.push("the shards give other figures");
    if (Deno.readTextFileSync(path("joined")) !== Deno.readTextFileSync(path("single"))) {
      failures.push("the shards give other bytes");
    }
    const accepted = [["single"], ["1", "2", "3"]].map((names) =>
      run([extract, "-s", ...names.map(path)]).match(/^\[Event /gm)?.length
    );
    if (accepted.some((count) => count !== 60)) {
      failures.push(`pgn-extract accepts ${accepted} of 60 games`);
    }
    return { figures: "60 games in 3 shards, the same as in one run", failures };
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
}

/** The depths end each search long before the clock would, and make every game end in mate. */
export function checkMatchScores(): Findings {
  const [python, stockfish] = [findPython(), findProgram("stockfish")];
  if (!stockfish) return { figures: "not run", failures: ["it needs Stockfish"] };
  const control = ["10", "60"];
  const figures = [[`uci:${stockfish},depth=10`, "engine:depth=2"], [
    "engine:depth=7",
    "engine:depth=2",
  ]]
    .map((players) => {
      const options = ["--games", "2", "--seed", "1", "--tc", control.join("/"), "-o", "-"];
      const pgn = run([...TABIYA, "match", ...players, ...options]);
      return run([python, SCORES_SCRIPT, ...control], pgn).trim();
    });
  return { figures: figures.join(", and "), failures: [] };
}

export function checkLadder(): Findings {
  const failures: string[] = [];
  const notes = LADDER.map((players) => {
    const standings: Standings = JSON.parse(
      run([...TABIYA, "match", ...players, "--games", "200", "--seed", "1", "--json"]),
    );
    const [{ wins, draws, losses, elo, margin }] = standings.players;
    // Where there is no margin, the games are too one-sided to bound the lead from above.
    const clear = elo !== null && margin !== null ? elo > margin : losses === 0 && wins > draws;
    if (!clear) failures.push(`${players[0]} does not clearly beat ${players[1]}`);
    return `${players.join(" against ")}: +${wins} =${draws} -${losses}, Elo ${
      elo?.toFixed(0) ?? "unbounded"
    } ± ${margin?.toFixed(0) ?? "?"}`;
  });
  return { figures: `${LADDER.length} matches of 200 games`, notes, failures };
}

export async function checkMatchBooks({ folder }: Settings): Promise<Findings> {
  const failures: string[] = [];
  for (const name of BOOKS) {
    const options = [
      "--book",
      join(folder, "books", name),
      "--book-plies",
      "6",
      "--max-plies",
      "6",
    ];
    const games = await readAll(
      run([
        ...TABIYA,
        "match",
        "random",
        "random",
        "--games",
        "40",
        "--seed",
        "1",
        "-o",
        "-",
        ...options,
      ]),
    );
    const starts = games.map(({ game }) =>
      (name.endsWith(".epd") ? game.start : game.position).key
    );
    const paired = starts.length === 40 && starts.every((key, index) => key === starts[index ^ 1]);
    if (!paired) failures.push(`${name}: the games of a pair do not share a whole opening`);
  }
  return { figures: `${BOOKS.length} books`, failures };
}
