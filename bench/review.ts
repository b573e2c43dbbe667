// Reviews at the default settings, held against Lichess's server analysis and against Stockfish.

import { join } from "node:path";
import { loadAmateurGames } from "../data/generators/train/games.ts";
import { Engine } from "../lib/engine/mod.ts";
import { gameFromTree } from "../lib/game/game.ts";
import { makeGlyph } from "../lib/game/glyphs.ts";
import { lineToTree } from "../lib/game/tree.ts";
import { readFile } from "../lib/host/mod.ts";
import { shuffleIndexes } from "../lib/match/openings.ts";
import { Openings } from "../lib/openings/mod.ts";
import { readEval } from "../lib/review/annotate/notes.ts";
import {
  type ReviewedGame,
  type ReviewedMove,
  reviewGame,
  reviewGames,
} from "../lib/review/mod.ts";
import { capScore, isSlip, seenBy, winPercent } from "../lib/review/scoring.ts";
import { INITIAL_SCORE } from "../lib/review/search/evals.ts";
import {
  type Game,
  makeComment,
  makePgn,
  parseComment,
  parsePgn,
  readPgn,
  SAMPLES,
} from "../mod.ts";
import { BASELINE, unpackBaseline } from "./baseline.ts";
import { checkCards } from "./cards.ts";
import { checkMarks } from "./marks.ts";
import { type Context, printFigure, printLimit, printShare } from "./measure.ts";
import { type Contender, startOurs, startPeer } from "./peers.ts";
import { runProcess, TABIYA } from "./process.ts";
import { checkClaims } from "./reasons.ts";

const GAMES = Number(Deno.env.get("GAMES") ?? 150);
const SEED = 1;
/** The rules were fitted to games among the first so many of the shuffle. */
const DEVELOPMENT_GAMES = 600;
/** So many of the games are timed against the baseline. */
const TIMED_GAMES = 5;

/** The main line alone, with no marks, and of its comments at most the scores. */
function stripGame(game: Game, { keepScores = false } = {}): Game {
  const line = game.mainline().map((node) => {
    const scores = node.comments.flatMap(parseComment).filter(({ kind }) => kind === "eval");
    const comments = keepScores && scores.length > 0 ? [makeComment(scores)] : [];
    return { ...node, glyphs: [], commentsBefore: [], comments };
  });
  return gameFromTree(game.start, game.tags, lineToTree([], line));
}

async function checkOwnScores(data: string): Promise<void> {
  const options = { engine: new Engine({ hash: 1 }), limits: { nodes: 50 }, useEvals: true };
  let [same, plies] = [0, 0];
  for await (const record of readPgn(readFile(join(data, "games/lichess-analysed.pgn")))) {
    const { game } = record.read();
    const { moves } = await reviewGame(stripGame(game, { keepScores: true }), options);
    const theirs = game.mainline().map(({ glyphs }) => glyphs.map(makeGlyph)[0]);
    same += moves.filter(({ mark }, at) => theirs[at] === (isSlip(mark) ? mark : undefined)).length;
    plies += moves.length;
  }
  printShare("the file's scores: same mark", same, plies, 0.99);
}

/** Reviews games on all cores, without their notes, and times that. */
async function reviewAll(games: readonly Game[]): Promise<[ReviewedGame[], seconds: number]> {
  const cores = Math.min(navigator.hardwareConcurrency, games.length);
  const engines = await Promise.all(Array.from({ length: cores }, () => startOurs()));
  const options = { engines, openings: await Openings.load() };
  const began = performance.now();
  const reviewed = await Array.fromAsync(
    reviewGames(games.map((game) => stripGame(game)), options),
  );
  const seconds = cores * (performance.now() - began) / 1000;
  await Promise.all(engines.map((engine) => engine.close()));
  return [reviewed, seconds];
}

/** Our verdict on a move, and the points of winning chances that it lost by Lichess's scores. */
interface JudgedMove extends Pick<ReviewedMove, "mark" | "praise"> {
  readonly loss: number;
  readonly involvesMate: boolean;
}

function judgeMoves(original: Game, moves: readonly ReviewedMove[]): JudgedMove[] {
  const scores = [INITIAL_SCORE, ...original.mainline().map(readEval)];
  return moves.flatMap(({ mark, praise, color, ply }) => {
    const [before, after] = [scores[ply - 1], scores[ply]];
    if (!before || !after) return [];
    const [had, kept] = [before, after]
      .map((score) => winPercent({ cp: capScore(seenBy(color, score)) }));
    return [{ mark, praise, loss: had - kept, involvesMate: "mate" in before || "mate" in after }];
  });
}

const isSerious = ({ mark }: Pick<ReviewedMove, "mark">): boolean => mark === "?" || mark === "??";

