// The repertoires that were joined into one, indexed by position. Asking each of them about each
// position would take time in the square of their number.

import type { Position } from "../rules/position.ts";
import type { RepertoireSource } from "./graph.ts";
import type { Repertoire } from "./repertoire.ts";

interface NumberedPart {
  readonly part: Repertoire;
  /** Its place among the parts, from 0. */
  readonly index: number;
}

export class RepertoireParts {
  readonly all: readonly Repertoire[];
  readonly #byKey = new Map<string, NumberedPart[]>();
  /** A book cannot list its positions, so it is asked about every one. */
  readonly #books: NumberedPart[] = [];

  constructor(all: readonly Repertoire[], getSource: (part: Repertoire) => RepertoireSource) {
    this.all = all;
    all.forEach((part, index) => {
      const numbered = { part, index };
      const { occurrences } = getSource(part);
      if (!occurrences) this.#books.push(numbered);
      for (const key of occurrences?.keys() ?? []) {
        this.#byKey.get(key)?.push(numbered) ?? this.#byKey.set(key, [numbered]);
      }
    });
  }

  /** Returns, in order, the parts whose sources may have a position. */
  at({ key }: Position): NumberedPart[] {
    return [...this.#byKey.get(key) ?? [], ...this.#books].sort((a, b) => a.index - b.index);
  }
}
