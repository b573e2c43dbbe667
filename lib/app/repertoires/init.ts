// Starting a repertoire's file: from a player's games, as a starter's copy, or with no moves yet.

import { resolve } from "node:path";
import { readStarter } from "../../../data/starters.ts";
import { ChessError, quote } from "../../core/error.ts";
import { FaultTracker, type OnFault } from "../../core/fault.ts";
import { type Color, sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { statSize } from "../../host/fs/paths.ts";
import {
  listRepertoires,
  registerRepertoire,
  type RegistryEntry,
} from "../../host/sqlite/registry.ts";
import { readPlayedGame, readSideFacts } from "../../insights/played_game.ts";
import { readPgn } from "../../pgn/read/read.ts";
import { makePgn } from "../../pgn/write.ts";
import { bookToChapters, startChapter } from "../../repertoire/chapters.ts";
import { findHabits } from "../../repertoire/habits.ts";
import { Repertoire } from "../../repertoire/repertoire.ts";
import type { Input } from "../inputs.ts";
import { loadOpenings } from "../openings.ts";
import {
  checkOutputName,
  FileKeptError,
  type Output,
  refuseToReplaceInput,
  writeOutput,
} from "../outputs.ts";
import { findPlayerGames } from "../player_games.ts";
import { defaultName } from "./names.ts";
import { findEntries, measureRepertoire, type RepertoireSize } from "./resolve.ts";

export interface InitJob {
  readonly color: Color;
  readonly output: Output;
  /** Puts the file on the list of repertoires. It must then be a new file, unless it is forced. */
  readonly remember?: boolean;
  readonly onFault: OnFault;
}

export interface InitFromGamesJob extends InitJob {
  /** The default is whom an input implies, or else whoever is in most of the games, or the user. */
  readonly player?: string;
  /** Hears how many games have been read. */
  readonly onProgress?: (games: number) => void;
  readonly signal?: AbortSignal;
}

export interface NewRepertoire extends RepertoireSize {
  /** The titles of its chapters. */
  readonly chapters: readonly string[];
  /** Its entry in the list, if it was remembered. */
  readonly entry?: RegistryEntry;
}

/** A repertoire holds work that no run can make again, so only force replaces one. */
async function checkOutput({ output, remember }: InitJob): Promise<void> {
  const { path, force } = output;
  checkOutputName(output, "pgn");
  if (path === undefined && remember) {
    throw new ChessError("invalid-argument", "only a file can be remembered: name one");
  }
  if (path === undefined || force || !statSize(path)) return;
  const [known] = findEntries(resolve(path), await listRepertoires());
  const reason = known ? `it is your repertoire ${quote(known.name)}` : "it exists already";
  if (known || remember) throw new FileKeptError(`${path} is left as it was, because ${reason}`);
}

async function writeChapters(
  chapters: readonly Game[],
  { color, output, remember }: InitJob,
  run?: { readonly inputs: readonly Input[]; readonly faults: FaultTracker },
): Promise<NewRepertoire> {
  await writeOutput(output, chapters.map((chapter) => makePgn(chapter)), { format: "pgn", ...run });
  const made = {
    chapters: chapters.map(({ tags }) => tags.Event!),
    ...measureRepertoire(Repertoire.fromGames(chapters, { color })),
  };
  if (!remember) return made;
  const source = resolve(output.path!);
  const entry = await registerRepertoire(
    { name: defaultName(source, color), source, color },
    false,
  );
  return { ...made, entry };
}

/** Writes the player's usual moves, with the replies that they meet, in chapters by opening. */
export async function initFromGames(
  inputs: readonly Input[],
  job: InitFromGamesJob,
): Promise<NewRepertoire & { readonly player: string; readonly games: number }> {
  const { color, output, onProgress: onGames, signal } = job;
  refuseToReplaceInput(output, inputs);
  await checkOutput(job);
  const faults = new FaultTracker(job.onFault);
  const { player, games } = await findPlayerGames(
    inputs,
    { player: job.player, color },
    { onFault: faults.onFault, onGames, signal },
  );
  const played = games.map(({ record }) => readPlayedGame(record, readSideFacts(record, color)));
  const chapters = bookToChapters(findHabits(played, color), color, await loadOpenings());
  if (chapters.length === 0) {
    const lack = `has no move as ${sideName(color)} in a game from the usual start`;
    throw new ChessError("invalid-data", `${quote(player)} ${lack}`);
  }
  return { player, games: games.length, ...await writeChapters(chapters, job, { inputs, faults }) };
}

/** Writes a copy of the colour's starter. What was learned of the starter counts for the copy. */
export async function initFromStarter(job: InitJob): Promise<NewRepertoire> {
  await checkOutput(job);
  const records = readPgn(readStarter(`starter:${job.color}`));
  return writeChapters(await Array.fromAsync(records, (record) => record.read().game), job);
}

/** Writes one chapter with no moves. */
export async function initEmpty(job: InitJob): Promise<NewRepertoire> {
  await checkOutput(job);
  return writeChapters([startChapter(`My openings as ${sideName(job.color)}`, job.color)], job);
}
