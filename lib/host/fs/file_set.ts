// Many files that are filled in any order, and appear in a folder together.

import filenamify from "filenamify";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { concat } from "../../core/bytes.ts";
import { RemediableError } from "../../core/fault.ts";
import { explainFileError } from "./errors.ts";

const BUFFER_SIZE = 8 << 20;
/** This counts characters, which take up to four bytes each. */
export const LONGEST_NAME = 60;
/** A name that begins with a dot would be hidden, and one with a hyphen taken for an option. */
const UNFIT_START = /^[ .-]+/;

/** Makes a name that is one ordinary file on any system, whatever the text holds. */
function makeFileName(text: string): string {
  const name = filenamify(text, { replacement: " ", maxLength: LONGEST_NAME });
  return name.replace(UNFIT_START, "").replace(/ +/g, " ") || "unknown";
}

export class FileSet {
  readonly #folder: string;
  readonly #extension: string;
  readonly #replaces: boolean;
  #staging: string | undefined;
  /** Each file's name, by the text that it was asked for with. */
  readonly #names = new Map<string, string>();
  /** The names are in lower case here, as some systems compare them so. */
  readonly #taken = new Set<string>();
  readonly #buffers = new Map<string, Uint8Array[]>();
  #buffered = 0;

  /** Unless `replaces` is set, a file that exists already is an error. */
  constructor(folder: string, extension: string, { replaces = false } = {}) {
    this.#replaces = replaces;
    this.#folder = folder;
    this.#extension = extension;
  }

  append(label: string, bytes: Uint8Array): void {
    const name = this.#names.get(label) ?? this.#claim(label);
    if (!this.#buffers.has(name)) this.#buffers.set(name, []);
    this.#buffers.get(name)!.push(bytes);
    this.#buffered += bytes.length;
    if (this.#buffered > BUFFER_SIZE) this.#onDisk(() => this.#flush());
  }

  /** Moves the files into the folder, and returns how many they are. */
  commit(): number {
    this.#onDisk(() => {
      const staging = this.#flush();
      for (const name of this.#names.values()) {
        renameSync(join(staging, name), join(this.#folder, name));
      }
    });
    return this.#names.size;
  }

  /** Removes whatever was not committed. */
  discard(): void {
    if (this.#staging) rmSync(this.#staging, { recursive: true, force: true });
  }

  #claim(label: string): string {
    let name = makeFileName(label) + this.#extension;
    for (let twin = 2; this.#taken.has(name.toLowerCase()); twin++) {
      name = `${makeFileName(label)} (${twin})${this.#extension}`;
    }
    const path = join(this.#folder, name);
    if (!this.#replaces && existsSync(path)) {
      const message = `${path}: it exists already, so nothing was written`;
      throw new RemediableError("file-error", message, "force");
    }
    this.#names.set(label, name);
    this.#taken.add(name.toLowerCase());
    return name;
  }

  /** Returns the folder that the files wait in. */
  #flush(): string {
    mkdirSync(this.#folder, { recursive: true });
    const staging = this.#staging ??= mkdtempSync(join(this.#folder, ".tabiya-"));
    for (const [name, parts] of this.#buffers) appendFileSync(join(staging, name), concat(parts));
    this.#buffers.clear();
    this.#buffered = 0;
    return staging;
  }

  #onDisk(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw explainFileError(this.#folder, error);
    }
  }
}
