// Sets movetext in lines, as the export form has it.

export const MAX_LINE_LENGTH = 79;

/** A command stays on one line if it can: some programs cannot read it otherwise. */
const COMMENT_WORD = /(?:\[%[^\]]{0,70}\]|[^ ])+/g;
/** Leaves room for an indent or a `(`. */
const LONGEST_WORD = MAX_LINE_LENGTH - 1;

export class Wrapper {
  #text = "";
  #line = "";
  /** The last word is held back, because a `)` may yet join it. */
  #word = "";
  #opening = "";
  readonly #lineLength: number;

  constructor(lineLength: number) {
    this.#lineLength = lineLength;
  }

  word(word: string): void {
    this.#place();
    this.#word = this.#opening + word;
    this.#opening = "";
  }

  open(): void {
    this.#opening += "(";
  }

  close(): void {
    if (this.#word.length >= LONGEST_WORD) this.#place();
    this.#word += ")";
  }

  comments(texts: readonly string[]): void {
    for (const text of texts) this.#comment(text);
  }

  #comment(text: string): void {
    // Braces cannot be escaped, but a comment that runs to the end of its line may hold them.
    if (text.includes("}")) {
      this.word(`; ${text}`);
      return this.#breakLine();
    }
    `{\0${text}\0}`.split("\n\n").forEach((paragraph, index) => {
      if (index > 0) {
        this.#breakLine();
        this.#text += "\n";
      }
      const words = (paragraph.match(COMMENT_WORD) ?? [])
        .flatMap((word) => word.length > LONGEST_WORD ? word.split(" ") : word);
      for (const word of words) this.word(word.replaceAll("\0", " "));
    });
  }

  finish(): string {
    this.#breakLine();
    return this.#text;
  }

  #place(): void {
    const word = this.#word;
    if (word === "") return;
    this.#word = "";
    if (this.#line !== "" && this.#line.length + 1 + word.length > this.#lineLength) {
      this.#breakLine();
    }
    // At the start of a line, `%` would hide the line and `[` could pass for a tag.
    const indented = this.#line !== "" || word[0] === "%" || word[0] === "[";
    this.#line += indented ? ` ${word}` : word;
  }

  #breakLine(): void {
    this.#place();
    this.#text += `${this.#line}\n`;
    this.#line = "";
  }
}
