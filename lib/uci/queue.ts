/** Runs tasks one at a time, in the order in which they were added. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  /** A task's failure is for its caller to handle, and does not hold up the next. */
  add<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(task);
    this.#last = Promise.allSettled([result]);
    return result;
  }
}
