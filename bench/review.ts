// The annotator against Lichess's server analysis.

import { join } from "node:path";
import { type Analyser, Engine } from "../lib/engine/mod.ts";
import { gameFromTree } from "../lib/game/game.ts";
import { makeGlyph } from "../lib/game/glyphs.ts";
import { lineToTree } from "../lib/game/tree.ts";
import { readFile } from "../lib/host/mod.ts";
import { reviewGames } from "../lib/review/many.ts";
import { type Mark, type Review, reviewGame } from "../lib/review/mod.ts";
import { DEFAULT_NODES } from "../lib/review/review.ts";
import { isSlip } from "../lib/review/scoring.ts";
import { type Game, makeComment, parseComment, readPgn } from "../mod.ts";
import { type Context, printFigure, printShare } from "./measure.ts";
import { type Contender, startOurs, startPeer } from "./peers.ts";

const MOVETIME = 50;
const SEARCHED_GAMES = 100;
const DEFAULT_GAMES = 10;

/** The main line alone, with no marks, and of its comments at most the scores. */
function stripped(game: Game, { keepScores = false } = {}): Game {
  const line = game.mainline().map((node) => {
    const scores = node.comments.flatMap(parseComment).filter(({ kind }) => kind === "eval");
    const comments = keepScores && scores.length > 0 ? [makeComment(scores)] : [];
    return { ...node, glyphs: [], commentsBefore: [], comments };
  });
  return gameFromTree(game.start, game.tags, lineToTree([], line));
}

/** Lichess's mark and ours, for each ply. */
type MarkPairs = (readonly [theirs: string | undefined, ours: Mark | undefined])[];

function markPairs(original: Game, { moves }: Review): MarkPairs {
  return original.mainline().map((
    { glyphs },
    index,
  ) => [glyphs.map(makeGlyph)[0], moves[index].mark]);
}

const isSerious = (mark: string | undefined): boolean => mark === "?" || mark === "??";

function printAgreement(name: string, pairs: MarkPairs, targets: readonly number[]): void {
  const theirs = pairs.filter(([mark]) => mark === "??");
  const ours = pairs.filter(([, mark]) => mark === "??");
  const [found, confirmed] = [
    theirs.filter(([, mark]) => isSerious(mark)),
    ours.filter(([mark]) => isSerious(mark)),
  ];
  printShare(`${name}: recall`, found.length, theirs.length, targets[0]);
  printShare(`${name}: precision`, confirmed.length, ours.length, targets[1]);
  const count = (mark: Mark): number => pairs.filter(([, ours]) => ours === mark).length;
  printFigure(`${name}: ! and !!`, `${count("!")} and ${count("!!")} in ${pairs.length} plies`);
}

async function fromOwnScores(games: readonly Game[]): Promise<void> {
  const options = { engine: new Engine({ hash: 1 }), limits: { nodes: 500 }, useEvals: true };
  const pairs: MarkPairs = [];
  for (const game of games) {
    pairs.push(...markPairs(game, await reviewGame(stripped(game, { keepScores: true }), options)));
  }
  const same = pairs.filter(([theirs, ours]) => theirs === (isSlip(ours) ? ours : undefined));
  printShare("the file's scores: same mark", same.length, pairs.length, 0.99);
}

/** An engine that adds the nodes and the time of its searches to `spent`. */
function metered(engine: Analyser, spent: { nodes: number; time: number }): Analyser {
  return {
    reset: () => engine.reset(),
    async analyse(...search) {
      const began = performance.now();
      const analysis = await engine.analyse(...search);
      spent.time += performance.now() - began;
      spent.nodes += analysis.nodes;
      return analysis;
    },
  };
}

const positionsIn = (games: readonly Game[]): number =>
  games.reduce((sum, game) => sum + game.mainline().length + 1, 0);

async function bySearch(
  name: string,
  start: () => Promise<Contender | undefined>,
  games: readonly Game[],
  targets: readonly number[],
): Promise<void> {
  const started = await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, start));
  const running = started.filter((engine) => engine !== undefined);
  if (running.length === 0) return;
  const spent = { nodes: 0, time: 0 };
  const engines = running.map((engine) => metered(engine, spent));
  const bare = games.map((game) => stripped(game));
  const pairs: MarkPairs = [];
  let index = 0;
  for await (const { review } of reviewGames(bare, { engines, limits: { movetime: MOVETIME } })) {
    pairs.push(...markPairs(games[index++], review));
  }
  await Promise.all(running.map((engine) => engine.close()));
  printAgreement(name, pairs, targets);
  printFigure(
    `${name}: time a position`,
    `${(spent.time / positionsIn(games)).toFixed(1)} ms of ${MOVETIME}`,
  );
}

async function byDefault(games: readonly Game[]): Promise<void> {
  const spent = { nodes: 0, time: 0 };
  const engine = metered(new Engine(), spent);
  for (const game of games) await reviewGame(stripped(game), { engine });
  const nodes = Math.round(spent.nodes / positionsIn(games));
  printFigure("default: nodes a position", `${nodes} of ${DEFAULT_NODES}`);
  printFigure("default: time a game", `${(spent.time / 1000 / games.length).toFixed(1)} s`);
}

async function analysedGames(data: string): Promise<Game[]> {
  const records = await Array.fromAsync(
    readPgn(readFile(join(data, "games/lichess-analysed.pgn"))),
  );
  return records.map((record) => record.read().game);
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const games = await analysedGames(data);
  await fromOwnScores(games);
  await byDefault(games.slice(0, DEFAULT_GAMES));
  const searched = games.slice(0, SEARCHED_GAMES);
  await bySearch("Stockfish", () => startPeer("stockfish"), searched, [0.88, 0.88]);
  await bySearch("Tabiya", () => startOurs(), searched, []);
}
