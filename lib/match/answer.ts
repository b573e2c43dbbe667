// Asking a player, who is foreign code: whatever it throws is its own loss, and it may never answer.

/** In milliseconds. The clock is the caller's, and need not run at the pace of a timer. */
const BETWEEN_LOOKS = 50;

interface Patience {
  readonly isOverdue?: () => boolean;
  readonly signal?: AbortSignal;
}

async function failureOf<T>(ask: () => T | Promise<T>): Promise<T | Error> {
  try {
    return await ask();
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/** The answer, or why there is none. Only the signal makes it reject. */
export async function answerOf<T>(
  ask: () => T | Promise<T>,
  { isOverdue, signal }: Patience,
): Promise<T | Error> {
  if (!isOverdue && !signal) return await failureOf(ask);
  signal?.throwIfAborted();
  let giveUp!: () => void;
  const silence = new Promise<Error>((resolve) => {
    giveUp = () => resolve(new Error("it did not answer in time"));
  });
  const timer = isOverdue && setInterval(() => isOverdue() && giveUp(), BETWEEN_LOOKS);
  signal?.addEventListener("abort", giveUp);
  const answer = await Promise.race([failureOf(ask), silence]);
  clearInterval(timer);
  signal?.removeEventListener("abort", giveUp);
  signal?.throwIfAborted();
  return answer;
}
