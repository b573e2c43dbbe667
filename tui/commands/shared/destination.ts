// Where `-o` sends a command's text: a file that appears whole, or standard output.

import { ChessError } from "../../../lib/core/error.ts";
import { AtomicFile, isSameFile } from "../../../lib/host/write_file.ts";
import { write } from "../../terminal/output.ts";
import { hasFailed } from "./faults.ts";
import type { Input } from "./inputs.ts";

export type Emit = (text: string) => void;

const BUFFER_LENGTH = 1 << 16;
const SIGNAL_EXIT_CODES = { SIGINT: 130, SIGTERM: 143 } as const;

export function isStandardOutput(path: string | undefined): path is "-" | undefined {
  return path === undefined || path === "-";
}

/** Whether writing to `path` would replace one of the inputs. */
export function replacesInput(path: string | undefined, inputs: readonly Input[]): boolean {
  return !isStandardOutput(path) &&
    inputs.some((input) => input.path && isSameFile(input.path, path));
}

/** Runs `work`, with the draft removed if a signal ends the program meanwhile. */
async function guarded(file: AtomicFile, work: () => Promise<void>): Promise<void> {
  const handlers = Object.entries(SIGNAL_EXIT_CODES).map(([signal, code]) =>
    [signal as Deno.Signal, (): void => {
      file.discard();
      Deno.exit(code);
    }] as const
  );
  for (const [signal, handler] of handlers) Deno.addSignalListener(signal, handler);
  try {
    await work();
  } finally {
    for (const [signal, handler] of handlers) Deno.removeSignalListener(signal, handler);
    file.discard();
  }
}

/**
 * Gives `produce` a way to write. After an error a file is still written with what was good, unless
 * that is nothing, or it would replace an input and so lose what was rejected.
 */
export async function writeTo(
  path: string | undefined,
  inputs: readonly Input[],
  produce: (emit: Emit) => Promise<void>,
): Promise<void> {
  if (isStandardOutput(path)) return await produce(write);
  const file = new AtomicFile(path);
  const encoder = new TextEncoder();
  let buffer = "";
  let wroteAny = false;
  await guarded(file, async () => {
    await produce((text) => {
      wroteAny = true;
      if ((buffer += text).length < BUFFER_LENGTH) return;
      file.write(encoder.encode(buffer));
      buffer = "";
    });
    if (hasFailed() && !wroteAny) return;
    if (hasFailed() && replacesInput(path, inputs)) {
      throw new ChessError(
        "file-error",
        `${path}: left as it was, so that no rejected game is lost`,
      );
    }
    file.write(encoder.encode(buffer));
    file.commit();
  });
}
