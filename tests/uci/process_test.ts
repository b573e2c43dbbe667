import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseCommand } from "../../lib/host/engines/command.ts";
import { UciEngine } from "../../lib/host/engines/uci.ts";
import { Position } from "../../mod.ts";
import { CONFIG, jsonLines, MAIN, workspace } from "../commands/run.ts";

const FAKE = [Deno.execPath(), "run", fileURLToPath(import.meta.resolve("./fake_engine.ts"))];
const FAKE_TEXT = FAKE.map((word) => `"${word}"`).join(" ");
const START = Position.initial();
const UNIX_ONLY = { ignore: Deno.build.os === "windows" };

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A dead orphan stays in the table where nothing reaps it, as in a container.
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

async function assertEnds(pid: number): Promise<void> {
  for (let tries = 0; tries < 500 && isRunning(pid); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  assert(!isRunning(pid), `process ${pid} is still running`);
}

Deno.test("a command is split at spaces outside quotes, but not inside a file's path", () => {
  using folder = workspace({ "Bob's engine 2": "" });
  const path = folder.path("Bob's engine 2");
  assert.deepEqual(parseCommand(path), [path]);
  assert.deepEqual(parseCommand(`${path} -x 'a b'`), [path, "-x", "a b"]);
  assert.deepEqual(parseCommand(String.raw`"C:\My Chess\e.exe" --net="a b"`), [
    String.raw`C:\My Chess\e.exe`,
    "--net=a b",
  ]);
  assert.throws(() => parseCommand(" "), { code: "invalid-argument" });
});

Deno.test("an engine gets its arguments untouched by any shell, and ends when closed", async () => {
  const engine = await UciEngine.start(`${FAKE_TEXT} plain $HOME "a; b" *`);
  const [pid, ...words] = engine.name.split("|");
  await engine.setOption("fixed score", 42);
  const { score } = await engine.analyse(START, { depth: 1 });
  await engine.close();
  assert.deepEqual([words, score], [["$HOME", "a; b", "*"], { cp: 42 }]);
  assert(!isRunning(Number(pid)));
});

Deno.test("a missing program, or a file that is none, is said plainly", UNIX_ONLY, async () => {
  using folder = workspace({ "notes.txt": "" });
  await assert.rejects(UciEngine.start("no-such-engine --fast"), {
    code: "engine-error",
    message: "cannot start the engine no-such-engine: no such program",
  });
  await assert.rejects(UciEngine.start(folder.path("notes.txt")), { message: /not a program/ });
});

Deno.test("an engine that dies is reported with its exit code and its last words", async () => {
  const engine = await UciEngine.start([...FAKE, "dying"]);
  await assert.rejects(engine.analyse(START, { depth: 1 }), {
    code: "engine-error",
    message: /exited with code 7: out of cheese$/,
  });
  await engine.close();
});

Deno.test("an engine that will not quit is killed", async () => {
  const engine = await UciEngine.start([...FAKE, "stubborn"]);
  await engine.close();
  assert(!isRunning(Number(engine.name)));
});

const THINK = "await engine.analyse(Position.initial(), { depth: 1 })";
const ENDINGS: Record<string, { code: string; signal?: "SIGINT" | "SIGTERM"; status: unknown }> = {
  "its last line": { code: "", status: 0 },
  "a call to exit": { code: "Deno.exit(4)", status: 4 },
  "an uncaught error": { code: "setTimeout(() => { throw new Error(); })", status: 1 },
  "an unhandled rejection": { code: "await Promise.reject(new Error())", status: 1 },
  "SIGINT": { code: THINK, signal: "SIGINT", status: "SIGINT" },
  "SIGTERM": { code: THINK, signal: "SIGTERM", status: "SIGTERM" },
};

for (const [ending, { code, signal, status }] of Object.entries(ENDINGS)) {
  Deno.test(`no engine outlives a program that ends by ${ending}`, UNIX_ONLY, async () => {
    using folder = workspace({
      "program.ts": `
        import { UciEngine } from "${import.meta.resolve("../../lib/host/engines/uci.ts")}";
        import { Position } from "${import.meta.resolve("../../lib/rules/position.ts")}";
        const engine = await UciEngine.start(${JSON.stringify([...FAKE, "stubborn"])});
        console.log(engine.name);
        ${code}`,
    });
    const program = spawn(Deno.execPath(), [
      "run",
      "-A",
      "--config",
      CONFIG,
      folder.path("program.ts"),
    ]);
    program.stderr.resume();
    const closed = once(program, "close");
    const [pid] = await once(program.stdout, "data");
    if (signal) program.kill(signal);
    const [exitCode, killedBy] = await closed;
    await assertEnds(Number(String(pid)));
    assert.equal(killedBy ?? exitCode, status);
  });
}

Deno.test(
  "under nohup, a match and its engine outlive the shell's hang-up",
  UNIX_ONLY,
  async () => {
    using folder = workspace();
    const match = [
      "match",
      `uci:${FAKE_TEXT} plain`,
      "random",
      "--games",
      "100000",
      "--threads",
      "1",
    ];
    const args = [Deno.execPath(), "run", "-A", MAIN, ...match, "--max-plies", "4", "-o", "a.pgn"];
    const program = spawn("nohup", args, { cwd: folder.path("."), detached: true });
    const closed = once(program, "close");
    const games = () => folder.list().length && folder.read("a.pgn").split("[Event ").length - 1;
    async function untilGames(count) {
      while (games() < count && (program.exitCode ?? program.signalCode) === null) await sleep(10);
    }
    await untilGames(1);
    process.kill(-program.pid, "SIGHUP");
    await untilGames(games() + 20);
    program.kill("SIGTERM");
    const [, signal] = await closed;
    assert.notEqual(signal, "SIGHUP");
    assert.doesNotMatch(folder.read("a.pgn"), /SIGHUP/);
  },
);

Deno.test("annotate takes an outside engine and its options", () => {
  using folder = workspace();
  const annotate = (...args: string[]) => folder.tabiya(["annotate", "e4", "--json", ...args]);
  const { stdout } = annotate("--engine", `${FAKE_TEXT} plain`, "--engine-option", "Fixed Score=9");
  const [{ before, after }] = jsonLines(stdout)[0].moves;
  assert.deepEqual([before, after], [{ cp: 15 }, { cp: -9 }]);

  assert.deepEqual(annotate("--engine", "no-such-engine"), {
    status: 1,
    stdout: "",
    stderr: "error: cannot start the engine no-such-engine: no such program\n",
  });
  assert.equal(annotate("--engine-option", "Hash=1").status, 2);
  assert.equal(annotate("--engine", "x", "--engine-option", "Hash").status, 2);
});
