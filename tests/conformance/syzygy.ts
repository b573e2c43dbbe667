// The Syzygy prober against python-chess, and the engine against its best defence.

import { spawn, spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { withCommas } from "../../lib/core/format.ts";
import { Rng, shuffle } from "../../lib/core/rng.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { openTablebase } from "../../lib/host/mod.ts";
import { drawClaim } from "../../lib/rules/endings.ts";
import { foldedFileOf, Indexer, precedenceOf } from "../../lib/tablebase/indexing.ts";
import { parseTableName } from "../../lib/tablebase/material.ts";
import { Game, type Position } from "../../mod.ts";
import { randomEnding, sampleEndings } from "../tablebase/endings.ts";
import { orderMen, placeMenAtRandom } from "../tablebase/placements.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./syzygy.py"));
const SEED = 21;

function askPython(args: readonly string[], lines: readonly string[]): string[] {
  const options = { input: lines.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(findPython(), [SCRIPT, ...args], options);
  if (status !== 0) throw new Error(`python-chess failed: ${stderr}`);
  return stdout.replaceAll(" ", "").trim().split("\n");
}

/** Probes seeded positions over every table, and times both probers from a cold start. */
export function compareProbes(tables: string, count: number) {
  const names = filesUnder(tables, /\.rtbw$/).map((path) => basename(path, ".rtbw"));
  const positions = sampleEndings(names, count, new Rng(SEED));
  const failures: string[] = [];
  const tablebase = openTablebase(tables, { onError: ({ message }) => failures.push(message) });
  const began = process.cpuUsage();
  const ours = positions.map((at) => [tablebase.probeWdl(at), tablebase.probeDtz(at)]);
  const { user, system } = process.cpuUsage(began);
  const fens = positions.map((position) => position.toFen());
  const theirs = askPython(["probe", tables], fens);
  ours.forEach((answer, at) => {
    if (JSON.stringify(answer) === theirs[at]) return;
    failures.push(`${fens[at]}: ${answer}, where python-chess has ${theirs[at]}`);
  });
  const seconds = { ours: (user + system) / 1e6, theirs: Number(theirs.at(-1)) };
  return {
    figures: `${withCommas(count)} positions of ${names.length} endings`,
    failures,
    seconds,
  };
}

export function checkProbes({ folder }: Settings): Findings {
  const { figures, failures } = compareProbes(join(folder, "syzygy"), 4000);
  return { figures, failures: failures.slice(0, 10) };
}

/** Every way in which men group: by singles or by kings, and with pawns on one side or on both. */
const LARGE_ENDINGS = `KRBvKNN KQRBvKRN KRRvKNN KBBBvKNN KNNNNNvK KQRBNvKQ KRRvKBBB KRPvKRP KPPPvKP
  KPPPPPvK KPPPvKPP KQRPvKQR KRRPPvKN KBPPvKNP KQQPvKPP KPPPPvKP`.split(/\s+/);

/** No table of six or seven men is at hand, so their indexes are held against python-chess's own. */
export function checkLargeIndexes(): Findings {
  const rng = new Rng(SEED);
  const cases = Array.from({ length: 16_000 }, (_, at) => {
    const name = LARGE_ENDINGS[at % LARGE_ENDINGS.length];
    const { pieces, groups, pawnGroups } = orderMen(parseTableName(name)!, rng);
    const places = shuffle([...Array(groups).keys()], rng).slice(0, Math.max(pawnGroups, 1));
    const squares = placeMenAtRandom(pieces, rng);
    const leaders = squares.filter((_, slot) => pieces[slot] === pieces[0]);
    // python-chess finds the leading pawn itself, among squares in rising order.
    const given = [...leaders.toSorted((a, b) => a - b), ...squares.slice(leaders.length)];
    squares.splice(0, leaders.length, ...leaders.sort((a, b) => precedenceOf(b) - precedenceOf(a)));
    const indexer = new Indexer(pieces, places, foldedFileOf(squares[0]));
    const ours = [indexer.size, indexer.indexOf(Uint8Array.from(squares))];
    return { question: JSON.stringify([name, pieces, places, given]), ours };
  });
  const theirs = askPython(["index"], cases.map(({ question }) => question));
  const large = cases.filter(({ ours }) => ours[1] >= 2 ** 32).length;
  return {
    figures: `${withCommas(cases.length)} indexes, ${withCommas(large)} of them past 2^32`,
    failures: cases.flatMap(({ question, ours }, at) =>
      JSON.stringify(ours) === theirs[at] ? [] : `${question}: ${ours}, not ${theirs[at]}`
    ).slice(0, 10),
  };
}

const WON_ENDINGS = "KBNvK KQvKR KRvKN KPvKP KRvKB KRvKP KQvKP KBBvK KNPvK KQvKN".split(" ");
/** A game starts from the longest of so many wins. */
const CANDIDATES = 20;

/** Plays won endings on a small budget of nodes, against the defence that python-chess finds. */
export async function playEndings(tables: string, count: number): Promise<Findings> {
  const rng = new Rng(SEED);
  const tablebase = openTablebase(tables);
  const engine = new Engine({ tablebase });
  const python = spawn(findPython(), [SCRIPT, "defend", tables], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();

  function findLongWin(name: string): Position {
    const wins: Position[] = [];
    while (wins.length < CANDIDATES) {
      const position = randomEnding(name, rng);
      if (tablebase.probeWdl(position) === 2) wins.push(position);
    }
    return wins.sort((a, b) => tablebase.probeDtz(b)! - tablebase.probeDtz(a)!)[0];
  }

  async function playOn(game: Game): Promise<Game> {
    if (game.position.turn === game.start.turn) {
      return game.play((await engine.analyse(game, { nodes: 1000 })).moves[0]);
    }
    python.stdin.write(`${game.position.toFen()}\n`);
    return game.play(JSON.parse((await answers.next()).value!));
  }

  const failures: string[] = [];
  let longest = 0;
  for (let round = 0; round < count; round++) {
    let game = Game.start(findLongWin(WON_ENDINGS[round % WON_ENDINGS.length]));
    while (!game.outcome && !drawClaim(game.position, game.repetitions)) {
      longest = Math.max(longest, game.position.halfmoves + 1);
      game = await playOn(game);
    }
    if (game.outcome?.winner !== game.start.turn) failures.push(`not won: ${game.start.toFen()}`);
  }
  python.stdin.end();
  const won = `${count - failures.length} of ${count} won`;
  return { figures: `${won}, with at most ${longest} plies on the counter`, failures };
}

export function checkConversion({ folder }: Settings): Promise<Findings> {
  return playEndings(join(folder, "syzygy"), WON_ENDINGS.length);
}
