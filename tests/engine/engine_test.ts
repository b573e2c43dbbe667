import assert from "node:assert/strict";
import { SearchBudget } from "../../lib/engine/budget.ts";
import { iterativeDeepening, makeSearchRequest } from "../../lib/engine/deepening.ts";
import { runSignatureSearch } from "../../lib/engine/signature.ts";
import { ThreadedEngine } from "../../lib/host/mod.ts";
import { Game, parsePgn, Position, SAMPLES } from "../../mod.ts";
import { Engine } from "../../lib/engine/mod.ts";

const analyse = (target, ...rest) =>
  new Engine().analyse(typeof target === "string" ? Position.fromFen(target) : target, ...rest);

Deno.test("it finds Morphy's queen sacrifice, and the line ends in mate", async () => {
  const { position } = parsePgn(SAMPLES.opera).goTo(30);
  const { score, moves } = await analyse(position, { depth: 6 });
  assert.deepEqual(score, { mate: 2 });
  assert.equal(position.formatMove(moves[0]), "Qb8+");
  assert(moves.reduce((at, move) => at.play(move), position).isCheckmate());
});

Deno.test("the side being mated gets a negative distance", async () => {
  assert.deepEqual((await analyse(parsePgn(SAMPLES.opera).goTo(31), { depth: 5 })).score, {
    mate: -1,
  });
});

Deno.test("quiescence sees that a defended pawn is not worth a queen", async () => {
  const { moves } = await analyse("4k3/8/4p3/3p4/8/8/3Q4/4K3 w - - 0 1", { depth: 1 });
  assert.notEqual(moves[0].to, "d5");
});

Deno.test("quiescence tries every answer to a check", async () => {
  // Rh1+ Kxh1 Qa1+ seems to win the queen if Qd1 is the only answer that is tried.
  const fen = "2B3k1/p4p2/5q1p/8/6p1/4P1BP/3QbPPK/4r3 b - - 3 31";
  assert((await analyse(fen, { depth: 1 })).score.cp < 200);
});

Deno.test("a search that stops after a fail low does not report the refuted score", () => {
  const request = makeSearchRequest(Position.initial(), { depth: 9 }, {}, 0);
  const control = {
    now: () => 0,
    isStopped: () => false,
    isPondering: () => false,
    allNodes: () => 0,
  };
  const worker = {
    useTablebase() {},
    begin() {},
    tt: { hashfull: () => 0 },
    search([move], _pvMove, depth, alpha) {
      if (depth < 5) return { value: 100, pv: [move], pvValue: 100 };
      this.stopped = alpha < -200;
      return { value: -200, pv: [] };
    },
  };
  const scores = [...iterativeDeepening(worker, request, control)].map(({ score }) => score.cp);
  assert.deepEqual(scores, [100, 100, 100, 100, -200]);
});

Deno.test("the lines are in order wherever a search is broken off", async () => {
  const game = parsePgn(SAMPLES.evergreen);
  for (let ply = 10; ply < 36; ply++) {
    const best = await analyse(game.goTo(ply), { nodes: 3000 }, { lines: 3 });
    const scores = [best, ...best.alternatives].map(({ score }) => score.cp);
    assert.deepEqual(scores, scores.toSorted((a, b) => b - a), `ply ${ply}`);
  }
});

Deno.test("it sees a discovered check whose man steps where it could be taken", async () => {
  // Wherever the queen goes, the rook attacks her as it uncovers the bishop.
  for (
    const fen of [
      "6k1/1p3ppp/1r6/pN1P4/5Pb1/PP4P1/4r2P/2QK4 w - - 2 33",
      "2qk4/4R2p/pp4p1/5pB1/Pn1p4/1R6/1P3PPP/6K1 b - - 0 1",
    ]
  ) {
    const { score } = await analyse(fen, { nodes: 50_000 });
    assert(score.cp < -400, `${fen}: ${score.cp}`);
  }
});

Deno.test("mate and stalemate have a score and no move", async () => {
  const mated = await analyse(parsePgn(SAMPLES["fools-mate"]), { depth: 3 });
  assert.deepEqual([mated.score, mated.moves], [{ mate: 0 }, []]);
  const stalemate = await analyse("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", { depth: 3 });
  assert.deepEqual([stalemate.score, stalemate.moves], [{ cp: 0 }, []]);
});

Deno.test("too little material and the fifty-move rule are draws, but mate comes first", async () => {
  assert.deepEqual((await analyse("4k3/8/8/8/8/8/8/2B1K3 w - - 0 1", { depth: 4 })).score, {
    cp: 0,
  });
  assert.deepEqual((await analyse("8/8/8/4k3/8/8/8/R3K3 w - - 99 80", { depth: 4 })).score, {
    cp: 0,
  });
  assert.deepEqual((await analyse("6k1/8/6K1/8/8/8/8/R7 w - - 99 80", { depth: 4 })).score, {
    mate: 1,
  });
});

