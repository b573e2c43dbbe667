import assert from "node:assert/strict";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { after, bytesOf } from "../support/books.ts";
import { workspace } from "./run.ts";

Deno.test("a one-sided book is made, shown, merged and exported", () => {
  using folder = workspace({
    "a.pgn": "1. e4 c5 (1... e6?!) (1... f6?) 2. Nf3 d6 3. d4 cxd4 *",
    "w.bin": bytesOf(new PolyglotBook().set(after(""), "d4", 1)),
  });
  assert.deepEqual(folder.tabiya("book make a.pgn --color black --depth 4 -o b.bin"), {
    status: 0,
    stdout: "b.bin: 4 moves in 2 positions, from 1 game\n" +
      "  weight 0: 1 move marked ? or ??, and never to be played\n" +
      "  left out: 2 moves past ply 4\n  left out: 2 moves by White\n",
    stderr: "",
  });
  assert.match(folder.tabiya("book show b.bin").stdout, /These lead into it:\n1\. e4 /);
  assert.deepEqual(JSON.parse(folder.tabiya("book show b.bin e4 --json").stdout).moves, [
    { san: "c5", uci: "c7c5", weight: 4, share: 0.8 },
    { san: "e6", uci: "e7e6", weight: 1, share: 0.2 },
  ]);
  assert.match(folder.tabiya("book merge w.bin b.bin -o w.bin").stdout, /5 moves in 3 positions/);
  const { stdout, stderr } = folder.tabiya("book export w.bin");
  assert.match(stdout, /\n1\. d4 \*\n/);
  assert.match(stderr, /no line leads to 4 of the book's 5 moves; --all/);
});

Deno.test("an empty book leaves no file", () => {
  using folder = workspace({ "a.pgn": "1. e4 *" });
  const { status, stderr } = folder.tabiya("book make a.pgn --min-games 2 -o a.bin");
  assert.deepEqual([status, folder.list()], [1, ["a.pgn"]]);
  assert.match(stderr, /the book would be empty: no move is in 2 games or more/);
});

Deno.test("a book has the same bytes on any number of threads", () => {
  const moves = after("").moves().map((move) => after("").formatMove(move));
  const game = (index: number) =>
    `[Event "?"]\n\n1. ${moves[Math.floor(index / 200)]} { ${"word ".repeat(200)}} Nf6 *\n\n`;
  using folder = workspace({ "a.pgn": Array.from({ length: 4000 }, (_, at) => game(at)).join("") });
  const [one, three] = [1, 3].map((threads) => {
    assert.equal(folder.tabiya(`book make a.pgn -o a.bin --threads ${threads}`).status, 0);
    return Deno.readFileSync(folder.path("a.bin"));
  });
  assert.equal(one.length, 40 * 16);
  assert.deepEqual(three, one);
});

Deno.test("without a file, the command and the engine use the masters' moves", () => {
  using folder = workspace();
  assert.match(folder.tabiya("book show e4 c5 --seed 1").stdout, /^[A-Ha-hNQ]\w+\n$/);
  const script = "setoption name OwnBook value true\ngo depth 1\n";
  assert.match(folder.tabiya("uci", script).stdout, /^info string book move (\w+)\nbestmove \1\n$/);
});
