import { requireInteger } from "../core/error.ts";

/** Where the two knights go among the five squares that bishops and queen leave free. */
const KNIGHT_PAIRS = [0, 1, 2, 3].flatMap((first) =>
  [1, 2, 3, 4].filter((second) => second > first).map((second) => [first, second])
);

/** The start position with the given number, 0 to 959, in Scharnagl's numbering. */
export function chess960Fen(number: number): string {
  requireInteger("a Chess960 position's number", number, 0, 959);
  const rank: string[] = new Array(8).fill("");
  const placeOnFree = (letter: string, nth: number): void => {
    const free = [...rank.keys()].filter((file) => rank[file] === "");
    rank[free[nth]] = letter;
  };
  rank[(number % 4) * 2 + 1] = "b";
  rank[(Math.floor(number / 4) % 4) * 2] = "b";
  placeOnFree("q", Math.floor(number / 16) % 6);
  for (const nth of KNIGHT_PAIRS[Math.floor(number / 96)].toReversed()) placeOnFree("n", nth);
  for (const letter of "rkr") placeOnFree(letter, 0);
  const black = rank.join("");
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
}
