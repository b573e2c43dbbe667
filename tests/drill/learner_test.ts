import { assertLearns } from "./learner.ts";

// The conformance checks go on to 2,000 positions in 90 days.
Deno.test("500 positions in 40 days: all are taught, none starves, and the cap holds", () =>
  assertLearns(500, { days: 40, holiday: 10 }));
