// A program on a real pseudo-terminal, which util-linux's `script` provides.

import xterm from "@xterm/headless";

/** Synchronized output ends each frame. */
export const FRAME_END = "\x1b[?2026l";

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export class PseudoTerminal implements AsyncDisposable {
  readonly startedAt: number;
  readonly screen: xterm.Terminal;
  readonly #child: Deno.ChildProcess;
  readonly #keyboard: WritableStreamDefaultWriter<Uint8Array>;
  /** Frames that have come and are not on `screen` yet, each with when it came. */
  readonly #frames: { text: string; at: number }[] = [];
  readonly #ended: Promise<void>;
  #wake = (): void => {};

  constructor(
    script: string,
    command: readonly string[],
    cols: number,
    rows: number,
    home: string,
  ) {
    this.screen = new xterm.Terminal({ cols, rows, scrollback: 0, allowProposedApi: true });
    const line = `stty cols ${cols} rows ${rows}; exec ${command.map(quoted).join(" ")}`;
    const terminal = { TERM: "xterm-256color", COLORTERM: "truecolor", NO_COLOR: "" };
    const env = { ...terminal, LC_ALL: "C.UTF-8", SHELL: "/bin/sh", TABIYA_HOME: home };
    const args = ["-qfc", line, "/dev/null"];
    this.startedAt = performance.now();
    this.#child = new Deno.Command(script, {
      args,
      env,
      cwd: home,
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    this.#keyboard = this.#child.stdin.getWriter();
    this.#ended = this.#listen();
  }

  async #listen(): Promise<void> {
    let rest = "";
    for await (const chunk of this.#child.stdout.pipeThrough(new TextDecoderStream())) {
      const texts = (rest + chunk).split(FRAME_END);
      rest = texts.pop()!;
      for (const text of texts) {
        this.#frames.push({ text: text + FRAME_END, at: performance.now() });
      }
      if (texts.length > 0) this.#wake();
    }
  }

  press(keys: string): Promise<void> {
    return this.#keyboard.write(new TextEncoder().encode(keys));
  }

  /** When the first frame came after which the test holds; nothing if none does in time. */
  async until(test: () => boolean, ms: number): Promise<number | undefined> {
    for (const deadline = performance.now() + ms;;) {
      for (let frame; (frame = this.#frames.shift());) {
        await new Promise<void>((done) => this.screen.write(frame.text, done));
        if (test()) return frame.at;
      }
      if (performance.now() >= deadline) return undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        setTimeout(wake, Math.max(1, Math.min(deadline - performance.now(), 50)));
      });
    }
  }

  get rows(): string[] {
    const { rows, buffer } = this.screen;
    return Array.from(
      { length: rows },
      (_, row) => buffer.active.getLine(row)!.translateToString(),
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // It may have ended by itself.
    await this.press("\x03").catch(() => {});
    await Promise.all([this.#ended, this.#child.status]);
  }
}
