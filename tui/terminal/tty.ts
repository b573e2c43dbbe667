// The real terminal: entering raw mode and the alternate screen, and restoring it afterwards.

import ansi from "ansi-escapes";
import { Buffer } from "node:buffer";
import { optionalVariable } from "../../lib/host/environment.ts";
import type { Viewport } from "./frame.ts";
import { colorDepth } from "./style.ts";

type Keyboard = Pick<Deno.FsFile, "readable" | "setRaw">;

const BRACKETED_PASTE = { on: "\x1b[?2004h", off: "\x1b[?2004l" };
/**
 * Wrapping is turned off, so that a character wider than we measured cannot spill into the next
 * row.
 */
const LINE_WRAP = { on: "\x1b[?7h", off: "\x1b[?7l" };
/** Reports presses, releases and the wheel, in the SGR form, which has no limit on columns. */
const MOUSE = { on: "\x1b[?1000h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1000l" };

const ENTER = ansi.enterAlternativeScreen + LINE_WRAP.off + BRACKETED_PASTE.on + MOUSE.on;
const RESTORE = MOUSE.off + BRACKETED_PASTE.off + LINE_WRAP.on + ansi.cursorShow +
  ansi.exitAlternativeScreen;

/** Opens standard input or, when games are piped into that, the controlling terminal. */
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

/**
 * Copies with OSC 52, which also works over SSH. Base64 keeps the text from acting on the terminal.
 */
export function clipboardSequence(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`;
}

export class Tty {
  readonly #keyboard: Keyboard;
  #isEntered = false;

  private constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard;
  }

  /** Returns undefined when no terminal can show a screen. It changes no mode until `enter`. */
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

  /** Does nothing after `restore`, so that a late frame cannot land in the shell. */
  write(text: string): void {
    if (this.#isEntered) this.#send(text);
  }

  #send(text: string): void {
    let bytes = new TextEncoder().encode(text);
    while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
  }

  /** Turns on raw mode and the alternate screen. */
  enter(): void {
    this.#keyboard.setRaw(true);
    if (!this.#isEntered) this.#send(ENTER);
    this.#isEntered = true;
  }

  /** Undoes `enter`. It is safe to call at any time, and more than once. */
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

/** Whether the terminal needs ASCII. An unset locale does not count, as is common over SSH. */
export function lacksUnicode(
  variable: (name: string) => string | undefined = optionalVariable,
): boolean {
  const locale = variable("LC_ALL") || variable("LC_CTYPE") || variable("LANG") || "";
  // The fonts of the Linux console have no chess pieces.
  const isOld = /^(?:vt\d+|linux)$/.test(variable("TERM") ?? "");
  return isOld || /^(?:C|POSIX)$/.test(locale) || /\.(?!utf-?8)/i.test(locale);
}
