// Splitting a stream of UTF-8 into lines, for UCI and for lists of positions.

import { ChessError } from "./error.ts";
import { withCommas } from "./format.ts";

/** This is far more than the longest game needs. */
export const MAX_LINE_LENGTH = 1 << 20;

/**
 * A line may end in LF, CRLF or CR. `name` is what an error calls the stream.
 *
 * @throws {ChessError} `limit-exceeded`, as soon as a line is too long, even if it never ends
 */
export async function* splitLines(
  chunks: AsyncIterable<Uint8Array>,
  name = "standard input",
): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unfinished = "";
  let endedInCr = false;
  let number = 1;
  function checkLength({ length }: string): void {
    if (length <= MAX_LINE_LENGTH) return;
    const cause = `the line is longer than ${withCommas(MAX_LINE_LENGTH)} characters`;
    throw new ChessError("limit-exceeded", `${name}:${number}: ${cause}`, { line: number });
  }

  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    const lines = (endedInCr ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    if (text !== "") endedInCr = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const line of lines) {
      checkLength(line);
      yield line;
      number++;
    }
    checkLength(unfinished);
  }
  if (unfinished !== "") yield unfinished;
}
