// Runs a program on the real terminal, and restores the terminal however the run ends.

import { onExit } from "../../lib/host/exit.ts";
import { threadEvents } from "../../lib/host/threads/thread.ts";
import { Display, type Program } from "./display.ts";
import { InputDecoder, type InputEvent } from "./input.ts";
import { clipboardSequence, type Tty } from "./tty.ts";

/** Long enough for the rest of a key's sequence to cross a network, and too short to be felt. */
const ESCAPE_WAIT_MS = 50;

/** Changes that come from an engine or a clock are painted together, once in this interval. */
const FRAME_MS = 16;

/** Raw mode delivers Ctrl-C as a key, so we exit with the code that shells give to SIGINT. */
const INTERRUPTED = 130;

const HAS_JOB_CONTROL = Deno.build.os !== "windows";

/** Stops the whole job, as the terminal would on Ctrl-Z, and returns when it is continued. */
function suspend(program: Program, tty: Tty): void {
  program.suspend();
  tty.restore();
  // `deno task` catches SIGTSTP and waits on, so the shell would never get the terminal. Elsewhere
  // SIGTSTP is the safer: it is ignored when no shell is there to continue the job.
  const isDenoTask = Deno.env.get("npm_config_user_agent")?.startsWith("deno/");
  Deno.kill(0, isDenoTask ? "SIGSTOP" : "SIGTSTP");
}

/** Calls `refresh` whenever something outside the program may have spoiled the window. */
function watchWindow(refresh: () => void, cleanup: DisposableStack): void {
  const signals: Deno.Signal[] = HAS_JOB_CONTROL ? ["SIGWINCH", "SIGCONT"] : ["SIGWINCH"];
  for (const signal of signals) {
    Deno.addSignalListener(signal, refresh);
    cleanup.defer(() => Deno.removeSignalListener(signal, refresh));
  }
  // As it loads a worker, Deno erases the terminal from the cursor down, to clear its progress bar.
  threadEvents.addEventListener("start", refresh);
  cleanup.defer(() => threadEvents.removeEventListener("start", refresh));
}

/** Yields the events of each chunk of input, and of each silence after one. */
async function* readEvents(
  reader: ReadableStreamDefaultReader<Uint8Array>,
): AsyncGenerator<InputEvent[]> {
  const utf8 = new TextDecoder();
  const decoder = new InputDecoder();
  while (true) {
    const reading = reader.read();
    const silence = Promise.withResolvers<"silence">();
    const timer = setTimeout(() => silence.resolve("silence"), ESCAPE_WAIT_MS);
    const first = await Promise.race([reading, silence.promise]);
    clearTimeout(timer);
    if (first === "silence") yield decoder.flush();
    const { done, value } = await reading;
    if (done) return;
    yield decoder.push(utf8.decode(value, { stream: true }));
  }
}

/**
 * Draws a program at once, and shows it until it is done. Ctrl-C and Ctrl-Z never reach it: they act
 * as everywhere.
 */
export async function runProgram(program: Program, tty: Tty): Promise<void> {
  const display = new Display(program, tty.viewport());
  const paint = (): void => tty.write(display.paint());
  const refresh = (): void => {
    tty.enter();
    display.reset(tty.viewport());
    paint();
  };
  const leave = (): void => {
    tty.restore();
    program.rescue();
  };

  const reader = tty.input.getReader();
  using cleanup = new DisposableStack();
  cleanup.defer(() => reader.cancel());
  watchWindow(refresh, cleanup);
  cleanup.defer(onExit(leave, ["SIGHUP", "SIGQUIT"]));
  cleanup.defer(leave);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const paintSoon = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      paint();
    }, FRAME_MS);
  };
  cleanup.defer(() => clearTimeout(timer));

  async function handleInput(): Promise<void> {
    for await (const events of readEvents(reader)) {
      for (const event of events) {
        const key = event.kind === "key" ? event.key : undefined;
        if (key === "ctrl+c") Deno.exit(INTERRUPTED);
        if (key === "ctrl+z" && HAS_JOB_CONTROL) suspend(program, tty);
        if (key === "ctrl+z" || key === "ctrl+l") refresh();
        else display.send(event);
      }
      // It paints once for each chunk, so that a held key never outruns the drawing.
      if (events.length > 0) paint();
    }
  }

  const done = program.start({
    requestPaint: paintSoon,
    copy: (text) => tty.write(clipboardSequence(text)),
  });
  refresh();
  await Promise.race([done, handleInput()]);
}
