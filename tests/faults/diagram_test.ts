import assert from "node:assert/strict";
import { isDiagram } from "../../lib/game/chapter.ts";
import { readEditable } from "../../lib/pgn/edit/editable.ts";
import { makePgn, readPgn } from "../../mod.ts";
import { reviewScreenFixture } from "../tui/review_fixture.ts";
import { memoryFile, watchScreenFixture } from "../tui/watch_fixture.ts";
import { Window } from "../tui/window.ts";
import { caseWorkspace } from "./cases.ts";

const CASE = "kingless-diagram-chapter.pgn";
const SKELETON = "8/pp3ppp/4p3/3p4/3P4/2P5/PP3PPP/8 w - - 0 1";
const readOne = async (fen, moves) =>
  (await Array.fromAsync(readPgn(`[FEN "${fen}"]\n\n${moves}`)))[0];

Deno.test("a drill passes over a diagram and its comment", () => {
  using folder = caseWorkspace(CASE);
  const { status, stdout, stderr } = folder.tabiya(`drill ${CASE} --color white --plain`);
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(stdout, /New move: d4/);
  assert.doesNotMatch(stdout, /skeleton/);
});

Deno.test("a diagram is kept by every command that keeps games, and is no copy of another", () => {
  using folder = caseWorkspace(CASE);
  const other = folder.read(CASE).replace("8/pp3ppp", "8/p4ppp");
  Deno.writeTextFileSync(folder.path("other.pgn"), other);
  for (
    const [command, expected] of [
      [`pgn check ${CASE}`, /2 games/],
      [`pgn convert ${CASE}`, /\[FEN "8\/pp3ppp.*The pawn skeleton/s],
      [`pgn convert ${CASE} --format jsonl`, /"fen":"8\/pp3ppp/],
      [`pgn filter ${CASE} other.pgn --unique`, /8\/pp3ppp.*8\/p4ppp/s],
      [`annotate ${CASE} --nodes 100 -o -`, /\[FEN "8\/pp3ppp.*The pawn skeleton/s],
      [`db import ${CASE} other.pgn`, /3 games/],
    ]
  ) {
    const { status, stdout, stderr } = folder.tabiya(command);
    assert.equal(status, 0, `${command}: ${stderr}`);
    assert.match(stdout + stderr, expected);
  }
  assert.match(folder.tabiya(`show ${CASE}`).stderr, /diagram/);
});

Deno.test("any illegal position without moves is a diagram, and is written back as it was", async () => {
  for (
    const [fen, moves] of [
      [SKELETON, "{ Text } *"],
      ["8/8/8/8/8/8/8/8 w KQkq - 0 1", "1. -- { Text } *"],
      ["8/8/8/3N4/8/8/8/K7 w - - 0 1", "{ Text }"],
      ["k6R/8/8/8/8/8/8/K7 w - - 0 1", "{ Text } 1-0"],
    ]
  ) {
    const { game, error, warnings, isLocked } = readEditable(await readOne(fen, moves));
    assert.deepEqual([error, warnings, isLocked, isDiagram(game)], [undefined, [], false, true]);
    assert(makePgn(game).includes(`[FEN "${fen}"]`) && makePgn(game).includes(moves));
  }
});

Deno.test("moves from an illegal position, and a FEN that is none, are still errors", async () => {
  assert.equal((await readOne(SKELETON, "{ Text } 1. c4 *")).check().error.code, "illegal-setup");
  assert.equal((await readOne("8/8/9 w", "*")).check().error.code, "invalid-fen");
  assert(!isDiagram((await readOne("k7/8/8/8/8/8/8/K6R w K - 0 1", "*")).read().game));
});

Deno.test("the review and watch screens say that their board is not the diagram", async () => {
  const pgn = `[FEN "${SKELETON}"]\n\n{ Text } *`;
  const screens = [reviewScreenFixture([pgn]), watchScreenFixture({ file: await memoryFile(pgn) })];
  for (const screen of screens) {
    const window = await Window.open(screen);
    await window.settle();
    assert.match(window.text, /The board cannot show this diagram/);
  }
});
