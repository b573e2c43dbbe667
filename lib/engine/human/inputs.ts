// The rows of inputs that the network reads. `lib/kernel/human.ts` has their layout.

import { FACTS, MEASURE_ONE, MEASURES } from "../../kernel/human.ts";

/** Gives the input that stands for a value of each of a fact's parts. */
export type Fact = (first: number, second?: number, third?: number) => number;

/** Returns a function that sets inputs aside for a fact, given the count of values of its parts. */
export function allotFacts(): (first: number, second?: number, third?: number) => Fact {
  let used = 0;
  return (firsts, seconds = 1, thirds = 1) => {
    const start = used;
    used += firsts * seconds * thirds;
    if (used > FACTS) throw new RangeError(`The facts need ${used} inputs`);
    // A value beyond a part's last counts as the last.
    return (first, second = 0, third = 0) =>
      start + (Math.min(first, firsts - 1) * seconds + Math.min(second, seconds - 1)) * thirds +
      Math.min(third, thirds - 1);
  };
}

/** Counts the rising bounds that a value has reached. */
export function grade(value: number, bounds: readonly number[]): number {
  let reached = 0;
  while (reached < bounds.length && value >= bounds[reached]) reached++;
  return reached;
}

export function appendRow(rows: number[], facts: number[], measures: number[]): void {
  rows.push(facts.length);
  for (const fact of facts) rows.push(fact);
  for (let index = 0; index < MEASURES; index++) {
    rows.push(Math.round(MEASURE_ONE * (measures[index] ?? 0)));
  }
}
