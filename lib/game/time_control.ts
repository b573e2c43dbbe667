// Time controls: their text in PGN, and the time that each move earns under one.

/** How much time each side has, in milliseconds. */
export interface TimeControl {
  /** On each clock when the game begins. */
  readonly base: number;
  /** Added after each of a side's moves. */
  readonly increment: number;
  /** The moves in this period. After them a side gets the `base` of the next period. */
  readonly moves?: number;
  /** The period that follows those moves. Without one, this period repeats. */
  readonly next?: TimeControl;
}

const PERIOD = /^(?:([1-9]\d*)\/)?(\d+(?:\.\d+)?)(?:\+(\d+(?:\.\d+)?))?$/;
/** No event has had this many. */
const MAX_PERIODS = 10;

const toMilliseconds = (seconds: string): number => Math.round(Number(seconds) * 1000);

/** Reads PGN's `300+2`, `40/60` or `40/5400+30:1800+30`, in seconds. */
export function parseTimeControl(text: string): TimeControl | undefined {
  const periods = text.trim().split(":");
  if (periods.length > MAX_PERIODS) return undefined;
  let next: TimeControl | undefined;
  for (const period of periods.reverse()) {
    const [, moves, base, increment = "0"] = PERIOD.exec(period) ?? [];
    if (base === undefined || (next && !moves)) return undefined;
    next = {
      base: toMilliseconds(base),
      increment: toMilliseconds(increment),
      ...moves && { moves: Number(moves) },
      ...next && { next },
    };
  }
  return next;
}

/** Also reads a time as cutechess takes it, in minutes and seconds: `1:00+1` or `40/1:30`. */
export function parseMatchTimeControl(text: string): TimeControl | undefined {
  return parseTimeControl(
    text.trim().replace(
      /(?<=^|^\d+\/)(\d+):([0-5]?\d(?:\.\d+)?)(?=$|\+[^:]*$)/,
      (_, minutes, seconds) => String(minutes * 60 + Number(seconds)),
    ),
  );
}

export function makeTimeControl({ base, increment, moves, next }: TimeControl): string {
  if (!moves) return `${base / 1000}+${increment / 1000}`;
  // Without its `+0`, a period that another follows could be read as minutes and seconds.
  const period = `${moves}/${base / 1000}${increment || next ? `+${increment / 1000}` : ""}`;
  return next ? `${period}:${makeTimeControl(next)}` : period;
}

/**
 * Finds the period of the move at a ply, from 0, and how many of its moves the mover has left, that
 * one included.
 */
export function findPeriod(
  control: TimeControl,
  ply: number,
): { period: TimeControl; movesToGo?: number } {
  let [period, made] = [control, Math.floor(ply / 2)];
  while (period.moves && period.next && made >= period.moves) {
    [period, made] = [period.next, made - period.moves];
  }
  return { period, movesToGo: period.moves && period.moves - made % period.moves };
}

/** Returns what the move at a ply adds to its maker's clock: the increment, and any new period. */
export function timeEarned(control: TimeControl | undefined, ply: number): number {
  if (!control) return 0;
  const { period, movesToGo } = findPeriod(control, ply);
  return period.increment + (movesToGo === 1 ? (period.next ?? period).base : 0);
}
