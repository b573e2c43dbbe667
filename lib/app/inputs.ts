// From the names that a user gives to places that games are read from. A name is a file, a folder
// of files, `-` for standard input, something bundled, `mine`, or the address of a game or a study.
// Typed moves are an input too.

import { type SampleName, SAMPLES } from "../../data/samples.ts";
import { isStarter, readStarter } from "../../data/starters.ts";
import { type Decoding, decodingToFault } from "../core/decoding.ts";
import { attempt, ChessError } from "../core/error.ts";
import type { OnFault } from "../core/fault.ts";
import { sum } from "../core/numbers.ts";
import {
  type FileRef,
  isSameFile,
  listFiles,
  pathExists,
  PGN_NAME,
  statKind,
  statSize,
} from "../host/fs/paths.ts";
import { readChunks, readText, type TextOptions } from "../host/fs/read.ts";
import {
  MAX_PIPED_BYTES,
  MAX_TEXT_BYTES,
  readAllBytes,
  readAllText,
} from "../host/fs/read_whole.ts";
import { runtime } from "../host/runtime.ts";
import { isAddress } from "../host/sites/links.ts";
import { makeTagPair } from "../pgn/read/tag_pairs.ts";
import { type PgnSource, Utf8Chunks, withLanguage } from "../pgn/source.ts";
import { looksLikeFen, splitFen } from "../rules/fen.ts";
import { readGivenFen } from "../rules/given_fen.ts";
import type { Language } from "../rules/languages.ts";
import type { GameScope } from "./database.ts";
import { linkInput } from "./links.ts";
import { isMine, MINE } from "./mine.ts";

/** Which of a player's games are wanted. */
export type Narrowing = Pick<GameScope, "since" | "until" | "speed" | "color" | "last">;

/** What the user has said about how files are written. It travels with each input. */
export interface ReadingOptions {
  /** The encoding of whatever is not UTF-8. By default it is guessed. */
  readonly encoding?: string;
  /** The language of the piece letters. By default it is the one that makes a game legal. */
  readonly language?: Language;
  /** Which of the user's games `mine` stands for. No other input heeds it. */
  readonly narrowing?: Narrowing;
}

/** The games of a database that an input stands for. */
export interface StoredGames {
  readonly scope: GameScope;
  /** Lists their numbers in the input's order. It is settled when it is first asked for. */
  listIds(): Promise<readonly number[]>;
}

export interface InputListener {
  /** Hears how many bytes each read took. */
  readonly onRead?: (bytes: number) => void;
  /** Hears which code page was guessed, and of text that did not decode cleanly. */
  readonly onFault?: OnFault;
  readonly onDecoding?: (decoding: Decoding) => void;
}

/** Somewhere to read games from. */
export interface Input {
  /** What messages call it. Typed moves have no name. */
  readonly name: string | undefined;
  /** Set if it is a file. */
  readonly path?: string;
  /** Set if the file was not named itself, but found in this folder. */
  readonly folder?: string;
  /** Set if it is standard input, which the shell may have opened on a file. */
  readonly descriptor?: number;
  readonly reading?: ReadingOptions;
  /** Set if it is a stream that has been read to its end. It has the bytes as they came. */
  readonly held?: Uint8Array;
  /** Set if its games come from a database, which then keeps their reviews. */
  readonly stored?: StoredGames;
  /** Set if it has only some of the games of these inputs, and so must not replace them. */
  readonly chosenFrom?: readonly Input[];
  /** Gives UTF-8. A chunk lasts until the next is asked for. */
  open(listener?: InputListener): PgnSource;
}

export const STANDARD_INPUT = "-";

const [STDIN_DESCRIPTOR, STDOUT_DESCRIPTOR] = [0, 1];
const SAMPLE = /^sample:(.*)$/;
/** This fits a move number, or the start of a move. */
const STARTS_WITH_MOVE = /^\s*(?:\d+[.):\s]|[o0]-?[o0]|\S{0,4}[a-hасе]\d)/i;
const LIKE_A_PATH = /\.(?:pgn|txt|gz|zst|zip|bz2|tsv|epd)$|^\S*[/\\]/i;

