// The real terminal: taking it over, and giving it back as it was.

import ansi from "ansi-escapes";
import { Buffer } from "node:buffer";
import { optionalVariable } from "../../lib/host/environment.ts";
import type { Viewport } from "./frame.ts";
import { colorDepth } from "./style.ts";

type Keyboard = Pick<Deno.FsFile, "readable" | "setRaw">;

const BRACKETED_PASTE = { on: "\x1b[?2004h", off: "\x1b[?2004l" };
/** Off while we draw, so that a character wider than we measured cannot spill into the next row. */
const LINE_WRAP = { on: "\x1b[?7h", off: "\x1b[?7l" };
/** Presses, releases and the wheel, in the form that has no limit on columns. */
const MOUSE = { on: "\x1b[?1000h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1000l" };

const ENTER = ansi.enterAlternativeScreen + LINE_WRAP.off + BRACKETED_PASTE.on + MOUSE.on;
const RESTORE = MOUSE.off + BRACKETED_PASTE.off + LINE_WRAP.on + ansi.cursorShow +
  ansi.exitAlternativeScreen;

/** Standard input or, when that is a pipe that brings games, the terminal behind it. */
function openKeyboard(): Keyboard | undefined {
  if (Deno.stdin.isTerminal()) return Deno.stdin;
  try {
    // Windows changes a console's mode only through a handle that can write.
    return Deno.build.os === "windows"
      ? Deno.openSync("CONIN$", { read: true, write: true })
      : Deno.openSync("/dev/tty");
  } catch {
    return undefined;
  }
}

/** OSC 52, which also works over SSH. Base64 keeps the text from acting on the terminal. */
export function clipboardSequence(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`;
}

export class Tty {
  readonly #keyboard: Keyboard;
  #isEntered = false;

  private constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard;
  }

  /** The terminal, if there is one that can show a screen. It is not taken over yet. */
  static open(): Tty | undefined {
    if (!Deno.stdout.isTerminal() || Deno.env.get("TERM") === "dumb") return undefined;
    const keyboard = openKeyboard();
    return keyboard && new Tty(keyboard);
  }

  get input(): ReadableStream<Uint8Array> {
    return this.#keyboard.readable;
  }

  viewport(): Viewport {
    // A serial line or a bare pseudo-terminal reports no size.
    const { columns, rows } = Deno.consoleSize();
    return {
      columns: columns || 80,
      rows: rows || 24,
      depth: colorDepth(true),
      ascii: lacksUnicode(),
    };
  }

  /** Once it has been given back, a late frame must not land in the shell. */
  write(text: string): void {
    if (this.#isEntered) this.#send(text);
  }

  #send(text: string): void {
    let bytes = new TextEncoder().encode(text);
    while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
  }

  /** Raw keys and the alternate screen. */
  enter(): void {
    this.#keyboard.setRaw(true);
    if (!this.#isEntered) this.#send(ENTER);
    this.#isEntered = true;
  }

  /** Safe to call at any time, and more than once. */
  restore(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    try {
      this.#send(RESTORE);
      this.#keyboard.setRaw(false);
    } catch {
      // After a hang-up there is no terminal left to restore.
    }
  }
}

/** Only a locale that names another encoding says so: over SSH, many a good terminal has none. */
export function lacksUnicode(
  variable: (name: string) => string | undefined = optionalVariable,
): boolean {
  const locale = variable("LC_ALL") || variable("LC_CTYPE") || variable("LANG") || "";
  // The fonts of the Linux console have no chess pieces.
  const isOld = /^(?:vt\d+|linux)$/.test(variable("TERM") ?? "");
  return isOld || /^(?:C|POSIX)$/.test(locale) || /\.(?!utf-?8)/i.test(locale);
}
