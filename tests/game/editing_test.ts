import assert from "node:assert/strict";
import { Game, parsePgn } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";
import { movetext, outline } from "../support/trees.ts";

const TEXT = "1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. Nf3 *";
const game = parsePgn(TEXT);
const [SICILIAN, ALAPIN, FRENCH] = [[0, 1], [0, 1, 1], [0, 2]].map((path) => game.goTo(path));

const EDITS: [string, () => Game, string, number[]][] = [
  ["playing at the end extends the line", () => game.play("Nc6"), TEXT.replace("*", "Nc6 *"), [
    0,
    0,
    0,
    0,
  ]],
  ["playing a move that is there follows it", () => game.goTo(1).play("e7e6"), TEXT, [0, 2]],
  [
    "playing another move adds a variation",
    () => game.goTo(2).play("f4"),
    TEXT.replace("*", "(2. f4) *"),
    [0, 0, 1],
  ],
  ["a null move is played on request", () => game.play(null), TEXT.replace("*", "-- *"), [
    0,
    0,
    0,
    0,
  ]],
  [
    "a grafted line shares its prefix",
    () => game.goTo(0).graft(["e4", "e6", "d4"]),
    TEXT.replace("e6", "e6 2. d4"),
    [0, 2, 0],
  ],
  [
    "an added variation may repeat the main move",
    () => game.goTo(2).addVariation(["Nf3", "d6"]),
    TEXT.replace("*", "(2. Nf3 d6) *"),
    [0, 0, 1, 0],
  ],
  [
    "promoting moves a variation up one rank",
    () => FRENCH.promote(),
    "1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3)) 2. Nf3 *",
    [0, 1],
  ],
  [
    "promoting acts on the nearest branch",
    () => SICILIAN.forward()!.promote(),
    "1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. Nf3 (2. c3) *",
    [0, 0, 0],
  ],
  ["promoting the main line changes nothing", () => game.promote(), TEXT, [0, 0, 0]],
  [
    "promoting to the main line acts on every branch",
    () => ALAPIN.promoteToMain(),
    "1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3) *",
    [0, 0, 0],
  ],
  [
    "demoting moves a line down one rank",
    () => SICILIAN.demote(),
    "1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3)) 2. Nf3 *",
    [0, 2],
  ],
  ["demoting the last variation changes nothing", () => FRENCH.demote(), TEXT, [0, 2]],
  ["deleting takes all that follows", () => SICILIAN.delete(), "1. e4 e5 (1... e6) 2. Nf3 *", [0]],
  [
    "deleting a main move puts its first variation in its place",
    () => game.goTo(2).delete(),
    "1. e4 c5 (1... e6) 2. Nf3 (2. c3) *",
    [0],
  ],
  ["deleting at the start empties the game", () => game.goTo(0).delete(), "*", []],
  [
    "edits in different branches add up",
    () => ALAPIN.play("d5").goTo([0, 2]).play("d4"),
    "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) (1... e6 2. d4) 2. Nf3 *",
    [0, 2, 0],
  ],
];

for (const [sentence, edit, text, path] of EDITS) {
  Deno.test(sentence, () => {
    const edited = edit();
    assert.deepEqual([movetext(edited), edited.path], [text, path]);
    assert.equal(
      edited.position.toFen(),
      parsePgn(`[Event "?"] ${text}`).goTo(path).position.toFen(),
    );
    for (const old of [game, SICILIAN, ALAPIN, FRENCH]) {
      assert.deepEqual(outline(old), outline(parsePgn(TEXT)));
    }
  });
}

Deno.test("an edit shares the branches that it does not touch", () => {
  const branches = ({ root }: Game) => root.children[0].children;
  const shared = branches(FRENCH.play("d4")).map((node, index) => node === branches(game)[index]);
  assert.deepEqual(shared, [true, true, false]);
});

Deno.test("a line with an illegal move is refused with its reason", () => {
  assertRefused(() => game.graft(["Nc6", "Ra3"]), "blocked");
});

Deno.test("tags are set and removed, and hold one line of text", () => {
  const tagged = Game.start().withTags({ White: "Anna", Black: "B\no\x1b", result: "½–½" });
  assert.deepEqual(tagged.tags, { White: "Anna", Black: "B o␛", Result: "1/2-1/2" });
  assert.deepEqual(Object.keys(tagged.withTags({ Black: undefined }).tags), ["White", "Result"]);
});

Deno.test("a tag that PGN cannot hold, or that would change the start, is refused", () => {
  for (
    const tags of [{ "Two words": "" }, { Result: "2-0" }, { FEN: "8" }, { variant: "Atomic" }]
  ) {
    assertRefused(() => game.withTags(tags), "invalid-argument");
  }
});