function findSample(name: string): string {
  if (Object.hasOwn(SAMPLES, name)) return SAMPLES[name as SampleName];
  const known = Object.keys(SAMPLES).map((known) => `sample:${known}`).join(", ");
  throw new ChessError("invalid-argument", `there is no sample:${name}; there are ${known}`);
}

/** Makes the options for decoding an input, by which its listener hears how that went. */
export function toTextOptions(
  { encoding }: ReadingOptions,
  { onFault, onDecoding }: InputListener = {},
): TextOptions {
  return {
    encoding,
    onDecoding(decoding, name): void {
      onDecoding?.(decoding);
      const fault = decodingToFault(decoding, name);
      if (fault) onFault?.(fault);
    },
  };
}

export function fileInput(path: string, reading: ReadingOptions = {}): Input {
  const open = (listener?: InputListener): PgnSource =>
    withLanguage(
      readText(path, readChunks(path, listener?.onRead), {
        path,
        ...toTextOptions(reading, listener),
      }),
      reading.language,
    );
  return { name: path, path, reading, open };
}

function standardInput(reading: ReadingOptions): Input {
  const name = "standard input";
  const open = (listener?: InputListener): PgnSource =>
    withLanguage(
      readText(name, runtime.standardInput(), toTextOptions(reading, listener)),
      reading.language,
    );
  return { name, descriptor: STDIN_DESCRIPTOR, reading, open };
}

/** Makes an input of a database's games, the latest first. It is an error to read one with none. */
export function storedInput(scope: GameScope, name: string = MINE): Input {
  const load = () => import("./stored_games.ts");
  let ids: Promise<readonly number[]> | undefined;
  const listIds = () => ids ??= load().then(({ listStoredGames }) => listStoredGames(scope));
  async function* read(): AsyncGenerator<Uint8Array> {
    yield* (await load()).readStoredGames(scope, await listIds());
  }
  return { name, stored: { scope, listIds }, open: () => new Utf8Chunks(read(), "en") };
}

/** Resolves the name of one input. A file that exists wins over something bundled. */
export function resolveInput(name: string, reading: ReadingOptions = {}): Input {
  if (name === STANDARD_INPUT) return standardInput(reading);
  if (isMine(name)) return storedInput({ ...reading.narrowing, player: MINE });
  if (isAddress(name) && !pathExists(name)) return linkInput(name);
  if (isStarter(name) && !pathExists(name)) return { name, open: () => readStarter(name) };
  const sample = SAMPLE.exec(name)?.[1];
  if (sample === undefined || pathExists(name)) return fileInput(name, reading);
  const text = findSample(sample);
  return { name, open: () => text };
}

/** A folder that gives no files becomes an input that fails, so its fault is told in its turn. */
function resolveFolder(folder: string, reading: ReadingOptions): Input[] {
  const files = attempt(() => listFolder(folder, PGN_FILES));
  if (!(files instanceof ChessError)) {
    return files.map((path) => ({ ...fileInput(path, reading), folder }));
  }
  return [{
    name: folder,
    open(): never {
      throw files;
    },
  }];
}

/** Resolves the names of several inputs. A folder stands for the PGN files directly in it. */
export function resolveInputs(names: readonly string[], reading: ReadingOptions = {}): Input[] {
  return names.flatMap((name) =>
    statKind(name) === "folder" ? resolveFolder(name, reading) : resolveInput(name, reading)
  );
}

/** The files that a folder stands for, and what a message calls them. */
interface FileKind {
  readonly pattern: RegExp;
  readonly label: string;
}

export const PGN_FILES: FileKind = { pattern: PGN_NAME, label: ".pgn, .pgn.gz, .pgn.zst or .zip" };

/** The file that the shell has opened for our output is never among them. */
function listFolder(folder: string, { pattern, label }: FileKind): string[] {
  const files = listFiles(folder, pattern).filter((path) => !isSameFile(path, STDOUT_DESCRIPTOR));
  if (files.length > 0) return files;
  throw new ChessError("file-error", `${folder}: this folder has no ${label} files`);
}