Deno.test("a lead counts for less as the fifty-move rule nears", async () => {
  const [fresh, stale] = await Promise.all([0, 80].map(async (halfmoves) => {
    const fen = `3r2k1/5pp1/7p/8/8/1N5P/5PP1/4R1K1 w - - ${halfmoves} 60`;
    return (await analyse(fen, { depth: 2 }, { moves: ["Kf1"] })).score.cp;
  }));
  assert(fresh > 200 && stale > 0 && stale < 0.7 * fresh, `${fresh} and ${stale}`);
});

Deno.test("engines on one thread do not disturb each other", async () => {
  const [opera, immortal] = [SAMPLES.opera, SAMPLES.immortal].map((pgn) => parsePgn(pgn).goTo(16));
  // With a signal, each search gives way to the other between depths.
  const { signal } = new AbortController();
  const search = (game) => analyse(game, { nodes: 40_000 }, { signal });
  assert.deepEqual(await Promise.all([opera, immortal].map(search)), [
    await search(opera),
    await search(immortal),
  ]);
});

Deno.test("the losing side takes a threefold repetition from the game's history", async () => {
  const start = Position.fromFen("6nk/8/8/8/8/8/8/QK4N1 b - - 0 1").play("Kh7");
  const game = Game.start(start).graft("Nf3 Ne7 Ng1 Ng8 Nf3 Ne7 Ng1".split(" "));
  const { score, moves } = await analyse(game, { depth: 3 });
  assert.deepEqual([score, moves[0]], [{ cp: 0 }, { from: "e7", to: "g8" }]);
  assert.notDeepEqual((await analyse(game.position, { depth: 3 })).score, { cp: 0 });
});

Deno.test("under a node limit it repeats exactly, and keeps to the limit", async () => {
  const engine = new Engine();
  const first = await engine.analyse(Position.initial(), { nodes: 20_000 });
  await engine.reset();
  assert.deepEqual(await engine.analyse(Position.initial(), { nodes: 20_000 }), first);
  assert(first.nodes >= 20_000 && first.nodes < 21_000);
});

Deno.test("a deep search that is stopped goes into no more nodes", async () => {
  const engine = new Engine();
  const fine = Position.fromFen("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1");
  for (const nodes of [100 * 256, 150 * 256, 200 * 256]) {
    assert.equal((await engine.analyse(fine, { nodes })).nodes, nodes);
  }
});

Deno.test("time comes from the clock that it is given", async () => {
  let time = 0;
  const { moves } = await new Engine({ now: () => time += 10 }).analyse(Position.initial(), {
    movetime: 50,
  });
  assert(moves.length > 0 && time >= 60 && time < 200);
});

Deno.test("a search without a sound limit is refused", async () => {
  for (
    const limits of [{}, { depth: 0 }, { nodes: 1.5 }, {
      clocks: { white: { remaining: NaN }, black: { remaining: 1 } },
    }]
  ) {
    await assert.rejects(analyse(Position.initial(), limits), { code: "invalid-argument" });
  }
});

Deno.test("a mate's distance is right when it comes from the table, ply after ply", async () => {
  const engine = new Engine();
  let game = parsePgn(SAMPLES.evergreen).goTo(40);
  const distances = [];
  while (!game.position.isCheckmate()) {
    const { score, moves } = await engine.analyse(game, { depth: 12 });
    distances.push(score.mate);
    game = game.graft([moves[0]]);
  }
  assert.deepEqual(distances, [4, -3, 3, -2, 2, -1, 1]);
});

Deno.test("a mate limit ends at such a mate, or gives up", async () => {
  assert.deepEqual((await analyse(parsePgn(SAMPLES.evergreen).goTo(40), { mate: 4 })).score, {
    mate: 4,
  });
  assert("cp" in (await analyse(Position.initial(), { mate: 1 })).score);
});

Deno.test("it wins by zugzwang, where passing would mislead it", async () => {
  // Morphy's problem, and a pawn ending in which only taking the opposition wins.
  const morphy = await analyse("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", { depth: 14 });
  assert.deepEqual([morphy.score, morphy.moves[0].to], [{ mate: 2 }, "a6"]);
  assert.equal(
    (await analyse("8/4k3/8/8/3K4/8/4P3/8 w - - 0 1", { depth: 22 })).score.cp > 300,
    true,
  );
});

Deno.test("it mates a bare king with a rook", async () => {
  const engine = new Engine();
  let game = Game.start(Position.fromFen("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"));
  while (!game.outcome && !game.claimableDraw) {
    game = game.play((await engine.analyse(game, { nodes: 8000 })).moves[0]);
  }
  assert.deepEqual(game.outcome, { winner: "white", reason: "checkmate" });
});

