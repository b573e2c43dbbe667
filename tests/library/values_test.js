// Positions and games as values. Like its neighbours, this file uses only what the package exports,
// so tests/install runs it on the packed tarball too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { equals, iterableEquality, subsetEquality, typeEquality } from "@vitest/expect";
import { computed, reactive, readonly, ref } from "@vue/reactivity";
import {
  Bitboard,
  Game,
  makePgn,
  makeSvg,
  parsePgn,
  Position,
  readPgn,
  SAMPLES,
  Timeline,
} from "@tabiya/chess";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const STUDY = "{Hello} 1. e4! {Best} e5 (1... c5 2. Nf3 (2. c3) d6) ({Or} 1... -- 2. d4) 2. Nf3 *";

const after = (moves, start = Position.initial()) =>
  moves.split(" ").reduce((position, move) => position.play(move), start);
const played = (moves) => moves.split(" ").reduce((game, move) => game.play(move), Game.start());

function passes(check) {
  try {
    check();
    return true;
  } catch (error) {
    if (error.code !== "ERR_ASSERTION") throw error;
    return false;
  }
}

/** Each way to compare must give this answer. The last two are those of Vitest's matchers. */
function assertEquality(a, b, expected) {
  const answers = {
    equals: a.equals(b),
    deepStrictEqual: passes(() => assert.deepStrictEqual(a, b)),
    toEqual: equals(a, b, [iterableEquality]),
    toStrictEqual: equals(a, b, [iterableEquality, typeEquality], true),
  };
  for (const [way, answer] of Object.entries(answers)) assert.equal(answer, expected, way);
}

test("positions are equal by their FEN and rules, however they were reached", () => {
  assertEquality(after("Nf3 Nf6 Nc3 Nc6"), after("Nc3 Nc6 Nf3 Nf6"), true);
  assertEquality(after("e4 e6 d4"), after("d4 e6 e4"), true);
  const pinned = after("e4", Position.fromFen("8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1"));
  assertEquality(pinned, Position.fromFen(pinned.toFen()), true);
  assertEquality(after("e4"), after("d4"), false);
  assertEquality(after("Nf3 Nf6 Ng1 Ng8"), Position.initial(), false);
  assertEquality(after("e4 a6 e5 d5"), after("e4 d5 e5 a6"), false);
  assertEquality(Position.chess960(518), Position.initial(), false);
  assert(!Position.initial().equals(START));
  assert(!equals({ at: after("e4") }, { at: after("d4") }, [iterableEquality, subsetEquality]));
});

test("games are equal whatever made them, and whatever they have worked out", () => {
  const warm = parsePgn(STUDY);
  assert.equal(warm.outcome ?? warm.claimableDraw, undefined);
  assertEquality(warm, parsePgn(STUDY), true);
  assertEquality(warm.goTo(0).goTo(-1), parsePgn(makePgn(warm)), true);
  assertEquality(played("f3 e5 g4 Qh4"), parsePgn("1. f3 e5 2. g4 Qh4# 0-1"), true);
  assertEquality(played("e4 e5").delete(), played("e4"), true);
  const tagged = (...tags) => tags.reduce((game, tag) => game.withTags(tag), warm);
  assertEquality(tagged({ A: "1" }, { B: "2" }), tagged({ B: "2" }, { A: "1" }), true);
  const random = Game.start(Position.chess960(7), { seventyFiveMoves: true }).play("e4");
  assertEquality(random, parsePgn(makePgn(random)), true);
});

test("games differ by any move, note, tag, rule or place", () => {
  const game = parsePgn(STUDY);
  const games = [
    game,
    game.back(),
    game.play("Nc6").back(),
    game.withNotes({ glyphs: ["?"] }),
    game.withNotes({ comments: ["a"] }),
    game.withNotes({ commentsBefore: ["a"] }),
    game.withTags({ White: "Anna" }),
    game.withTags({ Result: "1-0" }),
    game.resign("black"),
    parsePgn(STUDY.replace("c3", "c4")),
    parsePgn(STUDY.replace("Hello", "Hi")),
    Game.start(),
    Game.start(after("e4")),
    Game.start(Position.chess960(518)),
    Game.start(undefined, { fivefoldRepetition: false }),
    parsePgn('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"] *'),
    parsePgn('[Result "+/-"] *'),
  ];
  games.forEach((a, index) => {
    assertEquality(a, Game.fromJSON(JSON.parse(JSON.stringify(a))), true);
    for (const b of games.slice(0, index)) assertEquality(a, b, false);
  });
});

test("bitboards and timelines are values too", () => {
  assertEquality(Bitboard.of("a1", "b2"), Bitboard.of("b2", "a1"), true);
  assertEquality(Bitboard.of("a1"), Bitboard.of("b2"), false);
  assert.equal(inspect(reactive(Bitboard.of("a1")).union(Bitboard.of("b2"))), "Bitboard(a1 b2)");
  const timeline = Timeline.start(Game.start(), 0);
  assert.deepEqual(reactive(timeline).play("e4", 5), timeline.play("e4", 5));
  assert.notDeepEqual(timeline.play("d4", 5).game, timeline.play("e4", 5).game);
});

