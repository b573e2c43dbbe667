// Runs a screen on the real terminal, and gives the terminal back however the run ends.

import { InputDecoder, type InputEvent } from "./input.ts";
import { LiveScreen, type Screen } from "./screen.ts";
import type { Tty } from "./tty.ts";

/** Long enough for the rest of a key's sequence to cross a network, and too short to be felt. */
const ESCAPE_WAIT_MS = 50;

/** As shells report a death by signal: 128 and its number. */
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** `unload` fires on neither kind of uncaught error. */
const LAST_EVENTS = ["error", "unhandledrejection", "unload"];

const HAS_JOB_CONTROL = Deno.build.os !== "windows";

function exit(tty: Tty, code: number): never {
  tty.giveBack();
  Deno.exit(code);
}

/** Stops the whole job, as the terminal would on Ctrl-Z, and returns when it is continued. */
function suspend(tty: Tty): void {
  tty.giveBack();
  // `deno task` catches SIGTSTP and waits on, so the shell would never get the terminal. Elsewhere
  // SIGTSTP is the safer: it is ignored when no shell is there to continue the job.
  const isDenoTask = Deno.env.get("npm_config_user_agent")?.startsWith("deno/");
  Deno.kill(0, isDenoTask ? "SIGSTOP" : "SIGTSTP");
}

/** Watches for what happens to the process from outside. `refresh` takes and draws it anew. */
function watchProcess(tty: Tty, refresh: () => void, cleanup: DisposableStack): void {
  const listen = (signal: Deno.Signal, handler: () => void): void => {
    Deno.addSignalListener(signal, handler);
    cleanup.defer(() => Deno.removeSignalListener(signal, handler));
  };
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    listen(signal as Deno.Signal, () => exit(tty, code));
  }
  listen("SIGWINCH", refresh);
  if (HAS_JOB_CONTROL) listen("SIGCONT", refresh);

  const giveBack = (): void => tty.giveBack();
  for (const type of LAST_EVENTS) {
    addEventListener(type, giveBack);
    cleanup.defer(() => removeEventListener(type, giveBack));
  }
  cleanup.defer(giveBack);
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
    if (first === "silence") yield decoder.pause();
    const { done, value } = await reading;
    if (done) return;
    yield decoder.push(utf8.decode(value, { stream: true }));
  }
}

/** Shows a screen until it quits. Ctrl-C and Ctrl-Z never reach it: they act as everywhere. */
export async function runScreen<State>(screen: Screen<State>, tty: Tty): Promise<void> {
  const live = new LiveScreen(screen, tty.viewport());
  const refresh = (): void => {
    tty.take();
    live.reset(tty.viewport());
    tty.write(live.paint());
  };

  const reader = tty.input.getReader();
  using cleanup = new DisposableStack();
  cleanup.defer(() => reader.cancel());
  watchProcess(tty, refresh, cleanup);
  refresh();

  for await (const events of readEvents(reader)) {
    for (const event of events) {
      const key = event.kind === "key" ? event.key : undefined;
      if (key === "ctrl+c") exit(tty, EXIT_CODES.SIGINT);
      if (key === "ctrl+z" && HAS_JOB_CONTROL) suspend(tty);
      if (key === "ctrl+z" || key === "ctrl+l") refresh();
      else if (live.send(event)?.kind === "quit") return;
    }
    // Once a chunk, so that a held key never outruns the drawing.
    if (events.length > 0) tty.write(live.paint());
  }
}
