import assert from "node:assert/strict";
import { Engine } from "../../lib/engine/mod.ts";
import { checkRepertoire, Repertoire } from "../../lib/repertoire/mod.ts";
import { bookOf, read, SOUND, text } from "./support.ts";

const flawsOf = (repertoire, options) => Array.fromAsync(checkRepertoire(repertoire, options));
const kindsOf = async (...args) => (await flawsOf(read(...args))).map(({ kind }) => kind);
const where = (route) => `${route.chapter.number} ${route.chapter.title}: ${text(route)}`;

Deno.test("a check finds the three planted flaws, says where, and finds nothing else", async () => {
  const planted = [
    ...SOUND,
    `[Event "Conflict"] 1. d4 e6 2. c4 Nf6 3. Nf3 *`,
    `[Event "Short"] 1. d4 f5 *`,
    `[Event "Trap"] 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 h6 5. Qd2 *`,
  ];
  const flaws = await flawsOf(read("white", planted), {
    engine: new Engine({ hash: 1 }),
    nodes: 1000,
  });
  assert.deepEqual(flaws.map(({ kind }) => kind), ["conflict", "unfinished", "refuted"]);
  const [conflict, unfinished, refuted] = flaws;
  assert.deepEqual(conflict.advice.map(({ route, moves }) => [where(route), moves]), [
    ["1 Indian: 1. d4 Nf6 2. c4 e6", ["Nc3"]],
    ["4 Conflict: 1. d4 e6 2. c4 Nf6", ["Nf3"]],
  ]);
  assert.equal(where(unfinished.route), "5 Short: 1. d4 f5");
  assert.equal(where(refuted.route), "6 Trap: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 h6");
  assert.deepEqual([refuted.move, refuted.mark, refuted.refutation[0]], ["Qd2", "??", "hxg5"]);
});

Deno.test("moves that stand side by side somewhere are alternatives", async () => {
  assert.deepEqual(await kindsOf("white", ["1. e4 (1. d4) *", "1. d4 *", "1. e4 *"]), []);
  assert.deepEqual(await kindsOf("white", "1. e4 e5 (1... e5 2. Bc4) 2. Nf3 *"), []);
  assert.deepEqual(await kindsOf("white", ["1. e4 (1. d4) *", "1. d4 (1. c4) *"]), ["conflict"]);
  assert.deepEqual(await kindsOf("black", ["1. e4 e5 *", "1. d4 d5 *"]), []);
});

Deno.test("a move given in one place and marked in another is a conflict", async () => {
  const [{ advice }, ...rest] = await flawsOf(
    read("white", ["1. e4 (1. f4?) *", "1. f4 (1. e4) *"]),
  );
  assert.deepEqual(advice.map(({ avoided }) => avoided), [["f4"], []]);
  assert.deepEqual(rest, []);
});

Deno.test("a line is not unfinished if the depth cut it, or the game is over", async () => {
  assert.deepEqual(await kindsOf("white", SOUND, { depth: 2 }), []);
  assert.deepEqual(await kindsOf("white", "1. f3 e5 2. g4 Qh4# *"), []);
  const [flaw] = await flawsOf(read("black", "1. e4 f5? *"));
  assert.deepEqual([flaw.kind, flaw.avoided], ["unfinished", ["f5"]]);
});

Deno.test("a book's flaw has a line and no chapter", async () => {
  const book = bookOf({ "": { e4: 1 }, "e4": { c5: 1 } });
  const [{ route }] = await flawsOf(Repertoire.fromBook(book, { color: "white" }));
  assert.deepEqual(route, { startPly: 0, moves: ["e4", "c5"] });
});

Deno.test("a verdict is for Black too, is the same in any company, and spares a mate", async () => {
  const options = { engine: new Engine({ hash: 1 }), nodes: 1000 };
  const blunder = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 *";
  const alone = await flawsOf(read("black", blunder), options);
  assert.deepEqual(alone.map(({ after, refutation }) => [after, refutation]), [[{ mate: 1 }, [
    "Qxf7#",
  ]]]);
  const [among, ...rest] = await flawsOf(
    read("black", [blunder, "1. f3 e5 2. g4 Qh4# *"]),
    options,
  );
  assert.deepEqual([JSON.stringify(among), rest], [JSON.stringify(alone[0]), []]);
});

Deno.test("a check can be stopped", async () => {
  const options = { engine: new Engine({ hash: 1 }), signal: AbortSignal.abort() };
  await assert.rejects(flawsOf(read("white", SOUND), options), { name: "AbortError" });
});

Deno.test("joined repertoires are checked as one, and a finding names its part", async () => {
  const book = Repertoire.fromBook(bookOf({ "": { e4: 1 }, "e4 c5": { Nc3: 1 } }), {
    color: "white",
  });
  const open = read("white", ["1. e4 e6 *", "1. e4 c5 2. Nf3 *"]);
  const closed = read("white", "1. e4 c5 (1... e6 2. d4) (1... c6) 2. c3 *");
  const [conflict, unfinished, ...rest] = await flawsOf(open.with(closed).with(book));
  assert.deepEqual(
    conflict.advice.map(({ route, moves }) => [route.part, route.chapter?.number, moves]),
    [[0, 2, ["Nf3"]], [1, 1, ["c3"]], [2, undefined, ["Nc3"]]],
  );
  assert.deepEqual([unfinished.route.part, text(unfinished.route), rest], [1, "1. e4 c6", []]);
});
