// The names of text encodings, and asking the detector which one some bytes are in.

import { ChessError, quote } from "./error.ts";

export interface EncodingGuess {
  readonly encoding: string;
  /** Whether another encoding fits almost as well or better, and would give other letters. */
  readonly isDoubtful: boolean;
  /** The likeliest such encoding, if it is one that can be named. */
  readonly rival?: string;
}

const WINDOWS_PAGES = [874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258];
const CODE_PAGES = [...WINDOWS_PAGES.map((page) => `cp${page}`), "gb18030", "cp932"];
/** These are never guessed, but one that fits better casts doubt on a guess. */
const RARE_CODE_PAGES = [
  ...[2, 4, 5, 7, 15].map((part) => `iso8859-${part}`),
  ...["mac-roman", "mac-latin2", "mac-cyrillic", "cp850", "cp852", "cp866"],
  ...["koi8-r", "big5hkscs", "cp949"],
];

/** The detector and many people use these names, which `TextDecoder` does not know. */
const LABELS = new Map([
  ["cp874", "windows-874"],
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
  ["latin-1", "latin1"],
  ["maccyrillic", "x-mac-cyrillic"],
  ["macroman", "macintosh"],
  ["utf-16-be", "utf-16be"],
  ["utf-16-le", "utf-16le"],
]);

/** The PGN standard prescribes Latin-1, so its superset wins wherever the detector cannot choose. */
const PGN_CODE_PAGE = "windows-1252";

/** An encoding is a rival of the best if it gets this share of the best's score. */
const RIVAL_SHARE = 0.75;
/** So few bytes outside ASCII cannot rule out the standard's own code page. */
const THIN_EVIDENCE = 4;
/** No word has these signs inside it. They are where a DOS code page has `é`, `ä` and other accents. */
const BROKEN_WORD = /[a-z][‚„”†‡‰‹›¢£¤¥][a-z]/i;

/** A checkout's mod.ts is imported without our import map, so the package is named in full. */
// deno-lint-ignore no-import-prefix
const importDetector = () => import("npm:jschardet@^4.1.0");

/**
 * Returns the standard name of an encoding, such as `windows-1251` for `cp1251`.
 *
 * @throws {ChessError} `invalid-argument` if there is no such encoding
 */
export function parseEncoding(name: string): string {
  const encoding = findEncoding(name);
  if (encoding) return encoding;
  const message = `${quote(name)} is not an encoding such as windows-1252, gb18030 or utf-8`;
  throw new ChessError("invalid-argument", message);
}

function findEncoding(name: string): string | undefined {
  try {
    return new TextDecoder(LABELS.get(name.toLowerCase()) ?? name).encoding;
  } catch {
    return undefined;
  }
}

export const isUtf16 = (encoding: string): boolean => encoding.startsWith("utf-16");

/** Node 20 takes Windows-1252 for Latin-1, unless it is decoding a stream. */
export function decodeWhole(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** A code page that the detector has scored. It has no `encoding` if the runtime lacks it. */
interface Candidate {
  readonly encoding?: string;
  readonly score: number;
}

async function rankCodePages(evidence: Uint8Array, names: string[]): Promise<Candidate[]> {
  const { detectAll } = await importDetector();
  return detectAll(evidence, { detectEncodings: names, minimumThreshold: 0 })
    .flatMap(({ encoding: name, confidence: score }) =>
      name ? { encoding: findEncoding(name), score } : []
    );
}

/** The evidence is text that is known not to be UTF-8. */
export async function guessCodePage(evidence: Uint8Array): Promise<EncodingGuess> {
  const usual = await rankCodePages(evidence, CODE_PAGES);
  // The detector names none when the text has many control characters.
  if (usual.length === 0) return { encoding: PGN_CODE_PAGE, isDoubtful: true };
  const close = usual.filter(({ score }) => score >= RIVAL_SHARE * usual[0].score)
    .flatMap(({ encoding }) => encoding ?? []);
  const encoding = close.includes(PGN_CODE_PAGE) ? PGN_CODE_PAGE : close[0];

  const all = await rankCodePages(evidence, [...CODE_PAGES, ...RARE_CODE_PAGES]);
  const ownScore = all.find((other) => other.encoding === encoding)?.score ?? 0;
  const better = all.filter(({ score }) => score > ownScore).map(({ encoding }) => encoding);
  const isThin = evidence.filter((byte) => byte >= 0x80).length <= THIN_EVIDENCE;
  const text = decodeWhole(evidence, encoding);
  const rivals = [...better, ...close, ...isThin ? [PGN_CODE_PAGE] : []]
    .filter((rival) => !rival || decodeWhole(evidence, rival) !== text);
  return { encoding, isDoubtful: rivals.length > 0 || BROKEN_WORD.test(text), rival: rivals[0] };
}

/** Returns undefined when the first bytes of a text are not UTF-16, with or without a mark. */
export async function guessUtf16(head: Uint8Array): Promise<string | undefined> {
  const { detect } = await importDetector();
  // The detector falls back on cp1252, and warns on the console if it may not.
  const detectEncodings = ["utf-16", "utf-16-le", "utf-16-be", "cp1252"];
  const { encoding } = detect(head, { detectEncodings });
  if (!encoding || !isUtf16(encoding.toLowerCase())) return undefined;
  // The detector does not tell a mark's byte order, and may take moves in the wrong one for Chinese.
  return head[0] === 0xfe || head[0] === 0 ? "utf-16be" : "utf-16le";
}
