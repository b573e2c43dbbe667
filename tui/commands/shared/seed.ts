/** For a run that was given none. */
export function anySeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
