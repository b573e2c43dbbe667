// Gathers quiet positions with Stockfish's scores, a shard at a time. A walk starts from a game, a
// random endgame or a Chess960 start. At each step it has a few random moves scored, and follows the
// best. A shard depends only on its number, and one that exists is skipped, so a run can be stopped,
// resumed or shared.

import { existsSync, mkdirSync } from "node:fs";
import { Rng } from "../../../lib/core/rng.ts";
import { writeFile } from "../../../lib/host/mod.ts";
import { movesIn, reserveList } from "../../../lib/kernel/memory.ts";
import { kernel } from "../../../lib/kernel/wasm.ts";
import { pickByWeight } from "../../../lib/openings/book.ts";
import { codeToMove, isCastling } from "../../../lib/rules/moves.ts";
import { SQUARES } from "../../../lib/rules/names.ts";
import { loadBoard } from "../../../lib/rules/position.ts";
import {
  type Color,
  type Move,
  type PgnRecord,
  type Piece,
  Position,
  type Role,
  type Square,
} from "../../../mod.ts";
import { loadAmateurGames, loadMasterGames } from "./games.ts";
import { SampleWriter, SHARD_FOLDER, SHARD_SAMPLES, shardPath } from "./samples.ts";
import { MAX_QUESTION_MOVES, Teacher } from "./teacher.ts";

interface Walk {
  readonly position: Position;
  readonly stepsLeft: number;
}

const WALKS_AT_ONCE = 1000;
/** The share of a game's positions that start a walk, and the ply from which that share holds. */
const START_SHARE = 0.2;
const END_OF_OPENING = 20;
const ENDGAME_ROLES: readonly Role[] = ["knight", "bishop", "rook", "rook", "queen"];
/** A third of all moves give material away, and this share of those is tried. */
const BLUNDER_SHARE = 0.2;
/** A game that is decided teaches little, so few of its positions are kept. */
const DECIDED_CP = 900;
const DECIDED_SHARE = 0.25;

const list = reserveList();

/** Few of the first positions are taken, since so many games share them. */
function pickGamePositions(records: readonly PgnRecord[], rng: Rng): Position[] {
  const positions: Position[] = [];
  for (let game = rng.pick(records).read().game; game.node; game = game.back()!) {
    const share = START_SHARE * Math.min(game.ply / END_OF_OPENING, 1) ** 2;
    if (rng.next() < share) positions.push(game.position);
  }
  return positions;
}

/** Up to two pieces and six pawns a side, strewn over the board. */
function makeRandomEndgame(rng: Rng): Position {
  while (true) {
    const pieces: Partial<Record<Square, Piece>> = {};
    const pawns = rng.below(6);
    const officers = rng.below(2);
    for (const color of ["white", "black"] satisfies Color[]) {
      const roles: Role[] = [
        ...Array.from({ length: pawns + rng.below(2) }, () => "pawn" as const),
        ...Array.from({ length: officers + rng.below(2) }, () => rng.pick(ENDGAME_ROLES)),
        "king",
      ];
      for (const role of roles) {
        const square = role === "pawn" ? 8 + rng.below(48) : rng.below(64);
        pieces[SQUARES[square]] = { color, role };
      }
    }
    const setup = { ...Position.initial().toSetup(), pieces, castling: [] };
    if (!Position.whyNot(setup)) return Position.fromSetup(setup);
  }
}

async function loadStarts(data: string): Promise<(rng: Rng) => Walk[]> {
  const masters = await loadMasterGames(data);
  const { training: amateurs } = await loadAmateurGames(data);
  // A game starts about a dozen walks, and a long walk gives many samples.
  const kinds: { weight: number; steps: number; pick: (rng: Rng) => Position[] }[] = [
    { weight: 100, steps: 1, pick: (rng) => pickGamePositions(masters, rng) },
    { weight: 60, steps: 1, pick: (rng) => pickGamePositions(amateurs, rng) },
    { weight: 20, steps: 6, pick: (rng) => pickGamePositions(masters, rng) },
    { weight: 12, steps: 6, pick: (rng) => pickGamePositions(amateurs, rng) },
    { weight: 200, steps: 3, pick: (rng) => [makeRandomEndgame(rng)] },
    { weight: 3, steps: 40, pick: (rng) => [Position.chess960(rng.below(960))] },
  ];
  return (rng) => {
    const { pick, steps } = pickByWeight(kinds, rng)!;
    return pick(rng).map((position) => ({ position, stepsLeft: steps }));
  };
}

/** A move that wins material comes first, so that a walk does not leave men hanging for long. */
function pickMoves(position: Position, rng: Rng): Move[] {
  const board = loadBoard(position);
  const noisy = movesIn(list, kernel.noisyMoves(board, list));
  const winning = noisy.find((move) => kernel.seeGe(board, move, 1) === 1);
  const picked = new Set(winning === undefined ? [] : [winning]);
  const legal = movesIn(list, kernel.legalMoves(board, list));
  for (let tries = 2 * Math.min(legal.length, MAX_QUESTION_MOVES); tries > 0; tries--) {
    const move = legal[rng.below(legal.length)];
    if (picked.size === MAX_QUESTION_MOVES || isCastling(board, move)) continue;
    if (kernel.seeGe(board, move, 0) || rng.next() < BLUNDER_SHARE) picked.add(move);
  }
  return [...picked].map((move) => codeToMove(board, move, false));
}

async function labelShard(
  teacher: Teacher,
  startWalks: (rng: Rng) => Walk[],
  rng: Rng,
): Promise<Uint8Array> {
  const writer = new SampleWriter(SHARD_SAMPLES);
  let walks: Walk[] = [];
  while (!writer.isFull) {
    while (walks.length < WALKS_AT_ONCE) walks.push(...startWalks(rng));
    const questions = walks.map((walk) => ({ ...walk, moves: pickMoves(walk.position, rng) }))
      .filter(({ position, moves }) => moves.length > 0 && !position.isInsufficientMaterial());
    const answers = await teacher.ask(questions);
    for (const { position, cp } of answers.flat()) {
      if (Math.abs(cp) > DECIDED_CP && rng.next() > DECIDED_SHARE) continue;
      writer.addIfQuiet(loadBoard(position), cp);
    }
    walks = answers.flatMap(([best], index) => {
      const stepsLeft = questions[index].stepsLeft - 1;
      const goesOn = best && stepsLeft > 0 && Math.abs(best.cp) <= DECIDED_CP;
      return goesOn ? [{ position: best.position, stepsLeft }] : [];
    });
  }
  return writer.samples;
}

const [data, first, last] = Deno.args;
if (!(Number(first) <= Number(last))) {
  console.error("usage: deno task train:label DATA FIRST_SHARD LAST_SHARD");
  Deno.exit(2);
}
mkdirSync(SHARD_FOLDER, { recursive: true });
const startWalks = await loadStarts(data);
const teacher = await Teacher.start();
for (let shard = Number(first); shard <= Number(last); shard++) {
  if (existsSync(shardPath(shard))) continue;
  await writeFile(shardPath(shard), [await labelShard(teacher, startWalks, new Rng(shard))]);
  console.error(shardPath(shard));
}
await teacher.close();
