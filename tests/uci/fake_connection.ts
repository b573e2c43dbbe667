import { UciClient } from "../../lib/uci/client.ts";
import { UciConnection, type UciTransport } from "../../lib/uci/connection.ts";
import type { UciValue } from "../../lib/uci/options.ts";
import { Pipe } from "./pipe.ts";

/** What a fake engine prints for each command, by the command's first word. */
type Script = Record<string, readonly string[] | ((engine: FakeConnection) => void)>;

const GREETING = [
  "Fake 1.0, a banner that is no part of the protocol",
  "id name Fake 1.0",
  "option name Hash type spin default 16 min 1 max 64",
  "option name Clear Hash type button",
  "option name MultiPV type spin default 1 min 1 max 3",
  "option name Ponder type check default false",
  "option name OwnBook type check default true",
  "option name UCI_Chess960 type check default false",
  "option name SyzygyPath type string default <empty>",
  "option name NullMove Pruning type combo default Always var Always var Fail High var Never",
  "uciok",
];

/** The least that an engine can answer to `go`. */
export const scored = (move: string): string[] => ["info score cp 0", `bestmove ${move}`];

/** An engine that follows a script, and keeps what it was sent. */
export class FakeConnection implements UciTransport {
  readonly lines = new Pipe();
  readonly sent: string[] = [];
  isClosed = false;
  readonly #script: Script;

  constructor(script: Script) {
    this.#script = { uci: GREETING, isready: ["readyok"], go: scored("e2e4"), ...script };
  }

  send(line: string): void {
    this.sent.push(line);
    const reply = this.#script[line.split(" ")[0]] ?? [];
    if (typeof reply === "function") reply(this);
    else this.lines.write(...reply);
  }

  close(): Promise<string> {
    this.isClosed = true;
    this.lines.end();
    return Promise.resolve("exited with code 3");
  }

  /** The lines sent that start with the given word. */
  commands(keyword: string): string[] {
    return this.sent.filter((line) => line.split(" ")[0] === keyword);
  }

  open(timeout = 5000, options: Record<string, UciValue> = {}): Promise<UciClient> {
    return UciClient.open(new UciConnection(this, "fake", timeout), options);
  }
}

export async function connect(
  script: Script = {},
  timeout?: number,
): Promise<{ client: UciClient; engine: FakeConnection }> {
  const engine = new FakeConnection(script);
  return { client: await engine.open(timeout), engine };
}
