// What a board, a viewer or a trainer needs of the library. See values_test.js for where it runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as chess from "@tabiya/chess";
import { Rng } from "@tabiya/chess/engine";
import { Drill, makeSchedule, Repertoire } from "@tabiya/chess/repertoire";

const { Game, makeDiagram, makeLine, makePgn, makeTree, parseMoveText, parsePgn, Position } = chess;

const STUDY =
  '[White "Anna"] {Hello} 1. e4! {Best} e5 ({Or} 1... c5 2. Nf3 (2. c3) --) 2. Nf3 $14 *';
const opera = parsePgn(makePgn(parsePgn(chess.SAMPLES.opera), { comments: false }));

test("a diagram is drawn in figurines or letters, from either side", () => {
  const game = Game.start(Position.fromFen("4k3/p7/8/8/8/8/8/4K2R w K - 0 1")).play("O-O");
  const lines = makeDiagram(game).split("\n");
  assert.equal(lines[1], "7  ♟\ufe0e  ·  ·  ·  ·  ·  ·  ·");
  assert.deepEqual(lines.slice(7), ["1  ·  ·  ·  ·  ·  ♖  ♔  ·", "   a  b  c  d  e  f  g  h"]);
  const bare = makeDiagram(game.position, {
    ascii: true,
    orientation: "black",
    coordinates: false,
  });
  assert.match(bare, /^\. {2}K {2}R( {2}\.){5}\n([ .p]+\n){6}[ .]+k[ .]+$/);
  assert.throws(() => makeDiagram(game, { orientation: "w" }), { code: "invalid-argument" });
});

test("a tree hangs each variation beneath its move, within a width", () => {
  const game = parsePgn(STUDY);
  assert.deepEqual(makeTree(game).split("\n"), [
    "{Hello}",
    "1. e4! {Best} 1... e5",
    "└─ {Or} 1... c5 2. Nf3",
    "   └─ 2. c3",
    "   2... --",
    "2. Nf3 +=",
  ]);
  assert.match(makeTree(game, { comments: false, ascii: true }), /^1\. e4! e5\n\+- 1\.\.\. c5 /);
  assert.equal(makeTree(opera, { width: 14 }).split("\n")[0], "1. e4 e5");
  assert.equal(makeTree(opera, { width: 15 }).split("\n")[0], "1. e4 e5 2. Nf3");
  assert.doesNotMatch(makeTree(opera, { width: Infinity }), /\n/);
  assert.equal(makeTree(Game.start()), "");
});

test("PGN can be written without tags, comments or variations", () => {
  const write = (options, pgn = STUDY) =>
    makePgn(parsePgn(pgn), { tags: false, ...options }).trimEnd();
  assert.equal(write({ comments: false }), "1. e4 e5 (1... c5 2. Nf3 (2. c3) 2... --) 2. Nf3 *");
  assert.equal(write({ variations: false }), "{ Hello } 1. e4 $1 { Best } 1... e5 2. Nf3 $14 *");
  const fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  assert.equal(write({}, `[White "A"] [FEN "${fen}"] *`), `[FEN "${fen}"]\n[SetUp "1"]\n\n*`);
});

test("PGN can be written at any width, and in figurines", () => {
  for (const width of [12, 40, 200, Infinity]) {
    const pgn = makePgn(opera, { width, figurines: true });
    const lengths = pgn.split("\n\n")[1].split("\n").map(({ length }) => length);
    assert(Math.max(...lengths) <= width && Math.max(...lengths) > Math.min(width, 200) - 9);
    assert.match(pgn, /♘f3/);
    assert.deepEqual(parsePgn(pgn), opera);
  }
  assert.throws(() => makePgn(opera, { width: 0 }), { code: "invalid-argument" });
});

test("a list of moves becomes a numbered line", () => {
  const start = Position.initial().play("e4");
  assert.equal(makeLine(start, [{ from: "c7", to: "c5" }, "nf3", null]), "1... c5 2. Nf3 --");
  assert.equal(makeLine(start, ["Nf6", null], "uci"), "1... g8f6 2. 0000");
  assert.equal(makeLine(start, []), "");
  assert.throws(() => makeLine(start, ["e5", "e5"]), { name: "ChessError" });
});

test("strict reading takes only the export form, at every depth", async () => {
  const clean = makePgn(parsePgn("1. e4 e5 2. Nf3 *"));
  const loose = clean.replace("Nf3", "Ng1f3");
  assert.deepEqual(parsePgn(clean, { strict: true }), parsePgn(loose));
  assert.throws(() => parsePgn(loose, { strict: true }), { message: /wants Nf3/, line: 9 });
  const lines = [];
  for await (const record of chess.readPgn(clean + loose + clean, { strict: true })) {
    const depths = [record.check(), record.events().at(-1), record.read()];
    lines.push(depths.map(({ error }) => error?.line ?? 0));
  }
  assert.deepEqual(lines, [[0, 0, 0], [19, 19, 19], [0, 0, 0]]);
});

