import assert from "node:assert/strict";
import { Engine, Game, parsePgn, Position, SAMPLES } from "../../mod.ts";

const analyse = (target, limits) =>
  new Engine().analyse(typeof target === "string" ? Position.fromFen(target) : target, limits);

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

Deno.test("time comes from the clock that it is given", async () => {
  let time = 0;
  const { moves } = await new Engine({ now: () => time += 10 }).analyse(Position.initial(), {
    movetime: 50,
  });
  assert(moves.length > 0 && time >= 60 && time < 200);
});

Deno.test("a search without a sound limit is refused", async () => {
  for (const limits of [{}, { depth: 0 }, { nodes: 1.5 }]) {
    await assert.rejects(analyse(Position.initial(), limits), { code: "invalid-argument" });
  }
});
