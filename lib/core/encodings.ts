// The names of text encodings, and asking the detector which one some bytes are in.

import { ChessError, quote } from "./error.ts";

export interface EncodingGuess {
  readonly encoding: string;
  /** Whether another encoding fits almost as well or better, and would give other letters. */
  readonly isDoubtful: boolean;
}

const WINDOWS_PAGES = [874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258];
const CODE_PAGES = [...WINDOWS_PAGES.map((page) => `cp${page}`), "gb18030", "cp932"];
/** These are never guessed, but one that fits far better shows that a guess is wrong. */
const RARE_CODE_PAGES = ["koi8-r", "cp866", "cp850", "big5hkscs", "cp949"];

/** The detector and many people use these names, which `TextDecoder` does not know. */
const LABELS = new Map([
  ["cp874", "windows-874"],
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
  ["latin-1", "latin1"],
  ["utf-16-be", "utf-16be"],
  ["utf-16-le", "utf-16le"],
]);

/** The PGN standard prescribes Latin-1, so its superset wins wherever the detector cannot choose. */
const PGN_CODE_PAGE = "windows-1252";

/** An encoding is a rival of the best if it gets this share of the best's score. */
const RIVAL_SHARE = 0.75;
/** A guess is outscored if it gets less than this share of a rare code page's score. */
const OUTSCORED_SHARE = 0.5;

/** A checkout's mod.ts is imported without our import map, so the package is named in full. */
// deno-lint-ignore no-import-prefix
const importDetector = () => import("npm:jschardet@^4.1.0");

/**
 * Returns the standard name of an encoding, such as `windows-1251` for `cp1251`.
 *
 * @throws {ChessError} `invalid-argument` if there is no such encoding
 */
export function parseEncoding(name: string): string {
  try {
    return new TextDecoder(LABELS.get(name.toLowerCase()) ?? name).encoding;
  } catch {
    const message = `${quote(name)} is not an encoding such as windows-1252, gb18030 or utf-8`;
    throw new ChessError("invalid-argument", message);
  }
}

export const isUtf16 = (encoding: string): boolean => encoding.startsWith("utf-16");

/** Node 20 takes Windows-1252 for Latin-1, unless it is decoding a stream. */
export function decodeWhole(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The evidence is text that is known not to be UTF-8. */
export async function guessCodePage(evidence: Uint8Array): Promise<EncodingGuess> {
  const { detectAll } = await importDetector();
  const results = detectAll(evidence, { detectEncodings: CODE_PAGES, minimumThreshold: 0 });
  const rivals = results
    .filter(({ confidence }) => confidence >= RIVAL_SHARE * results[0].confidence)
    .flatMap(({ encoding }) => encoding ? parseEncoding(encoding) : []);
  // The detector names none when the text has many control characters.
  if (rivals.length === 0) return { encoding: PGN_CODE_PAGE, isDoubtful: true };
  const encoding = rivals.includes(PGN_CODE_PAGE) ? PGN_CODE_PAGE : rivals[0];
  const text = decodeWhole(evidence, encoding);
  const [widest] = detectAll(evidence, { detectEncodings: [...CODE_PAGES, ...RARE_CODE_PAGES] });
  const isDoubtful = results[0].confidence < OUTSCORED_SHARE * widest.confidence ||
    rivals.some((rival) => decodeWhole(evidence, rival) !== text);
  return { encoding, isDoubtful };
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
