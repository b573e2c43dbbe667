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
