import assert from "node:assert/strict";
import { Engine } from "../../lib/engine/mod.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { readStoredReview } from "../../lib/review/annotate/annotate.ts";
import { listMainlineSteps } from "../../lib/review/assemble.ts";
import { annotateGame, reviewGame, ReviewPage } from "../../lib/review/mod.ts";
import { describeMoveBriefly, praisedMoves } from "../../lib/review/report/game.ts";
import { moveLabel } from "../../lib/review/report/move.ts";
import { changesNothing } from "../../lib/review/scoring.ts";
import { ReviewBudget } from "../../lib/review/search/budget.ts";
import { PositionEvals } from "../../lib/review/search/evals.ts";
import { loadTheory } from "../../lib/review/theory.ts";
import { makePgn, parsePgn } from "../../mod.ts";
import { scripted } from "./scripted.ts";

const engine = new Engine({ hash: 1 });
const review = (pgn, options) =>
  reviewGame(parsePgn(pgn), { engine, limits: { nodes: 5000 }, ...options });
const marks = ({ moves }) => moves.filter(({ mark }) => mark).map(moveLabel);
const praises = (found) =>
  praisedMoves(found).map((move) => `${move.san} ${describeMoveBriefly(move)}`);

/** Masters play none of these moves. */
const SHUFFLE = "Na3 Na6 Rb1 Rb8 Ra1 Ra8 Nb1";

Deno.test("a mark falls if the better move fares as badly, and the blame moves back", async () => {
  const scores = [0, 0, 0, -400];
  assert.deepEqual(marks(await review("Na3 Na6 Rb1", { engine: scripted(scores) })), ["2. Rb1??"]);
  const refuted = scripted(scores, ({ ply }) => ply === 3 ? -400 : undefined);
  const { moves } = await review("Na3 Na6 Rb1", { engine: refuted });
  assert.deepEqual([moves[2].mark, moves[2].loss, moves[2].before], [undefined, 0, { cp: -400 }]);
});

Deno.test("every better move has had a search of its own, however many slips there are", async () => {
  const tested = new Set();
  const wild = scripted([0, -500, 500, -500, 500, -500, 500, -500], ({ ply, node }) => {
    tested.add(`${ply} ${node.san}`);
  });
  const { moves } = await review(SHUFFLE, { engine: wild });
  assert(
    moves.every(({ mark, ply, better }) => mark === "??" && tested.has(`${ply} ${better[0]}`)),
  );
});

Deno.test("a sacrifice is played out before it is recommended", async () => {
  const fen = "1r2k1r1/pbppnp1p/1bn2P2/7q/Q7/B1PB1N2/P4PPP/3RR1K1 b - - 0 19";
  const line = parsePgn(`[FEN "${fen}"]\nRxg2+ Kxg2 Ne5 Be4`).mainline();
  const searched = [];
  const script = scripted([0, 500]);
  async function analyse(step, limits) {
    searched.push(step.node?.san);
    const found = await script.analyse(step, limits);
    const isInLine = !step.node || step.node.san === "Rxg2+";
    return isInLine ? { ...found, moves: line.slice(step.ply).map(({ move }) => move) } : found;
  }
  await review(`[FEN "${fen}"]\nQxf3`, { engine: { ...script, analyse } });
  const at = searched.indexOf("Ne5");
  assert.deepEqual(searched.slice(at, at + 3), ["Ne5", "Kxg2", "Rxg2+"]);
});

Deno.test("the deciding move gets the longest search, and a decided game the shortest", async () => {
  const script = scripted([...new Array(21).fill(0), -500, -500, -900]);
  const longest = new Array(33).fill(0);
  const analyse = (step, limits) => {
    longest[step.ply] = Math.max(longest[step.ply], limits.nodes);
    return script.analyse(step, limits);
  };
  const pgn = `${"Na3 Na6 Nb1 Nb8 ".repeat(8)}0-1`;
  const { turningPoint } = await review(pgn, { engine: { ...script, analyse } });
  assert.deepEqual([turningPoint.ply, longest.indexOf(Math.max(...longest))], [21, 21]);
  assert(longest[30] < longest[10] / 4, `${longest}`);
});

