// Drills killed with SIGKILL at random moments, two at a time on one file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { createInterface } from "node:readline";
import { DatabaseSync } from "node:sqlite";
import { Rng } from "../../lib/core/rng.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { parsePgn } from "../../mod.ts";
import { MAIN, workspace } from "../commands/run.ts";

const RUNS_A_FILE = 20;

/** Answers as a script would, from the printed moves alone, and counts the replies to them. */
async function killedRun(home, color, chance, known) {
  const args = ["drill", "masters", "--color", color, "--depth", "8", "--new", "9999", "--plain"];
  const env = { ...process.env, TABIYA_HOME: home };
  const child = spawn(Deno.execPath(), ["run", "-A", MAIN, ...args], { env });
  const closed = once(child, "close");
  child.stdin.on("error", () => {});
  let errors = "";
  child.stderr.on("data", (text) => errors += text);

  // Some die as they start, which may be while they create the file.
  const kill = (within) => setTimeout(() => child.kill("SIGKILL"), chance.below(within));
  let timer = chance.next() < 0.2 ? kill(500) : undefined;
  const safeAnswers = 1 + chance.below(30);
  let [acknowledged, position] = [0, undefined];
  for await (const line of createInterface({ input: child.stdout })) {
    const [, label, text] = /^(The answer is|[\w ]+):? ?(.*)/.exec(line) ?? [];
    const [word] = text?.split(" ").slice(-1) ?? [];
    if (label === "Line") {
      position = parsePgn(`[Event "?"] ${text.replace("from the start", "")}`).position;
    }
    if (["Right", "Opponent", "Played for you"].includes(label)) position = position.play(word);
    if (label === "New move") known.set(position.key, word);
    if (label === "The answer is") known.set(position.key, text.split(".")[0]);
    if (label === "Right" || label === "Wrong" || line.includes("is prepared too")) acknowledged++;
    if (line.includes("is prepared too")) known.delete(position.key);
    if (label !== "Your move") continue;
    if (acknowledged >= safeAnswers) timer ??= kill(30);
    const guess = position.formatMove(chance.pick(position.moves()));
    child.stdin.write(`${chance.next() < 0.9 && known.get(position.key) || guess}\n`);
  }
  await closed;
  clearTimeout(timer);
  assert.equal(errors, "");
  return acknowledged;
}

/** The moves in the log, once SQLite finds the file sound and its schedule follows from the log. */
async function audit(path) {
  using folder = workspace();
  using progress = await DrillProgress.open(path);
  using rebuilt = await DrillProgress.open(folder.path("rebuilt.sqlite"));
  await rebuilt.import(progress.export());
  assert.deepEqual(progress.schedule(), rebuilt.schedule());
  const database = new DatabaseSync(path);
  assert.equal(database.prepare("PRAGMA integrity_check").get().integrity_check, "ok");
  const { moves } = database.prepare("SELECT count(played) AS moves FROM answers").get();
  database.close();
  return moves;
}

/** Returns how many answers were acknowledged in all. */
export async function killDrills(runs) {
  const known = new Map();
  let total = 0;
  for (let run = 0; run < runs;) {
    using folder = workspace();
    let stored = 0;
    do {
      const [white, black] = await Promise.all(
        ["white", "black"].map((side) => killedRun(folder.path(""), side, new Rng(run++), known)),
      );
      const added = await audit(folder.path("progress.sqlite")) - stored;
      // Each may have stored one answer that it had no time to acknowledge.
      assert(added >= white + black && added <= white + black + 2, `${added} of ${white + black}`);
      stored += added;
      total += white + black;
    } while (run < runs && run % RUNS_A_FILE !== 0);
  }
  return total;
}
