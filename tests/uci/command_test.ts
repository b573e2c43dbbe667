import assert from "node:assert/strict";
import { UciEngine } from "../../lib/host/engines/uci.ts";
import { Position } from "../../mod.ts";
import { MAIN, workspace } from "../commands/run.ts";

function pipe(input: string): string[] {
  using folder = workspace();
  const { status, stdout, stderr } = folder.tabiya("uci", input);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout.split("\n");
}

Deno.test("piped commands that end at once are all answered, in order", () => {
  const said = pipe([
    "uci",
    "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
    "go mate 1",
    "position startpos moves f2f3 e7e5 g2g4 d8h4",
    "go wtime -1 btime -1",
    "position startpos",
    "go depth 6 searchmoves h2h4",
    "go perft 3",
    "go infinite searchmoves a2a3",
  ].join("\r\n"));
  const answers = said.filter((line) => /^(uciok|bestmove|Nodes|info string)/.test(line));
  assert.deepEqual(answers.map((line) => line.replace(/ ponder \w+$/, "")), [
    "uciok",
    "bestmove a1a8",
    "bestmove 0000",
    "bestmove h2h4",
    "Nodes searched: 8902",
    "bestmove a2a3",
  ]);
  assert(said.some((line) => /^info depth 6 .* pv h2h4 /.test(line)));
});

Deno.test("a search that is followed at once by quit still gets its bestmove", () => {
  assert.match(pipe("go depth 8\nquit\n").at(-2)!, /^bestmove [a-h]\d[a-h]\d/);
});

Deno.test("our client and our server agree on lines, cancelling, pondering and Chess960", async () => {
  const engine = await UciEngine.start([Deno.execPath(), "run", "-A", MAIN, "uci"]);
  try {
    assert.match(engine.name, /^Tabiya \d/);
    const controller = new AbortController();
    const cancelled = await engine.analyse(Position.initial(), {}, {
      lines: 3,
      signal: controller.signal,
      onProgress: ({ depth }) => depth >= 3 && controller.abort(),
    });
    assert.equal(cancelled.alternatives.length, 2);

    const castling = Position.fromFen("k7/8/8/8/8/8/8/5K1R w H - 0 1");
    const options = { moves: ["O-O"], ponderUntil: Promise.resolve() };
    const { moves } = await engine.analyse(castling, { movetime: 10 }, options);
    assert.deepEqual(moves[0], { from: "f1", to: "h1" });
  } finally {
    await engine.close();
  }
});