/** Puts its files in the place of each folder, for a job that needs all of them to be readable. */
export function expandFolders(names: readonly string[], kind: FileKind): string[] {
  return names.flatMap((name) => statKind(name) === "folder" ? listFolder(name, kind) : name);
}

export function movesInput(moves: string, fen?: string, language?: Language): Input {
  // A bad FEN is refused at once. Rights that are dropped are the reader's to report.
  if (fen !== undefined) readGivenFen(fen, () => {});
  // After a tag, even a needless one, a mistyped first move is an error and not a title.
  const tag = fen === undefined
    ? makeTagPair("Event", "?")
    : makeTagPair("FEN", splitFen(fen).join(" "));
  return { name: undefined, open: () => withLanguage(`${tag}\n${moves}`, language) };
}

/** Returns undefined when the words are names, and not moves or a FEN. No words are no moves. */
export function typedMovesInput(
  words: readonly string[],
  fen?: string,
  language?: Language,
): Input | undefined {
  const text = words.join(" ");
  if (words.length === 0) return movesInput("", fen);
  if (pathExists(words[0])) return undefined;
  if (fen === undefined && looksLikeFen(text)) return movesInput("", text);
  if (STARTS_WITH_MOVE.test(text) && !LIKE_A_PATH.test(words[0])) {
    return movesInput(text, fen, language);
  }
}

/**
 * Reads all of an input, without its byte order mark.
 *
 * @throws {ChessError} `limit-exceeded` as soon as it has given more than `maxBytes`
 */
export function readInputText(
  input: Input,
  { maxBytes = MAX_TEXT_BYTES, onFault }: { maxBytes?: number; onFault?: OnFault } = {},
): Promise<string> {
  return readAllText(input.name ?? "the input", input.open({ onFault }), maxBytes);
}

/** Whether an input's source gives its bytes only once. */
export function isStream({ path, descriptor }: Input): boolean {
  return descriptor !== undefined || (path !== undefined && statKind(path) === "stream");
}

/** Reads a stream into memory, for a job that reads its input twice. Any other input stays as it is. */
export async function holdStream(input: Input): Promise<Input> {
  if (!isStream(input)) return input;
  const { name = "", path, reading = {} } = input;
  const pipe = path === undefined ? runtime.standardInput() : readChunks(path);
  const held = await readAllBytes(name, pipe, MAX_PIPED_BYTES);
  const open = (listener?: InputListener): PgnSource =>
    withLanguage(
      readText(name, ReadableStream.from([held]), toTextOptions(reading, listener)),
      reading.language,
    );
  return { ...input, held, open };
}

/** Finds the input that is this file, through links or not. */
export function findInput(inputs: readonly Input[], file: FileRef): Input | undefined {
  return inputs.flatMap((input) => input.chosenFrom ?? input).find(({ path, descriptor }) =>
    isSameFile(path ?? descriptor ?? "", file)
  );
}

/** How far a job has come through its inputs. */
export interface ReadProgress {
  readonly games: number;
  /** The share of the bytes that has been read. It is unknown when an input has no size. */
  readonly share?: number;
}

/** Adds up what a job reads, and tells its caller. */
export class ReadMeter {
  readonly #size: number;
  readonly #onProgress: ((progress: ReadProgress) => void) | undefined;
  #bytes = 0;
  #games = 0;

  constructor(inputs: readonly Input[], onProgress?: (progress: ReadProgress) => void) {
    const sizes = inputs.map((input) => isStream(input) ? NaN : statSize(input.path ?? "") ?? 0);
    this.#size = sum(sizes);
    this.#onProgress = onProgress;
  }

  readonly onRead = (bytes: number): void => {
    this.#bytes += bytes;
  };

  addGames(count: number): void {
    this.#games += count;
    this.#onProgress?.({ games: this.#games, share: this.#bytes / this.#size || undefined });
  }
}
