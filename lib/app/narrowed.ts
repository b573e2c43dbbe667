// Some games of files as one input, chosen as `pgn filter` chooses them.

import { ChessError } from "../core/error.ts";
import type { Fault } from "../core/fault.ts";
import { MAX_PIPED_BYTES, readAllBytes } from "../host/fs/read_whole.ts";
import type { Input, InputListener, Narrowing } from "./inputs.ts";
import { MINE } from "./mine.ts";

/**
 * The files are read once, when the input first is, and the chosen games stay in memory. A colour
 * with no player is the user's.
 */
export function narrowFiles(
  files: readonly Input[],
  { last, ...criteria }: Narrowing,
  player = criteria.color && MINE as string,
): Input {
  const source = files.length === 1 ? files[0].name : "the files";
  const name = `the games chosen from ${source}`;
  const faults: Fault[] = [];
  let chosen: Promise<Uint8Array> | undefined;
  async function choose(): Promise<Uint8Array> {
    const { chooseGames } = await import("./collections.ts");
    const job = { criteria: { ...criteria, player }, last, onFault: faults.push.bind(faults) };
    return readAllBytes(name, chooseGames(files, job), MAX_PIPED_BYTES);
  }
  async function* open({ onFault }: InputListener = {}): AsyncGenerator<Uint8Array> {
    const pgn = await (chosen ??= choose());
    for (const fault of faults) onFault?.(fault);
    if (pgn.length > 0) return yield pgn;
    throw new ChessError("invalid-data", `no game of ${source} meets those criteria`);
  }
  return { name, chosenFrom: files, open };
}
