// Running programs as a user would, in a folder away from the checkout.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { SAMPLES } from "../../mod.ts";
import "../sites/offline.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Only so that a hang ends. */
const PATIENCE_MS = 120_000;

const GAMES = `${SAMPLES.opera}\n${SAMPLES["fools-mate"]}`;

export const ANNOTATE = "annotate games.pgn --nodes 300 --threads 2 --json";

/** The kernel has read the games, the tables have named them, and the engine has judged them. */
export function assertAnnotated(output) {
  const [opera, fools] = output.trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(opera.opening.name, "Philidor Defense");
  assert.deepEqual([fools.turningPoint.san, fools.turningPoint.mark], ["g4", "??"]);
}

/** A folder that holds `games.pgn`, and whose `bin` is first on the PATH. */
export class Scratch {
  folder = Deno.makeTempDirSync({ prefix: "tabiya é " });
  env = {
    ...Deno.env.toObject(),
    PATH: [this.path("bin"), dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter),
    TABIYA_HOME: this.path("home"),
    DENO_NO_UPDATE_CHECK: "1",
    NO_COLOR: "1",
    TERM: "xterm",
    SHELL: "/bin/sh",
    ROOT,
  };

  constructor() {
    this.write("games.pgn", GAMES);
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, text, mode = 0o644) {
    Deno.mkdirSync(dirname(this.path(name)), { recursive: true });
    Deno.writeTextFileSync(this.path(name), text, { mode });
  }

  /** Gives it a `tabiya` that runs the checkout. */
  linkCheckout() {
    this.write("bin/tabiya", '#!/bin/sh\nexec deno run -A "$ROOT/main.ts" "$@"\n', 0o755);
  }

  /** `line` is for `sh`. */
  start(line) {
    const options = { cwd: this.folder, env: this.env, timeout: PATIENCE_MS };
    return new Running(spawn("sh", ["-c", line], options));
  }

  /** On a pseudo-terminal, which util-linux's `script` provides. */
  startOnTerminal(line) {
    this.write("on-terminal", `stty cols 100 rows 30\n${line}\n`);
    return this.start("exec script -qefc '. ./on-terminal' /dev/null");
  }

  attempt(line) {
    const running = this.start(line);
    running.child.stdin.end();
    return running.ended;
  }

  /** The standard output of a line that must succeed. */
  async run(line) {
    const { code, stdout, stderr } = await this.attempt(line);
    assert.equal(code, 0, `${line}\n${stderr}`);
    return stdout;
  }

  [Symbol.dispose]() {
    Deno.removeSync(this.folder, { recursive: true });
  }
}

class Running {
  #output = { stdout: "", stderr: "" };
  #seen = 0;

  constructor(child) {
    this.child = child;
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => this.#output[name] += text);
    }
    this.ended = once(child, "close").then(([code, signal]) => ({ code, signal, ...this.#output }));
  }

  type(keys) {
    this.child.stdin.write(keys);
  }

  /** Waits for this text in what has been printed since the last wait. */
  async until(text) {
    while (!this.#output.stdout.includes(text, this.#seen)) {
      const { stdout, stderr } = await Promise.race([once(this.child.stdout, "data"), this.ended]);
      assert.equal(stdout, undefined, `it ended without printing ${text}\n${stdout}${stderr}`);
    }
    this.#seen = this.#output.stdout.indexOf(text, this.#seen) + text.length;
  }
}

/**
 * A module that reviews the samples through the library, and leaves the results in `report`.
 * `locate` gives the specifier for a key of the package's exports.
 */
export function consumer(locate, engine = "new Engine()") {
  const from = (entry) => `from ${JSON.stringify(locate(entry))}`;
  return `
    import { Position, readPgn } ${from(".")};
    import { MoveStatistics, Openings } ${from("./openings")};
    import { gameFilter } ${from("./collection")};
    import { Engine } ${from("./engine")};
    import { reviewGame } ${from("./review")};
    import { Drill } ${from("./repertoire")};
    import { playGame } ${from("./match")};
    const options = { engine: ${engine}, limits: { nodes: 300 }, openings: await Openings.load() };
    let report = "";
    for await (const record of readPgn(${JSON.stringify(GAMES)})) {
      report += JSON.stringify(await reviewGame(record.read().game, options)) + "\\n";
    }
    await options.engine.close?.();
    const [favourite] = (await MoveStatistics.masters()).moves(Position.initial());
    if (!favourite) throw new Error("the master games have no first move");
    const western = Uint8Array.from('[White "\\x93M\\xfcller\\x94"] *', (c) => c.charCodeAt(0));
    let white;
    for await (const { tags } of readPgn(western)) white = tags.White;
    if (white !== "\\u201cM\\xfcller\\u201d") throw new Error("a code page was misread: " + white);
    if (!(gameFilter && Drill && playGame)) throw new Error("a module is empty");
  `;
}

/** The same, with the host's engine on two worker threads. */
export function threadedConsumer(locate) {
  return `import { ThreadedEngine } from ${JSON.stringify(locate("./host"))};
    ${consumer(locate, "new ThreadedEngine({ threads: 2 })")}
    console.log(report);`;
}
