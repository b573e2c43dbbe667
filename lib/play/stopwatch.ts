/** Time that can stand still, as a value. It reads no clock: it is told the time, in milliseconds. */
export interface Stopwatch {
  readonly reading: number;
  /** When it had that reading, if it is running. */
  readonly since?: number;
}

export function readStopwatch({ reading, since }: Stopwatch, now: number, speed = 1): number {
  return since === undefined ? reading : reading + Math.round((now - since) * speed);
}

export function stopStopwatch(watch: Stopwatch, now: number, speed = 1): Stopwatch {
  return { reading: readStopwatch(watch, now, speed) };
}

export function startStopwatch(watch: Stopwatch, now: number): Stopwatch {
  return { ...watch, since: watch.since ?? now };
}
