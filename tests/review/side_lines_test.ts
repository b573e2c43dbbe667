import assert from "node:assert/strict";
import { Engine } from "../../lib/engine/mod.ts";
import { readStoredReview } from "../../lib/review/annotate/annotate.ts";
import { stripOurNotes } from "../../lib/review/annotate/notes.ts";
import { annotateGame, reviewGames } from "../../lib/review/mod.ts";
import { describeSideLines, sideLineSlips } from "../../lib/review/report/game.ts";
import { makePgn, parsePgn } from "../../mod.ts";

const STUDY =
  `{Intro} 1. e4 e5 2. Bc4 (2. Nf3 $1 {Mine} Nc6 ({Before} 2... Qh4 $5 3. Nxh4) (2... --))
  2... Nc6 3. Qh5 g6 (3... Nf6 {[%cal Gh5f7]} 4. Qf3) 4. Qf3 *`;

async function review(game, options = {}) {
  const search = { engines: [new Engine({ hash: 1 })], limits: { nodes: 2000 }, variations: true };
  const [{ review }] = await Array.fromAsync(reviewGames([game], { ...search, ...options }));
  return review;
}

const study = parsePgn(STUDY);
const reviewed = await review(study);
const annotated = makePgn(annotateGame(study, reviewed));

Deno.test("each side line is reviewed once, in its place, and only on request", async () => {
  const places = reviewed.variations.map((
    { path, moves },
  ) => [study.goTo(path).node.san, moves[0].ply]);
  assert.deepEqual(places, [["Nf6", 6], ["Nf3", 3], ["Qh4", 4], ["--", 4]]);
  const [{ line, slips }] = sideLineSlips(reviewed);
  assert.deepEqual([line, slips.at(-1).better], ["3. Qh5 Nf6 4. Qf3", ["Qxf7#"]]);
  assert.match(describeSideLines(reviewed), /^4 side lines, \d with a slip/);
  assert.match(annotated, /\(3\.\.\.\sNf6\s\$4\s.*4\.\sQf3\s\$4.*\(4\.\sQxf7#\)/s);
  assert.equal((await review(study, { variations: false })).variations, undefined);
});

Deno.test("nothing of the author's is lost, and annotating again gives the same bytes", async () => {
  const held = parsePgn(annotated);
  assert.equal(makePgn(stripOurNotes(held)), makePgn(study));
  assert.equal(makePgn(annotateGame(held, await review(held))), annotated);
  assert.deepEqual(readStoredReview(held), reviewed);
});

Deno.test("a side line that is added later is searched, and the main line's review holds", async () => {
  const longer = parsePgn(annotated).goTo(0).graft(["d4"]);
  const { variations, ...main } = reviewed;
  assert.deepEqual(readStoredReview(longer), main);
  assert.equal((await review(longer, { useEvals: true })).variations.length, variations.length + 1);
  const other = parsePgn(STUDY.replace("4. Qf3)", "4. Qe2)"));
  assert.throws(() => annotateGame(other, reviewed), /another game/);
});

Deno.test("a stored study is read with its side lines", () => {
  const stored = Deno.readTextFileSync(
    new URL("../fixtures/annotated-side-lines.pgn", import.meta.url),
  );
  const lines = sideLineSlips(readStoredReview(parsePgn(stored))).map(({ line }) => line);
  assert.deepEqual(lines, ["3. Qh5 Nf6 4. Qf3", "2. Nf3 f6 3. Nxe5 fxe5", "2. Nf3 Qh4"]);
});
