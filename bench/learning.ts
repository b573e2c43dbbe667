// Book learning: a book with a losing line for each side learns from a match that was played from
// it, and then meets its old self.

import assert from "node:assert/strict";
import { join } from "node:path";
import { formatPercent } from "../lib/core/format.ts";
import { Engine, enginePlayer, type Player } from "../lib/engine/mod.ts";
import { openBook, writeFile } from "../lib/host/mod.ts";
import { estimateElo, playGame } from "../lib/match/mod.ts";
import { totalWeight } from "../lib/openings/book.ts";
import { type Book, MoveStatistics, pickBookMove, PolyglotBook } from "../lib/openings/mod.ts";
import { Position } from "../mod.ts";
import { printFigure } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

const NODES = 200;
const RESIGN = 600;
const [LESSONS, PAIRS] = [200, 200];
const PLIES = 8;
/** Each line gives a queen away, two moves or one after the choice that leads to it. */
const PLANTED = [
  { before: [], line: ["e3", "e5", "Qh5", "Nc6", "Qxf7+", "Kxf7"] },
  { before: ["d4"], line: ["e5", "dxe5", "Qg5", "Bxg5"] },
];

const playLine = (sans: readonly string[]): Position =>
  sans.reduce((position, san) => position.play(san), Position.initial());

/** Takes the masters' moves that have a tenth of the games, and gives each planted line a quarter. */
async function plantBook(): Promise<PolyglotBook> {
  const [masters, book] = [await MoveStatistics.masters(), new PolyglotBook()];
  let positions = [Position.initial()];
  for (let ply = 0; ply < PLIES; ply++) {
    positions = positions.flatMap((position) => {
      const moves = masters.moves(position);
      return moves.flatMap(({ move, weight }) => {
        const thousandths = Math.round(1000 * weight / totalWeight(moves));
        if (thousandths < 100) return [];
        book.set(position, move, thousandths);
        return position.play(move);
      });
    });
  }
  for (const { before, line } of PLANTED) {
    const weight = Math.round(totalWeight(book.moves(playLine(before))) / 3);
    line.forEach((san, ply) => book.set(playLine([...before, ...line.slice(0, ply)]), san, weight));
  }
  return book;
}

function findShare(book: Book, position: Position, san: string): number {
  const moves = book.moves(position);
  const own = moves.filter(({ move }) => position.formatMove(move) === san);
  return totalWeight(own) / totalWeight(moves);
}

function playerWithBook(book: Book): Player {
  const player = enginePlayer(new Engine({ hash: 1 }), { limits: { nodes: NODES } });
  return {
    ...player,
    choose: async (game, request) =>
      pickBookMove(book, game.position, request.seed) ?? await player.choose(game, request),
  };
}

async function compareBooks(learned: Book, planted: Book): Promise<void> {
  const [pupil, rival] = [learned, planted].map(playerWithBook);
  const pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  for (let seed = 1; seed <= PAIRS; seed++) {
    let halfPoints = 0;
    for (const players of [{ white: pupil, black: rival }, { white: rival, black: pupil }]) {
      const { outcome } = await playGame(players, { seed, adjudication: { resign: RESIGN } });
      halfPoints += outcome!.winner ? 2 * Number(players[outcome!.winner] === pupil) : 1;
    }
    pairs[halfPoints]++;
  }
  const { elo, margin } = estimateElo(pairs);
  assert(elo !== null && margin !== null);
  const verdict = elo > margin ? "better" : "NOT better, by the margin";
  printFigure("against its old self", `${elo.toFixed(0)} ± ${margin.toFixed(0)} Elo: ${verdict}`);
}

export async function run(): Promise<void> {
  const folder = await Deno.makeTempDir();
  const [old, games, taught] = ["old.bin", "games.pgn", "new.bin"].map((name) =>
    join(folder, name)
  );
  try {
    const planted = await plantBook();
    await writeFile(old, planted.bytes());
    const players = [NODES, NODES + 300].map((nodes) => `engine:nodes=${nodes},hash=1`);
    await runProcess([
      ...[...TABIYA, "match", ...players, "--book", old, "--games", `${LESSONS}`],
      ...["--seed", "1", "--resign", `${RESIGN}`, "-o", games],
    ]);
    const { output } = await runProcess([
      ...TABIYA,
      "book",
      "learn",
      old,
      games,
      "-o",
      taught,
      "--json",
    ]);
    const summary = JSON.parse(output);
    assert.equal(summary.games, LESSONS);
    printFigure(
      `after ${LESSONS} games`,
      `${summary.changes.length} of ${planted.size} weights changed`,
    );
    using learned = await openBook(taught);
    for (const { before, line: [san] } of PLANTED) {
      const shares = [planted, learned].map((book) => findShare(book, playLine(before), san));
      printFigure(
        `  share of ${[...before, san].join(" ")}`,
        shares.map((share) => formatPercent(share, 1)).join(" to "),
      );
    }
    await compareBooks(learned, planted);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
