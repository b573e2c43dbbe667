// Splitting a stream of UTF-8 into lines, for UCI and for lists of positions.

/** This is far more than the longest game needs. A longer line is cut, so that none fills the memory. */
export const MAX_LINE_LENGTH = 1 << 20;

/** A line may end in LF, CRLF or CR. */
export async function* splitLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unfinished = "";
  let endedInCr = false;
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    const lines = (endedInCr ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    if (text !== "") endedInCr = text.endsWith("\r");
    lines[0] = (unfinished + lines[0]).slice(0, MAX_LINE_LENGTH);
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}
