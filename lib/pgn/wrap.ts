// Sets movetext in lines, and takes our own wrapping out of a comment again.
//
// A line break in a comment is its author's, and is kept. Where we must break a long line, the next
// begins with one space. That space after a full line is how the reader tells the two apart.

export const EXPORT_LINE_LENGTH = 79;

/** A command stays on one line if it can: some programs cannot read it otherwise. */
const COMMENT_WORD = /(?:\[%[^\]]{0,70}\]|[^ ])+/g;
/** This stands for the space that ties a brace to its word. */
const TIE = "\0";
const CONTINUATION = /^ [^ ]/;
const SINGLE_WORD = /^[ (]*(?:\{ )?[^ ]+$/;

/** Sets words, parentheses, comments and `%` lines in lines of a given length. */
export class LineWrapper {
  #text = "";
  #line = "";
  /** The last word is held back, because a `)` may yet join it. */
  #word = "";
  /** Whether a break before the last word would fall inside a comment's line. */
  #continuesComment = false;
  #opening = "";
  readonly #lineLength: number;

  constructor(lineLength: number) {
    this.#lineLength = lineLength;
  }

  word(word: string): void {
    this.#flushWord();
    this.#word = this.#opening + word;
    this.#opening = "";
  }

  open(): void {
    this.#opening += "(";
  }

  close(): void {
    // A `)` must not push a comment's word down, since the reader measures that word without it.
    const fillsLine = this.#continuesComment && this.#room === this.#word.length;
    if (fillsLine || this.#word.length >= EXPORT_LINE_LENGTH - 1) this.#flushWord();
    this.#word += ")";
  }

  comments(texts: readonly string[]): void {
    for (const text of texts) this.comment(text);
  }

  comment(text: string): void {
    // Braces cannot be escaped, but a comment that runs to the end of its line may hold them.
    if (text.includes("}")) {
      this.word(`; ${text}`);
      return this.#endLine();
    }
    this.#flushWord();
    const room = this.#room - this.#opening.length;
    const braced = `{ ${text} }`;
    if (braced.length <= room && !text.includes("\n")) return this.word(braced);

    const lines = `{${TIE}${text}${TIE}}`.split("\n");
    // An author's first line is moved down whole, if that saves breaking it.
    const [{ length }] = lines;
    if (lines.length > 1 && length > room && length < this.#lineLength) this.#endLine();
    lines.forEach((line, index) => {
      if (index > 0) this.#breakLine();
      this.#commentLine(line);
    });
  }

  escape(line: string): void {
    this.#endLine();
    this.#text += `${line}\n`;
  }

  finish(): string {
    this.#endLine();
    return this.#text;
  }

  #commentLine(line: string): void {
    // At the start of a line, `%` would hide the line and `[` could pass for a tag.
    const indent = /^[%[]/.test(line) ? "  " : /^ */.exec(line)![0];
    const longest = EXPORT_LINE_LENGTH - Math.max(indent.length, 1);
    const words = (line.match(COMMENT_WORD) ?? [])
      .flatMap((word) => word.length > longest ? word.split(" ") : word);
    words.forEach((word, index) => {
      this.word((index === 0 ? indent : "") + word.replaceAll(TIE, " "));
      this.#continuesComment = index > 0;
    });
  }

  /** How long a word may be, to fit on the current line. */
  get #room(): number {
    return this.#lineLength - this.#line.length - 1;
  }

  #flushWord(): void {
    const word = this.#word;
    if (word === "") return;
    if (this.#line === "") this.#line = word;
    else if (word.length <= this.#room) this.#line += ` ${word}`;
    else {
      // `join` makes a flat string. One made with `+` keeps each word, at ten times the memory.
      this.#text += [this.#line, ""].join("\n");
      this.#line = this.#continuesComment ? ` ${word}` : word;
    }
    this.#word = "";
    this.#continuesComment = false;
  }

  #endLine(): void {
    if (this.#line !== "" || this.#word !== "") this.#breakLine();
  }

  #breakLine(): void {
    this.#flushWord();
    this.#text += `${this.#line}\n`;
    this.#line = "";
  }
}

function isFull(line: string, next: string): boolean {
  if (line.length > EXPORT_LINE_LENGTH) return SINGLE_WORD.test(line);
  const [word] = next.match(COMMENT_WORD)!;
  return line.length + 1 + word.length > EXPORT_LINE_LENGTH;
}

/**
 * Joins the lines of a comment that `LineWrapper` broke. `text` stood between braces, and `lead` is
 * what stood before it on its first line. A comment that it could not have written stays as it is.
 */
export function unwrapComment(lead: string, text: string): string {
  if (!text.startsWith(" ") || !text.endsWith(" ")) return text;
  const lines = `${lead}${text.slice(0, -1)}${TIE}}`.split(/\r\n?|\n/);
  const continues = lines.map((line, index) => index > 0 && CONTINUATION.test(line));
  if (lines.some((line, at) => continues[at] && !isFull(lines[at - 1], line))) return text;
  const joined = lines.map((line, at) => at === 0 || continues[at] ? line : `\n${line}`).join("");
  return joined.slice(lead.length, -2);
}
