import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { delimiter, relative } from "node:path";
import { createInterface } from "node:readline";
import { listTables } from "../../lib/host/fs/tablebase_files.ts";
import { makeTable, saveTables } from "../tablebase/made_up.ts";
import { jsonLines, MAIN, workspace } from "./run.ts";

const ROOK = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";
const QUEEN = "8/8/8/4k3/8/8/8/1Q2K3 w - - 0 1";
/** In these tables the rook always wins, except that Rb1 only draws. */
const TABLES = [
  makeTable("KRvK.rtbw", [4, 0], { "8/8/8/4k3/8/8/8/1R2K3 b - - 0 1": 2 }),
  makeTable("KRvK.rtbz", [8]),
];

function withTables(files = {}) {
  const folder = workspace(files);
  Deno.mkdirSync(folder.path("tables/three"), { recursive: true });
  saveTables(folder.path("tables/three"), TABLES);
  return folder;
}

Deno.test("probe gives null for a missing table, and names a damaged one", () => {
  using folder = withTables({ "fens.txt": `${ROOK}\n${QUEEN}\n${QUEEN}\n` });
  const probe = () => folder.tabiya("position probe --fens fens.txt --syzygy tables --json");
  const unknown = { fen: QUEEN, wdl: null, dtz: null };
  const rows = [{ fen: ROOK, wdl: 2, dtz: 9 }, unknown, unknown];
  const missing = probe();
  assert.deepEqual([jsonLines(missing.stdout), missing.status], [rows, 0]);
  Deno.writeTextFileSync(folder.path("tables/three/KQvK.rtbw"), "<html>Not found</html>");
  const damaged = probe();
  assert.deepEqual([jsonLines(damaged.stdout), damaged.status], [rows, 1]);
  assert.match(damaged.stderr, /^error: .+KQvK\.rtbw: the table is damaged: [^\n]+\n$/);
});

Deno.test("probe answers each line of a pipe before the next one comes", async () => {
  using folder = withTables();
  const args = ["run", "-A", MAIN, "position", "probe", "--fens", "-", "--syzygy", "tables"];
  const child = spawn(Deno.execPath(), args, { cwd: folder.path("."), timeout: 60_000 });
  const rows = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const [fen, result] of [[ROOK, "win, DTZ 9"], [QUEEN, "no table"]]) {
    child.stdin.write(`${fen}\n`);
    assert.equal((await rows.next()).value, `${fen}  ${result}`);
  }
  child.stdin.end();
  await once(child, "close");
});

Deno.test("remembered tables serve eval and annotate, and cost a warning once they are gone", () => {
  using folder = withTables({ "game.pgn": `[FEN "${ROOK}"]\n\n1. Rb1 *\n` });
  const evaluate = (...flags) =>
    folder.tabiya(["eval", "--fen", ROOK, "--depth", "2", "--json", ...flags]);
  const [{ lines, tablebase }] = jsonLines(
    evaluate("--syzygy", "tables", "--remember-syzygy").stdout,
  );
  assert.deepEqual(lines[0].score, { cp: 20_000 });
  assert.deepEqual(tablebase.at(-1), { san: "Rb1", uci: "a1b1", wdl: 0, dtz: 0 });
  assert.match(
    folder.tabiya("annotate game.pgn --nodes 200").stdout,
    /Rb1\?\? throws away the win/,
  );
  Deno.removeSync(folder.path("tables"), { recursive: true });
  const { stdout, stderr, status } = evaluate();
  assert.match(stderr, /^warning: .*no such file or folder; no Syzygy tables are used/);
  assert.deepEqual([jsonLines(stdout)[0].tablebase, status], [undefined, 0]);
});

Deno.test("an outside engine gets SyzygyPath, and ours probes it on its threads", () => {
  using folder = withTables();
  const engine = `"${Deno.execPath()}" run -A "${MAIN}" uci`;
  const flags = ["--depth", "2", "--json", "--syzygy", "tables", "--engine", engine];
  const [{ lines }] = jsonLines(folder.tabiya(["eval", "--fen", ROOK, ...flags]).stdout);
  assert.deepEqual(lines[0].score, { cp: 20_000 });

  Deno.truncateSync(folder.path("tables/three/KRvK.rtbw"), 1000);
  const dialogue = `setoption name SyzygyPath value tables\nposition fen ${ROOK}\ngo depth 2\n`;
  const { stdout } = folder.tabiya("uci", dialogue);
  assert.match(stdout, /^info string .+KRvK\.rtbw: the table is damaged[^]*^bestmove/m);
});

Deno.test("uci counts its hits, is certain of the tables' draw, and tells of a wrong folder", () => {
  using folder = withTables();
  Deno.mkdirSync(folder.path("empty"));
  const paths = ["empty", "tables/three/KRvK.rtbw", "tables"];
  const { stdout } = folder.tabiya(
    "uci",
    [
      ...paths.map((path) => `setoption name SyzygyPath value ${path}`),
      "setoption name UCI_ShowWDL value true",
      `position fen ${ROOK}`,
      "go depth 1 searchmoves a1b1\n",
    ].join("\n"),
  );
  assert.match(stdout, /^info string empty holds no Syzygy table\n.+rtbw: this is a file; name/);
  assert.match(stdout, /score cp 0 wdl 0 1000 0 .* tbhits 15 /);
});

Deno.test("each folder of a list may begin with a tilde", () => {
  using folder = withTables();
  const fromHome = `~/${relative(homedir(), folder.path("tables"))}`;
  assert.equal(listTables([folder.path("tables"), fromHome].join(delimiter)).length, 4);
});

Deno.test("a match ends a game that the tables have", () => {
  using folder = withTables();
  const flags = "--games 2 --seed 1 --threads 1 --syzygy tables -o -".split(" ");
  const { stdout } = folder.tabiya(["match", "random", "random", "--fen", ROOK, ...flags]);
  assert.equal(stdout.match(/\[Result "1-0"\]/g).length, 2);
  assert.match(stdout, /\[TerminationDetails "syzygy"\]/);
  assert.match(stdout, /Adjudicated: the tables give White a win/);
  assert.match(stdout, /\[Replay ".* --syzygy tables/);
});
