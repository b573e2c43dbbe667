// People's names as games spell them: their words, their spellings without accents, and whether two
// names may be one person's.

/** A word of a name. */
export interface NameWord {
  /** Its spellings in lower case and without accents: `muller` and `mueller`. */
  readonly spellings: readonly string[];
  /**
   * An `initial` is one letter, or ends in a full stop. A `clipped` word may be whole or not, as in
   * `Karpov,Ana` and `Wang,Hao`.
   */
  readonly form: "whole" | "initial" | "clipped";
}

/** One way to divide a name. */
interface NameParts {
  readonly surname: readonly NameWord[];
  readonly given: readonly NameWord[];
}

export interface Name {
  readonly words: readonly NameWord[];
  /** Set if the name has no space, comma or full stop, as an account's. It is all of the name. */
  readonly handle?: NameWord;
  /**
   * The ways to divide it, the likeliest first. A comma leaves only one, and a team's name has
   * none.
   */
  readonly divisions: readonly NameParts[];
}

const WORD = /[\p{L}\p{M}\p{N}_*]+\.?/gu;
const TITLE = /^(?:W?[GIFCN]M|Dr\.?)\s+(?=\S)/;
const TEAM = /[/:&+]/;
/** A longer text is no person's name, and would have many divisions. */
const MAX_WORDS = 8;

/** The letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ...{ ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i" },
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th" },
};

/** The letters that are also typed as two. */
const DIGRAPHS: Readonly<Record<string, string>> = {
  ...{ ä: "ae", ö: "oe", ü: "ue", ő: "oe", ű: "ue" },
  ...{ ø: "oe", å: "aa", đ: "dj", ð: "dj" },
};

/**
 * The second letter of a pair that likely stands for an accent, as in Mueller and Djuric. Near a
 * word's end it is a letter of its own (Joe, Yue, Manuel, Nadja), and so it is in Michaela and Bauer.
 */
const ACCENT_LETTER = /(?:(?<=(?<![aeiouq])[ou])e|(?<=a)e(?!l)|(?<=d)j)(?=[a-z]{2})/g;

function removeAccents(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function listTypedSpellings(text: string): string[] {
  const lower = text.toLowerCase();
  return [lower, lower.replace(/[^ -~]/g, (letter) => DIGRAPHS[letter] ?? letter)]
    .map(removeAccents);
}

function makeWord(text: string, form: NameWord["form"] = "whole"): NameWord {
  const typed = listTypedSpellings(text);
  const folded = typed.map((word) => word.replace(ACCENT_LETTER, ""));
  return { spellings: [...new Set([...typed, ...folded])], form };
}

function splitWords(text: string): NameWord[] {
  return (text.match(WORD) ?? []).map((word) =>
    makeWord(word.replace(".", ""), /^\p{LC}(?:\p{LC}{0,2}\.)?$/u.test(word) ? "initial" : "whole")
  );
}

/** Reads what follows a comma, where databases write `M`, `Ma` or the two initials `TL`. */
function splitGivenNames(text: string, surname: string): NameWord[] {
  if (/^\s*\p{Lu}{2,3}\.?$/u.test(text) && /\p{Ll}/u.test(surname)) {
    return splitWords([...text].join(" "));
  }
  return /^\p{LC}{2,3}$/u.test(text) ? [makeWord(text, "clipped")] : splitWords(text);
}

export function isAbbreviated({ form }: NameWord): boolean {
  return form !== "whole";
}

/** Without a comma the surname may stand first or last, unless an initial comes before the end. */
function listDivisions(words: readonly NameWord[]): NameParts[] {
  const mayLead = !words.some(isAbbreviated) || isAbbreviated(words.at(-1)!);
  return words.slice(1).flatMap((_, index) => {
    const [head, tail] = [words.slice(0, -index - 1), words.slice(-index - 1)];
    return [{ surname: tail, given: head }, ...mayLead ? [{ surname: head, given: tail }] : []];
  }).filter(({ surname }) => !surname.some(isAbbreviated));
}

export function parseName(written: string): Name {
  const text = written.normalize().replace(/['’`´]/g, "").trim().replace(TITLE, "");
  const comma = text.indexOf(",");
  const surname = splitWords(comma < 0 ? text : text.slice(0, comma));
  const given = comma < 0 ? [] : splitGivenNames(text.slice(comma + 1), text.slice(0, comma));
  const words = [...surname, ...given];
  if (!/[\s,.]/.test(text)) {
    // Accounts that differ in a letter are different accounts, so no letter is folded away.
    return { words, handle: { spellings: listTypedSpellings(text), form: "whole" }, divisions: [] };
  }
  if (TEAM.test(text) || words.length > MAX_WORDS) return { words, divisions: [] };
  const isDivided = surname.length > 0 && given.length > 0;
  return { words, divisions: isDivided ? [{ surname, given }] : listDivisions(words) };
}

export function isSameWord(one: NameWord, other: NameWord): boolean {
  return one.spellings.some((spelling) => other.spellings.includes(spelling));
}

/** Nobody clips a name by one letter, so `Smith,Jo` is not Joe Smith. */
function abbreviates(short: NameWord, long: NameWord): boolean {
  if (!isAbbreviated(short)) return false;
  const cut = short.form === "clipped" && long.form === "whole" ? 2 : 0;
  return short.spellings.some((start) =>
    long.spellings.some((word) => word.startsWith(start) && word.length >= start.length + cut)
  );
}

/** Whether the words agree, in order, for as long as both lists go on. */
function agreeInOrder(one: readonly NameWord[], other: readonly NameWord[]): boolean {
  return one.slice(0, other.length).every((word, at) =>
    isSameWord(word, other[at]) || abbreviates(word, other[at]) || abbreviates(other[at], word)
  );
}

/** Whether each wanted word fits a word of its own, in any order. */
export function hasWords(
  words: readonly NameWord[],
  wanted: readonly NameWord[],
  fits: (wanted: NameWord, word: NameWord) => boolean = isSameWord,
): boolean {
  const left = [...words];
  return wanted.every((one) => {
    const at = left.findIndex((word) => fits(one, word));
    return at >= 0 && left.splice(at, 1).length > 0;
  });
}

/** Whether two names have the same words. Two accounts' names must agree as a whole. */
export function isSameName(one: Name, other: Name): boolean {
  if (one.handle && other.handle) return isSameWord(one.handle, other.handle);
  return one.words.length === other.words.length && hasWords(one.words, other.words);
}

/** Whether a name of one word is the other's surname. Without a comma, that is the last word. */
export function isSurnameIn({ words }: Name, { divisions }: Name): boolean {
  return words.length === 1 && divisions.length > 0 &&
    isSameWord(words[0], divisions[0].surname[0]);
}

/**
 * Whether two names have one surname, and given names or initials that agree. A double surname may
 * lack its second part, but then an initial is not enough.
 */
export function haveAgreeingParts(one: Name, other: Name): boolean {
  return one.divisions.some((a) =>
    other.divisions.some((b) =>
      agreeInOrder(a.surname, b.surname) && agreeInOrder(a.given, b.given) &&
      (a.surname.length === b.surname.length || isSameWord(a.given[0], b.given[0]))
    )
  );
}
