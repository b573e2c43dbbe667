// Text as the bytes that various programs save it in.

export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export function utf16(text: string, order: "le" | "be"): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) {
    view.setUint16(at * 2, text.charCodeAt(at), order === "le");
  }
  return new Uint8Array(view.buffer);
}

const WINDOWS_1252 = new TextDecoder("windows-1252").decode(new Uint8Array(256).map((_, at) => at));

/** `undefined` if the text has a character that the encoding lacks. */
export function windows1252(text: string): Uint8Array | undefined {
  const codes = [...text].map((character) => WINDOWS_1252.indexOf(character));
  return codes.includes(-1) ? undefined : new Uint8Array(codes);
}