test("a walk and a history give each move with its positions", () => {
  const game = parsePgn(STUDY);
  const steps = [...game.walk()];
  assert.deepEqual(steps.map(({ san }) => san), ["e4", "e5", "Nf3", "c5", "Nf3", "--", "c3"]);
  for (const { path, node, move, ply, before, after } of steps) {
    const place = game.goTo(path);
    assert.deepEqual([node, move, ply], [place.node, place.node.move, place.ply]);
    assert.deepEqual([before, after], [place.back().position, place.position]);
  }
  assert.deepEqual(game.goTo([0, 1, 0]).history(), [steps[0], steps[3], steps[4]]);
  assert.deepEqual(game.goTo(0).history(), []);
});

test("dests has each square once, and only pieces that can move", () => {
  const dests = Position.fromFen("4k3/P7/8/8/8/7p/3PPP1P/3NK2R w K - 0 1").dests();
  assert.deepEqual([dests.get("a7"), dests.get("e1")], [["a8"], ["f1", "g1"]]);
  assert(!dests.has("h2"));
});

test("squares have files, ranks and colours", () => {
  for (const square of chess.SQUARES) {
    const [file, rank] = [chess.squareFile(square), chess.squareRank(square)];
    assert.equal(chess.FILE_NAMES[file] + chess.RANK_NAMES[rank], square);
    assert.equal(chess.squareFromCoords(file, rank), square);
  }
  for (const off of [-1, 8, 0.5, NaN]) assert.equal(chess.squareFromCoords(off, 1), undefined);
  assert.deepEqual(["a1", "h1", "d8"].map(chess.squareColor), ["dark", "light", "dark"]);
  assert.deepEqual(["h8", "i1"].map(chess.isSquare), [true, false]);
  assert.equal(chess.opponentOf("black"), "white");
  assert.throws(() => chess.SQUARES.reverse(), TypeError);
});

test("a move's text is parsed without a position", () => {
  const parsed = {
    "e2e4": { from: "e2", to: "e4" },
    "Ng1-f3": { role: "knight", from: "g1", to: "f3" },
    "♖1a3!": { role: "rook", fromRank: "1", to: "a3" },
    "bxc8=N#": { role: "pawn", fromFile: "b", to: "c8", promotion: "knight" },
    "Bxc8": { role: "bishop", to: "c8" },
    "ed": { role: "pawn", fromFile: "e", toFile: "d" },
    "0-0-0": { role: "king", castling: "queenside" },
    "Nf9": undefined,
  };
  for (const [text, parts] of Object.entries(parsed)) assert.deepEqual(parseMoveText(text), parts);
});

test("a seed gives the same numbers", () => {
  const draw = (...seeds) => {
    const rng = new Rng(...seeds);
    return [rng.next(), rng.below(1000), rng.pick([..."abcdefgh"])];
  };
  assert.deepEqual(draw(7, 1), draw(7, 1));
  assert.notDeepEqual(draw(7, 1), draw(7, 2));
});

test("a drill is scheduled from a log of plain data, at growing intervals", async () => {
  assert(!("scheduler" in Date.prototype), "importing the module has changed Date");
  const repertoire = Repertoire.fromGames([parsePgn("1. e4 *")], { color: "white" });
  const [log, days] = [[], []];
  for (let day = 1; day <= 30; day++) {
    const now = new Date(2026, 0, day, 12);
    const schedule = await makeSchedule(JSON.parse(JSON.stringify(log)), now);
    let drill = Drill.start([{ name: "Mine", repertoire }], { schedule });
    if (drill.status !== "finished") days.push(day);
    while (drill.status !== "finished") {
      drill = drill.status === "asking" ? drill.play("e4") : drill.next();
      log.push(...drill.answers.map((answer) => ({ ...answer, at: now.getTime() })));
    }
  }
  const gaps = days.slice(1).map((day, index) => day - days[index]);
  assert(gaps.length >= 2 && gaps.every((gap, index) => gap > (gaps[index - 1] ?? 0)), `${days}`);
  for (const bad of [{ at: undefined }, { grade: "easy" }]) {
    const refusal = makeSchedule([{ ...log[0], ...bad }], new Date());
    await assert.rejects(refusal, { code: "invalid-argument" });
  }
});
