/**
 * A stopwatch as an immutable value. It reads no clock: the caller gives it the time, in
 * milliseconds.
 */
export interface Stopwatch {
  readonly reading: number;
  /** The time at which it had that reading. It is undefined while the stopwatch is stopped. */
  readonly since?: number;
}

export function readStopwatch({ reading, since }: Stopwatch, now: number, speed = 1): number {
  return since === undefined ? reading : reading + Math.round((now - since) * speed);
}

export function stopStopwatch(stopwatch: Stopwatch, now: number, speed = 1): Stopwatch {
  return { reading: readStopwatch(stopwatch, now, speed) };
}

export function startStopwatch(stopwatch: Stopwatch, now: number): Stopwatch {
  return { ...stopwatch, since: stopwatch.since ?? now };
}