/** Gives the position at a ply, in turn, the scores of `opinions`, and then the last of them. */
function wavering(script, ply, opinions) {
  const searched = [];
  async function analyse(step, limits) {
    searched.push({ ply: step.ply, san: step.node?.san, nodes: limits.nodes });
    const found = await script.analyse(step, limits);
    if (step.ply !== ply || limits.depth) return found;
    return { ...found, score: { cp: opinions.length > 1 ? opinions.shift() : opinions[0] } };
  }
  return { ...script, analyse, searched };
}

Deno.test("a mark on which the searches disagree gets more of the budget", async () => {
  const pgn = "Na3 Na6 Nb1 Nb8 ".repeat(4);
  const scores = [0, 0, 0, -300, -300, -300, 0, 0, 0, -900];
  async function spentOn(opinions) {
    const engine = wavering(scripted(scores), 2, opinions);
    await review(pgn, { engine });
    return Math.max(...engine.searched.filter(({ ply }) => ply === 3).map(({ nodes }) => nodes));
  }
  assert(await spentOn([100, 0]) > await spentOn([0]));
});

Deno.test("a better move is tested again if a later search thinks far more of it", async () => {
  const evals = new PositionEvals(
    listMainlineSteps(parsePgn("Na3 Na6 Rb1")),
    new ReviewBudget({
      engine: wavering(scripted([0]), 2, [0, 20, 60]),
      limits: { nodes: 1000 },
      now: () => 0,
    }, 4),
    await loadTheory(),
  );
  await evals.search(2, 1);
  evals.keepTested(2, evals.lineAt(2));
  await evals.search(2, 2);
  assert(evals.isTested(2));
  await evals.search(2, 4);
  assert(!evals.isTested(2));
});

Deno.test("an inaccuracy falls if one search found the best move hardly better", async () => {
  const judge = async (opinions) => {
    const engine = wavering(scripted([0, 0, 0, -90]), 2, opinions);
    return (await review("Na3 Na6 Rb1", { engine })).moves[2];
  };
  const { mark, before, after } = await judge([-70, 0]);
  assert.deepEqual([mark, before, after], [undefined, { cp: -70 }, { cp: -90 }]);
  assert.equal((await judge([-40, 0])).mark, "?!");
});

Deno.test("theory gets a shorter search than the rest of the game", async () => {
  const engine = wavering(scripted([15]));
  await review(`e4 e5 Nf3 Nc6 ${"Na3 Nh6 Nb1 Ng8 ".repeat(2)}`, { engine });
  const first = (at) => engine.searched.find(({ ply, nodes }) => ply === at && nodes > 100).nodes;
  assert(first(2) < first(8) / 4);
});

Deno.test("a mate that the engine never saw coming is blamed on the move before it", async () => {
  assert.deepEqual(marks(await review("f3 e5 g4 Qh4#", { engine: scripted([15]) })), ["2. g4??"]);
});

Deno.test("the engine's own choice loses nothing, so the scores agree with the marks", async () => {
  const { moves, sides } = await review("Na3 h6", { engine: scripted([0, 15, 400]) });
  assert.deepEqual([moves[1].mark, moves[1].loss, sides.black.accuracy], [undefined, 0, 100]);
});

Deno.test("an inaccuracy that keeps a winning lead must be one beyond the engine's error", async () => {
  const byScores = (scores) => review("Na3 Na6 Rb1", { engine: scripted(scores) });
  const { moves: [, , cleared] } = await byScores([0, 15, 400, 310]);
  assert(!cleared.mark && cleared.loss < 5);
  assert.equal((await byScores([0, 15, 200, 120])).moves[2].mark, "?!");
});

Deno.test("an inaccuracy must hold beyond the engine's error, and in an ending a mistake too", async () => {
  const markAt = async (pgn, after) =>
    (await review(pgn, { engine: scripted([0, 0, 0, after]) })).moves[2].mark;
  const opening = (after) => markAt("Na3 Na6 Rb1", after);
  const ending = (after) => markAt('[FEN "r5k1/pp6/8/8/8/8/PP6/R5K1 w - - 0 1"] a3 a6 Rb1', after);
  const scores = [-60, -80, -115, -130, -170];
  assert.deepEqual(await Array.fromAsync(scores, opening), [undefined, "?!", "?", "?", "??"]);
  assert.deepEqual(await Array.fromAsync(scores, ending), [undefined, undefined, "?!", "?!", "??"]);
});

