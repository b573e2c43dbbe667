import assert from "node:assert/strict";
import { ChessError, Position } from "../../mod.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { after } from "../support/books.ts";
import { FakeGui } from "./fake_gui.ts";

const CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const BOOK = new PolyglotBook().set(after(""), "e4", 3).set(after(""), "d4", 1)
  .set(after("e4 e5"), "Nf3", 1).set(Position.fromFen(CASTLING), "O-O", 1);

async function withBook(opened: (string | undefined)[] = []): Promise<FakeGui> {
  const gui = new FakeGui({
    openBook(path) {
      opened.push(path);
      if (path !== "bad.bin") return Promise.resolve(BOOK);
      return Promise.reject(new ChessError("file-error", "bad.bin: no such file"));
    },
  });
  assert.deepEqual(await gui.send("setoption name OwnBook value true"), []);
  return gui;
}

const bestMove = async (gui: FakeGui, ...lines: string[]) => (await gui.send(...lines)).at(-1);

Deno.test("book moves vary and need no search, until the book ends or is turned off", async () => {
  const gui = await withBook();
  const said = await gui.send(...Array(30).fill("go depth 5"));
  const moves = new Set(said.filter((line) => line.startsWith("bestmove")));
  assert.deepEqual([...moves].sort(), ["bestmove d2d4", "bestmove e2e4"]);
  assert.deepEqual(gui.engine.searches, []);
  assert.equal(await bestMove(gui, "go mate 2"), "bestmove a2a3");
  assert.equal(await bestMove(gui, "position startpos moves d2d4", "go depth 1"), "bestmove a7a5");
  const off = ["setoption name OwnBook value false", "position startpos", "go depth 1"];
  assert.deepEqual(await gui.end(...off), ["bestmove a2a3"]);
});

Deno.test("BookDepth is the last move number at which the book is used", async () => {
  const gui = await withBook();
  const at = (depth: number) =>
    bestMove(gui, `setoption name BookDepth value ${depth}`, "go depth 1");
  await gui.send("position startpos moves e2e4 e7e5");
  assert.deepEqual([await at(2), await at(1)], ["bestmove g1f3", "bestmove a2a3"]);
});

Deno.test("a book that cannot be read is explained, and the engine searches", async () => {
  const opened: (string | undefined)[] = [];
  const gui = await withBook(opened);
  const why = "info string bad.bin: no such file";
  assert.deepEqual(await gui.send("setoption name BookFile value bad.bin"), [why]);
  assert.deepEqual(await gui.send("go depth 1"), [why, "bestmove a2a3"]);
  await gui.end(
    "setoption name BookFile value my book.bin",
    "go depth 1",
    "setoption name BookFile value <empty>",
  );
  assert.deepEqual(opened, [undefined, "bad.bin", "bad.bin", "my book.bin", undefined]);
});

Deno.test("a book move is held back under infinite and ponder", async () => {
  const gui = await withBook();
  await gui.send("position startpos moves e2e4 e7e5");
  for (const [go, release] of [["go infinite", "stop"], ["go ponder wtime 9", "ponderhit"]]) {
    assert.deepEqual(await gui.send(go), ["info string book move g1f3"]);
    assert.deepEqual(await gui.send("isready"), ["readyok"]);
    assert.deepEqual(await gui.send(release), ["bestmove g1f3"]);
  }
});

Deno.test("the book keeps to searchmoves, and castles in the notation that is set", async () => {
  const gui = await withBook();
  assert.equal(await bestMove(gui, "go depth 1 searchmoves a2a4 d2d4"), "bestmove d2d4");
  assert.equal(await bestMove(gui, "go depth 1 searchmoves h2h4"), "bestmove h2h4");
  const castle = [`position fen ${CASTLING}`, "go depth 1 searchmoves a1a2 e1h1"];
  assert.equal(await bestMove(gui, ...castle), "bestmove e1g1");
  assert.equal(
    await bestMove(gui, "setoption name UCI_Chess960 value true", ...castle),
    "bestmove e1h1",
  );
});