test("they print as what they are", () => {
  assert.equal(`${Position.initial()}`, START);
  assert.equal(JSON.stringify(Position.initial()), `"${START}"`);
  assert.equal(inspect([Position.initial()], { breakLength: 200 }), `[ Position(${START}) ]`);
  const game = played("e4 e5").withNotes({ glyphs: ["?"] }).withTags({ White: "Anna" }).back();
  assert.equal(`${game}`, "1. e4 e5 *");
  assert.equal(`${Game.start()}`, "*");
  assert.equal(inspect(game), `Game(Anna – ?: 1. e4 e5 *, at ply 1: ${after("e4")})`);
  // Vitest's messages call it with fewer arguments than Node does.
  assert.equal(game[inspect.custom](), inspect(game));
  assert.deepEqual(JSON.parse(JSON.stringify(game)), {
    tags: { White: "Anna" },
    start: START,
    moves: ["e4", { san: "e5", glyphs: [2] }],
    path: [0],
  });
  assert.throws(() => assert.deepEqual(after("e4"), after("d4")), /4P3[^]*3P4/);
});

test("JSON that is no game is refused", () => {
  const json = played("e4").toJSON();
  const changes = [{ moves: [1] }, { moves: ["e4", "("] }, { tags: { A: "\n" } }, { start: 1 }];
  for (const bad of [null, "1. e4", ...changes.map((change) => ({ ...json, ...change }))]) {
    assert.throws(() => Game.fromJSON(bad), { code: "invalid-data" });
  }
  for (const change of [{ moves: ["e5"] }, { moves: ["(", ")"] }, { path: [3] }]) {
    assert.throws(() => Game.fromJSON({ ...json, ...change }), { name: "ChessError" });
  }
});

test("a long game is compared and printed without recursion", () => {
  const moves = Array(5000).fill(["Nf3", "Nf6", "Ng1", "Ng8"]).flat();
  const [a, b] = [Game.start().graft(moves), Game.start().graft(moves)];
  assertEquality(a, b, true);
  assert(!equals(a, b.withNotes({ glyphs: [1] })));
  assert(a.equals(Game.fromJSON(JSON.parse(JSON.stringify(a)))));
  assert.match(inspect(a, { depth: null }), /at ply 20000/);
  assert.equal([...a.walk()].at(-1).path.length, 20_000);
});

test("they work behind a proxy", () => {
  const plain = parsePgn(STUDY).goTo([0, 1]);
  for (const wrap of [reactive, readonly, (value) => new Proxy(value, {})]) {
    const [game, position] = [wrap(plain.goTo([0, 1])), wrap(after("e4"))];
    assertEquality(game, plain, true);
    assertEquality(position.play("e5"), after("e4 e5"), true);
    assertEquality(game.play("d4").promoteToMain(), plain.play("d4").promoteToMain(), true);
    assertEquality(game.delete().resign("white"), plain.delete().resign("white"), true);
    assertEquality(Game.start(position).play("c5").position, game.position, true);
    assert.deepEqual([makePgn(game), makeSvg(game)], [makePgn(plain), makeSvg(plain)]);
    assert.deepEqual([...game.walk()], [...plain.walk()]);
    assert.equal(inspect(game), inspect(plain));
  }
  const current = ref(Game.start());
  const turn = computed(() => current.value.position.turn);
  assert.equal(turn.value, "white");
  current.value = current.value.play("e4");
  assert.equal(turn.value, "black");
});

test("deleting the mate of a loaded game reopens it", () => {
  const mated = parsePgn(SAMPLES.opera).withTags({ Termination: "normal" });
  for (const game of [mated.delete(), mated.goTo(5).delete(), mated.goTo(0).delete()]) {
    assert.deepEqual([game.result, game.outcome], ["*", undefined]);
    assert.equal(game.tags.Termination, undefined);
    assert.equal(game.play(game.position.moves()[0]).ply, game.ply + 1);
  }
  const stalemate = parsePgn('[FEN "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"] 1. Qg6 1/2-1/2');
  assert.equal(stalemate.delete().play("Qg1").result, "*");
  assert.equal(mated.goTo(2).play("d4").delete().result, "1-0");
  assert.equal(parsePgn("1. e4 e5 1-0").delete().result, "1-0");
});

test("compressed bytes get an error that says so", async () => {
  const zstd = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, 0x39, 0, 0);
  async function* byteByByte(bytes) {
    for (const byte of bytes) yield Uint8Array.of(byte);
  }
  for (const [kind, bytes] of Object.entries({ gzip: gzipSync(SAMPLES.opera), zstd })) {
    for (const source of [bytes, byteByByte(bytes)]) {
      const message = new RegExp(`compressed with ${kind}`);
      await assert.rejects(readPgn(source).next(), { code: "invalid-pgn", message });
    }
  }
});
