// Runs a program on the real terminal, and gives the terminal back however the run ends.

import { threadEvents } from "../../lib/host/threads/thread.ts";
import { Display, type Program } from "./display.ts";
import { InputDecoder, type InputEvent } from "./input.ts";
import { clipboardSequence, type Tty } from "./tty.ts";

/** Long enough for the rest of a key's sequence to cross a network, and too short to be felt. */
const ESCAPE_WAIT_MS = 50;

/** What the engine or a clock changes is drawn at most so often. */
const FRAME_MS = 16;

/** As shells report a death by signal: 128 and its number. */
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** `unload` fires on `Deno.exit`, but on neither kind of uncaught error. */
const LAST_EVENTS = ["error", "unhandledrejection", "unload"];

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

/** Watches for what happens to the process from outside. `refresh` takes and draws it anew. */
function watchProcess(cutOff: () => void, refresh: () => void, cleanup: DisposableStack): void {
  const listen = (signal: Deno.Signal, handler: () => void): void => {
    Deno.addSignalListener(signal, handler);
    cleanup.defer(() => Deno.removeSignalListener(signal, handler));
  };
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    listen(signal as Deno.Signal, () => Deno.exit(code));
  }
  listen("SIGWINCH", refresh);
  if (HAS_JOB_CONTROL) listen("SIGCONT", refresh);
  // As it loads a worker, Deno erases the terminal from the cursor down, to clear its progress bar.
  threadEvents.addEventListener("start", refresh);
  cleanup.defer(() => threadEvents.removeEventListener("start", refresh));

  for (const type of LAST_EVENTS) {
    addEventListener(type, cutOff);
    cleanup.defer(() => removeEventListener(type, cutOff));
  }
  cleanup.defer(cutOff);
}

/** The events of each chunk that arrives, and of each silence after one. */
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

/** Shows a program until it is done. Ctrl-C and Ctrl-Z never reach it: they act as everywhere. */
export async function runProgram(program: Program, tty: Tty): Promise<void> {
  const display = new Display(program, tty.viewport());
  const paint = (): void => tty.write(display.paint());
  const refresh = (): void => {
    tty.enter();
    display.reset(tty.viewport());
    paint();
  };
  const cutOff = (): void => {
    tty.restore();
    program.rescue();
  };

  const reader = tty.input.getReader();
  using cleanup = new DisposableStack();
  cleanup.defer(() => reader.cancel());
  watchProcess(cutOff, refresh, cleanup);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const paintSoon = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      paint();
    }, FRAME_MS);
  };
  cleanup.defer(() => clearTimeout(timer));

  async function takeInput(): Promise<void> {
    for await (const events of readEvents(reader)) {
      for (const event of events) {
        const key = event.kind === "key" ? event.key : undefined;
        if (key === "ctrl+c") Deno.exit(EXIT_CODES.SIGINT);
        if (key === "ctrl+z" && HAS_JOB_CONTROL) suspend(program, tty);
        if (key === "ctrl+z" || key === "ctrl+l") refresh();
        else display.send(event);
      }
      // Once a chunk, so that a held key never outruns the drawing.
      if (events.length > 0) paint();
    }
  }

  const done = program.start({
    requestPaint: paintSoon,
    copy: (text) => tty.write(clipboardSequence(text)),
  });
  refresh();
  await Promise.race([done, takeInput()]);
}
