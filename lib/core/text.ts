// Text from files: decoding it, and keeping it from acting on a terminal.

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Bytes 0x80 to 0x9f. By hand, because some versions of Node decode this encoding as Latin-1. */
const WINDOWS_1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

const CONTROL_PICTURES = 0x2400;
const SHORT_TEXT = 12;

function windows1252(byte: number): string {
  return byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252[byte - 0x80] : String.fromCharCode(byte);
}

/** The text of bytes that are valid UTF-8; otherwise `undefined`. */
function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder("latin1").decode(bytes);
  return text.replace(/[\x80-\x9f]/g, (character) => windows1252(character.charCodeAt(0)));
}

/** Reads UTF-8 where the bytes allow it, and Windows-1252 (which includes Latin-1) otherwise. */
export function decodeText(bytes: Uint8Array, start = 0, end: number = bytes.length): string {
  // A decoder's call costs more than a loop over a few ASCII bytes.
  if (end - start <= SHORT_TEXT) {
    let text = "";
    let at = start;
    while (at < end && bytes[at] < 0x80) text += String.fromCharCode(bytes[at++]);
    if (at === end) return text;
  }
  const part = bytes.subarray(start, end);
  return decodeUtf8(part) ?? decodeWindows1252(part);
}

function picture(control: string): string {
  const code = control.charCodeAt(0);
  if (code < 0x20) return String.fromCharCode(CONTROL_PICTURES + code);
  // The C1 controls come from Windows-1252 that was once taken for Latin-1.
  return code === 0x7f ? "␡" : windows1252(code);
}

/** One line of text with each control character made visible: an escape becomes `␛`. */
export function printable(text: string): string {
  if (!/\p{Cc}/u.test(text)) return text;
  return text.replace(/[\t-\r]+/g, " ").replace(/\p{Cc}/gu, picture);
}

/** `1 game`, `2 games`, `1,000 games`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

/** By hand, because the first use of `Intl` adds noticeably to a command's start-up. */
export function withCommas(integer: number): string {
  return String(integer).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A share from 0 to 1 as `45%`, never rounded to none or all: those are `<1%` and `>99%`. */
export function percentOf(share: number, decimals = 0): string {
  const written = (percent: number): string => `${percent.toFixed(decimals)}%`;
  const step = 10 ** -decimals;
  const text = written(100 * share);
  if (share > 0 && text === written(0)) return `<${written(step)}`;
  return share < 1 && text === written(100) ? `>${written(100 - step)}` : text;
}

/** The letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
};

/**
 * One spelling for what people type in several: `Grünfeld` and `gruenfeld`, `defence` and `defense`.
 * Databases store hashes of it, so it never changes.
 */
export function searchable(text: string): string {
  return text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase()
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/(?<=[aou])e/g, "").replaceAll("defence", "defense").replaceAll("centre", "center")
    .replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

/** `Tal, Mikhail` and `mikhail tal` are one name. Databases store hashes of this too. */
export function nameKey(name = ""): string {
  return searchable(name).split(" ").sort().join(" ");
}
