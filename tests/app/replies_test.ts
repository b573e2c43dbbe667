// Gathering a source's replies to a repertoire.

import assert from "node:assert/strict";
import { gatherLikeliestReplies } from "../../lib/app/books/replies.ts";
import { makeSource } from "../../lib/app/books/source.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { Drill, findGaps, Repertoire } from "../../lib/repertoire/mod.ts";
import { parsePgn } from "../../mod.ts";
import { after } from "../support/books.ts";

const LINES = "1. e4 e5 (1... c5 2. c3 d5 3. exd5) 2. Nf3 Nc6 3. Bc4 *";
const repertoire = Repertoire.fromGames([parsePgn(LINES)], { color: "white" });
const counted = new PolyglotBook().set(after("e4"), "e5", 1).set(after("e4"), "c5", 3);

async function gather(limit) {
  const asked = [];
  const oracle = {
    kind: "model",
    limit,
    isNeeded: (position) => counted.moves(position).length === 0,
    ask({ node, position }) {
      asked.push(node.san);
      return Promise.resolve([{ move: position.parseMove("a6"), weight: 1, isEstimate: true }]);
    },
  };
  return {
    asked,
    replies: await gatherLikeliestReplies(makeSource(counted, { oracle }), repertoire),
  };
}

Deno.test("an oracle is asked about the likeliest positions first, and within its limit", async () => {
  const [some, all] = [await gather(1), await gather(9)];
  assert.deepEqual([some.asked, some.replies.isPartial], [["c3"], true]);
  assert.deepEqual([all.asked, all.replies.isPartial], [["c3", "Nf3"], false]);
  const [{ gaps }] = findGaps(repertoire, all.replies);
  assert.deepEqual(gaps.map(({ share, isEstimate }) => [share, isEstimate]), [[0.75, true], [
    0.25,
    true,
  ]]);
});

Deno.test("a preferred book overrules the weights of a book that is drilled", () => {
  const lines = new PolyglotBook().set(after(""), "e4", 1).set(after("e4"), "e5", 3).set(
    after("e4"),
    "c5",
    2,
  )
    .set(after("e4 e5"), "Nf3", 1).set(after("e4 c5"), "c3", 1);
  const courses = [{ name: "lines", repertoire: Repertoire.fromBook(lines, { color: "white" }) }];
  const book = new PolyglotBook().set(after("e4"), "c5", 1);
  const countSicilians = (prefersBook) =>
    Array.from(
      { length: 40 },
      (_, seed) => Drill.start(courses, { mode: "cram", seed, book, prefersBook }),
    )
      .filter((drill) => drill.play("e4").game.node.san === "c5").length;
  assert(countSicilians(true) > 36 && countSicilians(false) < 26);
});
