// What Node 20 lacks of the language.

/** Does what `Map.groupBy` does. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Does what an iterator's `map` does. */
export function* mapLazily<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result,
): Generator<Result> {
  for (const item of items) yield convert(item);
}

/** Does what `Array.fromAsync` does: each item waits for the one before. */
export async function mapInTurn<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  convert: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const item of items) results.push(await convert(item));
  return results;
}

/** Does what a set's `isSubsetOf` does. */
export function isSubset<Item>(part: ReadonlySet<Item>, whole: ReadonlySet<Item>): boolean {
  return [...part].every((item) => whole.has(item));
}
