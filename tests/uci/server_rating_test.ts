import assert from "node:assert/strict";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { after } from "../support/books.ts";
import { FakeGui } from "./fake_gui.ts";

const LIMIT = ["setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 1200"];
const bestMoves = (said: string[]) => said.filter((line) => line.startsWith("bestmove"));

Deno.test("under UCI_LimitStrength it opens as people do, and searches only the move that it plays", async () => {
  const gui = new FakeGui();
  const said = await gui.end(...LIMIT, ...Array(30).fill("go wtime 9000 btime 9000"));
  const moves = bestMoves(said);
  assert(moves.includes("bestmove e2e4") && new Set(moves).size > 1, `${moves}`);
  assert.equal(gui.engine.searches.length, 30);
  assert(gui.engine.searches.every(({ moves, limits }) => moves.length === 1 && limits.nodes));
});

Deno.test("an analysis has no handicap, and a finished game no move", async () => {
  const gui = new FakeGui();
  const said = await gui.end(
    ...LIMIT,
    "setoption name Skill Level value 0",
    "go infinite",
    "go mate 2",
    "setoption name UCI_AnalyseMode value true",
    "go depth 9",
    "setoption name UCI_AnalyseMode value false",
    "position startpos moves f2f3 e7e5 g2g4 d8h4",
    "go depth 9",
  );
  assert.deepEqual(bestMoves(said), [...Array(3).fill("bestmove a2a3"), "bestmove 0000"]);
  assert(gui.engine.searches.every(({ moves, limits }) => !moves && !limits.nodes));
});

Deno.test("a named book takes the place of the rating's openings", async () => {
  const book = new PolyglotBook().set(after(""), "h4", 1);
  const gui = new FakeGui({ openBook: () => Promise.resolve(book) });
  const options = ["setoption name OwnBook value true", "setoption name BookFile value h.bin"];
  assert.deepEqual(bestMoves(await gui.end(...LIMIT, ...options, "go depth 1")), ["bestmove h2h4"]);
});
