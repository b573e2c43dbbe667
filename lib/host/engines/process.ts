// An engine's process, as a `Connection`.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import process from "node:process";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { ChessError } from "../../core/error.ts";
import { splitLines } from "../../core/lines.ts";
import type { UciTransport } from "../../uci/connection.ts";
import { isUnattended } from "../environment.ts";
import { onExit } from "../exit.ts";
import { systemErrorCode } from "../fs/errors.ts";
import { GAMES_FOLDER, isBareName } from "./command.ts";

/** One of an engine's standard streams. */
export type EngineStream = "stdin" | "stdout" | "stderr";

interface ProcessOptions {
  readonly cwd?: string;
  readonly onLine?: (stream: EngineStream, line: string) => void;
}

/** How long an engine has to quit before it is killed, in milliseconds. */
const TIME_TO_QUIT = 500;
/** How long its last words may take to arrive, if a child of its own holds the pipes open. */
const TIME_TO_DRAIN = 100;
const KEPT_ERROR_LENGTH = 1000;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such program",
  ENOTDIR: "no such program",
  EACCES: "it is not a program that may be run",
};

async function spawnEngine(
  program: string,
  args: readonly string[],
  cwd: string | undefined,
): Promise<ChildProcessWithoutNullStreams> {
  // Under `nohup` the shell's hang-up must not reach the engine. On a terminal, Ctrl-Z must.
  const detached = process.platform !== "win32" && isUnattended();
  // An engine is somebody else's program, and has no use for the user's token.
  const env = { ...process.env, LICHESS_TOKEN: undefined };
  const child = spawn(program, args, { windowsHide: true, detached, env, cwd });
  if (child.pid !== undefined) child.once("exit", onExit(() => child.kill("SIGKILL")));
  await once(child, "spawn");
  return child;
}

async function* tapLines(
  lines: AsyncIterable<string>,
  listener: (line: string) => void,
): AsyncGenerator<string> {
  for await (const line of lines) {
    listener(line);
    yield line;
  }
}

export class EngineProcess implements UciTransport {
  readonly lines: AsyncIterable<string>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #ending: Promise<string>;
  readonly #onLine: ProcessOptions["onLine"];
  errorOutput = "";

  private constructor(child: ChildProcessWithoutNullStreams, { onLine }: ProcessOptions) {
    this.#onLine = onLine;
    this.#child = child;
    const output = child.stdout.pipe(new PassThrough(), { end: false });
    const lines = splitLines(output, "its output");
    this.lines = onLine ? tapLines(lines, (line) => onLine("stdout", line)) : lines;
    if (onLine) createInterface(child.stderr).on("line", (line) => onLine("stderr", line));
    this.#ending = this.#awaitEnd().finally(() => output.end());
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.errorOutput = (this.errorOutput + text).slice(-KEPT_ERROR_LENGTH);
    });
    // A write fails when the engine has died, and its exit tells more.
    child.stdin.on("error", () => {});
    // An idle engine that nobody closed must not keep the program from ending.
    for (const handle of [child, child.stdout, child.stderr]) (handle as Socket).unref();
  }

  /** @throws {ChessError} `engine-error`, if the program cannot be started */
  static async start(
    [program, ...args]: readonly string[],
    options: ProcessOptions = {},
  ): Promise<EngineProcess> {
    try {
      const child = await spawnEngine(program, args, options.cwd).catch((error) => {
        if (systemErrorCode(error) !== "ENOENT" || !isBareName(program)) throw error;
        return spawnEngine(`${GAMES_FOLDER}/${program}`, args, options.cwd);
      });
      return new EngineProcess(child, options);
    } catch (error) {
      const cause = CAUSES[systemErrorCode(error) ?? ""] ?? (error as Error).message;
      throw new ChessError("engine-error", `cannot start the engine ${program}: ${cause}`);
    }
  }

  send(line: string): void {
    if (!this.#child.stdin.writable) return;
    this.#child.stdin.write(`${line}\n`);
    this.#onLine?.("stdin", line);
  }

  async close(): Promise<string> {
    this.#child.ref();
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), TIME_TO_QUIT);
    try {
      return await this.#ending;
    } finally {
      clearTimeout(timer);
    }
  }

  async #awaitEnd(): Promise<string> {
    const child = this.#child;
    const closed = new Promise((resolve) => child.once("close", resolve));
    const [code, signal] = await once(child, "exit");
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, TIME_TO_DRAIN);
      closed.then(resolve).then(() => clearTimeout(timer));
    });
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();

    return signal ? `was killed by ${signal}` : `exited with code ${code}`;
  }
}