Deno.test("a side that is far behind gets no inaccuracy while the searches differ on its defence", async () => {
  const steady = scripted([0, -250, -250, -350]);
  const defences = ["b3", "c3", "d3", "e3", "f3", "g3", "h4"];
  const undecided = {
    ...steady,
    async analyse(step, limits) {
      const found = await steady.analyse(step, limits);
      return step.ply === 2
        ? { ...found, moves: [step.position.parseMove(defences.pop())] }
        : found;
    },
  };
  assert.equal((await review("Na3 Na6 Rb1", { engine: steady })).moves[2].mark, "?!");
  assert.equal((await review("Na3 Na6 Rb1", { engine: undecided })).moves[2].mark, undefined);
});

Deno.test("a lost side is not blamed for what only the rest of the game shows", async () => {
  const engine = scripted([0, -400, -400, -800, -800, -800]);
  const { moves } = await review("Na3 Na6 Rb1 Rb8 Ra1 Ra8", { engine });
  assert.deepEqual([moves[2].mark, moves[2].loss], [undefined, 0]);
  assert.equal((await review("Na3 Na6 Rb1 Rb8", { engine })).moves[2].mark, "?");
});

Deno.test("a move of masters or of a named line is no inaccuracy, but may be a mistake", async () => {
  const byScores = async (pgn, last, openings) =>
    marks(await review(pgn, { engine: scripted([15, 15, 15, last]), openings }));
  assert.deepEqual(await byScores("e4 e5 f4", -60), []);
  assert.deepEqual(await byScores("e4 e5 f4", -120), ["2. f4?"]);
  assert.deepEqual(await byScores("e4 e5 Ke2", -60), ["2. Ke2?!"]);
  assert.deepEqual(await byScores("e4 e5 Ke2", -60, await Openings.load()), []);
});

Deno.test("theory lasts as long as masters play the moves", async () => {
  const options = { engine: scripted([15]), openings: await Openings.load() };
  assert.equal((await review("e4 c6 Nf3 d5 Rg1", options)).leftTheory.san, "Rg1");
});

Deno.test("a mate that comes or goes in a decided game changes nothing, unless it is short", async () => {
  assert(changesNothing({ mate: 7 }, { cp: 1200 }) && changesNothing({ cp: -900 }, { mate: -3 }));
  assert(!changesNothing({ mate: 1 }, { cp: 1200 }) && !changesNothing({ mate: 7 }, { cp: 300 }));
  assert(!changesNothing({ cp: -300 }, { mate: -3 }) && !changesNothing({ mate: -5 }, { cp: 900 }));
  assert.deepEqual(marks(await review('[FEN "8/8/6Kp/1b4p1/5p1q/3k3P/8/8 b - - 7 58"]\nBe8+')), []);
});

Deno.test("punishing a blunder, a fork and a mate are well played, and get no mark", async () => {
  const punished = await review("e4 e5 Nf3 Qh4 Nxh4");
  assert.match(praises(punished).join(), /^Nxh4 punishes the blunder, and .*queen\.$/);
  assert.deepEqual(marks(punished), ["2... Qh4??"]);
  const fork = await review('[FEN "r3k3/5ppp/8/3N4/8/8/5PPP/4K3 w - - 0 1"]\nNc7+ Kd7 Nxa8');
  assert.deepEqual(praisedMoves(fork).map(({ san, praise }) => [san, praise.motifs[0]]), [
    ["Nc7+", "fork"],
  ]);
  const mate = await review('[FEN "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"]\nRa7 Kg8 Rb8#');
  assert.deepEqual(praises(mate), ["Ra7 leads to mate in 2."]);
  assert.deepEqual(praises(await review("e4 e5 Nf3 Qh4 a3")), []);
});

Deno.test("praise is kept through an annotated PGN, and shown on the page", async () => {
  const game = parsePgn("e4 e5 Nf3 Qh4 Nxh4");
  const found = await review(makePgn(game));
  const pgn = makePgn(annotateGame(game, found));
  assert.deepEqual(readStoredReview(parsePgn(pgn)), found);
  assert.equal(readStoredReview(parsePgn(pgn.replace("punishes", "meets"))), undefined);
  const page = new ReviewPage();
  page.add(game, found);
  assert.match(page.finish(), /Well played[^]*punishes the blunder/);
});
