// A match's openings, from PGN, from EPD, or from a source of opening moves. A list of any size is
// read as a stream: first to count and hash it, and then to keep the openings that will be played.

import { createHash } from "node:crypto";
import { isUtf16 } from "../../core/encodings.ts";
import { attempt, ChessError, restate } from "../../core/error.ts";
import { type OnFault, RemediableError } from "../../core/fault.ts";
import { counted } from "../../core/format.ts";
import { splitLines } from "../../core/lines.ts";
import { diagramError, isDiagram } from "../../game/chapter.ts";
import { Game } from "../../game/game.ts";
import { looksLikeBook } from "../../host/fs/book_file.ts";
import { readChunks, readFile, unpackText } from "../../host/fs/read.ts";
import { bookLines, drawLines, type OpeningSource, shuffleIndexes } from "../../match/openings.ts";
import { type GameMoves, gameToMoves, movesToGame } from "../../match/schedule.ts";
import { readPgn } from "../../pgn/read/read.ts";
import { textChunks } from "../../pgn/source.ts";
import { parsePositionLine } from "../../rules/epd.ts";
import { isBookName, isSourceName, MASTERS, openBookSource, readPolyglot } from "../books.ts";
import { warnOfWaits } from "../books/source.ts";
import { locateError } from "../games.ts";
import { holdStream, type Input, type ReadingOptions, resolveInput } from "../inputs.ts";

export interface OpeningSuite extends Disposable {
  readonly openings: OpeningSource;
  /** Hashes the content, so that a changed suite makes another match of so many rounds. */
  digest(rounds: number): string;
  /** How many openings it has, if they can be counted. */
  readonly size?: number;
  /** Set if the name that was given would mean something else to another user, as `club` does. */
  readonly name?: string;
}

interface SuiteOptions {
  readonly reading?: ReadingOptions;
  readonly plies?: number;
  /** Takes a list's openings from its first on, and not in a seeded order. */
  readonly isSequential?: boolean;
  readonly seed: number;
  /** How many openings the match will ask for. */
  readonly rounds: number;
  readonly onFault: OnFault;
}

/** An opening that has been checked, and is built only if it is to be played. */
type ListedOpening = () => Game;

