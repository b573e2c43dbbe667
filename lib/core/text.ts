// Text in UTF-8, and keeping it from acting on a terminal.

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

const CONTROL_PICTURES = 0x2400;

/** The bytes must be UTF-8 already: decoding.ts makes them so. */
export function decodeText(bytes: Uint8Array, start = 0, end: number = bytes.length): string {
  return utf8.decode(bytes.subarray(start, end));
}

function picture(control: string): string {
  const code = control.charCodeAt(0);
  if (code < 0x20) return String.fromCharCode(CONTROL_PICTURES + code);
  return code === 0x7f ? "␡" : `<${code.toString(16).toUpperCase()}>`;
}

/** One line of text with each control character made visible: an escape becomes `␛`. */
export function printable(text: string): string {
  if (!/\p{Cc}/u.test(text)) return text;
  return text.replace(/[\t-\r]+/g, " ").replace(/\p{Cc}/gu, picture);
}
