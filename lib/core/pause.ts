/** Lets timers, signals and input be handled in the middle of long work, and honours an abort. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}
