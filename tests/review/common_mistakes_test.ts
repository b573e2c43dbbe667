import assert from "node:assert/strict";
import { findLessons } from "../../lib/drill/find_lessons.ts";
import { Engine } from "../../lib/engine/engine.ts";
import { parsePgn } from "../../lib/pgn/read/parse.ts";
import { findCommonMistakes } from "../../lib/review/common_mistakes.ts";
import { describeMoveBriefly, describeReviewedMove } from "../../lib/review/report/game.ts";
import { reviewGame } from "../../lib/review/review.ts";
import { jsonLines, workspace } from "../commands/run.ts";

const search = { engine: new Engine({ hash: 1 }), limits: { nodes: 3000 } };
/** Black overlooks a mate, which White then misses. */
const GAME = parsePgn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3");
const REVIEW = await reviewGame(GAME, search);

/** A model that gives every move the same share, and notes the ratings that it is asked about. */
const giving = (share, asked = []) => ({ position }, { rating }) => {
  asked.push(rating);
  return Promise.resolve(position.moves().map((move) => ({ move, share })));
};

Deno.test("a mistake is common if a fifth of the player's peers would make it", async () => {
  const rated = GAME.withTags({ BlackElo: "1432", WhiteElo: "?" });
  const review = await findCommonMistakes(rated, REVIEW, undefined, giving(0.337));
  const [move, ...others] = review.moves.filter(({ common }) => common);
  assert.deepEqual([move.san, move.common, others], ["Nf6", { rating: 1400, share: 0.34 }, []]);
  assert(review.turningPoints.includes(move));
  for (const describe of [describeReviewedMove, describeMoveBriefly]) {
    assert.match(describe(move), /\. A common mistake at 1400: an estimated 35% play it\./);
  }
  const rare = await findCommonMistakes(rated, review, undefined, giving(0.19));
  assert.deepEqual(rare, { ...REVIEW, ratings: { black: 1432 } });
});

Deno.test("nothing is said without a rating, or above the model's range", async () => {
  const asked = [];
  assert.equal(await findCommonMistakes(GAME, REVIEW, undefined, giving(1, asked)), REVIEW);
  await findCommonMistakes(GAME, REVIEW, { white: 2700, black: 450 }, giving(1, asked));
  assert.deepEqual(asked, [800]);
});

Deno.test("an answer that almost nobody finds gets no card, unless it is a short mate or a fork", async () => {
  const answers = async (game, review, share) =>
    (await findLessons(game, review, { ...search, model: giving(share) }))
      .map(({ card }) => card.moves.at(-1));
  const ratings = { white: 1000, black: 1000 };
  assert.deepEqual(await answers(GAME, { ...REVIEW, ratings }, 0), ["Qxf7#"]);

  const skewer = parsePgn(`[FEN "8/8/8/2k3q1/8/8/7K/R7 w - - 0 1"] [WhiteElo "1000"] 1. Rb1 *`);
  const review = await reviewGame(skewer, search);
  assert.deepEqual(await answers(skewer, review, 0.021), ["Ra5+"]);
  assert.deepEqual(await answers(skewer, review, 0.019), []);
  assert.deepEqual(await answers(skewer.withTags({ WhiteElo: undefined }), review, 0), ["Ra5+"]);

  const fork = parsePgn(`[FEN "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1"] [WhiteElo "1000"] 1. h3 *`);
  assert.deepEqual(await answers(fork, await reviewGame(fork, search), 0), ["Nc7+"]);
});

Deno.test("a new, a kept, a re-read and a resumed review say the same, at the user's own rating", () => {
  // Black takes the queen, and is mated.
  const moves =
    "1. e4 e5 2. Nf3 d6 3. Bc4 Nc6 4. Nc3 Bg4 5. h3 Bh5 6. Nxe5 Bxd1 7. Bxf7+ Ke7 8. Nd5#";
  const game = (tags) => `[White "Bob"]\n[Black "Ann"]\n${tags}\n\n${moves} 1-0\n\n`;
  using folder = workspace({
    "rated.pgn": game('[Date "2020.01.01"]\n[BlackElo "1010"]'),
    "bare.pgn": game('[Date "2021.01.01"]'),
  });
  function annotate(words) {
    const { stdout } = folder.tabiya(`annotate ${words} --json --threads 1 --nodes 2000`);
    const [{ ratings, moves }] = jsonLines(stdout);
    return { ratings, common: moves.map(({ common }) => common) };
  }
  assert.equal(annotate("bare.pgn").ratings, undefined);
  folder.tabiya("account add Ann");
  folder.tabiya("db import rated.pgn");
  const fresh = annotate("bare.pgn -o out.pgn --html out.html");
  assert.deepEqual(fresh.ratings, { black: 1010 });
  assert.equal(/A common mistake at/.test(folder.read("out.html")), fresh.common.some(Boolean));
  for (const again of ["bare.pgn -o out.pgn --resume", "out.pgn --use-evals", "mine", "mine"]) {
    assert.deepEqual(annotate(again), fresh, again);
  }
});
