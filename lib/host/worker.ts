/**
 * The body of Tabiya's worker threads. It is exported only so that packaging keeps it.
 *
 * @module
 */

import { runtime } from "./runtime.ts";
import { type Movable, prepareTask, type TaskName, type TaskSetup } from "./threads/tasks.ts";
import { replyWith } from "./threads/thread.ts";

const parent = runtime.parentPort();

// The first message names the task. Each later one is an input, and is answered in turn.
parent.onmessage = ({ data }: MessageEvent<{ name: TaskName; setup: TaskSetup<TaskName> }>) => {
  const prepared = prepareTask(data.name, data.setup);
  // A setup that is refused is the answer to each input, however late the first comes.
  prepared.catch(() => {});
  let turn = Promise.resolve();
  parent.onmessage = ({ data: input }) => {
    turn = turn.then(async () => {
      const reply = await replyWith(async () =>
        (await prepared)(input, (progress) => parent.postMessage({ progress }))
      );
      parent.postMessage(reply, (reply as { output?: Movable }).output?.transfer);
    });
  };
};
