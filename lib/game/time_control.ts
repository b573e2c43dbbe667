/** How much time each side has, in milliseconds. */
export interface TimeControl {
  /** On each clock when the game begins. */
  readonly base: number;
  /** Added after each of a side's moves. */
  readonly increment: number;
}

/** Reads PGN's `300+2`, in seconds. Controls of several periods are not understood. */
export function parseTimeControl(text: string): TimeControl | undefined {
  const [, base, increment = 0] = /^(\d+(?:\.\d+)?)(?:\+(\d+(?:\.\d+)?))?$/.exec(text.trim()) ?? [];
  if (base === undefined) return undefined;
  return { base: Math.round(Number(base) * 1000), increment: Math.round(Number(increment) * 1000) };
}

export function makeTimeControl({ base, increment }: TimeControl): string {
  return `${base / 1000}+${increment / 1000}`;
}
