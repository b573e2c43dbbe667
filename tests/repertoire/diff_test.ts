import assert from "node:assert/strict";
import fc from "fast-check";
import { diffRepertoires } from "../../lib/repertoire/mod.ts";
import { read, SOUND, text } from "./support.ts";

const diff = (before, after) =>
  diffRepertoires(read("white", before), read("white", after))
    .map(({ kind, route, moves }) => [kind, text(route), moves.join(" ")]);

Deno.test("the planted changes are found, and nothing else", () => {
  const edited = [
    SOUND[2],
    SOUND[1].replace("Bg5", "cxd5 exd5 5. Bg5"),
    SOUND[0].replace(" (3. g3)", ""),
  ];
  assert.deepEqual(diff(SOUND, edited), [
    ["removed", "1. d4 Nf6 2. c4 g6", "g3"],
    ["removed", "1. d4 Nf6 2. c4 e6 3. Nc3 d5", "Bg5"],
    ["added", "1. d4 e6 2. c4 Nf6 3. Nc3 d5", "cxd5 exd5 Bg5"],
  ]);
});

Deno.test("writing a line under another move order, or commenting it, changes nothing", () => {
  const before = "1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nc3 *";
  assert.deepEqual(diff(before, "1. d4! e6 (1... Nf6 2. c4 e6) 2. c4 {!} Nf6 3. Nc3 *"), []);
});

Deno.test("marking one's own move takes it out, with what follows", () => {
  assert.deepEqual(diff("1. e4 e5 2. f4 d5 *", "1. e4 e5 2. f4? d5 *"), [[
    "removed",
    "1. e4 e5",
    "f4 d5",
  ]]);
});

Deno.test("each changed move is told once, in any order of chapters", () => {
  const all = [...SOUND, "1. Nf3 Nf6 2. Ng1 Ng8 3. d4 d5 *"];
  const edges = (chapters) =>
    new Set(
      [...read("white", chapters).stops()].flatMap(({ position, moves }) =>
        moves.map(({ san }) => position.key + san)
      ),
    );
  fc.assert(
    fc.property(fc.shuffledSubarray(all), fc.shuffledSubarray(all), (before, after) => {
      const told = diff(before, after).flatMap(([, , moves]) => moves.split(" "));
      assert.equal(told.length, edges(before).symmetricDifference(edges(after)).size);
    }),
    { seed: 1, numRuns: 40 },
  );
});
