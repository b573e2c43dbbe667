import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { readStoredReview } from "../../lib/review/annotate/annotate.ts";
import { stripOurNotes } from "../../lib/review/annotate/notes.ts";
import { assembleReview } from "../../lib/review/assemble.ts";
import { annotateGame, reviewGame } from "../../lib/review/mod.ts";
import { Game, makePgn, parsePgn } from "../../mod.ts";

const engine = new Engine({ hash: 1 });
const review = (game, options) => reviewGame(game, { engine, limits: { nodes: 1000 }, ...options });
const write = (game) => makePgn(game, { suffixes: true });
const annotate = async (pgn, options) => {
  const game = parsePgn(pgn);
  return write(annotateGame(game, await review(game, options), { annotator: "Tabiya" }));
};
const stripped = (pgn) => write(stripOurNotes(parsePgn(pgn)));
const flat = (pgn) => pgn.replace(/\s+/g, " ");

const FOOL = "1. f3 e5 2. g4 Qh4#";

Deno.test("a slip is written as Lichess writes it, and then explained", async () => {
  const pgn = flat(await annotate("1. f3 e5 2. g4 {[%clk 0:01:00]} Qh4#"));
  const [, better] = /g4\?\? \{ \(\S+ → Mate in 1\) Checkmate is now unavoidable\. (\S+) was best\./
    .exec(pgn);
  assert(pgn.includes("g4 allows mate in 1. Now 2... Qh4#. This decided the game. }"));
  assert(pgn.includes("{ [%eval #-1] [%clk 0:01:00] [%tabiya e m=?? g "));
  assert(pgn.includes(`} (2. ${better} `));
  assert.match(
    pgn,
    / Qh4# \{ Well played\. Qh4# finds the mate\. \} \{ [^}]* p=mate,mate\] \} 0-1 $/,
  );
});

Deno.test("someone else's score, mark, advice, line and tag are kept and not doubled", async () => {
  const theirs = '[Annotator "Me"]\n1. f3 {[%eval 0.1]} e5 {[%eval 0.1]} ' +
    "2. g4!? {Blunder. e4 was best.} {[%eval #-1]} (2. e4) Qh4#";
  const annotated = parsePgn(await annotate(theirs, { useEvals: true }));
  const [f3, e5, g4] = annotated.mainline();
  assert.deepEqual([annotated.tags.Annotator, f3.comments, g4.glyphs], ["Me", ["[%eval 0.1]"], [
    5,
  ]]);
  assert.deepEqual(e5.children.slice(1), parsePgn(theirs).mainline()[1].children.slice(1));
  assert.equal(g4.comments.join().match(/was best|%eval/g).length, 2);
  assert.equal(readStoredReview(annotated).turningPoint.better[0], "e4");
});

Deno.test("our remark follows another annotator's verdict", async () => {
  const theirs =
    "1. f3 {[%eval 0]} e5 {[%eval 0]} 2. g4 {Blunder. e4 was best.} {[%eval #-1]} Qh4#";
  const once = await annotate(theirs, { useEvals: true });
  assert(flat(once).includes("{ Blunder. e4 was best. } { g4 allows mate in 1. Now 2... Qh4#."));
  assert.equal(stripped(once), write(parsePgn(theirs)));
});

function withUsersNotes(seed) {
  const chance = new Rng(seed);
  const comments = [
    "Mine.",
    "[%clk 0:00:05]",
    "[%eval 1.5]",
    "a } b",
    "One\n\nTwo",
    "[%cal Ge2e4] x",
  ];
  let game = Game.start().withNotes({ comments: [chance.pick(comments)] });
  for (let ply = 0; ply < 24 && !game.outcome; ply++) {
    const [move, other] = [0, 1].map(() => chance.pick(game.position.moves()));
    game = game.play(move).withNotes({
      comments: comments.filter(() => chance.next() < 0.2),
      glyphs: [1, 4, 14].filter(() => chance.next() < 0.15),
    });
    if (chance.next() < 0.3) game = game.back().graft([other]).back().forward();
  }
  return write(game);
}

Deno.test("our notes come off again, hold the whole review, and are replaced byte for byte", async () => {
  for (let seed = 0; seed < 25; seed++) {
    const original = withUsersNotes(seed);
    const options = { useEvals: seed % 3 === 0, limits: { nodes: 150 } };
    const once = await annotate(original, options);
    assert.equal(stripped(once), original);
    assert.deepEqual(readStoredReview(parsePgn(once)), await review(parsePgn(original), options));
    assert.equal(await annotate(once, options), once);
    const deeper = { limits: { nodes: 300 } };
    if (seed < 5) assert.equal(await annotate(once, deeper), await annotate(original, deeper));
  }
});

Deno.test("a refutation that is spelled as its slip is not read back as a reason", () => {
  const game = parsePgn("1. e4 Nf6 2. Nc3 d5 3. Nxd5");
  const level = { after: { cp: 0 } };
  const slip = { after: { cp: -300 }, mark: "??", better: ["exd5"], refutation: ["Nxd5", "a3"] };
  const found = assembleReview(game, {
    start: { cp: 0 },
    moves: [level, level, level, level, slip],
  });
  assert.deepEqual(readStoredReview(parsePgn(write(annotateGame(game, found)))), found);
});

Deno.test("our notes are still known after another program has joined the comments", async () => {
  const joined = flat(await annotate("1. f3 e5 2. g4 {Oops.} Qh4#")).replaceAll("} {", "");
  assert.equal(stripped(joined), write(parsePgn("1. f3 e5 2. g4 {Oops.} Qh4#")));
});

Deno.test("what the user edits or adds to becomes the user's", async () => {
  const pgn = flat(await annotate(FOOL));
  const reworded = pgn.replace("This decided", "I think this decided").replace('"Tabiya"', '"Me"');
  assert.match(
    flat(stripped(reworded)),
    /Annotator "Me".* g4 \{ \(.*I think this decided the game. \} 2\.\.\. Qh4#/,
  );
  assert.equal(readStoredReview(parsePgn(reworded)), undefined);

  const atLine = parsePgn(pgn).goTo(2).forward(1);
  const commented = stripOurNotes(atLine.withNotes({ comments: ["Next time."] }));
  assert.deepEqual(commented.goTo(2).forward(1).node.comments, ["Next time."]);
  const promoted = stripOurNotes(atLine.promoteToMain());
  assert.equal(promoted.mainline()[2].san, atLine.node.san);
  assert.match(write(promoted), /\(2\. g4 Qh4#\)/);
});

Deno.test("notes in the first stored form are read, and come off whole", () => {
  const pgn = Deno.readTextFileSync(new URL("../fixtures/annotated-v1.pgn", import.meta.url));
  const { turningPoint } = readStoredReview(parsePgn(pgn));
  assert.deepEqual([turningPoint.san, turningPoint.reason.motifs], ["g4", ["mate"]]);
  assert.equal(stripped(pgn), write(parsePgn(FOOL)));
});

Deno.test("a review is not written into another game", async () => {
  const other = await review(parsePgn("1. e4"));
  assert.throws(() => annotateGame(parsePgn("1. d4"), other), { code: "invalid-argument" });
});

Deno.test("a reason's claim and its words for the better move are read back", async () => {
  const game = parsePgn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#");
  const review = await reviewGame(game, { engine: new Engine(), limits: { nodes: 3000 } });
  const { reason } = review.moves[5];
  assert.deepEqual([reason.claim, typeof reason.instead], [{ mate: 1 }, "string"]);
  const stored = readStoredReview(parsePgn(makePgn(annotateGame(game, review))));
  assert.deepEqual(stored.moves[5].reason, reason);
});