Deno.test("several lines have different first moves, the best first, from the moves allowed", async () => {
  const position = parsePgn("1. e4 d5").position;
  const all = await new Engine().analyse(position, { depth: 6 }, { lines: 4 });
  const lines = [all, ...all.alternatives];
  assert.equal(new Set(lines.map(({ moves }) => position.formatMove(moves[0]))).size, 4);
  assert.deepEqual(
    lines.map(({ score }) => score.cp),
    lines.map(({ score }) => score.cp).sort((a, b) => b - a),
  );
  const some = await new Engine().analyse(position, { depth: 4 }, {
    lines: 9,
    moves: ["Ba6", "exd5"],
  });
  assert.deepEqual([some, ...some.alternatives].map(({ moves }) => moves[0].to), ["d5", "a6"]);
});

Deno.test("every line that it gives is legal, in Chess960 too, however small the table", async () => {
  const engine = new Engine({ hash: 1 });
  let game = Game.start(Position.chess960(77));
  while (game.ply < 60 && !game.outcome) {
    const { moves } = await engine.analyse(game, { nodes: 3000 });
    assert.equal(game.graft(moves).ply, game.ply + moves.length);
    game = game.play(moves[0]);
  }
});

Deno.test("it spends a small share of its clock, and moves at once when the clock is gone", async () => {
  async function spent(clock, movesToGo) {
    let time = 0;
    const clocks = { white: clock, black: { remaining: 1e9 }, movesToGo };
    const { moves } = await new Engine({ now: () => time += 10 }).analyse(Position.initial(), {
      clocks,
    });
    assert(moves.length > 0);
    return time;
  }
  const usual = await spent({ remaining: 20_000 });
  assert(usual > 300 && usual < 2500, `${usual}`);
  const last = await spent({ remaining: 2000 }, 1);
  assert(last > 500 && last < 1500, `${last}`);
  assert(await spent({ remaining: -5, increment: 1000 }) <= 30);
});

Deno.test("a period is survived even if every move takes its longest, and comes late", () => {
  const LAG = 4;
  for (const [moves, base] of [[40, 2000], [40, 60_000], [1, 200], [5, 500], [100, 5000]]) {
    let remaining = base;
    for (let made = 0; made < 3 * moves; made++) {
      const movesToGo = moves - made % moves;
      const clocks = { white: { remaining }, black: { remaining }, movesToGo };
      let time = 0;
      const control = { now: () => time, isStopped() {}, isPondering() {}, allNodes: () => 0 };
      const budget = new SearchBudget({ clocks }, "white", 30, control);
      while (!budget.isSpent(0)) time++;
      remaining -= time + LAG;
      assert(remaining > 0, `${moves}/${base}: the flag fell at move ${made + 1}`);
      if (movesToGo === 1) remaining += base;
    }
  }
});

Deno.test("a signal ends a search that has no limit, with the best so far", async () => {
  const stop = new AbortController();
  const onProgress = ({ depth }) => depth === 5 && stop.abort();
  assert.equal(
    (await new Engine().analyse(Position.initial(), {}, { signal: stop.signal, onProgress })).depth,
    5,
  );
});

Deno.test("on a worker it answers exactly as on the calling thread", async () => {
  const threaded = new ThreadedEngine();
  const game = parsePgn(SAMPLES.immortal).goTo(20);
  assert.deepEqual(
    await threaded.analyse(game, { nodes: 30_000 }),
    await analyse(game, { nodes: 30_000 }),
  );
  await threaded.close();
  await assert.rejects(threaded.analyse(game, { depth: 1 }), { message: /closed/ });
});

Deno.test("two threads find a mate together, ponder past their time, and stop when told", async () => {
  const engine = new ThreadedEngine({ threads: 2 });
  assert.deepEqual(
    (await engine.analyse(parsePgn(SAMPLES.evergreen).goTo(40), { mate: 4 })).score,
    { mate: 4 },
  );
  const stop = new AbortController();
  const options = {
    signal: stop.signal,
    ponderUntil: new Promise(() => {}),
    onProgress: ({ depth }) => depth === 10 && stop.abort(),
  };
  assert((await engine.analyse(Position.initial(), { movetime: 1 }, options)).depth >= 10);
  await engine.close();
});

Deno.test("the signature changes only when the search or the evaluation is meant to", async () => {
  assert.equal((await runSignatureSearch()).nodes, 399407);
});

Deno.test("an error in a progress listener fails that search, and not the program", async () => {
  const engine = new ThreadedEngine();
  const onProgress = (): never => {
    throw new Error("the listener's own");
  };
  await assert.rejects(engine.analyse(Position.initial(), { depth: 40 }, { onProgress }), /own/);
  assert.equal((await engine.analyse(Position.initial(), { depth: 2 })).depth, 2);
  await engine.close();
});
