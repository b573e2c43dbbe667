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