const BOOK_PLIES = 8;
/** So many lines stand for a source that has no file to hash. */
const HASHED_LINES = 100;
/** Lichess answers 25 questions a minute, and each line may need several. */
const MAX_FETCHED_LINES = 500;
const SNIFFED_LENGTH = 1 << 16;
const STARTS_WITH_BOARD = /^\s*(?:(?:[#;%]|\/\/).*[\r\n]\s*)*"?(?:[pnbrqk1-8]+\/){7}/i;

/** Puts a place in front of any refusal. */
function withPlace<T>(place: string, action: () => T): T {
  const result = attempt(action);
  if (result instanceof ChessError) throw restate(result, `${place}: ${result.message}`);
  return result;
}

async function* listEpdOpenings(input: Input): AsyncGenerator<ListedOpening> {
  let number = 0;
  for await (const line of splitLines(textChunks(input.open()), input.name)) {
    const place = `${input.name}:${++number}`;
    const position = withPlace(place, () => parsePositionLine(line));
    if (!position) continue;
    yield () => {
      const opening = Game.start(position);
      if (!opening.outcome) return opening;
      throw new ChessError("invalid-data", `${place}: this opening is a finished game`);
    };
  }
}

async function* listPgnOpenings(input: Input, plies?: number): AsyncGenerator<ListedOpening> {
  for await (const record of readPgn(input.open())) {
    const { error } = record.check();
    if (error) throw locateError({ input, record }, error);
    yield () => {
      const { game } = record.read();
      if (isDiagram(game)) throw locateError({ input, record }, diagramError());
      const moves = game.mainline().slice(0, plies).map(({ move }) => move);
      const opening = Game.start(game.start).graft(moves);
      if (!opening.outcome) return opening;
      const message = `${input.name}:${record.line}: this opening is a finished game`;
      throw new RemediableError("invalid-data", message, "shorten-openings");
    };
  }
}

/**
 * Hashes a text with LF for every line end, and keeps its start. Ids of stored matches rest on
 * this.
 */
async function hashText(
  chunks: AsyncIterable<Uint8Array>,
  decode: (chunk: Uint8Array) => string,
): Promise<{ digest: string; start: string }> {
  const hash = createHash("sha256");
  let [start, endedInCr] = ["", false];
  for await (const chunk of chunks) {
    const text = decode(chunk);
    hash.update((endedInCr ? text.replace(/^\n/, "") : text).replace(/\r\n?/g, "\n"));
    if (text !== "") endedInCr = text.endsWith("\r");
    if (start.length < SNIFFED_LENGTH) start += text;
  }
  return { digest: hash.digest("hex"), start };
}

/** A list in a code page is hashed as Windows-1252, so that no guess has a say in a match's id. */
async function hashList(
  input: Input,
  readBytes: () => AsyncIterable<Uint8Array>,
  onFault?: OnFault,
): Promise<{ digest: string; start: string }> {
  let hasCodePage = false;
  const chunks = input.open({
    onFault,
    onDecoding: ({ encoding }) => hasCodePage ||= !isUtf16(encoding),
  });
  const [utf8, western] = [new TextDecoder(), new TextDecoder("windows-1252")];
  const hashed = await hashText(
    textChunks(chunks),
    (chunk) => utf8.decode(chunk, { stream: true }),
  );
  if (!hasCodePage) return hashed;
  const decode = (chunk: Uint8Array) => western.decode(chunk).replace(/[\x80-\x9f]/g, "\ufffd");
  return { ...hashed, digest: (await hashText(readBytes(), decode)).digest };
}

/** A fault anywhere in it is an error: leaving an opening out would quietly make another match. */
async function readListSuite(
  input: Input,
  { plies, isSequential, seed, rounds, onFault }: SuiteOptions,
): Promise<OpeningSuite> {
  const { name = "", path, held } = input;
  const readBytes = () => held ? unpackText(name, ReadableStream.from([held])) : readFile(path!);
  const { digest, start } = await hashList(input, readBytes, onFault);
  const isEpd = STARTS_WITH_BOARD.test(start);
  const list = () => isEpd ? listEpdOpenings(input) : listPgnOpenings(input, plies);
  let size = 0;
  for await (const _ of list()) size++;
  if (size === 0) throw new ChessError("invalid-data", `${name}: no openings found`);

  const order = isSequential
    ? Uint32Array.from({ length: Math.min(size, rounds) }, (_, index) => index)
    : shuffleIndexes(size, seed).slice(0, rounds);
  const wanted = new Set(order);
  const kept = new Map<number, GameMoves>();
  let index = 0;
  for await (const build of list()) {
    if (wanted.has(index)) kept.set(index, gameToMoves(build()));
    index++;
  }
  if (index !== size) throw new ChessError("file-error", `${name}: it changed while it was read`);
  const openings: OpeningSource = (round) => movesToGame(kept.get(order[round % size])!);
  return { openings, digest: () => digest, size, [Symbol.dispose]() {} };
}

/** The book stays open until the suite is disposed of, since each round draws a line from it. */
async function openBookSuite(
  { name = "", held }: Input,
  { plies = BOOK_PLIES, seed, onFault }: SuiteOptions,
): Promise<OpeningSuite> {
  using cleanUp = new DisposableStack();
  const piped = held && await readPolyglot(name, ReadableStream.from([held]), onFault);
  const book = cleanUp.use(piped ?? await openBookSource(name, onFault));
  const openings = withPlace(name, () => bookLines(book, plies, seed));
  const hash = createHash("sha256");
  const content = name === MASTERS ? [MASTERS] : piped?.bytes() ?? readChunks(name);
  for await (const chunk of content) hash.update(chunk);
  const digest = hash.digest("hex");
  return Object.assign(cleanUp.move(), { openings, digest: () => digest });
}

/** A line ends where the source's games do. What Lichess must be asked is fetched before play. */
async function openSourceSuite(
  name: string,
  { plies = BOOK_PLIES, seed, rounds, onFault }: SuiteOptions,
): Promise<OpeningSuite> {
  using cleanUp = new DisposableStack();
  const source = cleanUp.use(await openBookSource(name, onFault, { onWait: warnOfWaits(onFault) }));
  const site = source.oracle?.kind === "site" ? source.oracle : undefined;
  if (site && rounds > MAX_FETCHED_LINES) {
    const message = `${name} serves a match of at most ${counted(2 * MAX_FETCHED_LINES, "game")}`;
    throw new ChessError("limit-exceeded", message);
  }
  if (site) await source.lookUp(Game.start());
  const openings = withPlace(name, () => drawLines(source, plies, seed));
  for (let round = 0; site && round < rounds;) {
    const line = openings(round);
    if (line.ply < plies && site.isNeeded(line.position)) await site.ask(line);
    else round++;
  }
  function digest(rounds: number): string {
    const hash = createHash("sha256");
    for (let round = 0; round < Math.min(rounds, HASHED_LINES); round++) {
      hash.update(openings(round).position.toFen());
    }
    return hash.digest("hex");
  }
  return Object.assign(cleanUp.move(), { openings, digest, name: source.name });
}

export async function openOpeningSuite(name: string, options: SuiteOptions): Promise<OpeningSuite> {
  const isSource = isSourceName(name) && name !== MASTERS;
  const input = isSource ? undefined : await holdStream(resolveInput(name, options.reading));
  const isBook = isBookName(name) || (input?.held !== undefined && looksLikeBook(input.held));
  if (input && !isBook) return readListSuite(input, options);
  if (options.isSequential) {
    const message = `${name} has moves to draw by weight, and no list of openings to take in order`;
    throw new ChessError("invalid-argument", message);
  }
  return input ? openBookSuite(input, options) : openSourceSuite(name, options);
}
