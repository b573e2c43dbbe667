// What is on the disk after a writing command is cut off, by Ctrl-C or by a full disk.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { SAMPLES } from "../../mod.ts";
import { MAIN, workspace } from "./run.ts";

const UNIX_ONLY = { ignore: Deno.build.os === "windows" };
const GAMES = `${Object.values(SAMPLES).join("\n\n")}\n\n`;

/** Runs a command whose input never ends, and presses Ctrl-C once `isReady` says so. */
async function interrupt(folder, command, input, isReady) {
  const args = ["run", "-A", MAIN, ...command.split(" ")];
  const child = spawn(Deno.execPath(), args, { cwd: folder.path(".") });
  const output = { stdout: "", stderr: "" };
  for (const name in output) child[name].on("data", (text) => output[name] += text);
  child.stdin.on("error", () => {}).write(input);
  const closed = once(child, "close");
  while (!isReady(output) && child.exitCode === null) await sleep(5);
  // `child.kill` would close the input too, which might let the command finish first.
  Deno.kill(child.pid, "SIGINT");
  const [code, signal] = await closed;
  assert(signal === "SIGINT" || code === 130, `it ended with ${code}: ${output.stderr}`);
  return output;
}

for (const command of ["pgn convert - -o old.pgn", "book make - -o old.bin"]) {
  Deno.test(
    `Ctrl-C leaves the target of ${command} as it was, and nothing beside it`,
    UNIX_ONLY,
    async () => {
      const name = command.split(" ").at(-1);
      using folder = workspace({ [name]: "earlier work" });
      // The warning shows that the command is at work.
      const input = `[Event "?"]\n\n1. e4 (1. e5) *\n\n${GAMES}`;
      await interrupt(
        folder,
        `${command} --threads 1`,
        input,
        ({ stderr }) => stderr.includes("warning"),
      );
      assert.deepEqual([folder.list(), folder.read(name)], [[name], "earlier work"]);
    },
  );
}

Deno.test("Ctrl-C leaves no part of a split", UNIX_ONLY, async () => {
  using folder = workspace();
  const parts = () => folder.list().length === 0 ? [] : [...Deno.readDirSync(folder.path("parts"))];
  // So much is first put on the disk, in a hidden folder.
  const input = `1. e4 {${"x".repeat(1 << 20)}} *\n\n`.repeat(12);
  await interrupt(folder, "pgn split - -o parts", input, () => parts().length > 0);
  assert.deepEqual(parts(), []);
});

Deno.test(
  "Ctrl-C leaves annotate's target as it was, and work to go on from",
  UNIX_ONLY,
  async () => {
    using folder = workspace({ "games.pgn": GAMES, "old.pgn": "earlier work" });
    const quick = "--nodes 100 --threads 1";
    const command = `annotate - ${quick} -o old.pgn`;
    const { stderr } = await interrupt(folder, command, GAMES, ({ stdout }) => stdout !== "");
    assert.match(stderr, /Stopped after \d games?\. Add --resume/);
    assert.deepEqual(folder.list(), ["games.pgn", "old.pgn", "old.pgn.tabiya-resume"]);
    assert.equal(folder.read("old.pgn"), "earlier work");
    assert.match(
      folder.tabiya(`annotate games.pgn ${quick} -o old.pgn --resume`).stderr,
      /Going on/,
    );
    assert.equal(folder.read("old.pgn"), folder.tabiya(`annotate games.pgn ${quick} -o -`).stdout);
  },
);

Deno.test(
  "a save that finds the disk full leaves the file as it was, and nothing beside it",
  UNIX_ONLY,
  () => {
    const script = `
    import { parsePgn } from "${import.meta.resolve("../../mod.ts")}";
    import { addGame } from "${import.meta.resolve("../../lib/app/document.ts")}";
    await addGame("games.pgn", parsePgn("1. d4 *")).catch(({ message }) => console.log(message));`;
    using folder = workspace({ "games.pgn": GAMES, "save.js": script });
    assert.match(folder.runOnFullDisk(["save.js"]).stdout, /^games.pgn: File too large/);
    assert.deepEqual([folder.list(), folder.read("games.pgn")], [["games.pgn", "save.js"], GAMES]);
  },
);
