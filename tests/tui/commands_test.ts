import assert from "node:assert/strict";
import { workspace } from "../commands/run.ts";

const FILES = {
  "games.pgn": `[Event "First"]\n\n1. d4 d5 2. Ke3 *\n
[Event "Second"]\n\n1. f3 e5 (1... d5 {Quiet.}) 2. g4?? Qh4# 0-1\n`,
};

Deno.test("show prints the board after some moves, with the turn, the opening and the FEN", () => {
  using folder = workspace();
  const { status, stdout } = folder.tabiya("show e4 c5 --flip");
  const rows = stdout.trimEnd().split("\n");
  assert.equal(status, 0);
  assert.equal(rows[0], "1  ♖  ♘  ♗  ♔  ♕  ♗  ♘  ♖");
  assert.deepEqual(rows.slice(-3), [
    "After 1... c5: White to move",
    "B20 Sicilian Defense",
    "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
  ]);
});

Deno.test("show chooses a game, and a ply from either end, as JSON", () => {
  using folder = workspace(FILES);
  const at = (ply: string) =>
    JSON.parse(folder.tabiya(`show games.pgn --game 2 --json${ply}`).stdout);
  assert.deepEqual(at("").outcome, { result: "0-1", reason: "checkmate" });
  assert.equal(at(" --ply -2").lastMove, "g4");
  assert.deepEqual(at(" --ply 0"), {
    fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    ply: 0,
    turn: "white",
    check: false,
    lastMove: null,
    outcome: null,
    opening: null,
  });
});

Deno.test("show prints a tree", () => {
  using folder = workspace(FILES);
  assert.equal(
    folder.tabiya("show games.pgn --game 2 --tree").stdout,
    "Second\n\n 1. f3 e5\n └─ 1... d5 {Quiet.}\n 2. g4?? Qh4#\n",
  );
});

Deno.test("show reports a rejected game, and a game or ply that is not there", () => {
  using folder = workspace(FILES);
  for (
    const [options, code, message] of [
      ["--game 1", 1, /games\.pgn:3:.*Ke3/],
      ["--game 3", 2, /no game 3: games\.pgn has 2 games/],
      ["--game 2 --ply 5", 2, /no ply 5: the game has 4 plies/],
    ] as const
  ) {
    const { status, stdout, stderr } = folder.tabiya(`show games.pgn ${options}`);
    assert.deepEqual([status, stdout], [code, ""]);
    assert.match(stderr, message);
  }
});

Deno.test("without a terminal, study fails and points to show", () => {
  using folder = workspace();
  const { status, stdout, stderr } = folder.tabiya("study e4");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /tabiya show/);
});