function printFalseMarks(name: string, marked: JudgedMove[], loss: number, limit: number): void {
  const counted = marked.filter(({ involvesMate }) => !involvesMate);
  const wrong = counted.filter((move) => move.loss < loss).length;
  const label = `${name} that lost under ${loss} points`;
  printLimit(label, 100 * wrong / counted.length, limit, "%");
  printFigure("", `${wrong} of ${counted.length}`);
}

function printAgreement(moves: readonly JudgedMove[]): void {
  printFalseMarks("? and ??", moves.filter(isSerious), 4, 3);
  printFalseMarks("?!", moves.filter(({ mark }) => mark === "?!"), 2, 10);
  const costly = moves.filter(({ loss }) => loss >= 15);
  printShare("losses of 15 that get ? or ??", costly.filter(isSerious).length, costly.length, 0.88);
}

function printReasonShare(moves: readonly ReviewedMove[]): void {
  const errors = moves.filter(isSerious);
  const explained = errors.filter(({ reason }) => reason);
  printShare("? and ?? with a reason", explained.length, errors.length, 0.75);
}

/** Times the whole command on one thread, with no remembered setting. */
async function printTimeRatio(games: readonly Game[]): Promise<void> {
  const folder = await Deno.makeTempDir();
  const file = join(folder, "games.pgn");
  await Deno.writeTextFile(file, games.map((game) => makePgn(stripGame(game))).join("\n"));
  const annotate = ["annotate", file, "--threads", "1"];
  const ours = await runProcess([...TABIYA, ...annotate], { TABIYA_HOME: folder });
  const theirs = await runProcess([...unpackBaseline(), ...annotate], { TABIYA_HOME: folder });
  await Deno.remove(folder, { recursive: true });
  printLimit(`time, beside ${BASELINE}`, ours.seconds / theirs.seconds, 2, "×");
}

function printPraise(moves: readonly ReviewedMove[], judged: readonly JudgedMove[]): void {
  const count = (mark: string): number => moves.filter((move) => move.mark === mark).length;
  printFigure("! and !!", `${count("!")} and ${count("!!")} in ${moves.length} plies`);
  const kinds = Map.groupBy(moves.flatMap(({ praise }) => praise ?? []), ({ kind }) => kind);
  for (const [kind, all] of kinds) printFigure(`well played: ${kind}`, `${all.length}`);
  const praised = judged.filter(({ praise }) => praise);
  const sound = praised.filter(({ loss }) => loss < 5);
  printShare("praised moves that lost under 5", sound.length, praised.length);
}

async function printClaims(stockfish: Contender, reviewed: readonly ReviewedGame[]): Promise<void> {
  const { claims, refuted } = await checkClaims(stockfish, reviewed);
  printShare("claims that Stockfish confirms", claims - refuted.length, claims, 0.97);
  for (const claim of refuted) console.log(`    ${claim}`);
}

async function printCards(stockfish: Contender, reviewed: readonly ReviewedGame[]): Promise<void> {
  const { cards, refusals } = await checkCards(reviewed, stockfish);
  printShare("cards that take Stockfish's move", cards - refusals.length, cards, 1);
  for (const refusal of refusals) console.log(`    ${refusal}`);
}

async function printBundledGames(stockfish: Contender): Promise<void> {
  const [reviewed] = await reviewAll(Object.values(SAMPLES).map((pgn) => parsePgn(pgn)));
  const { marks, faults } = await checkMarks(stockfish, reviewed);
  printShare("bundled games: marks that hold", marks - faults.length, marks, 1);
  for (const fault of faults) console.log(`    ${fault}`);
}

/** The games have Lichess's scores, which the reviews do not see. */
export async function measureReviews(games: readonly Game[]): Promise<void> {
  const [reviewed, seconds] = await reviewAll(games);
  const judged = reviewed.flatMap(({ review }, index) => judgeMoves(games[index], review.moves));
  const moves = reviewed.flatMap(({ review }) => review.moves);
  printAgreement(judged);
  printReasonShare(moves);
  printFigure("time a game, on one core", `${(seconds / games.length).toFixed(1)} s`);
  await printTimeRatio(games.slice(0, TIMED_GAMES));
  printPraise(moves, judged);
  const stockfish = await startPeer("stockfish");
  if (!stockfish) return;
  await printClaims(stockfish, reviewed);
  await printCards(stockfish, reviewed);
  await printBundledGames(stockfish);
  await stockfish.close();
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  await checkOwnScores(data);
  const { keptOut } = await loadAmateurGames(data);
  const chosen = shuffleIndexes(keptOut.length, SEED).slice(DEVELOPMENT_GAMES).slice(0, GAMES);
  await measureReviews(Array.from(chosen, (index) => keptOut[index].read().game));
}
