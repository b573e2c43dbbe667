// The protocol's syntax: lines of words, in which a keyword's value runs up to the next keyword.

export function splitWords(line: string): string[] {
  return line.match(/\S+/g) ?? [];
}

/** The words that follow each keyword. Any before the first keyword are ignored. */
export function parseFields<Keyword extends string>(
  words: readonly string[],
  keywords: readonly Keyword[],
): Partial<Record<Keyword, string[]>> {
  const fields: Partial<Record<Keyword, string[]>> = {};
  let field: string[] = [];
  for (const word of words) {
    if (keywords.includes(word as Keyword)) fields[word as Keyword] = field = [];
    else field.push(word);
  }
  return fields;
}

/** Reads the whole number that a field starts with. Returns undefined when there is none. */
export function parseInteger([word = ""]: readonly string[] = []): number | undefined {
  return /^[+-]?\d+$/.test(word) && Number.isSafeInteger(Number(word)) ? Number(word) : undefined;
}

/** `keyword value` for each field that has a value, in order. A flag is its keyword alone. */
export function makeFields(
  fields: Readonly<Record<string, string | number | boolean | undefined>>,
): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== false && value !== "")
    .map(([keyword, value]) => value === true ? keyword : `${keyword} ${value}`)
    .join(" ");
}
